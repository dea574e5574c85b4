import path from 'node:path'
import { CACHE_FILE } from '../claude/cache.js'
import type { Credentials } from '../claude/connection.js'
import { OPEN_BATCHES_FILE } from '../claude/open-batches.js'
import { evaluate, wantsComparison, type Against } from '../run/evaluate.js'
import type { Plan } from '../run/plan.js'
import type { Results } from '../results/format.js'
import { driftBaseline } from '../results/drift.js'
import { trendOf, type HistoryEntry } from '../results/history.js'
import { keepOldHeapSmall } from '../host/memory.js'
import { digest } from '../input/digest.js'
import { messageOf } from '../input/faults.js'
import { isInside } from '../input/files.js'
import { loadArtifactClient } from './artifacts.js'
import { baseOf, filesAtCommit } from './commit-files.js'
import { restoreFiles, type Save } from './actions-cache.js'
import { log, secrets, showProgress, warn } from './log.js'
import type { Publisher } from './publish.js'
import { writableFolder } from './workspace.js'

type History = { entries: HistoryEntry[]; failure?: string }

/** Evaluates a plan with the runner's cache, against the base commit or the recorded history. */
export async function runInJob(
  plan: Plan,
  credentials: Credentials,
  publisher: Publisher,
  interruption: AbortSignal,
): Promise<{ results: Results; saveCache: Save }> {
  const { config } = plan.suite
  const { settings } = config
  // A scheduled run is there to see drift, which stored replies would hide.
  const usesReplies = settings.cache && publisher.job.event !== 'schedule'
  const folder = cacheFolder(publisher)
  const kept = [...(usesReplies ? [CACHE_FILE] : []), ...(settings.batch ? [OPEN_BATCHES_FILE] : [])]
  const [saveCache, { history, against }] = await Promise.all([
    restoreFiles(folder, kept, config),
    loadHistory(plan, publisher),
  ])

  setTimeout(() => void loadArtifactClient().catch(() => {}), 100).unref()
  const host = {
    connection: {
      credentials,
      baseUrl: settings.baseUrl ?? (process.env.ANTHROPIC_BASE_URL || undefined),
      secrets,
    },
    cacheDir: usesReplies ? folder : undefined,
    batchStateFile: path.join(folder, OPEN_BATCHES_FILE),
    interruption,
    log,
    warn,
    showProgress,
    onFirstCall: keepOldHeapSmall,
  }
  const results = await evaluate(plan, host, against)
  const trend = history ? trendOf([...history.entries, { ...results, score: results.summary.score }]) : []
  return { results: { ...results, trend }, saveCache }
}

function cacheFolder({ job, settings: { cacheDir, name } }: Publisher): string {
  if (cacheDir === undefined) return path.join(job.temp, 'dualgrade-cache', digest([name]).slice(0, 8))
  const folder = writableFolder(job, 'cache-dir', cacheDir)
  if (isInside(job.workspace, folder))
    warn('cache-dir is in the workspace, where a pull request could plant replies. Move it out.')
  return folder
}

async function loadHistory(
  plan: Plan,
  publisher: Publisher,
): Promise<{ history?: History; against: Against }> {
  const history = await readHistory(publisher)
  return { history, against: await baselineFor(plan, publisher, history) }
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

async function baselineFor(
  plan: Plan,
  { job, github }: Publisher,
  history: History | undefined,
): Promise<Against> {
  const { given, settings } = plan.suite.config
  if (given.compare === false) return undefined
  // A pull request does not get to choose its own base in dualgrade.yml.
  const ref = given.base ?? (await baseOf(github, job)) ?? settings.base
  const wantsDrift =
    job.event === 'schedule' && given.base === undefined && wantsComparison(plan.suite.config)
  if (history && wantsDrift) {
    return {
      recorded: history.failure
        ? { failure: history.failure, notes: [] }
        : driftBaseline(history.entries, plan),
    }
  }
  return ref === undefined ? undefined : { base: { ref, files: filesAtCommit(github, ref) } }
}
