import { badInput, type Place } from '../input/faults.js'
import { asFields, asList, asPlain, asText, valueAt, type Fields } from '../input/values.js'
import { parseYaml } from '../input/yaml.js'
import { cacheControlOf, type Remark } from '../suite/read-transcript.js'
import { readMessage, readSystem } from '../suite/conversation.js'
import { parseJson } from '../input/json.js'
import type { Row } from '../suite/datasets/row.js'
import { isMessageList, type Message } from '../suite/messages.js'
import { readToolSet, type ToolSet } from '../suite/tools.js'
import type { Text } from './source/text.js'
import { chatNotes, isChatData } from './chat-in-text.js'
import { readModelChoice, type ModelChoice } from './model-choice.js'
import { ROLE_LINE, splitRoleLines, promptyDefaults, promptySchema } from './prompty.js'

export interface Turn extends Message {
  line: number
  /** Set when source code builds the text, so that `content` only shows it. */
  built?: Text
}

/** What a prompt file holds, before its templates are compiled. */
export interface PromptFile extends ModelChoice {
  turns: Turn[]
  /** Set when the source shows how its placeholders are filled. */
  template?: 'python' | undefined
  /** Set when the file asks for structured output. */
  outputSchema?: Record<string, unknown>
  toolSet?: ToolSet | undefined
  /** The mark on a whole request. */
  cacheControl?: unknown
  /** Values for variables that a case leaves out. */
  defaults: Fields
  testData: Row[]
}

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?\n)?---[ \t]*(?:\n|$)/s
export function plainPromptFile(turns: Turn[]): PromptFile {
  return { turns, defaults: new Map(), testData: [], notApplied: [] }
}

export function readPromptFile(text: string, file: string): PromptFile {
  const plain = plainPromptFile([{ role: 'user', content: text, line: 1 }])
  if (/\.(ya?ml|json)$/i.test(file) || isChatData(text)) return { ...plain, ...readChatFile(text, file) }

  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? ''
  const isPrompty = /\.prompty$/i.test(file)
  const body = text.slice(frontMatter.length)
  // Dashes are also a rule in an ordinary prompt, so front matter has to look like some.
  const hasFrontMatter = /^(name|description|model|inputs|outputs)\s*:/m.test(frontMatter)
  if (!isPrompty && !hasFrontMatter) return { ...plain, notApplied: chatNotes(text) }
  const header = asFields(parseYaml(frontMatter, file).documents[0])
  const choice = readModelChoice(header, file)
  if (header.has('tools'))
    choice.notApplied.push('tools in front matter are not sent. Put them in a file, and set "tools".')
  const turns = splitRoleLines(body, frontMatter.split('\n').length, file)
  if (!ROLE_LINE.test(body)) choice.notApplied.push(...chatNotes(body))
  return {
    ...plain,
    ...choice,
    turns,
    outputSchema: promptySchema(header.get('outputs')),
    defaults: promptyDefaults(header.get('inputs')),
  }
}

/** GitHub's .prompt.yml, or a bare list of messages. */
function readChatFile(text: string, file: string): Partial<PromptFile> {
  const yaml = parseYaml(text, file)
  const [document] = yaml.documents
  const messages = Array.isArray(document) ? document : valueAt(document, ['messages'])
  if (!isMessageList(messages)) {
    throw badInput(
      'a YAML or JSON prompt must be a list of messages with role and content, or have one under "messages". For plain text, use a .md or .txt file.',
      { file, line: 1 },
    )
  }
  const root = asFields(document)
  const testData = asList(valueAt(root, ['testData']))
  const choice = readModelChoice(root, file)
  const notes = new Set(choice.notApplied)
  const remark: Remark = (note) => notes.add(note)
  const placeOf = (key: string): Required<Place> => ({ file, line: yaml.lineOf(root, key) ?? 1 })
  const system = readSystem(root.get('system'), placeOf('system'), remark)
  const turns = messages.map((message, index) => {
    const line = yaml.lineOf(message, 'content') ?? yaml.lineOf(messages, index) ?? 1
    const isBlock = /content:\s*[|>]/.test(text.split('\n')[line - 1] ?? '')
    return { ...readMessage(message, index, { file, line }, remark), line: isBlock ? line + 1 : line }
  })
  return {
    ...choice,
    turns: [...system.map((message) => ({ ...message, line: placeOf('system').line })), ...turns],
    toolSet: readToolSet(root, placeOf('tools'), remark),
    cacheControl: cacheControlOf(root).cache_control,
    notApplied: [...notes],
    outputSchema: githubSchema(root, file, yaml.lineOf(root, 'jsonSchema')),
    testData: testData.map((value, index) => ({
      value,
      place: { file, line: yaml.lineOf(testData, index) },
    })),
  }
}

function githubSchema(
  root: Fields,
  file: string,
  line: number | undefined,
): Record<string, unknown> | undefined {
  if (asText(root.get('responseFormat')) !== 'json_schema') return undefined
  const written = root.get('jsonSchema')
  const wrapper = typeof written === 'string' ? parseJson(written, file, (line ?? 0) + 1).value : written
  const schema = asFields(wrapper).get('schema') ?? wrapper
  if (!(schema instanceof Map))
    throw badInput('responseFormat is json_schema, so jsonSchema must hold a schema.', { file, line })
  return asPlain(schema) as Record<string, unknown>
}
