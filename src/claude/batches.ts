import PQueue from 'p-queue'
import { messageOf } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { redact } from '../input/secrets.js'
import { count } from '../input/words.js'
import type { Api } from './api.js'
import { collectBatch, createBatch, splitIntoBatches, type BatchResult } from './batch-api.js'
import { classifyStatus, statusOf, stopsRun } from './failure.js'
import { readOpenBatches, writeOpenBatches, type KnownBatch } from './open-batches.js'
import { readReply, type Call, type Reply } from './request.js'

type Results = Promise<Map<string, BatchResult>>

const MAX_SENDS = 10
const GATHERING_MS = 100
const TIMED_OUT = 'batch-timeout was reached. The open batch is remembered, and the next run picks it up.'

/** Gathers calls into Message Batches, and picks up the batches that an earlier run left in `stateFile`. */
export class Batches {
  private readonly known: KnownBatch[]
  private readonly leftOver = new Map<string, { wasCounted: boolean; collect: () => Results }>()
  private readonly deadline: NodeJS.Timeout
  /** One at a time, so that only one batch's files are in memory. */
  private readonly uploads = new PQueue({ concurrency: 1 })
  private readonly waiting: { call: Call; resolve: (results: Results) => void }[] = []

  constructor(
    private readonly api: Api,
    private readonly stateFile: string,
  ) {
    this.known = readOpenBatches(stateFile)
    // Writing now shows that a batch can be remembered, before one is paid for.
    writeOpenBatches(stateFile, this.known)
    for (const batch of this.known) {
      let results: Results | undefined
      const earlier = { wasCounted: batch.counted, collect: () => (results ??= this.collect(batch, true)) }
      for (const key of batch.keys) this.leftOver.set(key, earlier)
    }
    const limitMs = Math.min(api.settings.batchTimeout * 60_000, 2 ** 31 - 1)
    this.deadline = setTimeout(() => api.queue.stop(new RunError('batch-timeout', TIMED_OUT)), limitMs)
  }

  async send(call: Call): Promise<Reply> {
    const earlier = await this.pickUp(call)
    if (earlier) return earlier
    for (let sends = 1; ; sends++) {
      const result = await this.metered(call, () => this.enqueue(call))
      if (result?.type === 'succeeded') return readReply(result.message, call.request)
      const error = result?.type === 'errored' ? result.error.error : undefined
      const said = error?.message ?? `the request ${result?.type ?? 'was lost'}`
      const failure = classifyStatus(statusOf(error ?? {}), redact(said, this.api.connection.secrets))
      if (failure instanceof RunError) throw stopsRun(failure, call) ? this.stop(failure) : failure
      if (sends === MAX_SENDS) throw new RunError('outage', failure.message)
    }
  }

  close(): void {
    clearTimeout(this.deadline)
    // A run of a part of the suite must not make the rest be paid for again.
    const isUnclaimed = (key: string): boolean => this.leftOver.get(key)?.wasCounted === false
    const unclaimed = this.known
      .map((batch) => ({ ...batch, counted: false, keys: batch.keys.filter(isUnclaimed) }))
      .filter(({ keys }) => keys.length > 0)
    writeOpenBatches(this.stateFile, this.api.queue.stopped ? this.known : unclaimed)
  }

  private async pickUp(call: Call): Promise<Reply | undefined> {
    const earlier = this.leftOver.get(call.key)
    if (!earlier) return undefined
    this.leftOver.delete(call.key)
    const { wasCounted, collect } = earlier
    const result = wasCounted ? (await collect()).get(call.key) : await this.metered(call, collect)
    if (result?.type !== 'succeeded') return undefined
    const reply = readReply(result.message, call.request)
    if (wasCounted) this.api.meter.recordSaved(call, reply.answeredBy)
    return reply
  }

  /** Holds the call's worst case against max-cost until its result is in. */
  private async metered(call: Call, obtain: () => Results): Promise<BatchResult | undefined> {
    const { meter, queue } = this.api
    const settle = await meter.reserve(call).catch((error: unknown) => Promise.reject(this.stop(error)))
    try {
      queue.signal.throwIfAborted()
      const result = (await obtain()).get(call.key)
      if (result?.type === 'succeeded') meter.record(call, readReply(result.message, call.request))
      return result
    } finally {
      settle()
    }
  }

  private enqueue(call: Call): Results {
    if (this.waiting.length === 0) setTimeout(() => this.flush(), GATHERING_MS)
    return new Promise((resolve) => this.waiting.push({ call, resolve }))
  }

  private flush(): void {
    for (const items of splitIntoBatches(this.waiting.splice(0))) {
      const results = this.submit(items.map(({ call }) => call))
      for (const { resolve } of items) resolve(results)
    }
  }

  private async submit(calls: Call[]): Results {
    const id = await this.uploads.add(() => createBatch(this.api, calls, this.known))
    const batch = { id, created: new Date().toISOString(), counted: false, keys: calls.map(({ key }) => key) }
    this.known.push(batch)
    writeOpenBatches(this.stateFile, this.known)
    this.api.log(`Batch ${id}: sent ${count(calls.length, 'request')}.`)
    return this.collect(batch, false)
  }

  /** A fault stops the run, which keeps the batch remembered. */
  private async collect(batch: KnownBatch, mayBeGone: boolean): Results {
    const results = await collectBatch(this.api, batch.id).catch((error: unknown) =>
      Promise.reject(this.stop(error)),
    )
    if (!results && !mayBeGone)
      throw this.stop(
        `The API accepted the batch ${batch.id}, but does not know it. Check that base-url supports batches.`,
      )
    batch.counted = true
    return results ?? new Map()
  }

  private stop(cause: unknown): RunError {
    const error = cause instanceof RunError ? cause : new RunError('fatal', messageOf(cause))
    this.api.queue.stop(error)
    return error
  }
}
