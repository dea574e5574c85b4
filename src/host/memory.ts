import { getHeapStatistics, setFlagsFromString } from 'node:v8'

// From this size on, the room that is left for garbage is itself large.
const LARGE_HEAP_BYTES = 300e6

/**
 * A run makes much short-lived garbage, and mostly waits for the network. Left alone, V8 grows its young
 * generation to 128 MB and lets the old one quadruple between collections, and gains little time by it.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1')
  setFlagsFromString('--heap-growing-percent=40')
  const watch = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP_BYTES) return
    setFlagsFromString('--heap-growing-percent=20')
    clearInterval(watch)
  }, 1000).unref()
}
