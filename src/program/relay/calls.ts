import { callsOf, type Output } from '../../grade/output.js'
import type { Tool } from '../../suite/tools.js'
import { ofType, partsOf, type Block, type Transcript } from '../../suite/transcript.js'
import type { Exchange } from './recorder.js'

/** Every reply that a program got. After each come the results of its calls, from the later requests that hold them. */
export function transcriptOf(exchanges: Exchange[]): Transcript {
  const turns: Transcript = []
  /** For each call with no result yet, the parts that its result will join. */
  const waiting = new Map<string, Block[]>()
  for (const exchange of exchanges) {
    const messages = waiting.size > 0 ? exchange.request.messages : []
    const results = messages.flatMap(({ content }) => ofType(partsOf(content), 'tool_result'))
    // A cached reply repeats its ids, so the last result of an id is the new one.
    for (const [id, result] of new Map(results.map((part) => [part.tool_use_id, part]))) {
      waiting.get(id)?.push(result)
      waiting.delete(id)
    }
    if (!exchange.reply) continue
    const { content, stop_reason: stopReason } = exchange.reply.value
    const [parts, answers]: [Block[], Block[]] = [partsOf(content), []]
    for (const { id } of ofType(parts, 'tool_use')) waiting.set(id, answers)
    turns.push({ role: 'assistant', parts, stopReason }, { role: 'user', parts: answers })
  }
  return turns.filter(({ role, parts }) => role === 'assistant' || parts.length > 0)
}

/** A command's output, with the tool calls of every reply that it got, and the tools that it offered. */
export function withRelayedCalls(output: Output, exchanges: Exchange[]): Output {
  const offered = exchanges.flatMap(
    ({ request, reply }) => (reply && (request.tools as Tool[] | undefined)) ?? [],
  )
  const tools = new Map(offered.map((tool) => [tool.name, tool]))
  return { ...output, calls: callsOf(transcriptOf(exchanges), true), tools: [...tools.values()] }
}
