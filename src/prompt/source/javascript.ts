import { parse, type ParserPlugin } from '@babel/parser'
import type * as Babel from '@babel/types'
import { badInput, messageOf } from '../../input/faults.js'
import { childrenOf, group, isStringRaw, literal, make, nameOf, partsOf, requiredBy } from './babel-nodes.js'
import type { Node, Parameter, Parsed, Reach } from './tree.js'

export function parseJavaScript(code: string, file: string): Parsed {
  const plugins: ParserPlugin[] = ['decorators-legacy', 'decoratorAutoAccessors']
  if (/tsx?$/i.test(file)) plugins.push('typescript')
  // `<T>value` is a cast in .ts and a tag elsewhere.
  if (!/ts$/i.test(file)) plugins.push('jsx')
  try {
    const { program } = parse(code, {
      sourceType: 'unambiguous',
      allowReturnOutsideFunction: true,
      allowUndeclaredExports: true,
      attachComment: false,
      plugins,
    })
    return {
      language: 'javascript',
      root: convert(program),
      textOf: ({ start, end }) => code.slice(start, end),
    }
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line
    const reason = messageOf(error).replace(/\.? \(\d+:\d+\)$/, '')
    throw badInput(`the file cannot be parsed: ${reason}.`, { file, line })
  }
}

function convert(node: Babel.Node): Node {
  return (
    expression(node) ?? definition(node) ?? assignment(node) ?? group(node, childrenOf(node).map(convert))
  )
}

function expression(node: Babel.Node): Node | undefined {
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return literal(node, node.value)
    case 'NullLiteral':
      return literal(node, null)
    case 'UnaryExpression':
      if (node.operator === 'delete') return assign(node.argument, 'declared')
      return node.operator === '-' && node.argument.type === 'NumericLiteral'
        ? literal(node, -node.argument.value)
        : undefined
    case 'TemplateLiteral':
      return template(node, 'cooked')
    case 'TaggedTemplateExpression':
      return isStringRaw(node.tag) ? { ...template(node.quasi, 'raw'), start: node.start ?? 0 } : undefined
    case 'BinaryExpression':
      if (node.operator !== '+') return undefined
      return make(node, {
        kind: 'operation',
        operator: '+',
        left: convert(node.left),
        right: convert(node.right),
      })
    case 'Identifier':
      return make(node, { kind: 'name', name: node.name })
    case 'ThisExpression':
      return make(node, { kind: 'name', name: 'this' })
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return make(node, {
        kind: 'member',
        object: convert(node.object),
        key: key(node.property, node.computed),
      })
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return make(node, { kind: 'call', callee: convert(node.callee), args: node.arguments.map(convert) })
    case 'ArrayExpression':
      return make(node, {
        kind: 'list',
        items: node.elements.map((item) => (item ? convert(item) : group(node, []))),
      })
    case 'ObjectExpression':
      return make(node, { kind: 'object', entries: node.properties.map(convert) })
    case 'ObjectProperty':
      return make(node, { kind: 'entry', key: key(node.key, node.computed), value: convert(node.value) })
    case 'SpreadElement':
      return make(node, { kind: 'spread', value: convert(node.argument) })
    case 'ConditionalExpression':
      return make(node, {
        kind: 'choice',
        test: convert(node.test),
        options: [node.consequent, node.alternate].map(convert),
      })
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

function template(node: Babel.TemplateLiteral, form: 'raw' | 'cooked'): Node {
  const parts = node.quasis.flatMap((quasi, index) => [
    literal(quasi, quasi.value[form] ?? ''),
    ...node.expressions.slice(index, index + 1).map(convert),
  ])
  return make(node, { kind: 'template', parts })
}

function key(node: Babel.Node, isComputed: boolean | null | undefined): Node {
  const name = isComputed ? undefined : nameOf(node)
  return name === undefined ? convert(node) : literal(node, name)
}

function definition(node: Babel.Node): Node | undefined {
  const bind = (name: string | undefined, reach: Reach, value: Node | undefined): Node =>
    make(node, { kind: 'bind', name: name ?? 'default', reach, value })
  switch (node.type) {
    case 'FunctionDeclaration':
      return bind(node.id?.name, 'block', functionOf(node))
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return functionOf(node)
    case 'ObjectMethod':
      return make(node, { kind: 'entry', key: key(node.key, node.computed), value: functionOf(node) })
    case 'ClassDeclaration':
      return bind(node.id?.name, 'block', classOf(node))
    case 'ClassExpression':
      return classOf(node)
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return bind(nameOf(node.key) ?? '', 'class', functionOf(node))
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return node.value ? bind(nameOf(node.key) ?? '', 'class', convert(node.value)) : group(node, [])
    case 'ExportDefaultDeclaration':
      return node.declaration.type.endsWith('Declaration')
        ? undefined
        : bind('default', 'block', convert(node.declaration))
    case 'ImportDeclaration':
      return group(
        node,
        node.specifiers.map((own) => importOf(own, node.source.value)),
      )
    case 'ReturnStatement':
      return make(node, { kind: 'return', value: node.argument ? convert(node.argument) : undefined })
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

function importOf(node: Babel.ImportDeclaration['specifiers'][number], module: string): Node {
  const name = node.type === 'ImportSpecifier' ? nameOf(node.imported) : 'default'
  const imports = node.type === 'ImportNamespaceSpecifier' ? module : `${module}.${name}`
  return make(node, { kind: 'bind', name: node.local.name, reach: 'block', imports })
}

function classOf(node: Babel.Class): Node {
  return make(node, {
    kind: 'class',
    bases: node.superClass ? [convert(node.superClass)] : [],
    body: node.body.body.map(convert),
  })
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

function parametersOf(pattern: Babel.Node, parameter: Parameter, value?: Node): Node[] {
  if (pattern.type === 'Identifier')
    return [make(pattern, { kind: 'bind', name: pattern.name, reach: 'function', parameter, value })]
  if (pattern.type === 'AssignmentPattern')
    return parametersOf(pattern.left, parameter, convert(pattern.right))
  if (pattern.type !== 'ObjectProperty') {
    const isPassedOn = pattern.type === 'ObjectPattern' && parameter.key === undefined
    return partsOf(pattern).flatMap((part) => parametersOf(part, isPassedOn ? parameter : {}))
  }
  const name = pattern.computed ? undefined : nameOf(pattern.key)
  return parametersOf(pattern.value, name === undefined ? {} : { ...parameter, key: name })
}

function assignment(node: Babel.Node): Node | undefined {
  switch (node.type) {
    case 'VariableDeclaration': {
      const reach = node.kind === 'var' ? 'function' : 'block'
      return group(
        node,
        node.declarations.map(({ id, init }) =>
          assign(id, reach, init ? convert(init) : undefined, requiredBy(init)),
        ),
      )
    }
    case 'AssignmentExpression': {
      const assigned = assign(node.left, 'declared', convert(node.right))
      return node.operator === '=' ? assigned : make(node, { kind: 'branch', body: [assigned] })
    }
    case 'UpdateExpression':
      return assign(node.argument, 'declared')
    case 'ForInStatement':
    case 'ForOfStatement':
      if (node.left.type === 'VariableDeclaration') return undefined
      return group(node, [assign(node.left, 'declared'), convert(node.right), convert(node.body)])
    case 'CatchClause':
      return node.param ? group(node, [assign(node.param, 'block'), convert(node.body)]) : undefined
    default:
      return undefined
  }
}

function assign(target: Babel.Node, reach: Reach, value?: Node, imports?: string): Node {
  if (target.type === 'Identifier')
    return {
      ...make(target, { kind: 'bind', name: target.name, reach, value, imports }),
      end: value?.end ?? target.end ?? 0,
    }
  if (target.type.endsWith('MemberExpression'))
    return make(target, { kind: 'change', target: convert(target), value })
  const path = imports && target.type === 'ObjectProperty' ? `${imports}.${nameOf(target.key)}` : imports
  const parts = partsOf(target).map((part) => assign(part, reach, undefined, path))
  if (target.type === 'ObjectProperty') parts.push(key(target.key, target.computed))
  if (target.type === 'AssignmentPattern') parts.push(convert(target.right))
  return make(target, { kind: 'other', body: value ? [...parts, value] : parts })
}
