import { doubtAbout } from './certainty.js'
import type { Context, Reader } from './context.js'
import { javaScriptMethod, PYTHON_FUNCTIONS, pythonMethod, reindent } from './methods.js'
import { entriesOf, Refusal, refuse, UNKNOWN, type Content, type Lazy, type Reading } from './reading.js'
import { ancestorsOf, enclosing, keyOf, type Node, type NodeOf } from './tree.js'

const HARMLESS_DECORATOR =
  /^(functools\.)?(staticmethod|classmethod|property|cache|lru_cache|cached_property)\b/

/** A call of a string method, of `dedent`, or of a function in the same file. */
export function readCall(reader: Reader, call: NodeOf<'call'>, context: Context): Content {
  const { callee, args } = call
  const [argument, another] = args
  const reindenting = PYTHON_FUNCTIONS.get(reader.scopes.importedAs(callee) ?? '')
  if (reindenting && argument && !another) {
    const text = reader.read(argument, context)
    return text.kind === 'text' ? { kind: 'text', text: reindent(text, reindenting) } : UNKNOWN
  }
  if (argument && reader.at(callee).name === 'Object.freeze') return reader.read(argument, context)

  const declaration = reader.scopes.resolve(callee)
  const called = declaration?.bindings[0]?.value
  if (!declaration || called?.kind !== 'function') return readMethod(reader, call, context)
  if (context.isEmbedded) return UNKNOWN
  const doubt = doubtAbout(reader.tree, reader.scopes, declaration, callee)
  if (doubt) throw new Refusal(doubt.reason, reader.at(doubt.node).place)
  if (context.following.includes(declaration)) refuse(reader.at(callee), 'calls itself')
  const given = new Map([...context.given, ...argumentsFor(reader, called, call, context)])
  const result = readReturned(reader, called, declaration.name, {
    ...context,
    given,
    following: [...context.following, declaration],
  })
  return result.kind === 'unknown' ? UNKNOWN : result
}

function readMethod(reader: Reader, call: NodeOf<'call'>, context: Context): Content {
  const { callee } = call
  if (callee.kind !== 'member') return UNKNOWN
  const method = keyOf(callee) ?? ''
  const inner = { ...context, isEmbedded: true }
  const receiver = reader.read(callee.object, method === 'join' ? inner : context)
  if (receiver.kind === 'unknown') return UNKNOWN
  const takesFunction = call.args.some(
    (node) => (reader.scopes.resolve(node)?.bindings[0]?.value ?? node).kind === 'function',
  )
  const apply = reader.tree.language === 'python' ? pythonMethod : javaScriptMethod
  const keywords = call.keywords && reader.read(call.keywords, inner)
  const text = takesFunction
    ? undefined
    : apply({ method, receiver, args: reader.items(call.args, inner), keywords })
  if (text) return { kind: 'text', text }
  if (receiver.kind === 'text' && method !== 'join')
    throw new Refusal(`the text is changed by ${method}()`, reader.at(callee.key).place)
  return UNKNOWN
}

function argumentsFor(
  reader: Reader,
  called: NodeOf<'function'>,
  call: NodeOf<'call'>,
  context: Context,
): [Node, Lazy][] {
  const inner = { ...context, isEmbedded: true }
  const positional = reader.items(call.args, inner)
  const named = call.keywords && entriesOf(reader.read(call.keywords, inner))
  return called.parameters.map((node) => [
    node,
    () => {
      const { position = -1, keyword = '', key } = (node.kind === 'bind' && node.parameter) || {}
      const whole = positional[position] ?? named?.get(keyword)
      const passed = key === undefined || !whole ? whole : entriesOf(whole()).get(key)
      if (passed) return passed()
      if (node.kind === 'bind' && node.value) return reader.read(node.value, inner)
      return refuse(reader.at(node), 'gets no value that can be read')
    },
  ])
}

/** What a function returns, if it always returns the same expression. */
export function readReturned(
  reader: Reader,
  called: NodeOf<'function'>,
  name: string,
  context: Context,
): Reading {
  const { tree } = reader
  const at = (node: Node): Pick<Reading, 'name' | 'place'> => ({ ...reader.at(node), name })
  const decorator = called.decorators.find((node) => !HARMLESS_DECORATOR.test(tree.textOf(node)))
  if (decorator) refuse(at(decorator), 'has a decorator that may change its result')
  const [only, another] = tree.nodes.filter(
    (node): node is NodeOf<'return'> =>
      node.kind === 'return' && enclosing(tree, node, 'function') === called,
  )
  if (another) refuse(at(another), 'returns in more than one place')
  if (!only?.value) refuse(at(called), 'returns no string')
  const around = ancestorsOf(tree, only)
  if (around.slice(0, around.indexOf(called)).some(({ kind }) => kind === 'branch'))
    refuse(at(only), 'returns under a condition')
  return reader.read(only.value, context)
}
