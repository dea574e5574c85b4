import type { Fields } from '../../input/values.js'
import type { Role } from '../../suite/messages.js'
import { TOP, type Reader } from './context.js'
import {
  entriesOf,
  plainValue,
  refuse,
  unlessRefused,
  type Lazy,
  type Plain,
  type Reading,
} from './reading.js'
import { Text } from './text.js'
import type { NodeOf } from './tree.js'

export interface SourceTurn {
  role: Role
  text: Text
  line: number
}

/** The arguments of a Messages call, by name. */
export type Arguments = Map<string, Lazy>

const READ = ['system', 'messages', 'model', 'max_tokens']
// These change how a reply is delivered, and not what it says.
const IRRELEVANT = ['stream', 'timeout', 'metadata']

export function argumentsOf(reader: Reader, call: NodeOf<'call'>): Arguments {
  const written = call.keywords ?? call.args[0] ?? call
  const entries = entriesOf(reader.read(written, TOP))
  if (!entries.has('messages')) refuse(reader.at(call.callee), 'is given no messages')
  return entries
}

export function systemTurns(args: Arguments, notes: Set<string>): SourceTurn[] {
  const system = args.get('system')?.()
  if (!system || system.kind === 'scalar' || system.name === 'undefined') return []
  return [{ role: 'system', text: contentOf(system, notes), line: system.place.line }]
}

export function messageTurns(args: Arguments, notes: Set<string>): SourceTurn[] {
  const messages = args.get('messages')?.()
  if (!messages) return []
  if (messages.kind !== 'list') refuse(messages, 'is not a list of messages that is written out')
  return messages.items.map((item) => {
    const message = item()
    const [role, content] = ['role', 'content'].map((key) => entriesOf(message).get(key)?.())
    const name = role && plainValue(role)
    if ((name !== 'user' && name !== 'assistant') || !content)
      refuse(message, 'is not a user or assistant message that is written out')
    return { role: name, text: contentOf(content, notes), line: content.place.line }
  })
}

function contentOf(content: Reading, notes: Set<string>): Text {
  const value = plainValue(content)
  if (!Array.isArray(value)) return asText(value) ?? refuse(content, 'is not text')
  if (value.length > 1) notes.add('text blocks are sent as one, with an empty line between them.')
  const texts = value.map((block) => {
    const text = block instanceof Map && block.get('type') === 'text' ? asText(block.get('text')) : undefined
    if (!text || !(block instanceof Map)) refuse(content, 'holds a block that is not text')
    for (const key of block.keys())
      if (key !== 'type' && key !== 'text') notes.add(`${key} of a text block is not sent.`)
    return text
  })
  return Text.join(texts, new Text(['\n\n']))
}

function asText(value: Plain | undefined): Text | undefined {
  if (typeof value === 'string') return new Text([value])
  return value instanceof Text ? value : undefined
}

/** The model and token limit, as a prompt file's header would give them. `overridden` need not be read. */
export function headerOf(args: Arguments, overridden: string[], notes: Set<string>): Fields {
  const header: Fields = new Map()
  for (const key of ['model', 'max_tokens'].filter((name) => args.has(name) && !overridden.includes(name))) {
    const value = unlessRefused(() => plainValue((args.get(key) as Lazy)()))
    if (typeof value === 'string' || typeof value === 'number') header.set(key, value)
    else
      notes.add(
        `the call's ${key} is not one fixed value, so the default is used. Set ${key.replace('_', '-')}.`,
      )
  }
  const unsent = [...args.keys()].filter((key) => !READ.includes(key) && !IRRELEVANT.includes(key))
  if (unsent.length > 0)
    notes.add(
      `these arguments of the call are not sent: ${unsent.join(', ')}. To test the call as it is, use "command".`,
    )
  return header
}
