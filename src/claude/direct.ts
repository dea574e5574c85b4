import { APIError, type Anthropic } from '@anthropic-ai/sdk'
import { DeadlineError } from '../input/deadline.js'
import { withBase64 } from './attachments.js'
import { mayHaveBeenBilled } from './failure.js'
import type { CostMeter } from './cost-meter.js'
import type { PromptCache } from './prompt-cache.js'
import { replyTo, type Call, type Reply, type Transport } from './request.js'
import { ignoresSchema, jsonObjectIn, withoutFormat, withSchemaInWords } from './schema-in-words.js'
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
  /** The models whose server has refused or ignored an output schema. A judge is then asked for JSON in words. */
  const schemaFaults = new Map<string, 'refused' | 'ignored'>()

  function noteSchemaFault(model: string, fault: 'refused' | 'ignored'): void {
    if (!schemaFaults.has(model))
      log(`Structured output is ${fault} for ${model} here, so it is asked for plain JSON.`)
    if (schemaFaults.get(model) !== 'refused') schemaFaults.set(model, fault)
  }

  async function send(call: Call, signal: AbortSignal): Promise<Reply> {
    const { role, request } = call
    const schema = request.output_config?.format?.schema
    const fault = schema && role === 'judge' ? schemaFaults.get(request.model) : undefined
    const worded = fault ? withSchemaInWords(request) : request
    const sent = await withBase64(fault === 'refused' ? withoutFormat(worded) : worded)
    try {
      const { value, seconds } = await metered(meter, { ...call, request: worded }, signal, () =>
        sendMessage(sent, signal),
      )
      const reply = { ...replyTo(call, value), seconds }
      if (fault) return { ...reply, text: jsonObjectIn(reply.text), wasAskedInWords: true }
      if (schema && role === 'judge' && ignoresSchema(reply, schema))
        noteSchemaFault(request.model, 'ignored')
      return reply
    } catch (error) {
      if (!sent.output_config?.format || !refusesFormat(error)) throw error
      if (role === 'model') throw withRemedy(error, request.model)
      noteSchemaFault(request.model, 'refused')
      return send(call, signal)
    }
  }

  return {
    send: (call) => promptCache.send(call, send),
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
    const { tokens, answeredBy } = replyTo(call, message)
    meter.record(call, tokens, answeredBy)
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
