import type Anthropic from '@anthropic-ai/sdk'
import { mayHaveBeenBilled } from './failure.js'
import type { CostMeter } from './cost-meter.js'
import { readReply, type Call, type Reply, type Transport } from './request.js'
import type { RequestQueue } from './request-queue.js'

// Above this a reply can outlast the five minutes that Node waits for one, so it is streamed.
const MAX_TOKENS_UNSTREAMED = 10_000

/** One request a call, through the Messages API. */
export function directTransport(
  client: Anthropic,
  queue: RequestQueue,
  meter: CostMeter,
  concurrency: number,
): Transport {
  async function attempt(call: Call, signal: AbortSignal): Promise<Reply> {
    const reservation = await meter.reserve(call)
    try {
      const message =
        call.request.max_tokens > MAX_TOKENS_UNSTREAMED
          ? await client.messages.stream(call.request, { signal }).finalMessage()
          : await client.messages.create(call.request, { signal })
      const reply = readReply(message)
      meter.record(call, reply.tokens)
      reservation.release()
      return reply
    } catch (error) {
      if (mayHaveBeenBilled(error)) reservation.forfeit()
      else reservation.release()
      throw error
    }
  }

  return {
    send: (call) => queue.run((signal) => attempt(call, signal), call),
    // Enough to keep every slot busy while some cases wait for a parser to start.
    capacity: concurrency * 16,
    close() {},
  }
}
