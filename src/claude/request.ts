import type Anthropic from '@anthropic-ai/sdk'
import { oneLine } from '../input/words.js'
import { isThinking, partsOf, ofType, replyText, type Block } from '../suite/transcript.js'
import { blocksOf, type Message } from '../suite/messages.js'
import type { ToolCall, ToolSet } from '../suite/tools.js'
import type { Tokens } from './prices.js'
import { modelName } from './models.js'

export type Request = Anthropic.MessageCreateParamsNonStreaming

/** Whose bill a call goes on: the model under test, or the judge (which also writes cases). */
export type CallRole = 'model' | 'judge'

export interface Reply {
  text: string
  /** Absent when there are none. */
  calls?: ToolCall[] | undefined
  /** All that it holds, if its request lets the API run tools. An older cache has none. */
  parts?: Block[] | undefined
  stopReason: string | null
  refusalCategory?: string | undefined
  tokens: Tokens
  /** The model that wrote it, if that is not the one that was asked for. */
  answeredBy?: string | undefined
  /** Set when the request's schema was also given in words. */
  wasAskedInWords?: true | undefined
  /** How long the attempt that succeeded took. A batch gives none, and an older cache has none. */
  seconds?: number | undefined
  /** When it was stored in the cache. */
  at?: string
}

export interface Call {
  key: string
  repeat?: number
  role: CallRole
  request: Request
  headers?: { 'anthropic-beta'?: string; 'anthropic-version'?: string }
  /** The candidate whose cost it is part of. */
  account?: string | undefined
  /** An unknown or forbidden model fails this call and not the run, as the base's may have been withdrawn. */
  mayLackModel?: boolean | undefined
}

interface RequestOptions {
  model: string
  maxTokens: number
  effort?: Anthropic.OutputConfig['effort']
  schema?: Record<string, unknown> | undefined
  toolSet?: ToolSet | undefined
  /** The mark on a whole request. */
  cacheControl?: unknown
  /** Further fields, as an application's call has them. */
  parameters?: Record<string, unknown> | undefined
}

/** Without `parameters`, the one shape that every current model accepts: no prefill, temperature or thinking. */
export function buildRequest(
  messages: Message[],
  { model, maxTokens, effort, schema, toolSet, cacheControl, parameters }: RequestOptions,
): Request {
  const system = systemOf(messages.filter(({ role }) => role === 'system'))
  const turns = messages.flatMap(({ role, content, blocks }) =>
    role === 'system' ? [] : [{ role, content: blocks ? wellFormed(blocks) : content.toWellFormed() }],
  )

  const request: Request = { model, max_tokens: maxTokens, messages: turns, ...parameters }
  // OpenAI evals often puts the whole question in a system message, and Claude needs a user turn.
  if (turns.length === 0) request.messages = [{ role: 'user', content: system }]
  else if (system) request.system = system
  if (effort) request.output_config = { ...request.output_config, effort }
  if (schema) request.output_config = { ...request.output_config, format: { type: 'json_schema', schema } }
  if (toolSet) request.tools = toolSet.tools as unknown as Anthropic.Tool[]
  if (toolSet?.choice) request.tool_choice = toolSet.choice as Anthropic.ToolChoice
  if (cacheControl) request.cache_control = cacheControl as Anthropic.CacheControlEphemeral
  return request
}

function systemOf(messages: Message[]): string | Anthropic.TextBlockParam[] {
  if (messages.some(({ blocks }) => blocks))
    return wellFormed(messages.flatMap(blocksOf)) as Anthropic.TextBlockParam[]
  return messages.map(({ content }) => content.toWellFormed()).join('\n\n')
}

/** The API refuses a blank text block, and half of a surrogate pair. */
function wellFormed(blocks: Block[]): Anthropic.ContentBlockParam[] {
  const sent = blocks.flatMap((block) => {
    if (typeof block.text !== 'string') return [block]
    return block.text.trim() ? [{ ...block, text: block.text.toWellFormed() }] : []
  })
  return sent as unknown as Anthropic.ContentBlockParam[]
}

const BILLED_REFUSALS = ['bio', 'frontier_llm', 'reasoning_extraction']

/** Whether the API may run a tool, such as web search, while it replies. Its own tools have a dated type. */
export function mayRunTools(request: Request): boolean {
  return 'mcp_servers' in request || (request.tools ?? []).some(({ type }) => /_\d{8}$/.test(type ?? ''))
}

/** With the request, it also says if another model answered. */
export function readReply(message: Anthropic.Message, request?: Request): Reply {
  const { content, stop_reason: stopReason, stop_details: details, usage } = message
  const parts = partsOf(content)
  const calls = ofType(parts, 'tool_use').map(({ name, input }) => ({ name, input }))
  const text = replyText(parts)
  const refusal = stopReason === 'refusal' ? details : undefined
  // Other refusals are free when they come before any output.
  const isFree = refusal && !text && calls.length === 0 && !BILLED_REFUSALS.includes(refusal.category ?? '')
  return {
    text,
    calls: calls.length > 0 ? calls : undefined,
    parts: request && mayRunTools(request) ? parts.filter((part) => !isThinking(part)) : undefined,
    stopReason,
    refusalCategory: refusal?.category ?? undefined,
    tokens: isFree ? { input: 0, output: 0 } : tokensOf(usage),
    answeredBy: request && otherModel(request, message),
  }
}

/** The model that a reply names, unless it is the request's under this or another id. */
export function otherModel(request: Request, { model }: { model?: unknown }): string | undefined {
  if (typeof model !== 'string' || !model || modelName(model) === modelName(request.model)) return undefined
  return oneLine(model, 200)
}

/** The API's `input_tokens` leaves out what the prompt cache read and wrote. */
function tokensOf(usage: Anthropic.Usage): Tokens {
  const [cacheRead, written] = [usage.cache_read_input_tokens ?? 0, usage.cache_creation_input_tokens ?? 0]
  const tokens = { input: usage.input_tokens + cacheRead + written, output: usage.output_tokens }
  if (cacheRead + written === 0) return tokens
  const cacheWriteHour = usage.cache_creation?.ephemeral_1h_input_tokens ?? 0
  return { ...tokens, cacheRead, cacheWrite: written - cacheWriteHour, cacheWriteHour }
}

/** The longest lifetime that a mark in a request's JSON asks for. Quotes in text are escaped, so text cannot match. */
export function markLifetime(json: string): '5m' | '1h' | undefined {
  if (!json.includes('"cache_control":{')) return undefined
  return json.includes('"ttl":"1h"') ? '1h' : '5m'
}

export function isCutOff({ stopReason }: Pick<Reply, 'stopReason'>): boolean {
  return stopReason === 'max_tokens' || stopReason === 'model_context_window_exceeded'
}
