import type { Declaration, Scopes } from './scopes.js'
import { ancestorsOf, keyOf, type Node, type Tree } from './tree.js'

/** Something that `#NAME` can point at: a declaration, or an entry of the object that it holds. */
export interface Named {
  name: string
  declaration: Declaration
  keys: string[]
  value: Node | undefined
  line: number
}

export function namesIn(tree: Tree, scopes: Scopes): Named[] {
  return scopes.declarations
    .flatMap((declaration) => {
      const [first] = declaration.bindings
      if (!first || (first.kind === 'bind' && first.parameter)) return []
      const outer = [declaration.scope, ...ancestorsOf(tree, declaration.scope)].flatMap(labelOf).toReversed()
      const value = declaration.bindings.find((binding) => binding.value)?.value
      return withEntries({
        name: [...outer, declaration.name].join('.'),
        declaration,
        keys: [],
        value,
        line: first.line,
      })
    })
    .toSorted((a, b) => a.line - b.line)
}

function labelOf(node: Node): string[] {
  const label = node.kind === 'bind' ? node.name : keyOf(node.kind === 'change' ? node.target : node)
  return label !== undefined && node.kind !== 'member' ? [label] : []
}

function withEntries(named: Named): Named[] {
  const entries = named.value?.kind === 'object' ? named.value.entries : []
  return [
    named,
    ...entries.flatMap((entry) => {
      const key = keyOf(entry)
      if (key === undefined || entry.kind !== 'entry') return []
      return withEntries({
        ...named,
        name: `${named.name}.${key}`,
        keys: [...named.keys, key],
        value: entry.value,
        line: entry.line,
      })
    }),
  ]
}
