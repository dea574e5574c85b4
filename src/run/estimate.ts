import { messagesFor } from '../candidate/candidate.js'
import { attachedTokens } from '../claude/attachments.js'
import { costOf } from '../claude/models.js'
import { worstCaseTokens, type Request } from '../claude/request.js'
import { judgeRequest } from '../grade/judge.js'
import { rubricFor } from '../grade/rubric.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { fixedRepeats } from '../settings/schema.js'
import type { Plan } from './plan.js'
import { sum } from '../results/statistics.js'

const ASSUMED_REPLY_TOKENS = 500
const BYTES_PER_TOKEN = 3.5

export interface Estimate {
  calls: number
  /** In dollars; null when a price is unknown. */
  likely: number | null
  /** The length of a reply that `likely` assumes. */
  replyTokens: number
  /** If every reply ran to its token limit. */
  highest: number | null
}

/** The cost of a run with nothing cached and no comparison. A command's own calls are not known. */
export function estimateCost({ suite, head, cases }: Plan): Estimate {
  const { settings } = suite.config
  const { source, prompt } = head
  const all = cases.flatMap((planned): { request: Request; reads: number }[] => {
    const messages = messagesFor(head, planned.testCase)
    const { judgeInput } = rubricFor(planned, { messages, variables: prompt.variables })
    const judge = (output = ''): Request => judgeRequest(settings.judgeModel, judgeInput, output)
    if (source.kind === 'stored')
      return [{ request: judge(source.outputs.get(planned.testCase.id)), reads: 0 }]
    if (source.kind === 'command') return [{ request: judge(), reads: prompt.maxTokens }]
    return [
      { request: source.requestFor(messages, planned.testCase), reads: 0 },
      { request: judge(), reads: prompt.maxTokens },
    ]
  })
  const calls = all.filter(({ request }) => request.model !== NO_JUDGE)
  const total = (replyTokens: (limit: number) => number, bound: 'likely' | 'most'): number | null => {
    const costs = calls.map(({ request, reads }) => {
      const textBytes = worstCaseTokens(request).input - attachedTokens(request, 'most')
      const input = textBytes / BYTES_PER_TOKEN + attachedTokens(request, bound) + replyTokens(reads)
      return costOf(request.model, { input, output: replyTokens(request.max_tokens) }, settings)
    })
    return costs.every((cost) => cost !== null) ? sum(costs) * fixedRepeats(settings) : null
  }
  return {
    calls: calls.length * fixedRepeats(settings),
    likely: total((limit) => Math.min(limit, ASSUMED_REPLY_TOKENS), 'likely'),
    replyTokens: ASSUMED_REPLY_TOKENS,
    highest: total((limit) => limit, 'most'),
  }
}
