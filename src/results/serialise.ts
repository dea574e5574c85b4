import { constants } from 'node:buffer'
import type { Results } from './format.js'
import { sum } from './statistics.js'

/** JSON with one line for each row, which keeps a large file small and a diff of two readable. */
export function* serialiseResults({ results: rows, ...head }: Results): Generator<string> {
  const omit = (key: string, value: unknown): unknown => (key === 'base_steps' ? undefined : value)
  yield `${JSON.stringify(head, head.prompts_omitted ? omit : undefined, 2).slice(0, -2)},\n  "results": [\n`
  for (const [index, row] of rows.entries()) {
    const stored = head.prompts_omitted ? { ...row, prompt: undefined, steps: undefined } : row
    yield `${index > 0 ? ',\n' : ''}    ${JSON.stringify(stored)}`
  }
  yield '\n  ]\n}\n'
}

/** Marks results whose file would be longer than the longest string, which `JSON.parse` could not be given. */
export function fitToFile(results: Results, maxLength = constants.MAX_STRING_LENGTH): Results {
  if (fits(results, maxLength)) return results
  const note = `results.json leaves out each row's prompt and steps, since it would otherwise be over ${maxLength.toLocaleString('en')} characters, which is more than JSON.parse can read. This run's HTML report still shows them.`
  return {
    ...results,
    notes: [...results.notes, note],
    note_kinds: [...(results.note_kinds ?? []), 'caveat'],
    prompts_omitted: true,
  }
}

// Ample for a row's other fields. Only a file that may be near the limit is measured exactly.
const ROOM_PER_ROW = 4000

function fits(results: Results, maxLength: number): boolean {
  const lengthOf = (steps: unknown): number => JSON.stringify(steps)?.length ?? 0
  let textLength = sum(results.comparison?.cases.map((own) => lengthOf(own.base_steps)) ?? [])
  for (const { prompt = [], output, steps } of results.results)
    textLength += sum(prompt.map(({ content }) => content.length)) + (output?.length ?? 0) + lengthOf(steps)
  if (textLength > maxLength) return false
  if (textLength * 4 + results.results.length * ROOM_PER_ROW < maxLength) return true
  let length = 0
  for (const piece of serialiseResults(results)) if ((length += piece.length) > maxLength) return false
  return true
}
