import { valueAt, type Value } from '../input/values.js'
import { partsOf, type Block, type Role } from './transcript.js'

/** A turn that is ready to send and to show. */
export interface Message {
  role: Role
  /** The message as text, for the judge and the reports. */
  content: string
  /** What is sent in place of `content`, when the message is more than plain text. */
  blocks?: Block[] | undefined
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

export const CLOSING_TURN_NOTE =
  'a closing assistant turn is not sent, because current Claude models refuse a prefill.'

export function isMessageList(value: Value | undefined): value is Value[] {
  const has = (key: string) => (item: Value) => valueAt(item, [key]) !== undefined
  return Array.isArray(value) && value.every(has('role')) && value.some(has('content'))
}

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
export function transcript(messages: { role: string; content: string }[]): string {
  if (messages.length === 1) return messages[0]?.content ?? ''
  return messages.map(turnText).join('\n\n')
}
