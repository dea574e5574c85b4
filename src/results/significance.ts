import { groupBy } from '../input/group.js'
import type { Comparison } from './format.js'
import { detectableDrop, isBelow, marginOf, mean, signFlipPValue, sum, sumOfSquares } from './statistics.js'

export const SIGNIFICANCE = 0.05

/** The limit that sampling in rounds, and the words "not worse", assume when max-regression is not set. */
export const DEFAULT_LIMIT = 0.5

// "Not worse" rules out a drop this much over the limit.
export const MARGIN = 0.5
// As if two more changes had been five points each, so that a few quiet samples cannot look certain.
const ASSUMED_SQUARES = 50

/** The head's score less the base's, for one case and for each of its rounds. */
export interface Change {
  delta: number
  /** Equal for identical cases. They share their outputs, so together they are one piece of evidence. */
  source: string
  rounds: { repeat: number; delta: number }[]
}

export interface Weighing {
  maxRegression?: number | undefined
  /** In rounds, how often a run may look at the evidence. Each round is then a piece of it. */
  looks?: number | undefined
}

/** The looks share the chance of a false alarm. */
export const levelOf = ({ looks = 1 }: Weighing): number => SIGNIFICANCE / looks

interface Evidence {
  delta: number
  /** One value for each independent piece. */
  values: number[]
  /** How many of the head's outputs they come from. */
  samples: number
}

export function evidenceOf(changes: Change[], { looks }: Weighing): Evidence {
  const pieces = changes.flatMap(({ delta, source, rounds }) =>
    looks
      ? rounds.map((round) => ({ delta: round.delta, source: `${source} ${round.repeat}`, samples: 1 }))
      : [{ delta, source, samples: rounds.length }],
  )
  const groups = [...groupBy(pieces, ({ source }) => [source]).values()]
  return {
    delta: mean(pieces.map(({ delta }) => delta)),
    values: groups.map((group) => mean(group.map(({ delta }) => delta))),
    samples: sum(groups.map(([first]) => first?.samples ?? 0)),
  }
}

type Weight = Pick<
  Comparison,
  'delta' | 'regressed' | 'verdict' | 'p_value' | 'detectable_drop' | 'standard_error'
>

/** Whether these changes show a drop, rule one out, or do neither. */
export function weigh(changes: Change[], weighing: Weighing): Weight {
  const { maxRegression, looks } = weighing
  const { delta, values, samples } = evidenceOf(changes, weighing)
  const error = Math.sqrt(
    sum(values.map((own) => (own / values.length) ** 2)) + ASSUMED_SQUARES / samples ** 2,
  )

  const [pValue, detectable] = [signFlipPValue(values), detectableDrop(values)]
  const limit = maxRegression ?? DEFAULT_LIMIT
  // With fixed repeats and no limit, any proven drop is reported.
  const threshold = looks ? limit : (maxRegression ?? 0)
  const regressed = isBelow(delta, -threshold) && pValue <= levelOf(weighing)
  const isRuledOut = !isBelow(delta, -limit) && delta - 2 * error > -limit - MARGIN
  return {
    delta,
    regressed,
    verdict: regressed ? 'worse' : isRuledOut ? 'not-worse' : 'unclear',
    p_value: pValue,
    // That of the mean. The one above is wider, as it must hold if there is no change.
    standard_error: Math.sqrt(sumOfSquares(values)) / values.length,
    detectable_drop: detectable === null ? null : Math.max(detectable, threshold),
  }
}

/** A difference that may go either way, as between two models. */
export interface Difference {
  delta: number
  /** A 95% t interval, widened when few samples show no difference. Null with one pair. */
  interval: [number, number] | null
  verdict: 'better' | Comparison['verdict']
}

export function weighBothWays(changes: Change[], weighing: Weighing): Difference {
  const { delta, values, samples } = evidenceOf(changes, weighing)
  // Each direction gets half of the 5%.
  const level = levelOf(weighing) / 2
  const isProven = delta !== 0 && signFlipPValue(values.map((own) => -Math.sign(delta) * own)) <= level
  // A few quiet cases must not give "0 to 0" beside "cannot tell".
  const minMargin = isProven ? 0 : (2 * Math.sqrt(ASSUMED_SQUARES)) / samples
  const margin = Math.max(marginOf(values), minMargin)
  const unproven = weigh(changes, weighing).verdict === 'not-worse' ? 'not-worse' : 'unclear'
  return {
    delta,
    interval: margin === Infinity ? null : [Math.max(-10, delta - margin), Math.min(10, delta + margin)],
    verdict: isProven ? (delta > 0 ? 'better' : 'worse') : unproven,
  }
}
