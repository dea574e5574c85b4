// The rule for sampling in rounds. A round is one output for each case.
import { groupBy } from '../input/group.js'
import type { CaseResult } from './case-results.js'
import { isGraded } from './sample.js'
import { scoresAround, sum, sumOfSquares } from './statistics.js'

const SAMPLES_AT_LOOK = [25, 50, 100, 200]

/** The rounds after which the evidence is looked at. They are fixed, so that a fuller cache cannot change a verdict. */
export function looksFor(cases: number): [number, ...number[]] {
  const [first = 1, ...others] = new Set(
    SAMPLES_AT_LOOK.map((samples) => Math.ceil(samples / Math.max(cases, 1))),
  )
  return [first, ...others]
}

// As if one sample had been five points off, so that a few quiet samples cannot look certain.
const ASSUMED_SQUARES = 25

/** The standard error of the run score: how far fresh outputs for these same cases would move it. */
export function scoreError(cases: CaseResult[]): number {
  const distinct = [...groupBy(cases, ({ worst }) => [worst.input]).values()]
  const groups = distinct
    .map(([first]) => first?.samples.filter(isGraded).map(({ score }) => score) ?? [])
    .filter((scores) => scores.length > 0)
  const all = groups.flat()
  // After one round, the spread between cases stands in for the noise within them.
  const spreads = all.length > groups.length ? groups : [all]
  return Math.sqrt(
    (sum(spreads.map(sumOfSquares)) + ASSUMED_SQUARES) / (all.length - spreads.length) / all.length,
  )
}

export function isScoreClear(score: number, error: number, minScore: number): boolean {
  return minScore === 0 || Math.abs(score - minScore) > 2 * error
}

/** Where another run of these same cases would probably score. */
export function intervalOfRounds(cases: CaseResult[], score: number | null): [number, number] | null {
  const margin = 2 * scoreError(cases)
  return score === null || !Number.isFinite(margin) ? null : scoresAround(score, margin)
}
