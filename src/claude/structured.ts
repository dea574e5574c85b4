import type * as z from 'zod/mini'
import { jsonOrUndefined } from '../input/values.js'
import type { Message } from '../suite/messages.js'
import type { Asker, Question } from './claude.js'
import { buildRequest, isCutOff, type Reply, type Request } from './request.js'
import { digest } from '../input/digest.js'

/** A structured reply takes a few hundred tokens. The rest is room for thinking. */
export const STRUCTURED_TOKENS = 8192

export interface StructuredQuestion<T> extends Pick<Question<T>, 'repeat' | 'isWorthCaching'> {
  model: string
  instructions: string
  sections: Section[]
  /** What the API is sent. */
  schema: Record<string, unknown>
  /** What the reply is checked against. */
  reply: z.ZodMiniType<T>
}

/** Asks for cases, edits or a user's turn. The call goes on the judge's bill. */
export function askStructured<T>(claude: Asker, question: StructuredQuestion<T>): Promise<T> {
  const { repeat, isWorthCaching, reply } = question
  return claude.ask({
    repeat,
    isWorthCaching,
    role: 'judge',
    request: structuredRequest(question),
    read: (received) => readStructured(received, reply),
  })
}

export function structuredRequest<T>(question: Omit<StructuredQuestion<T>, 'repeat'>): Request {
  const { model, instructions, sections, schema } = question
  const messages: Message[] = [
    { role: 'system', content: instructions },
    { role: 'user', content: delimited(sections) },
  ]
  return buildRequest(messages, { model, maxTokens: STRUCTURED_TOKENS, schema })
}

/** Reads a structured reply. Only one that ended by itself and fits the schema counts. */
export function readStructured<T>(
  reply: Reply,
  schema: z.ZodMiniType<T>,
): { value: T } | { invalid: string } {
  if (isCutOff(reply)) return { invalid: 'its reply was cut off' }
  if (reply.stopReason === 'refusal')
    return { invalid: `it refused${reply.refusalCategory ? ` (category: ${reply.refusalCategory})` : ''}` }
  if (reply.stopReason !== 'end_turn') return { invalid: `it stopped with ${reply.stopReason}` }
  const json = jsonOrUndefined(reply.text)
  if (json === undefined) return { invalid: 'its reply was not JSON' }
  const parsed = schema.safeParse(json)
  if (parsed.success) return { value: parsed.data }
  return { invalid: `"${parsed.error.issues[0]?.path.join('.')}" in its reply was missing or out of range` }
}

/** An object schema in the form that structured output accepts. Properties are written in this order. */
export function objectSchema(properties: Record<string, unknown>): Record<string, unknown> {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false }
}

export const STRING = { type: 'string' }

export const STRINGS = { type: 'array', items: STRING }

export type Section = [name: string, text: string | undefined]

/**
 * Lays untrusted texts out between tags that none of them can close: each tag ends in a hash of all the
 * texts, which they cannot contain. The same texts give the same message, so it can be cached.
 */
export function delimited(sections: Section[]): string {
  const present = sections.filter(([, text]) => text !== undefined)
  const mark = digest(present).slice(0, 16)
  return present.map(([name, text]) => `<${name}-${mark}>\n${text}\n</${name}-${mark}>`).join('\n\n')
}
