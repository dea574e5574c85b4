import type { Cache } from '../../claude/cache.js'
import { digest } from '../../input/digest.js'
import { readManifest } from '../../input/manifest.js'
import { RunError } from '../../input/run-error.js'
import { holdsSecret } from '../../input/secrets.js'
import { oneLine } from '../../input/words.js'
import { checkNames, filterChecks, type Checks } from '../../suite/checks.js'
import { FORMATS } from './formats.js'
import type { SyntaxRules } from './rules.js'
import { ParserThread, TIME_LIMIT_MS } from './thread.js'
import type { Inspection, ParserTask } from './worker.js'

type ParserReply<T> = { result: T } | { crash: string }

/** The main thread's handle on the parsers. Verdicts are cached, so that a cached run starts none. */
export class Parsers {
  private readonly thread: ParserThread
  private readonly version = readManifest().parsers
  private readonly answers = new Map<string, Promise<ParserReply<unknown>>>()
  private readonly warmed = new Set<string>()
  private closedBecause: RunError | undefined

  constructor(
    private readonly cache: Cache,
    timeLimitMs = TIME_LIMIT_MS,
    private readonly secrets = new Set<string>(),
  ) {
    this.thread = new ParserThread(timeLimitMs)
  }

  /** Starts a parser while the first requests are in flight. */
  warm({ format, dialect }: SyntaxRules): void {
    if (!FORMATS.has(format) || this.warmed.has(`${format} ${dialect}`)) return
    this.warmed.add(`${format} ${dialect}`)
    void this.thread.run({ type: 'warm', format, dialect })
  }

  async inspect(code: string, rules: SyntaxRules): Promise<Inspection> {
    const answer = await this.ask<Inspection>({ type: 'inspect', code, rules })
    if ('result' in answer) return answer.result
    const message = `The parser or a check gave up on this output (${answer.crash}). Look for very deep nesting or a pattern that backtracks.`
    return { problem: { kind: 'unparsable', message } }
  }

  /** What is wrong with the checks themselves, if anything. */
  async validate(all: Checks, schemaName = 'checks.schema'): Promise<string | null> {
    const checks = filterChecks(all, (check) => check.validate !== undefined)
    if (checkNames(checks).length === 0) return null
    const answer = await this.ask<string | null>({ type: 'validate', checks, schemaName })
    return 'result' in answer ? answer.result : `the checks cannot be prepared (${answer.crash}).`
  }

  close(reason = new RunError('parser', 'The parsers were closed.')): void {
    this.closedBecause ??= reason
    this.thread.close(reason.message)
  }

  private ask<T>(task: ParserTask): Promise<ParserReply<T>> {
    const key = digest([this.version, task])
    const answer = this.answers.get(key) ?? this.answer(key, task)
    this.answers.set(key, answer)
    return answer as Promise<ParserReply<T>>
  }

  private async answer(key: string, task: ParserTask): Promise<ParserReply<unknown>> {
    const cached = this.cache.get(key)
    if (cached !== undefined) return { result: cached }
    const outcome = await this.thread.run(task)
    if (outcome.type === 'done') {
      // A verdict can quote its text.
      if (!holdsSecret(task, this.secrets)) this.cache.set(key, outcome.result)
      return { result: outcome.result }
    }
    const reason = oneLine(outcome.reason, 200)
    // A crash is not cached: a time limit depends on the machine.
    if (outcome.type === 'crashed') return { crash: reason }
    throw (
      this.closedBecause ??
      new RunError('parser', `A parser could not start (${reason}). Check that dist/ is complete.`)
    )
  }
}
