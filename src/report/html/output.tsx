// An output, with its colours, its errors and its graded part.
import { FORMATS } from '../../grade/syntax/formats.js'
import { offsetAt } from '../../grade/syntax/problem.js'
import type { ResultRow } from '../../results/format.js'
import { runsOf } from '../diff.js'
import { h, Markup, render, type Html } from '../markup.js'
import { folded, text, type Direction } from './parts.js'

interface Span {
  start: number
  end: number
  kind: string
}

const OTHER_COMMENTS: Record<string, string> = { xml: '<!--.*', json: '(?!)' }
const KEYWORDS =
  'true|false|null|const|let|var|function|return|if|then|else|fi|for|while|do|done|class|import|export|async|await|interface|' +
  'SELECT|FROM|WHERE|JOIN|LEFT|INNER|ON|GROUP|ORDER|BY|HAVING|LIMIT|AS|AND|OR|NOT|IN|IS|NULL|WITH|DISTINCT|DESC|INSERT|UPDATE|DELETE'

/** One group for each kind of token. Named groups would double the time that colouring takes. */
function tokenizer(patterns: Record<string, string>): { kinds: string[]; pattern: RegExp } {
  const groups = Object.values(patterns).map((pattern) => `(${pattern})`)
  return { kinds: Object.keys(patterns), pattern: new RegExp(groups.join('|'), 'g') }
}

// Python's spans come from tree-sitter. For the others, a rough look at the tokens is enough to read by.
const TOKENIZERS = new Map(
  [...FORMATS].map(([format, { lineComment = '#' }]) => [
    format,
    tokenizer({
      comment: OTHER_COMMENTS[format] ?? `${lineComment}.*`,
      function: String.raw`"[^"\n]{0,80}"(?=:)|</?[A-Za-z][\w:-]*`,
      string: String.raw`"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?`,
      number: String.raw`\b\d[\d.]*`,
      keyword: String.raw`\b(?:${KEYWORDS})\b`,
    }),
  ]),
).set('regex', tokenizer({ constant: '\\\\.', number: '[*+?]|\\{[\\d,]{1,9}\\}', keyword: '[()|^$[\\]]' }))

const MAX_HIGHLIGHTED_LENGTH = 50_000
const MAX_UNFOLDED_LINES = 30
const LINES_AROUND_ERROR = 5

function tokenSpans({ output: code, format, highlights, problem, graded_part: part }: ResultRow): Span[] {
  const spans: Span[] = []
  for (const [kind, offsets] of Object.entries(highlights ?? {}))
    for (let at = 0; at < offsets.length; at += 2)
      spans.push({ start: offsets[at] ?? 0, end: offsets[at + 1] ?? 0, kind })
  const tokens = TOKENIZERS.get(format)
  const isProse = problem?.kind === 'not-only-code' || problem?.kind === 'missing-answer'
  if (highlights || !code || !tokens || code.length > MAX_HIGHLIGHTED_LENGTH || isProse) return spans
  const [from, to] = part ?? [0, code.length]
  for (const match of code.slice(from, to).matchAll(tokens.pattern)) {
    const start = from + match.index
    const kind = tokens.kinds[match.indexOf(match[0], 1) - 1] ?? ''
    spans.push({ start, end: start + match[0].length, kind })
  }
  return spans
}

/** The word at each error. At the end of a line it is empty, and the style sheet draws a mark there. */
function errorSpans(code: string, { problem }: ResultRow): Span[] {
  if (problem?.line === undefined) return []
  const positions = [{ line: problem.line, column: problem.column ?? 1 }, ...(problem.further_errors ?? [])]
  return positions.map((position) => {
    const start = offsetAt(code, position)
    const word = /^(?:\w+|[^\n])/u.exec(code.slice(start, start + 80))?.[0] ?? ''
    return { start, end: start + word.length, kind: 'error' }
  })
}

/** Code reads from the left, whatever script its strings are in. */
export function directionOf({ format }: ResultRow): Direction {
  return FORMATS.has(format) ? 'ltr' : 'auto'
}

export function output(row: ResultRow, isHighlighted: boolean): Html {
  const code = row.output ?? ''
  const errors = errorSpans(code, row)
  const tokens = (isHighlighted ? tokenSpans(row) : []).filter(({ start, end }) =>
    errors.every((error) => end <= error.start || start >= error.end),
  )
  const spans = [...errors, ...tokens].toSorted((a, b) => a.start - b.start)
  if (errors.length > 0 && code.trimEnd().includes('\n')) return numberedLines(row, spans, errors)
  return passage('pre', row, spans, 0, code.length)
}

/** A problem names its line, so the lines have numbers. In a long output, those far from an error are folded. */
function numberedLines(row: ResultRow, spans: Span[], errors: Span[]): Html {
  let offset = 0
  const all = (row.output ?? '').split('\n').map((line, index) => {
    const start = offset
    offset += line.length + 1
    const hasError = errors.some((error) => start <= error.start && error.start < offset)
    return { number: index + 1, start, end: offset - 1, hasError }
  })
  const context = all.length > MAX_UNFOLDED_LINES ? LINES_AROUND_ERROR : MAX_UNFOLDED_LINES
  const rows = runsOf(all, context, ({ hasError }) => hasError).map(({ isFolded, lines }) => {
    if (isFolded) {
      const whole = passage('div', row, spans, lines[0]?.start, lines.at(-1)?.end)
      return folded(`Lines ${lines[0]?.number} to ${lines.at(-1)?.number}`, whole, 'unchanged')
    }
    return lines.map(({ number, start, end, hasError }) => (
      <div class={hasError ? 'line removed' : 'line'}>
        <i>{number}</i>
        {passage('div', row, spans, start, end)}
      </div>
    ))
  })
  return <div class="diff">{rows}</div>
}

/** A range of the output. */
function passage(tag: string, row: ResultRow, spans: Span[], start = 0, end = 0): Html {
  const code = row.output ?? ''
  const [from = start, to = end] = row.graded_part?.map((at) => Math.min(Math.max(at, start), end)) ?? []
  const pieces = marked(code, spans, from, to)
  const inParts = row.graded_part && [
    <i class="ungraded">{code.slice(start, from)}</i>,
    <i class="graded" title="The part that was graded" dir={directionOf(row)}>
      {pieces}
    </i>,
    <i class="ungraded">{code.slice(to, end)}</i>,
  ]
  return text(tag, <code>{inParts ?? pieces}</code>, directionOf(row))
}

/** Most of a large page's elements are made here, so it writes their text directly. */
function marked(code: string, spans: Span[], from: number, to: number): Html {
  let [html, done] = ['', from]
  for (const span of spans) {
    if (span.start > to) break
    const start = Math.max(span.start, from)
    const end = Math.min(span.end, to)
    if (start < done || end < start) continue
    const piece = render(code.slice(start, end))
    html += render(code.slice(done, start))
    html += span.kind === 'error' ? `<mark>${piece}</mark>` : `<i class="${render(span.kind)}">${piece}</i>`
    done = end
  }
  return [new Markup(html), code.slice(done, to)]
}
