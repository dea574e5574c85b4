import { costOf } from '../claude/models.js'
import { worstCaseTokens, type Request } from '../claude/request.js'
import { judgeRequest } from '../grade/judge.js'
import type { Plan } from './plan.js'
import { sum } from '../results/statistics.js'

export const ASSUMED_REPLY_TOKENS = 500
const BYTES_PER_TOKEN = 3.5

export interface Estimate {
  calls: number
  /** In dollars; null when a price is unknown. */
  likely: number | null
  /** If every reply ran to its token limit. */
  highest: number | null
}

/** The cost of a run with nothing cached and no comparison. */
export function estimateCost({ suite, cases }: Plan): Estimate {
  const { settings } = suite.config
  const calls = cases.flatMap(({ source, judgeInput }): { request: Request; reads: number }[] => {
    if ('output' in source)
      return [{ request: judgeRequest(settings.judgeModel, judgeInput, source.output), reads: 0 }]
    const judge = {
      request: judgeRequest(settings.judgeModel, judgeInput, ''),
      reads: source.request.max_tokens,
    }
    return [{ request: source.request, reads: 0 }, judge]
  })
  const total = (replyTokens: (limit: number) => number): number | null => {
    const costs = calls.map(({ request, reads }) => {
      const input = worstCaseTokens(request).input / BYTES_PER_TOKEN + replyTokens(reads)
      return costOf(request.model, { input, output: replyTokens(request.max_tokens) }, settings)
    })
    return costs.every((cost) => cost !== null) ? sum(costs) * settings.repeats : null
  }
  return {
    calls: calls.length * settings.repeats,
    likely: total((limit) => Math.min(limit, ASSUMED_REPLY_TOKENS)),
    highest: total((limit) => limit),
  }
}
