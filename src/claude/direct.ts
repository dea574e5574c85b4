import type Anthropic from '@anthropic-ai/sdk'
import { withBase64 } from './attachments.js'
import { mayHaveBeenBilled } from './failure.js'
import type { CostMeter } from './cost-meter.js'
import { PlainJsonFallback } from './plain-json.js'
import type { PromptCache } from './prompt-cache.js'
import { readReply, type Call, type Reply, type Transport } from './request.js'
import type { SendMessage } from './send.js'

/** One request a call, through the Messages API. */
export function directTransport(
  sendMessage: SendMessage,
  promptCache: PromptCache,
  meter: CostMeter,
  concurrency: number,
  log: (message: string) => void,
): Transport {
  const plainJson = new PlainJsonFallback(log)
  async function attempt(call: Call, signal: AbortSignal): Promise<Reply> {
    const request = await withBase64(call.request)
    const send = (): Promise<Anthropic.Message> =>
      plainJson.send(call.role, request, (sent) => sendMessage(sent, signal))
    const { value, seconds } = await metered(meter, call, send)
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
  send: () => Promise<Anthropic.Message>,
): Promise<Timed<Anthropic.Message>> {
  const reservation = await meter.reserve(call)
  try {
    const started = performance.now()
    const message = await send()
    const seconds = Math.round(performance.now() - started) / 1000
    meter.record(call, readReply(message).tokens)
    reservation.release()
    return { value: message, seconds }
  } catch (error) {
    if (mayHaveBeenBilled(error)) reservation.forfeit()
    else reservation.release()
    throw error
  }
}
