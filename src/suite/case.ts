import { distance } from 'fastest-levenshtein'
import { badInput, type Place } from '../input/faults.js'
import {
  asBoolean,
  asFields,
  asList,
  asText,
  fieldKey,
  isBlank,
  type Fields,
  type Value,
} from '../input/values.js'
import type { ErrorInfo } from '../input/run-error.js'
import { oneLine, quote } from '../input/words.js'
import type { CaseFiles } from './attachments/references.js'
import type { Checks } from './checks.js'
import { withInlinedFiles } from './attachments/blocks.js'
import type { Files } from '../input/files.js'
import { unpackCell } from '../input/json.js'
import { isTableFile } from './datasets/read.js'
import type { Row } from './datasets/row.js'
import {
  FIELD_ALIASES,
  REQUEST_FIELDS,
  fieldAt,
  nestedIn,
  readFields,
  firstKey,
  textOf,
  describeFields,
} from './fields.js'
import type { FillTemplate } from './fill.js'
import {
  CLOSING_TURN_NOTE,
  lastQuestion,
  printsQuestion,
  readMessage,
  withoutClosingTurn,
  type Message,
} from './messages.js'
import { isMessageList } from './read-transcript.js'
import { readAssertions, readEvaluators } from './promptfoo/assertions.js'
import { metadataTags, remarksOnTest } from './promptfoo/test.js'
import type { CheckReader, RawCheck } from './read-checks.js'
import { readUser, type User } from './user-turns.js'

export interface Case {
  /** Empty until `assignIds` has run, if the dataset gives none. */
  id: string
  place: Place
  /** A short description, where the dataset has one. */
  label: string | undefined
  task: string | undefined
  /** The case says itself what was asked, so its judge does not need the prompt. */
  statesTask: boolean
  format: string | undefined
  dialect: string | undefined
  criteria: string[]
  expected: string | undefined
  /** It is a string in a file that could have held a list. A table's cell may be either. */
  isExpectedText: boolean
  tags: string[]
  required: boolean
  skip: boolean
  skipReason: string | undefined
  checks: Checks
  /** Those of the settings that have a placeholder, filled from this case. */
  filledChecks?: Checks | undefined
  /** A conversation that the case brings itself. */
  messages: Message[] | undefined
  /** Set when the conversation goes on after the first reply. `messages` then ends with the first question. */
  user?: User | undefined
  /** An output made elsewhere, when `output-field` is set, or the error that was stored in its place. */
  output: string | ErrorInfo | undefined
  /** The case's own fields, under their `fieldKey`, with nested variables lifted out. */
  fields: Fields
  /** The same before `renames`, from the `fields` setting, were applied. */
  columns: Fields
  renames: CaseContext['renames']
  /** The names of fields as written, where that is not their key. */
  spellings: string[]
  /** Empty until `readCaseFiles` has run. */
  files: CaseFiles
}

const NO_FILES: CaseFiles = new Map()

export interface CaseContext {
  files: Files
  /** From the `fields` setting: our name, then the dataset's. */
  renames: [string, string][]
  outputField: string | undefined
  maxTurns: number
  /** The variables of the prompt. */
  variables: string[]
  /** Those in its last turn, if that is the user's. */
  questionVariables: string[]
  readChecks: CheckReader
  fill: FillTemplate
  /** Collects a remark that many cases may share. */
  remark(text: string, place: Place): void
}

export async function readCase(row: Row, context: CaseContext): Promise<Case> {
  const { place } = row
  const value = isMessageList(row.value) ? new Map([['messages', row.value]]) : row.value
  if (!(value instanceof Map))
    throw badInput(`a case must be an object such as {"task": "..."}, not ${quote(asText(value))}.`, place)
  const { own, fields, columns } = readFields(value, context.renames, place)
  const graded = [own, ...nestedIn(own).map((nested) => gradingFieldsIn(nested, context))]
  const assertions = await readAssertions(
    graded.flatMap((level) => [...level]),
    (source) => context.fill(source, fields, place),
  )
  const evaluators = context.variables.includes('evaluators') ? [] : asList(unpackCell(own.get('evaluators')))
  const expectedKey = firstKey(fields, FIELD_ALIASES.expected)
  const expected = textOf(fields, expectedKey)
  readEvaluators([...evaluators, ...(row.evaluators ?? [])], expected, assertions)
  const hasOwnTask = [...value.keys()].some((name) => FIELD_ALIASES.task.includes(fieldKey(name)))
  const remarks = remarksOnTest(own, fields, { outputField: context.outputField, hasOwnTask })
  for (const text of [...assertions.remarks, ...remarks]) context.remark(text, place)

  const { messages, task, user } = await readQuestion(own, fields, place, context)
  const writtenCriteria = asList(unpackCell(fields.get(firstKey(fields, FIELD_ALIASES.criteria) ?? '')))
  const criteria = [...writtenCriteria.map(asText), ...assertions.criteria].filter((text) => text.trim())
  const written = graded.flatMap((level) => rawChecks(level, place, context))
  for (const check of written) remarkOnPlaceholder(check, fields, place, context)
  const labelKeys = own.has('vars') ? ['scenario', 'description'] : ['scenario', '__description']

  return {
    id: textOf(own, firstKey(own, FIELD_ALIASES.id))?.trim() ?? '',
    place,
    label: textOf(own, firstKey(own, labelKeys)),
    task,
    statesTask: criteria.length > 0 || firstKey(fields, ['task', 'task_description']) !== undefined,
    format: textOf(own, 'format')?.trim().toLowerCase() ?? (assertions.wantsJson ? 'json' : undefined),
    dialect: textOf(own, 'dialect')?.trim().toLowerCase(),
    criteria,
    expected,
    isExpectedText: typeof fields.get(expectedKey ?? '') === 'string' && !isTableFile(place.file ?? ''),
    tags: readTags(own),
    ...readSwitches(own, place),
    checks: await context.readChecks([...written, ...assertions.checks], place),
    messages,
    user,
    output: readOutput(fields, context, place),
    fields,
    columns,
    renames: context.renames,
    spellings: [value, ...nestedIn(own)].flatMap((level) =>
      [...level.keys()].filter((name) => !fields.has(name)),
    ),
    files: NO_FILES,
  }
}

/** Assertions and checks that are indented under `vars` still apply, unless the prompt prints them. */
function gradingFieldsIn(nested: Fields, { variables }: CaseContext): Fields {
  const isGrading = (key: string, value: Value): boolean =>
    key === 'assert'
      ? asList(value).every((item) => item instanceof Map)
      : key.startsWith('__expected') ||
        key.startsWith('checks.') ||
        (key === 'checks' && value instanceof Map)
  return new Map([...nested].filter(([key, value]) => isGrading(key, value) && !variables.includes(key)))
}

async function readQuestion(
  own: Fields,
  fields: Fields,
  place: Place,
  context: CaseContext,
): Promise<Pick<Case, 'messages' | 'task' | 'user'>> {
  const taskKey = firstKey(own, FIELD_ALIASES.task) ?? firstKey(fields, FIELD_ALIASES.task)
  const written = await readMessages(own, place, context)
  const stated = FIELD_ALIASES.task.find(
    (key) => textOf(fields, key) && !isMessageList(unpackCell(fields.get(key))),
  )
  const statedTask = textOf(fields, stated)
  // A stored transcript under `messages` is what is graded, and not what came before it.
  const isOutput = FIELD_ALIASES.messages.includes(fieldKey(context.outputField ?? ''))
  const history = (!isOutput && written) || []
  const conversation = readUser(own, { task: statedTask, history, place }, context)
  if (conversation) return { ...conversation, task: statedTask ?? lastQuestion(conversation.messages) }
  if (!written) return { messages: undefined, task: textOf(fields, taskKey) }

  // A conversation that the prompt adds a question to is a history, and keeps its closing assistant turn.
  const { questionVariables } = context
  const messages = withoutClosingTurn(written)
  const isNextQuestion =
    stated !== undefined &&
    messages.length < written.length &&
    !context.variables.includes(stated) &&
    messages.every(({ content }) => content.trim() !== statedTask?.trim())
  const task =
    taskKey === 'task' || (isNextQuestion && questionVariables.includes('task'))
      ? statedTask
      : lastQuestion(messages)
  const printed = printedValues({ fields, task }, questionVariables)
  if (printed.length > 0 && !printsQuestion(printed, written)) {
    const isAsked = questionVariables.some((key) => key === stated || key === 'task')
    return { messages: written, task: isAsked ? statedTask : task }
  }
  if (messages.length < written.length) context.remark(CLOSING_TURN_NOTE, place)
  return { messages, task }
}

/** The case's values for these variables. */
export function printedValues({ fields, task }: Pick<Case, 'fields' | 'task'>, variables: string[]): Value[] {
  return variables
    .map((key) => (key === 'task' ? task : fields.get(key)) ?? null)
    .filter((value) => !isBlank(value))
}

async function readMessages(own: Fields, place: Place, context: CaseContext): Promise<Message[] | undefined> {
  const list = FIELD_ALIASES.messages.map((key) => unpackCell(own.get(key))).find(isMessageList)
  if (!list) return undefined
  const remark = (text: string): void => context.remark(text, place)
  const [, path = ''] = context.renames.find(([ours]) => ours === 'messages') ?? []
  for (const key of path.includes('.') ? REQUEST_FIELDS : []) {
    const beside = path.replace(/[^.]*$/, key)
    if (!own.has(key) && !isBlank(fieldAt(own, beside)))
      remark(`${beside} is not sent. To send it, add to fields in dualgrade.yml: ${key}: ${beside}`)
  }
  return Promise.all(
    list.map((message, index) =>
      withInlinedFiles(readMessage(message, index, place, remark), context.files, place),
    ),
  )
}

function readTags(own: Fields): string[] {
  const value = unpackCell(own.get('tags'))
  const tags = Array.isArray(value) ? value.map(asText) : asText(value).split(/[,;]/)
  return [...new Set([...tags, ...metadataTags(own)].map((tag) => tag.trim()).filter(Boolean))]
}

const MAY_MEAN_FALSE =
  /^([^\p{L}\d]+|0\.0+|f|no\w|nope|none|null|nan|n\/a|never|run|keep|nein|falsch|faux|onwaar)$/iu

/** `skip` is a switch or a reason. A text that may mean false is refused, or the case would quietly not run. */
function readSwitches(own: Fields, place: Place): Pick<Case, 'required' | 'skip' | 'skipReason'> {
  const written = textOf(own, 'required') ?? 'false'
  const required = asBoolean(written)
  if (required === undefined)
    throw badInput(`"required" must be true or false, not ${quote(written)}.`, place)
  const reason = textOf(own, 'skip')?.trim() ?? 'false'
  const skip = asBoolean(reason)
  if (skip !== undefined) return { required, skip, skipReason: undefined }
  if (MAY_MEAN_FALSE.test(reason) || (/^f/i.test(reason) && distance(reason.toLowerCase(), 'false') <= 2))
    throw badInput(`"skip" must be true, false or a reason, not ${quote(reason)}.`, place)
  return { required, skip: true, skipReason: reason }
}

function rawChecks(own: Fields, place: Place, context: CaseContext): RawCheck[] {
  const map = unpackCell(own.get('checks'))
  if (!isBlank(map) && !(map instanceof Map))
    throw badInput('"checks" must be a map, such as {"contains": "SELECT"}.', place)
  const columns = [...own]
    .filter(([key]) => key.startsWith('checks.'))
    .map(([key, cell]): RawCheck => {
      // [12] is more likely a text or a pattern than a list.
      const list = key === 'checks.equals' || !/^\s*\[\s*["\]]/.test(asText(cell)) ? cell : unpackCell(cell)
      if (typeof list === 'string' && /^\[(?:'.*'|[\d.]+(?:, [\d.]+)+)\]$/.test(list))
        context.remark(`${key} is read as one text. Write a list as JSON strings: ["a", "b"].`, place)
      return { name: key.slice('checks.'.length), value: Array.isArray(list) ? list : cell }
    })
  return [...[...asFields(map)].map(([name, value]) => ({ name, value })), ...columns]
}

/** It can be meant as text, in a check for a placeholder that the output left unfilled. */
function remarkOnPlaceholder(check: RawCheck, fields: Fields, place: Place, context: CaseContext): void {
  const tags = [...asText(check.value).matchAll(/\{\{([^{}]+)\}\}/g)]
  const [tag] = tags.find(([, field = '']) => fields.has(fieldKey(field))) ?? []
  const text = `checks.${check.name} has ${tag}, which is taken as text in a case. To fill it, move the check to dualgrade.yml.`
  if (tag) context.remark(text, place)
}

const ERROR_FIELDS = ['error', 'errors', 'error_message', 'errormessage', 'error_msg', 'exception']
const NO_ERROR = /^(|false|no|none|null|nan|n\/a|ok|0|-|\[\]|\{\})$/i

/** A row with no output may say why. A field that the prompt uses is an input, whatever its name. */
function readOutput(fields: Fields, { outputField, variables }: CaseContext, place: Place): Case['output'] {
  if (outputField === undefined) return undefined
  const output = fields.get(fieldKey(outputField))
  const error = ERROR_FIELDS.filter((key) => isBlank(output) && !variables.includes(key))
    .map((key) => asText(fields.get(key)).trim())
    .find((text) => !NO_ERROR.test(text))
  if (error) {
    const message = `The dataset has an error in place of the output: ${oneLine(error, 200)}`
    return { kind: 'stored-error', message }
  }
  if (output !== undefined) return asText(output)
  const message = `output-field is "${outputField}", but this case has no such field. ${describeFields(fields)}`
  throw badInput(message, place)
}

export const PLACEHOLDER_CRITERION = 'Replace this with what a good answer does.'

/** Whether it is the first case of a function, as `init` wrote it. */
export function isPlaceholder({ criteria }: Case): boolean {
  return criteria.includes(PLACEHOLDER_CRITERION)
}
