import { APIError, type Anthropic } from '@anthropic-ai/sdk'
import { DeadlineError } from '../input/deadline.js'
import { withBase64 } from './attachments.js'
import { mayHaveBeenBilled } from './failure.js'
import type { CostMeter } from './cost-meter.js'
import type { PromptCache } from './prompt-cache.js'
import { readReply, type Call, type Reply, type Request, type Transport } from './request.js'
import type { SendMessage } from './send.js'

// A fault in the schema itself is named by its path, under output_config.format.schema.
const FORMAT_REFUSED = /output_config(\.format(?!\.schema)|:)|output[_ ]format|structured[_ ]outputs?/i

/** One request a call, through the Messages API. */
export function directTransport(
  sendMessage: SendMessage,
  promptCache: PromptCache,
  meter: CostMeter,
  concurrency: number,
  log: (message: string) => void,
): Transport {
  const refusingModels = new Set<string>()

  /** Some clouds, and gateways to them, refuse structured output. The judge is then asked for JSON in words. */
  async function send({ role, request }: Call, signal: AbortSignal): Promise<Anthropic.Message> {
    const { model, output_config: config } = request
    if (!config?.format) return sendMessage(request, signal)
    if (role === 'model' || !refusingModels.has(model)) {
      try {
        return await sendMessage(request, signal)
      } catch (error) {
        if (!refusesFormat(error)) throw error
        if (role === 'model') throw withRemedy(error, model)
        if (!refusingModels.has(model))
          log(`Structured output is refused for ${model} here, so it is asked for plain JSON.`)
        refusingModels.add(model)
      }
    }
    return withOnlyJson(await sendMessage(withSchemaInWords(request), signal))
  }

  async function attempt(call: Call, signal: AbortSignal): Promise<Reply> {
    const request = await withBase64(call.request)
    const { value, seconds } = await metered(meter, call, signal, () => send({ ...call, request }, signal))
    return { ...readReply(value), seconds }
  }

  return {
    send: (call) => promptCache.send(call, attempt),
    // Enough to keep every slot busy while some cases wait for a parser to start.
    capacity: concurrency * 16,
    close() {},
  }
}

export interface Timed<T> {
  value: T
  seconds?: number | undefined
}

/** Makes one attempt under the cost cap, and counts what it cost. Its wait for the cap is not timed. */
export async function metered(
  meter: CostMeter,
  call: Call,
  signal: AbortSignal,
  send: () => Promise<Anthropic.Message>,
): Promise<Timed<Anthropic.Message>> {
  const reservation = await meter.reserve(call)
  // The run may have stopped while this call waited for the cap, and then it is never sent.
  const isSent = !signal.aborted
  try {
    const started = performance.now()
    const message = await send()
    const seconds = Math.round(performance.now() - started) / 1000
    meter.record(call, readReply(message).tokens)
    reservation.release()
    return { value: message, seconds }
  } catch (error) {
    if (isSent && (error === signal.reason || error instanceof DeadlineError)) meter.recordAbandoned(call)
    if (mayHaveBeenBilled(error)) reservation.forfeit()
    else reservation.release()
    throw error
  }
}

function refusesFormat(error: unknown): error is APIError<400, Headers> {
  return (
    error instanceof APIError &&
    error.status === 400 &&
    FORMAT_REFUSED.test(error.apiMessage ?? error.message)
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
