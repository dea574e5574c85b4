import { Attachment } from '../input/attachment.js'
import { digest } from '../input/digest.js'
import { asJson, asText, fieldKey, mapLeaves, type Fields, type Value } from '../input/values.js'
import type { Config } from '../settings/config.js'
import { attachmentsIn, withFiles } from '../suite/attachments/references.js'
import type { Case } from '../suite/case.js'
import { unpackCell } from '../input/json.js'
import { FIELD_ALIASES, isInputField } from '../suite/fields.js'
import type { Message } from '../suite/messages.js'
import { isMessageList } from '../suite/read-transcript.js'
import type { Suite } from '../suite/suite.js'
import { USER_FIELDS } from '../suite/user-turns.js'
import type { Scope } from '../template/template.js'

type Shared = Pick<Suite, 'vars' | 'config'>

/** What a command is told of a case besides its variables. The judge has a heading for each. */
const TASK_KEYS = ['task', 'format', 'dialect']

/** The variables that a command is given, and that the judge therefore sees. */
export function variableKeys(testCase: Case, { vars, config }: Shared): string[] {
  const withheld = renamedForGrading(config)
  const own = [...testCase.fields.keys()].filter(
    (key) => isInputField(key) && !withheld.includes(key) && !isConversation(testCase, key),
  )
  return [...new Set([...own, ...vars.keys()])]
}

/** What a command is told of a case. Names are spelt as the user wrote them. */
export function commandInput(testCase: Case, scope: Scope, shared: Shared): Fields {
  const varNames = [...(shared.config.settings.vars?.keys() ?? [])]
  const spelling = (key: string): string =>
    [...testCase.spellings, ...varNames].find((name) => fieldKey(name) === key) ?? key

  const input: Fields = new Map()
  for (const key of new Set([...TASK_KEYS, ...variableKeys(testCase, shared)])) {
    const value = key === 'task' ? (withFiles(testCase.task, testCase.files) ?? scope(key)) : scope(key)
    if (value !== undefined) input.set(TASK_KEYS.includes(key) ? key : spelling(key), value)
  }
  // As read, and not as written: a closing assistant turn is the reference.
  if (testCase.messages) input.set('messages', testCase.messages.map(messageValue))
  return input
}

/** A case as a program sees it later in a conversation. Each field that held the first question holds the latest. */
export function caseAfter(testCase: Case, history: Message[], { config }: Shared): Case {
  const task = history.at(-1)?.content
  if (task === undefined) return testCase
  const keys = [...FIELD_ALIASES.task, fieldKey(config.settings.fields?.task ?? '')]
  const fields = new Map(testCase.fields)
  for (const key of keys) if (asText(fields.get(key)) === testCase.task) fields.set(key, task)
  return { ...testCase, task, fields, messages: [...(testCase.messages ?? []), ...history] }
}

export function digestOfInput(input: Fields): string {
  const attachments = attachmentsIn(input)
  return digest(attachments.length > 0 ? [asciiJson(input), attachments] : asciiJson(input))
}

/** What a command reads, with each image or PDF as a `data:` URL. Call it just before the command starts. */
export async function inputText(input: Fields): Promise<string> {
  const urls = new Map<Attachment, string>()
  for (const file of attachmentsIn(input))
    urls.set(file, `data:${file.facts.media_type};base64,${(await file.read()).toString('base64')}`)
  return asciiJson(mapLeaves(input, (leaf) => (leaf instanceof Attachment && urls.get(leaf)) || leaf))
}

/** One JSON object in ASCII, which any language reads in any locale. */
export function asciiJson(input: Value): string {
  return `${asJson(input).replace(/[\u007f-\uffff]/g, unicodeEscape)}\n`
}

/** With `fields: {expected: answer}`, the field `answer` is the reference too. */
function renamedForGrading({ settings }: Config): string[] {
  return Object.entries(settings.fields ?? {}).flatMap(([ours, theirs]) => {
    const key = fieldKey(ours)
    const isGiven = isInputField(key) || [...TASK_KEYS, ...FIELD_ALIASES.id].includes(key)
    return isGiven && !USER_FIELDS.includes(key) ? [] : [fieldKey(theirs)]
  })
}

function isConversation({ messages, fields }: Case, key: string): boolean {
  if (USER_FIELDS.includes(key)) return true
  return messages !== undefined && isMessageList(unpackCell(fields.get(key)))
}

function messageValue({ role, content, blocks }: Message): Value {
  return new Map(Object.entries({ role, content: unpackCell(JSON.stringify(blocks)) ?? content }))
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}
