// Asking for JSON in words, for a server that refuses or ignores an output schema.
import { jsonOrUndefined } from '../input/values.js'
import { isCutOff, type Reply, type Request } from './request.js'

/** Whether a server that enforces this object schema could not have given the reply. */
export function ignoresSchema(reply: Reply, schema: Record<string, unknown>): boolean {
  const text = reply.text.trim()
  if (!text) return false
  if (isCutOff(reply)) return !text.startsWith('{')
  if (reply.stopReason !== 'end_turn') return false
  const json = Object(jsonOrUndefined(text)) as object
  return (schema.required as string[]).some((name) => !Object.hasOwn(json, name))
}

export function withSchemaInWords({ system = [], ...request }: Request): Request {
  const text = `Reply with one JSON object and nothing else. Write its properties in the order of this JSON Schema, which it must fit:\n${JSON.stringify(request.output_config?.format?.schema)}`
  return {
    ...request,
    system: typeof system === 'string' ? `${system}\n\n${text}` : [...system, { type: 'text', text }],
  }
}

export function withoutFormat({ output_config: config, ...request }: Request): Request {
  const { format: _format, ...otherConfig } = config ?? {}
  return Object.keys(otherConfig).length > 0 ? { ...request, output_config: otherConfig } : request
}

/** Drops a fence or a sentence around the object. What is left must still parse and fit the schema. */
export function jsonObjectIn(text: string): string {
  return text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)
}
