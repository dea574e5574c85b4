import { parentPort } from 'node:worker_threads'
import { messageOf } from '../input/faults.js'

/** Starts the time limit again. A check can name the step that follows, for the reason, and give it another limit. */
export interface Progress {
  type: 'loading' | 'running'
  step?: string
  limitMs?: number
}

/** How a task ended. A text is to blame for `crashed` and `gave-up`, and the installation for `unavailable`. */
export type TaskResult =
  | { type: 'done'; result: unknown }
  | { type: 'crashed' | 'gave-up' | 'unavailable'; reason: string; isStepOverdue?: boolean }

/** For loading, and for other work that is slow without being at fault. */
export const LONG_LIMIT_MS = 60_000
export const LOADING: Progress = { type: 'loading', limitMs: LONG_LIMIT_MS }

export class LoadError extends Error {}

/** A parser stopped at a limit of its own. Unlike after a crash, it can be used again. */
export class LimitError extends Error {}

export function tell(message: Progress | TaskResult): void {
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
      tell(LOADING)
      const value = await load().catch((error: unknown) => {
        throw new LoadError(messageOf(error))
      })
      tell({ type: 'running' })
      return value
    })())
}
