import { badInput } from '../../input/faults.js'
import { listOf } from '../../input/words.js'
import { doubtAbout } from './certainty.js'
import { Reader } from './reader.js'
import { entriesOf, Refusal, refuse, unlessRefused, type Entry, type Reading, type Text } from './reading.js'
import type { Declaration, Source } from './source.js'
import { isMessagesCall, keyOf, type Node, type NodeOf } from './tree.js'
import { isFormatCall, methodChains, refuseOtherFilling, refuseOtherWork } from './uses.js'

const MAX_SOURCE_LENGTH = 1_000_000
// These change how a reply is delivered, and not what it says.
const IRRELEVANT = ['stream', 'timeout', 'metadata']
// The SDK turns these into headers or other arguments.
const SDK_OPTION = /^(betas|output_format|(extra_)?(headers|body|query))$/

/** A string that is written out in a name's own value, with its offsets in the code. */
export interface Literal {
  value: string
  start: number
  end: number
}

/** The arguments of a Messages call, by name. */
export type Arguments = Map<string, Entry>

/** What a name in a source file gives. */
export type Found =
  | { kind: 'string'; line: number; text: Text; isFormatted: boolean; literals: Literal[] }
  | { kind: 'call'; line: number; args: Arguments }

/** Something that `#NAME` can point at: a declaration, or an entry of the object that it holds. */
interface Named {
  name: string
  declaration: Declaration
  keys: string[]
  value: Node | undefined
  line: number
}

/** `describeNames` gives a sentence that lists the names that can be used. */
export async function parseSource(
  code: string,
  file: string,
): Promise<{ find(name: string): Found; describeNames(): string }> {
  if (code.length > MAX_SOURCE_LENGTH)
    throw badInput('a source file may have 1 million characters at most. Move the prompt to a smaller one.', {
      file,
    })
  const source = /\.py$/i.test(file)
    ? await (await import('./python.js')).parsePython(code, file)
    : (await import('./javascript.js')).parseJavaScript(code, file)
  const names = namesIn(source)
  const calls = source.all('call').filter(isMessagesCall)
  const callsIn = ({ value }: Named): NodeOf<'call'>[] =>
    calls.filter((call) => value && [call, ...source.around(call)].includes(value))
  const isAtTop = ({ declaration }: Named): boolean => declaration.scope === source.root

  function describeNames(): string {
    const usable = names.filter((named) =>
      callsIn(named).length > 0
        ? named.value?.kind === 'function' || (named.value?.kind === 'call' && isAtTop(named))
        : unlessRefused(() => readString(source, named)),
    )
    const listed = listOf([...new Set(usable.map(({ name }) => name))], 30)
    return listed ? `Its names are: ${listed}.` : 'It has no string or Messages call that can be read.'
  }

  function find(name: string): Found {
    // Blocks and functions with no name can each declare the same one.
    const matches = names.filter((candidate) => candidate.name === name)
    const [named, another] = matches.some(isAtTop) ? matches.filter(isAtTop) : matches
    if (!named) throw badInput(`there is no "${name}" in this file. ${describeNames()}`, { file })
    if (another) throw source.refusal(another, `${name} is declared both here and on line ${named.line}`)

    const [[call, secondCall], [, again]] = [callsIn(named), named.declaration.bindings]
    if (call && again) refuse(source.at(again, name), 'is set more than once')
    if (secondCall) refuse(source.at(secondCall, name), 'makes more than one Messages call')
    if (call) return { kind: 'call', args: argumentsOf(source, call), line: call.line }
    try {
      return readString(source, named)
    } catch (error) {
      if (!(error instanceof Refusal) || named.value?.kind !== 'function') throw error
      throw new Refusal(`no Messages call was found in ${name}, and ${error.reason}`, error.place)
    }
  }

  return { find, describeNames }
}

function argumentsOf(source: Source, call: NodeOf<'call'>): Arguments {
  const reader = new Reader(source)
  const entries = entriesOf(reader.read(call.keywords ?? call.args[0] ?? call))
  if (!entries.has('messages')) refuse(source.at(call.callee), 'is given no messages')
  const options = call.args[1] && reader.read(call.args[1])
  const keys = [...entries.keys(), ...(options?.kind === 'object' ? options.entries.keys() : [])]
  const option = keys.find((key) => SDK_OPTION.test(key))
  if (option) refuse(source.at(call, option), 'is applied by your SDK')
  return new Map(
    [...entries].filter(
      ([key, value]) => !IRRELEVANT.includes(key) && unlessRefused(value)?.name !== 'undefined',
    ),
  )
}

function readString(source: Source, { name, declaration, keys, value, line }: Named): Found {
  const doubt = doubtAbout(source, declaration)
  if (doubt) throw doubt
  const reader = new Reader(source)
  const isFunction = value?.kind === 'function'
  let reading: Reading = isFunction
    ? reader.returnedBy(value, name)
    : { name, place: { file: source.file, line }, ...reader.follow(declaration) }
  if (!isFunction) for (const key of keys) reading = entriesOf(reading).get(key)?.() ?? reading
  if (reading.kind !== 'text')
    refuse(
      { ...reading, name },
      `${isFunction ? 'does not return' : 'is not'} a string that is written in this file`,
    )
  if (isFunction) refuseOtherWork(source, value)
  const chains = methodChains(source, declaration, keys)
  for (const chain of chains) refuseOtherFilling(reader, name, reading.text, chain)
  return {
    kind: 'string',
    text: reading.text,
    line: reading.place.line,
    isFormatted: source.isPython && chains.flat().some(isFormatCall),
    get literals() {
      return value ? literalsIn(source, value) : []
    },
  }
}

function literalsIn(source: Source, whole: Node): Literal[] {
  return source.all('literal').flatMap((node) => {
    if (typeof node.value !== 'string' || node.start < whole.start || node.end > whole.end) return []
    // Python's offsets count bytes.
    const start = source.textOf({ ...node, start: 0, end: node.start }).length
    return [{ value: node.value, start, end: start + source.textOf(node).length }]
  })
}

function namesIn(source: Source): Named[] {
  const names = source.declarations.flatMap((declaration) => {
    const { scope, bindings } = declaration
    if (bindings[0].parameter) return []
    const name = [declaration.name, ...[scope, ...source.around(scope)].flatMap(labelOf)]
      .toReversed()
      .join('.')
    const value = bindings.find((binding) => binding.value)?.value
    return withEntries({ name, declaration, keys: [], value, line: bindings[0].line })
  })
  return names.toSorted((a, b) => a.line - b.line)
}

function labelOf(node: Node): string[] {
  const label = node.kind === 'bind' ? node.name : keyOf(node.kind === 'change' ? node.target : node)
  return label !== undefined && node.kind !== 'member' ? [label] : []
}

function withEntries(named: Named): Named[] {
  const inner = (named.value?.kind === 'object' ? named.value.entries : []).flatMap((entry) => {
    const key = keyOf(entry)
    if (key === undefined || entry.kind !== 'entry') return []
    const { value, line } = entry
    return withEntries({ ...named, name: `${named.name}.${key}`, keys: [...named.keys, key], value, line })
  })
  return [named, ...inner]
}
