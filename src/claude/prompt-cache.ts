import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Api } from './api.js'
import { classifyError } from './failure.js'
import {
  ENTRY_LIFETIME_MS,
  leadingPrefixesOf,
  MarkChooser,
  prefixesOf,
  withMarks,
  type Prefix,
} from './marks.js'
import type { Call, Reply, Request } from './request.js'
import { SchemaFallback } from './schema-in-words.js'

/** An entry can be read once the first response has begun. By now it has, or it is not worth waiting for. */
export const FIRST_CALL_WAIT_MS = 15_000

/** Marks what requests share for the API's prompt cache, and sends one call to write it before the rest. */
export class PromptCache {
  private readonly chooser = new MarkChooser()
  private readonly readableUntil = new Map<string, number>()
  /** Each settles when the call that is writing that prefix has succeeded, failed or taken too long. */
  private readonly writes = new Map<string, Promise<void>>()
  private readonly sender: SchemaFallback
  private isOn: boolean

  constructor(private readonly api: Api) {
    this.sender = new SchemaFallback(api)
    this.isOn = api.settings.promptCache && !api.settings.batch
  }

  /** Counts a request that will be sent later with another last block. Call the result just before it is. */
  expect(request: () => Request): () => void {
    const prefixes = this.isOn ? leadingPrefixesOf(request()) : []
    this.chooser.count(prefixes)
    return () => this.chooser.count(prefixes, -1)
  }

  /** Runs a call through the queue. */
  async send(call: Call): Promise<Reply> {
    const { queue } = this.api
    const prefixes = this.isOn ? prefixesOf(call.request, call.role) : []
    this.chooser.count(prefixes)
    // Calls that start together are all counted before the first is marked.
    if (prefixes.length > 0) await nextTurn()
    const marks = this.chooser.choose(prefixes, call.request.model, call.role)
    if (marks.length === 0) return queue.run((signal) => this.sender.attempt(call, signal), call)

    for (let write = this.writeOf(marks); write; write = this.writeOf(marks)) {
      await write
      queue.signal.throwIfAborted()
    }
    const release = this.holdOthers(marks)
    // After a failed attempt one waiting call goes first in its place.
    return queue
      .run((signal) => this.write(call, marks, release, signal).finally(release), call)
      .finally(release)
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

  /** After a success or a long wait, the marks can be read and all waiting calls go. */
  private async write(call: Call, marks: Prefix[], release: () => void, signal: AbortSignal): Promise<Reply> {
    const expiry = Date.now() + ENTRY_LIFETIME_MS
    const releaseAll = (): void => {
      for (const { key } of marks)
        this.readableUntil.set(key, Math.max(expiry, this.readableUntil.get(key) ?? 0))
      this.chooser.renew(marks)
      release()
    }
    const timer = setTimeout(releaseAll, FIRST_CALL_WAIT_MS)
    const reply = await this.attemptMarked(call, marks, signal).finally(() => clearTimeout(timer))
    releaseAll()
    return reply
  }

  /** Endpoints word a refusal of marks in many ways. It is one if the same request succeeds without them. */
  private async attemptMarked(call: Call, marks: Prefix[], signal: AbortSignal): Promise<Reply> {
    if (!this.isOn) return this.sender.attempt(call, signal)
    try {
      return await this.sender.attempt({ ...call, request: withMarks(call.request, marks) }, signal)
    } catch (error) {
      // A cloud may forbid caching with a 403.
      if (!['rejected', 'forbidden'].includes(classifyError(error).kind)) throw error
    }
    const reply = await this.sender.attempt(call, signal)
    if (this.isOn)
      this.api.log(
        'The endpoint rejects prompt cache marks, so the run goes on without them. Set prompt-cache: false to skip the attempt.',
      )
    this.isOn = false
    return reply
  }
}
