import path from 'node:path'
import { CACHE_FILE } from '../claude/cache.js'
import type { Credentials } from '../claude/connection.js'
import { OPEN_BATCHES_FILE } from '../claude/open-batches.js'
import { evaluate, wantsComparison, type Against } from '../evaluate/evaluate.js'
import type { Plan } from '../evaluate/plan.js'
import type { Results } from '../evaluate/results.js'
import { driftBaseline } from '../history/drift.js'
import { trendOf, type HistoryEntry } from '../history/history.js'
import { keepOldHeapSmall } from '../host/memory.js'
import { digest } from '../input/digest.js'
import { messageOf } from '../input/faults.js'
import { isInside } from '../input/files.js'
import { loadArtifactClient } from './artifacts.js'
import { baseOf, filesAtCommit } from './commit-files.js'
import { restoreFiles, type Save } from './kept-files.js'
import { log, secrets, showProgress, warn } from './log.js'
import type { Audience } from './publish.js'
import { writableFolder } from './workspace.js'

type History = { entries: HistoryEntry[]; failure?: string }

/** Evaluates a plan with the runner's cache, against the base commit or the recorded history. */
export async function runInJob(
  plan: Plan,
  credentials: Credentials,
  audience: Audience,
  interruption: AbortSignal,
): Promise<{ results: Results; saveCache: Save }> {
  const { config } = plan.suite
  const { settings } = config
  // A scheduled run is there to see drift, which stored replies would hide.
  const usesReplies = settings.cache && audience.job.event !== 'schedule'
  const folder = cacheFolder(audience)
  const kept = [...(usesReplies ? [CACHE_FILE] : []), ...(settings.batch ? [OPEN_BATCHES_FILE] : [])]
  const [saveCache, { history, against }] = await Promise.all([
    restoreFiles(folder, kept, config),
    lookBack(plan, audience),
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

function cacheFolder({ job, settings: { cacheDir, name } }: Audience): string {
  if (cacheDir === undefined) return path.join(job.temp, 'dualgrade-cache', digest([name]).slice(0, 8))
  const folder = writableFolder(job, 'cache-dir', cacheDir)
  if (isInside(job.workspace, folder))
    warn('cache-dir is in the workspace, where a pull request could plant replies. Move it out.')
  return folder
}

async function lookBack(plan: Plan, audience: Audience): Promise<{ history?: History; against: Against }> {
  const history = await readHistory(audience)
  return { history, against: await baselineFor(plan, audience, history) }
}

async function readHistory({ record }: Audience): Promise<History | undefined> {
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
  { job, github }: Audience,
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
