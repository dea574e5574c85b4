// The code that makes a value, so that a change to it is noticed although it is never run.
import { digest } from '../../input/digest.js'
import { isUnpacking } from './certainty.js'
import type { Context, Reader } from './context.js'
import { unlessRefused, type Reading } from './reading.js'
import type { Declaration } from './scopes.js'
import type { Code } from './text.js'
import { ancestorsOf, keyOf, type Node } from './tree.js'

// These are imported, and hold the program's input.
const IMPORTED_INPUT = /^(sys|(flask|quart)\.request)\b/

export function codeOf(reader: Reader, node: Node, context: Context): Code {
  return { ...originOf(reader, node, context), digest: digest(outline(reader, node, context).parts) }
}

/** Follows a name or path to a parameter or an import. */
function originOf(
  reader: Reader,
  node: Node,
  context: Context,
  seen: Declaration[] = [],
): Omit<Code, 'digest'> {
  const { scopes } = reader
  const declaration = node.kind === 'name' || node.kind === 'member' ? scopes.resolve(node) : undefined
  if (!declaration && node.kind === 'member') {
    const [{ isInput, imported }, key] = [originOf(reader, node.object, context, seen), keyOf(node)]
    const path = imported && [imported, ...(key ? [key] : [])].join('.')
    return {
      isInput: isInput && key !== undefined,
      imported: IMPORTED_INPUT.test(path ?? '') ? undefined : path,
    }
  }
  if (!declaration) {
    if (node.kind !== 'name') return { isInput: false }
    const star = scopes.declarations.find(({ name }) => name === '*')?.bindings[0]
    return {
      isInput: true,
      imported: star?.kind === 'bind' ? star.imports?.replace('*', node.name) : undefined,
    }
  }
  const [binding, again] = [...declaration.bindings, ...declaration.changes]
  if (binding?.kind !== 'bind' && binding?.kind !== 'change') return { isInput: false }
  if (binding.kind === 'bind' && binding.imports) return { isInput: false, imported: binding.imports }
  if (again || seen.includes(declaration)) return { isInput: false }
  if (binding.kind === 'bind' && binding.parameter)
    return argumentOf(binding, context)?.code?.() ?? { isInput: true }
  const origin = binding.value && originOf(reader, binding.value, context, [...seen, declaration])
  return { isInput: false, imported: origin?.imported }
}

function argumentOf(parameter: Node, { given }: Context): Reading | undefined {
  return unlessRefused(() => given.get(parameter)?.())
}

/** An expression and all in its file that it depends on, without comments, layout or the names of local variables. */
export function outline(
  reader: Reader,
  start: Node,
  context: Context,
): { parts: unknown[]; nodes: Set<Node> } {
  const declarations: Declaration[] = []
  const nodes = new Set<Node>()

  function describe(value: unknown): unknown {
    if (Array.isArray(value)) return (value as Node[]).filter((item) => !isDocstring(item)).map(describe)
    if (typeof value !== 'object' || value === null || !('kind' in value)) return value
    const node = value as Node
    nodes.add(node)
    const isNamed = node.kind === 'name' || node.kind === 'member' || node.kind === 'bind'
    const declaration = isNamed ? reader.scopes.resolve(node) : undefined
    if (declaration && !declarations.includes(declaration)) declarations.push(declaration)
    const id = declaration && declarations.indexOf(declaration)
    if (node.kind === 'bind') return [node.parameter ? node.name : id, node.imports, describe(node.value)]
    if (declaration) return { id }
    const { line: _line, start: _start, end: _end, isStatement: _isStatement, syntax, ...shape } = node
    return [isGroup(node) && syntax, Object.values(shape).map(describe)]
  }

  /** The conditions, loops and patterns around a statement. Those around `start` too do not decide its value. */
  function surroundings(node: Node): unknown[] {
    const around = ancestorsOf(reader.tree, node)
    const shared = around.findIndex((outer) => outer.start <= start.start && start.end <= outer.end)
    const isLoopTarget = node.kind === 'bind' && !node.value
    return around.slice(0, shared + Number(isLoopTarget)).flatMap((outer, index) => {
      const heads = (isGroup(outer) ? outer.body : []).filter(
        (part) =>
          part !== (around[index - 1] ?? node) &&
          !part.isStatement &&
          part.kind !== 'bind' &&
          !isUnpacking(part),
      )
      return heads.length > 0 || outer.kind === 'branch'
        ? [[outer.syntax?.split(' ')[0], describe(heads)]]
        : []
    })
  }

  const parts = [describe(start)]
  // The list grows as it is walked.
  for (const declaration of declarations)
    for (const node of [...declaration.bindings, ...declaration.changes]) {
      const isGiven = node.kind === 'bind' && (node.parameter ?? node.imports)
      parts.push(describe(node), isGiven ? argumentOf(node, context)?.code?.().digest : surroundings(node))
    }
  return { parts, nodes }
}

function isGroup(node: Node): node is Node & { kind: 'block' | 'branch' | 'other' } {
  return node.kind === 'block' || node.kind === 'branch' || node.kind === 'other'
}

function isDocstring(node: Node): boolean {
  return node.kind === 'other' && /^Expr\b/.test(node.syntax ?? '') && node.body[0]?.kind === 'literal'
}
