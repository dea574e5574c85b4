// Signs, in the rest of its file, that a string is not the prompt that is sent.
import { isReadingCall } from './certainty.js'
import { outline } from './code.js'
import { literalPattern } from './methods.js'
import type { Reader } from './reader.js'
import { constantOf, refuse, unlessRefused, type Text } from './reading.js'
import type { Declaration, Source } from './source.js'
import { keyOf, type Node, type NodeOf } from './tree.js'

type Call = NodeOf<'call'>

/** For each use of a name, the methods that are called on it in turn, as in `NAME.strip().format(task=task)`. */
export function methodChains(source: Source, declaration: Declaration, keys: string[]): Call[][] {
  return source.usesOf(declaration).flatMap((node) => {
    const around = source.around(node)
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
  const { source } = reader
  const patternOf = (node: Node): string | RegExp | undefined =>
    constantOf(unlessRefused(() => reader.read(node))) ?? literalPattern(source.at(node).name)
  let rest = text.shown
  const patterns = new Map<string, Call>()
  for (const call of chain) {
    const [method, [first, , limit]] = [keyOf(call.callee), call.args]
    const pattern = first && /^replace(All)?$/.test(method ?? '') ? patternOf(first) : undefined
    const found =
      typeof pattern === 'string' ? rest.includes(pattern) && pattern : pattern && rest.match(pattern)?.[0]
    if (text.constant === undefined && (found || isFormatCall(call)))
      refuse(source.at(call, name), `has variables, and is filled again by ${method}()`)
    if (!pattern || !found) continue
    const fillsAll = source.isPython ? !limit : method === 'replaceAll'
    rest = fillsAll ? rest.replaceAll(found, '') : rest.replace(pattern, '')
    patterns.set(found, call)
  }
  for (const [found, call] of patterns)
    if (rest.includes(found))
      refuse(source.at(call, name), `has ${found} more than once, and replace() fills only the first`)
}

/** A function that asks a model through another client, and then returns "Saved", must not pass for a prompt. */
export function refuseOtherWork(source: Source, called: NodeOf<'function'>): void {
  const bodyOf = ({ body }: NodeOf<'function'>): Node[] =>
    source.nodes.filter(
      ({ start, end }) => body[0] && body[0].start <= start && end <= (body.at(-1)?.end ?? 0),
    )
  const own = bodyOf(called)
  const returned = own.filter(({ kind }) => kind === 'return')
  const used = returned.map((node) => outline(source, node, new Map()).nodes)
  const seen = new Set<Node>([called])

  function isOtherWork(node: Node): node is Call {
    if (node.kind !== 'call' || used.some((nodes) => nodes.has(node)) || isReadingCall(source, node))
      return false
    const statement = source.around(node).find(({ isStatement }) => isStatement)
    if (/^(If|Raise|Throw|Assert)/.test(statement?.syntax ?? '')) return false
    const helper = source.firstValueOf(node.callee)
    if (helper?.kind !== 'function')
      return node.args.length > 0 || (node.keywords?.kind === 'object' && node.keywords.entries.length > 0)
    if (seen.has(helper)) return false
    seen.add(helper)
    return bodyOf(helper).some(isOtherWork)
  }

  const callee = own.find(isOtherWork)?.callee
  if (!callee) return
  throw source.refusal(
    callee,
    `${source.at(callee).name}() may send another prompt than the string that is returned`,
  )
}
