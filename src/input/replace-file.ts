import { randomUUID } from 'node:crypto'
import { renameSync, rmSync, writeFileSync } from 'node:fs'

/** Leaves the old file or the new one, never a part. A link at that path is replaced, not followed. */
export function replaceFile(file: string, content: string | Uint8Array, mode?: number): void {
  const draft = `${file}.${randomUUID()}.tmp`
  try {
    writeFileSync(draft, content, { mode })
    renameSync(draft, file)
  } finally {
    rmSync(draft, { force: true })
  }
}
