import { asText } from '../../input/values.js'
import { quote, strip } from '../../input/words.js'
import { unpackCell } from '../../input/json.js'
import type { Problem } from './problem.js'

/** The form in which an output and a reference are compared when there is no judge. */
export function asLabel(text: string): string {
  return strip(text).code.normalize().toLowerCase()
}

/** A reference that is a list of plain values gives the answers that are accepted. */
export function acceptedAnswers(reference: string): string[] {
  const list = unpackCell(reference)
  const isPlain = Array.isArray(list) && !list.some((item) => Array.isArray(item) || item instanceof Map)
  return isPlain && list.length > 0 ? list.map(asText) : [reference]
}

export function matchesReference(output: string, reference: string): boolean {
  return [reference, ...acceptedAnswers(reference)].map(asLabel).includes(asLabel(output))
}

export function referenceMismatch(output: string, reference: string | undefined): Problem | undefined {
  if (reference === undefined || matchesReference(output, reference)) return undefined
  const wanted = acceptedAnswers(reference).map((answer) => quote(strip(answer).code))
  return { kind: 'check', message: `Expected ${wanted.join(' or ')}, but got ${quote(output)}.` }
}
