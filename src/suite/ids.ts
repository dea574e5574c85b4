import { digest } from '../input/digest.js'
import { describePlace, type Fault, type Place } from '../input/faults.js'
import { asText, fieldKey, isBlank } from '../input/values.js'
import type { Case, CaseContext } from './case.js'
import { lastQuestion } from './conversation.js'
import { isInputField } from './fields.js'

export function duplicateIds(cases: Case[]): Fault[] {
  const firstPlace = new Map<string, Place>()
  return cases.flatMap(({ id, place }) => {
    const first = firstPlace.get(id)
    if (id && first)
      return [{ ...place, message: `the id "${id}" is also used at ${describePlace(first)}. Rename one.` }]
    firstPlace.set(id, place)
    return []
  })
}

/** An id comes from what a case asks, so that reordering cases or editing how they are graded keeps it. */
export function assignIds(cases: Case[], { renames, outputField }: CaseContext): void {
  const ignored = new Set([...renames.map(([, theirs]) => theirs), fieldKey(outputField ?? '')])
  const taken = new Set(cases.map(({ id }) => id))
  const copies = new Map<string, number>()
  for (const testCase of cases.filter(({ id }) => !id)) {
    const inputs = [...testCase.fields]
      .filter(([key, value]) => isInputField(key) && !ignored.has(key) && !isBlank(value))
      .map(([key, value]) => [key, asText(value)] as const)
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
    // The task of a conversation can depend on the prompt, and an id must not.
    const { messages, fields } = testCase
    const task = messages && isBlank(fields.get('task')) ? lastQuestion(messages) : testCase.task
    const words = slug(task ?? inputs.map(([, text]) => text.slice(0, 40)).join(' '))
    const stem = `${words}-${digest([task, testCase.format, inputs]).slice(0, 6)}`
    do {
      const copy = (copies.get(stem) ?? 0) + 1
      copies.set(stem, copy)
      testCase.id = copy === 1 ? stem : `${stem}-${copy}`
    } while (taken.has(testCase.id))
  }
}

const FILLER_WORDS = /^(a|an|the|to|of|for|that|and|in|is|write|create)$/

function slug(text: string): string {
  const words =
    text
      .slice(0, 200)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  const kept = words.filter((word) => !FILLER_WORDS.test(word)).slice(0, 3)
  return kept.join('-').slice(0, 24).replace(/-$/, '') || 'case'
}
