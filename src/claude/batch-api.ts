import { NotFoundError, type Anthropic } from '@anthropic-ai/sdk'
import { count } from '../input/words.js'
import type { Call } from './request.js'
import type { Traffic } from './traffic.js'

export type BatchResult = Anthropic.Messages.MessageBatchResult

export interface BatchLimits {
  requests: number
  bytes: number
}

// The API takes 256 MB; the margin covers the envelope around each request.
export const BATCH_LIMITS: BatchLimits = { requests: 100_000, bytes: 200_000_000 }

const LONGEST_POLL_MS = 60_000

export function splitIntoBatches<T extends { call: Call }>(items: T[], limits: BatchLimits): T[][] {
  const batches: T[][] = []
  let bytes = 0
  for (const item of items) {
    const size = Buffer.byteLength(JSON.stringify(item.call.request))
    const current = batches.at(-1)
    if (current && current.length < limits.requests && bytes + size <= limits.bytes) {
      current.push(item)
      bytes += size
    } else {
      batches.push([item])
      bytes = size
    }
  }
  return batches
}

export async function createBatch(client: Anthropic, traffic: Traffic, calls: Call[]): Promise<string> {
  const requests = calls.map(({ key, request }) => ({ custom_id: key, params: request }))
  // Not cancelled by a stop: a batch whose id is never learnt would be paid for twice.
  const { id } = await traffic.run(() => client.messages.batches.create({ requests }, { timeout: 100_000 }))
  return id
}

/** Waits for a batch to end, and gives its results by key: none, if the API no longer has the batch. */
export async function collectBatch(
  client: Anthropic,
  traffic: Traffic,
  id: string,
  log: (message: string) => void,
): Promise<Map<string, BatchResult>> {
  for (let pause = 250; ; pause = Math.min(pause * 1.5, LONGEST_POLL_MS)) {
    const batch = await traffic.run((signal) =>
      client.messages.batches.retrieve(id, {}, { signal }).catch(unlessGone),
    )
    if (!batch) return new Map()
    const { processing, ...finished } = batch.request_counts
    const done = Object.values(finished).reduce((sum, amount) => sum + amount, 0)
    log(`Batch ${id}: ${done} of ${count(done + processing, 'request')} done.`)
    if (batch.processing_status === 'ended') break
    await traffic.wait(pause)
  }
  return traffic.run(async (signal) => {
    const results = new Map<string, BatchResult>()
    const lines = await client.messages.batches.results(id, {}, { signal }).catch(unlessGone)
    for await (const line of lines ?? []) results.set(line.custom_id, line.result)
    return results
  })
}

function unlessGone(error: unknown): undefined {
  if (error instanceof NotFoundError) return undefined
  throw error
}
