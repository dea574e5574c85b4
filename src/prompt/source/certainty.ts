// Why a value cannot be known without running the program.
import type { Refusal } from './reading.js'
import type { Declaration, Source } from './source.js'
import { isMessagesCall, keyOf, type Node, type NodeOf } from './tree.js'

const READING_METHOD =
  /^(join|get|keys|items|values|copy|count|index|includes|indexOf|slice|concat|map|filter|find|some|every)$/
const READING_FUNCTION =
  /^(len|str|repr|print|json\.dumps|JSON\.stringify|Object\.(keys|freeze)|((self|this)\.)?_?(console|log|logger|logging)\.\w+)$/i

/** A call that only prints, logs or measures what it is given. */
export function isReadingCall(source: Source, { callee }: NodeOf<'call'>): boolean {
  return READING_FUNCTION.test(source.textOf(callee))
}

/** Nothing, when the name has one value wherever `use` reads it. */
export function doubtAbout(source: Source, declaration: Declaration, use?: Node): Refusal | undefined {
  const { name, scope, bindings } = declaration
  const [first] = bindings
  const again = bindings.toSorted((a, b) => a.start - b.start)[1] ?? overrideOf(source, declaration, use)
  if (again) return source.refusal(again, `${name} is set more than once`)
  if (first.parameter) return undefined

  const aroundUse = use ? source.around(use) : []
  if (source.around(first, scope).some((node) => mayNotRun(source, node) && !aroundUse.includes(node)))
    return source.refusal(first, `${name} is set under a condition`)

  if (!use || use.start >= first.end || first.value?.kind === 'function') return undefined
  const isEarly = source.enclosing(use, 'function') === source.enclosing(first, 'function')
  return isEarly ? source.refusal(use, `${name} is used before it is set`) : undefined
}

function mayNotRun(source: Source, node: Node): boolean {
  if (node.kind !== 'function') return node.kind === 'branch' || node.kind === 'choice'
  const named = source.parents.get(node)
  return !(named?.kind === 'bind' && ['__init__', 'constructor'].includes(named.name))
}

/** A later `import *`, a subclass's member of the same name, or an assignment to it through an instance. */
function overrideOf(source: Source, { name, scope, bindings }: Declaration, use?: Node): Node | undefined {
  const [first] = bindings
  if (scope === source.root && !first.imports)
    return source.starImports.find(({ start }) => start > first.start)
  if (scope.kind !== 'class' || use?.kind !== 'member') return undefined
  const inherits = (node: Node): boolean =>
    node.kind === 'class' &&
    node.bases.some((base) => {
      const parent = source.firstValueOf(base)
      return parent === scope || (parent !== undefined && parent.start < node.start && inherits(parent))
    })
  return (
    source.declarations.find((other) => other.name === name && inherits(other.scope))?.bindings[0] ??
    source.all('change').find((node) => keyOf(node.target) === name && !source.resolve(node))
  )
}

/** The first place that changes a list or object, or hands it to code that could. */
export function firstChangeTo(source: Source, declaration: Declaration, seen = new Set()): Node | undefined {
  if (seen.has(declaration)) return undefined
  seen.add(declaration)

  /** `held` is the literal that `node` stands for, when that is known. */
  function mayChange(node: Node, held: Node | undefined): boolean {
    const parent = source.parents.get(node)
    if (parent?.kind === 'change' && parent.target === node) return !declaration.bindings.includes(parent)
    if (isText(held) || held?.kind === 'function') return false
    switch (parent?.kind) {
      case 'member':
        return parent.object === node && mayChange(parent, memberOf(held, keyOf(parent)))
      case 'call':
        if (parent.callee === node) return !READING_METHOD.test(keyOf(node) ?? '')
        if (/^(join|format)$/.test(keyOf(parent.callee) ?? '')) return false
        return !isMessagesCall(parent) && !isReadingCall(source, parent)
      case 'bind':
      case 'change': {
        const alias = source.resolve(parent)
        if (!alias)
          return !(parent.kind === 'change' && /^(module\.)?exports\b/.test(source.textOf(parent.target)))
        return firstChangeTo(source, alias, seen) !== undefined
      }
      case 'spread':
      case 'entry':
      case 'list':
      case 'object':
      case 'choice':
      case 'operation':
        return mayChange(parent, undefined)
      case 'branch':
      case 'block':
      case 'other':
        return parent.body.some(isUnpacking) && !holdsOnlyText(held)
      default:
        return false
    }
  }

  return source.usesOf(declaration).find((node) => mayChange(node, declaration.bindings[0].value))
}

function isText(node: Node | undefined): boolean {
  return node?.kind === 'literal' || node?.kind === 'template'
}

function holdsOnlyText(node: Node | undefined): boolean {
  return node?.kind === 'list' ? node.items.every(isText) : isText(memberOf(node, undefined))
}

/** The target of a loop or of destructuring, through which the members can be changed. */
export function isUnpacking(node: Node): boolean {
  if (node.kind === 'other' || node.kind === 'list')
    return (node.kind === 'list' ? node.items : node.body).some(isUnpacking)
  return node.kind === 'bind' && !node.value
}

/** With a key that is not written out, any member that could itself be changed. */
function memberOf(held: Node | undefined, key: string | undefined): Node | undefined {
  if (held?.kind !== 'object') return undefined
  const values = held.entries.flatMap((entry) =>
    entry.kind === 'entry' && (key === undefined || keyOf(entry) === key) ? [entry.value] : [],
  )
  return values.find((value) => !isText(value)) ?? values[0]
}
