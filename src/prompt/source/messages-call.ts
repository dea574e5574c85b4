import { digest } from '../../input/digest.js'
import type { Fields, Value } from '../../input/values.js'
import { isPlainText, textOfBlocks, type Block, type Role } from '../../suite/transcript.js'
import { TOP_LEVEL, type Reader } from './context.js'
import {
  entriesOf,
  plainValue,
  refuse,
  unlessRefused,
  type Entry,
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
export type Arguments = Map<string, Entry>

/** The setting that can replace an argument. */
export const SETTING_FOR = new Map([
  ['model', 'model'],
  ['max_tokens', 'max-tokens'],
  ['tools', 'tools'],
  ['tool_choice', 'tools'],
])

// These change how a reply is delivered, and not what it says.
const IRRELEVANT = ['stream', 'timeout', 'metadata']
// The SDK turns these into headers or other arguments.
const SDK_OPTION = /^(betas|output_format|(extra_)?(headers|body|query))$/

export function argumentsOf(reader: Reader, call: NodeOf<'call'>): Arguments {
  const written = call.keywords ?? call.args[0] ?? call
  const entries = entriesOf(reader.read(written, TOP_LEVEL))
  if (!entries.has('messages')) refuse(reader.at(call.callee), 'is given no messages')
  const options = call.args[1] && reader.read(call.args[1], TOP_LEVEL)
  const keys = [...entries.keys(), ...(options?.kind === 'object' ? options.entries.keys() : [])]
  const option = keys.find((key) => SDK_OPTION.test(key))
  if (option) refuse({ ...reader.at(call), name: option }, 'is applied by your SDK')
  return new Map(
    [...entries].filter(
      ([key, value]) => !IRRELEVANT.includes(key) && unlessRefused(value)?.name !== 'undefined',
    ),
  )
}

export function systemTurns(args: Arguments, notes: Set<string>): SourceTurn[] {
  const system = args.get('system')?.()
  if (!system || system.kind === 'scalar') return []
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

function isLiteral(value: Plain | undefined): value is Plain & Value {
  if (value === undefined || value instanceof Text) return false
  return Array.isArray(value) || value instanceof Map ? [...value.values()].every(isLiteral) : true
}

/** The arguments besides the turns. One that is not fixed is refused, unless a setting replaces it. */
export function fixedArguments(args: Arguments, overridden: string[]): Fields {
  const fixed: Fields = new Map()
  for (const [key, read] of args) {
    if (key === 'system' || key === 'messages') continue
    const value = unlessRefused(() => plainValue(read()))
    if (isLiteral(value)) fixed.set(key, value)
    else if (!overridden.includes(key)) {
      const setting = SETTING_FOR.get(key)
      const remedy = setting && `Set "${setting}", or test it with "function".`
      refuse({ place: read.place, name: `the call's ${key}` }, 'is not one fixed value in this file', remedy)
    }
  }
  return fixed
}

/** Changes with an argument's value, or with its code if it is not fixed. */
export function digestOfArgument(argument: Entry): string {
  const value = unlessRefused(() => plainValue(argument()))
  return isLiteral(value) ? digest(asData(value, String)) : argument.code().digest
}

function textIn(value: Plain | undefined): Text | undefined {
  if (typeof value === 'string') return new Text([value])
  return value instanceof Text ? value : undefined
}
