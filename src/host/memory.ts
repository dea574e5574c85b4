import { setFlagsFromString } from 'node:v8'

/** A run makes much short-lived garbage. Left alone, V8 grows its young generation to 128 MB and gains no time. */
export function keepYoungHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1')
}

/**
 * Left alone, V8 lets the old generation quadruple between collections. Collecting more often is free
 * while a run waits for the network, but slows one that is all cached, so this waits for the first call.
 */
export function keepOldHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=40')
}
