import { caseResults } from '../results/case-results.js'
import { changesBetween, scoresOf } from '../results/comparison.js'
import type { Sample } from '../results/sample.js'
import {
  ASSUMED_SQUARES,
  DEFAULT_LIMIT,
  evidenceOf,
  SIGNIFICANCE,
  weighChanges,
} from '../results/significance.js'
import { marginOf, signFlipPValue, sum } from '../results/statistics.js'

/** A candidate's score less the reference's, on the cases that both have a score for. */
export interface Difference {
  delta: number
  /** A 95% t interval, widened when few samples show no difference. Null with one pair. */
  interval: [number, number] | null
  verdict: 'better' | 'worse' | 'not-worse' | 'unclear'
}

export interface DifferenceOptions {
  maxRegression?: number | undefined
  /** In rounds, how many looks may be taken. */
  looks?: number | undefined
}

export function differenceOf(
  samples: Sample[],
  reference: Sample[],
  { maxRegression, looks }: DifferenceOptions,
): Difference | undefined {
  const inRounds = looks !== undefined
  const scores = (own: Sample[]): ReturnType<typeof scoresOf> => scoresOf(caseResults(own, inRounds))
  const changes = changesBetween(scores(samples), scores(reference), inRounds)
  if (changes.length === 0) return undefined

  const { delta, verdict: gateVerdict } = weighChanges(changes, maxRegression, looks)
  const evidence = evidenceOf(changes)
  // Both directions are tested, so each gets half of the 5%.
  const isProven =
    delta !== 0 &&
    signFlipPValue(evidence.map((change) => -Math.sign(delta) * change)) <= SIGNIFICANCE / 2 / (looks ?? 1)
  // A few quiet cases must not give "0 to 0" beside "cannot tell".
  const minMargin = isProven
    ? 0
    : (2 * Math.sqrt(ASSUMED_SQUARES)) / sum(changes.map((change) => change.samples))
  const margin = Math.max(marginOf(evidence) ?? Infinity, minMargin)
  const unproven = gateVerdict === 'not-worse' ? 'not-worse' : 'unclear'
  return {
    delta,
    interval: margin === Infinity ? null : [Math.max(-10, delta - margin), Math.min(10, delta + margin)],
    verdict: isProven ? (delta > 0 ? 'better' : 'worse') : unproven,
  }
}

/** Whether more rounds would add nothing. A gain that is not yet proven is worth another look. */
export function isSettled({ verdict, delta }: Difference): boolean {
  return verdict === 'not-worse' ? delta <= DEFAULT_LIMIT : verdict !== 'unclear'
}
