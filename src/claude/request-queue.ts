import { setMaxListeners } from 'node:events'
import PQueue from 'p-queue'
import { sleep } from '../input/deadline.js'
import { RunError } from '../input/run-error.js'
import { classifyError } from './failure.js'
import { CallState, RetryPolicy, type Caller } from './retry-policy.js'
import { Watchdog, type WatchdogOptions } from './watchdog.js'

// For a 429 or 529 that gives no `retry-after`.
const BUSY_PAUSE_MS = 250

interface RequestQueueOptions extends WatchdogOptions {
  concurrency: number
  /** How many calls can fail in a run that still gets a verdict. */
  toleratedErrors: number
  secrets: Set<string>
}

/** One attempt. It sets its own deadline, as only it knows when its wait for max-cost is over. */
type Attempt<T> = (signal: AbortSignal) => Promise<T>

/** The shared limit on requests, their retries, and the one switch that stops them all. */
export class RequestQueue {
  private readonly slots: PQueue
  private readonly stopper = new AbortController()
  private readonly policy: RetryPolicy
  private readonly watchdog: Watchdog
  private limit: number
  private slowdowns = 0
  private pausedUntil = 0
  private waitingModelCalls = 0

  constructor(private readonly options: RequestQueueOptions) {
    this.limit = options.concurrency
    this.slots = new PQueue({ concurrency: options.concurrency })
    this.policy = new RetryPolicy(options.toleratedErrors, this.stopper)
    this.watchdog = new Watchdog(options, this.stopper)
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
  async run<T>(request: Attempt<T>, caller: Caller = { role: 'model' }): Promise<T> {
    this.signal.throwIfAborted()
    const call = new CallState(caller)
    return this.watchdog.watch(async () => {
      for (;;) {
        const outcome = await this.inSlot(caller, call.attempts, () => this.attempt(request, call))
        if ('value' in outcome) return outcome.value
        await this.wait(outcome.waitMs)
      }
    })
  }

  /** Sleeps, or throws the reason for stopping. */
  async wait(milliseconds: number): Promise<void> {
    await sleep(milliseconds, this.signal)
    this.signal.throwIfAborted()
  }

  /**
   * Judges go first, so that cases finish as the run goes and a stopped run has whole cases to show.
   * They do not pass the last few model calls, whose own judges would then run with most slots idle.
   */
  private inSlot<T>({ role }: Caller, priority: number, work: () => Promise<T>): Promise<T> {
    if (role === 'judge') {
      const goesFirst = this.waitingModelCalls >= this.slots.concurrency
      return this.slots.add(work, { priority: priority + (goesFirst ? 1 : 0) })
    }
    this.waitingModelCalls++
    const start = (): Promise<T> => {
      this.waitingModelCalls--
      return work()
    }
    return this.slots.add(start, { priority })
  }

  /** A failure is dealt with before its slot is freed, so that no request follows a fatal one. */
  private async attempt<T>(request: Attempt<T>, call: CallState): Promise<{ value: T } | { waitMs: number }> {
    while (Date.now() < this.pausedUntil) await this.wait(this.pausedUntil - Date.now())
    this.signal.throwIfAborted()
    const slowdownsBefore = this.slowdowns
    this.policy.started(call)
    try {
      const value = await request(this.signal)
      this.policy.succeeded(call)
      this.watchdog.succeeded()
      this.setLimit(this.limit + 0.5)
      return { value }
    } catch (error) {
      this.signal.throwIfAborted()
      const failure = classifyError(error, this.options.secrets)
      const next = this.policy.failed(call, failure)
      call.hasEnded = next instanceof RunError
      if (next instanceof RunError || failure instanceof RunError) throw next
      this.watchdog.failed(failure)
      if (failure.kind === 'busy') this.slowDown(slowdownsBefore, failure.retryAfterMs)
      // With no wait it keeps its slot, or each retry of a slow call would queue behind another slow call.
      return next === 0 ? this.attempt(request, call) : { waitMs: next }
    }
  }

  /** A rate limit is the account's, so all requests wait and the concurrency halves. Each success adds half a slot. */
  private slowDown(slowdownsBefore: number, pauseMs = BUSY_PAUSE_MS): void {
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + pauseMs)
    // Requests that were in flight together fail together, which is one signal and not many.
    if (slowdownsBefore !== this.slowdowns) return
    this.slowdowns++
    this.setLimit(this.limit / 2)
  }

  private setLimit(limit: number): void {
    this.limit = Math.min(Math.max(limit, 1), this.options.concurrency)
    this.slots.concurrency = Math.floor(this.limit)
  }
}
