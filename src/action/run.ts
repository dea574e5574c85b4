import path from 'node:path'
import { commandEnvironment } from '../program/environment.js'
import { CACHE_FILE } from '../claude/cache.js'
import type { Connection } from '../claude/connection.js'
import { OPEN_BATCHES_FILE } from '../claude/open-batches.js'
import { withoutCloudCredentials } from '../claude/providers/variables.js'
import { renderRunEstimate } from '../report/estimates.js'
import { evaluate } from '../run/evaluate.js'
import { chooseBase, wantsComparison } from '../run/pull-request-rules.js'
import { estimateRun } from '../run/estimate.js'
import { loadPlan, usesRounds, type Plan, type PlanOptions } from '../run/plan.js'
import type { Results } from '../results/format.js'
import { lastDriftTime } from '../results/drift.js'
import type { HistoryEntry } from '../results/history.js'
import type { Config } from '../settings/config.js'
import { digest } from '../input/digest.js'
import { messageOf } from '../input/faults.js'
import { isInside, type Files } from '../input/files.js'
import { commandLine } from '../settings/command-line.js'
import { findBase } from './base-commit.js'
import { restoreFiles, type Save } from './storage/cache-entries.js'
import { log, secrets, showProgress, warn } from './log.js'
import type { Publisher } from './publish.js'
import { writableFolder } from './workspace.js'
import { acceptanceObstacle } from './acceptance.js'

/** Plans against the history on a schedule, and otherwise against the base commit. */
export async function planInJob(
  files: Files,
  config: Config,
  publisher: Publisher,
): Promise<{ plan: Plan; history: HistoryEntry[] }> {
  const { job, github } = publisher
  const { compare, base: chosenBase } = config.given
  const history = await readHistory(publisher)
  const isDriftRun =
    history &&
    job.event === 'schedule' &&
    chosenBase === undefined &&
    compare !== false &&
    wantsComparison(config)
  const other = isDriftRun
    ? { history }
    : { base: await findBase(github, job, config, (ofEvent) => chooseBase(config, ofEvent)) }
  let obstacle: Promise<string | undefined> | undefined
  const findObstacle = (): Promise<string | undefined> =>
    (obstacle ??= acceptanceObstacle(github, job, config.settings))
  const plan = await loadPlan(files, config, {
    ...other,
    findObstacle,
    commit: job.commit,
    isInWorkflow: true,
  })
  return { plan, history: history?.entries ?? [] }
}

export interface JobCache {
  folder: string
  usesReplies: boolean
  restored: Promise<Save>
}

/** Starts to restore the runner's cache, which needs only the settings, so that it arrives while the run is planned. */
export function restoreCache(config: Config, publisher: Publisher): JobCache {
  const { cache, batch } = config.settings
  // A scheduled run is there to see drift, which stored replies would hide.
  const usesReplies = cache && publisher.job.event !== 'schedule'
  const folder = cacheFolder(publisher)
  const kept = [...(usesReplies ? [CACHE_FILE] : []), ...(batch ? [OPEN_BATCHES_FILE] : [])]
  const restored = restoreFiles(publisher.storage, folder, kept, config, publisher.interruption)
  return { folder, usesReplies, restored }
}

/** Evaluates a plan with the runner's cache. */
export async function runInJob(
  plan: Plan,
  history: HistoryEntry[],
  connection: Connection,
  { folder, usesReplies, restored }: JobCache,
  publisher: Publisher,
): Promise<{ results: Results; saveCache: Save }> {
  const { interruption } = publisher
  const { config } = plan.suite
  const { settings } = config
  const environment = commandEnvironment(withoutCloudCredentials(process.env, settings.provider), secrets)
  const saveCache = await restored

  const host = {
    connection,
    cacheDir: usesReplies ? folder : undefined,
    batchStateFile: path.join(folder, OPEN_BATCHES_FILE),
    machine: {
      root: publisher.job.workspace,
      tempDir: publisher.job.temp,
      environment,
    },
    interruption,
    log,
    warn,
    showProgress,
    driftTime: lastDriftTime(history),
  }
  if (usesRounds(plan)) log(renderRunEstimate(plan, estimateRun(plan)))
  const results = await evaluate(plan, host)
  const trend = publisher.record?.trendWith(results, history) ?? []
  const { given } = config
  const local = {
    ...given,
    base: plan.baseRef,
    // The command refuses --compare without a base.
    compare: given.compare && plan.baseRef === undefined ? undefined : given.compare,
    cache: publisher.job.event === 'schedule' ? false : given.cache,
  }
  const offer = results.offer && { ...results.offer, obstacle: await plan.options.findObstacle?.() }
  return { results: { ...results, trend, offer, local_command: commandLine(local, secrets) }, saveCache }
}

function cacheFolder({ job, settings: { cacheDir, name } }: Publisher): string {
  if (cacheDir === undefined) return path.join(job.temp, 'dualgrade-cache', digest([name]).slice(0, 8))
  const folder = writableFolder(job, 'cache-dir', cacheDir)
  if (isInside(job.workspace, folder))
    warn('cache-dir is in the workspace, where a pull request could plant replies. Move it out.')
  return folder
}

async function readHistory({ record }: Publisher): Promise<PlanOptions['history']> {
  try {
    return record && { entries: await record.readHistory() }
  } catch (error) {
    const failure = `The history could not be read: ${messageOf(error)}`
    warn(failure)
    return { entries: [], failure }
  }
}
