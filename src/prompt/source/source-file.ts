import { badInput } from '../../input/faults.js'
import { listOf } from '../../input/words.js'
import { readReturned } from './calls.js'
import { doubtAbout } from './certainty.js'
import { TOP_LEVEL } from './context.js'
import { entriesOf, Refusal, refuse, unlessRefused, type Reading } from './reading.js'
import { argumentsOf, type Arguments } from './messages-call.js'
import { ExpressionReader } from './reader.js'
import { Scopes, type Declaration } from './scopes.js'
import type { Text } from './text.js'
import { ancestorsOf, isMessagesCall, keyOf, linkTree, type NodeOf, type Tree, type Node } from './tree.js'
import { isFormatCall, methodChains, refuseOtherFilling, refuseOtherWork } from './uses.js'

const MAX_SOURCE_LENGTH = 1_000_000

/** A string that is written out in a name's own value, with its offsets in the code. */
export interface Literal {
  value: string
  start: number
  end: number
}

/** What a name in a source file gives. */
export type Found = { line: number } & (
  | { kind: 'string'; text: Text; isFormatted: boolean; literals: Literal[] }
  | { kind: 'call'; args: Arguments }
)

export interface SourceFile {
  find(name: string): Found
  /** A sentence that lists the names that can be used. */
  describeNames(): string
}

export async function parseSource(code: string, file: string): Promise<SourceFile> {
  if (code.length > MAX_SOURCE_LENGTH)
    throw badInput('a source file may have 1 million characters at most. Move the prompt to a smaller one.', {
      file,
    })
  const parsed = /\.py$/i.test(file)
    ? await (await import('./python.js')).parsePython(code, file)
    : (await import('./javascript.js')).parseJavaScript(code, file)
  const tree = linkTree(parsed, file)
  const scopes = new Scopes(tree)
  const names = namesIn(tree, scopes)
  const calls = tree.nodes.filter((node) => node.kind === 'call').filter(isMessagesCall)
  const callsIn = ({ value }: Named): NodeOf<'call'>[] =>
    calls.filter((call) => value && [call, ...ancestorsOf(tree, call)].includes(value))
  function read(named: Named): Found {
    const own = callsIn(named)
    try {
      return readNamed(new ExpressionReader(tree, scopes), named, own)
    } catch (error) {
      if (!(error instanceof Refusal) || own.length > 0 || named.value?.kind !== 'function') throw error
      throw new Refusal(`no Messages call was found in ${named.name}, and ${error.reason}`, error.place)
    }
  }

  function describeNames(): string {
    const usable = names.filter((named) =>
      callsIn(named).length > 0
        ? named.value?.kind === 'function' ||
          (named.value?.kind === 'call' && named.declaration.scope === tree.root)
        : unlessRefused(() => read(named)),
    )
    const listed = listOf([...new Set(usable.map(({ name }) => name))], 30)
    return listed ? `Its names are: ${listed}.` : 'It has no string or Messages call that can be read.'
  }

  return {
    describeNames,
    find(name) {
      const named = choose(
        tree,
        names.filter((candidate) => candidate.name === name),
      )
      if (!named) throw badInput(`there is no "${name}" in this file. ${describeNames()}`, { file })
      return read(named)
    },
  }
}

/** Blocks and functions with no name can each declare the same one. */
function choose({ root, file }: Tree, matches: Named[]): Named | undefined {
  const atTop = matches.filter(({ declaration }) => declaration.scope === root)
  const [only, another] = atTop.length > 0 ? atTop : matches
  if (only && another)
    throw new Refusal(`${only.name} is declared both here and on line ${only.line}`, {
      file,
      line: another.line,
    })
  return only
}

function readNamed(reader: ExpressionReader, named: Named, [call, another]: NodeOf<'call'>[]): Found {
  const { name, declaration, keys, value, line } = named
  const at = { name, place: { file: reader.tree.file, line } }
  const doubt = call ? undefined : doubtAbout(reader.tree, reader.scopes, declaration)
  if (doubt) throw new Refusal(doubt.reason, reader.at(doubt.node).place)
  const [, again] = declaration.bindings
  if (again) refuse({ ...reader.at(again), name }, 'is set more than once')
  if (another) refuse({ ...reader.at(another), name }, 'makes more than one Messages call')
  if (call) return { kind: 'call', args: argumentsOf(reader, call), line: call.line }

  const reading =
    value?.kind === 'function'
      ? readReturned(reader, value, name, TOP_LEVEL)
      : keys.reduce<Reading>((object, key) => entriesOf(object).get(key)?.() ?? object, {
          ...at,
          ...reader.follow(declaration, undefined, TOP_LEVEL),
        })
  if (reading.kind !== 'text')
    refuse(
      { ...reading, name },
      `${value?.kind === 'function' ? 'does not return' : 'is not'} a string that is written in this file`,
    )
  if (value?.kind === 'function') refuseOtherWork(reader, value)
  const chains = methodChains(reader, declaration, keys)
  for (const chain of chains) refuseOtherFilling(reader, name, reading.text, chain)
  return {
    kind: 'string',
    text: reading.text,
    line: reading.place.line,
    isFormatted: reader.tree.language === 'python' && chains.flat().some(isFormatCall),
    get literals() {
      return literalsIn(reader.tree, named)
    },
  }
}

function literalsIn(tree: Tree, { value: whole }: Named): Literal[] {
  return tree.nodes.flatMap((node) => {
    if (node.kind !== 'literal' || typeof node.value !== 'string') return []
    if (!whole || node.start < whole.start || node.end > whole.end) return []
    // Python's offsets count bytes.
    const start = tree.textOf({ ...node, start: 0, end: node.start }).length
    return [{ value: node.value, start, end: start + tree.textOf(node).length }]
  })
}

/** Something that `#NAME` can point at: a declaration, or an entry of the object that it holds. */
interface Named {
  name: string
  declaration: Declaration
  keys: string[]
  value: Node | undefined
  line: number
}

function namesIn(tree: Tree, scopes: Scopes): Named[] {
  return scopes.declarations
    .flatMap((declaration) => {
      const [first] = declaration.bindings
      if (!first || (first.kind === 'bind' && first.parameter)) return []
      const outer = [declaration.scope, ...ancestorsOf(tree, declaration.scope)].flatMap(labelOf).toReversed()
      const value = declaration.bindings.find((binding) => binding.value)?.value
      return withEntries({
        name: [...outer, declaration.name].join('.'),
        declaration,
        keys: [],
        value,
        line: first.line,
      })
    })
    .toSorted((a, b) => a.line - b.line)
}

function labelOf(node: Node): string[] {
  const label = node.kind === 'bind' ? node.name : keyOf(node.kind === 'change' ? node.target : node)
  return label !== undefined && node.kind !== 'member' ? [label] : []
}

function withEntries(named: Named): Named[] {
  const entries = named.value?.kind === 'object' ? named.value.entries : []
  return [
    named,
    ...entries.flatMap((entry) => {
      const key = keyOf(entry)
      if (key === undefined || entry.kind !== 'entry') return []
      return withEntries({
        ...named,
        name: `${named.name}.${key}`,
        keys: [...named.keys, key],
        value: entry.value,
        line: entry.line,
      })
    }),
  ]
}
