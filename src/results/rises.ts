// Whether a sample costs more, or takes more steps, than it did at the base.
import { costOf, priceOf, type Pricing } from '../claude/prices.js'
import type { Pair } from './comparison.js'
import { formatNearThreshold } from './figures.js'
import type { Rise } from './format.js'
import type { Sample } from './sample.js'
import { evidenceOf, levelOf, type Weighing } from './significance.js'
import { isBelow, mean, signFlipPValue, sum } from './statistics.js'

/** In dollars, without the judge, and without discounts, which depend on the order of calls. Null if not known. */
export function costOfSample({ modelCalls }: Sample, pricing: Omit<Pricing, 'batch'>): number | null {
  const costs = modelCalls?.map(({ model, tokens }) =>
    tokens
      ? costOf(model, { input: tokens.input, output: tokens.output }, { ...pricing, batch: false })
      : null,
  )
  return costs?.every((cost) => cost !== null) ? sum(costs) : null
}

/** A pull request can edit `prices`, so they count only for a model with no list price. */
export function listPricing(prices: Pricing['prices'] = {}): Omit<Pricing, 'batch'> {
  return { prices: Object.fromEntries(Object.entries(prices).filter(([model]) => !priceOf(model))) }
}

/** The same paired test as for scores. Undefined when a sample has no such figure. */
export function weighRise(
  pairs: Pair[],
  measure: (sample: Sample) => number | null,
  weighing: Weighing,
): Rise | undefined {
  const changes = pairs.map(({ source, samples }) => {
    const rounds = samples.map(([base, head]) => {
      const before = measure(base) ?? NaN
      const after = head === base ? before : (measure(head) ?? NaN)
      return { repeat: head.repeat, before, delta: after - before }
    })
    return { source, rounds, delta: mean(rounds.map(({ delta }) => delta)) }
  })
  const { delta, values } = evidenceOf(changes, weighing)
  if (Number.isNaN(delta)) return undefined
  const before = mean(changes.map(({ rounds }) => mean(rounds.map((round) => round.before))))
  // The test counts in fractions of a point, and looks for a drop.
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1
  const pValue = signFlipPValue(values.map((value) => -value / largest))
  return {
    before,
    after: before + delta,
    standard_error: Math.sqrt(sum(values.map((value) => (value - delta) ** 2))) / values.length,
    is_proven: pValue <= levelOf(weighing),
  }
}

/** In percent. Infinite when the base had none. */
export function percentRise({ before, after }: Pick<Rise, 'before' | 'after'>): number {
  return after === before ? 0 : ((after - before) / before) * 100
}

export function isOver(rise: Rise | undefined, percent: number): rise is Rise {
  return rise !== undefined && isBelow(percent, percentRise(rise))
}

export function describeRise(rise: Rise, limit: number): string {
  const percent = percentRise(rise)
  return Number.isFinite(percent)
    ? `by ${formatNearThreshold(-percent, -limit, 0).slice(1)}%`
    : 'from nothing'
}
