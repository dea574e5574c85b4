/** Aborts on SIGINT or SIGTERM. The handlers stay, so that a second signal cannot cut off the partial results. */
export function listenForInterruption(): AbortSignal {
  const controller = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => controller.abort())
  return controller.signal
}
