// The databases that checks name. A check holds only the digest, so fingerprints and cache keys follow the content
// without reading it again. The bytes are shared memory, which reaches the worker with no copy.
import { hash } from 'node:crypto'

export type DatabaseFiles = Map<string, Uint8Array>

const files: DatabaseFiles = new Map()

export function isDatabaseFile(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 16)).toString('latin1') === 'SQLite format 3\0'
}

/** Keeps a database or a script, and gives its digest. */
export function keepDatabase(bytes: Uint8Array): string {
  const digest = hash('sha256', bytes)
  if (!files.has(digest)) {
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length))
    shared.set(bytes)
    files.set(digest, shared)
  }
  return digest
}

export function databaseFile(digest: string): Uint8Array {
  const bytes = files.get(digest)
  if (!bytes) throw new Error(`The database ${digest} was not read.`)
  return bytes
}

/** What the main thread sends with a task. */
export function databaseFiles(digests: string[] = []): DatabaseFiles {
  return new Map(digests.map((digest) => [digest, databaseFile(digest)]))
}

export function receiveDatabases(sent: DatabaseFiles): void {
  for (const [digest, bytes] of sent) files.set(digest, bytes)
}
