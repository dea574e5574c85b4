import type { Candidate } from '../candidate/candidate.js'
import type { PlannedCase } from '../grade/rubric.js'
import { LOSSES_TO_BREAK } from './broken-cases.js'
import { estimateCost } from './estimate.js'
import type { Plan } from './plan.js'
import { casesInRounds, looksOf } from './rounds.js'

export interface Bill {
  calls: number
  /** In dollars; null when a price is unknown. */
  cost: number | null
}

/** For `repeats: auto`, with nothing cached. */
export interface RoundsEstimate {
  /** If the verdict is clear at the first look. */
  usual: Bill
  /** If it never is, and every case is searched for a break. */
  worst: Bill
  replyTokens: number
  includesBase: boolean
  /** A command's own calls are not known, and come on top. */
  isJudgeOnly: boolean
}

export function estimateRounds(plan: Plan): RoundsEstimate {
  const compared = casesInRounds(plan)
  const base = compared.length > 0 ? plan.against.base?.candidate : undefined
  const roundOf = (head: Candidate, cases: PlannedCase[]): Bill => {
    const { calls, likely } = estimateCost({ ...plan, head, cases })
    return { calls, cost: likely }
  }
  const none = { calls: 0, cost: 0 }
  const all = estimateCost(plan)
  const [head, other] = base ? [roundOf(plan.head, compared), roundOf(base, compared)] : [none, none]
  const total = (forScore: number, forComparison: number): Bill =>
    add([
      [{ calls: all.calls, cost: all.likely }, forScore],
      [head, Math.max(forComparison - forScore, 0)],
      [other, forComparison],
    ])
  const [own, shared] = [looksOf(plan), looksOf(plan, compared)]
  return {
    usual: total(own[0], shared[0]),
    worst: total(Math.max(...own), Math.max(...shared, LOSSES_TO_BREAK)),
    replyTokens: all.replyTokens,
    includesBase: base !== undefined,
    isJudgeOnly: plan.head.source.kind === 'command',
  }
}

function add(parts: [Bill, times: number][]): Bill {
  return parts.reduce<Bill>(
    (total, [{ calls, cost }, times]) => ({
      calls: total.calls + calls * times,
      cost: total.cost === null || cost === null ? null : total.cost + cost * times,
    }),
    { calls: 0, cost: 0 },
  )
}
