import { structuredPatch } from 'diff'
import { shorten } from '../input/words.js'

// Past this many edits two texts have little in common, and finding out how little is slow.
export const DIFF_OPTIONS = { maxEditLength: 400 }

const MAX_LINE_LENGTH = 400
const LEAD = 80

/** The diff with its long lines shortened. */
export function diffText(texts: { before: string; after: string }): string {
  return unifiedLines(texts).map(shortenLine).join('\n')
}

/** The changed lines with two around them, each marked as in a unified diff. */
export function unifiedLines({ before, after }: { before: string; after: string }): string[] {
  const [old, current] = [`${before.trimEnd()}\n`, `${after.trimEnd()}\n`]
  const marked = (mark: string, text: string): string[] =>
    text
      .trimEnd()
      .split('\n')
      .map((line) => mark + line)
  const hunks = structuredPatch('', '', old, current, '', '', { ...DIFF_OPTIONS, context: 2 })?.hunks ?? [
    { lines: [...marked('-', old), ...marked('+', current)] },
  ]
  return hunks.flatMap(({ lines }, index) => (index > 0 ? ['@@', ...lines] : lines))
}

/** A long line is shown from near its first difference from the line that it replaces, or that replaces it. */
function shortenLine(line: string, index: number, lines: string[]): string {
  if (line.length <= MAX_LINE_LENGTH) return line
  const mark = line.charAt(0)
  const other = (mark === '-' ? lines[index + 1] : mark === '+' ? lines[index - 1] : undefined) ?? ''
  let same = 1
  while (same < line.length && line[same] === other[same]) same++
  const shown = same > LEAD + 1 ? `${mark}…${line.slice(same - LEAD).toWellFormed()}` : line
  return shorten(shown, MAX_LINE_LENGTH)
}
