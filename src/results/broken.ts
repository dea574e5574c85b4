// The rule that proves one case broken. A mean hides such a case.
import { comparedScore, differenceOf } from './comparison.js'
import type { GradedSample } from './sample.js'
import { isBelow } from './statistics.js'

export const MAX_PAIRS = 20

/** A case's samples of one round. */
export type SamplePair = [base: GradedSample, head: GradedSample]

/** The base passed, and the head fell short by two points or more. */
export function isLoss([base, head]: SamplePair): boolean {
  return (
    !isBelow(comparedScore(base), 7) &&
    isBelow(comparedScore(head), 8) &&
    !isBelow(-differenceOf(base, head), 2)
  )
}

/**
 * Weighs "loses 9 times in 10" against "loses 3 times in 10", pair by pair. The odds must reach 50 for each case
 * of the suite, which allows for their number and for looking after every pair.
 */
export function stateOf(pairs: SamplePair[], suiteSize: number): 'broken' | 'not-broken' | 'open' {
  let odds = 1
  for (const pair of pairs.slice(0, MAX_PAIRS)) {
    odds *= isLoss(pair) ? 3 : 1 / 7
    if (odds >= 50 * suiteSize) return 'broken'
    if (odds < 0.3) return 'not-broken'
  }
  return pairs.length < MAX_PAIRS ? 'open' : 'not-broken'
}

/** A stored output cannot be drawn again, so only the parser or a check can show that it is broken. */
export function lostValidSyntax([base, head]: SamplePair): boolean {
  const failsBoth = head.syntax.score === 0 && comparedScore(head) === head.score
  return base.syntax.score !== 0 && failsBoth && differenceOf(base, head) !== 0
}

/** No further samples are drawn to prove this. */
export function isMended(pairs: SamplePair[]): boolean {
  return pairs.length > 0 && pairs.every(([base, head]) => isLoss([head, base]) && !isBelow(head.score, 8))
}
