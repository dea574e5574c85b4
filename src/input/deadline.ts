/** An outside service did not answer in time. */
export class DeadlineError extends Error {
  override readonly name = 'DeadlineError'

  constructor(readonly limitMs: number) {
    super(`no answer in ${Math.round(limitMs / 1000)} s`)
  }
}

export interface Deadline {
  limitMs: number
  cancel?: AbortSignal | undefined
  /** How long work that is worth finishing may go on after a cancel. */
  graceMs?: number
}

/** Throws a DeadlineError or the reason of the cancel, even if the work ignores its signal. */
export async function withDeadline<T>(
  { limitMs, cancel, graceMs }: Deadline,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  if (graceMs === undefined) cancel?.throwIfAborted()
  const controller = new AbortController()
  const { signal } = controller
  const ended = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => reject(signal.reason)),
  )
  const timers = [setTimeout(() => controller.abort(new DeadlineError(limitMs)), limitMs)]
  const abort = (): void => controller.abort(cancel?.reason)
  const onCancel = graceMs === undefined ? abort : () => void timers.push(setTimeout(abort, graceMs))
  if (cancel?.aborted) onCancel()
  cancel?.addEventListener('abort', onCancel)
  try {
    return await Promise.race([ended, work(signal)])
  } finally {
    timers.forEach(clearTimeout)
    cancel?.removeEventListener('abort', onCancel)
  }
}

/** Ends early when the signal aborts. Unlike the one in node:timers, it follows a test's fake clock. */
export function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer)
      signal.removeEventListener('abort', wake)
      resolve()
    }
    const timer = setTimeout(wake, milliseconds)
    signal.addEventListener('abort', wake)
    if (signal.aborted) wake()
  })
}
