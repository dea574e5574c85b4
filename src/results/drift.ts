import type { BaselineSearch } from './comparison.js'
import type { Plan } from '../run/plan.js'
import { isBelow } from './statistics.js'
import { fingerprintsOf, modelsOf } from '../run/summarise.js'
import type { HistoryEntry } from './history.js'

/** The last run that passed, and not simply the last: a drop stays red until it is fixed or accepted. */
export function driftBaseline(history: HistoryEntry[], plan: Plan): BaselineSearch {
  const last = history.findLast(({ status }) => status === 'passed')
  if (!last?.case_scores) return { notes: ['No comparison: the history has no run that passed yet.'] }

  const scores = new Map(last.case_scores.map(([id, score]) => [id, { score, output: null }]))
  if (!plan.cases.some(({ testCase }) => scores.has(testCase.id))) {
    return {
      notes: ["No comparison: the dataset changed, and the last run that passed had none of today's cases."],
    }
  }
  const changed = changesSince(last, { fingerprints: fingerprintsOf(plan), models: modelsOf(plan) })
  return {
    notes: [],
    baseline: { against: 'history', ref: last.time, changed, prompts: null, cases: scores },
  }
}

/** Whether recording this run would clear a red night although nothing has changed since. */
export function hidesDrift(history: HistoryEntry[], entry: HistoryEntry): boolean {
  const night = history.findLast(
    ({ status, event }) => status === 'passed' || (status === 'failed' && event === 'schedule'),
  )
  if (night?.status !== 'failed' || entry.status !== 'passed') return false
  const wasLetIn = isBelow(night.score ?? 0, night.min_score) && !isBelow(night.score ?? 0, entry.min_score)
  return !wasLetIn && changesSince(night, entry).length === 0
}

function changesSince(
  last: HistoryEntry,
  { fingerprints, models }: Pick<HistoryEntry, 'fingerprints' | 'models'>,
): string[] {
  const differences = {
    prompt: last.fingerprints.prompt !== fingerprints.prompt,
    dataset: last.fingerprints.dataset !== fingerprints.dataset,
    model: last.models.model !== models.model,
    judge: last.models.judge !== models.judge,
  }
  return Object.entries(differences).flatMap(([what, differs]) => (differs ? [what] : []))
}
