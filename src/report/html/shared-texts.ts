import { groupBy } from '../../input/group.js'
import { MIN_SHARED_LENGTH, TextPool, type PoolPiece } from '../../input/text-pool.js'
import { oneLine, withCommas } from '../../input/words.js'

/** A passage that a report shows once. They are numbered from 1. */
export interface SharedText {
  number: number
  text: string
}

type Range = Pick<PoolPiece, 'start' | 'end'>

// A prompt is easier to read whole, so a passage is taken out only when that saves this many characters.
const MIN_SAVING = 50_000
const MAX_PART_OF_LINE = 200

/** The long passages that many texts repeat. */
export class SharedTexts {
  readonly all: SharedText[] = []
  private readonly pool = new TextPool()
  private readonly bySource = new Map<PoolPiece['source'], (Range & SharedText)[]>()

  constructor(texts: Iterable<string>) {
    const long: PoolPiece[] = []
    for (const text of texts) long.push(...this.pool.split(text).filter(isLong))
    for (const [source, pieces] of groupBy(long, (piece) => [piece.source])) {
      const passages = repeatedRanges(pieces).map((repeated) => {
        const range = wholeLines(source.text, repeated)
        const shared = { number: this.all.length + 1, text: source.text.slice(range.start, range.end) }
        this.all.push(shared)
        return { ...range, ...shared }
      })
      this.bySource.set(source, passages)
    }
  }

  /** One of the texts, with each shared passage set apart. */
  partsOf(text: string): (string | SharedText)[] {
    if (this.all.length === 0) return [text]
    const parts: (string | SharedText)[] = []
    let [done, offset] = [0, 0]
    for (const piece of this.pool.split(text)) {
      for (const passage of this.bySource.get(piece.source) ?? []) {
        if (!covers(piece, passage)) continue
        parts.push(text.slice(done, offset + passage.start - piece.start), passage)
        done = offset + passage.end - piece.start
      }
      offset += piece.end - piece.start
    }
    return [...parts, text.slice(done)]
  }
}

export function passageLabel({ number, text }: SharedText): string {
  return `Shared text ${number}, ${withCommas(text.length)} characters: ${oneLine(text, 40)}`
}

function isLong({ start, end }: Range): boolean {
  return end - start >= MIN_SHARED_LENGTH
}

function covers(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end
}

/** Cuts a source wherever a piece starts or ends, so that each piece has all of a range or none of it. */
function repeatedRanges(pieces: Range[]): Range[] {
  const cuts = [...new Set(pieces.flatMap(({ start, end }) => [start, end]))].toSorted((a, b) => a - b)
  return cuts
    .map((start, index) => ({ start, end: cuts[index + 1] ?? start }))
    .filter(isLong)
    .filter((range) => {
      const uses = pieces.filter((piece) => covers(piece, range)).length
      return (uses - 1) * (range.end - range.start) >= MIN_SAVING
    })
}

/** Leaves a part of a line, or half of a surrogate pair, with the case's own text. */
function wholeLines(text: string, { start, end }: Range): Range {
  const [head, tail] = [text.slice(start, start + MAX_PART_OF_LINE), text.slice(end - MAX_PART_OF_LINE, end)]
  const skipped = (text[start - 1] ?? '\n') === '\n' ? '' : /^(?:[^\n]*\n|[\udc00-\udfff])/.exec(head)?.[0]
  const dropped = (text[end] ?? '\n') === '\n' ? '' : /(?:\n[^\n]*|[\ud800-\udbff])$/.exec(tail)?.[0]
  return { start: start + (skipped?.length ?? 0), end: end - (dropped?.length ?? 0) }
}
