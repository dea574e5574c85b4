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

function tokenSpans({ output, format, highlights, problem }: ResultRow): Span[] {
  if (highlights) {
    return Object.entries(highlights).flatMap(([kind, offsets]) =>
      offsets.flatMap((start, index) =>
        index % 2 === 0 ? [{ start, end: offsets[index + 1] ?? start, kind }] : [],
      ),
    )
  }
  const tokens = TOKENS.get(format)
  if (!output || !tokens || output.length > MAX_HIGHLIGHTED_LENGTH || problem?.kind === 'not-only-code')
    return []
  return [...output.matchAll(tokens)].map(({ 0: text, index, groups = {} }) => ({
    start: index,
    end: index + text.length,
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
  const pieces: ComponentChild[] = []
  let done = 0
  for (const { start, end, kind } of [...errors, ...tokens].toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue
    const piece = text.slice(start, end)
    pieces.push(
      text.slice(done, start),
      kind === 'error' ? <mark>{piece}</mark> : <i class={kind}>{piece}</i>,
    )
    done = end
  }
  return (
    <pre>
      <code>
        {pieces}
        {text.slice(done)}
      </code>
    </pre>
  )
}
