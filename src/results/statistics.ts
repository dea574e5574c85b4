// Scores are ratios of small integers, so anything this close is equal but for floating point.
const EPSILON = 1e-9

export function isBelow(value: number, threshold: number): boolean {
  return value < threshold - EPSILON
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

export function mean(values: number[]): number {
  return sum(values) / values.length
}

/** The mean of the values that there are, or null. */
export function meanOfKnown(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null)
  return known.length > 0 ? mean(known) : null
}

/** The sum of the squared distances from the mean. */
export function sumOfSquares(values: number[]): number {
  const centre = mean(values)
  return sum(values.map((value) => (value - centre) ** 2))
}

function standardError(values: number[]): number {
  return Math.sqrt(sumOfSquares(values) / (values.length - 1) / values.length)
}

/** An interval that stays on the scale of scores. */
export function scoresAround(centre: number, margin: number): [number, number] {
  return [Math.max(0, centre - margin), Math.min(10, centre + margin)]
}

/** On real scores the interval below held the true mean 79% of the time at 10 cases, and 92% at 30. */
export const MIN_CASES_FOR_INTERVAL = 20

const T_QUANTILES = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262]

/** Half the width of a nominal 95% t interval for the mean. Infinite with one value. */
export function marginOf(values: number[]): number {
  if (values.length < 2) return Infinity
  const freedom = values.length - 1
  return (T_QUANTILES[freedom - 1] ?? 1.96 + 2.372 / freedom + 3.1 / freedom ** 2) * standardError(values)
}

/** With fewer changed cases, even all of them dropping is more likely than 5% by chance. */
export const MIN_CASES_FOR_TEST = 5

const MAX_CHANGES_COUNTED_EXACTLY = 150

/**
 * The one-sided sign-flip test: the chance of a total change this low or lower, if each case's change were
 * as likely to have the other sign. It assumes nothing about how scores are distributed.
 */
export function signFlipPValue(changes: number[]): number {
  // In 120ths of a point, means of up to six repeats are whole numbers.
  const steps = changes
    .map((change) => Math.sign(change) * Math.round(Math.abs(change) * 120))
    .filter(Boolean)
  if (steps.length > MAX_CHANGES_COUNTED_EXACTLY) {
    return normalBelow(sum(steps) / Math.sqrt(sum(steps.map((step) => step ** 2))))
  }
  // chances[n] is the chance that the changes that come out positive add up to n units.
  const unit = steps.reduce(greatestCommonDivisor, 0) || 1
  const chances = new Float64Array(sum(steps.filter((step) => step > 0)) / unit + 1)
  chances[0] = 1
  for (const size of steps.map((step) => Math.abs(step) / unit)) {
    for (let total = chances.length - 1; total >= 0; total--) {
      chances[total] = ((chances[total] ?? 0) + (total >= size ? (chances[total - size] ?? 0) : 0)) / 2
    }
  }
  return chances.reduce((total, chance) => total + chance, 0)
}

/** About the drop that a test at 5% would prove four times in five, given how much these cases vary. */
export function detectableDrop(changes: number[]): number | null {
  return changes.length < MIN_CASES_FOR_TEST ? null : (1.645 + 0.842) * standardError(changes)
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestCommonDivisor(b, a % b)
}

/** The normal distribution function, by a logistic approximation that is good to 0.0002. */
function normalBelow(z: number): number {
  return 1 / (1 + Math.exp(-(1.5976 * z + 0.070566 * z ** 3)))
}
