import path from 'node:path'
import { commandEnvironment } from '../program/environment.js'
import { CACHE_FILE } from '../claude/cache.js'
import type { Connection } from '../claude/connection.js'
import { OPEN_BATCHES_FILE } from '../claude/open-batches.js'
import { withoutCloudCredentials } from '../claude/providers/variables.js'
import { renderRoundsEstimate } from '../report/estimates.js'
import { evaluate } from '../run/evaluate.js'
import { withBase } from '../run/plan-base.js'
import { chooseBase, wantsComparison } from '../run/pull-request-rules.js'
import { estimateRounds } from '../run/estimate-rounds.js'
import { driftWarnings, usesRounds, type Plan } from '../run/plan.js'
import type { Results } from '../results/format.js'
import { driftBaseline, lastDriftTime } from '../results/drift.js'
import type { HistoryEntry } from '../results/history.js'
import { digest } from '../input/digest.js'
import { messageOf } from '../input/faults.js'
import { isInside, type Files } from '../input/files.js'
import { commandLine } from '../settings/command-line.js'
import { findBase } from './base-commit.js'
import { restoreFiles, type Save } from './storage/cache-entries.js'
import { withoutUnallowedBase } from './commands.js'
import { log, secrets, showProgress, warn } from './log.js'
import type { Publisher } from './publish.js'
import { writableFolder } from './workspace.js'

type History = { entries: HistoryEntry[]; failure?: string }

/** Evaluates a plan with the runner's cache, against the base commit or the recorded history. */
export async function runInJob(
  today: Plan,
  files: Files,
  connection: Connection,
  publisher: Publisher,
  interruption: AbortSignal,
): Promise<{ results: Results; saveCache: Save }> {
  const { config } = today.suite
  const { settings } = config
  // A scheduled run is there to see drift, which stored replies would hide.
  const usesReplies = settings.cache && publisher.job.event !== 'schedule'
  const folder = cacheFolder(publisher)
  const kept = [...(usesReplies ? [CACHE_FILE] : []), ...(settings.batch ? [OPEN_BATCHES_FILE] : [])]
  const environment = commandEnvironment(withoutCloudCredentials(process.env, settings.provider), secrets)
  const [saveCache, { history, plan, ref }] = await Promise.all([
    restoreFiles(publisher.storage, folder, kept, config, interruption),
    withBaseline(today, files, publisher),
  ])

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
    driftTime: history && lastDriftTime(history.entries),
  }
  if (usesRounds(plan)) log(renderRoundsEstimate(estimateRounds(plan)))
  const results = await evaluate(withoutUnallowedBase(plan), host)
  const trend = publisher.record?.trendWith(results, history?.entries ?? []) ?? []
  const { given } = config
  const local = {
    ...given,
    base: ref,
    // The command refuses --compare without a base.
    compare: given.compare && ref === undefined ? undefined : given.compare,
    cache: publisher.job.event === 'schedule' ? false : given.cache,
  }
  return { results: { ...results, trend, local_command: commandLine(local, secrets) }, saveCache }
}

function cacheFolder({ job, settings: { cacheDir, name } }: Publisher): string {
  if (cacheDir === undefined) return path.join(job.temp, 'dualgrade-cache', digest([name]).slice(0, 8))
  const folder = writableFolder(job, 'cache-dir', cacheDir)
  if (isInside(job.workspace, folder))
    warn('cache-dir is in the workspace, where a pull request could plant replies. Move it out.')
  return folder
}

/** Adds what the plan is compared with: the history on a schedule, and otherwise the base commit. */
async function withBaseline(
  plan: Plan,
  files: Files,
  publisher: Publisher,
): Promise<{ history: History | undefined; plan: Plan; ref?: string }> {
  const { job, github } = publisher
  const { config } = plan.suite
  const history = await readHistory(publisher)
  if (config.given.compare === false) return { history, plan }

  if (history && job.event === 'schedule' && config.given.base === undefined && wantsComparison(config)) {
    const { entries, failure } = history
    const against = failure ? { failure, notes: [] } : driftBaseline(entries, plan.cases)
    const warnings = driftWarnings(plan)
    for (const message of warnings) warn(message)
    return { history, plan: { ...plan, against, warnings: [...plan.warnings, ...warnings] } }
  }
  const base = await findBase(github, job, config, (ofEvent) => chooseBase(config, ofEvent))
  if (!base) return { history, plan }
  return { history, ref: base.ref, plan: await withBase(plan, base, files) }
}

async function readHistory({ record }: Publisher): Promise<History | undefined> {
  try {
    return record && { entries: await record.readHistory() }
  } catch (error) {
    const failure = `The history could not be read: ${messageOf(error)}`
    warn(failure)
    return { entries: [], failure }
  }
}
