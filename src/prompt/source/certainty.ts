import type { Declaration, Scopes } from './scopes.js'
import { ancestorsOf, enclosing, isMessagesCall, keyOf, type Node, type NodeOf, type Tree } from './tree.js'

/** Why a value cannot be known without running the program. */
export interface Doubt {
  node: Node
  reason: string
}

const READING_METHOD =
  /^(join|get|keys|items|values|copy|count|index|includes|indexOf|slice|concat|map|filter|find|some|every)$/
const READING_FUNCTION =
  /^(len|str|repr|print|json\.dumps|JSON\.stringify|Object\.(keys|freeze)|((self|this)\.)?_?(console|log|logger|logging)\.\w+)$/i

/** A call that only prints, logs or measures what it is given. */
export function isReadingCall(tree: Tree, { callee }: NodeOf<'call'>): boolean {
  return READING_FUNCTION.test(tree.textOf(callee))
}

/** Nothing, when the name has one value wherever `use` reads it. */
export function doubtAbout(
  tree: Tree,
  scopes: Scopes,
  declaration: Declaration,
  use?: Node,
): Doubt | undefined {
  const { name, scope, bindings } = declaration
  const [first, second] = bindings.toSorted((a, b) => a.start - b.start)
  const again = second ?? overrideOf(tree, scopes, declaration, use)
  if (again) return { node: again, reason: `${name} is set more than once` }
  if (!first || (first.kind === 'bind' && first.parameter)) return undefined

  const around = ancestorsOf(tree, first)
  const aroundUse = use ? ancestorsOf(tree, use) : []
  const isConditional = around
    .slice(0, around.indexOf(scope))
    .some((node) => mayNotRun(tree, node) && !aroundUse.includes(node))
  if (isConditional) return { node: first, reason: `${name} is set under a condition` }

  const isEarly =
    use &&
    use.start < first.end &&
    first.value?.kind !== 'function' &&
    enclosing(tree, use, 'function') === enclosing(tree, first, 'function')
  return isEarly ? { node: use, reason: `${name} is used before it is set` } : undefined
}

function mayNotRun(tree: Tree, node: Node): boolean {
  if (node.kind !== 'function') return node.kind === 'branch' || node.kind === 'choice'
  const named = tree.parents.get(node)
  return !(named?.kind === 'bind' && ['__init__', 'constructor'].includes(named.name))
}

/** A later `import *`, a subclass's member of the same name, or an assignment to it through an instance. */
function overrideOf(
  tree: Tree,
  scopes: Scopes,
  { name, scope, bindings: [first] }: Declaration,
  use?: Node,
): Node | undefined {
  if (scope === tree.root && first && !(first.kind === 'bind' && first.imports))
    return scopes.declarations
      .find((other) => other.name === '*')
      ?.bindings.find(({ start }) => start > first.start)
  if (scope.kind !== 'class' || use?.kind !== 'member') return undefined
  const inherits = (node: Node | undefined): boolean =>
    node?.kind === 'class' &&
    node.bases.some((base) => {
      const parent = scopes.resolve(base)?.bindings[0]?.value
      return parent === scope || (parent !== undefined && parent.start < node.start && inherits(parent))
    })
  return (
    scopes.declarations.find((other) => other.name === name && inherits(other.scope))?.bindings[0] ??
    tree.nodes.find((node) => node.kind === 'change' && keyOf(node.target) === name && !scopes.resolve(node))
  )
}

/** The first place that changes a list or object, or hands it to code that could. */
export function firstChangeTo(
  tree: Tree,
  scopes: Scopes,
  declaration: Declaration,
  seen = new Set<Declaration>(),
): Node | undefined {
  if (seen.has(declaration)) return undefined
  seen.add(declaration)

  /** `held` is the literal that `node` stands for, when that is known. */
  function mayChange(node: Node, held: Node | undefined): boolean {
    const parent = tree.parents.get(node)
    if (parent?.kind === 'change' && parent.target === node) return !declaration.bindings.includes(parent)
    if (isText(held) || held?.kind === 'function') return false
    switch (parent?.kind) {
      case 'member':
        return parent.object === node && mayChange(parent, memberOf(held, keyOf(parent)))
      case 'call':
        if (parent.callee === node) return !READING_METHOD.test(keyOf(node) ?? '')
        return !(
          isMessagesCall(parent) ||
          /^(join|format)$/.test(keyOf(parent.callee) ?? '') ||
          isReadingCall(tree, parent)
        )
      case 'bind':
      case 'change': {
        const alias = scopes.resolve(parent)
        if (!alias)
          return !(parent.kind === 'change' && /^(module\.)?exports\b/.test(tree.textOf(parent.target)))
        return firstChangeTo(tree, scopes, alias, seen) !== undefined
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

  const value = declaration.bindings[0]?.value
  return tree.nodes.find(
    (node) =>
      (node.kind === 'name' ? node.name : node.kind === 'member' && keyOf(node)) === declaration.name &&
      scopes.resolve(node) === declaration &&
      mayChange(node, value),
  )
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
