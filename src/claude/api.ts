import { APIError, type Anthropic } from '@anthropic-ai/sdk'
import { BetaMessageStream } from '@anthropic-ai/sdk/lib/BetaMessageStream'
import { DeadlineError, withDeadline } from '../input/deadline.js'
import { fixedRepeats, type Settings } from '../settings/schema.js'
import { cloudOf, createClient, type Connection } from './connection.js'
import { CostMeter } from './cost-meter.js'
import { MalformedReply, mayHaveBeenBilled } from './failure.js'
import { readReply, type Call, type Request } from './request.js'
import { RequestQueue } from './request-queue.js'

// Above this a reply can outlast the five minutes that Node waits for one, so it is streamed.
const MAX_TOKENS_UNSTREAMED = 10_000
export const REPLY_LIMIT_MS = 300_000
// The SDK's own allowance for a slow generation: an hour for 128,000 tokens.
const MS_PER_TOKEN = 3_600_000 / 128_000

export interface Timed<T> {
  value: T
  seconds?: number | undefined
}

/** What all of a run's calls share: the client, the queue and the cost cap. */
export class Api {
  readonly queue: RequestQueue
  readonly meter: CostMeter
  private created: Anthropic | undefined
  private readonly warnings = new Set<string>()

  constructor(
    readonly connection: Connection,
    readonly settings: Settings,
    readonly log: (message: string) => void,
    private readonly warn: (message: string) => void,
  ) {
    this.queue = new RequestQueue({
      concurrency: settings.concurrency,
      toleratedErrors: settings.maxErrors * fixedRepeats(settings),
      isReachable: (signal) => this.isReachable(signal),
      secrets: connection.secrets,
      log,
    })
    this.meter = new CostMeter({ ...settings, isRegional: cloudOf(connection)?.isRegional }, settings.maxCost)
  }

  /** Made on first use, so that a run that is answered from the cache never loads the SDK. */
  get client(): Anthropic {
    return (this.created ??= createClient(this.connection))
  }

  /** Makes one attempt under the cost cap, and counts what it cost. Its wait for the cap is not timed. */
  async attempt(call: Call, body: Request, signal: AbortSignal): Promise<Timed<Anthropic.Message>> {
    const settle = await this.meter.reserve(call)
    // The run may have stopped while this call waited for the cap, and then it is never sent.
    const isSent = !signal.aborted
    try {
      const started = performance.now()
      const message = asMessage(await this.send(body, call.headers, signal))
      const seconds = Math.round(performance.now() - started) / 1000
      this.meter.record(call, readReply(message, call.request))
      settle()
      return { value: message, seconds }
    } catch (error) {
      if (isSent && (error === signal.reason || error instanceof DeadlineError))
        this.meter.recordAbandoned(call)
      settle(mayHaveBeenBilled(error))
      throw error
    }
  }

  private send(body: Request, headers: Call['headers'], cancel: AbortSignal): Promise<unknown> {
    if (body.max_tokens <= MAX_TOKENS_UNSTREAMED)
      return withDeadline({ limitMs: REPLY_LIMIT_MS, cancel }, (signal) =>
        this.redirectWarnings(() => this.client.messages.create(body, { headers, signal })),
      )
    // Pings do not extend it. Nor is silence a fault: a stream sends only pings while the model thinks.
    const limitMs = Math.max(2 * REPLY_LIMIT_MS, body.max_tokens * MS_PER_TOKEN)
    return withDeadline({ limitMs, cancel }, async (signal) => {
      const { data: events, response } = await this.redirectWarnings(() =>
        this.client.messages.create({ ...body, stream: true }, { headers, signal }),
      ).withResponse()
      if (/html|json/.test(response.headers.get('content-type') ?? ''))
        throw new MalformedReply(await response.text())
      // The beta reader knows every kind of block. `parsed_output` is the SDK's own addition.
      const reader = BetaMessageStream.fromReadableStream(events.toReadableStream())
      const { parsed_output: _parsed, ...message } = await reader.finalMessage()
      return message
    })
  }

  /** As each call to a deprecated model starts, the SDK warns on the console, whatever its log level. */
  private redirectWarnings<T>(start: () => T): T {
    const { console } = globalThis
    const original = console.warn
    console.warn = (message: string) => {
      if (!this.warnings.has(message)) this.warn(message.replaceAll('\n', '. '))
      this.warnings.add(message)
    }
    try {
      return start()
    } finally {
      console.warn = original
    }
  }

  /** The list of models is free and quick. An error with a status is an answer too. */
  private isReachable(signal: AbortSignal): Promise<boolean> {
    return this.client.get('/v1/models', { query: { limit: 1 }, signal }).then(
      () => true,
      (error: unknown) => error instanceof APIError && error.status !== undefined,
    )
  }
}

/** The SDK passes on whatever came with a 200, such as the sign-in page of a proxy. */
function asMessage(body: unknown): Anthropic.Message {
  const { content, usage } = Object(body) as Partial<Anthropic.Message>
  if (Array.isArray(content) && Number.isFinite(usage?.input_tokens) && Number.isFinite(usage?.output_tokens))
    return body as Anthropic.Message
  throw new MalformedReply(body)
}
