import { APIError, type Anthropic } from '@anthropic-ai/sdk'
import { readReply, type CallRole, type Request } from './request.js'

type Send = (request: Request) => Promise<Anthropic.Message>

// A fault in the schema itself is named by its path, under output_config.format.schema.
const FEATURE_REFUSED = /output_config(\.format(?!\.schema)|:)|output[_ ]format|structured[_ ]outputs?/i

/** Some clouds, and gateways to them, refuse structured output. The judge is then asked for JSON in words. */
export class PlainJsonFallback {
  private readonly refusingModels = new Set<string>()

  constructor(private readonly log: (message: string) => void) {}

  async send(role: CallRole, request: Request, send: Send): Promise<Anthropic.Message> {
    const { model, output_config: config } = request
    if (!config?.format) return send(request)
    if (role === 'model' || !this.refusingModels.has(model)) {
      try {
        return await send(request)
      } catch (error) {
        if (!isRefusal(error)) throw error
        if (role === 'model') throw withRemedy(error, model)
        if (!this.refusingModels.has(model))
          this.log(`Structured output is refused for ${model} here, so it is asked for plain JSON.`)
        this.refusingModels.add(model)
      }
    }
    return withOnlyJson(await send(withSchemaInWords(request)))
  }
}

function isRefusal(error: unknown): error is APIError<400, Headers> {
  return (
    error instanceof APIError &&
    error.status === 400 &&
    FEATURE_REFUSED.test(error.apiMessage ?? error.message)
  )
}

/** The prompt under test is never reworded, since the result would not be that of the prompt that ships. */
function withRemedy({ apiMessage, headers }: APIError<400, Headers>, model: string): APIError {
  const message = `The prompt has an output schema, and structured output is refused for ${model} here. Use another model or provider, or ask for JSON in the prompt and set checks.schema. ${apiMessage ?? ''}`
  return APIError.generate(400, { error: { type: 'invalid_request_error', message } }, undefined, headers)
}

function withSchemaInWords({ output_config: config, system = [], ...request }: Request): Request {
  const { format, ...otherConfig } = config ?? {}
  const text = `Reply with one JSON object and nothing else. Write its properties in the order of this JSON Schema, which it must fit:\n${JSON.stringify(format?.schema)}`
  return {
    ...request,
    ...(Object.keys(otherConfig).length > 0 && { output_config: otherConfig }),
    system: typeof system === 'string' ? `${system}\n\n${text}` : [...system, { type: 'text', text }],
  }
}

/** Drops a fence or a sentence around the object. What is left must still parse and fit the schema. */
function withOnlyJson(message: Anthropic.Message): Anthropic.Message {
  const whole = readReply(message).text
  const text = whole.slice(whole.indexOf('{'), whole.lastIndexOf('}') + 1)
  return { ...message, content: [{ type: 'text', text, citations: null }] }
}
