import { setFlagsFromString } from 'node:v8'
import type { Files } from '../input/files.js'

const SHORT_RUN_MS = 1000
const LARGE_FILE_BYTES = 1_000_000

/**
 * A run makes much short-lived garbage, and mostly waits for the network. Left alone, V8 grows its young
 * generation to 128 MB and lets the old one quadruple between collections, and gains little time by it.
 * Call this after the imports: once a flag is set, Node cannot use the compiled copies of its own modules.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1')
  setFlagsFromString('--heap-growing-percent=15')
}

/** A short run is small anyway, and a small heap would slow it. No timer fires while a large file is parsed. */
export function keepHeapSmallOnceLarge(files: Files): Files {
  setTimeout(keepHeapSmall, SHORT_RUN_MS).unref()
  return {
    ...files,
    async read(file) {
      const bytes = await files.read(file)
      if (bytes && bytes.length > LARGE_FILE_BYTES) keepHeapSmall()
      return bytes
    },
  }
}
