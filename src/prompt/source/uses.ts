// Signs, in the rest of its file, that a string is not the prompt that is sent.
import { isReadingCall } from './certainty.js'
import { outline } from './code.js'
import { TOP_LEVEL, type Reader } from './context.js'
import { literalPattern } from './methods.js'
import { constantOf, Refusal, refuse, unlessRefused } from './reading.js'
import type { Declaration } from './scopes.js'
import type { Text } from './text.js'
import { ancestorsOf, keyOf, type Node, type NodeOf } from './tree.js'

type Call = NodeOf<'call'>

/** For each use of a name, the methods that are called on it in turn, as in `NAME.strip().format(task=task)`. */
export function methodChains({ tree, scopes }: Reader, declaration: Declaration, keys: string[]): Call[][] {
  return tree.nodes.flatMap((node) => {
    if ((node.kind !== 'name' && node.kind !== 'member') || scopes.resolve(node) !== declaration) return []
    const around = ancestorsOf(tree, node)
    const end = around.findIndex((outer, index) => receiverOf(outer) !== (around[index - 1] ?? node))
    const chain = around.slice(0, end)
    const path = chain.filter(({ kind }) => kind === 'member').map(keyOf)
    if (!keys.every((key, index) => (path[index] ?? key) === key)) return []
    return [chain.filter((outer) => outer.kind === 'call')]
  })
}

function receiverOf(node: Node): Node | undefined {
  if (node.kind === 'member') return node.object
  return node.kind === 'call' ? node.callee : undefined
}

export function isFormatCall({ callee }: Call): boolean {
  return /^format(_map)?$/.test(keyOf(callee) ?? '')
}

/** A template is filled here wherever it has a placeholder, and a string with variables is not filled at all. */
export function refuseOtherFilling(reader: Reader, name: string, text: Text, chain: Call[]): void {
  let rest = text.shown
  const patterns = new Map<string, Call>()
  for (const call of chain) {
    const [method, [first, , limit]] = [keyOf(call.callee), call.args]
    const written = first && /^replace(All)?$/.test(method ?? '') ? first : undefined
    const pattern =
      written &&
      (constantOf(unlessRefused(() => reader.read(written, TOP_LEVEL))) ??
        literalPattern(reader.at(written).name))
    const found =
      typeof pattern === 'string' ? rest.includes(pattern) && pattern : pattern && rest.match(pattern)?.[0]
    if (text.constant === undefined && (found || isFormatCall(call)))
      refuse({ ...reader.at(call), name }, `has variables, and is filled again by ${method}()`)
    if (!pattern || !found) continue
    const fillsAll = reader.tree.language === 'python' ? !limit : method === 'replaceAll'
    rest = fillsAll ? rest.replaceAll(found, '') : rest.replace(pattern, '')
    patterns.set(found, call)
  }
  for (const [found, call] of patterns)
    if (rest.includes(found))
      refuse({ ...reader.at(call), name }, `has ${found} more than once, and replace() fills only the first`)
}

/** A function that asks a model through another client, and then returns "Saved", must not pass for a prompt. */
export function refuseOtherWork(reader: Reader, called: NodeOf<'function'>): void {
  const { tree, scopes } = reader
  const bodyOf = ({ body }: NodeOf<'function'>): Node[] =>
    tree.nodes.filter(
      ({ start, end }) => (body[0]?.start ?? Infinity) <= start && end <= (body.at(-1)?.end ?? 0),
    )
  const own = bodyOf(called)
  const returned = own.filter(({ kind }) => kind === 'return')
  const used = returned.map((node) => outline(reader, node, TOP_LEVEL).nodes)
  const seen = new Set<Node>([called])

  function isOtherWork(node: Node): node is Call {
    if (node.kind !== 'call' || used.some((nodes) => nodes.has(node)) || isReadingCall(tree, node))
      return false
    const statement = ancestorsOf(tree, node).find(({ isStatement }) => isStatement)
    if (/^(If|Raise|Throw|Assert)/.test(statement?.syntax ?? '')) return false
    const helper = scopes.resolve(node.callee)?.bindings[0]?.value
    if (helper?.kind !== 'function')
      return node.args.length > 0 || (node.keywords?.kind === 'object' && node.keywords.entries.length > 0)
    if (seen.has(helper)) return false
    seen.add(helper)
    return bodyOf(helper).some(isOtherWork)
  }

  const other = own.find(isOtherWork)
  if (!other) return
  const { name, place } = reader.at(other.callee)
  throw new Refusal(`${name}() may send another prompt than the string that is returned`, place)
}
