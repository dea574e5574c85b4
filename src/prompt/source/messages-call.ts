import type { Fields, Value } from '../../input/values.js'
import { isPlainText, textOfBlocks, type Block, type Role } from '../../suite/transcript.js'
import { TOP_LEVEL, type Reader } from './context.js'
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
  /** When it is more than plain text. A string with a variable in it is a `Text`. */
  blocks?: Block[]
  line: number
}

/** The arguments of a Messages call, by name. */
export type Arguments = Map<string, Lazy>

const LITERALS = ['tools', 'tool_choice', 'cache_control']
const READ = ['system', 'messages', 'model', 'max_tokens', ...LITERALS]
// These change how a reply is delivered, and not what it says.
const IRRELEVANT = ['stream', 'timeout', 'metadata']

export function argumentsOf(reader: Reader, call: NodeOf<'call'>): Arguments {
  const written = call.keywords ?? call.args[0] ?? call
  const entries = entriesOf(reader.read(written, TOP_LEVEL))
  if (!entries.has('messages')) refuse(reader.at(call.callee), 'is given no messages')
  return entries
}

export function systemTurns(args: Arguments, notes: Set<string>): SourceTurn[] {
  const system = args.get('system')?.()
  if (!system || system.kind === 'scalar' || system.name === 'undefined') return []
  return [{ role: 'system', ...contentOf(system, notes), line: system.place.line }]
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
    return { role: name, ...contentOf(content, notes), line: content.place.line }
  })
}

function contentOf(content: Reading, notes: Set<string>): Pick<SourceTurn, 'text' | 'blocks'> {
  const value = plainValue(content)
  if (!Array.isArray(value)) return { text: textIn(value) ?? refuse(content, 'is not text') }
  const blocks = value.map((block) => {
    if (!(block instanceof Map) || typeof block.get('type') !== 'string')
      refuse(content, 'holds a block that is not written out')
    return asData(block, (text) => text) as Block
  })
  if (!isPlainText(blocks)) {
    const shown = value.map((block) => asData(block, (text) => text.shown) as Block)
    return { text: new Text([textOfBlocks(shown)]), blocks }
  }
  if (blocks.length > 1) notes.add('text blocks are sent as one, with an empty line between them.')
  const texts = blocks.map(({ type: _type, text, ...others }) => {
    for (const key of Object.keys(others)) notes.add(`${key} of a text block is not sent.`)
    return textIn(text as Plain) ?? refuse(content, 'holds a block that is not text')
  })
  return { text: Text.join(texts, new Text(['\n\n'])) }
}

function asData(value: Plain, convert: (text: Text) => unknown): unknown {
  if (value instanceof Text) return convert(value)
  if (Array.isArray(value)) return value.map((item) => asData(item, convert))
  if (!(value instanceof Map)) return value
  return Object.fromEntries([...value].map(([key, item]) => [key, asData(item, convert)]))
}

function plainArgument(args: Arguments, key: string): Plain | undefined {
  return unlessRefused(() => plainValue((args.get(key) as Lazy)()))
}

function isLiteral(value: Plain | undefined): value is Plain & Value {
  if (value === undefined || value instanceof Text) return false
  return Array.isArray(value) || value instanceof Map ? [...value.values()].every(isLiteral) : true
}

/** The tools and the cache mark, as a chat prompt would give them. `overridden` need not be read. */
export function literalsOf(args: Arguments, overridden: string[], notes: Set<string>): Fields {
  const literals: Fields = new Map()
  for (const key of LITERALS.filter((name) => args.has(name))) {
    const value = plainArgument(args, key)
    if (isLiteral(value)) literals.set(key, value)
    else if (!overridden.includes(key)) {
      const remedy = key === 'cache_control' ? '' : ' Put it in a file and set "tools", or use "command".'
      notes.add(`the call's ${key} argument is not sent, as it is not written out in this file.${remedy}`)
    }
  }
  return literals
}

function textIn(value: Plain | undefined): Text | undefined {
  if (typeof value === 'string') return new Text([value])
  return value instanceof Text ? value : undefined
}

/** The model and token limit, as a prompt file's header would give them. `overridden` need not be read. */
export function headerOf(args: Arguments, overridden: string[], notes: Set<string>): Fields {
  const header: Fields = new Map()
  for (const key of ['model', 'max_tokens'].filter((name) => args.has(name) && !overridden.includes(name))) {
    const value = plainArgument(args, key)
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
