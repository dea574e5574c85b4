import { quote } from '../../input/words.js'
import { formatName, FORMATS, type Format } from './formats.js'
import type { Problem } from './problem.js'

const LEAD_IN =
  /^(?:Here(?:['’]s| is| are| you go)\b|(?:Sure|Certainly|Okay|Absolutely|Of course)(?:[,!.]|$)|Below is\b|The following\b|I['’](?:ll|ve) |(?:This|The) (?:regex|regular expression|pattern|function|code|script|query|command|YAML) [a-z])/
const REFUSAL =
  /^(?:I(?:['’]m| am) (?:sorry|unable|not able)|I (?:can['’]t|can ?not|won['’]t|apologi[sz]e)|Sorry[,.]|Unfortunately,? )/
// Three plain words from a capital letter, perhaps in Markdown. No language here starts a line of code so.
const SENTENCE =
  /^(?:\*\*)?(?:[A-Z][a-z'’]*[,!.]?|Note:|Explanation:)(?:\*\*)?(?: [A-Za-z][A-Za-z'’-]*[,:!.]?){2}(?: |$)/
const FENCE_LINE = /^(?:```|~~~)/m

export const FENCE_AND_TEXT = 'a Markdown fence with other text around it, or one that is not closed'

export function isSentence(line: string): boolean {
  return SENTENCE.test(line) || LEAD_IN.test(line) || REFUSAL.test(line)
}

export function asExplanation(line: string): string {
  return `an explanation (${quote(line.trim(), 50)})`
}

/** Openings that are never code, even where the parser accepts them. */
export function proseOpening(code: string): string | undefined {
  const [first = '', second] = code.split('\n', 2).map((line) => line.trim())
  if (/^```[\w+#-]*$/.test(first)) return FENCE_AND_TEXT
  if (REFUSAL.test(first)) return `a refusal (${quote(first, 50)})`
  if (LEAD_IN.test(first)) return asExplanation(first)
  if (second !== undefined && FORMATS.has(formatName(first))) return `a stray language tag (${quote(first)})`
  return undefined
}

/** For a text that does not parse: the prose that is the likely cause. */
export function proseAround(
  code: string,
  errorLine: number,
  keywords: RegExp | undefined,
): string | undefined {
  if (FENCE_LINE.test(code)) return FENCE_AND_TEXT
  const lines = code.split('\n')
  const sentence = [lines[0], lines[errorLine - 1], lines.at(-1)].find(
    (line) => line !== undefined && isSentence(line.trimEnd()) && !keywords?.test(line),
  )
  return sentence && asExplanation(sentence)
}

export function notOnlyCode(found: string, { label }: Format): Problem {
  return {
    kind: 'not-only-code',
    message: `Found ${found}. Tell the prompt to reply with the ${label} alone.`,
  }
}
