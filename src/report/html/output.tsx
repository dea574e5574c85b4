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

// Python's spans come from tree-sitter. For the others, a rough look at the tokens is enough to read by.
const TOKENS = new Map(
  [...FORMATS].map(([format, { lineComment = '#' }]) => {
    const comment = OTHER_COMMENTS[format] ?? `${lineComment}.*`
    const pattern = String.raw`(?<comment>${comment})|(?<function>"[^"\n]{0,80}"(?=:)|</?[A-Za-z][\w:-]*)|(?<string>"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?)|(?<number>\b\d[\d.]*)|\b(?<keyword>${KEYWORDS})\b`
    return [format, new RegExp(pattern, 'g')]
  }),
).set('regex', /(?<constant>\\.)|(?<number>[*+?]|\{[\d,]{1,9}\})|(?<keyword>[()|^$[\]])/g)

const MAX_HIGHLIGHTED_LENGTH = 50_000
const MAX_UNFOLDED_LINES = 30
const LINES_AROUND_ERROR = 5

function tokenSpans({ output: code, format, highlights, problem, graded_part: part }: ResultRow): Span[] {
  const spans: Span[] = []
  for (const [kind, offsets] of Object.entries(highlights ?? {}))
    for (let at = 0; at < offsets.length; at += 2)
      spans.push({ start: offsets[at] ?? 0, end: offsets[at + 1] ?? 0, kind })
  const tokens = TOKENS.get(format)
  const isProse = problem?.kind === 'not-only-code' || problem?.kind === 'missing-answer'
  if (highlights || !code || !tokens || code.length > MAX_HIGHLIGHTED_LENGTH || isProse) return spans
  const [from, to] = part ?? [0, code.length]
  for (const { 0: token, index, groups } of code.slice(from, to).matchAll(tokens))
    for (const kind in groups)
      if (groups[kind]) spans.push({ start: from + index, end: from + index + token.length, kind })
  return spans
}

/** The word at each error. At the end of a line it is empty, and the style sheet draws a mark there. */
function errorSpans(code: string, { problem }: ResultRow): Span[] {
  if (problem?.line === undefined) return []
  return [{ line: problem.line, column: problem.column ?? 1 }, ...(problem.further_errors ?? [])].map(
    (position) => {
      const start = offsetAt(code, position)
      const word = /^(?:\w+|[^\n])/u.exec(code.slice(start, start + 80))?.[0] ?? ''
      return { start, end: start + word.length, kind: 'error' }
    },
  )
}

/** Code reads from the left, whatever script its strings are in. */
export function directionOf({ format }: ResultRow): Direction {
  return FORMATS.has(format) ? 'ltr' : 'auto'
}

export function output(row: ResultRow, isHighlighted: boolean): Html {
  const code = row.output ?? ''
  const dir = directionOf(row)
  const errors = errorSpans(code, row)
  const isClear = ({ start, end }: Span): boolean =>
    errors.every((own) => end <= own.start || start >= own.end)
  const spans = [...errors, ...(isHighlighted ? tokenSpans(row).filter(isClear) : [])].sort(
    (a, b) => a.start - b.start,
  )
  const passage = (tag: string, start = 0, end = 0): Html =>
    text(tag, <code>{withGradedPart(row, spans, start, end)}</code>, dir)
  if (errors.length === 0 || !code.trimEnd().includes('\n')) return passage('pre', 0, code.length)

  // A problem names its line, so the lines have numbers. In a long output, those far from an error are folded.
  let offset = 0
  const all = code.split('\n').map((line, index) => {
    const start = offset
    const end = offset + line.length
    offset = end + 1
    return {
      number: index + 1,
      start,
      end,
      hasError: errors.some((own) => start <= own.start && own.start <= end),
    }
  })
  const context = all.length > MAX_UNFOLDED_LINES ? LINES_AROUND_ERROR : MAX_UNFOLDED_LINES
  const rows = runsOf(all, context, ({ hasError }) => hasError).map(({ isFolded, lines }) => {
    const first = lines[0]
    const last = lines.at(-1)
    if (isFolded)
      return folded(
        `Lines ${first?.number} to ${last?.number}`,
        passage('div', first?.start, last?.end),
        'unchanged',
      )
    return lines.map(({ number, start, end, hasError }) => (
      <div class={hasError ? 'line removed' : 'line'}>
        <i>{number}</i>
        {passage('div', start, end)}
      </div>
    ))
  })
  return <div class="diff">{rows}</div>
}

function withGradedPart(row: ResultRow, spans: Span[], start: number, end: number): Html {
  const code = row.output ?? ''
  const [from = start, to = end] = row.graded_part?.map((at) => Math.min(Math.max(at, start), end)) ?? []
  const pieces = marked(code, spans, from, to)
  if (!row.graded_part) return pieces
  return [
    <i class="ungraded">{code.slice(start, from)}</i>,
    <i class="graded" title="The part that was graded" dir={directionOf(row)}>
      {pieces}
    </i>,
    <i class="ungraded">{code.slice(to, end)}</i>,
  ]
}

/** Most of a large page's elements are made here, so it writes their text directly. */
function marked(code: string, spans: Span[], from: number, to: number): Html {
  let [html, done] = ['', from]
  for (const span of spans) {
    if (span.start > to) break
    const [start, end] = [Math.max(span.start, from), Math.min(span.end, to)]
    if (start < done || end < start) continue
    const piece = render(code.slice(start, end))
    html += render(code.slice(done, start))
    html += span.kind === 'error' ? `<mark>${piece}</mark>` : `<i class="${render(span.kind)}">${piece}</i>`
    done = end
  }
  return [new Markup(html), code.slice(done, to)]
}
