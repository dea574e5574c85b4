// The API caches a request from its start up to a marked block. Its order is tools, system, messages.
import { hash } from 'node:crypto'
import type Anthropic from '@anthropic-ai/sdk'
import { digest } from '../input/digest.js'
import { minCachedTokens } from './models.js'
import { markLifetime, type Request } from './request.js'
import { attachedTokens, BYTES_PER_TOKEN } from './tokens.js'

type Content = string | Anthropic.ContentBlockParam[]

/** A request up to the end of one of its blocks. */
export interface Prefix {
  key: string
  /** The last block's place among all the blocks of the request. */
  index: number
  /** An estimate. */
  tokens: number
}

const MARK = { cache_control: { type: 'ephemeral' } } as const
const UNMARKABLE = ['thinking', 'redacted_thinking']

function blocksIn(content: Content = []): Anthropic.ContentBlockParam[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content
}

/** Those that are long enough to be cached, shortest first. A request with a mark of its own has none. */
export function prefixesOf(request: Request): Prefix[] {
  const minTokens = minCachedTokens(request.model)
  const whole = JSON.stringify(request)
  const wholeTokens = Buffer.byteLength(whole) / BYTES_PER_TOKEN + attachedTokens(request, 'likely')
  if (wholeTokens < minTokens || markLifetime(whole)) return []

  const { tools = [], system, messages, max_tokens: _limit, ...options } = request
  const parts = [
    ...tools.map((block) => ({ place: 'tools', block })),
    ...blocksIn(system).map((block) => ({ place: 'system', block })),
    ...messages.flatMap(({ role, content }, turn) =>
      blocksIn(content).map((block) => ({ place: `${role} ${turn}`, block })),
    ),
  ]
  let [key, tokens] = [digest(options), 0]
  return parts.flatMap(({ place, block }, index) => {
    const json = JSON.stringify(block)
    key = digest([key, place, hash('sha256', json)])
    tokens += Buffer.byteLength(json) / BYTES_PER_TOKEN + attachedTokensOf(block, request)
    return tokens < minTokens || UNMARKABLE.includes(block.type ?? '') ? [] : [{ key, index, tokens }]
  })
}

function attachedTokensOf(block: object, request: Request): number {
  const alone = { ...request, messages: [{ role: 'user', content: [block] }] } as Request
  return attachedTokens(alone, 'likely')
}

/** Only a block can hold a mark, so a string that is marked becomes one text block. */
export function withMarks(request: Request, marks: Prefix[]): Request {
  let next = 0
  const marked = <T extends object>(blocks: T[]): T[] | undefined => {
    const isMarked = blocks.map(() => next++).map((place) => marks.some(({ index }) => index === place))
    return isMarked.includes(true)
      ? blocks.map((block, index) => (isMarked[index] ? { ...block, ...MARK } : block))
      : undefined
  }
  const tools = marked(request.tools ?? [])
  const system = marked(blocksIn(request.system)) as Anthropic.TextBlockParam[] | undefined
  const messages = request.messages.map(({ role, content }) => ({
    role,
    content: marked(blocksIn(content)) ?? content,
  }))
  return { ...request, ...(tools && { tools }), ...(system && { system }), messages } as Request
}
