// A text is spelled differently in a Markdown file, a YAML block, JSON and each kind of string literal.
// These are the likely spellings. Reading the file back decides which is right.

/** A replacement in a file's own text. */
interface Splice {
  start: number
  end: number
  text: string
}

const MAX_PLACES = 25

const QUOTINGS: ((text: string) => string)[] = [
  (text) => text,
  (text) => text.replaceAll('"', '\\"'),
  (text) => text.replaceAll("'", "\\'"),
  (text) => text.replaceAll("'", "''"),
  (text) => text.replace(/`|\$\{/g, '\\$&'),
]

/** The splices of `content` that might turn `before`, a text in it, into `after`. */
export function* splicesFor(
  content: string,
  before: string,
  after: string,
  isAllowed: (start: number, end: number) => boolean,
): Generator<Splice> {
  const [head, tail] = unchangedEnds(before, after)
  const pattern = patternOf(before.slice(head, before.length - tail))
  const ordinal = before.slice(0, head).match(pattern)?.length ?? 0
  const places = [...content.matchAll(pattern)]
    .map(({ 0: found, index }) => ({ start: index, end: index + found.length }))
    .filter(({ start, end }) => isAllowed(start, end))
    .map((place, index) => ({ place, distance: Math.abs(index - ordinal) }))
    .toSorted((a, b) => a.distance - b.distance)
  for (const { place } of places.slice(0, MAX_PLACES))
    for (const text of spellingsOf(after.slice(head, after.length - tail), content, place.start))
      yield { ...place, text }

  // A YAML string without quotes cannot hold every text, such as one with ": ", so it is given quotes.
  const start = content.indexOf(before)
  const end = start + before.length
  if (start >= 0 && isAllowed(start, end)) yield { start, end, text: JSON.stringify(after) }
}

/** How much of each end is left alone. What lies between starts and ends with a whole word, if there is one. */
function unchangedEnds(before: string, after: string): [head: number, tail: number] {
  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (tail < shorter && before.at(-tail - 1) === after.at(-tail - 1)) tail++
  while (head < shorter - tail && before[head] === after[head]) head++
  const isSpace = (index: number): boolean => /\s/.test(before.charAt(index))
  if (head > 0 && head + tail === before.length) head--
  while (head > 0 && (isSpace(head) || !isSpace(head - 1))) head--
  const isWordEnd = (end: number): boolean => end > head && !isSpace(end - 1) && isSpace(end)
  while (tail > 0 && !isWordEnd(before.length - tail)) tail--
  return [head, tail]
}

function patternOf(text: string): RegExp {
  const source = text.replace(/\s+|[^\w\s]/gu, (token) => {
    if (!token.trim()) return String.raw`(?:\s|\\[nrt]|\\(?=[\r\n]))+`
    if (token === "'") return String.raw`(?:\\'|''?)`
    const units = token.split('').map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    // The character, with or without a backslash, or its \u escape.
    return `(?:\\\\?${units.join('')}|\\${units.join('\\')})`
  })
  return new RegExp(source, 'g')
}

function spellingsOf(text: string, content: string, at: number): Set<string> {
  const lineEnds = /\r\n?|\n/
  const lineEnd = (lineEnds.exec(content.slice(at)) ?? lineEnds.exec(content))?.[0] ?? '\n'
  const lineStart = Math.max(content.lastIndexOf('\n', at), content.lastIndexOf('\r', at)) + 1
  const indent = /^[ \t]*/.exec(content.slice(lineStart))?.[0] ?? ''
  const margins = Array.from({ length: indent.length + 1 }, (_, cut) => indent.slice(cut))
  // Doubled backslashes come first, as Python reads "\d" back as it is, but warns of it.
  const quoted = [text.replaceAll('\\', '\\\\'), text].flatMap((own) => QUOTINGS.map((quote) => quote(own)))
  return new Set(
    quoted.flatMap((own) => [
      ...margins.map((margin) => own.replace(/\n(?!\n)/g, `\n${margin}`).replaceAll('\n', lineEnd)),
      own.replaceAll('\n', '\\n').replaceAll('\t', '\\t'),
      // In a folded YAML block, a line break takes an empty line.
      own.replace(/\n+/g, `$&\n${indent}`).replaceAll('\n', lineEnd),
    ]),
  )
}
