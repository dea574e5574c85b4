import { Worker } from 'node:worker_threads'
import type { Cache } from '../../claude/cache.js'
import { LONG_LIMIT_MS, type TaskResult, type WorkerMessage } from '../../engines/loading.js'
import { databaseFiles } from '../../engines/rows/files.js'
import { bundlePath } from '../../input/bundle-path.js'
import { digest } from '../../input/digest.js'
import { messageOf } from '../../input/faults.js'
import { readManifest } from '../../input/manifest.js'
import { RunError } from '../../input/run-error.js'
import { holdsSecret } from '../../input/secrets.js'
import { oneLine } from '../../input/words.js'
import { checkNames, filterChecks, type Checks } from '../../suite/checks.js'
import type { ExpectedFinding } from '../../suite/check.js'
import { FORMATS } from './formats.js'
import type { SyntaxRules } from './rules.js'
import type { Inspection, ParserMessage, ParserTask } from './worker.js'

const TIME_LIMIT_MS = 5000

/** Runs tasks one at a time in a worker, and replaces the worker when a task hangs or kills it. */
class ParserThread {
  private worker: Worker | undefined
  private line: Promise<unknown> = Promise.resolve()
  private listener: ((message: WorkerMessage) => void) | undefined
  private isLoading = false
  /** Set once no task can run: a parser could not load, or the thread was closed. */
  private unavailable: TaskResult | undefined

  constructor(private readonly timeLimitMs: number) {}

  run(task: ParserTask): Promise<TaskResult> {
    const outcome = this.line.then(() => this.unavailable ?? this.perform(task))
    this.line = outcome
    return outcome
  }

  close(reason: string): void {
    this.unavailable = { type: 'unavailable', reason }
    this.listener?.(this.unavailable)
    this.discardWorker()
  }

  private perform(task: ParserTask): Promise<TaskResult> {
    return new Promise((resolve) => {
      let timer: NodeJS.Timeout | undefined
      this.listener = (message) => {
        clearTimeout(timer)
        if (message.type === 'loading' || message.type === 'running') {
          this.isLoading = message.type === 'loading'
          const { step, limitMs = this.timeLimitMs } =
            message.type === 'running' ? message : { step: undefined, limitMs: LONG_LIMIT_MS }
          const reason = `${step ?? 'it'} took over ${limitMs / 1000} s`
          // If this thread was busy, the answer may be waiting behind the timer.
          const armed = setTimeout(
            () => setImmediate(() => timer === armed && this.fail(reason, step !== undefined)),
            limitMs,
          )
          timer = armed
          return
        }
        timer = this.listener = undefined
        if (message.type !== 'done') this.discardWorker()
        if (message.type === 'unavailable') this.unavailable ??= message
        resolve(message)
      }
      this.listener({ type: 'loading' })
      this.worker ??= this.startWorker()
      const checks = task.type === 'inspect' ? task.rules.checks : task.type === 'warm' ? {} : task.checks
      this.worker.postMessage({ task, databases: databaseFiles(checks.rows) } satisfies ParserMessage)
    })
  }

  private fail(reason: string, isStepOverdue = false): void {
    this.listener?.({ type: this.isLoading ? 'unavailable' : 'crashed', reason, isStepOverdue })
  }

  private startWorker(): Worker {
    // It handles untrusted text, so it gets no environment, and what it prints goes nowhere.
    const worker = new Worker(bundlePath('worker.js'), {
      env: {},
      stdout: true,
      stderr: true,
      resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 1024 },
    })
    worker.stdout.resume()
    worker.stderr.resume()
    const onDeath = (reason: string): void => {
      if (this.worker !== worker) return
      this.fail(reason)
      this.discardWorker()
    }
    return worker
      .on('message', (message: WorkerMessage) => this.worker === worker && this.listener?.(message))
      .on('error', (error) => onDeath(messageOf(error)))
      .on('exit', (code) => onDeath(`it exited with code ${code}`))
  }

  private discardWorker(): void {
    void this.worker?.terminate()
    this.worker = undefined
  }
}

/** The main thread's handle on the parsers. Verdicts are cached, so that a cached run starts none. */
export class Parsers {
  private readonly thread: ParserThread
  private readonly version = readManifest().parsers
  private readonly answers = new Map<string, Promise<TaskResult>>()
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
    const answer = await this.ask({ type: 'inspect', code, rules })
    if (answer.type === 'done') return answer.result as Inspection
    if (answer.isStepOverdue)
      return { problem: { kind: 'check', message: `${answer.reason}.`, failed_execution: true } }
    const message = `The parser or a check gave up on this output (${answer.reason}). Look for very deep nesting or a pattern that backtracks.`
    return { problem: { kind: 'unparsable', message } }
  }

  /** What is wrong with the checks themselves, if anything. */
  async validate(all: Checks, schemaName = 'checks.schema'): Promise<string | null> {
    const checks = filterChecks(all, (check) => check.validate !== undefined)
    if (checkNames(checks).length === 0) return null
    const answer = await this.ask({ type: 'validate', checks, schemaName })
    if (answer.type === 'done') return answer.result as string | null
    return `the checks cannot be prepared (${answer.reason}).`
  }

  /** What is wrong with a case's `expected`, for the checks that use it. They must be valid themselves. */
  async tryExpected({ checks: all, expected }: SyntaxRules): Promise<ExpectedFinding> {
    const checks = filterChecks(all, (check) => check.tryExpected !== undefined)
    if (checkNames(checks).length === 0) return {}
    const answer = await this.ask({ type: 'try-expected', checks, expected })
    if (answer.type === 'done') return answer.result as ExpectedFinding
    return { fault: `the checks cannot be prepared (${answer.reason}).` }
  }

  close(reason = new RunError('parser', 'The parsers were closed.')): void {
    this.closedBecause ??= reason
    this.thread.close(reason.message)
  }

  private ask(task: ParserTask): Promise<TaskResult> {
    const key = digest([this.version, task])
    const answer = this.answers.get(key) ?? this.answer(key, task)
    this.answers.set(key, answer)
    return answer
  }

  private async answer(key: string, task: ParserTask): Promise<TaskResult> {
    const cached = this.cache.get(key)
    if (cached !== undefined) return { type: 'done', result: cached }
    const outcome = await this.thread.run(task)
    if (outcome.type === 'done') {
      // A verdict can quote its text.
      if (!holdsSecret(task, this.secrets)) this.cache.set(key, outcome.result)
      return outcome
    }
    const reason = oneLine(outcome.reason, 200)
    // A crash is not cached: a time limit depends on the machine.
    if (outcome.type === 'crashed') return { ...outcome, reason }
    throw (
      this.closedBecause ??
      new RunError('parser', `A parser could not start (${reason}). Check that dist/ is complete.`)
    )
  }
}
