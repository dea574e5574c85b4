import { Refusal, type Located } from './reading.js'
import { keyOf, type Node, type NodeOf, type Reach } from './tree.js'

type Binding = NodeOf<'bind' | 'change'>

/** One variable or class member, with every place that gives it a value. */
export interface Declaration {
  name: string
  scope: Node
  bindings: [Binding, ...Binding[]]
  /** What changes its value in place, such as `docs.sort()` and `order["note"] = ""`. */
  changes: Node[]
}

const CHANGING_METHOD =
  /^(append|extend|insert|pop|remove|clear|sort|reverse|update|add|set|delete|push|shift|unshift|splice)$/
const SCOPES: Partial<Record<Reach, Node['kind'][]>> = {
  block: ['block', 'function'],
  function: ['function', 'class'],
  class: ['class'],
}

/** A parsed file. It finds what a name refers to, by the scoping rules of the language. */
export class Source {
  /** In the order of the code. */
  readonly nodes: Node[]
  readonly parents = new Map<Node, Node>()
  readonly declarations: Declaration[] = []
  private readonly tables = new Map<Node, Map<string, Declaration>>()

  constructor(
    readonly file: string,
    readonly root: Node,
    readonly textOf: (node: Node) => string,
  ) {
    this.nodes = [root]
    for (const node of this.nodes) {
      for (const child of (Object.values(node) as unknown[]).flat().filter(isNode)) {
        this.parents.set(child, node)
        this.nodes.push(child)
      }
    }
    this.nodes.sort((a, b) => a.start - b.start)

    for (const bind of this.all('bind'))
      if (bind.reach !== 'declared') this.add(this.ownScope(bind), bind.name, bind)
    for (const bind of this.all('bind'))
      if (bind.reach === 'declared') this.add(this.ofName(bind)?.scope ?? this.root, bind.name, bind)
    for (const change of this.all('change')) {
      const [owner, key] = [this.classOf(change.target), keyOf(change.target)]
      if (owner && key !== undefined) this.add(owner, key, change)
    }
    for (const node of this.nodes) {
      if (node.kind === 'change' && !this.classOf(node.target)) this.startOf(node.target)?.changes.push(node)
      if (node.kind === 'call' && CHANGING_METHOD.test(keyOf(node.callee) ?? ''))
        this.startOf(node.callee)?.changes.push(node)
    }
  }

  get isPython(): boolean {
    return /\.py$/i.test(this.file)
  }

  all<Kind extends Node['kind']>(kind: Kind): NodeOf<Kind>[] {
    return this.nodes.filter((node): node is NodeOf<Kind> => node.kind === kind)
  }

  /** The nearest first, and only those inside `outer`. */
  around(node: Node, outer?: Node): Node[] {
    const ancestors: Node[] = []
    for (let parent = this.parents.get(node); parent && parent !== outer; parent = this.parents.get(parent))
      ancestors.push(parent)
    return ancestors
  }

  enclosing(node: Node, kind: Node['kind']): Node | undefined {
    return this.around(node).find((ancestor) => ancestor.kind === kind)
  }

  at(node: Node, name = node.kind === 'bind' ? node.name : this.textOf(node)): Located {
    return { name, place: { file: this.file, line: node.line } }
  }

  refusal({ line }: Pick<Node, 'line'>, reason: string): Refusal {
    return new Refusal(reason, { file: this.file, line })
  }

  /** What a name, or a member such as `self.prompt` or `Prompts.SQL`, refers to. */
  resolve(node: Node): Declaration | undefined {
    if (node.kind === 'name' || node.kind === 'bind') return this.ofName(node)
    if (node.kind === 'change') return this.resolve(node.target)
    const owner = this.classOf(node)
    return owner && this.tables.get(owner)?.get(keyOf(node) ?? '')
  }

  /** The same, but not for a place that sets it. */
  readBy(node: Node): Declaration | undefined {
    return node.kind === 'name' || node.kind === 'member' ? this.resolve(node) : undefined
  }

  usesOf(declaration: Declaration): Node[] {
    const hasName = (node: Node): boolean =>
      (node.kind === 'name' ? node.name : keyOf(node)) === declaration.name
    return this.nodes.filter((node) => hasName(node) && this.readBy(node) === declaration)
  }

  firstValueOf(node: Node): Node | undefined {
    return this.resolve(node)?.bindings[0].value
  }

  /** Python's `from module import *`. */
  get starImports(): Binding[] {
    return this.declarations.find(({ name }) => name === '*')?.bindings ?? []
  }

  /** The dotted path of an imported name, such as `textwrap.dedent`. */
  importedAs(node: Node): string | undefined {
    if (node.kind === 'member') {
      const module = this.importedAs(node.object)
      return module && `${module}.${keyOf(node)}`
    }
    const paths = new Set(this.readBy(node)?.bindings.map(({ imports }) => imports))
    return paths.size === 1 ? [...paths][0] : undefined
  }

  /** The variable or class member that a path starts from. */
  private startOf(node: Node): Declaration | undefined {
    return node.kind === 'member' && !this.classOf(node) ? this.startOf(node.object) : this.resolve(node)
  }

  private ofName(node: NodeOf<'name' | 'bind'>): Declaration | undefined {
    if (node.kind === 'bind' && node.reach !== 'declared')
      return this.tables.get(this.ownScope(node))?.get(node.name)
    // Only the statements directly in a Python class see its members as names.
    let seesClass = this.isPython
    for (const scope of node.reach === 'module' ? [this.root] : this.around(node)) {
      const found = scope.kind === 'class' && !seesClass ? undefined : this.tables.get(scope)?.get(node.name)
      if (found) return found
      if (scope.kind === 'function' || scope.kind === 'class') seesClass = false
    }
    return undefined
  }

  private classOf(node: Node): Node | undefined {
    if (node.kind !== 'member' || node.object.kind !== 'name') return undefined
    if ((this.isPython ? ['self', 'cls'] : ['this']).includes(node.object.name))
      return this.enclosing(node, 'class')
    const [only, another] = this.ofName(node.object)?.bindings ?? []
    return !another && only?.value?.kind === 'class' ? only.value : undefined
  }

  private ownScope(bind: NodeOf<'bind'>): Node {
    return this.around(bind).find(({ kind }) => SCOPES[bind.reach]?.includes(kind)) ?? this.root
  }

  private add(scope: Node, name: string, binding: Binding): void {
    const table = this.tables.get(scope) ?? new Map<string, Declaration>()
    if (table.get(name)?.bindings.push(binding)) return
    const declaration: Declaration = { name, scope, bindings: [binding], changes: [] }
    this.declarations.push(declaration)
    this.tables.set(scope, table.set(name, declaration))
  }
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'kind' in value
}
