import { distance } from 'fastest-levenshtein'

/** A whole number as in 12,345. The first call of `toLocaleString` would load the locale data, which is slow. */
export function withCommas(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function count(amount: number, noun: string): string {
  return `${withCommas(amount)} ${noun}${amount === 1 ? '' : 's'}`
}

export function listOf(items: readonly string[], most = 8): string {
  const shown = items.slice(0, most).join(', ')
  return items.length > most ? `${shown} and ${items.length - most} more` : shown
}

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`
}

export function oneLine(text: string, length: number): string {
  return shorten(
    text
      .slice(0, length * 4)
      .replace(/\s+/g, ' ')
      .trim(),
    length,
  )
}

/** Line breaks show as \n. Backslashes stay single, or a quoted pattern would look wrong. */
export function quote(text: string, length = 60): string {
  return JSON.stringify(shorten(text, length)).replace(/\\(["\\])/g, '$1')
}

/** A hint such as ` Did you mean "format"?`, or nothing when no name is close. */
export function suggestion(name: string, known: readonly string[]): string {
  const [closest] = known
    .map((word) => ({ word, edits: distance(name.toLowerCase(), word) }))
    .toSorted((a, b) => a.edits - b.edits)
  return closest && closest.edits <= Math.max(2, name.length / 3) ? ` Did you mean "${closest.word}"?` : ''
}

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000)
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} minutes`
}

// Python's str.strip(). JavaScript's trim() also removes U+FEFF, and leaves U+001C to U+001F and U+0085.
// oxlint-disable-next-line no-control-regex
const WHITE_SPACE = /[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/

export function strip(text: string, offset = 0): { code: string; start: number; end: number } {
  let [start, end] = [0, text.length]
  while (start < end && WHITE_SPACE.test(text.charAt(start))) start++
  while (end > start && WHITE_SPACE.test(text.charAt(end - 1))) end--
  return { code: text.slice(start, end), start: offset + start, end: offset + end }
}
