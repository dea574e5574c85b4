import type Anthropic from '@anthropic-ai/sdk'
import PQueue from 'p-queue'
import { messageOf } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { redact } from '../input/secrets.js'
import { count } from '../input/words.js'
import { collectBatch, createBatch, splitIntoBatches, type BatchResult } from './batch-api.js'
import { classifyStatus, finalError, statusOf, stopsRun } from './failure.js'
import type { CostMeter } from './cost-meter.js'
import { readOpenBatches, writeOpenBatches, type KnownBatch } from './open-batches.js'
import { replyTo, type Call, type Reply, type Transport } from './request.js'
import type { RequestQueue } from './request-queue.js'

export interface BatchOptions {
  /** Where the batches of an unfinished run are remembered. */
  stateFile: string
  timeoutMinutes: number
  log: (message: string) => void
  secrets: Set<string>
}

interface Waiting {
  call: Call
  resolve(result: Promise<BatchResult | undefined>): void
}

const MAX_SENDS = 10
const GATHERING_MS = 100

/** Gathers calls into Message Batches, and picks up the batches that an earlier run left. */
export class BatchTransport implements Transport {
  readonly capacity = Infinity
  private readonly known: KnownBatch[]
  private readonly leftOver = new Map<string, { batch: KnownBatch; wasCounted: boolean }>()
  private readonly collections = new Map<string, Promise<Map<string, BatchResult>>>()
  private readonly deadline: NodeJS.Timeout
  /** One at a time, so that only one batch's files are in memory. */
  private readonly uploads = new PQueue({ concurrency: 1 })
  private waiting: Waiting[] = []

  constructor(
    private readonly client: () => Anthropic,
    private readonly queue: RequestQueue,
    private readonly meter: CostMeter,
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
        queue.stop(
          new RunError(
            'batch-timeout',
            'batch-timeout was reached. The open batch is remembered, and the next run picks it up.',
          ),
        ),
      Math.min(options.timeoutMinutes * 60_000, 2 ** 31 - 1),
    )
  }

  async send(call: Call): Promise<Reply> {
    const earlier = await this.pickUp(call)
    if (earlier) return earlier
    for (let sends = 1; ; sends++) {
      const result = await this.metered(call, () => this.enqueue(call))
      if (result?.type === 'succeeded') return replyTo(call, result.message)
      const error = result?.type === 'errored' ? result.error.error : undefined
      const failure = classifyStatus(
        statusOf(error ?? {}),
        redact(error?.message ?? `the request ${result?.type ?? 'was lost'}`, this.options.secrets),
      )
      const final = finalError(failure)
      if (final && stopsRun(final, call)) this.queue.stop(final)
      if (final) throw final
      if (sends === MAX_SENDS) throw new RunError('outage', failure.message)
    }
  }

  close(): void {
    clearTimeout(this.deadline)
    // A run of a part of the suite must not make the rest be paid for again.
    const unclaimed = this.known
      .map((batch) => ({
        ...batch,
        counted: false,
        keys: batch.keys.filter((key) => this.leftOver.get(key)?.wasCounted === false),
      }))
      .filter(({ keys }) => keys.length > 0)
    writeOpenBatches(this.options.stateFile, this.queue.stopped === undefined ? unclaimed : this.known)
  }

  private async pickUp(call: Call): Promise<Reply | undefined> {
    const earlier = this.leftOver.get(call.key)
    if (!earlier) return undefined
    this.leftOver.delete(call.key)
    const collect = async (): Promise<BatchResult | undefined> =>
      (await this.collect(earlier.batch, true)).get(call.key)
    const result = await (earlier.wasCounted ? collect() : this.metered(call, collect))
    if (result?.type !== 'succeeded') return undefined
    const reply = replyTo(call, result.message)
    if (earlier.wasCounted) this.meter.recordSaved(call, reply.answeredBy)
    return reply
  }

  private enqueue(call: Call): Promise<BatchResult | undefined> {
    return new Promise((resolve) => {
      if (this.waiting.push({ call, resolve }) === 1) setTimeout(() => this.flush(), GATHERING_MS)
    })
  }

  /** Holds the call's worst case against max-cost until its result is in. */
  private async metered(
    call: Call,
    obtain: () => Promise<BatchResult | undefined>,
  ): Promise<BatchResult | undefined> {
    const reservation = await this.meter.reserve(call).catch((error: unknown) => {
      this.queue.stop(error as RunError)
      throw error
    })
    try {
      this.queue.signal.throwIfAborted()
      const result = await obtain()
      const reply = result?.type === 'succeeded' ? replyTo(call, result.message) : undefined
      if (reply) this.meter.record(call, reply.tokens, reply.answeredBy)
      return result
    } finally {
      reservation.release()
    }
  }

  private flush(): void {
    for (const items of splitIntoBatches(this.waiting)) {
      const results = this.submit(items.map(({ call }) => call))
      for (const item of items) item.resolve(results.then((byKey) => byKey.get(item.call.key)))
    }
    this.waiting = []
  }

  private async submit(calls: Call[]): Promise<Map<string, BatchResult>> {
    const id = await this.uploads.add(() =>
      createBatch(this.client(), this.queue, calls, (other) =>
        this.known.some((batch) => batch.id === other),
      ),
    )
    const batch = { id, created: new Date().toISOString(), counted: false, keys: calls.map(({ key }) => key) }
    this.known.push(batch)
    writeOpenBatches(this.options.stateFile, this.known)
    this.options.log(`Batch ${id}: sent ${count(calls.length, 'request')}.`)
    return this.collect(batch, false)
  }

  private collect(batch: KnownBatch, mayBeGone: boolean): Promise<Map<string, BatchResult>> {
    const collection = this.collections.get(batch.id) ?? this.download(batch, mayBeGone)
    this.collections.set(batch.id, collection)
    return collection
  }

  private async download(batch: KnownBatch, mayBeGone: boolean): Promise<Map<string, BatchResult>> {
    try {
      const results = await collectBatch(this.client(), this.queue, batch.id, this.options.log)
      if (!results && !mayBeGone)
        throw new RunError(
          'fatal',
          `The API accepted the batch ${batch.id}, but does not know it. Check that base-url supports batches.`,
        )
      batch.counted = true
      return results ?? new Map()
    } catch (error) {
      // Stopping keeps the batch remembered.
      this.queue.stop(error instanceof RunError ? error : new RunError('fatal', messageOf(error)))
      throw error
    }
  }
}
