import type { JSX } from 'preact'
import { count } from '../../input/words.js'
import { diffLines, runsOf, type DiffLine, type Piece } from '../diff-lines.js'

interface DiffProps {
  before: string
  after: string
  /** How many unchanged lines stay in view on each side of a change. */
  context?: number
  /** Rows past this many are folded. */
  rowsInView?: number
  marksWords?: boolean
  dir?: Direction
}

export type Direction = 'ltr' | 'auto'

const SIGNS = { same: '', removed: '−', added: '+' }
const MAX_UNCHANGED_LENGTH = 1000
const KEPT_AT_EACH_END = 120

/** Old and new on numbered lines of their own, with the words that differ marked. */
export function Diff({
  before,
  after,
  context = 2,
  rowsInView = 40,
  marksWords = true,
  dir = 'auto',
}: DiffProps): JSX.Element {
  const lines = diffLines(before, after, marksWords)
  if (lines.every(({ kind }) => kind === 'same'))
    return <p class="muted">Only the white space at the ends of lines differs.</p>
  const rows = runsOf(lines, context, ({ kind }) => kind !== 'same').flatMap((run) =>
    run.isFolded
      ? [<Unchanged lines={run.lines} dir={dir} />]
      : run.lines.map((line) => <Line {...line} dir={dir} />),
  )
  return (
    <div class="diff">
      {rows.slice(0, rowsInView)}
      {rows.length > rowsInView && (
        <details class="rest printed">
          <summary>The rest of the change</summary>
          {rows.slice(rowsInView)}
        </details>
      )}
    </div>
  )
}

function Unchanged({ lines, dir }: { lines: DiffLine[]; dir: Direction }): JSX.Element {
  return (
    <details class="unchanged">
      <summary>{count(lines.length, 'unchanged line')}</summary>
      <div dir={dir}>{lines.map(({ pieces }) => pieces[0]?.text).join('\n')}</div>
    </details>
  )
}

function Line({ kind, before, after, pieces, dir }: DiffLine & { dir: Direction }): JSX.Element {
  const Mark = kind === 'added' ? 'ins' : 'del'
  return (
    <div class={`line ${kind}`}>
      <i>
        {after ?? before} {SIGNS[kind] || ' '}
      </i>
      <span class="text" dir={dir}>
        {pieces.map((piece) => (piece.isChanged ? <Mark>{piece.text}</Mark> : elided(piece)))}
      </span>
    </div>
  )
}

/** The middle of a very long unchanged stretch is left out, so that the change stays in view. */
function elided({ text }: Piece): JSX.Element | string {
  if (text.length <= MAX_UNCHANGED_LENGTH) return text
  return (
    <>
      {text.slice(0, KEPT_AT_EACH_END).toWellFormed()}
      <i class="muted"> [{count(text.length - 2 * KEPT_AT_EACH_END, 'unchanged character')}] </i>
      {text.slice(-KEPT_AT_EACH_END).toWellFormed()}
    </>
  )
}
