import { existsSync, readFileSync } from 'node:fs'
import { replaceUserFile } from '../input/replace-file.js'
import { RunError } from '../input/run-error.js'
import type { Draft, FileChange } from './draft.js'

/** Writes nothing if any file of the prompt is no longer as it was tested. */
export function writeChanges(original: Draft, changes: FileChange[]): void {
  for (const [file, content] of original.contents) {
    if (!existsSync(file) || readFileSync(file, 'utf8') !== content)
      throw new RunError(
        'file-changed',
        `${file} changed during the run, so nothing was written. Run improve again, or apply the diff yourself.`,
      )
  }
  for (const { file, after } of changes) replaceUserFile(file, after)
}
