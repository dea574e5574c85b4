/** A range of a text that the pool holds. */
export interface PoolPiece {
  source: { text: string }
  start: number
  end: number
}

/** A shorter stretch is not worth looking for. */
export const MIN_SHARED_LENGTH = 1024

// Two places are indexed in any stretch that is long enough, each by a hash of the characters before it.
const STRIDE = MIN_SHARED_LENGTH / 2
const WINDOW = 30

/**
 * Holds once what many texts have in common, such as a document in every prompt. It finds that by comparing
 * the texts, since a command's requests do not say which of their parts are shared.
 */
export class TextPool {
  private readonly index = new Map<number, { source: PoolPiece['source']; offset: number }>()

  /** The text as a row of pieces. A long stretch that the pool has seen points at the earlier text. */
  split(text: string): PoolPiece[] {
    if (text.length < MIN_SHARED_LENGTH) return [{ source: { text }, start: 0, end: text.length }]
    const pieces: PoolPiece[] = []
    let done = 0
    for (let at = 0, hash = 0; at < text.length;) {
      hash = roll(hash, text.charCodeAt(at++))
      const known = this.index.get(hash)
      if (!known) continue
      const { source, offset } = known
      const before = commonLength(Math.min(at - done, offset), (from, to) => [
        text.slice(at - to, at - from),
        source.text.slice(offset - to, offset - from),
      ])
      const after = commonLength(Math.min(text.length - at, source.text.length - offset), (from, to) => [
        text.slice(at + from, at + to),
        source.text.slice(offset + from, offset + to),
      ])
      if (before + after >= MIN_SHARED_LENGTH) {
        if (at - before > done) pieces.push(this.add(text.slice(done, at - before)))
        pieces.push({ source, start: offset - before, end: offset + after })
        done = at + after
      }
      at += after
      hash = hashBefore(text, at)
    }
    return done < text.length ? [...pieces, this.add(text.slice(done))] : pieces
  }

  /** Gives a function that puts the text together again, for as long as its caller needs it. */
  keep(text: string): () => string {
    return joiner(this.split(text))
  }

  private add(slice: string): PoolPiece {
    // V8 keeps the whole of a string for as long as a slice of it lives.
    const source = { text: structuredClone(slice) }
    for (let offset = STRIDE; slice.length >= MIN_SHARED_LENGTH && offset <= slice.length; offset += STRIDE) {
      const hash = hashBefore(slice, offset)
      if (!this.index.has(hash)) this.index.set(hash, { source, offset })
    }
    return { source, start: 0, end: slice.length }
  }
}

/** `+` copies nothing until the result is read, so asking for its length is cheap. */
function joiner(pieces: PoolPiece[]): () => string {
  return () => pieces.reduce((text, { source, start, end }) => text + source.text.slice(start, end), '')
}

function hashBefore(text: string, end: number): number {
  let hash = 0
  for (let at = Math.max(end - WINDOW, 0); at < end; at++) hash = roll(hash, text.charCodeAt(at))
  return hash
}

/** A character has no effect once `WINDOW` more have followed it. */
function roll(hash: number, code: number): number {
  return ((hash << 1) + Math.imul(code, 0x2545f491)) & ((1 << WINDOW) - 1)
}

/** How far two texts agree, up to `limit`. Comparing slices is much faster than comparing characters. */
function commonLength(limit: number, slices: (from: number, to: number) => [string, string]): number {
  let length = 0
  for (const step of [4096, 256, 16, 1]) {
    for (; length + step <= limit; length += step) {
      const [a, b] = slices(length, length + step)
      if (a !== b) break
    }
  }
  return length
}
