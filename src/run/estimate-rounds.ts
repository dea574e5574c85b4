import type { Candidate } from '../candidate/candidate.js'
import type { PlannedCase } from '../grade/rubric.js'
import { LOSSES_TO_BREAK } from '../results/looks.js'
import { ASSUMED_REPLY_TOKENS, estimateCost } from './estimate.js'
import type { Plan } from './plan.js'
import { casesInRounds, looksOf } from './rounds.js'

export interface Bill {
  calls: number
  /** In dollars; null when a price is unknown. */
  cost: number | null
}

/** For `repeats: auto`, with no stored replies. */
export interface RoundsEstimate {
  /** If the verdict is clear at the first look. */
  usual: Bill
  /** If it never is, every case is searched for a break, and nothing is read from the prompt cache. */
  worst: Bill
  replyTokens: number
  includesBase: boolean
  /** A command's own calls are not known, and come on top. */
  isJudgeOnly: boolean
}

export function estimateRounds(plan: Plan): RoundsEstimate {
  const compared = casesInRounds(plan)
  const base = compared.length > 0 ? plan.against.base?.candidate : undefined
  const total = (forScore: number, forComparison: number, cost: 'likely' | 'withoutReads'): Bill => {
    const billOf = (head: Candidate | undefined, cases: PlannedCase[], repeats: number): Bill => {
      if (!head || repeats <= 0) return { calls: 0, cost: 0 }
      const estimate = estimateCost({ ...plan, head, cases }, repeats)
      return { calls: estimate.calls, cost: estimate[cost] }
    }
    return addBills([
      billOf(plan.head, plan.cases, forScore),
      billOf(base && plan.head, compared, forComparison - forScore),
      billOf(base, compared, forComparison),
    ])
  }
  const [own, shared] = [looksOf(plan), looksOf(plan, compared)]
  return {
    usual: total(own[0], shared[0], 'likely'),
    worst: total(Math.max(...own), Math.max(...shared, LOSSES_TO_BREAK), 'withoutReads'),
    replyTokens: ASSUMED_REPLY_TOKENS,
    includesBase: base !== undefined,
    isJudgeOnly: plan.head.source.kind === 'command',
  }
}

export function addBills(parts: Bill[]): Bill {
  return parts.reduce<Bill>(
    (total, { calls, cost }) => ({
      calls: total.calls + calls,
      cost: total.cost === null || cost === null ? null : total.cost + cost,
    }),
    { calls: 0, cost: 0 },
  )
}
