import type * as z from 'zod/mini'
import { isCutOff, type Reply } from './request.js'

/** Reads a structured reply. Only one that ended by itself and fits the schema counts. */
export function readStructured<T>(
  reply: Reply,
  schema: z.ZodMiniType<T>,
): { value: T } | { invalid: string } {
  if (isCutOff(reply)) return { invalid: 'its reply was cut off' }
  if (reply.stopReason === 'refusal')
    return { invalid: `it refused${reply.refusalCategory ? ` (category: ${reply.refusalCategory})` : ''}` }
  if (reply.stopReason !== 'end_turn') return { invalid: `it stopped with ${reply.stopReason}` }
  try {
    const parsed = schema.safeParse(JSON.parse(reply.text))
    if (parsed.success) return { value: parsed.data }
    return { invalid: `"${parsed.error.issues[0]?.path.join('.')}" in its reply was missing or out of range` }
  } catch {
    return { invalid: 'its reply was not JSON' }
  }
}

/** An object schema in the form that structured output accepts. Properties are written in this order. */
export function objectSchema(properties: Record<string, unknown>): Record<string, unknown> {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false }
}

export const STRING = { type: 'string' }

export const STRINGS = { type: 'array', items: STRING }
