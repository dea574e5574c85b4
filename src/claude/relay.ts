import { APIError, type Anthropic } from '@anthropic-ai/sdk'
import { withDeadline } from '../input/deadline.js'
import { digest } from '../input/digest.js'
import { RunError } from '../input/run-error.js'
import { holdsSecret, redactAll } from '../input/secrets.js'
import { REPLY_LIMIT_MS, type Api, type Timed } from './api.js'
import type { Cache } from './cache.js'
import { cloudOf, endpointOf } from './connection.js'
import { unpriced } from './cost-meter.js'
import { statusOf } from './failure.js'
import { priceOf } from './prices.js'
import { otherModel, type Call, type Request } from './request.js'

export type ApiMessage = Anthropic.Message

/** A request of the user's program, without `stream`. */
export interface ProgramRequest {
  body: Request
  headers: NonNullable<Call['headers']>
}

export interface RelayedCall extends ProgramRequest, Pick<Call, 'account' | 'mayLackModel'> {
  repeat: number
  /** How many identical requests of this sample come before it. A vote or a retry gets a fresh reply. */
  occurrence: number
}

export interface Relayed<T> extends Timed<T> {
  /** Whether this call was the first to ask for it, of this run and of those in the cache. */
  isNew?: boolean
  /** How long this run waited for the attempt that succeeded. Undefined when the cache had the reply. */
  milliseconds?: number
}

/** The API refused the request. The program gets the API's own answer, and may deal with it. */
export class Rejection extends RunError {
  constructor(
    { kind, message }: RunError,
    readonly status: number,
    readonly body: unknown,
  ) {
    super(kind, message)
  }
}

interface Stored<T> extends Timed<T> {
  at: string
  /** Absent from what release 148e3a6 stored. */
  version?: string
}

// Requests of this version, which the SDK sends when a program names none, have no version in their keys.
const DEFAULT_VERSION = '2026-10-21'

/** Sends a program's requests unchanged, through the run's cache, queue and cost cap. */
export class RelayClient {
  private readonly replies = new Map<string, Promise<Relayed<unknown>>>()
  /** Our own secrets. The program's are added to the connection's later. */
  private readonly credentials: Set<string>

  /** `isStale` says whether a cached reply is from before the last drift. */
  constructor(
    private readonly api: Api,
    private readonly cache: Cache,
    private readonly isStale: (reply: { at: string }, account: string | undefined) => boolean,
  ) {
    this.credentials = new Set(api.connection.secrets)
  }

  async createMessage(relayed: RelayedCall): Promise<Relayed<ApiMessage>> {
    const { settings, meter } = this.api
    const { body } = relayed
    if (settings.maxCost !== undefined && !priceOf(body.model, settings.prices))
      throw new RunError('unpriced', unpriced(body.model, 'the command calls'))
    return this.once<ApiMessage>('relayed-message', relayed, async (call, cached) => {
      if (cached) {
        meter.recordSaved(call, otherModel(body, cached.value))
        return cached
      }
      const reply = await this.fresh(call, (signal) => this.api.attempt(call, body, signal))
      return { ...reply, isNew: true, milliseconds: (reply.seconds ?? 0) * 1000 }
    })
  }

  countTokens(
    { body, headers }: ProgramRequest,
    caller: Pick<Call, 'mayLackModel'>,
  ): Promise<Relayed<unknown>> {
    const send = async (cancel: AbortSignal): Promise<Timed<unknown>> => ({
      value: await withDeadline({ limitMs: REPLY_LIMIT_MS, cancel }, (signal) =>
        this.api.client.messages.countTokens(body, { headers, signal }),
      ),
    })
    const relayed = { ...caller, body, headers, repeat: 0, occurrence: 0 }
    return this.once('relayed-count', relayed, async (call, cached) => cached ?? this.fresh(call, send))
  }

  /** Identical calls share a reply, whichever side or attempt of a client they come from. */
  private once<T>(
    kind: string,
    { body, headers, repeat, occurrence, ...caller }: RelayedCall,
    get: (call: Call, cached: Timed<T> | undefined) => Promise<Relayed<T>>,
  ): Promise<Relayed<T>> {
    const { connection } = this.api
    const version = headers['anthropic-version'] ?? DEFAULT_VERSION
    const plainKey = digest([kind, endpointOf(connection), requestKey({ body, headers }), repeat, occurrence])
    const key = version === DEFAULT_VERSION ? plainKey : digest([plainKey, version])
    const shared = this.replies.get(key) as Promise<Relayed<T>> | undefined
    if (shared) return shared.then((reply) => ({ ...reply, isNew: false }))

    // A reply that was stored with no version may be of any. But a cloud with its own names for them refused the others.
    const oldKey = cloudOf(connection)?.apiVersion ? key : plainKey
    const stored = (this.cache.get(key) ?? this.cache.get(oldKey)) as Stored<T> | undefined
    // After a failed night, only fresh replies can show whether a change to the program's code has mended it.
    const isUsable =
      stored && (stored.version ?? version) === version && !this.isStale(stored, caller.account)
    const call: Call = { ...caller, key, role: 'model', request: body, headers }
    const reply = get(call, isUsable ? { value: stored.value, seconds: stored.seconds } : undefined)
    this.replies.set(key, reply)
    return reply
  }

  private async fresh<T>(call: Call, send: (signal: AbortSignal) => Promise<Timed<T>>): Promise<Timed<T>> {
    const { queue, connection } = this.api
    let latest: unknown
    const attempt = (signal: AbortSignal): Promise<Timed<T>> =>
      send(signal).catch((error: unknown) => {
        throw (latest = error)
      })
    try {
      const reply = redactAll(await queue.run(attempt, { ...call, handlesRejection: true }), this.credentials)
      const version = call.headers?.['anthropic-version'] ?? DEFAULT_VERSION
      // The program must get the reply as it is, and a secret must not be stored.
      if (!holdsSecret(reply, connection.secrets))
        this.cache.set(call.key, { ...reply, version, at: new Date().toISOString() })
      return reply
    } catch (error) {
      if (!(error instanceof RunError && error.kind === 'rejected' && latest instanceof APIError)) throw error
      throw new Rejection(error, statusOf(latest), redactAll(latest.error, connection.secrets))
    }
  }
}

/** Equal for requests that ask the same, in any version. `metadata` often holds a user or session id. */
export function requestKey({ body: { metadata: _metadata, ...body }, headers }: ProgramRequest): string {
  return digest([body, headers['anthropic-beta']])
}
