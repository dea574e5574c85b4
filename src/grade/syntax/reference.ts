import { quote } from '../../input/words.js'
import { strip } from './code.js'
import type { Problem } from './problem.js'

/** The form in which an output and a reference are compared when there is no judge. */
export function asLabel(text: string): string {
  return strip(text).code.normalize().toLowerCase()
}

export function referenceMismatch(output: string, reference: string | undefined): Problem | undefined {
  if (reference === undefined || asLabel(output) === asLabel(reference)) return undefined
  return { kind: 'check', message: `Expected ${quote(strip(reference).code)}, but got ${quote(output)}.` }
}
