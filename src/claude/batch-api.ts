import { NotFoundError, type Anthropic } from '@anthropic-ai/sdk'
import pMap from 'p-map'
import { withDeadline } from '../input/deadline.js'
import { count, duration } from '../input/words.js'
import type { Api } from './api.js'
import { attachedBytes, withBase64 } from './attachments.js'
import { classifyError, MalformedReply, mayHaveBeenBilled } from './failure.js'
import type { Call } from './request.js'

type Batch = Anthropic.Messages.MessageBatch
export type BatchResult = Anthropic.Messages.MessageBatchResult

// The API takes 256 MB; the margin covers the envelope around each request.
const BATCH_LIMITS = { requests: 100_000, bytes: 200_000_000 }

// A batch is in memory several times over while it is sent, so its images and PDFs have a lower limit.
const MAX_ATTACHED_BYTES = 16_000_000

const MAX_POLL_MS = 60_000
const CLOCK_SKEW_MS = 30_000
// A request that hangs is tried again after these. An upload or download can be 200 MB.
const STATUS_LIMIT_MS = 60_000
const TRANSFER_LIMIT_MS = 600_000
// A batch whose id is never learnt would be paid for twice, so a stop waits briefly for it.
const CREATE_GRACE_MS = 3000

export function splitIntoBatches<T extends { call: Call }>(items: T[], limits = BATCH_LIMITS): T[][] {
  const batches: T[][] = []
  let last = { items: [] as T[], bytes: Infinity, attached: 0 }
  for (const item of items) {
    const attached = attachedBytes(item.call.request)
    const bytes = Buffer.byteLength(JSON.stringify(item.call.request)) + attached
    const fits = last.bytes + bytes <= limits.bytes && last.attached + attached <= MAX_ATTACHED_BYTES
    if (!fits || last.items.length === limits.requests) {
      last = { items: [], bytes: 0, attached: 0 }
      batches.push(last.items)
    }
    last.items.push(item)
    last.bytes += bytes
    last.attached += attached
  }
  return batches
}

export function createBatch({ client, queue }: Api, calls: Call[], known: { id: string }[]): Promise<string> {
  const earliest = Date.now() - CLOCK_SKEW_MS
  let mayExist = false
  return queue.run(async (cancel) => {
    // If the answer was lost, the batch may be there. A wrong match costs only time, as results go by key.
    if (mayExist) {
      const recent = await withDeadline({ limitMs: STATUS_LIMIT_MS, cancel }, (signal) =>
        client.messages.batches.list({}, { signal }),
      )
      const made = recent.data.find(
        (batch) =>
          !known.some(({ id }) => id === batch.id) &&
          sizeOf(batch) === calls.length &&
          Date.parse(batch.created_at) >= earliest,
      )
      if (made) return made.id
    }
    const requests = await pMap(
      calls,
      async ({ key, request }) => ({ custom_id: key, params: await withBase64(request) }),
      { concurrency: 8 },
    )
    try {
      const deadline = { limitMs: TRANSFER_LIMIT_MS, cancel, graceMs: CREATE_GRACE_MS }
      return asBatch(
        await withDeadline(deadline, (signal) => client.messages.batches.create({ requests }, { signal })),
      ).id
    } catch (error) {
      mayExist ||= mayHaveBeenBilled(error) || classifyError(error).kind === 'transient'
      throw error
    }
  })
}

function asBatch(batch: Batch): Batch {
  if (!(batch as Partial<Batch> | undefined)?.request_counts) throw new MalformedReply(batch)
  return batch
}

function sizeOf({ request_counts: counts }: Batch): number {
  return counts.processing + counts.succeeded + counts.errored + counts.canceled + counts.expired
}

/** Waits for a batch to end, and gives its results by key. Undefined if the API does not have it. */
export async function collectBatch(
  { client, queue, log }: Api,
  id: string,
): Promise<Map<string, BatchResult> | undefined> {
  const request = <T>(limitMs: number, work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> =>
    queue.run((cancel) => withDeadline({ limitMs, cancel }, work).catch(unlessGone))
  let loggedAt = 0
  for (let pause = 250; ; pause = Math.min(pause * 1.5, MAX_POLL_MS)) {
    const batch = await request(STATUS_LIMIT_MS, async (signal) =>
      asBatch(await client.messages.batches.retrieve(id, {}, { signal })),
    )
    if (!batch) return undefined
    const requests = count(sizeOf(batch), 'request')
    if (batch.processing_status === 'ended') {
      log(`Batch ${id}: ${sizeOf(batch)} of ${requests} done.`)
      break
    }
    // The API's counts only move when the whole batch ends.
    if (Date.now() - loggedAt >= MAX_POLL_MS) {
      const age = duration(Math.max(Date.now() - Date.parse(batch.created_at), 0))
      log(`Batch ${id}: waited ${age} for ${requests}. Most batches end within an hour.`)
      loggedAt = Date.now()
    }
    await queue.wait(pause)
  }
  return request(TRANSFER_LIMIT_MS, async (signal) => {
    const results = new Map<string, BatchResult>()
    const lines = await client.messages.batches.results(id, {}, { signal })
    for await (const line of lines) results.set(line.custom_id, line.result)
    return results
  })
}

function unlessGone(error: unknown): undefined {
  if (error instanceof NotFoundError) return undefined
  throw error
}
