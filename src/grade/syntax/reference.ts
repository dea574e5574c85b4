import { isSameInAnyCase, quoteExactly } from '../../engines/text.js'
import { asText } from '../../input/values.js'
import { strip } from '../../input/words.js'
import { unpackCell } from '../../input/json.js'
import type { Problem } from './problem.js'

/** What an output is compared with when there is no judge. */
export interface Reference {
  reference?: string | undefined
  /** It looks like a list, but the dataset gave it as one text. */
  isOneText?: boolean | undefined
}

/** A reference that is a list of plain values gives the answers that are accepted. */
export function acceptedAnswers({ reference = '', isOneText }: Reference): string[] {
  const list = isOneText ? reference : unpackCell(reference)
  const isPlain = Array.isArray(list) && !list.some((item) => Array.isArray(item) || item instanceof Map)
  return isPlain && list.length > 0 ? list.map(asText) : [reference]
}

export function matchesReference(output: string, wanted: Reference): boolean {
  const answers = [wanted.reference ?? '', ...acceptedAnswers(wanted)]
  return answers.some((answer) => isSameInAnyCase(strip(answer).code, strip(output).code))
}

export function referenceMismatch(output: string, wanted: Reference): Problem | undefined {
  if (wanted.reference === undefined || matchesReference(output, wanted)) return undefined
  const answers = acceptedAnswers(wanted).map((answer) => quoteExactly(strip(answer).code))
  return { kind: 'check', message: `Expected ${answers.join(' or ')}, but got ${quoteExactly(output)}.` }
}
