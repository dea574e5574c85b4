import { randomUUID } from 'node:crypto'
import {
  closeSync,
  fchmodSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import path from 'node:path'

/** A text may come in pieces, since the whole can be longer than a string may be. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array>

const DRAFT = /^\.(\d+)\.[0-9a-f-]{36}\.tmp$/
const WRITE_BYTES = 256 * 1024
// No write takes this long. The id of a process that died may since have been given to another.
const MAX_WRITE_MS = 120_000

/** Leaves the old file or the new one, never a part. A link at that path is replaced, not followed. */
export function replaceFile(file: string, content: Content, mode?: number): void {
  removeStaleDrafts(file)
  const draft = `${file}.${process.pid}.${randomUUID()}.tmp`
  const descriptor = openSync(draft, 'wx', mode)
  try {
    try {
      // The umask has taken bits from the mode.
      if (mode !== undefined) fchmodSync(descriptor, mode)
      for (const bytes of gathered(content)) writeFileSync(descriptor, bytes)
    } finally {
      closeSync(descriptor)
    }
    renameSync(draft, file)
  } finally {
    rmSync(draft, { force: true })
  }
}

/** For a file that the user wrote, such as a prompt or a dataset. A link is followed, and permissions are kept. */
export function replaceUserFile(file: string, text: string): void {
  const existing = statSync(file, { throwIfNoEntry: false })
  replaceFile(existing ? realpathSync(file) : file, text, existing?.mode)
}

/** Removes what a process left behind when it was killed while replacing this file. */
export function removeStaleDrafts(file: string): void {
  const { dir, base } = path.parse(path.resolve(file))
  for (const name of readdirSync(dir)) {
    const match = name.startsWith(base) && DRAFT.exec(name.slice(base.length))
    const draft = path.join(dir, name)
    if (match && isAbandoned(draft, Number(match[1]))) rmSync(draft, { force: true })
  }
}

/** Whether the process that made this temporary file is gone. Writes are synchronous, so it is never this one. */
export function isAbandoned(file: string, pid: number | undefined): boolean {
  const modified = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
  if (pid === process.pid || Date.now() - modified > MAX_WRITE_MS) return true
  try {
    // Signal 0 sends nothing. It only asks whether the process exists.
    return pid !== undefined && !process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}

function* gathered(content: Content): Generator<Uint8Array> {
  let [waiting, length]: [Uint8Array[], number] = [[], 0]
  for (const piece of typeof content === 'string' || content instanceof Uint8Array ? [content] : content) {
    waiting.push(typeof piece === 'string' ? Buffer.from(piece) : piece)
    if ((length += piece.length) < WRITE_BYTES) continue
    yield Buffer.concat(waiting)
    ;[waiting, length] = [[], 0]
  }
  yield Buffer.concat(waiting)
}
