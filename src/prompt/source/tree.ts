/** Python and JavaScript are both converted to this tree, so that one set of rules reads them. */
export type Node = Shape & {
  line: number
  start: number
  end: number
  /** The parser's own name for it, then any details that its shape leaves out, such as an operator. */
  syntax?: string
  isStatement?: boolean
}

export type Shape =
  /** `printed` is how the language writes the value into a string. */
  | { kind: 'literal'; value: string | number | boolean | null; printed: string }
  | { kind: 'template'; parts: Node[] }
  /** `{price:.2f}` in an f-string. */
  | { kind: 'formatted'; value: Node; suffix: string; body: Node[] }
  | { kind: 'operation'; operator: string; left: Node; right: Node }
  | { kind: 'name'; name: string; reach?: Reach }
  | { kind: 'member'; object: Node; key: Node }
  | { kind: 'call'; callee: Node; args: Node[]; keywords?: Node }
  | { kind: 'list'; items: Node[]; isTuple?: boolean }
  | { kind: 'object'; entries: Node[] }
  | { kind: 'entry'; key: Node; value: Node }
  | { kind: 'spread'; value: Node }
  | { kind: 'choice'; test: Node; options: Node[] }
  | { kind: 'function'; parameters: NodeOf<'bind'>[]; decorators: Node[]; body: Node[] }
  | { kind: 'class'; bases: Node[]; body: Node[] }
  | { kind: 'return'; value?: Node }
  /** Gives a name a value. There is no `value` when it cannot be known, as in a loop. */
  | { kind: 'bind'; name: string; reach: Reach; value?: Node; imports?: string; parameter?: Parameter }
  /** Assigns to a member, or deletes it. */
  | { kind: 'change'; target: Node; value?: Node; imports?: never; parameter?: never }
  /** A `block` is a scope. A `branch` may run any number of times, or never. */
  | { kind: 'block' | 'branch' | 'other'; body: Node[] }

/** The scope that a name belongs to. `declared` is wherever it was declared, and `class` makes it a member. */
export type Reach = 'block' | 'function' | 'module' | 'class' | 'declared'

/** How a call fills a parameter. `key` is set when it is taken out of an object. */
export interface Parameter {
  position?: number
  key?: string
  keyword?: string
}

export type NodeOf<Kind extends Node['kind']> = Node & { kind: Kind }

/** The key of `a.b`, `a["b"]` or `{b: 1}`, when it is written out. */
export function keyOf(node: Node): string | undefined {
  const hasKey = node.kind === 'member' || node.kind === 'entry'
  return hasKey && node.key.kind === 'literal' ? node.key.printed : undefined
}

export function isMessagesCall(node: NodeOf<'call'>): boolean {
  const keys: (string | undefined)[] = []
  for (let part = node.callee; part.kind === 'member'; part = part.object) keys.unshift(keyOf(part))
  return /(^|\.)messages\.(with_\w+_response\.)?(create|stream|parse)$/.test(keys.join('.'))
}
