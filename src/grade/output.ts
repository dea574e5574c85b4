import { callText, describeCall, type Transcript } from '../suite/transcript.js'
import { callsMade } from '../suite/steps.js'
import type { Message } from '../suite/messages.js'
import type { Tool, ToolCall } from '../suite/tools.js'

/** What a candidate gave for a case. */
export interface Output {
  text: string
  stop: 'end' | 'max-tokens' | 'context-limit' | 'refused'
  /** Absent when there are none. Those that the API ran are only in a sample's steps. */
  calls?: ToolCall[] | undefined
  /** The tools that were offered, where that is known. */
  tools?: Tool[] | undefined
  /** In a conversation, what was said and called before this reply, in order. */
  earlier?: ConversationItem[] | undefined
  /** Why a conversation ended before the last of its `user_turns`. */
  unfinished?: string | undefined
}

export type ConversationItem = Message | { role: 'call'; content: string }

export function callItems(calls: ToolCall[] = []): ConversationItem[] {
  return calls.map((call) => ({ role: 'call', content: callText(call) }))
}

export function countEarlierCalls({ earlier = [] }: Output): number {
  return earlier.filter(({ role }) => role === 'call').length
}

const STOPS: Record<string, Output['stop']> = {
  max_tokens: 'max-tokens',
  model_context_window_exceeded: 'context-limit',
  refusal: 'refused',
  // OpenAI's names, in a stored reply.
  length: 'max-tokens',
  max_output_tokens: 'max-tokens',
  content_filter: 'refused',
}

export function outputOfReply(
  {
    text,
    stopReason,
    calls,
  }: { text: string; stopReason?: string | null | undefined; calls?: ToolCall[] | undefined },
  tools?: Tool[],
): Output {
  const stop = STOPS[stopReason ?? ''] ?? 'end'
  // A refusal can follow a complete call, which an application must then discard.
  return { text, stop, calls: stop === 'refused' ? undefined : calls, tools }
}

/** The calls that are the application's to run. Those that `haveRun` say which reply they were in. */
export function callsOf(steps: Transcript, haveRun: boolean): ToolCall[] | undefined {
  const calls = callsMade({ steps })
    .filter(({ isServer }) => !isServer)
    .map(({ name, input, reply }) => ({ name, input, reply: haveRun ? reply : undefined }))
  return calls.length > 0 ? calls : undefined
}

/** Whether the output is one reply that calls tools, and not what was written after they ran. */
export function endsInCalls({ calls }: Output): boolean {
  return calls !== undefined && calls[0]?.reply === undefined
}

/** The text and the calls as one text, for the judge, the checks on text and the reports. */
export function withCalls(text: string, calls: ToolCall[] = []): string {
  if (calls.length === 0) return text
  return [text.trim(), calls.map(describeCall).join('\n')].filter(Boolean).join('\n\n')
}
