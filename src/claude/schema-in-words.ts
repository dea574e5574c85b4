import { APIError } from '@anthropic-ai/sdk'
import { RunError } from '../input/run-error.js'
import { jsonOrUndefined } from '../input/values.js'
import type { Api } from './api.js'
import { withBase64 } from './attachments.js'
import { classifyError } from './failure.js'
import { isCutOff, readReply, type Call, type Reply, type Request } from './request.js'

// A fault in the schema itself is named by its path, under output_config.format.schema.
const FORMAT_REFUSED = /output_config(\.format(?!\.schema)|:)|output[_ ]format|structured[_ ]outputs?/i

/** Sends calls. Once a model's server has refused or ignored an output schema, its judge is asked for JSON in words. */
export class SchemaFallback {
  private readonly faults = new Map<string, 'refused' | 'ignored'>()

  constructor(private readonly api: Api) {}

  async attempt(call: Call, signal: AbortSignal): Promise<Reply> {
    const { role, request } = call
    const schema = role === 'judge' ? request.output_config?.format?.schema : undefined
    const fault = schema && this.faults.get(request.model)
    const worded = fault ? withSchemaInWords(request) : request
    const body = await withBase64(fault === 'refused' ? withoutFormat(worded) : worded)
    try {
      const { value, seconds } = await this.api.attempt({ ...call, request: worded }, body, signal)
      const reply = { ...readReply(value, request), seconds }
      if (fault) return { ...reply, text: jsonObjectIn(reply.text), wasAskedInWords: true }
      if (schema && ignoresSchema(reply, schema)) this.note(request.model, 'ignored')
      return reply
    } catch (error) {
      if (!body.output_config?.format || !refusesFormat(error)) throw error
      // The prompt under test is never reworded, since the result would not be that of the prompt that ships.
      if (role === 'model')
        throw new RunError(
          'rejected',
          `The prompt has an output schema, and structured output is refused for ${request.model} here. Use another model or provider, or ask for JSON in the prompt and set checks.schema. ${classifyError(error, this.api.connection.secrets).message}`,
        )
      this.note(request.model, 'refused')
      return this.attempt(call, signal)
    }
  }

  private note(model: string, fault: 'refused' | 'ignored'): void {
    if (!this.faults.has(model))
      this.api.log(`Structured output is ${fault} for ${model} here, so it is asked for plain JSON.`)
    if (this.faults.get(model) !== 'refused') this.faults.set(model, fault)
  }
}

function refusesFormat(error: unknown): boolean {
  return (
    error instanceof APIError &&
    error.status === 400 &&
    FORMAT_REFUSED.test(error.apiMessage ?? error.message)
  )
}

/** Whether a server that enforces this object schema could not have given the reply. */
function ignoresSchema(reply: Reply, schema: Record<string, unknown>): boolean {
  const text = reply.text.trim()
  if (!text) return false
  if (isCutOff(reply)) return !text.startsWith('{')
  if (reply.stopReason !== 'end_turn') return false
  const json = Object(jsonOrUndefined(text)) as object
  return (schema.required as string[]).some((name) => !Object.hasOwn(json, name))
}

function withSchemaInWords({ system = [], ...request }: Request): Request {
  const text = `Reply with one JSON object and nothing else. Write its properties in the order of this JSON Schema, which it must fit:\n${JSON.stringify(request.output_config?.format?.schema)}`
  return {
    ...request,
    system: typeof system === 'string' ? `${system}\n\n${text}` : [...system, { type: 'text', text }],
  }
}

function withoutFormat({ output_config: config, ...request }: Request): Request {
  const { format: _format, ...otherConfig } = config ?? {}
  return Object.keys(otherConfig).length > 0 ? { ...request, output_config: otherConfig } : request
}

/** Drops a fence or a sentence around the object. What is left must still parse and fit the schema. */
function jsonObjectIn(text: string): string {
  return text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)
}
