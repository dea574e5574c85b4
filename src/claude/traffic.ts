import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import PQueue from 'p-queue'
import { classify, type Failure } from './failure.js'
import { CallError } from './request.js'

export interface Patience {
  firstBackoffMs: number
  longestBackoffMs: number
  /** How long the API may go without one success before the run gives up. */
  outageMs: number
}

export const PATIENCE: Patience = { firstBackoffMs: 250, longestBackoffMs: 20_000, outageMs: 110_000 }

// With 30% of requests failing, twelve attempts lose one call in two million.
const MOST_ATTEMPTS = 12

export interface TrafficOptions {
  concurrency: number
  /** Whether the API answers at all, which tells a hung service from a long generation. */
  isReachable(): Promise<boolean>
  patience: Patience
}

/** The shared limit on requests, their retries, and the one switch that stops them all. */
export class Traffic {
  private readonly queue: PQueue
  private readonly stopper = new AbortController()
  private limit: number
  private slowdowns = 0
  private pausedUntil = 0
  private callsOpen = 0
  private watchdog: NodeJS.Timeout | undefined
  /** The failures since the last success. */
  private failing: { since: number; latest: string } | undefined

  constructor(private readonly options: TrafficOptions) {
    this.limit = options.concurrency
    this.queue = new PQueue({ concurrency: options.concurrency })
    setMaxListeners(0, this.signal)
  }

  get signal(): AbortSignal {
    return this.stopper.signal
  }

  /** Why no more calls are made, once that is so. */
  get stopReason(): string | undefined {
    return this.signal.aborted ? (this.signal.reason as CallError).message : undefined
  }

  stop(reason: string): void {
    this.stopper.abort(new CallError(reason))
  }

  /** Runs a request until it succeeds, or throws a CallError. A higher priority goes first. */
  async run<T>(request: (signal: AbortSignal) => Promise<T>, priority = 0): Promise<T> {
    this.signal.throwIfAborted()
    if (this.callsOpen++ === 0)
      this.watchdog = setTimeout(() => void this.checkSilence(), this.options.patience.outageMs * 0.9)
    try {
      for (let attempt = 1; ; attempt++) {
        const outcome = await this.queue.add(() => this.attempt(request), { priority: priority + attempt })
        if ('value' in outcome) return outcome.value
        this.signal.throwIfAborted()
        if (outcome.kind === 'rejected') throw new CallError(`${outcome.message}.`)
        if (attempt === MOST_ATTEMPTS)
          throw new CallError(`${outcome.message}, on ${attempt} attempts. Run it again later.`)
        await this.wait(outcome.retryAfterMs ?? this.backoff(attempt))
      }
    } finally {
      if (--this.callsOpen === 0) clearTimeout(this.watchdog)
    }
  }

  /** Sleeps, or throws the reason for stopping. */
  async wait(milliseconds: number): Promise<void> {
    await sleep(milliseconds, undefined, { signal: this.signal }).catch(() => this.signal.throwIfAborted())
  }

  /** A failure is dealt with before its slot is freed, so that no request follows a fatal one. */
  private async attempt<T>(request: (signal: AbortSignal) => Promise<T>): Promise<{ value: T } | Failure> {
    while (Date.now() < this.pausedUntil) await this.wait(this.pausedUntil - Date.now())
    this.signal.throwIfAborted()
    const slowdownsBefore = this.slowdowns
    try {
      const value = await request(this.signal)
      this.failing = undefined
      this.watchdog?.refresh()
      this.setLimit(this.limit + 0.5)
      return { value }
    } catch (error) {
      if (error instanceof CallError) this.stop(error.message)
      this.signal.throwIfAborted()
      const failure = classify(error)
      if (failure.kind === 'fatal') this.stop(failure.message)
      else if (failure.kind !== 'rejected') this.noteFailure(failure, slowdownsBefore)
      return failure
    }
  }

  private noteFailure({ kind, message, retryAfterMs }: Failure, slowdownsBefore: number): void {
    const { outageMs, firstBackoffMs } = this.options.patience
    this.failing = { since: this.failing?.since ?? Date.now(), latest: message }
    if ((retryAfterMs ?? 0) > outageMs) {
      this.stop(
        `${message}, and asks for a wait of ${Math.round((retryAfterMs ?? 0) / 1000)} s. Run it again later.`,
      )
    } else if (Date.now() + (retryAfterMs ?? 0) - this.failing.since > outageMs) this.giveUp()
    if (kind !== 'busy') return
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + (retryAfterMs ?? firstBackoffMs))
    // Requests that were in flight together fail together, which is one signal and not many.
    if (slowdownsBefore === this.slowdowns) {
      this.slowdowns++
      this.setLimit(this.limit / 2)
    }
  }

  private async checkSilence(): Promise<void> {
    // While requests fail, `noteFailure` keeps the time.
    const isFailing = this.failing && this.queue.pending === 0
    if (!isFailing && !(await this.options.isReachable())) this.giveUp()
    else if (this.callsOpen > 0) this.watchdog?.refresh()
  }

  private giveUp(): void {
    const latest = this.failing ? ` ${this.failing.latest}.` : ''
    this.stop(
      `The API has been unavailable for about two minutes.${latest} This says nothing about the prompt: run it again later.`,
    )
  }

  private setLimit(limit: number): void {
    this.limit = Math.min(Math.max(limit, 1), this.options.concurrency)
    this.queue.concurrency = Math.floor(this.limit)
  }

  private backoff(attempt: number): number {
    const { firstBackoffMs, longestBackoffMs } = this.options.patience
    return Math.min(firstBackoffMs * 2 ** (attempt - 1), longestBackoffMs) * (0.9 + Math.random() / 10)
  }
}
