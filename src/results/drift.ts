import type { PlannedCase } from '../grade/rubric.js'
import { matchUniquely } from '../input/group.js'
import { compare, pair, type Scored } from './comparison.js'
import type { Comparison, Results } from './format.js'
import { NO_PAIRS, notCompared, type Note } from './gate.js'
import { baselineRun, changesSince, type HistoryEntry, type Identity } from './history.js'
import { sourceOf } from './sources.js'
import { isBelow } from './statistics.js'

/** A run of the history, with its scores under this run's ids. */
export interface Recorded {
  run: HistoryEntry
  scores: Scored[]
}

/** Drift is measured from a run that passed, and not simply the last: a drop stays red until it is fixed or accepted. */
export function driftBaseline(
  history: HistoryEntry[],
  cases: PlannedCase[],
): { recorded?: Recorded; notes: Note[] } {
  const run = baselineRun(history)
  if (!run?.case_scores) return { notes: [notCompared('the history has no run that passed yet.')] }
  const earlier = matchUniquely(
    cases.map(({ testCase: { id }, question }) => ({ id, question })),
    scoresIn(run).map((own, index) => ({ ...own, question: run.case_questions?.[index] ?? '' })),
    [({ id }) => id, ({ question }) => question],
  )
  const scores = [...earlier].map(([{ id }, { score }]) => ({ id, score }))
  if (scores.length > 0) return { recorded: { run, scores }, notes: [] }
  return {
    notes: [notCompared("the dataset changed, and the last run that passed had none of this run's cases.")],
  }
}

function scoresIn({ case_scores: scores = [] }: HistoryEntry): Scored[] {
  return scores.map(([id, score]) => ({ id, score }))
}

/** `commit` is given for a program, whose code the history cannot describe: any commit may have changed it. */
export function compareWithRecord(
  { run, scores }: Recorded,
  cases: Scored[],
  { commit = run.commit, ...identity }: Identity & { commit: string | undefined },
  maxRegression: number | undefined,
): { comparison?: Comparison; changes?: string[]; notes: Note[] } {
  const finding = compare(pair(cases, scores), { maxRegression })
  if (!finding) return { notes: cases.some(({ score }) => score !== null) ? [NO_PAIRS] : [] }
  const changed = [...changesSince(run, identity), ...(commit === run.commit ? [] : ['code'])]
  const wording: Record<string, string> = {
    model: `model: ${run.models.model} → ${identity.models.model}`,
    code: `the commit, and so perhaps the program: ${run.commit.slice(0, 7)} → ${commit.slice(0, 7)}`,
  }
  return {
    comparison: { against: 'history', ref: run.time, changed, prompts: null, ...finding },
    changes: changed.map((what) => wording[what] ?? what),
    notes: [],
  }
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
  const last = history.findLast((run) => run.status === 'passed' || isRedNight(run))
  const isStale = results.used_stale_replies
  if (last && isRedNight(last) && (isStale || !mayBeFixed(last, history, entry, results)))
    return 'The badge is left as it is: this run does not show that the failure of a scheduled run is fixed. To accept that score, start the workflow by hand with `cache: false`.'
  if (!isStale) return undefined
  return 'The badge is left as it is: this run used replies from before a scheduled run failed. The next scheduled run updates it.'
}

function mayBeFixed(
  night: HistoryEntry,
  history: HistoryEntry[],
  entry: HistoryEntry,
  results: Results,
): boolean {
  const { gate } = results
  const changes = changesSince(night, entry)
  const wasLetIn = isBelow(night.score ?? 0, night.min_score) && !isBelow(night.score ?? 0, entry.min_score)
  if (wasLetIn || changes.some((change) => change !== 'dataset')) return true
  const mayRunOtherCode = sourceOf(results).dependsOnCommit && entry.commit !== night.commit
  if (changes.length === 0 && !mayRunOtherCode) return false

  // Another commit, or an added or edited case, need not undo the drop.
  const last = baselineRun(history)
  if (!last || gate.max_regression === null) return true
  return !compare(pair(scoresIn(entry), scoresIn(last)), { maxRegression: gate.max_regression })?.regressed
}
