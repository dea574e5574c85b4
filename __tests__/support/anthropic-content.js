// What the Messages API refuses in content blocks and tools. Each function gives the reason, or undefined.
const TOOL_NAME = /^[\w-]{1,64}$/
const KEYS = {
  text: ['text', 'citations'],
  image: ['source'],
  document: ['source', 'title', 'context', 'citations'],
  tool_use: ['id', 'name', 'input', 'caller'],
  tool_result: ['tool_use_id', 'content', 'is_error'],
  thinking: ['thinking', 'signature'],
  redacted_thinking: ['data'],
}
const TYPES = {
  system: ['text'],
  user: ['text', 'image', 'document', 'tool_result'],
  assistant: ['text', 'tool_use', 'thinking', 'redacted_thinking'],
  tool_result: ['text', 'image', 'document'],
}
const MEDIA_TYPES = {
  image: ['image/jpeg', 'image/png', 'image/gif', 'image/webp'],
  document: ['application/pdf'],
}
const TOOL_KEYS = ['type', 'name', 'description', 'input_schema', 'strict', 'cache_control', 'input_examples']
const CAN_BE_FORCED = /^(claude-(haiku-[45]-5|sonnet-(4-6|5)|opus-5)|private-model)$/

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value)
const first = (items, faultOf) => items.map(faultOf).find(Boolean)

export function blocksOf(content = []) {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content
}

/** The text of a message's content, with that of its tool results. */
export function textOf(content) {
  return blocksOf(content)
    .flatMap((block) => (block.type === 'tool_result' ? textOf(block.content) : (block.text ?? [])))
    .join('\n')
}

export function contentFault(request) {
  const { system, messages, tools = [] } = request
  const blocks = [system, ...messages.map(({ content }) => content)].flatMap((content) => blocksOf(content))
  const marks = [request, ...tools, ...blocks].filter((part) => part.cache_control).length
  if (marks > 4) return `A maximum of 4 blocks with cache_control may be provided. Found ${marks}.`
  return (
    first(blocksOf(system || []), (block) => blockFault(block, 'system')) ??
    first(messages, messageFault) ??
    pairingFault(messages) ??
    first(tools, toolFault) ??
    choiceFault(request)
  )
}

function messageFault({ role, content, ...rest }) {
  if (Object.keys(rest).length > 0) return `messages: ${Object.keys(rest)[0]}: Extra inputs are not permitted`
  if (!content?.length) return 'messages: all messages must have non-empty content'
  return first(blocksOf(content), (block) => blockFault(block, role))
}

function blockFault({ type, cache_control: mark, ...block }, holder) {
  if (!TYPES[holder].includes(type)) return `${holder} content: a block of type "${type}" is not permitted`
  const extra = Object.keys(block).find((key) => !KEYS[type].includes(key))
  if (extra) return `${type}.${extra}: Extra inputs are not permitted`
  if (mark && mark.type !== 'ephemeral') return "cache_control.type: Input should be 'ephemeral'"
  if (type === 'text' && !block.text?.trim()) return 'text content blocks must contain non-whitespace text'
  if (type === 'text' && !block.text.isWellFormed())
    return 'The request body is not valid JSON: no low surrogate'
  if (type === 'tool_use' && !(/^[\w-]+$/.test(block.id ?? '') && block.name && isObject(block.input)))
    return 'tool_use: id must match ^[a-zA-Z0-9_-]+$, name is required, and input must be an object'
  if (type === 'tool_result' && typeof block.content !== 'string')
    return first(blocksOf(block.content), (inner) => blockFault(inner, type))
  return MEDIA_TYPES[type] && sourceFault(type, block.source)
}

function sourceFault(type, source) {
  if (source?.type !== 'base64') return source?.type ? undefined : `${type}.source: Field required`
  if (!MEDIA_TYPES[type].includes(source.media_type)) return `${type}.source.media_type: not supported`
  return source.data ? undefined : `${type}.source.data: Field required`
}

/** The API joins consecutive messages of one role into a turn. */
function pairingFault(messages) {
  const turns = []
  for (const { role, content } of messages) {
    if (turns.at(-1)?.role === role) turns.at(-1).blocks.push(...blocksOf(content))
    else turns.push({ role, blocks: [...blocksOf(content)] })
  }
  const callsIn = (turn) => turn?.blocks.filter(({ type }) => type === 'tool_use').map(({ id }) => id) ?? []
  const ids = turns.flatMap(callsIn)
  if (new Set(ids).size < ids.length) return '`tool_use` ids must be unique'
  return first(turns, ({ blocks }, index) => {
    const calls = callsIn(turns[index - 1])
    const leading = blocks.slice(0, calls.length).map((block) => block.tool_use_id)
    if (calls.some((id) => !leading.includes(id)))
      return '`tool_use` ids were found without `tool_result` blocks immediately after'
    return blocks.slice(calls.length).some(({ type }) => type === 'tool_result')
      ? 'unexpected `tool_use_id` found in `tool_result` blocks'
      : undefined
  })
}

function toolFault(tool, index, tools) {
  if (/_\d{8}$/.test(tool.type)) return undefined
  const extra = Object.keys(tool).find((key) => !TOOL_KEYS.includes(key))
  if (extra) return `tools.${index}.${extra}: Extra inputs are not permitted`
  if (tool.type && tool.type !== 'custom') return `tools.${index}: Input tag '${tool.type}' is not known`
  if (!TOOL_NAME.test(tool.name ?? '')) return `tools.${index}.name: String should match ${TOOL_NAME}`
  if (tools.findIndex(({ name }) => name === tool.name) < index) return 'tools: Tool names must be unique.'
  return tool.input_schema?.type === 'object'
    ? undefined
    : `tools.${index}.input_schema.type: Input should be 'object'`
}

function choiceFault({ tool_choice: choice, tools = [], model }) {
  if (choice === undefined) return undefined
  if (!['auto', 'none', 'any', 'tool'].includes(choice.type))
    return 'tool_choice.type: Input tag is not known'
  if (tools.length === 0) return 'tool_choice may only be specified while providing tools'
  if (['any', 'tool'].includes(choice.type) && !CAN_BE_FORCED.test(model))
    return `tool_choice: type "${choice.type}" is not supported by this model`
  return choice.type === 'tool' && !tools.some(({ name }) => name === choice.name)
    ? `Tool '${choice.name}' not found in provided tools`
    : undefined
}
