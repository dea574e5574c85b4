import { APIError, type Anthropic } from '@anthropic-ai/sdk'
import { withDeadline } from '../input/deadline.js'
import { digest } from '../input/digest.js'
import { RunError } from '../input/run-error.js'
import { holdsSecret, redactAll } from '../input/secrets.js'
import type { Settings } from '../settings/schema.js'
import type { Cache } from './cache.js'
import { cloudOf, endpointOf, type Connection } from './connection.js'
import type { CostMeter } from './cost-meter.js'
import { metered, type Timed } from './direct.js'
import { statusOf } from './failure.js'
import { priceOf } from './prices.js'
import type { RequestQueue } from './request-queue.js'
import { otherModel, type Call, type Request } from './request.js'
import { REPLY_LIMIT_MS, type SendMessage } from './send.js'

export type ApiMessage = Anthropic.Message

/** A request of the user's program, without `stream`. */
export interface ProgramRequest {
  body: Request
  headers: { 'anthropic-beta'?: string; 'anthropic-version'?: string }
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

export interface RelayClientOptions {
  client: () => Anthropic
  sendMessage: SendMessage
  queue: RequestQueue
  meter: CostMeter
  cache: Cache
  connection: Connection
  settings: Pick<Settings, 'maxCost' | 'prices'>
  /** Whether a cached reply is from before the last drift. */
  isStale: (reply: { at: string }, account: string | undefined) => boolean
}

interface VersionedCall extends Call {
  version: string
  /** Where a reply that was stored without its version may be. */
  unversionedKey: string | undefined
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

  constructor(private readonly options: RelayClientOptions) {
    this.credentials = new Set(options.connection.secrets)
  }

  async createMessage(relayed: RelayedCall): Promise<Relayed<ApiMessage>> {
    const { sendMessage, meter } = this.options
    this.refuseUnpriced(relayed.body.model)
    const call = this.callOf('relayed-message', relayed)
    const send = (signal: AbortSignal): Promise<ApiMessage> =>
      sendMessage(relayed.body, signal, relayed.headers)
    return this.once(call, async () => {
      const cached = this.cached<ApiMessage>(call)
      if (cached) {
        meter.recordSaved(call, otherModel(call.request, cached.value))
        return cached
      }
      const reply = await this.fresh(call, (signal) => metered(meter, call, signal, () => send(signal)))
      return { ...reply, isNew: true, milliseconds: (reply.seconds ?? 0) * 1000 }
    })
  }

  countTokens(
    { body, headers }: ProgramRequest,
    caller: Pick<Call, 'mayLackModel'>,
  ): Promise<Relayed<unknown>> {
    const call = this.callOf('relayed-count', { ...caller, body, headers, repeat: 0, occurrence: 0 })
    const send = (cancel: AbortSignal): Promise<Timed<unknown>> =>
      withDeadline({ limitMs: REPLY_LIMIT_MS, cancel }, (signal) =>
        this.options.client().messages.countTokens(body, { headers, signal }),
      ).then((value) => ({ value }))
    return this.once(call, async () => this.cached(call) ?? (await this.fresh(call, send)))
  }

  private refuseUnpriced(model: string): void {
    const { maxCost, prices } = this.options.settings
    if (maxCost === undefined || priceOf(model, prices)) return
    throw new RunError(
      'unpriced',
      `max-cost is set, but the price of ${model}, which the command calls, is unknown. Give it in dualgrade.yml, in dollars per million tokens: prices: {${model}: {input: 2, output: 10}}`,
    )
  }

  private callOf(kind: string, { body, headers, repeat, occurrence, ...caller }: RelayedCall): VersionedCall {
    const { connection } = this.options
    const version = headers['anthropic-version'] ?? DEFAULT_VERSION
    const plainKey = digest([kind, endpointOf(connection), requestKey({ body, headers }), repeat, occurrence])
    const key = version === DEFAULT_VERSION ? plainKey : digest([plainKey, version])
    // A cloud with its own names for versions refused the others, so what it answered was of the default one.
    const unversionedKey = cloudOf(connection)?.apiVersion ? undefined : plainKey
    return { ...caller, key, version, unversionedKey, role: 'model', request: body }
  }

  /** Identical calls share a reply, whichever side or attempt of a client they come from. */
  private once<T>({ key }: Call, get: () => Promise<Relayed<T>>): Promise<Relayed<T>> {
    const shared = this.replies.get(key) as Promise<Relayed<T>> | undefined
    if (shared) return shared.then((reply) => ({ ...reply, isNew: false }))
    const reply = get()
    this.replies.set(key, reply)
    return reply
  }

  private cached<T>({ key, version, unversionedKey, account }: VersionedCall): Relayed<T> | undefined {
    const { cache } = this.options
    const stored = (cache.get(key) ?? (unversionedKey && cache.get(unversionedKey))) as Stored<T> | undefined
    if (stored?.version && stored.version !== version) return undefined
    // After a failed night, only fresh replies can show whether a change to the program's code has mended it.
    return stored && !this.options.isStale(stored, account)
      ? { value: stored.value, seconds: stored.seconds }
      : undefined
  }

  private async fresh<T>(
    call: VersionedCall,
    send: (signal: AbortSignal) => Promise<Timed<T>>,
  ): Promise<Timed<T>> {
    const { queue, cache, connection } = this.options
    let latest: unknown
    const attempt = (signal: AbortSignal): Promise<Timed<T>> =>
      send(signal).catch((error: unknown) => {
        throw (latest = error)
      })
    try {
      const reply = redactAll(await queue.run(attempt, { ...call, handlesRejection: true }), this.credentials)
      // The program must get the reply as it is, and a secret must not be stored.
      if (!holdsSecret(reply, connection.secrets))
        cache.set(call.key, { ...reply, version: call.version, at: new Date().toISOString() })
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
