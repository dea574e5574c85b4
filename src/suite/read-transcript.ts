// The one reader of messages, in Anthropic's, OpenAI's and LangChain's shapes.
import { unpackCell } from '../input/json.js'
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
import { quote } from '../input/words.js'
import { mediaTypeOfBase64 } from './attachments/identify.js'
import {
  isPlainText,
  joinTurns,
  textOfBlocks,
  type Block,
  type Parts,
  type Role,
  type Transcript,
  type Turn,
} from './transcript.js'

/** Is told of a part of a request that is not sent. */
export type Remark = (text: string) => void

interface Listener {
  remark: Remark
  /** Is told of what the API would not take. Reading goes on unless this throws. */
  refuse(reason: string): void
}

export const ROLES = new Map<string, Role>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['human', 'user'],
  ['assistant', 'assistant'],
  // OpenAI evals writes its example turns as system messages with these names.
  ['example_user', 'user'],
  ['example_assistant', 'assistant'],
])

const RESULT_ROLES = ['tool', 'function']
const READ_KEYS = ['role', 'content', 'cache_control', 'tool_calls', 'function_call', 'tool_call_id']
const SENT_AS_WRITTEN =
  /^(image|document|search_result|container_upload|(redacted_)?thinking|(\w+_)?tool_(use|result))$/
// Where Vercel's SDK, Hugging Face and LangChain put the file of a block.
const FILE_KEYS = ['image', 'document', 'url', 'path', 'base64', 'data']
const DESCRIBING_KEYS = ['type', 'cache_control', 'source_type', 'mime_type', 'mimeType', 'mediaType']
const DATA_URL = /^data:([\w/+.-]+);base64,(.*)$/s
const NOT_TEXT =
  'the content of a message must be text, or a list of content blocks. Quote text that starts with "{", and write a placeholder as "{{question}}", with no dump or tojson.'

export function isMessageList(value: Value | undefined): value is Value[] {
  const has = (key: string) => (item: Value) => valueAt(item, [key]) !== undefined
  return Array.isArray(value) && value.every(has('role')) && value.some(has('content'))
}

/** `index` is the message's place in the conversation. */
export function readTurn(value: Value, index: number, listener: Listener): Turn {
  const fields = new Map([...asFields(value)].map(([key, item]) => [key.toLowerCase(), item]))
  const [name, typedRole] = [asText(fields.get('name')), asText(fields.get('role')).trim().toLowerCase()]
  const isResult = RESULT_ROLES.includes(typedRole)
  const exampleRole = name.startsWith('example_') ? ROLES.get(name) : undefined
  const role = isResult ? 'user' : (exampleRole ?? ROLES.get(typedRole))
  if (!role) listener.refuse(`a message has the role "${typedRole}". Use system, user, assistant or tool.`)
  const keys = isResult || exampleRole ? [...READ_KEYS, 'name'] : READ_KEYS
  remarkOnOthers(fields, keys, 'a message', listener.remark)

  const calls = [...asList(fields.get('tool_calls')), ...asList(fields.get('function_call'))]
    .map(readCall)
    .map((call) => ({ type: 'tool_use', ...call, id: callId(call.id, index) }))
  const content = fields.get('content')
  const written = calls.length > 0 && isBlank(content) ? [] : readParts(content, listener)
  const parts: Block[] = isResult ? [resultPart(fields, written, index)] : [...written, ...calls]
  Object.assign(parts.at(-1) ?? {}, cacheControlOf(fields))
  return { role: role ?? 'user', parts }
}

function readCall(call: Value): Parts['tool_use'] {
  const inner = asFields(valueAt(call, ['function']) ?? valueAt(call, ['custom']) ?? call)
  return {
    id: asText(valueAt(call, ['id'])),
    name: asText(inner.get('name') ?? inner.get('toolName')),
    input: asPlain(inputOf(inner)),
  }
}

/** Arguments that are not JSON stay text. */
function inputOf(call: Fields): Value {
  const written = call.get('arguments') ?? call.get('args') ?? call.get('input')
  return isBlank(written) ? new Map() : (unpackCell(written) as Value)
}

function resultPart(fields: Fields, written: Block[], index: number): Block {
  return {
    type: 'tool_result',
    tool_use_id: callId(asText(fields.get('tool_call_id')), index - 1),
    content: isPlainText(written) ? textOfBlocks(written) : written,
  }
}

/** OpenAI's older `function_call` has no id, and other vendors' ids hold characters that the API refuses. */
function callId(written: string, index: number): string {
  return written.replace(/[^\w-]/g, '_') || `call_${index}`
}

function readParts(content: Value | undefined, listener: Listener): Block[] {
  if (Array.isArray(content)) return content.map((part) => readPart(part, listener))
  if (content === undefined || content instanceof Map) listener.refuse(NOT_TEXT)
  return [{ type: 'text', text: asText(content) }]
}

function readPart(value: Value, listener: Listener): Block {
  const part = asFields(value)
  if (part !== value || part.get('text') instanceof Map) listener.refuse(NOT_TEXT)
  const type = asText(part.get('type'))
  const mark = cacheControlOf(part)
  if (part.has('text')) {
    remarkOnOthers(part, ['type', 'text', 'cache_control'], 'a text block', listener.remark)
    return { type: 'text', text: asText(part.get('text')), ...mark }
  }
  if (/^(image|document)$/.test(type) && !part.has('source')) {
    const written = FILE_KEYS.map((key) => part.get(key)).find((item) => typeof item === 'string')
    if (!written) listener.refuse(`a block of type ${type} has no "source". Add one, or "${type}: path".`)
    remarkOnOthers(part, [...FILE_KEYS, ...DESCRIBING_KEYS], `a block of type ${type}`, listener.remark)
    return { type, source: sourceOfFile(written ?? ''), ...mark }
  }
  if (SENT_AS_WRITTEN.test(type)) return plainFields(part) as Block
  const image = part.get('image_url')
  if (image !== undefined) {
    remarkOnOthers(asFields(image), ['url'], 'an image', listener.remark)
    const url = asText(image instanceof Map ? image.get('url') : image)
    return { type: 'image', source: sourceOfFile(url), ...mark }
  }
  const file = part.get('file')
  const data = asText((file instanceof Map ? file : part).get('file_data'))
  if (data) return { type: 'document', source: sourceOfUrl(data), ...mark }
  listener.refuse(`a content block of type ${quote(type)} cannot be sent to Claude. Remove it.`)
  return { type: 'text', text: asText(value) }
}

/** The `source` for a URL, a placeholder, bare base64 or a path. */
function sourceOfFile(written: string): Record<string, unknown> {
  if (/^\s*(\w+:|$)|\{/.test(written)) return sourceOfUrl(written)
  const mediaType = mediaTypeOfBase64(written)
  return sourceOfUrl(mediaType ? `data:${mediaType};base64,${written}` : `file://${written}`)
}

/** The API's `source` for a URL, which may be a `data:` URL. */
export function sourceOfUrl(url: string): Record<string, unknown> {
  const [, mediaType, data] = DATA_URL.exec(url) ?? []
  return data ? { type: 'base64', media_type: mediaType, data } : { type: 'url', url }
}

export function cacheControlOf(fields: Fields): { cache_control?: unknown } {
  const mark = fields.get('cache_control')
  return isBlank(mark) ? {} : { cache_control: asPlain(mark) }
}

/** Without the nulls that an SDK writes for what is unset. */
export function plainFields(fields: Fields): Record<string, unknown> {
  return asPlain(new Map([...fields].filter(([, value]) => value !== null))) as Record<string, unknown>
}

export function remarkOnOthers(fields: Fields, sent: string[], holder: string, remark: Remark): void {
  for (const [key, value] of fields) {
    if (!sent.includes(key) && !isBlank(value) && !(Array.isArray(value) && value.length === 0))
      remark(`${key} of ${holder} is not sent.`)
  }
}

const CALL = /^(tool[_-]?(use|calls?)|function_?call|invalid_tool_calls)$/i
const RESULT = /^(tool|function|tool_result|\w+_call_output)$/
// The API runs these itself, so their calls and results are both in the reply.
const SERVER_TOOL = /^\w+_tool_(use|result)$/
// OpenAI gives each other kind of tool a type of its own. The application runs the first, and the API the rest.
const CLIENT_ITEM = /^(computer|(local_)?shell|apply_patch|custom_tool)_call$/
const SERVER_ITEM = /^(?!(function|tool)_call$)\w+_call$|^mcp_approval_request$/
const ITEM_INPUT_KEYS = ['queries', 'code', 'revised_prompt']
const ITEM_RESULT_KEYS = ['error', 'output', 'outputs', 'results']
const DEFINITIONS = ['tools', 'tool_choice', 'functions']
const ID_KEYS = ['tool_use_id', 'tool_call_id', 'call_id', 'toolCallId', 'toolUseId', 'id']
const STOP_PATHS = ['stop_reason', 'finish_reason', 'choices.0.finish_reason', 'incomplete_details.reason']
// A log is not sent, so nothing in it is a fault.
const LENIENT: Listener = { remark() {}, refuse() {} }

/**
 * A log's turns, or nothing if it holds no reply to grade. Unless it `isWhole`, the replies before its last
 * question are `given`.
 */
export function readLog(log: Value | undefined, isWhole = false): Transcript | undefined {
  const list = [valueAt(log, ['output']), valueAt(log, ['messages'])].find(Array.isArray)
  const items = withoutApproved(asList(valueAt(log, ['choices', '0', 'message']) ?? list ?? log))
  const start = isWhole ? 0 : items.findLastIndex((item) => givenRole(item) === 'user') + 1
  const isReply = (item: Value): boolean =>
    /^(assistant|ai|text)$/.test(kindOf(item)) || (!holdsResult(item) && callsIn(item).length > 0)
  if (!items.slice(start).some(isReply)) return undefined

  const read = items.map((item, index) => {
    const turn = readTurn(new Map(Object.entries(messageOf(item))), index, LENIENT)
    return turn.role === 'assistant' && index < start ? { ...turn, given: true } : turn
  })
  // A log may give each part of a turn as an item.
  const turns = joinTurns(read)

  const holders = [log, items.at(-1), valueAt(items.at(-1), ['response_metadata'])]
  const stops = holders.flatMap((holder) => STOP_PATHS.map((path) => valueAt(holder, path.split('.'))))
  return turns.with(-1, { ...(turns.at(-1) as Turn), stopReason: asText(stops.find(Boolean)) || undefined })
}

/** OpenAI logs a call that needed approval twice: as the request, and as the call. */
function withoutApproved(items: Value[]): Value[] {
  const calls = items.filter((item) => kindOf(item) === 'mcp_call')
  const approved = new Set(calls.map((call) => asText(valueAt(call, ['approval_request_id']))))
  return items.filter((item) => !(kindOf(item) === 'mcp_approval_request' && approved.has(idOf(item))))
}

/** The role of a question or a system prompt. */
function givenRole(item: Value): Role | undefined {
  const role = ROLES.get(kindOf(item))
  return role === 'assistant' || holdsResult(item) ? undefined : role
}

function messageOf(item: Value): Record<string, Value> {
  const role = givenRole(item)
  if (role) return { role, content: valueAt(item, ['content']) ?? '' }
  return holdsResult(item) ? resultMessage(item) : replyMessage(item, distinctCalls(item))
}

/** LangChain gives each call of a message twice, under one id. */
function distinctCalls(item: Value): Fields[] {
  const seen = new Set<string>()
  return callsIn(item).filter((call) => {
    const { id, name } = readCall(call)
    const key = `${id} ${name}`
    return !(id && seen.has(key)) && Boolean(seen.add(key))
  })
}

function replyMessage(item: Value, calls: Fields[]): Record<string, Value> {
  const content = contentOf(item).flatMap((part) => {
    if (SERVER_TOOL.test(kindOf(part))) return [part]
    if (SERVER_ITEM.test(kindOf(part)) && !CLIENT_ITEM.test(kindOf(part))) return serverParts(part)
    const text = typeof part === 'string' ? part : asText(valueAt(part, ['text']))
    return text ? [new Map([['text', text]])] : []
  })
  return { role: 'assistant', content, tool_calls: calls.map((call) => new Map(call).set('id', idOf(call))) }
}

/** A built-in tool is named by the item's type, and has its input in `action` or beside the type. */
function callOfItem(item: Value): Fields {
  const fields = asFields(item)
  const others = [...fields].filter(([key]) => ITEM_INPUT_KEYS.includes(key))
  const input = fields.get('action') ?? fields.get('operation') ?? new Map(others)
  return new Map<string, Value>([['name', kindOf(item).replace(/_call$/, '')], ['input', input], ...fields])
}

/** An item that the API ran holds both the call and its result. */
function serverParts(item: Value): Fields[] {
  const [call, id] = [callOfItem(item), idOf(item)]
  const content = asText(ITEM_RESULT_KEYS.map((key) => valueAt(item, [key])).find(Boolean))
  return [
    { type: 'server_tool_use', id, name: asText(call.get('name')), input: inputOf(call) },
    { type: 'server_tool_result', tool_use_id: id, content },
  ].map((part) => new Map(Object.entries(part)))
}

function resultMessage(item: Value): Record<string, Value> {
  if (kindOf(item) === 'tool_result') return { role: 'user', content: [item] }
  if (!RESULT.test(kindOf(item))) return { role: 'user', content: contentOf(item) }
  const content = valueAt(item, ['content']) ?? valueAt(item, ['output']) ?? ''
  // A screenshot is an image, and not text.
  return {
    role: 'tool',
    tool_call_id: idOf(item),
    content: valueAt(content, ['image_url']) ? [content] : content,
  }
}

function idOf(item: Value): string {
  return asText(ID_KEYS.map((key) => valueAt(item, [key])).find(Boolean))
}

function kindOf(item: Value): string {
  return asText(valueAt(item, ['role']) ?? valueAt(item, ['type']))
}

function contentOf(item: Value): Value[] {
  return asFields(item).has('content') ? asList(valueAt(item, ['content'])) : [item]
}

function holdsResult(item: Value): boolean {
  // `function` is the role of a result, and also the type of a call.
  if (valueAt(item, ['type']) === 'function' && !asFields(item).has('content')) return false
  return [item, ...contentOf(item)].some((part) => RESULT.test(kindOf(part)))
}

/** Logs come from many libraries, so calls are looked for at any depth. */
function callsIn(value: Value, key = ''): Fields[] {
  if (Array.isArray(value)) return value.flatMap((item) => callsIn(item, key))
  if (!(value instanceof Map) || DEFINITIONS.includes(key)) return []
  if (CLIENT_ITEM.test(kindOf(value))) return [callOfItem(value)]
  const isCall = CALL.test(key) || CALL.test(kindOf(value)) || kindOf(value) === 'function'
  return isCall && readCall(value).name ? [value] : [...value].flatMap(([name, item]) => callsIn(item, name))
}
