import type Anthropic from '@anthropic-ai/sdk'
import { messageOf } from '../input/faults.js'
import { count } from '../input/words.js'
import { BATCH_LIMITS, collectBatch, createBatch, splitIntoBatches, type BatchResult } from './batch-api.js'
import { classifyStatus } from './failure.js'
import type { Meter } from './meter.js'
import { readOpenBatches, writeOpenBatches, type KnownBatch } from './open-batches.js'
import { CallError, readReply, type Call, type Reply, type Transport } from './request.js'
import type { Traffic } from './traffic.js'

export interface BatchOptions {
  /** Where the batches of an unfinished run are remembered. */
  stateFile: string
  timeoutMinutes: number
  log: (message: string) => void
}

interface Waiting {
  call: Call
  resolve(result: Promise<BatchResult | undefined>): void
}

const MOST_SENDS = 10
const GATHERING_MS = 100

const STATUS_OF_ERROR: Record<string, number> = {
  invalid_request_error: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  request_too_large: 413,
}

/** Gathers calls into Message Batches, and picks up the batches that an earlier run left. */
export class BatchTransport implements Transport {
  readonly capacity = Infinity
  private readonly known: KnownBatch[]
  private readonly leftOver = new Map<string, { batch: KnownBatch; wasCounted: boolean }>()
  private readonly collections = new Map<string, Promise<Map<string, BatchResult>>>()
  private readonly deadline: NodeJS.Timeout
  private waiting: Waiting[] = []

  constructor(
    private readonly client: Anthropic,
    private readonly traffic: Traffic,
    private readonly meter: Meter,
    private readonly options: BatchOptions,
  ) {
    this.known = readOpenBatches(options.stateFile)
    // Writing now shows that a batch can be remembered, before one is paid for.
    writeOpenBatches(options.stateFile, this.known)
    for (const batch of this.known) {
      for (const key of batch.keys) this.leftOver.set(key, { batch, wasCounted: batch.counted })
    }
    this.deadline = setTimeout(
      () =>
        traffic.stop(
          'batch-timeout was reached. The open batch is remembered, and the next run picks it up.',
        ),
      Math.min(options.timeoutMinutes * 60_000, 2 ** 31 - 1),
    )
  }

  async send(call: Call): Promise<Reply> {
    const earlier = await this.pickUp(call)
    if (earlier) return earlier
    for (let sends = 1; ; sends++) {
      const result = await this.sendOnce(call)
      if (result?.type === 'succeeded') return readReply(result.message)
      const error = result?.type === 'errored' ? result.error.error : undefined
      const failure = classifyStatus(
        STATUS_OF_ERROR[error?.type ?? ''] ?? 500,
        error?.message ?? `the request ${result?.type ?? 'was lost'}`,
      )
      if (failure.kind === 'fatal') this.traffic.stop(failure.message)
      if (failure.kind !== 'transient' || sends === MOST_SENDS) throw new CallError(failure.message)
    }
  }

  close(): void {
    clearTimeout(this.deadline)
    writeOpenBatches(this.options.stateFile, this.traffic.stopReason === undefined ? [] : this.known)
  }

  private async pickUp(call: Call): Promise<Reply | undefined> {
    const earlier = this.leftOver.get(call.key)
    if (!earlier) return undefined
    this.leftOver.delete(call.key)
    const result = (await this.collect(earlier.batch)).get(call.key)
    if (result?.type !== 'succeeded') return undefined
    const reply = readReply(result.message)
    if (earlier.wasCounted) this.meter.usage[call.role].saved_calls++
    else this.meter.record(call, reply.tokens)
    return reply
  }

  private async sendOnce(call: Call): Promise<BatchResult | undefined> {
    const reservation = await this.meter.reserve(call).catch((error: unknown) => {
      this.traffic.stop(messageOf(error))
      throw error
    })
    try {
      this.traffic.signal.throwIfAborted()
      const result = await new Promise<BatchResult | undefined>((resolve) => {
        if (this.waiting.push({ call, resolve }) === 1) setTimeout(() => this.flush(), GATHERING_MS)
      })
      if (result?.type === 'succeeded') this.meter.record(call, readReply(result.message).tokens)
      return result
    } finally {
      reservation.release()
    }
  }

  private flush(): void {
    for (const items of splitIntoBatches(this.waiting, BATCH_LIMITS)) {
      const results = this.submit(items.map(({ call }) => call))
      for (const item of items) item.resolve(results.then((byKey) => byKey.get(item.call.key)))
    }
    this.waiting = []
  }

  private async submit(calls: Call[]): Promise<Map<string, BatchResult>> {
    const id = await createBatch(this.client, this.traffic, calls)
    const batch = { id, created: new Date().toISOString(), counted: false, keys: calls.map(({ key }) => key) }
    this.known.push(batch)
    writeOpenBatches(this.options.stateFile, this.known)
    this.options.log(`Batch ${id}: sent ${count(calls.length, 'request')}.`)
    return this.collect(batch)
  }

  private collect(batch: KnownBatch): Promise<Map<string, BatchResult>> {
    const collection = this.collections.get(batch.id) ?? this.download(batch)
    this.collections.set(batch.id, collection)
    return collection
  }

  private async download(batch: KnownBatch): Promise<Map<string, BatchResult>> {
    try {
      const results = await collectBatch(this.client, this.traffic, batch.id, this.options.log)
      batch.counted = true
      return results
    } catch (error) {
      // Stopping keeps the batch remembered.
      this.traffic.stop(messageOf(error))
      throw error
    }
  }
}
