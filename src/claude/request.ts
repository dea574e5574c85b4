import type Anthropic from '@anthropic-ai/sdk'
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema'
import { blocksOf, type Block, type Message } from '../suite/messages.js'
import type { Tokens } from './models.js'

export type Request = Anthropic.MessageCreateParamsNonStreaming

/** Whose bill a call goes on: the model under test, or the judge (which also writes cases). */
export type CallRole = 'model' | 'judge'

export interface Reply {
  text: string
  stopReason: string | null
  tokens: Tokens
  /** When it was stored in the cache. */
  at?: string
}

export interface Call {
  key: string
  role: CallRole
  request: Request
  /** The candidate whose cost it is part of. */
  account?: string | undefined
  /** An unknown model fails this call and not the whole run, as the base's model may be retired. */
  mayLackModel?: boolean | undefined
}

/** Direct calls and batches both stand behind this. */
export interface Transport {
  send(call: Call): Promise<Reply>
  /** How many cases are worth having under way at once. */
  readonly capacity: number
  close(): void
}

export interface RequestOptions {
  model: string
  maxTokens: number
  effort?: Anthropic.OutputConfig['effort']
  schema?: Record<string, unknown> | undefined
}

/** The one shape that every current model accepts: no prefill, temperature, thinking or tools. */
export function buildRequest(
  messages: Message[],
  { model, maxTokens, effort, schema }: RequestOptions,
): Request {
  const system = systemOf(messages.filter(({ role }) => role === 'system'))
  const turns = messages.flatMap(({ role, content, blocks }) =>
    role === 'system' ? [] : [{ role, content: blocks ? wellFormed(blocks) : content.toWellFormed() }],
  )

  const request: Request = { model, max_tokens: maxTokens, messages: turns }
  // OpenAI evals often puts the whole question in a system message, and Claude needs a user turn.
  if (turns.length === 0) request.messages = [{ role: 'user', content: system }]
  else if (system) request.system = system
  if (effort) request.output_config = { effort }
  if (schema) request.output_config = { ...request.output_config, format: { type: 'json_schema', schema } }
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

/** Moves the keywords that structured output refuses, such as `minimum`, into descriptions. */
export function schemaForApi(schema: Record<string, unknown>): Record<string, unknown> {
  return transformJSONSchema(schema)
}

export function readReply({ content, stop_reason: stopReason, usage }: Anthropic.Message): Reply {
  const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0)
  return {
    text: content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join(''),
    stopReason,
    tokens: { input: usage.input_tokens + cached, output: usage.output_tokens },
  }
}

export function isCutOff({ stopReason }: Pick<Reply, 'stopReason'>): boolean {
  return stopReason === 'max_tokens' || stopReason === 'model_context_window_exceeded'
}

/** An upper bound: a token is at least a byte, and the API adds instructions of its own for a schema. */
export function worstCaseTokens(request: Request): Tokens {
  const added = request.output_config?.format ? 1000 : 0
  return { input: Buffer.byteLength(JSON.stringify(request)) + added, output: request.max_tokens }
}
