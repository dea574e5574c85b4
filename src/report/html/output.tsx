import type { ComponentChild, JSX } from 'preact'
import type { ResultRow } from '../../results/format.js'
import { FORMATS } from '../../grade/syntax/formats.js'
import { offsetAt, type Position } from '../../grade/syntax/problem.js'
import { runsOf } from '../diff-lines.js'
import type { Direction } from './diff.js'

interface Range {
  start: number
  end: number
}

interface Span extends Range {
  kind: string
}

const OTHER_COMMENTS: Record<string, string> = { xml: '<!--.*', json: '(?!)' }
const KEYWORDS =
  'true|false|null|const|let|var|function|return|if|then|else|fi|for|while|do|done|class|import|export|async|await|interface|' +
  'SELECT|FROM|WHERE|JOIN|LEFT|INNER|ON|GROUP|ORDER|BY|HAVING|LIMIT|AS|AND|OR|NOT|IN|IS|NULL|WITH|DISTINCT|DESC|INSERT|UPDATE|DELETE'

// Python's spans come from tree-sitter. For the others, a rough look at the tokens is enough to read by.
const TOKENS = new Map(
  [...FORMATS].map(([format, { lineComment = '#' }]) => [
    format,
    format === 'regex'
      ? /(?<constant>\\.)|(?<number>[*+?]|\{[\d,]{1,9}\})|(?<keyword>[()|^$[\]])/g
      : new RegExp(
          String.raw`(?<comment>${OTHER_COMMENTS[format] ?? `${lineComment}.*`})|(?<function>"[^"\n]{0,80}"(?=:)|</?[A-Za-z][\w:-]*)|(?<string>"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?)|(?<number>\b\d[\d.]*)|\b(?<keyword>${KEYWORDS})\b`,
          'g',
        ),
  ]),
)

const MAX_HIGHLIGHTED_LENGTH = 50_000
const MAX_UNFOLDED_LINES = 30
const LINES_AROUND_ERROR = 5

function tokenSpans({ output, format, highlights, problem, graded_part: part }: ResultRow): Span[] {
  if (highlights) {
    return Object.entries(highlights).flatMap(([kind, offsets]) =>
      offsets.flatMap((start, index) =>
        index % 2 === 0 ? [{ start, end: offsets[index + 1] ?? start, kind }] : [],
      ),
    )
  }
  const tokens = TOKENS.get(format)
  const isProse = problem?.kind === 'not-only-code' || problem?.kind === 'missing-answer'
  if (!output || !tokens || output.length > MAX_HIGHLIGHTED_LENGTH || isProse) return []
  const [from, to] = part ?? [0, output.length]
  return [...output.slice(from, to).matchAll(tokens)].map(({ 0: text, index, groups = {} }) => ({
    start: from + index,
    end: from + index + text.length,
    kind: Object.keys(groups).find((kind) => groups[kind] !== undefined) ?? '',
  }))
}

/** The word at each error. At the end of a line it is empty, and the style sheet draws a mark there. */
function errorSpans(text: string, { problem }: ResultRow): Span[] {
  if (problem?.line === undefined) return []
  const positions: Position[] = [
    { line: problem.line, column: problem.column ?? 1 },
    ...(problem.further_errors ?? []),
  ]
  return positions.map((position) => {
    const start = offsetAt(text, position)
    return {
      start,
      end: start + (/^(?:\w+|[^\n])/u.exec(text.slice(start, start + 80))?.[0].length ?? 0),
      kind: 'error',
    }
  })
}

/** Code reads from the left, whatever script its strings are in. */
export function directionOf({ format }: ResultRow): Direction {
  return FORMATS.has(format) ? 'ltr' : 'auto'
}

export function Output({ row, isHighlighted }: { row: ResultRow; isHighlighted: boolean }): JSX.Element {
  const text = row.output ?? ''
  const errors = errorSpans(text, row)
  const tokens = (isHighlighted ? tokenSpans(row) : []).filter(({ start, end }) =>
    errors.every((error) => end <= error.start || start >= error.end),
  )
  const spans = [...errors, ...tokens].toSorted((a, b) => a.start - b.start)
  if (errors.length > 0 && text.trimEnd().includes('\n')) return <NumberedLines row={row} spans={spans} />
  return (
    <pre class="text" dir={directionOf(row)}>
      <Passage row={row} spans={spans} start={0} end={text.length} />
    </pre>
  )
}

/** A problem names its line, so the lines have numbers. In a long output, those far from an error are folded. */
function NumberedLines({ row, spans }: { row: ResultRow; spans: Span[] }): JSX.Element {
  let offset = 0
  const lines = (row.output ?? '').split('\n').map((line, index) => {
    const start = offset
    offset += line.length + 1
    return { number: index + 1, start, end: offset - 1 }
  })
  const errors = spans.filter(({ kind }) => kind === 'error')
  const hasError = ({ start, end }: Range): boolean =>
    errors.some((error) => start <= error.start && error.start <= end)
  const passage = (start = 0, end = 0): JSX.Element => (
    <div class="text" dir={directionOf(row)}>
      <Passage {...{ row, spans, start, end }} />
    </div>
  )
  const context = lines.length > MAX_UNFOLDED_LINES ? LINES_AROUND_ERROR : MAX_UNFOLDED_LINES
  return (
    <div class="diff">
      {runsOf(lines, context, hasError).map(({ isFolded, lines: run }) =>
        isFolded ? (
          <details class="unchanged">
            <summary>
              Lines {run[0]?.number} to {run.at(-1)?.number}
            </summary>
            {passage(run[0]?.start, run.at(-1)?.end)}
          </details>
        ) : (
          run.map((line) => (
            <div class={hasError(line) ? 'line removed' : 'line'}>
              <i>{line.number}</i>
              {passage(line.start, line.end)}
            </div>
          ))
        ),
      )}
    </div>
  )
}

/** A range of the output, with its colours, its errors and its graded part. */
function Passage({ row, spans, start, end }: Range & { row: ResultRow; spans: Span[] }): JSX.Element {
  const text = row.output ?? ''
  const [from = start, to = end] = row.graded_part?.map((at) => Math.min(Math.max(at, start), end)) ?? []
  const pieces = marked(text, { start: from, end: to }, spans)
  if (!row.graded_part) return <code>{pieces}</code>
  return (
    <code>
      <i class="ungraded">{text.slice(start, from)}</i>
      <i class="graded" title="The part that was graded" dir={directionOf(row)}>
        {pieces}
      </i>
      <i class="ungraded">{text.slice(to, end)}</i>
    </code>
  )
}

function marked(text: string, range: Range, spans: Span[]): ComponentChild[] {
  const pieces: ComponentChild[] = []
  let done = range.start
  for (const span of spans) {
    if (span.start > range.end) break
    const [start, end] = [Math.max(span.start, range.start), Math.min(span.end, range.end)]
    if (start < done || end < start) continue
    const piece = text.slice(start, end)
    pieces.push(
      text.slice(done, start),
      span.kind === 'error' ? <mark>{piece}</mark> : <i class={span.kind}>{piece}</i>,
    )
    done = end
  }
  return [...pieces, text.slice(done, range.end)]
}
