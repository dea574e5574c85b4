import { digest } from '../input/digest.js'
import { RunError } from '../input/run-error.js'
import { redact, redactAll } from '../input/secrets.js'
import type { Settings } from '../settings/schema.js'
import { Api } from './api.js'
import { Batches } from './batches.js'
import type { Cache } from './cache.js'
import { endpointOf, type Connection } from './connection.js'
import type { Usage } from './cost-meter.js'
import { PromptCache } from './prompt-cache.js'
import { RelayClient } from './relay.js'
import { isCutOff, type Call, type Reply, type CallRole } from './request.js'

export interface Question<T> extends Omit<Call, 'key'> {
  repeat: number
  /** A cached reply from before the last drift is asked for again. */
  refusesStale?: boolean
  /** Makes sense of a reply. One that it finds invalid is asked for again, and is never cached. */
  read(reply: Reply): { value: T } | { invalid: string }
  /** A value that fails this is returned, but its reply is neither stored in the cache nor taken from it. */
  isWorthCaching?: (value: T) => boolean | Promise<boolean>
  /** Called when the reply is not in the cache, before the API is asked. */
  onMiss?(): void
}

export interface Asker {
  ask<T>(question: Question<T>): Promise<T>
}

interface ClaudeOptions {
  connection: Connection
  settings: Settings
  cache: Cache
  batchStateFile: string
  log: (message: string) => void
  warn: (message: string) => void
  /** When the model last drifted, if the history of this account's suite shows that it did. */
  driftTimeOf?: ((account: string) => string | undefined) | undefined
}

const MAX_INVALID_REPLIES = 10
// A judge that has given this many invalid replies and no valid one would only run up the bill.
const MAX_INVALID_WITHOUT_VALID = 100
// A classifier that refuses a request nearly always refuses it again.
const MAX_REFUSALS = 2
const RETRY_MAX_TOKENS = 20_000
const SETTING_OF: Record<CallRole, string> = { model: 'model', judge: 'judge-model' }

/** Answers questions from the cache, from an identical question of this run, or from the API. */
export class Claude implements Asker {
  /** For the calls of the user's program. */
  readonly relay: RelayClient
  readonly promptCache: PromptCache
  /** How many cases are worth having under way at once. */
  readonly capacity: number
  private readonly api: Api
  private readonly batches: Batches | undefined
  private readonly answers = new Map<string, Promise<unknown>>()
  private readonly hasAnswered = new Set<CallRole>()
  private invalidWithoutValid = 0
  /** The accounts that were given a reply from before a drift. */
  readonly staleAccounts = new Set<string>()

  constructor(private readonly options: ClaudeOptions) {
    const { connection, settings, cache, batchStateFile, log, warn } = options
    this.api = new Api(connection, settings, log, warn)
    this.promptCache = new PromptCache(this.api)
    this.batches = settings.batch ? new Batches(this.api, batchStateFile) : undefined
    this.relay = new RelayClient(this.api, cache, (reply, account) => this.isStale(reply, account))
    // Enough to keep every slot busy while some cases wait for a parser to start.
    this.capacity = settings.batch ? Infinity : settings.concurrency * 16
  }

  get usage(): Record<CallRole, Usage> {
    return this.api.meter.usage
  }

  usageOf(account: string): Record<CallRole, Usage> | undefined {
    return this.api.meter.usageByAccount.get(account)
  }

  /** Why no more calls are made, once that is so. */
  get stopped(): RunError | undefined {
    return this.api.queue.stopped
  }

  isStale({ at = '' }: Pick<Reply, 'at'>, account = ''): boolean {
    return at < (this.options.driftTimeOf?.(account) ?? '')
  }

  stop(reason: RunError): void {
    this.api.queue.stop(reason)
  }

  close(): void {
    this.batches?.close()
  }

  /** Asks every question with these options. */
  with(options: Pick<Question<unknown>, 'account' | 'refusesStale' | 'mayLackModel'>): Asker {
    return { ask: (question) => this.ask({ ...question, ...options }) }
  }

  ask<T>(question: Question<T>): Promise<T> {
    const key = digest([endpointOf(this.options.connection), question.request, question.repeat])
    const answer = this.answers.get(key) ?? this.answer(key, question)
    this.answers.set(key, answer)
    return answer as Promise<T>
  }

  private async answer<T>(key: string, question: Question<T>): Promise<T> {
    const { cache, connection } = this.options
    const { role, request, account, mayLackModel, isWorthCaching } = question
    let call: Call = { key, repeat: question.repeat, role, request, account, mayLackModel }
    const cached = cache.get(key) as Reply | undefined
    const known = cached && !(question.refusesStale && this.isStale(cached, account)) && question.read(cached)
    if (known && 'value' in known && (!isWorthCaching || (await isWorthCaching(known.value)))) {
      this.api.meter.recordSaved(call, cached.answeredBy)
      this.hasAnswered.add(role)
      if (this.isStale(cached, account)) this.staleAccounts.add(account ?? '')
      return known.value
    }

    this.api.queue.signal.throwIfAborted()
    question.onMiss?.()
    let refusals = 0
    for (let attempt = 1; ; attempt++) {
      const received = await (this.batches ?? this.promptCache).send(call)
      const reply = {
        ...received,
        text: redact(received.text, connection.secrets),
        calls: redactAll(received.calls, connection.secrets),
        parts: redactAll(received.parts, connection.secrets),
        at: new Date().toISOString(),
      }
      const reading = question.read(reply)
      if ('value' in reading) {
        if (!isWorthCaching || (await isWorthCaching(reading.value))) cache.set(key, reply)
        this.hasAnswered.add(role)
        return reading.value
      }
      const needsRoom = isCutOff(reply) && call.request.max_tokens < RETRY_MAX_TOKENS
      const cause =
        reading.invalid + (reply.wasAskedInWords ? ', although it was asked for JSON in words' : '')
      if (!needsRoom) this.noteInvalid(role, cause)
      if (reply.stopReason === 'refusal' && ++refusals === MAX_REFUSALS) throw refusedTwice(role, reply)
      if (attempt === MAX_INVALID_REPLIES)
        throw new RunError(
          'invalid-reply',
          `The ${role} gave no usable reply in ${attempt} attempts: ${cause}. Try another ${SETTING_OF[role]}.`,
        )
      // Thinking can use up the limit, and would again.
      if (needsRoom) call = { ...call, request: { ...call.request, max_tokens: RETRY_MAX_TOKENS } }
    }
  }

  private noteInvalid(role: CallRole, cause: string): void {
    if (this.hasAnswered.has(role) || ++this.invalidWithoutValid < MAX_INVALID_WITHOUT_VALID) return
    const message = `The ${role} has not given one usable reply in ${MAX_INVALID_WITHOUT_VALID}: ${cause}. Try another ${SETTING_OF[role]}.`
    this.stop(new RunError('invalid-reply', message))
  }
}

function refusedTwice(role: CallRole, { refusalCategory }: Reply): RunError {
  const category = refusalCategory ? ` (category: ${refusalCategory})` : ''
  const message = `The ${role} refused twice${category}. Reword the case or its criteria, or try another ${SETTING_OF[role]}.`
  return new RunError('invalid-reply', message)
}
