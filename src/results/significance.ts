import { groupBy } from '../input/group.js'
import type { Comparison } from './format.js'
import { detectableDrop, isBelow, mean, signFlipPValue, sum } from './statistics.js'

export const SIGNIFICANCE = 0.05

/** The limit that sampling in rounds, and the words "not worse", assume when max-regression is not set. */
export const DEFAULT_LIMIT = 0.5

// "Not worse" rules out a drop this much over the limit.
export const MARGIN = 0.5
// As if two more changes had been five points each, so that a few quiet samples cannot look certain.
export const ASSUMED_SQUARES = 50

/** The head's score less the base's, for one case or for one round of it. */
export interface Change {
  delta: number
  /** Equal for identical cases. They share their outputs, so together they are one piece of evidence. */
  source: string
  /** How many outputs of the head it is the mean of. */
  samples: number
}

export type Finding = Pick<Comparison, 'delta' | 'regressed' | 'verdict' | 'p_value' | 'detectable_drop'>

/** One value for each independent piece of evidence. */
export function evidenceOf(changes: Change[]): number[] {
  return [...groupBy(changes, ({ source }) => [source]).values()].map((group) =>
    mean(group.map(({ delta }) => delta)),
  )
}

/** Whether these changes show a drop, rule one out, or do neither. `looks` is how often a run may ask. */
export function weighChanges(changes: Change[], maxRegression: number | undefined, looks?: number): Finding {
  const groups = [...groupBy(changes, ({ source }) => [source]).values()]
  const evidence = evidenceOf(changes)
  const samples = sum(groups.map(([first]) => first?.samples ?? 0))
  const delta = mean(changes.map((change) => change.delta))
  const error = Math.sqrt(
    sum(evidence.map((own) => (own / evidence.length) ** 2)) + ASSUMED_SQUARES / samples ** 2,
  )

  const [pValue, detectable] = [signFlipPValue(evidence), detectableDrop(evidence)]
  const limit = maxRegression ?? DEFAULT_LIMIT
  // With fixed repeats and no limit, any proven drop is reported.
  const threshold = looks ? limit : (maxRegression ?? 0)
  const regressed = isBelow(delta, -threshold) && pValue <= SIGNIFICANCE / (looks ?? 1)
  const isRuledOut = !isBelow(delta, -limit) && delta - 2 * error > -limit - MARGIN
  return {
    delta,
    regressed,
    verdict: regressed ? 'worse' : isRuledOut ? 'not-worse' : 'unclear',
    p_value: pValue,
    detectable_drop: detectable === null ? null : Math.max(detectable, threshold),
  }
}
