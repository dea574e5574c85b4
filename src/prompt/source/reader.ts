import { firstChangeTo, doubtAbout } from './certainty.js'
import { readCall } from './calls.js'
import { codeOf } from './code.js'
import { MAX_TEXT_LENGTH, repeat } from './methods.js'
import { percentFormat } from './python-format.js'
import {
  constantOf,
  keyTextOf,
  Refusal,
  refuse,
  textOf,
  UNKNOWN,
  unlessRefused,
  type Content,
  type Entry,
  type Lazy,
  type Reading,
} from './reading.js'
import type { Context, Reader } from './context.js'
import type { Declaration, Scopes } from './scopes.js'
import { Text, type Code } from './text.js'
import type { Node, NodeOf, Tree } from './tree.js'

// Names that each use the last one twice would otherwise take exponential time.
const MAX_STEPS = 50_000
const MAX_DEPTH = 200

const MAKES_VALUE = new Set<Node['kind']>(['call', 'operation', 'choice', 'list', 'object'])

/** Works out what expressions hold, without running anything. */
export class ExpressionReader implements Reader {
  private steps = 0

  constructor(
    readonly tree: Tree,
    readonly scopes: Scopes,
  ) {}

  at(node: Node): Pick<Reading, 'name' | 'place'> {
    const name = node.kind === 'bind' ? node.name : this.tree.textOf(node)
    return { name, place: { file: this.tree.file, line: node.line } }
  }

  read(node: Node, context: Context): Reading {
    const at = this.at(node)
    if (++this.steps > MAX_STEPS || context.following.length > MAX_DEPTH)
      refuse(at, 'takes too many steps to build')
    const reading = {
      ...at,
      madeAt: madeAt(node),
      ...this.contentOf(node, context),
      code: this.code(node, context),
    }
    const length =
      reading.kind === 'text'
        ? reading.text.pieces.reduce((sum, piece) => sum + (typeof piece === 'string' ? piece.length : 1), 0)
        : 0
    if (length > MAX_TEXT_LENGTH) refuse(at, 'is over 2 million characters long')
    return reading
  }

  embed(node: Node, context: Context): Reading {
    const read = (): Reading => this.read(node, { ...context, isEmbedded: true })
    if (node.kind !== 'call' && node.kind !== 'choice') return read()
    return (
      unlessRefused(read) ?? {
        ...this.at(node),
        kind: 'unknown',
        madeAt: node.line,
        code: this.code(node, context),
      }
    )
  }

  /** Worked out on demand, as few readings end as a variable. */
  private code(node: Node, context: Context): () => Code {
    let code: Code | undefined
    return () => (code ??= codeOf(this, node, context))
  }

  /** The value of a name. One that never holds text is a variable of the case, however it is set. */
  follow(declaration: Declaration, use: Node | undefined, context: Context): Content {
    const { name, bindings } = declaration
    const [binding] = bindings
    if (!binding) return UNKNOWN
    const inner = { ...context, following: [...context.following, declaration] }
    const isCircular = context.following.includes(declaration)
    const isParameter = binding.kind === 'bind' && binding.parameter !== undefined
    const doubt = doubtAbout(this.tree, this.scopes, declaration, use)
    if (
      doubt &&
      (isCircular || isParameter || bindings.some(({ value }) => value && this.isWrittenOut(value, inner)))
    )
      throw new Refusal(doubt.reason, this.at(doubt.node).place)
    if (doubt) return { ...UNKNOWN, madeAt: bindings.map(({ value }) => madeAt(value)).find(Boolean) }
    if (isCircular) refuse(this.at(binding), 'is made from itself')

    const reading = isParameter
      ? context.given.get(binding)?.()
      : binding.value && this.read(binding.value, inner)
    if (!reading) {
      const { value } = binding
      return { ...UNKNOWN, fallback: constantOf(value && unlessRefused(() => this.read(value, inner))) }
    }
    const change =
      (reading.kind === 'list' || reading.kind === 'object') &&
      firstChangeTo(this.tree, this.scopes, declaration)
    if (change) throw new Refusal(`${name} may be changed here`, this.at(change).place)
    if (isParameter || reading.kind === 'text') return reading
    const { name: _name, place: _place, ...content } = reading
    return content
  }

  private isWrittenOut(node: Node, context: Context): boolean {
    const kind = unlessRefused(() => this.read(node, context).kind)
    return kind !== 'unknown' && kind !== 'scalar'
  }

  private contentOf(node: Node, context: Context): Content {
    const declaration = node.kind === 'name' || node.kind === 'member' ? this.scopes.resolve(node) : undefined
    if (declaration) return this.follow(declaration, node, context)
    switch (node.kind) {
      case 'literal':
        return typeof node.value === 'string'
          ? { kind: 'text', text: new Text([node.value]) }
          : { kind: 'scalar', value: node.value, printed: node.printed }
      case 'template':
        return { kind: 'text', text: Text.join(node.parts.map((part) => textOf(this.embed(part, context)))) }
      case 'formatted': {
        const value = this.embed(node.value, context)
        if (value.kind !== 'unknown') refuse(this.at(node), 'formats its value')
        return { kind: 'unknown', name: value.name + node.suffix, madeAt: value.madeAt }
      }
      case 'operation':
        return this.operation(node, context)
      case 'member':
        return this.member(node, context)
      case 'call':
        return readCall(this, node, context)
      case 'list':
        return { kind: 'list', items: this.items(node.items, context), isTuple: node.isTuple }
      case 'object':
        return this.object(node, context)
      case 'choice':
        if (node.options.some((option) => this.isWrittenOut(option, context)))
          refuse(this.at(node), 'depends on a condition')
        return UNKNOWN
      default:
        return UNKNOWN
    }
  }

  private operation(node: NodeOf<'operation'>, context: Context): Content {
    if (node.operator === '+') return this.sum(operandsOf(node), context)
    const [left, right] = [this.embed(node.left, context), this.embed(node.right, context)]
    if (left.kind !== 'text') return UNKNOWN
    const text = node.operator === '%' ? percentFormat(left, right) : repeat(left, right)
    return text ? { kind: 'text', text } : UNKNOWN
  }

  private sum(nodes: Node[], context: Context): Content {
    const operands = nodes.map((node) => this.embed(node, context))
    if (this.tree.language === 'python' && operands.some(({ kind }) => kind === 'list'))
      return { kind: 'list', items: nodes.flatMap((node) => itemsOf(this.read(node, context))) }
    const firstText = operands.findIndex(({ kind }) => kind === 'text')
    if (firstText < 0 && (context.isEmbedded || operands.some(({ kind }) => kind !== 'unknown')))
      return UNKNOWN
    // Before the first string, JavaScript adds numbers up.
    const number = firstText > 1 && operands.slice(0, firstText).find(({ kind }) => kind === 'scalar')
    if (number) refuse(number, 'may be added up as a number')
    return { kind: 'text', text: Text.join(operands.map(textOf)) }
  }

  private member(node: NodeOf<'member'>, context: Context): Content {
    const [object, key] = [this.read(node.object, context), this.embed(node.key, context)]
    const index = keyTextOf(key)
    if (object.kind === 'object' && !object.rest && index !== undefined)
      return object.entries.get(index)?.() ?? UNKNOWN
    if (object.kind === 'list' && key.kind === 'scalar') return object.items[Number(index)]?.() ?? UNKNOWN
    const unknown: Content = { kind: 'unknown', madeAt: object.madeAt }
    if (object.kind !== 'unknown') return unknown
    // A parameter goes by the name of the argument that filled it.
    const { name } = this.at(node)
    const written = this.tree.textOf(node.object)
    return name.startsWith(written) ? { ...unknown, name: object.name + name.slice(written.length) } : unknown
  }

  items(nodes: Node[], context: Context): Lazy[] {
    return nodes.flatMap((node) =>
      node.kind === 'spread' ? itemsOf(this.read(node.value, context)) : [() => this.read(node, context)],
    )
  }

  private object(node: NodeOf<'object'>, context: Context): Content {
    const entries = new Map<string, Entry>()
    let rest: Reading | undefined
    for (const entry of node.entries) {
      if (entry.kind === 'entry') {
        const key = this.read(entry.key, context)
        const name = keyTextOf(key)
        const known = { place: this.at(entry.value).place, code: this.code(entry.value, context) }
        if (name === undefined) rest = key
        else
          entries.set(
            name,
            Object.assign(() => this.read(entry.value, context), known),
          )
      } else if (entry.kind === 'spread') {
        const spread = this.read(entry.value, context)
        if (spread.kind === 'object') for (const [name, value] of spread.entries) entries.set(name, value)
        rest = spread.kind === 'object' ? (spread.rest ?? rest) : spread
      }
    }
    return { kind: 'object', entries, rest }
  }
}

function madeAt(node: Node | undefined): number | undefined {
  return node && MAKES_VALUE.has(node.kind) ? node.line : undefined
}

function operandsOf(node: Node): Node[] {
  return node.kind === 'operation' && node.operator === '+' ? [...operandsOf(node.left), node.right] : [node]
}

function itemsOf(reading: Reading): Lazy[] {
  return reading.kind === 'list' ? reading.items : refuse(reading, 'is not a list that is written out')
}
