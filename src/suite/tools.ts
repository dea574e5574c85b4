import { badInput, type Place } from '../input/faults.js'
import {
  asFields,
  asList,
  asPlain,
  asText,
  isBlank,
  valueAt,
  type Fields,
  type Value,
} from '../input/values.js'
import { listOf, quote, suggestion } from '../input/words.js'
import { cacheControlOf, plainFields, remarkOnOthers, type Remark } from './read-transcript.js'
import { unpackCell } from '../input/json.js'

/** A definition, in the API's own shape. The API's built-in tools have no schema. */
export interface Tool {
  name: string
  input_schema?: Record<string, unknown>
  [key: string]: unknown
}

export interface ToolChoice {
  type: 'auto' | 'none' | 'any' | 'tool'
  name?: string
  disable_parallel_tool_use?: boolean
}

/** The tools of a request. */
export interface ToolSet {
  tools: Tool[]
  choice: ToolChoice | undefined
  place: Place
}

export interface ToolCall {
  name: string
  input: unknown
  /** Which of a command's replies it was in. */
  reply?: number | undefined
}

const TOOL_NAME = /^[\w-]{1,64}$/
const SCHEMA_KEYS = ['input_schema', 'parameters', 'inputSchema']
const CHOICES = ['auto', 'none', 'any', 'tool'] as const

/** Reads `tools` and `tool_choice` from a request, in Anthropic's or OpenAI's shape. */
export function readToolSet(request: Fields, place: Place, remark: Remark): ToolSet | undefined {
  const written = asList(unpackCell(request.get('tools') ?? request.get('functions')))
  const tools = written.map((tool) => readTool(tool, place, remark))
  const repeated = tools.find(({ name }, index) => tools.findIndex((tool) => tool.name === name) < index)
  if (repeated) throw badInput(`two tools are named ${quote(repeated.name)}. Rename one.`, place)
  if (tools.length > 0) return { tools, choice: readChoice(request, tools, place), place }
  if (!isBlank(request.get('tool_choice'))) remark('tool_choice is not sent, as no tools stand beside it.')
  return undefined
}

function readTool(value: Value, place: Place, remark: Remark): Tool {
  if (!(value instanceof Map))
    throw badInput(`a tool must be an object with name and input_schema, not ${quote(asText(value))}.`, place)
  const type = asText(value.get('type'))
  const isBuiltIn = /_\d{8}$/.test(type)
  const isForeign =
    type === 'function' || (!value.has('input_schema') && SCHEMA_KEYS.some((key) => value.has(key)))
  const tool = isForeign ? convertTool(value, remark) : (plainFields(value) as Tool)
  if (isBuiltIn) return tool
  if (!['', 'custom', 'function'].includes(type))
    throw badInput(`Claude has no tool of type ${quote(type)}. Remove it.`, place)
  if (typeof tool.name !== 'string' || !TOOL_NAME.test(tool.name)) {
    throw badInput(
      `${quote(asText(tool.name))} cannot be a tool's name. Use 1 to 64 letters, digits, "_" and "-".`,
      place,
    )
  }
  if (tool.input_schema?.type === 'object') return tool
  throw badInput(`the tool ${tool.name} needs an input_schema with "type": "object".`, place)
}

/** From OpenAI's shapes and MCP's. */
function convertTool(outer: Fields, remark: Remark): Tool {
  const tool = asFields(outer.get('function') ?? outer)
  const kept = ['name', 'description', 'strict']
  remarkOnOthers(tool, [...kept, ...SCHEMA_KEYS, 'type', 'cache_control'], 'a tool', remark)
  const schema = asFields(SCHEMA_KEYS.map((key) => tool.get(key)).find(Boolean))
  return {
    ...(plainFields(new Map([...tool].filter(([key]) => kept.includes(key)))) as Tool),
    input_schema:
      schema.size > 0 ? (asPlain(schema) as Tool['input_schema']) : { type: 'object', properties: {} },
    ...cacheControlOf(outer),
  }
}

function readChoice(request: Fields, tools: Tool[], place: Place): ToolChoice | undefined {
  const written = unpackCell(request.get('tool_choice') ?? request.get('function_call'))
  const isSerial =
    request.get('parallel_tool_calls') === false || valueAt(written, ['disable_parallel_tool_use']) === true
  if (isBlank(written) && !isSerial) return undefined

  const name = asText(valueAt(written, ['name']) ?? valueAt(written, ['function', 'name']))
  const word = name ? 'tool' : asText(valueAt(written, ['type']) ?? written) || 'auto'
  const type = CHOICES.find((choice) => choice === (word === 'required' ? 'any' : word))
  if (!type || (type === 'tool' && !name))
    throw badInput('tool_choice must be auto, none, any, or {type: tool, name: ...}.', place)
  if (name) refuseUnknownTool(name, tools, 'tool_choice', place)
  return {
    type,
    ...(name && { name }),
    ...(isSerial && type !== 'none' && { disable_parallel_tool_use: true }),
  }
}

export function refuseUnknownTool(name: string, tools: Tool[], namer: string, place?: Partial<Place>): void {
  const names = tools.map((tool) => tool.name)
  if (names.includes(name)) return
  const known =
    names.length > 0 ? `The tools are: ${listOf(names, 20)}.` : 'No tools are offered: set "tools".'
  throw badInput(
    `${namer} names ${quote(name)}, which is not a tool.${suggestion(name, names)} ${known}`,
    place,
  )
}

/** A tool's name with those of its parameters. */
export function signatureOf({ name, input_schema: schema }: Tool): string {
  return `${name}(${Object.keys(schema?.properties ?? {}).join(', ')})`
}
