import { Worker } from 'node:worker_threads'
import type { TaskResult, WorkerMessage } from '../../engines/loading.js'
import { bundlePath } from '../../input/bundle-path.js'
import { messageOf } from '../../input/faults.js'
import type { ParserTask } from './worker.js'

export const TIME_LIMIT_MS = 5000
const LOAD_LIMIT_MS = 60_000

/** Runs tasks one at a time in a worker, and replaces the worker when a task hangs or kills it. */
export class ParserThread {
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
          const limit = this.isLoading ? LOAD_LIMIT_MS : this.timeLimitMs
          // If this thread was busy, the answer may be waiting behind the timer.
          const armed = setTimeout(
            () => setImmediate(() => timer === armed && this.fail(`it took over ${limit / 1000} s`)),
            limit,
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
      this.worker.postMessage(task)
    })
  }

  private fail(reason: string): void {
    this.listener?.({ type: this.isLoading ? 'unavailable' : 'crashed', reason })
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
