import { on } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { Cache } from '../../claude/cache.js'
import { LOADING, type Progress, type TaskResult } from '../../engines/loading.js'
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
import type { Inspection, ParserTask } from './worker.js'

/**
 * Runs the parsers in a worker, one task at a time, and replaces the worker when a task hangs or kills it.
 * Verdicts are cached, so that a cached run starts none.
 */
export class Parsers {
  timeLimitMs = 5000
  private readonly version = readManifest().parsers
  private readonly answers = new Map<string, Promise<TaskResult>>()
  private readonly warmed = new Set<string>()
  private line: Promise<unknown> = Promise.resolve()
  private worker: Worker | undefined
  /** Set once no task can run: a parser could not load, or the parsers were closed. */
  private failure: RunError | undefined

  constructor(
    private readonly cache: Cache,
    private readonly secrets = new Set<string>(),
  ) {}

  /** Starts a parser while the first requests are in flight. The text is valid SQL, so that it loads one dialect. */
  warm(rules: SyntaxRules): void {
    const name = `${rules.format} ${rules.dialect}`
    if (!FORMATS.has(rules.format) || this.warmed.has(name)) return
    this.warmed.add(name)
    this.run({ ...rules, type: 'inspect', code: 'SELECT 1', checks: {} }).catch(() => {})
  }

  async inspect(code: string, rules: SyntaxRules): Promise<Inspection> {
    const answer = await this.ask({ ...rules, type: 'inspect', code })
    if (answer.type === 'done') return answer.result as Inspection
    if (answer.isStepOverdue)
      return { problem: { kind: 'check', message: `${answer.reason}.`, failed_execution: true } }
    const message = `The parser or a check gave up on this output (${answer.reason}). Look for very deep nesting or a pattern that backtracks.`
    return { problem: { kind: 'unparsable', message } }
  }

  /** What is wrong with the checks themselves, if anything. */
  async validate(all: Checks, schemaName = 'checks.schema'): Promise<string | undefined> {
    const checks = filterChecks(all, (check) => check.validate !== undefined)
    return (await this.prepare({ type: 'validate', checks, schemaName })).fault
  }

  /** What is wrong with a case's `expected`, for the checks that use it. They must be valid themselves. */
  tryExpected({ checks: all, expected }: SyntaxRules): Promise<ExpectedFinding> {
    const checks = filterChecks(all, (check) => check.tryExpected !== undefined)
    return this.prepare({ type: 'try-expected', checks, expected })
  }

  close(reason = new RunError('parser', 'The parsers were closed.')): void {
    this.failure ??= reason
    this.stopWorker()
  }

  private stopWorker(): void {
    void this.worker?.terminate()
    this.worker = undefined
  }

  private async prepare(task: ParserTask): Promise<ExpectedFinding> {
    if (checkNames(task.checks).length === 0) return {}
    const answer = await this.ask(task)
    if (answer.type === 'done') return answer.result as ExpectedFinding
    return { fault: `the checks cannot be prepared (${answer.reason}).` }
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
    const answer = await this.run(task)
    // A crash is not cached, as a time limit depends on the machine. A verdict can quote its text.
    if (answer.type === 'done' && !holdsSecret(task, this.secrets)) this.cache.set(key, answer.result)
    return answer
  }

  private run(task: ParserTask): Promise<TaskResult> {
    const answer = this.line.then(() => this.perform(task))
    this.line = answer.catch(() => {})
    return answer
  }

  private async perform(task: ParserTask): Promise<TaskResult> {
    if (this.failure) throw this.failure
    // A worker that has stopped by itself has no id.
    if (!this.worker || this.worker.threadId < 0) this.worker = startWorker()
    const databases = task.checks.rows?.map((name) => [name, databaseFiles.get(name)])
    this.worker.postMessage({ task, databases })
    const answer = await resultOf(this.worker, this.timeLimitMs)
    if (answer.type === 'done') return answer
    const reason = oneLine(answer.reason, 200)
    if (answer.type === 'crashed') this.stopWorker()
    if (answer.type === 'unavailable')
      this.close(
        new RunError('parser', `A parser could not start (${reason}). Check that dist/ is complete.`),
      )
    if (this.failure) throw this.failure
    return { ...answer, reason }
  }
}

/** It handles untrusted text, so it gets no environment, and what it prints goes nowhere. */
function startWorker(): Worker {
  const resourceLimits = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 1024 }
  const worker = new Worker(bundlePath('worker.js'), { env: {}, stdout: true, stderr: true, resourceLimits })
  worker.stdout.resume()
  worker.stderr.resume()
  // An error between tasks only stops the worker.
  return worker.on('error', () => {})
}

/** Waits for a task to end, for the worker to stop, or for a step to pass its time limit. */
async function resultOf(worker: Worker, timeLimitMs: number): Promise<TaskResult> {
  const overdue = new AbortController()
  let progress = LOADING
  let timer: NodeJS.Timeout | undefined
  const watch = (next: Progress): void => {
    progress = next
    const { step = 'it', limitMs = timeLimitMs } = next
    const expire = (): unknown => progress === next && overdue.abort(`${step} took over ${limitMs / 1000} s`)
    clearTimeout(timer)
    // If this thread was busy, the answer may be waiting behind the timer.
    timer = setTimeout(() => setImmediate(expire), limitMs)
  }
  try {
    watch(LOADING)
    for await (const [message] of on(worker, 'message', { signal: overdue.signal, close: ['exit'] })) {
      if (message.type !== 'loading' && message.type !== 'running') return message
      watch(message)
    }
    throw new Error('it exited')
  } catch (error) {
    const type = progress.type === 'loading' ? 'unavailable' : 'crashed'
    const isStepOverdue = overdue.signal.aborted && progress.step !== undefined
    return { type, reason: messageOf(overdue.signal.reason ?? error), isStepOverdue }
  } finally {
    clearTimeout(timer)
  }
}
