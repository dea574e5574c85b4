import { count } from '../../input/words.js'
import { diffLines, runsOf, type DiffLine, type Piece } from '../diff.js'
import { h, type Html } from '../markup.js'
import { folded, foldedAfter, text, type Direction } from './parts.js'

interface Options {
  /** How many unchanged lines stay in view on each side of a change. */
  context?: number
  rowsInView?: number
  marksWords?: boolean
  dir?: Direction
}

const SIGNS = { same: ' ', removed: '−', added: '+' }
const MAX_UNCHANGED_LENGTH = 1000
const KEPT_AT_EACH_END = 120

/** Old and new on numbered lines of their own, with the words that differ marked. */
export function diff(before: string, after: string, options: Options): Html {
  const { context = 2, rowsInView = 40, marksWords = true, dir = 'auto' } = options
  const all = diffLines(before, after, marksWords)
  if (all.every(({ kind }) => kind === 'same'))
    return <p class="muted">Only the white space at the ends of lines differs.</p>
  const line = ({ kind, number, pieces }: DiffLine): Html => {
    const marked = pieces.map((own) =>
      own.isChanged ? h(kind === 'added' ? 'ins' : 'del', null, own.text) : elided(own),
    )
    return (
      <div class={`line ${kind}`}>
        <i>{`${number} ${SIGNS[kind]}`}</i>
        {text('span', marked, dir)}
      </div>
    )
  }
  const rows = runsOf(all, context, ({ kind }) => kind !== 'same').flatMap(({ isFolded, lines }) => {
    if (!isFolded) return lines.map(line)
    const unchanged = <div dir={dir}>{lines.map(({ pieces }) => pieces[0]?.text).join('\n')}</div>
    return folded(count(lines.length, 'unchanged line'), unchanged, 'unchanged')
  })
  return <div class="diff">{foldedAfter(rows, rowsInView, 'The rest of the change', 'rest printed')}</div>
}

/** The middle of a very long unchanged stretch is left out, so that the change stays in view. */
function elided({ text: whole }: Piece): Html {
  if (whole.length <= MAX_UNCHANGED_LENGTH) return whole
  return [
    whole.slice(0, KEPT_AT_EACH_END).toWellFormed(),
    <i class="muted"> [{count(whole.length - 2 * KEPT_AT_EACH_END, 'unchanged character')}] </i>,
    whole.slice(-KEPT_AT_EACH_END).toWellFormed(),
  ]
}
