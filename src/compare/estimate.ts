import { addBills, type Bill } from '../run/estimate-rounds.js'
import { estimateCost } from '../run/estimate.js'
import { looksOf } from '../run/rounds.js'
import type { Plans } from './plan.js'

export interface ComparisonEstimate {
  usual: Bill
  /** With `repeats: auto`, if no verdict is ever clear. */
  worst: Bill | undefined
}

export function estimateComparison(plans: Plans): ComparisonEstimate {
  const billOf = (repeats: number): Bill =>
    addBills(
      plans.map((plan) => estimateCost(plan, repeats)).map(({ calls, likely }) => ({ calls, cost: likely })),
    )
  const looks = looksOf(plans[0])
  return { usual: billOf(looks[0]), worst: looks.length > 1 ? billOf(Math.max(...looks)) : undefined }
}
