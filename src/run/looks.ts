// The rule for sampling in rounds. A round is one output for each case, and a look is where the evidence is weighed.
import type { PlannedCase } from '../grade/rubric.js'
import { groupBy } from '../input/group.js'
import type { CaseResult } from '../results/case-results.js'
import { isGraded } from '../results/sample.js'
import { sum, sumOfSquares } from '../results/statistics.js'
import { fixedRepeats } from '../settings/schema.js'
import { usesRounds, type Base, type Plan } from './plan.js'

const SAMPLES_AT_LOOK = [25, 50, 100, 200]

/** The looks are fixed, so that a fuller cache cannot change a verdict. */
function looksInRounds(cases: PlannedCase[]): [number, ...number[]] {
  const distinct = Math.max(new Set(cases.map(({ key }) => key)).size, 1)
  const [first = 1, ...others] = new Set(SAMPLES_AT_LOOK.map((samples) => Math.ceil(samples / distinct)))
  return [first, ...others]
}

/** After how many samples of each case the score is looked at. Fixed repeats are one look. */
export function looksOf(plan: Plan): [number, ...number[]] {
  return usesRounds(plan) ? looksInRounds(plan.cases) : [fixedRepeats(plan.suite.config.settings)]
}

interface ComparisonLooks {
  looks: number[]
  /** The first look, if it averages each case's repeats. Later ones are then only for an unproven change over a limit. */
  fixed: number | undefined
  /** How many looks in rounds share the chance of a false alarm. */
  inRounds: number
  /** Whether further samples are drawn of a case that may be broken. */
  searches: boolean
}

export function comparisonLooks(plan: Plan, { candidate, cases, changedCases }: Base): ComparisonLooks {
  const { settings } = plan.suite.config
  const { repeats, maxRegression, maxCostIncrease, maxBroken } = settings
  const differs = changedCases.length > 0 && plan.candidate.mostRounds > 1
  const rounds = differs && candidate.mostRounds > 1 ? looksInRounds(cases) : []
  const shared = {
    inRounds: rounds.length,
    searches: differs && (maxBroken !== undefined || usesRounds(plan)),
  }
  if (usesRounds(plan) && rounds.length > 0) return { ...shared, looks: rounds, fixed: undefined }
  const fixed = fixedRepeats(settings)
  const mayGoOn = repeats === undefined && (maxRegression ?? maxCostIncrease) !== undefined
  return { ...shared, looks: [fixed, ...rounds.filter((own) => mayGoOn && own > fixed)], fixed }
}

// As if one sample had been five points off, so that a few quiet samples cannot look certain.
const ASSUMED_SQUARES = 25

/** Two standard errors of the run score: about how far fresh outputs for these same cases could move it. */
export function scoreMargin(cases: CaseResult[]): number {
  const distinct = [...groupBy(cases, ({ worst }) => [worst.input]).values()]
  const groups = distinct
    .map(([first]) => first?.samples.filter(isGraded).map(({ score }) => score) ?? [])
    .filter((scores) => scores.length > 0)
  const all = groups.flat()
  // After one round, the spread between cases stands in for the noise within them.
  const spreads = all.length > groups.length ? groups : [all]
  const variance = (sum(spreads.map(sumOfSquares)) + ASSUMED_SQUARES) / (all.length - spreads.length)
  return 2 * Math.sqrt(variance / all.length)
}
