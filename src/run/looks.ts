// When the evidence is looked at, under each value of `repeats`.
import { looksFor } from '../results/looks.js'
import { fixedRepeats } from '../settings/schema.js'
import type { Base } from './plan-base.js'
import { usesRounds, type Plan } from './plan.js'

/** After how many samples of each of these cases the evidence is looked at. Fixed repeats are one look. */
export function looksOf(plan: Plan, cases = plan.cases): [number, ...number[]] {
  return usesRounds(plan) ? roundsFor(cases) : [fixedRepeats(plan.suite.config.settings)]
}

function roundsFor(cases: Plan['cases']): [number, ...number[]] {
  return looksFor(new Set(cases.map(({ key }) => key)).size)
}

export interface ComparisonLooks {
  /** The look at which each case's repeats are averaged, if there is one. It comes first. */
  fixed: number | undefined
  /** The looks in rounds. After a fixed look, they are taken only for a change over a limit that is not proven. */
  rounds: number[]
  /** Whether further samples are drawn of a case that may be broken. */
  searches: boolean
}

export function comparisonLooks(plan: Plan, { candidate, cases, unchangedIds }: Base): ComparisonLooks {
  const { settings } = plan.suite.config
  const { repeats, maxRegression, maxCostIncrease, maxBroken } = settings
  const differs = unchangedIds.size < cases.length && !plan.head.isFixed
  const searches = differs && (maxBroken !== undefined || usesRounds(plan))
  const rounds = differs && !candidate.isFixed ? roundsFor(cases) : []
  if (usesRounds(plan) && rounds.length > 0) return { fixed: undefined, rounds, searches }
  const mayGoOn = repeats === undefined && (maxRegression ?? maxCostIncrease) !== undefined
  return { fixed: fixedRepeats(settings), rounds: mayGoOn ? rounds : [], searches }
}
