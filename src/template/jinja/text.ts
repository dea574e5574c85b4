import { SPACE, charactersOf, strip } from '../python-text.js'
import { countCharacters, countSteps, RenderError } from './limits.js'

// Python's string operations, where JavaScript's differ.

const WORDS = new RegExp(`[^${SPACE}]+`, 'g')
const LINE_END = String.raw`\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]`

export function firstCharacters(text: string, count: number): string {
  const kept = charactersOf(text).slice(0, count)
  return typeof kept === 'string' ? kept : kept.join('')
}

export function repeat(text: string, times: number): string {
  countCharacters(text.length * times)
  return text.repeat(Math.max(times, 0))
}

export function join(parts: string[], separator: string): string {
  countCharacters(parts.length * separator.length)
  return parts.join(separator)
}

export function split(text: string, separator?: string, limit = -1, fromEnd = false): string[] {
  if (separator === '') throw new RenderError('a text cannot be split at an empty separator')
  if (fromEnd && limit >= 0)
    return split(reverse(text), separator && reverse(separator), limit)
      .map(reverse)
      .toReversed()
  const parts = separator === undefined ? (text.match(WORDS) ?? []) : text.split(separator)
  countCharacters(parts.length)
  if (limit < 0 || parts.length <= limit) return parts
  const rest =
    separator === undefined
      ? text.slice([...text.matchAll(WORDS)][limit]?.index)
      : parts.slice(limit).join(separator)
  return [...parts.slice(0, limit), rest]
}

export function reverse(text: string): string {
  countSteps(text.length / 4)
  return Array.from(text).toReversed().join('')
}

export function splitLines(text: string, keepsEnds = false): string[] {
  const parts = text.split(new RegExp(`(${LINE_END})`))
  const lines = parts.flatMap((part, at) => (at % 2 ? [] : part + (keepsEnds ? (parts[at + 1] ?? '') : '')))
  return parts.at(-1) === '' ? lines.slice(0, -1) : lines
}

export function replace(text: string, old: string, fresh: string, limit = -1): string {
  if (old) return join(split(text, old, limit), fresh)
  const parts = ['', ...Array.from(text), '']
  const end = limit < 0 ? parts.length : limit + 1
  return join(parts.slice(0, end), fresh) + parts.slice(end).join('')
}

export function capitalize(text: string): string {
  const [first = ''] = text
  return first.toUpperCase() + text.slice(first.length).toLowerCase()
}

const ESCAPES = new Map(Object.entries({ '&': 'amp', '<': 'lt', '>': 'gt', '"': '#34', "'": '#39' }))

export function escape(text: string): string {
  return text.replace(/[&<>"']/g, (symbol) => `&${ESCAPES.get(symbol)};`)
}

/** `align` is `<`, `>` or `^`, as in a format string. */
export function pad(text: string, width: number, align: string, fill = ' '): string {
  const gap = Math.max(width - charactersOf(text).length, 0)
  const before = align === '<' ? 0 : align === '>' ? gap : Math.floor(gap / 2)
  return repeat(fill, before) + text + repeat(fill, gap - before)
}

/** Unlike `^`, it puts an odd space first when the width is odd. */
export function center(text: string, width: number, fill = ' '): string {
  const { length } = charactersOf(text)
  return pad(width % 2 && length % 2 === 0 && width > length ? fill + text : text, width, '^', fill)
}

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
