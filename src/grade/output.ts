import { asFields, asList, asPlain, asText, valueAt, type Value } from '../input/values.js'
import { describeCall } from '../suite/blocks.js'
import { unpackCell } from '../suite/datasets/json.js'
import { openAiCalls, type Tool, type ToolCall } from '../suite/tools.js'

/** What a candidate gave for a case. */
export interface Output {
  text: string
  stop: 'end' | 'max-tokens' | 'context-limit' | 'refused'
  /** Absent when there are none. */
  calls?: ToolCall[] | undefined
  /** The tools that were offered, where that is known. */
  tools?: Tool[] | undefined
}

const STOPS: Record<string, Output['stop']> = {
  max_tokens: 'max-tokens',
  model_context_window_exceeded: 'context-limit',
  refusal: 'refused',
}

export function outputOfReply(
  { text, stopReason, calls }: { text: string; stopReason: string | null; calls?: ToolCall[] | undefined },
  tools?: Tool[],
): Output {
  const stop = STOPS[stopReason ?? ''] ?? 'end'
  // A refusal can follow a complete call, which an application must then discard.
  return { text, stop, calls: stop === 'refused' ? undefined : calls, tools }
}

/** An output that was made elsewhere. */
export function outputOfText(text: string): Output {
  return { text, stop: 'end' }
}

/**
 * A stored output. Where calls are expected, it may be a reply as Anthropic's or OpenAI's API gave it.
 * Elsewhere such JSON is the text to grade.
 */
export function outputOfStored(stored: string, tools: Tool[] | undefined, checksCalls: boolean): Output {
  const value = tools || checksCalls ? unpackCell(stored) : undefined
  const message = asFields(valueAt(value, ['choices', '0', 'message']) ?? value)
  const parts = asList(message.has('content') ? message.get('content') : value)
  const ofType = (type: string): Value[] => parts.filter((part) => valueAt(part, ['type']) === type)
  const calls = [
    ...ofType('tool_use').map((call) => ({
      name: asText(valueAt(call, ['name'])),
      input: asPlain(valueAt(call, ['input'])) ?? {},
    })),
    ...[message, new Map([['tool_calls', ofType('function')]])].flatMap(openAiCalls),
  ].map(({ name, input }) => ({ name, input }))

  const isReply = calls.length > 0 || message.get('role') === 'assistant' || ofType('text').length > 0
  if (!isReply) return { ...outputOfText(stored), tools }
  const text = parts
    .map((part) => (typeof part === 'string' ? part : asText(valueAt(part, ['text']))))
    .join('')
  const stopReason = asText(message.get('stop_reason'))
  return outputOfReply({ text, stopReason, calls: calls.length > 0 ? calls : undefined }, tools)
}

/** The text and the calls as one text, for the judge, the checks on text and the reports. */
export function withCalls(text: string, calls: ToolCall[] = []): string {
  if (calls.length === 0) return text
  return [text.trim(), calls.map(describeCall).join('\n')].filter(Boolean).join('\n\n')
}
