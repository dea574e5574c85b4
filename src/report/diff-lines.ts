import { diffArrays } from 'diff'
import { DIFF_OPTIONS } from './diff-text.js'

export interface Piece {
  text: string
  isChanged: boolean
}

/** A line of the old text, the new one or both, with its number in each. */
export interface DiffLine {
  kind: 'same' | 'removed' | 'added'
  before?: number
  after?: number
  pieces: Piece[]
}

// Made on first use, since loading its data slows every start.
let segmenter: Intl.Segmenter | undefined
const words = (): Intl.Segmenter => (segmenter ??= new Intl.Segmenter('en', { granularity: 'word' }))
// The segmenter's time grows with the square of a text's length, so it is given a little at a time.
const RUNS = /\s+|\S{1,1000}/gu

/** Every line of both texts. Where lines replace others, the words that differ are set apart. */
export function diffLines(before: string, after: string, marksWords: boolean): DiffLine[] {
  const lines: DiffLine[] = []
  const numbers = { before: 0, after: 0 }
  for (const { removed, added, same } of changeBlocks(linesOf(before), linesOf(after))) {
    const [old, current] = (marksWords && markWords(removed, added)) || [whole(removed), whole(added)]
    for (const pieces of old) lines.push({ kind: 'removed', before: ++numbers.before, pieces })
    for (const pieces of current) lines.push({ kind: 'added', after: ++numbers.after, pieces })
    for (const text of same)
      lines.push({
        kind: 'same',
        before: ++numbers.before,
        after: ++numbers.after,
        pieces: [{ text, isChanged: false }],
      })
  }
  return lines
}

const linesOf = (text: string): string[] => text.trimEnd().split(/\r?\n/)
const whole = (lines: string[]): Piece[][] => lines.map((text) => [{ text, isChanged: true }])

/** Each change, with the equal items that follow it. */
type Block = Record<'removed' | 'added' | 'same', string[]>

function changeBlocks(before: string[], after: string[]): Block[] {
  const changes = diffArrays(before, after, DIFF_OPTIONS)
  if (!changes) return [{ removed: before, added: after, same: [] }]
  const blocks: Block[] = []
  let block: Block | undefined
  for (const { value, added, removed } of changes) {
    if (!block || block.same.length > 0) blocks.push((block = { removed: [], added: [], same: [] }))
    block[added ? 'added' : removed ? 'removed' : 'same'] = value
  }
  return blocks
}

function markWords(removed: string[], added: string[]): [Piece[][], Piece[][]] | undefined {
  if (removed.length === 0 || added.length === 0) return undefined
  const blocks = changeBlocks(splitWords(removed.join('\n')), splitWords(added.join('\n')))
  const side = (kind: 'removed' | 'added'): Piece[][] =>
    intoLines(
      blocks.flatMap((block, index) => {
        const same = block.same.join('')
        // A space between two changed words would cut one change into many.
        const joinsChanges =
          same === ' ' && block[kind].length > 0 && Boolean(blocks[index + 1]?.[kind].length)
        return [
          { text: block[kind].join(''), isChanged: true },
          { text: same, isChanged: joinsChanges },
        ]
      }),
    )
  return [side('removed'), side('added')]
}

/** A word is never cut inside a grapheme, such as a flag or a letter with its accent. */
function splitWords(text: string): string[] {
  return (text.match(RUNS) ?? []).flatMap((run) =>
    /^(?:\w+| +)$/.test(run) ? [run] : Array.from(words().segment(run), ({ segment }) => segment),
  )
}

function intoLines(pieces: Piece[]): Piece[][] {
  let line: Piece[] = []
  const lines = [line]
  for (const { text: all, isChanged } of pieces) {
    for (const [index, text] of all.split('\n').entries()) {
      if (index > 0) lines.push((line = []))
      const last = line.at(-1)
      if (last?.isChanged === isChanged) last.text += text
      else if (text) line.push({ text, isChanged })
    }
  }
  return lines
}

/** Lines in runs. A run is folded when none of its lines is within `context` of one that matters. */
export function runsOf<T>(
  lines: T[],
  context: number,
  matters: (line: T) => boolean,
): { isFolded: boolean; lines: T[] }[] {
  const runs: { isFar: boolean; lines: T[] }[] = []
  for (const [index, line] of lines.entries()) {
    const isFar = !lines.slice(Math.max(0, index - context), index + context + 1).some(matters)
    const last = runs.at(-1)
    if (last?.isFar === isFar) last.lines.push(line)
    else runs.push({ isFar, lines: [line] })
  }
  return runs.map((run) => ({ isFolded: run.isFar && run.lines.length > 1, lines: run.lines }))
}
