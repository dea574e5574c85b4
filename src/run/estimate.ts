import { messagesFor } from '../candidate/candidate.js'
import { estimateCacheUse } from '../claude/marks.js'
import { costOf } from '../claude/prices.js'
import type { Request } from '../claude/request.js'
import { attachedTokens, BYTES_PER_TOKEN, worstCaseTokens } from '../claude/tokens.js'
import { judgeRequest } from '../grade/judge.js'
import { rubricFor } from '../grade/rubric.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { fixedRepeats } from '../settings/schema.js'
import type { Plan } from './plan.js'
import { sum } from '../results/statistics.js'

export const ASSUMED_REPLY_TOKENS = 500

export interface Estimate {
  calls: number
  /** In dollars; null when a price is unknown. */
  likely: number | null
  /** The length of a reply that `likely` assumes. */
  replyTokens: number
  /** As `likely`, if nothing were read from the prompt cache. */
  withoutReads: number | null
  /** If every reply ran to its token limit, and nothing were read from the prompt cache. */
  highest: number | null
}

/** The cost of a run with no stored replies and no comparison. A command's own calls are not known. */
export function estimateCost(
  { suite, head, cases }: Plan,
  repeats = fixedRepeats(suite.config.settings),
): Estimate {
  const { settings } = suite.config
  const { source, prompt } = head
  const all = cases.flatMap((planned): { request: Request; reads: number }[] => {
    const messages = messagesFor(head, planned.testCase)
    const { judgeInput } = rubricFor(planned, { messages, variables: prompt.variables })
    const judge = (output = ''): Request => judgeRequest(settings.judgeModel, judgeInput, output)
    if (source.kind === 'stored') {
      const output = source.outputs.get(planned.testCase.id)
      return typeof output === 'string' ? [{ request: judge(output), reads: 0 }] : []
    }
    if (source.kind === 'command') return [{ request: judge(), reads: prompt.maxTokens }]
    return [
      { request: source.requestFor(messages, planned.testCase), reads: 0 },
      { request: judge(), reads: prompt.maxTokens },
    ]
  })
  const calls = all.filter(({ request }) => request.model !== NO_JUDGE)
  const isMarked = settings.promptCache && !settings.batch
  const cacheUse = estimateCacheUse(
    isMarked ? calls.map(({ request, reads }) => ({ request, isComplete: reads === 0 })) : [],
    repeats,
  )
  const total = (bound: 'likely' | 'most', readsCache: boolean): number | null => {
    const replyTokens = (limit: number): number =>
      bound === 'most' ? limit : Math.min(limit, ASSUMED_REPLY_TOKENS)
    const costs = calls.map(({ request, reads }, index) => {
      const textBytes = worstCaseTokens(request).input - attachedTokens(request, 'most')
      const input = textBytes / BYTES_PER_TOKEN + attachedTokens(request, bound) + replyTokens(reads)
      const cached = { ...cacheUse[index], ...(!readsCache && { cacheRead: 0 }) }
      return costOf(request.model, { input, output: replyTokens(request.max_tokens), ...cached }, settings)
    })
    return costs.every((cost) => cost !== null) ? sum(costs) * repeats : null
  }
  return {
    calls: calls.length * repeats,
    likely: total('likely', true),
    replyTokens: ASSUMED_REPLY_TOKENS,
    withoutReads: total('likely', false),
    highest: total('most', false),
  }
}
