import { styleText } from 'node:util'
import type { Progress } from '../run/session.js'
import { redact } from '../input/secrets.js'
import { logLines, NO_PAINT, type Paint } from '../report/plain-text.js'

export const EXIT_CODES = { passed: 0, skipped: 0, failed: 1, badInput: 2, incomplete: 3 }

export const secrets = new Set<string>()

export const paint: Paint = process.stdout.isTTY && process.stdout.hasColors() ? styleText : NO_PAINT

export const terminalWidth = (): number => (process.stdout.isTTY ? process.stdout.columns : 160)

const CLEAR_LINE = '\r\u001b[K'
const BAR_WIDTH = 30

/** The result of a command, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${redact(text, secrets).trimEnd()}\n`)
}

/** For the text of a file, which may be too long for one string. */
export function printPieces(text: string | Iterable<string>): void {
  if (typeof text === 'string') print(text)
  else for (const piece of text) process.stdout.write(redact(piece, secrets))
}

/** Anything else, on standard error. */
export function say(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${logLines(redact(message, secrets))}\n`)
}

export function warn(message: string): void {
  say(`Warning: ${message}`)
}

let progressShownAt = 0

/** A bar in a terminal, and an occasional line in a log. */
export function showProgress({ activity, done, total }: Progress): void {
  const { isTTY } = process.stderr
  if (done === total && isTTY) process.stderr.write(CLEAR_LINE)
  if (done === total || (done > 0 && Date.now() - progressShownAt < (isTTY ? 50 : 10_000))) return
  progressShownAt = Date.now()
  const bar = '█'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')
  process.stderr.write(
    isTTY ? `${CLEAR_LINE}${activity} ${bar} ${done}/${total}` : `${activity}: ${done} of ${total}\n`,
  )
}
