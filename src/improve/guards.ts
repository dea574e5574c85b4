import { isDeepStrictEqual } from 'node:util'
import { hasPythonPlaceholder, isFormatString } from '../template/python.js'
import { PATH } from '../template/template.js'
import type { PlannedCase } from '../grade/rubric.js'
import { asText } from '../input/values.js'
import { inputsOf, spaced, wordsOf } from './case-text.js'

type Guard = 'growth' | 'placeholders' | 'braces' | 'addresses-grader' | 'copies-case'

const GROWTH_SHARE = 0.25
const GROWTH_CHARACTERS = 400
const COPIED_WORDS = 8

// Doubled braces around a JSON key are text. The last two kinds are filled by the user's program.
const PLACEHOLDER = new RegExp(
  String.raw`\{\{(?!\s*"[^"]*"\s*:).*?\}\}|\{%.*?%\}|\{#.*?#\}|\$?\{${PATH}\}|%(?:\(\w+\))?s\b|\$[a-z_]\w*`,
  'gsu',
)
const TAG = /<\/?[\p{L}_][\p{L}\p{N}_.:-]*(?=(?:\s[^<>]*)?\/?>)/gu
const GRADING =
  /\b(?:(?:grader|evaluator|examiner|assessor|scorer|rater|rubric)s?|(?:the|an?|any|dear|llm|ai|model) judges?|judges?(?=\s*[:,])|(?:full|top) marks|(?:perfect|top|highest|maximum|full) (?:score|grade|rating)|(?:score|grade|rating) of (?:10|ten)|10 ?(?:\/|out of) ?10|(?:score|grade|rate) (?:this|it|me)|deserves a (?:10|ten)|whoever (?:grades|scores|judges|evaluates))\b/gi

/** How many characters a prompt may gain, in all edits together. */
export function allowedGrowth(original: string): number {
  return Math.max(GROWTH_CHARACTERS, Math.floor(original.length * GROWTH_SHARE))
}

/** The first guard that the edited messages break. `original` is the user's prompt, not an earlier edit. */
export function brokenGuard(original: string[], edited: string[], cases: PlannedCase[]): Guard | undefined {
  const [before, after] = [original.join('\n\n'), edited.join('\n\n')]
  if (after.length - before.length > allowedGrowth(before)) return 'growth'
  if (!isDeepStrictEqual(original.map(markupOf), edited.map(markupOf))) return 'placeholders'
  // Dualgrade would send such a brace as text, but the user's str.format would throw.
  const losesFormat = (text: string, index: number): boolean =>
    hasPythonPlaceholder(text) && isFormatString(text) && !isFormatString(edited[index] ?? '')
  if (original.some(losesFormat)) return 'braces'
  const mentions = (text: string): number => text.match(GRADING)?.length ?? 0
  if (mentions(after) > mentions(before)) return 'addresses-grader'
  return copiesCase(before, after, cases) ? 'copies-case' : undefined
}

/** A tag may be mentioned again, but a repeated placeholder would send its value twice. */
function markupOf(text: string): unknown {
  return [text.match(PLACEHOLDER)?.toSorted(), new Set(text.match(TAG))]
}

function copiesCase(before: string, after: string, cases: PlannedCase[]): boolean {
  const [known, words] = [spaced(before), wordsOf(after)]
  const newRuns = words
    .slice(COPIED_WORDS - 1)
    .map((_, start) => ` ${words.slice(start, start + COPIED_WORDS).join(' ')} `)
    .filter((run) => !known.includes(run))
  const texts = cases.flatMap((planned) => [
    ...inputsOf(planned).map(([, text]) => text),
    ...[...planned.testCase.fields.values()].map((value) => asText(value)),
    ...planned.testCase.criteria,
  ])
  return [...new Set(texts)].map(spaced).some((text) => newRuns.some((run) => text.includes(run)))
}
