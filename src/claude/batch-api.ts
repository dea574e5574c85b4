import { NotFoundError, type Anthropic } from '@anthropic-ai/sdk'
import pMap from 'p-map'
import { count } from '../input/words.js'
import { attachedBytes, withBase64 } from './attachments.js'
import { classify } from './failure.js'
import type { Call } from './request.js'
import type { RequestQueue } from './request-queue.js'

export type BatchResult = Anthropic.Messages.MessageBatchResult

export interface BatchLimits {
  requests: number
  bytes: number
}

// The API takes 256 MB; the margin covers the envelope around each request.
export const BATCH_LIMITS: BatchLimits = { requests: 100_000, bytes: 200_000_000 }

// A batch is in memory several times over while it is sent, so its images and PDFs have a lower limit.
const MAX_ATTACHED_BYTES = 32_000_000

const MAX_POLL_MS = 60_000
const CLOCK_SKEW_MS = 30_000

export function splitIntoBatches<T extends { call: Call }>(items: T[], limits: BatchLimits): T[][] {
  const batches: T[][] = []
  let [bytes, attached] = [0, 0]
  for (const item of items) {
    const files = attachedBytes(item.call.request)
    const size = Buffer.byteLength(JSON.stringify(item.call.request)) + files
    const current = batches.at(-1)
    const fits = bytes + size <= limits.bytes && attached + files <= MAX_ATTACHED_BYTES
    if (current && current.length < limits.requests && fits) {
      current.push(item)
      bytes += size
      attached += files
    } else {
      batches.push([item])
      bytes = size
      attached = files
    }
  }
  return batches
}

export function createBatch(
  client: Anthropic,
  queue: RequestQueue,
  calls: Call[],
  isKnown: (id: string) => boolean,
): Promise<string> {
  const earliest = Date.now() - CLOCK_SKEW_MS
  let mayExist = false
  // Not cancelled by a stop: a batch whose id is never learnt would be paid for twice.
  return queue.run(async () => {
    // If the answer was lost, the batch may be there. A wrong match costs only time, as results go by key.
    const recent = mayExist ? (await client.messages.batches.list()).data : []
    const made = recent.find(
      (batch) =>
        !isKnown(batch.id) && sizeOf(batch) === calls.length && Date.parse(batch.created_at) >= earliest,
    )
    if (made) return made.id
    const requests = await pMap(
      calls,
      async ({ key, request }) => ({ custom_id: key, params: await withBase64(request) }),
      { concurrency: 8 },
    )
    try {
      return (await client.messages.batches.create({ requests }, { timeout: 100_000 })).id
    } catch (error) {
      mayExist ||= classify(error).kind === 'transient'
      throw error
    }
  })
}

function sizeOf({ request_counts: counts }: Anthropic.Messages.MessageBatch): number {
  return counts.processing + counts.succeeded + counts.errored + counts.canceled + counts.expired
}

/** Waits for a batch to end, and gives its results by key. Undefined if the API does not have it. */
export async function collectBatch(
  client: Anthropic,
  queue: RequestQueue,
  id: string,
  log: (message: string) => void,
): Promise<Map<string, BatchResult> | undefined> {
  for (let pause = 250; ; pause = Math.min(pause * 1.5, MAX_POLL_MS)) {
    const batch = await queue.run((signal) =>
      client.messages.batches.retrieve(id, {}, { signal }).catch(unlessGone),
    )
    if (!batch) return undefined
    log(
      `Batch ${id}: ${sizeOf(batch) - batch.request_counts.processing} of ${count(sizeOf(batch), 'request')} done.`,
    )
    if (batch.processing_status === 'ended') break
    await queue.wait(pause)
  }
  return queue.run(async (signal) => {
    const results = new Map<string, BatchResult>()
    const lines = await client.messages.batches.results(id, {}, { signal }).catch(unlessGone)
    if (!lines) return undefined
    for await (const line of lines) results.set(line.custom_id, line.result)
    return results
  })
}

function unlessGone(error: unknown): undefined {
  if (error instanceof NotFoundError) return undefined
  throw error
}
