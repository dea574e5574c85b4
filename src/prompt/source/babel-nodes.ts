import type * as Babel from '@babel/types'
import type { Node, Shape } from './tree.js'

const BRANCH = /^(If|Switch|While|DoWhile|For|ForIn|ForOf)Statement$|^(CatchClause|LogicalExpression)$/
const BLOCK = /^(Block|Switch|For|ForIn|ForOf)Statement$|^(CatchClause|StaticBlock|TSModuleBlock)$/

const STATEMENT = /(Statement|Declaration)$|^(CatchClause|SwitchCase|Directive)$/

export function make(node: Babel.Node, shape: Shape): Node {
  const { type, loc, start, end } = node
  const { operator, pattern, flags, value } = node as unknown as Record<string, unknown>
  const details = [operator, pattern, flags, value].filter((detail) => typeof detail === 'string')
  const place = { line: loc?.start.line ?? 1, start: start ?? 0, end: end ?? 0 }
  return { ...place, syntax: [type, ...details].join(' '), isStatement: STATEMENT.test(type), ...shape }
}

export function literal(at: Babel.Node, value: string | number | boolean | null): Node {
  return make(at, { kind: 'literal', value, printed: String(value) })
}

export function childrenOf(node: Babel.Node): Babel.Node[] {
  return Object.values(node)
    .flat()
    .filter((child): child is Babel.Node => typeof child?.type === 'string')
}

export function group(node: Babel.Node, body: Node[]): Node {
  const inner = make(node, { kind: BLOCK.test(node.type) ? 'block' : 'other', body })
  return BRANCH.test(node.type) ? make(node, { kind: 'branch', body: [inner] }) : inner
}

export function nameOf(node: Babel.Node): string | undefined {
  if (node.type === 'PrivateName') return `#${node.id.name}`
  return node.type === 'Identifier' ? node.name : undefined
}

export function isStringRaw(tag: Babel.Node): boolean {
  if (tag.type !== 'MemberExpression' || tag.computed) return false
  return nameOf(tag.object) === 'String' && nameOf(tag.property) === 'raw'
}

/** The module of `require('./a')` or `await import('./a')`, with any path that is taken from it. */
export function requiredBy(node: Babel.Node | null | undefined): string | undefined {
  if (node?.type === 'AwaitExpression') return requiredBy(node.argument)
  if (node?.type === 'MemberExpression') {
    const module = requiredBy(node.object)
    return module && `${module}.${nameOf(node.property)}`
  }
  if (node?.type !== 'CallExpression') return undefined
  const [first] = node.arguments
  const isImport = node.callee.type === 'Import' || nameOf(node.callee) === 'require'
  return isImport && first?.type === 'StringLiteral' ? first.value : undefined
}

/** The patterns directly inside a pattern. */
export function partsOf(pattern: Babel.Node): Babel.Node[] {
  if (pattern.type === 'ObjectProperty') return [pattern.value]
  if (pattern.type === 'AssignmentPattern') return [pattern.left]
  return childrenOf(pattern).filter(
    ({ type }) => type !== 'Decorator' && !/^TS\w*(Type|Annotation|Keyword|Reference)/.test(type),
  )
}
