import { setMaxListeners } from 'node:events'

/** Aborts on SIGINT, SIGTERM or SIGHUP. The handlers stay, so that a second signal cannot cut off the partial results. */
export function listenForInterruption(): AbortSignal {
  const controller = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => controller.abort(new Error('the run was interrupted')))
  setMaxListeners(0, controller.signal)
  // Writes to a closed terminal fail, and must not end the process before it has cleaned up.
  process.once('SIGHUP', () => {
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
  })
  return controller.signal
}
