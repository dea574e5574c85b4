import { quote } from '../../input/words.js'
import { formatName, FORMATS, type Format } from './formats.js'
import { NO_CODE } from './parser.js'
import type { Problem } from './problem.js'

const LEAD_IN =
  /^(?:Here(?:['’]s| is| are| you go)\b|(?:Sure|Certainly|Okay|Absolutely|Of course)(?:[,!.]|$)|Below is\b|The following\b|I['’](?:ll|ve) |(?:This|The) (?:regex|regular expression|pattern|function|code|script|query|command|YAML) [a-z])/
const REFUSAL =
  /^(?:I(?:['’]m| am) (?:sorry|unable|not able)|I (?:can['’]t|can ?not|won['’]t|apologi[sz]e)|Sorry[,.]|Unfortunately,? )/
// Three plain words from a capital letter, perhaps in Markdown. Only the command R starts a line of code so.
const SENTENCE =
  /^(?!R )(?:\*\*)?(?:\p{Lu}[\p{Ll}'’]*[,!.]?|Note:|Explanation:)(?:\*\*)?(?: \p{L}[\p{L}'’-]*[,:!.]?){2}(?: |$)/u
/** The start of a sentence. No command or variable has such a name. */
export const OPENING_WORD =
  /^(?:this|that|these|the|here|there|it|i|you|your|we|please|sorry|to|or|and)(?:['’][a-z]+)? [a-z]{2}/i
const FENCE_LINE = /^(?:```|~~~)/m

export const FENCE_AND_TEXT = 'a Markdown fence with other text around it, or one that is not closed'

export function isSentence(line: string): boolean {
  return SENTENCE.test(line) || LEAD_IN.test(line) || REFUSAL.test(line)
}

export const BACKTICKS = 'backticks around the code'

/** The tags that prompts ask for around an answer. The second group is the inside. */
export const ANSWER_TAGS = /^<((?:final_)?answer|solution|response|result|regex|pattern)>(.*)<\/\1>$/s

/**
 * Whether a statement of `code` is English that happens to parse: "Done, thanks", "that is all", "N/A". It has only
 * words, starts as a sentence does, and its first word is not a name that the rest of the code has.
 */
export function isWords(statement: string, code: string): boolean {
  const [, words = '', first = ''] = /^(?:- )?((\p{L}+)[\p{L} ,/'’-]*)[.!?;]?$/u.exec(statement) ?? []
  if (!words || code.split(new RegExp(`(?<!\\w)${first}(?!\\w)`), 3).length > 2) return false
  const isCapitalised = /^(?!None|True|False)(?:\p{Lu}\p{Ll}+$|\p{Lo})/u.test(first)
  return isCapitalised || OPENING_WORD.test(words) || /^n\/a$/i.test(words)
}

/** A statement at the top level of Python or JavaScript. A label is a word and a colon that declare nothing. */
export interface Statement {
  kind: 'label' | 'name' | 'literal' | 'expression' | 'other'
  text: string
}

/** What the statements are, when they are not only code. */
export function proseAmong(statements: Statement[], code: string): string | undefined {
  if (statements.length === 0) return NO_CODE
  // A word above the code is a language tag or a title.
  if (statements[0]?.kind === 'name' || statements.every(({ kind }) => kind === 'literal'))
    return 'words, not code'
  const prose = statements.find(
    ({ kind, text }) => kind === 'label' || (kind !== 'other' && isWords(text, code)),
  )
  return prose && asExplanation(prose.text)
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
