import type { PlannedCase } from '../grade/rubric.js'
import { pairUp } from '../suite/pairing.js'
import { compare, notCompared, type Baseline, type BaselineSearch } from './comparison.js'
import type { Results } from './format.js'
import { baselineRun, changesSince, type HistoryEntry } from './history.js'
import { isBelow } from './statistics.js'

/** Drift is measured from a run that passed, and not simply the last: a drop stays red until it is fixed or accepted. */
export function driftBaseline(history: HistoryEntry[], cases: PlannedCase[]): BaselineSearch {
  const last = baselineRun(history)
  if (!last?.case_scores) return notCompared('the history has no run that passed yet.')
  const earlier = pairUp(
    cases.map(({ testCase: { id }, question }) => ({ id, question })),
    last.case_scores.map(([id, score], index) => ({
      id,
      score,
      question: last.case_questions?.[index] ?? '',
    })),
    ({ question }) => question,
  )
  return earlier.size > 0
    ? { notes: [], baseline: { ...recordedBaseline(last), cases: earlier }, recorded: last }
    : notCompared("the dataset changed, and the last run that passed had none of today's cases.")
}

/** `summarise` fills in `changed`, as a command's prompt and model are known only from its samples. */
function recordedBaseline(run: HistoryEntry): Baseline {
  const cases = new Map(run.case_scores?.map(([id, score]) => [id, { score }]))
  return { against: 'history', ref: run.time, changed: [], prompts: null, cases }
}

const isRedNight = ({ status, event }: HistoryEntry): boolean => status === 'failed' && event === 'schedule'

/** Replies stored before this time may no longer be what the model would say. */
export function lastDriftTime(history: HistoryEntry[]): string | undefined {
  return history.findLast(isRedNight)?.time
}

/** Why a passing run that may have used the cache must not be recorded, if there is a reason. */
export function reasonNotToRecord(
  history: HistoryEntry[],
  entry: HistoryEntry,
  results: Results,
): string | undefined {
  if (entry.status !== 'passed') return undefined
  const night = history.findLast((run) => run.status === 'passed' || isRedNight(run))
  const remedy = 'To accept that score, start the workflow by hand with `cache: false`.'
  if (
    night &&
    isRedNight(night) &&
    (results.used_stale_replies || !mayBeFixed(night, history, entry, results))
  )
    return `The badge is left red: this run does not show that the failure of a scheduled run is fixed. ${remedy}`
  return results.used_stale_replies
    ? 'The badge is left as it is: this run used replies from before a scheduled run failed. The next scheduled run updates it.'
    : undefined
}

function mayBeFixed(
  night: HistoryEntry,
  history: HistoryEntry[],
  entry: HistoryEntry,
  { gate }: Results,
): boolean {
  const changes = changesSince(night, entry)
  const wasLetIn = isBelow(night.score ?? 0, night.min_score) && !isBelow(night.score ?? 0, entry.min_score)
  if (wasLetIn || changes.some((change) => change !== 'dataset')) return true
  if (changes.length === 0) return false

  // Adding or editing a case does not undo a drop on the others.
  const last = baselineRun(history)
  if (!last || gate.max_regression === null) return true
  return !compare(recordedBaseline(entry).cases, recordedBaseline(last), gate.max_regression)?.regressed
}
