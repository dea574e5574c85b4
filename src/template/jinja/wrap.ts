import { charactersOf, strip } from '../python-text.js'
import { countCharacters, RenderError } from './limits.js'
import { firstCharacters } from './text.js'

const LETTER = String.raw`[\p{L}_]`
const WORD = String.raw`[\p{L}\p{N}_]`
const BEFORE_DASH = String.raw`(?<=[\p{L}\p{N}_!"'&.,?])`
/** Where `textwrap` may end a line: at white space, around a dash, and after a hyphen inside a word. */
const BREAKS = new RegExp(
  String.raw`[\t ]+|${BEFORE_DASH}-{2,}(?=${WORD})|[^\t ]+?(?:-(?<=${LETTER}{2}-|${LETTER}-${LETTER}-)(?=${LETTER}-?${LETTER})|(?=[\t ]|$)|${BEFORE_DASH}(?=-{2,}${WORD}))`,
  'gu',
)

/** Python's `textwrap.wrap`, for one line of text. */
export function wrap(text: string, width: number, breaksWords: boolean, breaksHyphens: boolean): string[] {
  if (width < 1) throw new RenderError('the width must be at least 1')
  const chunks = (text.match(breaksHyphens ? BREAKS : /[\t ]+|[^\t ]+/g) ?? []).toReversed()
  const lines: string[] = []
  const size = (chunk: string): number => charactersOf(chunk).length
  while (chunks.length > 0) {
    if (lines.length > 0 && !strip(chunks.at(-1) ?? '')) chunks.pop()
    const line: string[] = []
    let room = width
    while (chunks.length > 0 && size(chunks.at(-1) ?? '') <= room) {
      room -= size(chunks.at(-1) ?? '')
      line.push(chunks.pop() ?? '')
    }
    const next = chunks.at(-1) ?? ''
    countCharacters(next.length)
    if (size(next) > width && breaksWords) {
      const fitting = firstCharacters(next, room)
      const head = (breaksHyphens && /^-*[^-].*-/.exec(fitting)?.[0]) || fitting
      line.push(head)
      chunks[chunks.length - 1] = next.slice(head.length)
    } else if (size(next) > width && line.length === 0) line.push(chunks.pop() ?? '')
    if (!strip(line.at(-1) ?? '')) line.pop()
    if (line.length > 0) lines.push(line.join(''))
  }
  return lines
}
