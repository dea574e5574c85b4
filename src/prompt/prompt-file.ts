import { badInput, faultsOf, type Place } from '../input/faults.js'
import { asFields, asList, asPlain, asText, valueAt, fieldKey, type Fields } from '../input/values.js'
import { parseYaml, type YamlFile } from '../input/yaml.js'
import type { Config } from '../settings/config.js'
import { parseJson } from '../input/json.js'
import type { Row } from '../suite/datasets/row.js'
import { readMessage, readSystem, type Message } from '../suite/messages.js'
import { cacheControlOf, isMessageList, ROLES, type Remark } from '../suite/read-transcript.js'
import { readToolSet, type ToolSet } from '../suite/tools.js'
import type { Text } from './source/reading.js'
import { isChatData, remarkOnChat } from './chat-in-text.js'
import { readModelChoice } from './model-choice.js'
import type { Role } from '../suite/transcript.js'

export interface WrittenTurn extends Message {
  line: number
  /** Set when source code builds the text, so that `content` only shows it. */
  built?: Text
}

/** An argument of a call that a setting can replace. It is sent if `value` is the one in force. */
export interface Overridable {
  name: string
  value: unknown
  digest: string
}

/** What a prompt file or a call in source code holds, before its templates are compiled. */
export interface PromptContent {
  turns: WrittenTurn[]
  model?: string
  maxTokens?: number
  effort?: Config['settings']['effort']
  /** The other fixed arguments of a call, which are sent as written. */
  parameters?: Record<string, unknown>
  overridable?: Overridable[]
  /** Set when the source shows how its placeholders are filled. */
  template?: 'python' | undefined
  /** Set when the file asks for structured output. */
  outputSchema?: Record<string, unknown>
  toolSet?: ToolSet | undefined
  /** The mark on a whole request. */
  cacheControl?: unknown
  /** Values for variables that a case leaves out. */
  defaults?: Fields
  testData?: Row[]
}

const NO_DYNAMIC_TURNS =
  'a loop or condition cannot make turns. Put the conversation in a "messages" field of each case.'

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?\n)?---[ \t]*(?:\n|$)/s

export function readPromptFile(text: string, file: string, remark: Remark): PromptContent {
  if (/\.(ya?ml|json)$/i.test(file) || isChatData(text)) return readChatFile(text, file, remark)

  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? ''
  // Dashes are also a rule in an ordinary prompt, so front matter has to look like some.
  const hasFrontMatter = /^(name|description|model|inputs|outputs)\s*:/m.test(frontMatter)
  if (!hasFrontMatter && !/\.prompty$/i.test(file)) return plainPromptFile('user', text, remark)
  const [header, body] = [asFields(parseYaml(frontMatter, file).documents[0]), text.slice(frontMatter.length)]
  const choice = readModelChoice(header, file, remark)
  if (header.has('tools')) remark('tools in front matter are not sent. Put them in a file, and set "tools".')
  if (!ROLE_LINE.test(body)) remarkOnChat(body, remark)
  const turns = splitRoleLines(body, frontMatter.split('\n').length, file)
  return {
    ...choice,
    turns,
    outputSchema: promptySchema(header, 'outputs'),
    defaults: promptyDefaults(header),
  }
}

export function plainPromptFile(role: Role, text: string, remark: Remark): PromptContent {
  remarkOnChat(text, remark)
  return { turns: [{ role, content: text, line: 1 }] }
}

/** GitHub's .prompt.yml, or a bare list of messages. */
function readChatFile(text: string, file: string, remark: Remark): PromptContent {
  const yaml = parseChat(text, file)
  const [document] = yaml.documents
  const messages = Array.isArray(document) ? document : valueAt(document, ['messages'])
  if (!isMessageList(messages))
    throw badInput(
      'a YAML or JSON prompt must be a list of messages with role and content, or have one under "messages". For plain text, use a .md or .txt file.',
      { file, line: 1 },
    )
  const root = asFields(document)
  const testData = asList(valueAt(root, ['testData']))
  const choice = readModelChoice(root, file, remark)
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
    outputSchema: githubSchema(root, { file, line: yaml.lineOf(root, 'jsonSchema') }),
    testData: testData.map((value, index) => ({
      value,
      place: { file, line: yaml.lineOf(testData, index) },
    })),
  }
}

/** A Jinja tag where a message could start. */
const TAG_BETWEEN_TURNS = /(?:^|[[,}])[ \t]*\{%[-+]?\s*(?:for|if)\b/m

function parseChat(text: string, file: string): YamlFile {
  try {
    return parseYaml(text, file)
  } catch (error) {
    const lines = text.split('\n')
    const [{ line = 0 } = {}] = faultsOf(error)
    // The parser may notice a tag only on the line after it.
    const tagged = [line, line - 1].find((number) => TAG_BETWEEN_TURNS.test(lines[number - 1] ?? ''))
    if (tagged) throw badInput(NO_DYNAMIC_TURNS, { file, line: tagged })
    if (/\.json$/i.test(file)) parseJson(text, file)
    throw error
  }
}

function githubSchema(root: Fields, { file, line }: Place): Record<string, unknown> | undefined {
  if (asText(root.get('responseFormat')) !== 'json_schema') return undefined
  const written = root.get('jsonSchema')
  const wrapper = typeof written === 'string' ? parseJson(written, file, (line ?? 0) + 1).value : written
  const schema = asFields(wrapper).get('schema') ?? wrapper
  if (!(schema instanceof Map))
    throw badInput('responseFormat is json_schema, so jsonSchema must hold a schema.', { file, line })
  return asPlain(schema) as Record<string, unknown>
}

const ROLE_LINE = /^[ \t]*(?:# *)?(system|developer|user|assistant)[ \t]*:[ \t]*$/im

function splitRoleLines(body: string, firstLine: number, file: string): WrittenTurn[] {
  let turn: WrittenTurn = { role: ROLE_LINE.test(body) ? 'system' : 'user', content: '', line: firstLine }
  const turns = [turn]
  body.split('\n').forEach((source, index) => {
    const role = ROLES.get(ROLE_LINE.exec(source)?.[1]?.toLowerCase() ?? '')
    const line = firstLine + index + 1
    if (role) turns.push((turn = { role, content: '', line }))
    else if (turn.content || source.trim()) turn.content += `${source}\n`
    else turn.line = line
  })
  const dynamic = turns.find(({ content }) => makesTurns(content))
  if (dynamic) throw badInput(NO_DYNAMIC_TURNS, { file, line: dynamic.line })
  return turns.map((own) => ({ ...own, content: own.content.trimEnd() })).filter(({ content }) => content)
}

/** Turns are split before they are rendered, so that no value can start one. */
function makesTurns(content: string): boolean {
  const total = (pattern: RegExp): number => content.match(pattern)?.length ?? 0
  return (
    /^\s*\{\{[^}]*role[^}]*\}\}\s*:\s*$/m.test(content) ||
    total(/\{%[-+]?\s*end(for|if)\b/g) > total(/\{%[-+]?\s*(for|if)\b/g)
  )
}

/** Prompty writes its inputs and outputs as a map by name, or as a list of named entries. */
function namedEntries(fields: Fields, key: string): Fields {
  const value = fields.get(key)
  return Array.isArray(value)
    ? new Map(value.map((entry) => [asText(valueAt(entry, ['name'])), entry]))
    : asFields(value)
}

function promptyDefaults(header: Fields): Fields {
  const defaults: Fields = new Map()
  for (const [name, input] of namedEntries(header, 'inputs')) {
    const value = input instanceof Map ? input.get('default') : input
    if (value !== undefined) defaults.set(fieldKey(name), value)
  }
  return defaults
}

function promptySchema(fields: Fields, key: string): Record<string, unknown> | undefined {
  const entries = [...namedEntries(fields, key)]
  if (entries.length === 0) return undefined
  const properties = Object.fromEntries(
    entries.map(([name, output]) => [name, promptyProperty(asFields(output))]),
  )
  const required = entries
    .filter(([, output]) => valueAt(output, ['required']) !== false)
    .map(([name]) => name)
  return { type: 'object', properties, required, additionalProperties: false }
}

function promptyProperty(output: Fields): Record<string, unknown> {
  const kind = asText(output.get('kind') ?? output.get('type')) || 'string'
  const items = output.get('items')
  return {
    type: kind === 'float' ? 'number' : kind,
    description: asPlain(output.get('description')),
    enum: asPlain(output.get('enumValues')),
    items: items instanceof Map ? promptyProperty(items) : undefined,
    ...promptySchema(output, 'properties'),
  }
}
