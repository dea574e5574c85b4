import { shortDigest } from '../input/digest.js'
import { groupBy } from '../input/group.js'
import { asText } from '../input/values.js'
import type { Case } from './case.js'

/** A digest of what a case asks: its task, its conversation, and the variables that the prompt uses. */
export function questionOf({ task, messages, format, criteria, fields }: Case, variables: string[]): string {
  const values = variables.filter((name) => name !== 'id').map((name) => asText(fields.get(name)))
  return shortDigest([task ?? criteria, messages, format, values])
}

/**
 * The earlier version of each case, by today's id. An id that is derived changes with any column, such as a
 * latency beside a stored output. So a case whose id is new is paired by what it asks.
 * `take` removes one of the earlier cases that ask the same, and gives it.
 */
export function pairUp<T extends { id: string }, Earlier extends T>(
  today: T[],
  earlier: Earlier[],
  question: (testCase: T) => string,
  take = (alike: Earlier[], _testCase: T): Earlier | undefined => alike.shift(),
): Map<string, Earlier> {
  const byId = new Map(earlier.map((testCase) => [testCase.id, testCase]))
  const ids = new Set(today.map(({ id }) => id))
  const unpaired = groupBy(earlier, (testCase) => (ids.has(testCase.id) ? [] : [question(testCase)]))
  const pairs = today.flatMap((testCase): [string, Earlier][] => {
    const before = byId.get(testCase.id) ?? take(unpaired.get(question(testCase)) ?? [], testCase)
    return before ? [[testCase.id, before]] : []
  })
  return new Map(pairs)
}

export function earlierVersions(today: Case[], earlier: Case[], variables: string[]): Map<string, Case> {
  return pairUp(today, earlier, (testCase) => questionOf(testCase, variables), takeClosest)
}

// Keeps the search linear when thousands of cases share one task.
const MAX_SEARCHED = 200

/** Removes the case that shares the most fields with this one, and gives it. */
function takeClosest(cases: Case[], { fields }: Case): Case | undefined {
  const shared = cases
    .slice(0, MAX_SEARCHED)
    .map(
      (other) => [...fields].filter(([key, value]) => asText(other.fields.get(key)) === asText(value)).length,
    )
  return cases.splice(shared.indexOf(Math.max(...shared)), 1)[0]
}
