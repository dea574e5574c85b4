import { ancestorsOf, enclosing, keyOf, type Node, type NodeOf, type Tree } from './tree.js'

export type Binding = NodeOf<'bind'> | NodeOf<'change'>

/** One variable or class member, with every place that gives it a value. */
export interface Declaration {
  name: string
  scope: Node
  bindings: Binding[]
  /** What changes its value in place, such as `docs.sort()` and `order["note"] = ""`. */
  changes: Node[]
}

const CHANGING_METHOD =
  /^(append|extend|insert|pop|remove|clear|sort|reverse|update|add|set|delete|push|shift|unshift|splice)$/

/** Finds what a name refers to, by the scoping rules of the language. */
export class Scopes {
  readonly declarations: Declaration[] = []
  private readonly tables = new Map<Node, Map<string, Declaration>>()

  constructor(private readonly tree: Tree) {
    const binds = tree.nodes.filter((node) => node.kind === 'bind')
    for (const bind of binds.filter(({ reach }) => reach !== 'declared'))
      this.add(this.ownScope(bind), bind.name, bind)
    for (const bind of binds.filter(({ reach }) => reach === 'declared'))
      this.add(this.ofName(bind)?.scope ?? tree.root, bind.name, bind)
    for (const change of tree.nodes.filter((node) => node.kind === 'change')) {
      const [owner, key] = [this.classOf(change.target), keyOf(change.target)]
      if (owner && key !== undefined) this.add(owner, key, change)
    }
    for (const node of tree.nodes) {
      if (node.kind === 'change' && !this.classOf(node.target)) this.rootOf(node.target)?.changes.push(node)
      if (node.kind === 'call' && CHANGING_METHOD.test(keyOf(node.callee) ?? ''))
        this.rootOf(node.callee)?.changes.push(node)
    }
  }

  /** The variable or class member that a path starts from. */
  private rootOf(node: Node): Declaration | undefined {
    const isPath = node.kind === 'member' && !this.classOf(node)
    return isPath ? this.rootOf(node.object) : this.resolve(node)
  }

  /** What a name, or a member such as `self.prompt` or `Prompts.SQL`, refers to. */
  resolve(node: Node): Declaration | undefined {
    if (node.kind === 'name' || node.kind === 'bind') return this.ofName(node)
    if (node.kind === 'change') return this.resolve(node.target)
    const owner = this.classOf(node)
    return owner && this.tables.get(owner)?.get(keyOf(node) ?? '')
  }

  /** The dotted path of an imported name, such as `textwrap.dedent`. */
  importedAs(node: Node): string | undefined {
    if (node.kind === 'member') {
      const module = this.importedAs(node.object)
      return module && `${module}.${keyOf(node)}`
    }
    const bindings = node.kind === 'name' ? (this.ofName(node)?.bindings ?? []) : []
    const paths = new Set(bindings.map((binding) => (binding.kind === 'bind' ? binding.imports : undefined)))
    return paths.size === 1 ? [...paths][0] : undefined
  }

  private ofName(node: NodeOf<'name' | 'bind'>): Declaration | undefined {
    if (node.kind === 'bind' && node.reach !== 'declared')
      return this.tables.get(this.ownScope(node))?.get(node.name)
    // Only the statements directly in a Python class see its members as names.
    let seesClass = this.tree.language === 'python'
    for (const scope of node.reach === 'module' ? [this.tree.root] : ancestorsOf(this.tree, node)) {
      const found = scope.kind === 'class' && !seesClass ? undefined : this.tables.get(scope)?.get(node.name)
      if (found) return found
      if (scope.kind === 'function' || scope.kind === 'class') seesClass = false
    }
    return undefined
  }

  private classOf(node: Node): Node | undefined {
    if (node.kind !== 'member' || node.object.kind !== 'name') return undefined
    const selves = this.tree.language === 'python' ? ['self', 'cls'] : ['this']
    if (selves.includes(node.object.name)) return enclosing(this.tree, node, 'class')
    const [only, another] = this.ofName(node.object)?.bindings ?? []
    return !another && only?.value?.kind === 'class' ? only.value : undefined
  }

  private ownScope(bind: NodeOf<'bind'>): Node {
    const kinds = {
      block: ['block', 'function'],
      function: ['function', 'class'],
      class: ['class'],
      module: [],
      declared: [],
    }
    const wanted: string[] = kinds[bind.reach]
    return ancestorsOf(this.tree, bind).find(({ kind }) => wanted.includes(kind)) ?? this.tree.root
  }

  private add(scope: Node, name: string, binding: Binding): void {
    const table = this.tables.get(scope) ?? new Map<string, Declaration>()
    const declaration = table.get(name) ?? { name, scope, bindings: [], changes: [] }
    if (declaration.bindings.push(binding) === 1) this.declarations.push(declaration)
    this.tables.set(scope, table.set(name, declaration))
  }
}
