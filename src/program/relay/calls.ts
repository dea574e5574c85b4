import { callsOf, type Output } from '../../grade/output.js'
import { TextPool } from '../../input/text-pool.js'
import { withCommas } from '../../input/words.js'
import type { Tool } from '../../suite/tools.js'
import {
  isThinking,
  ofType,
  partsOf,
  replyText,
  type Block,
  type Role,
  type Transcript,
  type Turn,
} from '../../suite/transcript.js'
import type { Exchange } from './recorder.js'

/**
 * Every reply that a program got. Before each comes what its request added to the earlier ones. After each come
 * the results of its calls, from the later requests that hold them. A conversation's own turns may stand between them.
 */
export function transcriptOf(events: (Exchange | Turn)[]): Transcript {
  const turns: Transcript = []
  const history = new History()
  /** For each call with no result yet, the parts that its result will join. */
  const waiting = new Map<string, Block[]>()
  for (const event of events) {
    if ('role' in event) {
      history.add(event.role, event.parts)
      turns.push(event)
      continue
    }
    const { request, reply } = event
    const sent = turnsOf(request)
    const results = sent.flatMap(({ parts }) => ofType(parts, 'tool_result'))
    // A cached reply repeats its ids, so the last result of an id is the new one.
    for (const [id, result] of new Map(results.map((part) => [part.tool_use_id, part]))) {
      const answers = waiting.get(id)
      if (answers) history.add('user', [result])
      answers?.push(result)
      waiting.delete(id)
    }
    turns.push(...history.newIn(sent))
    if (!reply) continue
    const { content, stop_reason: stopReason } = reply.value
    const [parts, answers]: [Block[], Block[]] = [partsOf(content), []]
    // A program may quote a reply's texts as one.
    history.add(
      'assistant',
      ofType(parts, 'text').length > 1 ? [...parts, ...partsOf(replyText(parts))] : parts,
    )
    for (const { id } of ofType(parts, 'tool_use')) waiting.set(id, answers)
    turns.push({ role: 'assistant', parts, stopReason }, { role: 'user', parts: answers })
  }
  return turns.filter(({ parts, stopReason }) => parts.length > 0 || stopReason !== undefined)
}

/** The program may have sent anything. */
function turnsOf({ system, messages }: Exchange['request']): Transcript {
  return [{ role: 'system', content: system }, ...messages].map(({ role, content }) => ({
    role: role === 'system' || role === 'assistant' ? role : 'user',
    parts: partsOf(content).filter((part) => !isThinking(part)),
  }))
}

/** What a transcript holds so far. Parts are counted, since a user can say "yes" twice. */
class History {
  private readonly counts = new Map<string, number>()
  private readonly texts = { system: new TextPool(), user: new TextPool(), assistant: new TextPool() }
  private readonly sources = new Set<object>()

  add(role: Role, parts: Block[]): void {
    for (const part of parts) increase(this.counts, keyOf(role, part))
  }

  newIn(request: Transcript): Transcript {
    const own = new Map<string, number>()
    return request.map(({ role, parts }) => {
      const added = parts.filter((part) => {
        const key = keyOf(role, part)
        return increase(own, key) > (this.counts.get(key) ?? 0) && increase(this.counts, key)
      })
      return {
        role,
        parts: added.map((part) => this.withoutRepeats(role, part)),
        ...(role === 'assistant' && { given: true }),
      }
    })
  }

  /** Some programs keep their whole history in one message, which grows. */
  private withoutRepeats(role: Role, part: Block): Block {
    if (typeof part.text !== 'string') return part
    const pieces = this.texts[role].split(part.text).map(({ source, start, end }) => {
      if (this.sources.has(source)) return `[${withCommas(end - start)} characters repeated from above]`
      this.sources.add(source)
      return source.text.toWellFormed()
    })
    return { ...part, text: pieces.join('') }
  }
}

/** Calls and results go by their ids, as a program may shorten the old ones. Cache marks move between requests. */
function keyOf(
  role: Role,
  { type, id, tool_use_id: callId, text, cache_control: _mark, ...rest }: Block,
): string {
  const name = [id, callId, text].find((value) => typeof value === 'string')
  return `${role} ${type} ${name ?? JSON.stringify(rest)}`
}

function increase(counts: Map<string, number>, key: string): number {
  const count = (counts.get(key) ?? 0) + 1
  counts.set(key, count)
  return count
}

/** A command's output, with the tool calls of every reply that it got, and the tools that it offered. */
export function withRelayedCalls(output: Output, exchanges: Exchange[], steps: Transcript): Output {
  return { ...output, calls: callsOf(steps, true), tools: toolsOffered(exchanges) }
}

/** Those of the requests that were answered, each as it was last defined. */
export function toolsOffered(exchanges: Exchange[] = []): Tool[] {
  const offered = exchanges.flatMap(
    ({ request, reply }) => (reply && (request.tools as Tool[] | undefined)) ?? [],
  )
  return [...new Map(offered.map((tool) => [tool.name, tool])).values()]
}
