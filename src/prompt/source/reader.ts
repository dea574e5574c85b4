import { doubtAbout, firstChangeTo } from './certainty.js'
import { codeOf, type Given } from './code.js'
import * as strings from './methods.js'
import { constantOf, entriesOf, keyTextOf, refuse, Text, textOf, UNKNOWN, unlessRefused } from './reading.js'
import type { Code, Content, Entry, Lazy, Reading } from './reading.js'
import type { Declaration, Source } from './source.js'
import { keyOf, type Node, type NodeOf } from './tree.js'

// Names that each use the last one twice would otherwise take exponential time.
const MAX_STEPS = 50_000
const MAX_DEPTH = 200

const MAKES_VALUE = new Set<Node['kind']>(['call', 'operation', 'choice', 'list', 'object'])
const HARMLESS_DECORATOR =
  /^(functools\.)?(staticmethod|classmethod|property|cache|lru_cache|cached_property)\b/

/** Works out what expressions hold, without running anything. Each step inwards makes a new one. */
export class Reader {
  constructor(
    readonly source: Source,
    private readonly spent = { steps: 0 },
    private readonly given: Given = new Map(),
    /** The names and functions that led here. */
    private readonly following: Declaration[] = [],
    /** Inside a string, where a call of a function is a variable of the case. */
    private readonly isEmbedded = false,
  ) {}

  private get embedded(): Reader {
    return new Reader(this.source, this.spent, this.given, this.following, true)
  }

  private inside(declaration: Declaration, given = this.given): Reader {
    return new Reader(this.source, this.spent, given, [...this.following, declaration], this.isEmbedded)
  }

  read(node: Node): Reading {
    const at = this.source.at(node)
    if (++this.spent.steps > MAX_STEPS || this.following.length > MAX_DEPTH)
      refuse(at, 'takes too many steps to build')
    const content = this.contentOf(node)
    if (content.kind === 'text' && content.text.size > strings.MAX_TEXT_LENGTH)
      refuse(at, 'is over 2 million characters long')
    return { ...at, madeAt: madeAt(node), ...content, code: this.code(node) }
  }

  /** Reads a part of a string. An expression that cannot be read is a variable there. */
  private embed(node: Node): Reading {
    if (node.kind !== 'call' && node.kind !== 'choice') return this.embedded.read(node)
    const reading = unlessRefused(() => this.embedded.read(node))
    return reading ?? { ...this.source.at(node), kind: 'unknown', madeAt: node.line, code: this.code(node) }
  }

  /** Worked out on demand, as few readings end as a variable. */
  private code(node: Node): () => Code {
    let code: Code | undefined
    return () => (code ??= codeOf(this.source, node, this.given))
  }

  /** The value of a name. One that never holds text is a variable of the case, however it is set. */
  follow(declaration: Declaration, use?: Node): Content {
    const { name, bindings } = declaration
    const [{ value, parameter }] = bindings
    const inner = this.inside(declaration)
    const isCircular = this.following.includes(declaration)
    const doubt = doubtAbout(this.source, declaration, use)
    if (doubt) {
      if (isCircular || parameter || bindings.some((own) => own.value && inner.isWrittenOut(own.value)))
        throw doubt
      return { ...UNKNOWN, madeAt: bindings.map((own) => madeAt(own.value)).find(Boolean) }
    }
    if (isCircular) refuse(this.source.at(bindings[0]), 'is made from itself')

    const reading = parameter ? this.given.get(bindings[0])?.() : value && inner.read(value)
    if (!reading) return { ...UNKNOWN, fallback: constantOf(value && unlessRefused(() => inner.read(value))) }
    const change = ['list', 'object'].includes(reading.kind) && firstChangeTo(this.source, declaration)
    if (change) throw this.source.refusal(change, `${name} may be changed here`)
    if (parameter || reading.kind === 'text') return reading
    const { name: _name, place: _place, ...content } = reading
    return content
  }

  /** What a function returns, if it always returns the same expression. */
  returnedBy(called: NodeOf<'function'>, name: string): Reading {
    const { source } = this
    const decorator = called.decorators.find((node) => !HARMLESS_DECORATOR.test(source.textOf(node)))
    if (decorator) refuse(source.at(decorator, name), 'has a decorator that may change its result')
    const [only, another] = source
      .all('return')
      .filter((node) => source.enclosing(node, 'function') === called)
    if (another) refuse(source.at(another, name), 'returns in more than one place')
    if (!only?.value) refuse(source.at(called, name), 'returns no string')
    if (source.around(only, called).some(({ kind }) => kind === 'branch'))
      refuse(source.at(only, name), 'returns under a condition')
    return this.read(only.value)
  }

  private isWrittenOut(node: Node): boolean {
    const kind = unlessRefused(() => this.read(node).kind)
    return kind !== 'unknown' && kind !== 'scalar'
  }

  private contentOf(node: Node): Content {
    const declaration = this.source.readBy(node)
    if (declaration) return this.follow(declaration, node)
    switch (node.kind) {
      case 'literal':
        if (typeof node.value === 'string') return asContent(new Text([node.value]))
        return { kind: 'scalar', value: node.value, printed: node.printed }
      case 'template':
        return asContent(Text.join(node.parts.map((part) => textOf(this.embed(part)))))
      case 'formatted': {
        const value = this.embed(node.value)
        if (value.kind !== 'unknown') refuse(this.source.at(node), 'formats its value')
        return { kind: 'unknown', name: value.name + node.suffix, madeAt: value.madeAt }
      }
      case 'operation': {
        if (node.operator === '+') return this.sum(operandsOf(node))
        const [left, right] = [this.embed(node.left), this.embed(node.right)]
        if (left.kind !== 'text') return UNKNOWN
        return asContent(
          node.operator === '%' ? strings.percentFormat(left, right) : strings.repeat(left, right),
        )
      }
      case 'member':
        return this.member(node)
      case 'call':
        return this.call(node)
      case 'list':
        return { kind: 'list', items: this.items(node.items), isTuple: node.isTuple }
      case 'object':
        return this.object(node)
      case 'choice':
        if (!node.options.some((option) => this.isWrittenOut(option))) return UNKNOWN
        return refuse(this.source.at(node), 'depends on a condition')
      default:
        return UNKNOWN
    }
  }

  private sum(nodes: Node[]): Content {
    const operands = nodes.map((node) => this.embed(node))
    if (this.source.isPython && operands.some(({ kind }) => kind === 'list'))
      return { kind: 'list', items: nodes.flatMap((node) => itemsOf(this.read(node))) }
    const firstText = operands.findIndex(({ kind }) => kind === 'text')
    if (firstText < 0 && (this.isEmbedded || operands.some(({ kind }) => kind !== 'unknown'))) return UNKNOWN
    // Before the first string, JavaScript adds numbers up.
    const number = firstText > 1 && operands.slice(0, firstText).find(({ kind }) => kind === 'scalar')
    if (number) refuse(number, 'may be added up as a number')
    return asContent(Text.join(operands.map(textOf)))
  }

  private member(node: NodeOf<'member'>): Content {
    const [object, key] = [this.read(node.object), this.embed(node.key)]
    const index = keyTextOf(key)
    if (object.kind === 'object' && !object.rest && index !== undefined)
      return object.entries.get(index)?.() ?? UNKNOWN
    if (object.kind === 'list' && key.kind === 'scalar') return object.items[Number(index)]?.() ?? UNKNOWN
    const [whole, start] = [this.source.textOf(node), this.source.textOf(node.object)]
    if (object.kind !== 'unknown' || !whole.startsWith(start))
      return { kind: 'unknown', madeAt: object.madeAt }
    // A parameter goes by the name of the argument that filled it.
    return { kind: 'unknown', madeAt: object.madeAt, name: object.name + whole.slice(start.length) }
  }

  /** The items of a list, or a call's arguments, with spreads opened. */
  private items(nodes: Node[]): Lazy[] {
    return nodes.flatMap((node) =>
      node.kind === 'spread' ? itemsOf(this.read(node.value)) : [() => this.read(node)],
    )
  }

  private object(node: NodeOf<'object'>): Content {
    const entries = new Map<string, Entry>()
    let rest: Reading | undefined
    for (const entry of node.entries) {
      if (entry.kind === 'entry') {
        const key = this.read(entry.key)
        const name = keyTextOf(key)
        const known = { place: this.source.at(entry.value).place, code: this.code(entry.value) }
        const value = Object.assign(() => this.read(entry.value), known)
        if (name === undefined) rest = key
        else entries.set(name, value)
      } else if (entry.kind === 'spread') {
        const spread = this.read(entry.value)
        if (spread.kind === 'object') for (const [name, value] of spread.entries) entries.set(name, value)
        rest = spread.kind === 'object' ? (spread.rest ?? rest) : spread
      }
    }
    return { kind: 'object', entries, rest }
  }

  /** A call of a string method, of `dedent`, or of a function in the same file. */
  private call(call: NodeOf<'call'>): Content {
    const { callee, args } = call
    const reindenting = strings.PYTHON_FUNCTIONS.get(this.source.importedAs(callee) ?? '')
    if (reindenting && args[0] && !args[1])
      return asContent(strings.reindent(this.read(args[0]), reindenting))
    if (args[0] && this.source.textOf(callee) === 'Object.freeze') return this.read(args[0])

    const declaration = this.source.resolve(callee)
    const called = declaration?.bindings[0].value
    if (!declaration || called?.kind !== 'function') return this.method(call)
    if (this.isEmbedded) return UNKNOWN
    const doubt = doubtAbout(this.source, declaration, callee)
    if (doubt) throw doubt
    if (this.following.includes(declaration)) refuse(this.source.at(callee), 'calls itself')
    const given = this.givenBy(call, called)
    const result = this.inside(declaration, given).returnedBy(called, declaration.name)
    return result.kind === 'unknown' ? UNKNOWN : result
  }

  private givenBy({ args, keywords }: NodeOf<'call'>, { parameters }: NodeOf<'function'>): Given {
    const { embedded, source } = this
    const [positional, named] = [embedded.items(args), keywords && entriesOf(embedded.read(keywords))]
    const given = new Map(this.given)
    for (const node of parameters)
      given.set(node, () => {
        const { position = -1, keyword = '', key } = node.parameter ?? {}
        const whole = positional[position] ?? named?.get(keyword)
        const passed = key === undefined || !whole ? whole : entriesOf(whole()).get(key)
        if (passed) return passed()
        return node.value
          ? embedded.read(node.value)
          : refuse(source.at(node), 'gets no value that can be read')
      })
    return given
  }

  private method({ callee, args, keywords }: NodeOf<'call'>): Content {
    if (callee.kind !== 'member') return UNKNOWN
    const { source, embedded } = this
    const method = keyOf(callee) ?? ''
    const receiver = (method === 'join' ? embedded : this).read(callee.object)
    if (receiver.kind === 'unknown') return UNKNOWN
    const takesFunction = args.some((node) => (source.firstValueOf(node) ?? node).kind === 'function')
    const apply = source.isPython ? strings.pythonMethod : strings.javaScriptMethod
    const named = keywords && embedded.read(keywords)
    const text = takesFunction ? undefined : apply(method, receiver, embedded.items(args), named)
    if (text || receiver.kind !== 'text' || method === 'join') return asContent(text)
    throw source.refusal(callee.key, `the text is changed by ${method}()`)
  }
}

function asContent(text: Text | undefined): Content {
  return text ? { kind: 'text', text } : UNKNOWN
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
