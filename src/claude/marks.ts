// The API caches a request from its start up to a marked block. Its order is tools, system, messages.
import { hash } from 'node:crypto'
import type Anthropic from '@anthropic-ai/sdk'
import { digest } from '../input/digest.js'
import { minCachedTokens } from './models.js'
import { markLifetime, type CallRole, type Request } from './request.js'
import { attachedTokens, BYTES_PER_TOKEN } from './tokens.js'

export const MAX_CACHE_MARKS = 4

/** An entry lasts five minutes from its last use. The rest allows for the time that a request takes to arrive. */
export const ENTRY_LIFETIME_MS = 280_000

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

function blocksIn(content: Anthropic.MessageParam['content'] = []): Anthropic.ContentBlockParam[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content
}

/**
 * A judge's requests stay the same from release to release, marks included. On these models the default
 * judge's instructions alone have never been marked, although they are long enough to be cached.
 */
function minMarkedTokens(model: string, role: CallRole): number {
  return role === 'judge' && /claude-(sonnet|opus)-5-[56]\b/.test(model) ? 1024 : minCachedTokens(model)
}

/** Those that are long enough to be cached, shortest first. A request with a mark of its own has none. */
export function prefixesOf(request: Request, role: CallRole): Prefix[] {
  const minTokens = minMarkedTokens(request.model, role)
  const whole = JSON.stringify(request)
  const wholeTokens = Buffer.byteLength(whole) / BYTES_PER_TOKEN + attachedTokens(request, 'likely')
  if (wholeTokens < minTokens || markLifetime(whole)) return []

  const { tools = [], system, messages, max_tokens: _limit, ...options } = request
  const parts = [
    ...tools.map((block) => ({ place: 'tools', block })),
    ...blocksIn(system).map((block) => ({ place: 'system', block })),
    ...messages.flatMap((message, turn) =>
      blocksIn(message.content).map((block) => ({ place: `${message.role} ${turn}`, block })),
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

/** Decides where requests are marked. A write costs more than plain input, so it needs a request that will read it. */
export class MarkChooser {
  /** How many requests that are still to be marked have each prefix. */
  private readonly coming = new Map<string, number>()
  private readonly markedAt = new Map<string, number>()

  /** Counts a request as still to come, or with -1 takes that back. */
  count(prefixes: Prefix[], change = 1): void {
    for (const { key } of prefixes) {
      const total = (this.coming.get(key) ?? 0) + change
      if (total > 0) this.coming.set(key, total)
      else this.coming.delete(key)
    }
  }

  /**
   * For a request that was counted: the prefixes that earlier requests marked, and the last block that it
   * shares with each group of those to come, such as all the cases, and then the repeats of its own case.
   */
  choose(prefixes: Prefix[], model: string, role: CallRole): Prefix[] {
    const sharing = prefixes.map(({ key }) => this.coming.get(key) ?? 0)
    const marks: Prefix[] = []
    for (const [index, prefix] of prefixes.entries()) {
      const isKnown = Date.now() - (this.markedAt.get(prefix.key) ?? 0) < ENTRY_LIFETIME_MS
      const isLastShared = (sharing[index] ?? 0) > Math.max(sharing[index + 1] ?? 0, 1)
      // Each new mark makes requests wait, which a few more tokens are not worth.
      const addsEnough = prefix.tokens - (marks.at(-1)?.tokens ?? 0) >= minMarkedTokens(model, role)
      if (isKnown || (isLastShared && addsEnough)) marks.push(prefix)
    }
    this.count(prefixes, -1)
    const chosen = marks.slice(-MAX_CACHE_MARKS)
    this.renew(chosen)
    return chosen
  }

  renew(marks: Prefix[]): void {
    for (const { key } of marks) this.markedAt.set(key, Date.now())
  }
}

/** The prefixes that are known of a request whose last block is not, as a judge's before there is an output. */
export function leadingPrefixesOf(request: Request): Prefix[] {
  return prefixesOf(request, 'judge').slice(0, -1)
}

/** For each request, the tokens that it would read and write, as a mean of its repeats, if no entry expired. */
export function estimateCacheUse(
  requests: { request: Request; role: CallRole; isComplete: boolean }[],
  repeats: number,
): { cacheRead: number; cacheWrite: number }[] {
  const chooser = new MarkChooser()
  const written = new Set<string>()
  const counted = requests.map(({ request, role, isComplete }) => {
    const prefixes = isComplete ? prefixesOf(request, role) : leadingPrefixesOf(request)
    chooser.count(prefixes, repeats)
    return { prefixes, model: request.model, role }
  })
  return counted.map(({ prefixes, model, role }) => {
    const marks = chooser.choose(prefixes, model, role)
    chooser.count(prefixes, 1 - repeats)
    const marked = marks.at(-1)?.tokens ?? 0
    const cacheWrite = marked - (marks.findLast(({ key }) => written.has(key))?.tokens ?? 0)
    for (const { key } of marks) written.add(key)
    return { cacheRead: marked - cacheWrite / repeats, cacheWrite: cacheWrite / repeats }
  })
}
