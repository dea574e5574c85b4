// The turns that are sent. Case ids and cache keys are digests of this shape, so it cannot be that of a `Turn`.
import { badInput, type Place } from '../input/faults.js'
import { unpackCell } from '../input/json.js'
import { asText, isBlank, type Value } from '../input/values.js'
import { readTurn, type Remark } from './read-transcript.js'
import { isPlainText, ofType, partsOf, textOfBlocks, type Block, type Role } from './transcript.js'

/** A turn that is ready to send and to show. */
export interface Message {
  role: Role
  /** The message as text, for the judge and the reports. */
  content: string
  /** What is sent in place of `content`, when the message is more than plain text. */
  blocks?: Block[] | undefined
}

export const CLOSING_TURN_NOTE =
  'a closing assistant turn is not sent, because current Claude models refuse a prefill.'

export function blocksOf({ content, blocks }: Message): Block[] {
  return blocks ?? partsOf(content)
}

export function withoutClosingTurn<T extends { role: Role }>(turns: T[]): T[] {
  return turns.slice(0, turns.findLastIndex(({ role }) => role !== 'assistant') + 1)
}

export function turnText({ role, content }: { role: string; content: string }): string {
  return `[${role}]\n${content}`
}

/** A conversation as one text. A single message is its content alone. */
export function messagesText(messages: { role: string; content: string }[]): string {
  if (messages.length === 1) return messages[0]?.content ?? ''
  return messages.map(turnText).join('\n\n')
}

/** Reads a message that will be sent. `index` is its place in the conversation. */
export function readMessage(value: Value, index: number, place: Place, remark: Remark): Message {
  const refuse = (reason: string): never => {
    throw badInput(reason, place)
  }
  const { role, parts } = readTurn(value, index, { remark, refuse })
  return messageOfBlocks(role, parts)
}

/** The top-level `system` of a request, which is text or text blocks. */
export function readSystem(value: Value | undefined, place: Place, remark: Remark): Message[] {
  if (isBlank(value)) return []
  // Data under `system` is sent as its JSON.
  const content = value instanceof Map ? asText(value) : (value as Value)
  return [readMessage(new Map(Object.entries({ role: 'system', content })), 0, place, remark)]
}

/** Content that is only text, with no mark, is sent as one string. */
export function messageOfBlocks(role: Role, blocks: Block[]): Message {
  const content = textOfBlocks(blocks)
  return isPlainText(blocks) ? { role, content } : { role, content, blocks }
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
  const words = ofType(question?.blocks ?? [], 'text')
  return words.length > 0 ? textOfBlocks(words) : question?.content
}

/** Whether these values word the last question: one of them holds it, or it is only files. */
export function printsQuestion(values: Value[], messages: Message[]): boolean {
  const lastBlocks = messages.at(-1)?.blocks
  if (lastBlocks?.every(({ type }) => type === 'image' || type === 'document')) return true
  const question = lastQuestion(messages)?.trim()
  const holdsIt = (value: Value): boolean => {
    if (asText(value).trim() === question) return true
    const inner = unpackCell(value)
    return (Array.isArray(inner) || inner instanceof Map) && [...inner.values()].some(holdsIt)
  }
  return values.some(holdsIt)
}

/** Puts a prompt's wording in place of the last question's text. Its files and results of tools stay. */
export function withLastQuestion(messages: Message[], wording: Message): Message[] {
  const index = lastQuestionIndex(messages)
  const question = messages[index]
  if (!question) return [wording, ...messages]
  if (!question.blocks) return messages.with(index, wording)
  const mark = ofType(question.blocks, 'text').findLast((block) => block.cache_control)?.cache_control
  const blocks = [...question.blocks.filter(({ type }) => type !== 'text'), ...blocksOf(wording)]
  const marked = blocks.map((block) =>
    mark && block === blocks.at(-1) ? { cache_control: mark, ...block } : block,
  )
  return messages.with(index, messageOfBlocks(wording.role, marked))
}
