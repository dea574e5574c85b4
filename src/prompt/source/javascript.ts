import { parse, type ParserPlugin } from '@babel/parser'
import type * as Babel from '@babel/types'
import { badInput, messageOf } from '../../input/faults.js'
import { Source } from './source.js'
import type { Node, NodeOf, Parameter, Reach, Shape } from './tree.js'

const BRANCH = /^(If|Switch|While|DoWhile|For|ForIn|ForOf)Statement$|^(CatchClause|LogicalExpression)$/
const BLOCK = /^(Block|Switch|For|ForIn|ForOf)Statement$|^(CatchClause|StaticBlock|TSModuleBlock)$/
const STATEMENT = /(Statement|Declaration)$|^(CatchClause|SwitchCase|Directive)$/

export function parseJavaScript(code: string, file: string): Source {
  const plugins: ParserPlugin[] = ['decorators-legacy', 'decoratorAutoAccessors']
  if (/tsx?$/i.test(file)) plugins.push('typescript')
  // `<T>value` is a cast in .ts and a tag elsewhere.
  if (!/ts$/i.test(file)) plugins.push('jsx')
  const leniency = { allowReturnOutsideFunction: true, allowUndeclaredExports: true }
  try {
    const { program } = parse(code, { sourceType: 'unambiguous', attachComment: false, plugins, ...leniency })
    return new Source(file, convert(program), ({ start, end }) => code.slice(start, end))
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line
    const reason = messageOf(error).replace(/\.? \(\d+:\d+\)$/, '')
    throw badInput(`the file cannot be parsed: ${reason}.`, { file, line })
  }
}

function convert(node: Babel.Node): Node {
  return make(node, expression(node) ?? definition(node) ?? group(node, childrenOf(node).map(convert)))
}

/** A shape that is already a node keeps its own place. */
function make(node: Babel.Node, shape: Shape & { end?: number }): Node {
  const { type, loc, start, end } = node
  const { operator, pattern, flags, value } = node as unknown as Record<string, unknown>
  const details = [operator, pattern, flags, value].filter((detail) => typeof detail === 'string')
  const place = { line: loc?.start.line ?? 1, start: start ?? 0, end: end ?? 0 }
  return { ...place, syntax: [type, ...details].join(' '), isStatement: STATEMENT.test(type), ...shape }
}

function expression(node: Babel.Node): Shape | undefined {
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return literal(node, node.value)
    case 'NullLiteral':
      return literal(node, null)
    case 'UnaryExpression':
      if (node.operator === 'delete') return assign(node.argument, 'declared')
      if (node.operator !== '-' || node.argument.type !== 'NumericLiteral') return undefined
      return literal(node, -node.argument.value)
    case 'TemplateLiteral':
      return template(node, 'cooked')
    case 'TaggedTemplateExpression':
      return isStringRaw(node.tag) ? template(node.quasi, 'raw') : undefined
    case 'BinaryExpression':
      if (node.operator !== '+') return undefined
      return { kind: 'operation', operator: '+', left: convert(node.left), right: convert(node.right) }
    case 'Identifier':
    case 'ThisExpression':
      return { kind: 'name', name: nameOf(node) ?? 'this' }
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return { kind: 'member', object: convert(node.object), key: key(node.property, node.computed) }
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return { kind: 'call', callee: convert(node.callee), args: node.arguments.map(convert) }
    case 'ArrayExpression':
      return { kind: 'list', items: node.elements.map((item) => (item ? convert(item) : group(node, []))) }
    case 'ObjectExpression':
      return { kind: 'object', entries: node.properties.map(convert) }
    case 'ObjectProperty':
      return { kind: 'entry', key: key(node.key, node.computed), value: convert(node.value) }
    case 'ObjectMethod':
      return { kind: 'entry', key: key(node.key, node.computed), value: functionOf(node) }
    case 'SpreadElement':
      return { kind: 'spread', value: convert(node.argument) }
    case 'ConditionalExpression':
      return {
        kind: 'choice',
        test: convert(node.test),
        options: [node.consequent, node.alternate].map(convert),
      }
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return functionOf(node)
    case 'ClassExpression':
      return classOf(node)
    case 'AwaitExpression':
      return convert(node.argument)
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
      return convert(node.expression)
    default:
      return undefined
  }
}

function definition(node: Babel.Node): Shape | undefined {
  switch (node.type) {
    case 'FunctionDeclaration':
      return { kind: 'bind', name: node.id?.name ?? 'default', reach: 'block', value: functionOf(node) }
    case 'ClassDeclaration':
      return { kind: 'bind', name: node.id?.name ?? 'default', reach: 'block', value: classOf(node) }
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return { kind: 'bind', name: nameOf(node.key) ?? '', reach: 'class', value: functionOf(node) }
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      if (!node.value) return group(node, [])
      return { kind: 'bind', name: nameOf(node.key) ?? '', reach: 'class', value: convert(node.value) }
    case 'ExportDefaultDeclaration':
      if (node.declaration.type.endsWith('Declaration')) return undefined
      return { kind: 'bind', name: 'default', reach: 'block', value: convert(node.declaration) }
    case 'ImportDeclaration':
      return { kind: 'other', body: node.specifiers.map((own) => importOf(own, node.source.value)) }
    case 'VariableDeclaration': {
      const reach = node.kind === 'var' ? 'function' : 'block'
      const body = node.declarations.map(({ id, init }) =>
        assign(id, reach, init ? convert(init) : undefined, requiredBy(init)),
      )
      return { kind: 'other', body }
    }
    case 'AssignmentExpression': {
      const assigned = assign(node.left, 'declared', convert(node.right))
      return node.operator === '=' ? assigned : { kind: 'branch', body: [assigned] }
    }
    case 'UpdateExpression':
      return assign(node.argument, 'declared')
    case 'ForInStatement':
    case 'ForOfStatement':
      if (node.left.type === 'VariableDeclaration') return undefined
      return group(node, [assign(node.left, 'declared'), convert(node.right), convert(node.body)])
    case 'CatchClause':
      return node.param ? group(node, [assign(node.param, 'block'), convert(node.body)]) : undefined
    case 'ReturnStatement':
      return { kind: 'return', value: node.argument ? convert(node.argument) : undefined }
    // These name a value without being able to change it here.
    case 'ExportSpecifier':
    case 'TSTypeAnnotation':
    case 'TSTypeAliasDeclaration':
    case 'TSInterfaceDeclaration':
      return group(node, [])
    default:
      return undefined
  }
}

function template(node: Babel.TemplateLiteral, form: 'raw' | 'cooked'): Shape {
  const parts = node.quasis.flatMap((quasi, index) => [
    literal(quasi, quasi.value[form] ?? ''),
    ...node.expressions.slice(index, index + 1).map(convert),
  ])
  return { kind: 'template', parts }
}

function key(node: Babel.Node, isComputed: boolean | null | undefined): Node {
  const name = isComputed ? undefined : nameOf(node)
  return name === undefined ? convert(node) : literal(node, name)
}

function importOf(node: Babel.ImportDeclaration['specifiers'][number], module: string): Node {
  const name = node.type === 'ImportSpecifier' ? nameOf(node.imported) : 'default'
  const imports = node.type === 'ImportNamespaceSpecifier' ? module : `${module}.${name}`
  return make(node, { kind: 'bind', name: node.local.name, reach: 'block', imports })
}

function classOf(node: Babel.Class): Node {
  const bases = node.superClass ? [convert(node.superClass)] : []
  return make(node, { kind: 'class', bases, body: node.body.body.map(convert) })
}

function functionOf(node: Babel.Function): Node {
  const body =
    node.body.type === 'BlockStatement'
      ? node.body.body.map(convert)
      : [make(node.body, { kind: 'return', value: convert(node.body) })]
  const decorators = ('decorators' in node ? (node.decorators ?? []) : []).map(convert)
  const parameters = node.params.flatMap((pattern, position) => parametersOf(pattern, { position }))
  return make(node, { kind: 'function', parameters, decorators, body })
}

function parametersOf(pattern: Babel.Node, parameter: Parameter, value?: Node): NodeOf<'bind'>[] {
  if (pattern.type === 'Identifier')
    return [
      make(pattern, {
        kind: 'bind',
        name: pattern.name,
        reach: 'function',
        parameter,
        value,
      }) as NodeOf<'bind'>,
    ]
  if (pattern.type === 'AssignmentPattern')
    return parametersOf(pattern.left, parameter, convert(pattern.right))
  if (pattern.type !== 'ObjectProperty') {
    const isPassedOn = pattern.type === 'ObjectPattern' && parameter.key === undefined
    return partsOf(pattern).flatMap((part) => parametersOf(part, isPassedOn ? parameter : {}))
  }
  const name = pattern.computed ? undefined : nameOf(pattern.key)
  return parametersOf(pattern.value, name === undefined ? {} : { ...parameter, key: name })
}

function assign(target: Babel.Node, reach: Reach, value?: Node, imports?: string): Node {
  const end = value?.end ?? target.end ?? 0
  if (target.type === 'Identifier')
    return make(target, { kind: 'bind', name: target.name, reach, value, imports, end })
  if (target.type.endsWith('MemberExpression'))
    return make(target, { kind: 'change', target: convert(target), value })
  const path = imports && target.type === 'ObjectProperty' ? `${imports}.${nameOf(target.key)}` : imports
  const parts = partsOf(target).map((part) => assign(part, reach, undefined, path))
  if (target.type === 'ObjectProperty') parts.push(key(target.key, target.computed))
  if (target.type === 'AssignmentPattern') parts.push(convert(target.right))
  return make(target, { kind: 'other', body: value ? [...parts, value] : parts })
}

function literal(at: Babel.Node, value: string | number | boolean | null): Node {
  return make(at, { kind: 'literal', value, printed: String(value) })
}

function childrenOf(node: Babel.Node): Babel.Node[] {
  return Object.values(node)
    .flat()
    .filter((child): child is Babel.Node => typeof child?.type === 'string')
}

function group(node: Babel.Node, body: Node[]): Node {
  const inner = make(node, { kind: BLOCK.test(node.type) ? 'block' : 'other', body })
  return BRANCH.test(node.type) ? make(node, { kind: 'branch', body: [inner] }) : inner
}

function nameOf(node: Babel.Node): string | undefined {
  if (node.type === 'PrivateName') return `#${node.id.name}`
  return node.type === 'Identifier' ? node.name : undefined
}

function isStringRaw(tag: Babel.Node): boolean {
  if (tag.type !== 'MemberExpression' || tag.computed) return false
  return nameOf(tag.object) === 'String' && nameOf(tag.property) === 'raw'
}

/** The module of `require('./a')` or `await import('./a')`, with any path that is taken from it. */
function requiredBy(node: Babel.Node | null | undefined): string | undefined {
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
function partsOf(pattern: Babel.Node): Babel.Node[] {
  if (pattern.type === 'ObjectProperty') return [pattern.value]
  if (pattern.type === 'AssignmentPattern') return [pattern.left]
  return childrenOf(pattern).filter(
    ({ type }) => type !== 'Decorator' && !/^TS\w*(Type|Annotation|Keyword|Reference)/.test(type),
  )
}
