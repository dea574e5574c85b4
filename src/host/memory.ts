import { setFlagsFromString } from 'node:v8'

/**
 * A run makes much short-lived garbage while it waits for the network. Left alone, V8 grows its young
 * generation to 128 MB and lets the old one quadruple, which doubles the peak and gains no time.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1')
  setFlagsFromString('--heap-growing-percent=40')
}
