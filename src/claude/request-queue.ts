import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import PQueue from 'p-queue'
import { RunError } from '../input/run-error.js'
import { classify, finalError, stopsRun, type Failure } from './failure.js'
import type { Call, CallRole } from './request.js'

export interface RetryPolicy {
  firstBackoffMs: number
  maxBackoffMs: number
  /** How long the API may go without one success before the run gives up. */
  outageMs: number
}

export const RETRY_POLICY: RetryPolicy = { firstBackoffMs: 250, maxBackoffMs: 20_000, outageMs: 110_000 }

// With 30% of requests failing, twelve attempts lose one call in two million.
const MAX_ATTEMPTS = 12

type Caller = Pick<Call, 'role' | 'mayLackModel'>

export interface RequestQueueOptions {
  concurrency: number
  /** Whether the API answers at all, which tells a hung service from a long generation. */
  isReachable(): Promise<boolean>
  retryPolicy: RetryPolicy
}

/** The shared limit on requests, their retries, and the one switch that stops them all. */
export class RequestQueue {
  private readonly slots: PQueue
  private readonly stopper = new AbortController()
  private limit: number
  private slowdowns = 0
  private pausedUntil = 0
  private callsOpen = 0
  private watchdog: NodeJS.Timeout | undefined
  /** The failures since the last success, by role: the judge can be down while the other model is up. */
  private readonly failing = new Map<CallRole, { since: number; latest: string }>()

  constructor(private readonly options: RequestQueueOptions) {
    this.limit = options.concurrency
    this.slots = new PQueue({ concurrency: options.concurrency })
    setMaxListeners(0, this.signal)
  }

  get signal(): AbortSignal {
    return this.stopper.signal
  }

  /** Why no more calls are made, once that is so. */
  get stopped(): RunError | undefined {
    return this.signal.reason as RunError | undefined
  }

  stop(reason: RunError): void {
    this.stopper.abort(reason)
  }

  /** Runs a request until it succeeds, or throws a RunError. */
  async run<T>(request: (signal: AbortSignal) => Promise<T>, caller: Caller = { role: 'model' }): Promise<T> {
    // Judges go first, so that cases finish as the run goes and a stopped run has whole cases to show.
    const priority = caller.role === 'judge' ? 1 : 0
    this.signal.throwIfAborted()
    if (this.callsOpen++ === 0)
      this.watchdog = setTimeout(() => void this.checkSilence(), this.options.retryPolicy.outageMs * 0.9)
    try {
      for (let attempt = 1; ; attempt++) {
        const outcome = await this.slots.add(() => this.attempt(request, caller), {
          priority: priority + attempt,
        })
        if ('value' in outcome) return outcome.value
        this.signal.throwIfAborted()
        const final = finalError(outcome)
        if (final) throw final
        if (attempt === MAX_ATTEMPTS)
          throw new RunError('outage', `${outcome.message}, on ${attempt} attempts. Run it again later.`)
        await this.wait(outcome.retryAfterMs ?? this.backoff(attempt))
      }
    } finally {
      if (--this.callsOpen === 0) {
        clearTimeout(this.watchdog)
        this.failing.clear()
      }
    }
  }

  /** Sleeps, or throws the reason for stopping. */
  async wait(milliseconds: number): Promise<void> {
    await sleep(milliseconds, undefined, { signal: this.signal }).catch(() => this.signal.throwIfAborted())
  }

  /** A failure is dealt with before its slot is freed, so that no request follows a fatal one. */
  private async attempt<T>(
    request: (signal: AbortSignal) => Promise<T>,
    caller: Caller,
  ): Promise<{ value: T } | Failure> {
    while (Date.now() < this.pausedUntil) await this.wait(this.pausedUntil - Date.now())
    this.signal.throwIfAborted()
    const slowdownsBefore = this.slowdowns
    try {
      const value = await request(this.signal)
      this.failing.delete(caller.role)
      this.watchdog?.refresh()
      this.setLimit(this.limit + 0.5)
      return { value }
    } catch (error) {
      if (error instanceof RunError) this.stop(error)
      this.signal.throwIfAborted()
      const failure = classify(error)
      const final = finalError(failure)
      if (!final) this.noteFailure(failure, caller.role, slowdownsBefore)
      else if (stopsRun(final, caller)) this.stop(final)
      return failure
    }
  }

  private noteFailure(
    { kind, message, retryAfterMs }: Failure,
    role: CallRole,
    slowdownsBefore: number,
  ): void {
    const { outageMs, firstBackoffMs } = this.options.retryPolicy
    const since = this.failing.get(role)?.since ?? Date.now()
    this.failing.set(role, { since, latest: message })
    if ((retryAfterMs ?? 0) > outageMs) {
      this.stop(
        new RunError(
          'outage',
          `${message}, and asks for a wait of ${Math.round((retryAfterMs ?? 0) / 1000)} s. Run it again later.`,
        ),
      )
    } else if (Date.now() + (retryAfterMs ?? 0) - since > outageMs) this.giveUp()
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
    const isFailing = this.failing.size > 0 && this.slots.pending === 0
    if (!isFailing && !(await this.options.isReachable())) this.giveUp()
    else if (this.callsOpen > 0) this.watchdog?.refresh()
  }

  private giveUp(): void {
    const [failing] = this.failing.values()
    const latest = failing ? ` ${failing.latest}.` : ''
    this.stop(
      new RunError(
        'outage',
        `The API is unavailable, and a run waits two minutes at most.${latest} This says nothing about the prompt: run it again later.`,
      ),
    )
  }

  private setLimit(limit: number): void {
    this.limit = Math.min(Math.max(limit, 1), this.options.concurrency)
    this.slots.concurrency = Math.floor(this.limit)
  }

  private backoff(attempt: number): number {
    const { firstBackoffMs, maxBackoffMs } = this.options.retryPolicy
    return Math.min(firstBackoffMs * 2 ** (attempt - 1), maxBackoffMs) * (0.9 + Math.random() / 10)
  }
}
