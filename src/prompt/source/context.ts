import type { Lazy, Reading } from './reading.js'
import type { Declaration, Scopes } from './scopes.js'
import type { Node, Tree } from './tree.js'

/** Where an expression is being read. */
export interface Context {
  /** The arguments of the calls that were followed, by parameter. */
  given: Map<Node, Lazy>
  /** The names and functions that led here. */
  following: Declaration[]
  /** Inside a string, where a call of a function is a variable of the case. */
  isEmbedded: boolean
}

export const TOP_LEVEL: Context = { given: new Map(), following: [], isEmbedded: false }

export interface Reader {
  tree: Tree
  scopes: Scopes
  at(node: Node): Pick<Reading, 'name' | 'place'>
  read(node: Node, context: Context): Reading
  /** Reads a part of a string. An expression that cannot be read is a variable there. */
  embed(node: Node, context: Context): Reading
  /** The items of a list, or a call's arguments, with spreads opened. */
  items(nodes: Node[], context: Context): Lazy[]
}
