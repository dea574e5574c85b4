import { RunError } from '../input/run-error.js'
import { count, duration } from '../input/words.js'
import { stopsRun, type Failure, type Retryable } from './failure.js'
import type { Call, CallRole } from './request.js'

/** How long a call may keep failing, or the API stay silent: longer than a blip, and soon enough for a required check. */
export const OUTAGE_MS = 120_000
/** An attempt that lasts longer was being worked on, so it shows that the API is up. */
const SLOW_MS = 30_000
/** A slow failure restarts the time of an outage, so only a count can end a call that always fails slowly. */
const MAX_SLOW_FAILURES = 6
/** Two deadlines in a row of an unstreamed call, or one of a streamed call. Each may have been billed. */
const MAX_TIMED_OUT_MS = 600_000
const FIRST_BACKOFF_MS = 250
const MAX_BACKOFF_MS = 10_000
/** While other calls succeed, a call gets at least this many attempts. */
const MIN_ATTEMPTS = 12
/** Only reached when `retry-after` asks for very short waits. */
const MAX_ATTEMPTS = 100
/** As many failing calls mean an outage, whatever `max-errors` would tolerate. */
const MAX_FAILING_CALLS = 16
/** So many cases rejected alike, with no success, point to a setting and not to the cases. */
const MIN_EQUAL_REJECTIONS = 5
/** A proxy may garble one reply. An endpoint that has never given another kind is not the Messages API. */
const MAX_MALFORMED_REPLIES = 3

export type Caller = Pick<Call, 'role' | 'mayLackModel' | 'repeat'> & {
  /** The caller may recover from a rejected request, so rejections never stop the run. */
  handlesRejection?: boolean
}

/** One call, over all its attempts. */
export class CallState {
  attempts = 0
  startedAt = 0
  firstFailureAt = Infinity
  /** Spent on quick failures and the waits after them, since its last slow attempt. Not time in the queue. */
  failingMs = 0
  retryDueAt = Infinity
  slowFailures = 0
  /** Spent on timeouts in a row. Those with an answer between them belong to separate hangs. */
  timedOutMs = 0
  hasEnded = false

  constructor(readonly caller: Caller) {}
}

/** Kept by role: the judge can be down while the other model is up. */
class RoleState {
  lastSuccessAt = -Infinity
  /** The calls that have failed since. */
  readonly failing = new Set<CallState>()
  readonly rejections = new Map<string, number>()
}

/** Decides after each failure: try again, fail this call, or stop the run. */
export class RetryPolicy {
  private readonly roles: Record<CallRole, RoleState> = { model: new RoleState(), judge: new RoleState() }
  private readonly inFlight = new Set<CallState>()
  /** When an attempt last succeeded, or a slow one ended. */
  private lastSignOfLifeAt = -Infinity

  /** `toleratedErrors` is how many calls can fail in a run that still gets a verdict. */
  constructor(
    private readonly toleratedErrors: number,
    private readonly stopper: AbortController,
  ) {}

  started(call: CallState): void {
    // After a long time in the queue, its earlier failures belong to an outage that may have passed.
    if (Date.now() - call.retryDueAt > OUTAGE_MS) call.failingMs = 0
    call.attempts++
    call.startedAt = Date.now()
    this.inFlight.add(call)
  }

  succeeded(call: CallState): void {
    this.inFlight.delete(call)
    const role = this.roles[call.caller.role]
    role.lastSuccessAt = this.lastSignOfLifeAt = Date.now()
    role.failing.clear()
  }

  /** Gives the wait before the next attempt, or the error that ends the call. */
  failed(call: CallState, failure: Failure): number | RunError {
    this.inFlight.delete(call)
    if (failure instanceof RunError) return this.afterFinal(call.caller, failure)
    const { kind, message, retryAfterMs = 0 } = failure
    const hasEverSucceeded = Object.values(this.roles).some(({ lastSuccessAt }) => lastSuccessAt > -Infinity)
    if (kind === 'malformed' && call.attempts >= MAX_MALFORMED_REPLIES && !hasEverSucceeded)
      return this.stop(
        new RunError('fatal', `${message}. This endpoint is not the Messages API: check base-url.`),
      )
    // The wait alone would outlast an outage, and every other call would get the same answer.
    if (retryAfterMs > OUTAGE_MS) {
      const wait = `${Math.round(retryAfterMs / 1000)} s`
      return this.stop(
        new RunError('outage', `${message}, and asks for a wait of ${wait}. Run it again later.`),
      )
    }

    call.firstFailureAt = Math.min(call.firstFailureAt, Date.now())
    call.timedOutMs = kind === 'timeout' ? call.timedOutMs + Date.now() - call.startedAt : 0
    this.roles[call.caller.role].failing.add(call)
    return isSlow(call) ? this.afterSlow(call, failure) : this.afterQuick(call, failure)
  }

  private afterFinal(caller: Caller, error: RunError): RunError {
    if (stopsRun(error, caller)) return this.stop(error)
    const { lastSuccessAt, rejections } = this.roles[caller.role]
    // The base's requests may be the very thing that the pull request repairs.
    // The repeats of one case are one error, and show nothing about the other cases.
    if (caller.mayLackModel || caller.handlesRejection || caller.repeat || lastSuccessAt > -Infinity)
      return error
    const equal = (rejections.get(error.message) ?? 0) + 1
    rejections.set(error.message, equal)
    if (equal < MIN_EQUAL_REJECTIONS || equal <= this.toleratedErrors) return error
    const message = `The run stopped after ${equal} calls to the ${caller.role} failed alike, and none succeeded. ${error.message}`
    return this.stop(new RunError('rejected', message))
  }

  private afterSlow(call: CallState, failure: Retryable): number | RunError {
    this.lastSignOfLifeAt = Date.now()
    call.failingMs = 0
    // Timers are not exact, and two five-minute deadlines must add up to the limit.
    const isOver = ++call.slowFailures === MAX_SLOW_FAILURES || call.timedOutMs > MAX_TIMED_OUT_MS - SLOW_MS
    return isOver ? this.giveUp(call, failure, []) : (failure.retryAfterMs ?? 0)
  }

  private afterQuick(call: CallState, failure: Retryable): number | RunError {
    call.failingMs += Date.now() - call.startedAt
    const working = [...this.inFlight].filter(isSlow)
    const isLifelessSince = (time: number): boolean =>
      working.length === 0 && Date.now() - Math.max(time, this.lastSignOfLifeAt) >= OUTAGE_MS
    // Under a long `retry-after` the calls take turns, so no one call would see the whole outage.
    const oldest = [...this.roles[call.caller.role].failing].find(({ hasEnded }) => !hasEnded) ?? call
    if (isLifelessSince(oldest.firstFailureAt) && this.isDownSince(oldest))
      return this.outage(oldest, failure)

    const hasTriedEnough = call.failingMs >= OUTAGE_MS && call.attempts >= MIN_ATTEMPTS
    if (isLifelessSince(call.firstFailureAt) || hasTriedEnough || call.attempts >= MAX_ATTEMPTS)
      return this.giveUp(call, failure, working)
    const waitMs = failure.retryAfterMs ?? backoff(call.attempts)
    call.failingMs += waitMs
    call.retryDueAt = Date.now() + waitMs
    return waitMs
  }

  /** `working` are the calls that the API is at work on. */
  private giveUp(call: CallState, failure: Retryable, working: CallState[]): RunError {
    const isWorking = working.some(({ caller }) => caller.role === call.caller.role)
    if (!isWorking && this.isDownSince(call)) return this.outage(call, failure)
    return new RunError(
      'outage',
      `${failure.message}, on ${count(call.attempts, 'attempt')}. Run it again later.`,
    )
  }

  /** One request can fail every time on a healthy API. An outage fails several, and lets none through. */
  private isDownSince({ caller, firstFailureAt }: CallState): boolean {
    const { lastSuccessAt, failing } = this.roles[caller.role]
    const enough = Math.min(Math.max(this.toleratedErrors, 1) + 1, MAX_FAILING_CALLS)
    return lastSuccessAt < firstFailureAt && failing.size >= enough
  }

  private outage({ caller, firstFailureAt }: CallState, { message }: Retryable): RunError {
    const waited = duration(Date.now() - firstFailureAt)
    return this.stop(unavailable(`no call to the ${caller.role} has succeeded in ${waited}. ${message}`))
  }

  private stop(error: RunError): RunError {
    this.stopper.abort(error)
    return error
  }
}

export function unavailable(cause: string): RunError {
  return new RunError(
    'outage',
    `The API is unavailable: ${cause}. This says nothing about the prompt: run it again later.`,
  )
}

function isSlow({ startedAt }: CallState): boolean {
  return Date.now() - startedAt > SLOW_MS
}

function backoff(attempt: number): number {
  const waitMs = Math.min(FIRST_BACKOFF_MS * 2 ** (attempt - 1), MAX_BACKOFF_MS)
  // A timer drops a fraction, which `failingMs` would still count.
  return Math.round(waitMs * (0.9 + Math.random() / 10))
}
