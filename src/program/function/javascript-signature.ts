// JavaScript does not tell a function's parameters, so they are read from its code.
import { parse, type ParserPlugin } from '@babel/parser'
import type * as Babel from '@babel/types'
import { listOf } from '../../input/words.js'
import type { Parameter, Signature } from './signature.js'
import { FunctionError, needsWrapper, type Target } from './target.js'

/** What driver.mts found. */
export interface Description {
  /** As it runs. Empty if it is not exported, or is a property of each instance. */
  source: string
  /** Set when a class has to be constructed for it. */
  constructorLength?: number
  functions: string[]
  fileText: string
}

/** A file's code, with what its top level declares by name. A member is `Class.method`. */
interface Code {
  text: string
  declared: Map<string, Babel.Node>
}

export function javascriptSignature(target: Target, found: Description): Signature {
  const { source, constructorLength, functions, fileText } = found
  const file = read(fileText, target.file)
  const written = functionIn(file, target.name)
  if (!source && !(written && constructorLength !== undefined)) {
    const problem = written
      ? `it is not exported. Export ${target.name.split('.')[0]} from the file.`
      : `the file exports no such function. Its functions are: ${listOf(functions, 30) || 'none'}.`
    throw new FunctionError(target, problem)
  }
  if (constructorLength) refuseConstructorArguments(target, file)
  // The file comes first, as a compiler drops the mark of an optional parameter, and may rename one.
  if (written) return signatureOf(written, file)
  for (const text of [`const own = ${source}`, `const own = { ${source} }`]) {
    const code = read(text, 'own.js')
    const running = [...code.declared.keys()].map((name) => functionIn(code, name)).find(Boolean)
    if (running) return signatureOf(running, code)
  }
  throw needsWrapper(target, 'its parameters cannot be read.')
}

function refuseConstructorArguments(target: Target, file: Code): void {
  const owner = target.name.replace(/\.[^.]*$/, '')
  const constructor = functionIn(file, `${owner}.constructor`)
  const needed = constructor && signatureOf(constructor, file).parameters.filter((own) => own.isRequired)
  if (needed?.length === 0) return
  const names = needed ? `: ${listOf(needed.map(({ name }) => name))}` : ''
  throw needsWrapper(target, `new ${owner}() needs arguments${names}.`)
}

function read(text: string, file: string): Code {
  const plugins: ParserPlugin[] = ['decorators-legacy', /ts$/i.test(file) ? 'typescript' : 'jsx']
  if (/tsx$/i.test(file)) plugins.push('typescript')
  try {
    const { program } = parse(text, { sourceType: 'unambiguous', errorRecovery: true, plugins })
    return { text, declared: new Map(program.body.flatMap(declarationsIn)) }
  } catch {
    return { text, declared: new Map() }
  }
}

function declarationsIn(node: Babel.Node | null | undefined): [string, Babel.Node][] {
  switch (node?.type) {
    case 'ExportNamedDeclaration':
      return declarationsIn(node.declaration)
    case 'ExportDefaultDeclaration':
      return [...declarationsIn(node.declaration), ...withMembers('default', node.declaration)]
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id, init }) => (init ? withMembers(nameOf(id), init) : []))
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return withMembers(nameOf(node.id), node)
    case 'TSInterfaceDeclaration':
      return [[`type ${node.id.name}`, node.body]]
    case 'TSTypeAliasDeclaration':
      return [[`type ${node.id.name}`, node.typeAnnotation]]
    default:
      return []
  }
}

function withMembers(name: string, node: Babel.Node): [string, Babel.Node][] {
  const isClass = node.type === 'ClassDeclaration' || node.type === 'ClassExpression'
  const members = isClass ? node.body.body : node.type === 'ObjectExpression' ? node.properties : []
  const named = members.flatMap((own): [string, Babel.Node][] =>
    'key' in own ? [[`${name}.${nameOf(own.key)}`, ('value' in own && own.value) || own]] : [],
  )
  return [[name, node], ...named]
}

function nameOf(node: Babel.Node | null | undefined): string {
  return node?.type === 'Identifier' ? node.name : node?.type === 'StringLiteral' ? node.value : ''
}

function functionIn({ declared }: Code, name: string): Babel.Function | undefined {
  const node = declared.get(name)
  return node && 'params' in node && 'body' in node ? node : undefined
}

function signatureOf(node: Babel.Function, code: Code): Signature {
  const positions = node.params
    .map((own) => (own.type === 'TSParameterProperty' ? own.parameter : own))
    .filter((own) => own.type !== 'RestElement' && nameOf(own) !== 'this')
    .map((own) => parametersAt(own, code))
  return {
    parameters: positions.flat(),
    layout: positions.map((own) => (Array.isArray(own) ? own.map(({ name }) => name) : own.name)),
    source: textOf(node, code),
  }
}

function parametersAt(node: Babel.Node, code: Code): Parameter | Parameter[] {
  const pattern = node.type === 'AssignmentPattern' ? node.left : node
  const isRequired = pattern === node && !isOptional(node)
  const type = typeOf(pattern)
  if (pattern.type !== 'ObjectPattern')
    return { name: nameOf(pattern) || textOf(pattern, code), isRequired, type: textOf(type, code) }
  const members = membersOf(type, code)
  return pattern.properties.flatMap((property) => {
    if (property.type === 'RestElement') return []
    const name = nameOf(property.key)
    const member = members.find((own) => 'key' in own && nameOf(own.key) === name)
    const hasDefault = property.value.type === 'AssignmentPattern'
    return {
      name,
      isRequired: isRequired && !hasDefault && !isOptional(member),
      type: textOf(typeOf(member), code),
    }
  })
}

function membersOf(type: Babel.Node | undefined, { declared }: Code): Babel.Node[] {
  const own = type?.type === 'TSTypeReference' ? declared.get(`type ${nameOf(type.typeName)}`) : type
  return own?.type === 'TSTypeLiteral' ? own.members : own?.type === 'TSInterfaceBody' ? own.body : []
}

function isOptional(node: Babel.Node | undefined): boolean {
  return node !== undefined && 'optional' in node && node.optional === true
}

function typeOf(node: Babel.Node | undefined): Babel.Node | undefined {
  const annotation = node && 'typeAnnotation' in node ? node.typeAnnotation : undefined
  return annotation?.type === 'TSTypeAnnotation' ? annotation.typeAnnotation : undefined
}

function textOf(node: Babel.Node | undefined, { text }: Code): string {
  return node ? text.slice(node.start ?? 0, node.end ?? 0) : ''
}
