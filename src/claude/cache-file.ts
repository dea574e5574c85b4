// The cache's one file, which several runs may use at once. Each appends lines, and one at a time may rewrite it.
import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { isAbandoned, replaceFile, type Content } from '../input/replace-file.js'

const POLL_MS = 10

/** A rewrite that was under way may have missed the line, which is then added again to the new file. */
export function appendLine(file: string, line: string): void {
  while (!tryToAppend(file, line)) {
    while (isLocked(file)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS)
  }
}

function tryToAppend(file: string, line: string): boolean {
  const descriptor = openSync(file, 'a')
  try {
    // The line break comes first, to end a line that a killed run left torn.
    appendFileSync(descriptor, `\n${line}`)
    // Compared while the file is open, since after that a new file can be given its inode number.
    return (
      !isLocked(file) && statSync(file, { bigint: true }).ino === fstatSync(descriptor, { bigint: true }).ino
    )
  } finally {
    closeSync(descriptor)
  }
}

/** Does nothing while another run is rewriting the file. */
export function rewriteLocked(file: string, change: (bytes: Buffer) => Content): void {
  if (isLocked(file)) return
  try {
    writeFileSync(lockOf(file), String(process.pid), { flag: 'wx' })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return
    throw error
  }
  try {
    replaceFile(file, change(readIfPresent(file)))
  } finally {
    rmSync(lockOf(file), { force: true })
  }
}

export function readIfPresent(file: string): Buffer {
  try {
    return readFileSync(file)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return Buffer.alloc(0)
    throw error
  }
}

function lockOf(file: string): string {
  return `${file}.lock`
}

/** A lock that a killed run left is removed. */
function isLocked(file: string): boolean {
  const lock = lockOf(file)
  if (!existsSync(lock)) return false
  const owner = ownerOf(lock)
  if (!isAbandoned(lock, owner)) return true
  // Its owner may have finished since it was read, and another run may have taken the lock.
  if (ownerOf(lock) !== owner) return true
  rmSync(lock, { force: true })
  return false
}

/** A lock is empty for a moment after it is made. */
function ownerOf(lock: string): number | undefined {
  return Number(readIfPresent(lock).toString()) || undefined
}
