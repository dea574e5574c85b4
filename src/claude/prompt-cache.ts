import { setImmediate as nextTurn } from 'node:timers/promises'
import { mayRejectMarks } from './failure.js'
import {
  ENTRY_LIFETIME_MS,
  leadingPrefixesOf,
  MarkChooser,
  prefixesOf,
  withMarks,
  type Prefix,
} from './marks.js'
import type { Call, Reply, Request } from './request.js'
import type { RequestQueue } from './request-queue.js'

/** An entry can be read once the first response has begun. By now it has, or it is not worth waiting for. */
export const FIRST_CALL_WAIT_MS = 15_000

type Attempt = (call: Call, signal: AbortSignal) => Promise<Reply>

/** Marks what requests share for the API's prompt cache, and sends one call to write it before the rest. */
export class PromptCache {
  private readonly chooser = new MarkChooser()
  private readonly readableUntil = new Map<string, number>()
  /** Each settles when the call that is writing that prefix has succeeded, failed or taken too long. */
  private readonly writes = new Map<string, Promise<void>>()

  constructor(
    private isOn: boolean,
    private readonly queue: RequestQueue,
    private readonly log: (message: string) => void,
  ) {}

  /** Counts a request that will be sent later with another last block. Call the result just before it is. */
  expect(request: () => Request): () => void {
    const prefixes = this.isOn ? leadingPrefixesOf(request()) : []
    this.chooser.count(prefixes)
    return () => this.chooser.count(prefixes, -1)
  }

  /** Runs a call through the queue. */
  async send(call: Call, attempt: Attempt): Promise<Reply> {
    const prefixes = this.isOn ? prefixesOf(call.request, call.role) : []
    if (prefixes.length > 0) {
      this.chooser.count(prefixes)
      // Calls that start together are all counted before the first is marked.
      await nextTurn()
    }
    const marks = this.chooser.choose(prefixes, call.request.model, call.role)
    if (marks.length === 0) return this.queue.run((signal) => attempt(call, signal), call)

    for (let write = this.writeOf(marks); write; write = this.writeOf(marks)) {
      await write
      this.queue.signal.throwIfAborted()
    }
    const release = this.holdOthers(marks)
    const timed = (signal: AbortSignal): Promise<Reply> =>
      this.releasing(marks, release, () => this.attemptMarked(call, marks, attempt, signal))
    return this.queue.run(timed, call).finally(release)
  }

  /** The marks after the longest prefix that can be read. */
  private unwritten(marks: Prefix[]): Prefix[] {
    return marks.slice(marks.findLastIndex(({ key }) => Date.now() < (this.readableUntil.get(key) ?? 0)) + 1)
  }

  private writeOf(marks: Prefix[]): Promise<void> | undefined {
    const awaited = this.isOn ? this.unwritten(marks) : []
    return awaited.map(({ key }) => this.writes.get(key)).find((write) => write !== undefined)
  }

  /** Makes other calls wait for what this one writes, until the result is called. */
  private holdOthers(marks: Prefix[]): () => void {
    const held = this.unwritten(marks)
    let wake: () => void
    const write = new Promise<void>((resolve) => (wake = resolve))
    for (const { key } of held) this.writes.set(key, write)
    return () => {
      for (const { key } of held) if (this.writes.get(key) === write) this.writes.delete(key)
      wake()
    }
  }

  /** After a failed attempt one waiting call goes first in its place. After a success or a long wait, all go. */
  private async releasing(marks: Prefix[], release: () => void, send: () => Promise<Reply>): Promise<Reply> {
    const expiry = Date.now() + ENTRY_LIFETIME_MS
    const releaseAll = (): void => {
      for (const { key } of marks)
        this.readableUntil.set(key, Math.max(expiry, this.readableUntil.get(key) ?? 0))
      this.chooser.renew(marks)
      release()
    }
    const timer = setTimeout(releaseAll, FIRST_CALL_WAIT_MS)
    try {
      const reply = await send()
      releaseAll()
      return reply
    } finally {
      clearTimeout(timer)
      release()
    }
  }

  /** Endpoints word a refusal of marks in many ways. It is one if the same request succeeds without them. */
  private async attemptMarked(
    call: Call,
    marks: Prefix[],
    attempt: Attempt,
    signal: AbortSignal,
  ): Promise<Reply> {
    if (!this.isOn) return attempt(call, signal)
    try {
      return await attempt({ ...call, request: withMarks(call.request, marks) }, signal)
    } catch (error) {
      if (!mayRejectMarks(error)) throw error
    }
    const reply = await attempt(call, signal)
    if (this.isOn)
      this.log(
        'The endpoint rejects prompt cache marks, so the run goes on without them. Set prompt-cache: false to skip the attempt.',
      )
    this.isOn = false
    return reply
  }
}
