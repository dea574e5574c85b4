import { withDeadline } from '../input/deadline.js'
import { count, duration } from '../input/words.js'
import type { Retryable } from './failure.js'
import { OUTAGE_MS, unavailable } from './retry-policy.js'

const CHECK_EVERY_MS = 15_000
// After this much silence the API is asked whether it is there.
const PROBE_AFTER_MS = 30_000
const PROBE_LIMIT_MS = 10_000
const LOG_EVERY_MS = 30_000

export interface WatchdogOptions {
  /** Whether the API answers at all, which tells a hung service from a long generation. */
  isReachable: (signal: AbortSignal) => Promise<boolean>
  log: (message: string) => void
}

/** While calls are open: logs a long wait, and stops the run when the API answers nothing at all. */
export class Watchdog {
  private calls = 0
  private timer: NodeJS.Timeout | undefined
  private heardAt = 0
  private progressAt = 0
  private loggedAt = 0
  private latestFailure: string | undefined

  constructor(
    private readonly options: WatchdogOptions,
    private readonly stopper: AbortController,
  ) {}

  async watch<T>(call: () => Promise<T>): Promise<T> {
    if (this.calls++ === 0) {
      this.succeeded()
      this.timer = setInterval(() => void this.check(), CHECK_EVERY_MS)
    }
    try {
      return await call()
    } finally {
      if (--this.calls === 0) clearInterval(this.timer)
    }
  }

  succeeded(): void {
    this.heardAt = this.progressAt = Date.now()
    this.latestFailure = undefined
  }

  /** Failures are for the retry policy to weigh, so one ends a silence too. A call's own deadline does not. */
  failed({ kind, message }: Retryable): void {
    if (kind !== 'timeout') this.heardAt = Date.now()
    this.latestFailure = message
  }

  private async check(): Promise<void> {
    const now = Date.now()
    if (now - Math.max(this.progressAt, this.loggedAt) >= LOG_EVERY_MS) this.logWait()
    if (now - this.heardAt < PROBE_AFTER_MS) return
    const deadline = { limitMs: PROBE_LIMIT_MS, cancel: this.stopper.signal }
    if (await withDeadline(deadline, this.options.isReachable).catch(() => false)) this.heardAt = Date.now()
    else if (now - this.heardAt >= OUTAGE_MS)
      this.stopper.abort(unavailable(`it has not answered in ${duration(Date.now() - this.heardAt)}`))
  }

  private logWait(): void {
    this.loggedAt = Date.now()
    const latest = this.latestFailure ? ` Trying again after: ${this.latestFailure}.` : ''
    const waited = duration(Date.now() - this.progressAt)
    this.options.log(
      `Waiting for the API: no reply in ${waited}, with ${count(this.calls, 'call')} open.${latest}`,
    )
  }
}
