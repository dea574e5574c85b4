import { badInput, type Place } from '../../input/faults.js'
import { fieldKey, type Fields, type Value } from '../../input/values.js'
import type { Config } from '../../settings/config.js'

export const MAX_CASES = 100_000

/** The tag of a case that `generate` wrote. */
export const MODEL_WRITTEN = 'model-written'

/** One record of a dataset, before its fields are given a meaning. */
export interface Row {
  value: Value
  place: Place
  /** Those that a pydantic-evals file gives all of its cases. */
  evaluators?: Value[]
}

/** One row of a CSV file or a sheet. */
export interface TableRecord {
  cells: string[]
  line: number
}

export function filledCells({ cells }: TableRecord): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean)
}

/** The line on which a key of a map, or an item of a list, starts. */
export type LineOf = (parent: Value, key: string | number) => number | undefined

export interface ReadContext {
  file: string
  /** Field names that the suite is known to use; they help to find a table's header. */
  knownFields: ReadonlySet<string>
  /** Says what is under test. */
  config?: Config
  warn: (message: string) => void
}

export function refuseTooMany(rowCount: number, file: string): void {
  if (rowCount > MAX_CASES)
    throw badInput('the dataset is over the limit of 100,000 cases. Split it into named suites.', { file })
}

const LIST_KEYS = ['cases', 'tests', 'testdata', 'test_cases', 'dataset', 'data', 'examples', 'rows', 'evals']

export function isCaseListKey(key: string): boolean {
  return LIST_KEYS.includes(fieldKey(key))
}

/** The keys under which a file keeps cases, when it is a map around them and not a case itself. */
export function caseListKeys(root: Fields): string[] {
  if (root.has('task')) return []
  const isList = (value: Value | undefined): boolean =>
    Array.isArray(value) && value.every((item) => item instanceof Map)
  return [...root.keys()].filter((key) => isCaseListKey(key) && isList(root.get(key)))
}
