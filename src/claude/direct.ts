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
    return readReply(await metered(meter, call, send))
  }

  return {
    send: (call) => promptCache.send(call, attempt),
    // Enough to keep every slot busy while some cases wait for a parser to start.
    capacity: concurrency * 16,
    close() {},
  }
}

/** Makes one attempt under the cost cap, and counts what it cost. */
export async function metered(
  meter: CostMeter,
  call: Call,
  send: () => Promise<Anthropic.Message>,
): Promise<Anthropic.Message> {
  const reservation = await meter.reserve(call)
  try {
    const message = await send()
    meter.record(call, readReply(message).tokens)
    reservation.release()
    return message
  } catch (error) {
    if (mayHaveBeenBilled(error)) reservation.forfeit()
    else reservation.release()
    throw error
  }
}
