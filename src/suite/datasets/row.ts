import { badInput, type Place } from '../../input/faults.js'
import { asFields, asList, fieldKey, type Fields, type Value } from '../../input/values.js'

export const MAX_CASES = 100_000

/** The tag of a case that `generate` wrote. */
export const MODEL_WRITTEN = 'model-written'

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

/** promptfoo's `defaultTest` adds variables and assertions to every test. */
export function withDefaultTest(rows: Row[], root: Fields, file: string): Row[] {
  const defaults = root.get('defaultTest')
  if (!defaults) return rows
  if (!(defaults instanceof Map))
    throw badInput('"defaultTest" names a file, which is not read. Put its content here.', { file })
  return rows.map(({ value, place }) => {
    const test = asFields(value)
    const vars = new Map([...asFields(defaults.get('vars')), ...asFields(test.get('vars'))])
    const assertions = [...asList(defaults.get('assert')), ...asList(test.get('assert'))]
    return {
      place,
      value: new Map<string, Value>([...defaults, ...test, ['vars', vars], ['assert', assertions]]),
    }
  })
}
