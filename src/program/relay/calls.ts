import { readReply } from '../../claude/request.js'
import { outputOfReply, type Output } from '../../grade/output.js'
import type { Tool } from '../../suite/tools.js'
import type { Exchange } from './recorder.js'

/** A command's output, with the tool calls of every reply that it got, and the tools that it offered. */
export function withRelayedCalls(output: Output, exchanges: Exchange[]): Output {
  const answered = exchanges.flatMap(({ request, reply }) =>
    reply ? [outputOfReply(readReply(reply.value), request.tools as Tool[] | undefined)] : [],
  )
  const calls = answered.flatMap(({ calls: own = [] }, reply) => own.map((call) => ({ ...call, reply })))
  const tools = new Map(answered.flatMap(({ tools: own = [] }) => own).map((tool) => [tool.name, tool]))
  return { ...output, calls: calls.length > 0 ? calls : undefined, tools: [...tools.values()] }
}
