import type { ComponentChild, JSX } from 'preact'
import type { ResultRow } from '../../results/format.js'
import { FORMATS } from '../../grade/syntax/formats.js'
import { offsetAt, type Position } from '../../grade/syntax/problem.js'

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

export function Output({ row, isHighlighted }: { row: ResultRow; isHighlighted: boolean }): JSX.Element {
  const text = row.output ?? ''
  const errors = errorSpans(text, row)
  const tokens = (isHighlighted ? tokenSpans(row) : []).filter(({ start, end }) =>
    errors.every((error) => end <= error.start || start >= error.end),
  )
  const [from, to] = row.graded_part ?? [0, text.length]
  const pieces = marked(text.slice(0, to), from, [...errors, ...tokens])
  const direction = FORMATS.has(row.format) ? 'ltr' : 'auto'
  return (
    <pre class="text" dir={direction}>
      {row.graded_part ? (
        <code>
          <i class="ungraded">{text.slice(0, from)}</i>
          <i class="graded" title="The part that was graded" dir={direction}>
            {pieces}
          </i>
          <i class="ungraded">{text.slice(to)}</i>
        </code>
      ) : (
        <code>{pieces}</code>
      )}
    </pre>
  )
}

function marked(text: string, from: number, spans: Span[]): ComponentChild[] {
  const pieces: ComponentChild[] = []
  let done = from
  for (const { start, end, kind } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue
    const piece = text.slice(start, end)
    pieces.push(
      text.slice(done, start),
      kind === 'error' ? <mark>{piece}</mark> : <i class={kind}>{piece}</i>,
    )
    done = end
  }
  return [...pieces, text.slice(done)]
}
