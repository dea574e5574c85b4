import {
  requestKey,
  type ApiMessage,
  type ProgramRequest,
  type Relayed,
  type RelayClient,
  type RelayedCall,
} from '../../claude/relay.js'
import type { Request } from '../../claude/request.js'
import { RunError } from '../../input/run-error.js'
import { redactAll } from '../../input/secrets.js'
import { TextPool } from '../../input/text-pool.js'
import type { Clock } from '../clock.js'
import type { Handler } from './server.js'

/** One Messages call of a program. */
export interface Exchange {
  /** Without `stream` and `metadata`, and with secrets redacted. */
  readonly request: Request
  beta: string | undefined
  /** When it arrived, in milliseconds since 1970. */
  time: number
  /** Undefined when the call failed. */
  reply?: Relayed<ApiMessage>
  /** Why the request before it was rejected, when the program recovered with this one. */
  afterRejection?: string
}

export type Caller = Pick<RelayedCall, 'account' | 'mayLackModel' | 'repeat'> & {
  replaceModel?: ((asked: string) => string) | undefined
}

export function exchangeOf(
  { body, headers }: ProgramRequest,
  secrets: Set<string>,
  pool = new TextPool(),
): Exchange {
  const { metadata: _metadata, ...request } = body
  return withRequest(pool.keep(JSON.stringify(redactAll(request, secrets))), headers['anthropic-beta'])
}

/** The request is parsed each time that it is read, so that what the samples share is held once. */
function withRequest(json: () => string, beta: string | undefined): Exchange {
  return {
    get request() {
      return JSON.parse(json()) as Request
    },
    beta,
    time: Date.now(),
  }
}

/** Passes the calls of one sample on, and records them. */
export class Recorder {
  private readonly recorded = new Map<string, Exchange>()
  /** Requests that were answered or are being waited for, each with its number among identical ones. */
  private readonly taken = new Set<string>()
  private readonly calls: Promise<unknown>[] = []
  private failure: RunError | undefined
  /** The last rejection, until a call that is made after it is answered. */
  private rejection: RunError | undefined

  constructor(
    private readonly client: RelayClient,
    private readonly caller: Caller,
    private readonly secrets: Set<string>,
    private readonly pool: TextPool,
  ) {}

  /** The clock is paused while a call is under way. */
  handler(clock: Clock): Handler {
    return {
      createMessage: (request, isGone) => this.createMessage(this.withModel(request), isGone, clock),
      countTokens: async (request) =>
        (await this.track(this.client.countTokens(this.withModel(request), this.caller), clock)).value,
      onRefusal: (error) => (this.rejection = error),
    }
  }

  /** Applied first, so that the request that is sent is also the one that is cached, priced and shown. */
  private withModel({ body, headers }: ProgramRequest): ProgramRequest {
    return { body: { ...body, model: this.caller.replaceModel?.(body.model) ?? body.model }, headers }
  }

  private async createMessage(
    request: ProgramRequest,
    isGone: AbortSignal,
    clock: Clock,
  ): Promise<ApiMessage> {
    const key = requestKey(request)
    let occurrence = 0
    while (this.taken.has(`${key} ${occurrence}`)) occurrence++
    const id = `${key} ${occurrence}`
    this.taken.add(id)
    // A client that gave up sends the request again, and so joins this call.
    isGone.addEventListener('abort', () => this.taken.delete(id))

    const exchange = this.recorded.get(id) ?? exchangeOf(request, this.secrets, this.pool)
    this.recorded.set(id, exchange)
    const call = this.client.createMessage({ ...request, ...this.caller, occurrence })
    const { rejection } = this
    exchange.reply = await this.track(call, clock)
    if (rejection && rejection === this.rejection) {
      exchange.afterRejection = rejection.message
      this.rejection = undefined
    }
    return exchange.reply.value
  }

  /** Waits for calls that the program left behind, since they are paid for. */
  async finish(): Promise<{ exchanges: Exchange[]; failure: RunError | undefined }> {
    await Promise.allSettled(this.calls)
    return { exchanges: [...this.recorded.values()], failure: this.failure ?? this.rejection }
  }

  private async track<T>(call: Promise<Relayed<T>>, clock: Clock): Promise<Relayed<T>> {
    this.calls.push(call)
    clock.pause()
    try {
      const reply = await call
      clock.resume(reply.milliseconds)
      return reply
    } catch (error) {
      clock.resume()
      if (error instanceof RunError && error.kind === 'rejected') this.rejection = error
      else if (error instanceof RunError) this.failure ??= error
      throw error
    }
  }
}
