import { setFlagsFromString } from 'node:v8'

/**
 * A run makes much short-lived garbage, and mostly waits for the network. Left alone, V8 grows its young
 * generation to 128 MB and lets the old one quadruple between collections, and gains little time by it.
 * Call this after the imports: once a flag is set, Node cannot use the compiled copies of its own modules.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1')
  setFlagsFromString('--heap-growing-percent=25')
}
