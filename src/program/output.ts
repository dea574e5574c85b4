import { readFileSync, statSync } from 'node:fs'
import { RunError } from '../input/run-error.js'
import { redact } from '../input/secrets.js'

/** The end of what a program wrote to a stream, and the size of the whole. */
export interface Captured {
  bytes: Buffer
  size: number
}

export const MAX_OUTPUT_BYTES = 1_000_000
const LOGGED_CHARACTERS = 4000

export const TOO_LARGE = new RunError(
  'command-output',
  "The command's output is over the limit of 1 MB. Print the answer alone, or write it to the file that DUALGRADE_OUTPUT names.",
)

/** The file if the program wrote it, and otherwise its standard output, less the line break that ends it. */
export function readOutput(file: string, stdout: Captured): { text: string; isPrinted: boolean } {
  const written = statSync(file, { throwIfNoEntry: false })
  if (written && !written.isFile())
    throw new RunError(
      'command-output',
      'DUALGRADE_OUTPUT names a file, but the command made something else there.',
    )
  if ((written ?? stdout).size > MAX_OUTPUT_BYTES) throw TOO_LARGE
  const text = decode(written ? readFileSync(file) : stdout.bytes)
  return { text: text.replace(/\r?\n$/, ''), isPrinted: !written }
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new RunError('command-output', "The command's output is not UTF-8. Have it write UTF-8 text.")
  }
}

/** The end of a stream, for the log. Secrets are redacted first, so that the cut cannot leave half of one. */
export function tailOf({ bytes }: Captured, secrets: Iterable<string>): string {
  const text = redact(bytes.toString(), secrets).trimEnd()
  return text.length > LOGGED_CHARACTERS ? `…${text.slice(-LOGGED_CHARACTERS).toWellFormed()}` : text
}
