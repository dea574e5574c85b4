// The databases that checks name. A check holds only the digest, so fingerprints and cache keys follow the content
// without reading it again. The bytes are shared memory, which reaches the worker with no copy.
import { hash } from 'node:crypto'

/** By digest. The worker has a map of its own, which it fills from what each task brings. */
export const databaseFiles = new Map<string, Uint8Array>()

export function isDatabaseFile(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 16)).toString('latin1') === 'SQLite format 3\0'
}

/** Keeps a database or a script, and gives its digest. */
export function keepDatabase(bytes: Uint8Array): string {
  const digest = hash('sha256', bytes)
  if (!databaseFiles.has(digest)) {
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length))
    shared.set(bytes)
    databaseFiles.set(digest, shared)
  }
  return digest
}
