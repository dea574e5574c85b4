import { parentPort } from 'node:worker_threads'
import { messageOf } from '../input/faults.js'

/** How a task ended. A text is to blame for `crashed`, and the installation for `unavailable`. */
export type TaskResult =
  | { type: 'done'; result: unknown }
  | { type: 'crashed' | 'unavailable'; reason: string; isStepOverdue?: boolean }

/** Starts the time limit again. A check can name the step that follows, for the reason, and give it another limit. */
type Progress = { type: 'loading' } | { type: 'running'; step?: string; limitMs?: number }

export type WorkerMessage = TaskResult | Progress

/** For loading, and for other work that is slow without being at fault. */
export const LONG_LIMIT_MS = 60_000

export class LoadError extends Error {}

export function tell(message: WorkerMessage): void {
  parentPort?.postMessage(message)
}

/**
 * Loads a parser on first use. The main thread is told, because loading does not count toward a text's
 * time limit, and a parser that cannot load must not look like invalid syntax.
 */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined
  return () =>
    (loaded ??= (async () => {
      tell({ type: 'loading' })
      const value = await load().catch((error: unknown) => {
        throw new LoadError(messageOf(error))
      })
      tell({ type: 'running' })
      return value
    })())
}
