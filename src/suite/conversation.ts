import { badInput, type Place } from '../input/faults.js'
import { asFields, asText, isBlank, type Fields, type Value } from '../input/values.js'
import {
  isPlainText,
  cacheControlOf,
  readBlocks,
  remarkOnOthers,
  textOfBlocks,
  type Block,
  type Remark,
} from './blocks.js'
import { blocksOf, ROLES, type Message, type Role } from './messages.js'
import { openAiCalls } from './tools.js'

const RESULT_ROLES = ['tool', 'function']
const READ_KEYS = ['role', 'content', 'cache_control', 'tool_calls', 'function_call', 'tool_call_id']

/** The parts of a request that change a reply, and that Dualgrade cannot send. */
// prettier-ignore
export const UNSENT_PARAMETERS = [
  'stop_sequences', 'stop', 'thinking', 'reasoning_effort', 'output_config', 'output_format', 'response_format',
  'mcp_servers', 'container', 'context_management', 'betas', 'frequency_penalty', 'presence_penalty', 'logit_bias',
]

/** Reads a message in Anthropic's or OpenAI's shape. `index` is its place in the conversation. */
export function readMessage(value: Value, index: number, place: Place, remark: Remark): Message {
  const fields = new Map([...asFields(value)].map(([key, item]) => [key.toLowerCase(), item]))
  const [name, typedRole] = [asText(fields.get('name')), asText(fields.get('role')).trim().toLowerCase()]
  const isResult = RESULT_ROLES.includes(typedRole)
  const exampleRole = name.startsWith('example_') ? ROLES.get(name) : undefined
  const role = isResult ? 'user' : (exampleRole ?? ROLES.get(typedRole))
  if (!role)
    throw badInput(`a message has the role "${typedRole}". Use system, user, assistant or tool.`, place)
  remarkOnOthers(fields, isResult || exampleRole ? [...READ_KEYS, 'name'] : READ_KEYS, 'a message', remark)

  const calls = openAiCalls(fields).map(({ id, name: tool, input }) => ({
    type: 'tool_use',
    id: callId(id, index),
    name: tool,
    input,
  }))
  const content = fields.get('content')
  const written = calls.length > 0 && isBlank(content) ? [] : readBlocks(content, place, remark)
  const blocks: Block[] = isResult ? [resultBlock(fields, written, index)] : [...written, ...calls]
  Object.assign(blocks.at(-1) ?? {}, cacheControlOf(fields))
  return messageOfBlocks(role, blocks)
}

/** The top-level `system` of a request, which is text or text blocks. */
export function readSystem(value: Value | undefined, place: Place, remark: Remark): Message[] {
  if (isBlank(value)) return []
  // Data under `system` is sent as its JSON.
  const content = value instanceof Map ? asText(value) : value
  return [messageOfBlocks('system', readBlocks(content, place, remark))]
}

/** Content that is only text, with no mark, is sent as one string. */
export function messageOfBlocks(role: Role, blocks: Block[]): Message {
  const content = textOfBlocks(blocks)
  return isPlainText(blocks) ? { role, content } : { role, content, blocks }
}

function resultBlock(fields: Fields, written: Block[], index: number): Block {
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

/** The place of the last message that asks something, and is not only the results of tools. */
function lastQuestionIndex(messages: Message[]): number {
  return messages.findLastIndex(
    (message) => message.role !== 'assistant' && blocksOf(message).some(({ type }) => type !== 'tool_result'),
  )
}

/** The words of the last question, without its files and results of tools. */
export function lastQuestion(messages: Message[]): string | undefined {
  const question = messages[lastQuestionIndex(messages)]
  const words = question?.blocks?.filter(({ type }) => type === 'text') ?? []
  return words.length > 0 ? textOfBlocks(words) : question?.content
}

/** Puts a prompt's wording in place of the last question's text. Its files and results of tools stay. */
export function withLastQuestion(messages: Message[], wording: Message): Message[] {
  const index = lastQuestionIndex(messages)
  const question = messages[index]
  if (!question) return [wording, ...messages]
  if (!question.blocks) return messages.with(index, wording)
  const mark = question.blocks.findLast(
    ({ type, cache_control: own }) => type === 'text' && own,
  )?.cache_control
  const blocks = [...question.blocks.filter(({ type }) => type !== 'text'), ...blocksOf(wording)]
  const marked = blocks.map((block) =>
    mark && block === blocks.at(-1) ? { cache_control: mark, ...block } : block,
  )
  return messages.with(index, messageOfBlocks(wording.role, marked))
}
