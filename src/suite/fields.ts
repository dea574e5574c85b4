import { badInput, type Place } from '../input/faults.js'
import { asFields, asText, fieldKey, isBlank, valueAt, type Fields, type Value } from '../input/values.js'
import { listOf } from '../input/words.js'
import { unpackCell } from '../input/json.js'
import { isMessageList } from './read-transcript.js'
import { isPromptfooField } from './promptfoo/test.js'

export const FIELD_ALIASES = {
  task: ['task', 'prompt', 'question', 'input', 'task_description'],
  expected: ['expected', 'expected_output', 'ideal', 'canonical_solution', 'solution'],
  criteria: ['solution_criteria', 'criteria'],
  id: ['id', 'task_id'],
  nested: ['prompt_inputs', 'vars'],
  messages: ['messages', 'input', 'prompt'],
}

export const GRADING_FIELDS = ['format', 'dialect', 'tags', 'required', 'skip', 'checks']

const NOT_INPUTS = new Set([
  ...GRADING_FIELDS,
  ...FIELD_ALIASES.expected,
  ...FIELD_ALIASES.criteria,
  ...FIELD_ALIASES.id,
  ...FIELD_ALIASES.nested,
])

/** Whether a field is part of what a case asks, as opposed to how it is graded. */
export function isInputField(key: string): boolean {
  return !NOT_INPUTS.has(key) && !key.startsWith('checks.') && !isPromptfooField(key)
}

export function nestedIn(own: Fields): Fields[] {
  return FIELD_ALIASES.nested.map((key) => asFields(unpackCell(own.get(key))))
}

/** `own` is the top level alone: a nested variable called `format` or `id` does not steer the grading. */
export function readFields(
  row: Fields,
  renames: [string, string][],
  place: Place,
): { own: Fields; fields: Fields; columns: Fields } {
  const own = byFieldKey(row, place)
  const nested = nestedIn(own).flatMap((inner) => [...byFieldKey(inner, place)])
  const fields = nested.length === 0 ? own : new Map([...own, ...nested])
  const columns = renames.length === 0 ? fields : new Map(fields)
  const renamed = renames.map(([ours, theirs]) => [ours, fieldAt(fields, theirs)] as const)
  for (const [ours, value] of renamed) {
    if (value !== undefined) for (const target of [own, fields]) target.set(ours, value)
  }
  return { own, fields, columns }
}

function byFieldKey(row: Fields, place: Place): Fields {
  const fields: Fields = new Map()
  for (const [name, value] of row) {
    const key = fieldKey(name)
    if (fields.has(key)) throw badInput(`two fields are both read as "${key}". Rename one.`, place)
    fields.set(key, value)
  }
  return fields
}

/** A field by its key, or a part of one by a path such as `row.answer`. */
export function fieldAt(fields: Fields, key: string): Value | undefined {
  const [first = '', ...rest] = key.split('.')
  return fields.has(key) ? fields.get(key) : valueAt(unpackCell(fields.get(first)), rest)
}

export function firstKey(fields: Fields, keys: readonly string[]): string | undefined {
  return keys.find((key) => !isBlank(fields.get(key)))
}

export function textOf(fields: Fields, key: string | undefined): string | undefined {
  const value = key === undefined ? undefined : fields.get(key)
  return isBlank(value) ? undefined : asText(value)
}

export function describeFields(fields: Fields): string {
  return `Its fields are: ${listOf([...fields.keys()], 20) || 'none'}.${loggedRequestHint(fields)}`
}

/** What a logged request holds beside its messages. */
export const REQUEST_FIELDS = ['system', 'tools', 'tool_choice']

/** For a row such as `{request, response}`, whose conversation is inside a field. */
export function loggedRequestHint(fields: Fields): string {
  const holder = [...fields.keys()].find((key) => isMessageList(fieldAt(fields, `${key}.messages`)))
  if (holder === undefined || fields.has('messages')) return ''
  const pairs = ['messages', ...REQUEST_FIELDS]
    .filter((key) => !isBlank(fieldAt(fields, `${holder}.${key}`)))
    .map((key) => `${key}: ${holder}.${key}`)
  return ` To send the logged request, set this in dualgrade.yml: fields: {${pairs.join(', ')}}`
}
