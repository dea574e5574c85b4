import type { BaselineSearch } from '../evaluate/comparison.js'
import type { Plan } from '../evaluate/plan.js'
import { fingerprintsOf, modelsOf } from '../evaluate/summarise.js'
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
  const [fingerprints, models] = [fingerprintsOf(plan), modelsOf(plan)]
  const differences = {
    prompt: last.fingerprints.prompt !== fingerprints.prompt,
    dataset: last.fingerprints.dataset !== fingerprints.dataset,
    model: last.models.model !== models.model,
    judge: last.models.judge !== models.judge,
  }
  const changed = Object.entries(differences).flatMap(([what, differs]) => (differs ? [what] : []))
  return {
    notes: [],
    baseline: { against: 'history', ref: last.time, changed, prompts: null, cases: scores },
  }
}
