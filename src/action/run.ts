import path from 'node:path'
import { commandEnvironment } from '../program/environment.js'
import { CACHE_FILE } from '../claude/cache.js'
import type { Connection } from '../claude/connection.js'
import { OPEN_BATCHES_FILE } from '../claude/open-batches.js'
import { withoutCloudCredentials } from '../claude/providers/variables.js'
import { renderRunEstimate } from '../report/estimates.js'
import { evaluateAll } from '../run/evaluate.js'
import { chooseBase, wantsComparison } from '../run/pull-request-rules.js'
import { usesRounds, type Plan, type PlanOptions } from '../run/plan.js'
import { lastDriftTime } from '../results/drift.js'
import type { Config, Layer } from '../settings/config.js'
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
import { planSuites, type Planned } from '../run/plan-suites.js'
import type { Results } from '../results/format.js'
import type { Project } from '../settings/project.js'
import { SETTINGS } from '../settings/schema.js'
import { isDeepStrictEqual } from 'node:util'

/** Each suite's history by its name, if the run is one to record. */
type Histories = Map<string, PlanOptions['history']>

/** Plans against the history on a schedule, and otherwise against the base commit. */
export async function planInJob(
  files: Files,
  project: Project,
  configs: Config[],
  publisher: Publisher,
): Promise<Planned & { histories: Histories }> {
  const { job, github, record } = publisher
  const { root } = project
  const names = configs.map(({ settings }) => settings.name ?? '')
  const histories = new Map(
    await Promise.all(names.map(async (name) => [name, await readHistory(publisher, name)] as const)),
  )
  const isDriftRun =
    record && job.event === 'schedule' && root.given.base === undefined && root.given.compare !== false
  const base = isDriftRun
    ? undefined
    : await findBase(github, job, root, (ofEvent) => chooseBase(root, ofEvent))
  let obstacle: Promise<string | undefined> | undefined
  const findObstacle = (): Promise<string | undefined> =>
    (obstacle ??= acceptanceObstacle(github, job, root.settings))
  const planned = await planSuites(
    files,
    project,
    configs,
    { base, findObstacle, commit: job.commit, isInWorkflow: true },
    (config) =>
      isDriftRun && wantsComparison(config) ? { history: histories.get(config.settings.name ?? '') } : {},
  )
  return { ...planned, histories }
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

/** Evaluates the plans with the runner's cache. */
export async function runInJob(
  { plans, histories }: { plans: Plan[]; histories: Histories },
  root: Config,
  connection: Connection,
  { folder, usesReplies, restored }: JobCache,
  publisher: Publisher,
): Promise<{ suites: Results[]; command: string; saveCache: Save }> {
  const { interruption } = publisher
  const entriesOf = (name: string | null): NonNullable<PlanOptions['history']>['entries'] =>
    histories.get(name ?? '')?.entries ?? []
  const environment = commandEnvironment(
    withoutCloudCredentials(process.env, root.settings.provider),
    secrets,
  )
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
    driftTimeOf: (name: string) => lastDriftTime(entriesOf(name)),
  }
  if (plans.some(usesRounds)) log(renderRunEstimate(plans))
  const graded = await evaluateAll(plans, host)
  const obstacle = graded.some(({ results }) => results.offer)
    ? await plans[0]?.options.findObstacle?.()
    : undefined
  const commandWith = (more: Layer): string => localCommand({ ...root.given, ...more }, plans, publisher)
  const suites = graded.map(({ results }) => ({
    ...results,
    trend: publisher.record?.trendWith(results, entriesOf(results.name)) ?? [],
    offer: results.offer && { ...results.offer, obstacle },
    local_command: commandWith(root.settings.suites ? { suite: [results.name ?? ''] } : {}),
  }))
  return { suites, command: commandWith({ suite: undefined }), saveCache }
}

function localCommand(given: Layer, plans: Plan[], { job }: Publisher): string {
  const base = plans[0]?.baseRef
  const flags = {
    ...given,
    base,
    // The command refuses --compare without a base.
    compare: given.compare && base === undefined ? undefined : given.compare,
    cache: job.event === 'schedule' ? false : given.cache,
  }
  const atBase = plans.find((plan) => plan.base)?.base?.suite.config.given ?? given
  const changed = SETTINGS.filter(
    ({ key, role }) => role === 'side' && key !== 'name' && !isDeepStrictEqual(atBase[key], given[key]),
  )
  const caveat = `# A terminal reads no workflow, so this does not measure the change to the ${changed.map(({ name }) => name).join(' and ')} input.\n`
  return (changed.length > 0 ? caveat : '') + commandLine(flags, secrets)
}

function cacheFolder({ job, settings: { cacheDir, name } }: Publisher): string {
  if (cacheDir === undefined) return path.join(job.temp, 'dualgrade-cache', digest([name]).slice(0, 8))
  const folder = writableFolder(job, 'cache-dir', cacheDir)
  if (isInside(job.workspace, folder))
    warn('cache-dir is in the workspace, where a pull request could plant replies. Move it out.')
  return folder
}

async function readHistory({ record }: Publisher, name: string): Promise<PlanOptions['history']> {
  try {
    return record && { entries: await record.readHistory(name) }
  } catch (error) {
    const failure = `The history could not be read: ${messageOf(error)}`
    warn(failure)
    return { entries: [], failure }
  }
}
