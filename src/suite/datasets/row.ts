import { badInput, type Place } from '../../input/faults.js'
import { fieldKey, type Fields, type Value } from '../../input/values.js'

export const MAX_CASES = 100_000

/** One record of a dataset, before its fields are given a meaning. */
export interface Row {
  value: Value
  place: Place
}

export interface ReadContext {
  file: string
  /** Field names that the suite is known to use; they help to find a table's header. */
  knownFields: ReadonlySet<string>
  warn: (message: string) => void
}

export function refuseTooMany(rowCount: number, file: string): void {
  if (rowCount > MAX_CASES) {
    throw badInput('the dataset is over the limit of 100,000 cases. Split it into named suites.', { file })
  }
}

const LIST_KEYS = ['cases', 'tests', 'testdata', 'test_cases', 'dataset', 'data', 'examples', 'rows']

export function isCaseListKey(key: string): boolean {
  return LIST_KEYS.includes(fieldKey(key))
}

/** The key under which a file keeps its cases, when it is a map around them and not a case itself. */
export function caseListKey(root: Fields): string | undefined {
  if (root.has('task')) return undefined
  return [...root].find(
    ([key, value]) =>
      isCaseListKey(key) && Array.isArray(value) && value.every((item) => item instanceof Map),
  )?.[0]
}
