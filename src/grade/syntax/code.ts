/** A part of an output, and the offsets at which it starts and ends. */
export interface Code {
  code: string
  start: number
  end: number
  /** How many columns were taken from each line but the first. */
  indent?: number
}

// Python's str.strip(). JavaScript's trim() also removes U+FEFF, and leaves U+001C to U+001F and U+0085.
// oxlint-disable-next-line no-control-regex
const WHITE_SPACE = /[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/

export function strip(text: string, offset = 0): Code {
  let [start, end] = [0, text.length]
  while (start < end && WHITE_SPACE.test(text.charAt(start))) start++
  while (end > start && WHITE_SPACE.test(text.charAt(end - 1))) end--
  return { code: text.slice(start, end), start: offset + start, end: offset + end }
}

// What a pattern has where it takes whatever stands between two delimiters.
const ANY_TEXT = /\.[*+]\?|\(\.[*+]\)|^\.[*+]$|\[\\s\\S\]|\[\^[`<]|\\n/

/** Whether the backticks or tags around this text are a part of a pattern, as in `<b>(.*?)</b>`. */
export function isDelimitedPattern(inside: string): boolean {
  return !inside.startsWith('^') && !inside.includes('\n') && ANY_TEXT.test(inside)
}

/** The inside of a text that is one Markdown code fence and nothing else. A fence on one line has no language tag. */
export function insideFence({ code, start }: Code, format?: string): Code | undefined {
  const [opening, fence] = /^(`{3,}(?!`)|~{3,}(?!~))(?:[^`\n]*\n)?/.exec(code) ?? []
  if (!opening || !fence || !code.endsWith(fence) || code.length < opening.length + fence.length)
    return undefined
  const inside = code.slice(opening.length, -fence.length)
  // An unindented fence line inside would have closed this one, so there are several.
  if (inside.split('\n').some((line) => line.startsWith(fence))) return undefined
  if (format === 'regex' && opening === fence && isDelimitedPattern(inside)) return undefined
  return strip(inside, start + opening.length)
}
