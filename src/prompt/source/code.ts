// The code that makes a value, so that a change to it is noticed although it is never run.
import { digest } from '../../input/digest.js'
import { isUnpacking } from './certainty.js'
import { unlessRefused, type Code, type Lazy } from './reading.js'
import type { Declaration, Source } from './source.js'
import { keyOf, type Node } from './tree.js'

/** The arguments of the calls that were followed, by parameter. */
export type Given = Map<Node, Lazy>

// These are imported, and hold the program's input.
const IMPORTED_INPUT = /^(sys|(flask|quart)\.request)\b/

export function codeOf(source: Source, node: Node, given: Given): Code {
  return { ...originOf(source, node, given, []), digest: digest(outline(source, node, given).parts) }
}

/** Follows a name or path to a parameter or an import. */
function originOf(source: Source, node: Node, given: Given, seen: Declaration[]): Omit<Code, 'digest'> {
  const declaration = source.readBy(node)
  if (!declaration) {
    if (node.kind === 'name')
      return { isInput: true, imported: source.starImports[0]?.imports?.replace('*', node.name) }
    if (node.kind !== 'member') return { isInput: false }
    const [object, key] = [originOf(source, node.object, given, seen), keyOf(node)]
    const path = object.imported && key ? `${object.imported}.${key}` : object.imported
    const isInput = object.isInput && key !== undefined
    return { isInput, imported: IMPORTED_INPUT.test(path ?? '') ? undefined : path }
  }
  const [binding, again] = [...declaration.bindings, ...declaration.changes]
  if (binding.imports) return { isInput: false, imported: binding.imports }
  if (again || seen.includes(declaration)) return { isInput: false }
  if (binding.parameter) return argumentCode(binding, given) ?? { isInput: true }
  const origin = binding.value && originOf(source, binding.value, given, [...seen, declaration])
  return { isInput: false, imported: origin?.imported }
}

function argumentCode(parameter: Node, given: Given): Code | undefined {
  return unlessRefused(() => given.get(parameter)?.())?.code?.()
}

/** An expression and all in its file that it depends on, without comments, layout or the names of local variables. */
export function outline(source: Source, start: Node, given: Given): { parts: unknown[]; nodes: Set<Node> } {
  const declarations: Declaration[] = []
  const nodes = new Set<Node>()

  function describe(value: unknown): unknown {
    if (Array.isArray(value)) return (value as Node[]).filter((item) => !isDocstring(item)).map(describe)
    if (typeof value !== 'object' || value === null || !('kind' in value)) return value
    const node = value as Node
    nodes.add(node)
    const declaration = node.kind === 'change' ? undefined : source.resolve(node)
    if (declaration && !declarations.includes(declaration)) declarations.push(declaration)
    const id = declaration && declarations.indexOf(declaration)
    if (node.kind === 'bind') return [node.parameter ? node.name : id, node.imports, describe(node.value)]
    if (declaration) return { id }
    const { line: _line, start: _start, end: _end, isStatement: _isStatement, syntax, ...shape } = node
    return [isGroup(node) && syntax, Object.values(shape).map(describe)]
  }

  /** The conditions, loops and patterns around a statement. Those around `start` too do not decide its value. */
  function surroundings(node: Node): unknown[] {
    const around = source.around(node)
    const shared = around.findIndex((outer) => outer.start <= start.start && start.end <= outer.end)
    const isLoopTarget = node.kind === 'bind' && !node.value
    return around.slice(0, shared + Number(isLoopTarget)).flatMap((outer, index) => {
      const others = isGroup(outer) ? outer.body.filter((part) => part !== (around[index - 1] ?? node)) : []
      const heads = others.filter((part) => !part.isStatement && part.kind !== 'bind' && !isUnpacking(part))
      if (heads.length === 0 && outer.kind !== 'branch') return []
      return [[outer.syntax?.split(' ')[0], describe(heads)]]
    })
  }

  const parts = [describe(start)]
  // The list grows as it is walked.
  for (const declaration of declarations)
    for (const node of [...declaration.bindings, ...declaration.changes]) {
      const isGiven = node.kind === 'bind' && (node.parameter ?? node.imports)
      parts.push(describe(node), isGiven ? argumentCode(node, given)?.digest : surroundings(node))
    }
  return { parts, nodes }
}

function isGroup(node: Node): node is Node & { kind: 'block' | 'branch' | 'other' } {
  return node.kind === 'block' || node.kind === 'branch' || node.kind === 'other'
}

function isDocstring(node: Node): boolean {
  return node.kind === 'other' && /^Expr\b/.test(node.syntax ?? '') && node.body[0]?.kind === 'literal'
}
