import { diffArrays } from 'diff'
import { shorten } from '../input/words.js'

export interface Piece {
  text: string
  isChanged: boolean
}

/** A line of the old text, the new one or both, with its number in the new text if it is there. */
export interface DiffLine {
  kind: 'same' | 'removed' | 'added'
  number: number
  pieces: Piece[]
}

// Past this many edits two texts have little in common, and finding out how little is slow.
const MAX_EDITS = 400
const MAX_LINE_LENGTH = 400
const LEAD = 80

// Made on first use, since loading its data slows every start.
let segmenter: Intl.Segmenter | undefined
const words = (): Intl.Segmenter => (segmenter ??= new Intl.Segmenter('en', { granularity: 'word' }))
// The segmenter's time grows with the square of a text's length, so it is given a little at a time.
const RUNS = /\s+|\S{1,1000}/gu

/** Every line of both texts. Where lines replace others, the words that differ are set apart. */
export function diffLines(before: string, after: string, marksWords: boolean): DiffLine[] {
  const lines: DiffLine[] = []
  let [oldNumber, newNumber] = [0, 0]
  for (const { removed, added, same } of changeBlocks(linesOf(before), linesOf(after))) {
    const [old, current] = (marksWords && markWords(removed, added)) || [whole(removed), whole(added)]
    for (const pieces of old) lines.push({ kind: 'removed', number: ++oldNumber, pieces })
    for (const pieces of current) lines.push({ kind: 'added', number: ++newNumber, pieces })
    for (const pieces of whole(same, false)) lines.push({ kind: 'same', number: ++newNumber, pieces })
    oldNumber += same.length
  }
  return lines
}

const linesOf = (text: string): string[] => text.trimEnd().split(/\r?\n/)
const whole = (lines: string[], isChanged = true): Piece[][] => lines.map((text) => [{ text, isChanged }])

/** Each change, with the equal items that follow it. */
type Block = Record<'removed' | 'added' | 'same', string[]>

function changeBlocks(before: string[], after: string[]): Block[] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS })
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
  const side = (kind: 'removed' | 'added'): Piece[] =>
    blocks.flatMap((block, index) => {
      const changed = block[kind].join('')
      const same = block.same.join('')
      // A space between two changed words would cut one change into many.
      const joinsChanges = same === ' ' && changed !== '' && Boolean(blocks[index + 1]?.[kind].length)
      return [
        { text: changed, isChanged: true },
        { text: same, isChanged: joinsChanges },
      ]
    })
  return [intoLines(side('removed')), intoLines(side('added'))]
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

interface Run<T> {
  isFolded: boolean
  lines: T[]
}

/** Lines in runs. A run is folded when it has several lines, and none is within `context` of one that matters. */
export function runsOf<T>(lines: T[], context: number, matters: (line: T) => boolean): Run<T>[] {
  const runs: Run<T>[] = []
  for (const [index, line] of lines.entries()) {
    const isFolded = !lines.slice(Math.max(0, index - context), index + context + 1).some(matters)
    const last = runs.at(-1)
    if (last?.isFolded === isFolded) last.lines.push(line)
    else runs.push({ isFolded, lines: [line] })
  }
  return runs.map((run) => ({ ...run, isFolded: run.isFolded && run.lines.length > 1 }))
}

const SIGNS = { same: ' ', removed: '-', added: '+' }

/** The changed lines with two around them, each marked as in a unified diff. */
export function unifiedLines(before: string, after: string): string[] {
  const runs = runsOf(diffLines(before, after, false), 2, ({ kind }) => kind !== 'same')
  return runs.flatMap(({ isFolded, lines }, index) => {
    if (isFolded) return index > 0 && index < runs.length - 1 ? '@@' : []
    return lines.map(({ kind, pieces }) => SIGNS[kind] + (pieces[0]?.text ?? ''))
  })
}

/** A long line is shown from near its first difference from the line that it replaces, or that replaces it. */
export function shortenLine(line: string, index: number, lines: string[]): string {
  if (line.length <= MAX_LINE_LENGTH) return line
  const mark = line.charAt(0)
  const other = (mark === '-' ? lines[index + 1] : mark === '+' ? lines[index - 1] : undefined) ?? ''
  let same = 1
  while (same < line.length && line[same] === other[same]) same++
  const shown = same > LEAD + 1 ? `${mark}…${line.slice(same - LEAD).toWellFormed()}` : line
  return shorten(shown, MAX_LINE_LENGTH)
}
