// Which case of the base a case of the head is. A match is exact and unique, or there is none.
import { isDeepStrictEqual } from 'node:util'
import { digest, shortDigest } from '../input/digest.js'
import { matchUniquely } from '../input/group.js'
import { asText, fieldKey, type Value } from '../input/values.js'
import type { Case } from './case.js'
import { FIELD_ALIASES, fieldAt, firstKey, isInputField, textOf } from './fields.js'
import { lastQuestion, type Message } from './messages.js'
import { namedIn, withBaseFiles, withPaths } from './shared-files.js'
import type { Suite } from './suite.js'

/** A digest of what a case asks: its task, its conversation, and the variables that the prompt uses. */
export function questionOf(testCase: Case, variables: string[]): string {
  const { task, messages, format, criteria, fields, user } = testCase
  const values = variables.filter((name) => name !== 'id').map((name) => asText(fields.get(name)))
  return shortDigest([task ?? criteria, messages, format, values, ...(user ? [user] : [])])
}

/** A suite, with the variables that its candidate reads. */
interface Side {
  suite: Suite
  candidate: { variables: string[] }
}

/** An id that is derived changes with any column, so a case whose id is new is found by its task or its values. */
export function pairCases(
  head: Side,
  base: Side,
  changedFiles: Set<string>,
  renames?: Map<string, string>,
): Map<string, Case> {
  if (head === base) return new Map(head.suite.cases.map((own) => [own.id, own]))
  const sides = { head, base }
  const inputs = { head: inputColumns(head.suite), base: inputColumns(base.suite) }
  const shared = inputs.head.filter((key) => inputs.base.includes(key))
  const namesSharedFile = (key: string): boolean =>
    [head, base].some(({ suite }) =>
      suite.cases.some((own) => namedIn(own, own.fields.get(key), changedFiles).length > 0),
    )
  const withoutFiles = changedFiles.size > 0 ? shared.filter((key) => !namesSharedFile(key)) : shared
  const read = (side: keyof typeof sides): string[] =>
    inputs[side].filter((key) => sides[side].candidate.variables.includes(key))
  const textWithPaths = (own: Case, key: string, side: keyof typeof sides): string =>
    asText(withPaths(own, own.fields.get(key), side === 'head' ? renames : undefined)).trimEnd()
  const pairs = matchUniquely(head.suite.cases, base.suite.cases, [
    ({ id }) => id,
    ({ task }) => task,
    ({ task }) => task?.trimEnd(),
    (own, side) => digestOfValues(own, valuesOf(own, inputs[side]).toSorted()),
    (own, side) => digestOfValues(own, valuesOf(own, read(side)).toSorted()),
    (own) => digestOfValues(own, valuesOf(own, shared)),
    (own, side) => digestOfValues(own, inputs[side].map((key) => textWithPaths(own, key, side)).toSorted()),
    (own) => digestOfValues(own, valuesOf(own, withoutFiles)),
    digestOfColumns,
    ...[base, head].map(taskAsReadBy),
  ])
  return new Map([...pairs].map(([{ id }, earlier]) => [id, earlier]))
}

/** What a case asks, whatever its id and however it is graded. */
export function inputKey(testCase: Case, variables: string[]): string | undefined {
  return testCase.task ?? digestOfValues(testCase, valuesOf(testCase, variables.filter(isInputField)))
}

function inputColumns({ cases, config }: Suite): string[] {
  const output = fieldKey(config.settings.outputField ?? '')
  const keys = new Set(cases.flatMap((own) => [...own.fields.keys()].filter((key) => !isOwnField(own, key))))
  return [...keys].filter((key) => isInputField(key) && key !== output)
}

function valuesOf({ fields }: Case, keys: string[]): string[] {
  return keys.map((key) => asText(fields.get(key)))
}

function digestOfValues(testCase: Case, values: string[]): string | undefined {
  const turns = turnsOf(testCase)
  return turns || values.some(Boolean) ? digest([values, turns]) : undefined
}

/** Finds a row that is unchanged, but that the sides' `fields` settings read differently. */
function digestOfColumns({ columns }: Case): string | undefined {
  const inputs = [...columns].filter(([key]) => isInputField(key))
  return inputs.length > 0 ? digest(inputs.map(([key, value]) => [key, asText(value)])) : undefined
}

/** Gives the text in the column that one side takes its task from, for a row of either. */
function taskAsReadBy({ suite }: Side): (row: Case) => string | undefined {
  const [first] = suite.cases
  const column = first && columnOf(first, firstKey(first.fields, FIELD_ALIASES.task) ?? 'task')
  return ({ columns }) => asText(fieldAt(columns, column ?? '')) || undefined
}

/** A conversation without its system turns, which are instructions and so belong to a side. */
export function turnsOf({ messages }: Case): Message[] | undefined {
  return messages?.filter(({ role }) => role !== 'system')
}

const INSTRUCTION_FIELDS = ['system', 'tools', 'functions', 'tool_choice']

/** The system prompt and tools that a case brings itself. */
export function instructionsOf({ messages, fields }: Case): unknown[] {
  const system = messages?.filter(({ role }) => role === 'system') ?? []
  return [system, INSTRUCTION_FIELDS.map((key) => asText(fields.get(key)))]
}

/** Whether a case that is sent says how to answer it. */
export function hasInstructions(own: Case): boolean {
  return (
    own.output === undefined &&
    instructionsOf(own)
      .flat()
      .some((part) => part && part !== '[]')
  )
}

/** Whether a field says how a side answers, and not what it is asked. A conversation is handled by its turns. */
function isOwnField({ messages }: Case, key: string): boolean {
  const isConversation = messages !== undefined && FIELD_ALIASES.messages.includes(key)
  return isConversation || [...INSTRUCTION_FIELDS, 'format', 'dialect'].includes(key)
}

const QUESTION_FIELDS = [...FIELD_ALIASES.task, ...FIELD_ALIASES.messages]

/** The head's row, with its inputs taken from the columns that the base's `fields` setting names. */
export function asBaseReads(base: Case, head: Case): Case {
  const fields = new Map(head.fields)
  const isEdited = (key: string): boolean => asText(base.fields.get(key)) !== asText(fields.get(key))
  const remapped = [...base.fields].filter(
    ([key]) => isInputField(key) && columnOf(base, key) !== columnOf(head, key) && isEdited(key),
  )
  if (remapped.length === 0) return head
  for (const [key, own] of remapped) {
    const value = fieldAt(head.columns, columnOf(base, key))
    // A column that is gone was renamed, unless the base already had the one that replaces it.
    if (value !== undefined) fields.set(key, value)
    else if (fieldAt(base.columns, columnOf(head, key)) !== undefined) fields.set(key, own)
  }
  const hasBaseQuestion = !QUESTION_FIELDS.some(isEdited)
  const { task, messages } = hasBaseQuestion ? base : head
  return { ...head, fields, task, messages }
}

function columnOf({ renames, columns }: Case, key: string): string {
  return renames.find(([ours, theirs]) => ours === key && fieldAt(columns, theirs) !== undefined)?.[1] ?? key
}

/** Whether the task, the conversation and those of these fields that both rows have are unchanged. */
export function asksTheSame(base: Case, head: Case, variables: string[]): boolean {
  const isShared = (key: string): boolean =>
    isInputField(key) && !isOwnField(base, key) && base.fields.has(key) && head.fields.has(key)
  const isSame = (key: string): boolean => {
    const own = base.fields.get(key) ?? null
    return isSameText(asText(own), asText(withHeadValues(own, head.fields.get(key))))
  }
  return (
    (base.task === undefined || head.task === undefined || isSameText(base.task, head.task)) &&
    JSON.stringify([turnsOf(base), base.user]) === JSON.stringify([turnsOf(head), head.user]) &&
    variables.filter(isShared).every(isSame)
  )
}

/** A YAML block ends with a line break, which the same text lacks in another format. */
const isSameText = (a = '', b = ''): boolean => a.trimEnd() === b.trimEnd()

/** Whether each side gets its own version of the `changed` files. A new question or answer may need the new one. */
export function keepsOwnFiles(base: Case, head: Case, changed: Set<string>, variables: string[]): boolean {
  const [was, is] = [base, head].map(({ criteria }) => criteria.map((own) => own.trimEnd()).join('\n'))
  const row = withBaseFiles(base, asBaseReads(base, head), changed)
  const hasSameAnswer =
    was === is && isSameText(base.expected, head.expected) && isDeepStrictEqual(base.checks, head.checks)
  return hasSameAnswer && asksTheSame(base, row, variables)
}

/** The base's row, with the head's values for the fields that both rows have, and with what the judge is told. */
export function mergeRows(base: Case, head: Case): Case {
  const system = base.messages?.filter(({ role }) => role === 'system') ?? []
  const isEdited = head.messages && JSON.stringify(turnsOf(base)) !== JSON.stringify(turnsOf(head))
  const messages = base.messages && isEdited ? [...system, ...(turnsOf(head) ?? [])] : base.messages
  const fields = new Map(
    [...base.fields].map(([key, own]) => [
      key,
      isOwnField(base, key) ? own : withHeadValues(own, head.fields.get(key)),
    ]),
  )
  const taskKey = FIELD_ALIASES.task.find((key) => textOf(base.fields, key) === base.task)
  const task =
    base.task === undefined ? undefined : taskKey ? textOf(fields, taskKey) : lastQuestion(messages ?? [])
  const { id, statesTask, criteria, expected } = head
  const merged = { ...base, id, statesTask, criteria, expected, task, messages, fields }
  if (!base.user && !head.user) return merged

  // All that the user says is the head's, in whichever field each side has it.
  if (taskKey && head.task !== undefined) fields.set(taskKey, head.task)
  const said = turnsOf(head) ?? (head.task ? [{ role: 'user', content: head.task }] : [])
  return { ...merged, task: head.task, messages: [...system, ...said], user: head.user }
}

/** An object's keys can be renamed as columns can, so each is a field of its own. */
function withHeadValues(own: Value, head: Value | undefined): Value {
  if (!(own instanceof Map && head instanceof Map)) return head === undefined ? own : head
  return new Map([...own].map(([key, value]) => [key, withHeadValues(value, head.get(key))]))
}
