import { hash } from 'node:crypto'
import type { Files } from './files.js'

/** A tree of files that remembers what was read from it. */
export interface LoggedFiles extends Files {
  /** The files that were read and found. */
  names: Set<string>
  /** Whether another tree gives the same for every read and match so far. It stops at the first difference. */
  isSameIn: (other: Files) => Promise<boolean>
}

const digestOf = (bytes: Uint8Array | undefined): string | undefined => bytes && hash('sha256', bytes)

export function logReads(files: Files): LoggedFiles {
  const log = new Map<string, (other: Files) => Promise<boolean>>()
  const names = new Set<string>()
  function logFailure(error: unknown): never {
    log.set('failure', async () => false)
    throw error
  }
  return {
    names,
    async read(file) {
      const bytes = await files.read(file).catch(logFailure)
      const digest = digestOf(bytes)
      if (bytes) names.add(file)
      log.set(`read ${file}`, async (other) => digestOf(await other.read(file)) === digest)
      return bytes
    },
    async match(pattern) {
      const found = await files.match(pattern).catch(logFailure)
      const listed = JSON.stringify(found)
      log.set(`match ${pattern}`, async (other) => JSON.stringify(await other.match(pattern)) === listed)
      return found
    },
    async isSameIn(other) {
      for (const isSame of log.values()) if (!(await isSame(other))) return false
      return true
    },
  }
}
