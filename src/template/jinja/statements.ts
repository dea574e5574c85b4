// Each function reads a tag with its body, and gives the function that renders them.
import { badInput, type Place } from '../../input/faults.js'
import { asText } from '../../input/values.js'
import { MissingVariable, pathSteps, PLAIN_PATH, UnusableValue, valueAtPath } from '../template.js'
import { iterate } from './builtins.js'
import { callable, itemsOf, Markup, Missing, MissingError, printed, text, type Data } from './data.js'
import {
  isMet,
  literal,
  parseExpression,
  parseFilter,
  parseOr,
  parseTuple,
  type Expression,
} from './expressions.js'
import type { Frame, Target } from './frame.js'
import { countCharacters, countSteps, RenderError } from './limits.js'
import type { FieldPath, Names } from './names.js'
import { escape } from './text.js'
import type { Tag } from './tokens.js'

/** Gives nothing for a tag that writes nothing. */
type Statement = (frame: Frame) => string | void
export type Render = (frame: Frame) => string

/** Where in a template the parser is. */
export interface Block {
  pieces: Iterator<string | Tag, undefined>
  names: Names
  isInLoop: boolean
  include(path: string, isOptional: boolean, place: Place, names: Names): Promise<Render>
}

const COLUMN_NAME = /^\p{L}[\p{L}\p{N}_]*(?:[ -]\p{L}[\p{L}\p{N}_]*)+$/u

/** Reads up to a tag that starts with one of `ends`, and gives that tag too. */
export async function parseUpTo(block: Block, opening: Tag, ends: string[]): Promise<[Render, Tag?]> {
  const body: Render[] = []
  const render: Render = (frame) => {
    let output = ''
    for (const statement of body) if (!frame.rendering.jump) output += statement(frame)
    return output
  }
  for (;;) {
    const piece = block.pieces.next().value
    if (piece === undefined) return [render]
    if (typeof piece === 'string') body.push(placed(opening, () => counted(piece)))
    else if (piece.typed.startsWith('{%') && ends.includes(piece.peek())) return [render, piece]
    else body.push(await parseTag(piece, block))
  }
}

async function parseTag(tag: Tag, block: Block): Promise<Render> {
  try {
    if (tag.typed.startsWith('{{')) return placed(tag, parsePrint(tag, block.names))
    const statement = await parseStatement(tag, block)
    tag.expectEnd()
    return placed(tag, statement)
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof RenderError)) throw error
    throw badInput('this tag nests too deeply, or has a value that is too large. Simplify it.', tag.place)
  }
}

/** Adds the place of the innermost tag to an error. */
function placed({ typed, place }: Tag, statement: Statement): Render {
  return (frame) => {
    try {
      countSteps(1)
      return statement(frame) ?? ''
    } catch (error) {
      if (error instanceof MissingError) throw new MissingVariable(typed, error.variable, place)
      if (error instanceof RenderError && error.kind === 'case')
        throw new UnusableValue(typed, error.message, place)
      if (error instanceof RenderError)
        throw badInput(`the prompt cannot be rendered: ${error.message}.`, place)
      if (!(error instanceof RangeError)) throw error
      throw badInput('the prompt cannot be rendered: it nests too deeply, or makes too large a value.', place)
    }
  }
}

function counted(output: string): string {
  countCharacters(output.length)
  return output
}

/** Rendered text as a value, which is not escaped again. */
function captured(output: string, frame: Frame): Data {
  return frame.rendering.isEscaping ? new Markup(output) : output
}

function withEscaping(isOn: boolean, body: Render, frame: Frame): string {
  const outer = frame.rendering.isEscaping
  frame.rendering.isEscaping = isOn
  const output = body(frame)
  frame.rendering.isEscaping = outer
  return output
}

/** What follows a tag, up to one of `ends`. `changes` has what is different inside it. */
async function parseBody(
  tag: Tag,
  block: Block,
  ends: string[],
  changes?: Partial<Block>,
): Promise<[Render, Tag]> {
  block.names.read(tag)
  tag.accept(':')
  tag.expectEnd()
  const [body, end] = await parseUpTo({ ...block, names: block.names.inner(), ...changes }, tag, ends)
  if (!end) throw tag.syntaxError(`${tag.typed} has no {% ${ends[0]} %}`)
  return [body, end]
}

async function parseStatement(tag: Tag, block: Block): Promise<Statement> {
  const { names } = block
  const keyword = tag.take('name')
  switch (keyword) {
    case 'if':
      return parseIf(tag, block)
    case 'for':
      return parseFor(tag, block)
    case 'set': {
      const target = parseTarget(tag)
      const value = tag.accept('=') ? parseTuple(tag) : await parseCapture(tag, block, 'endset')
      names.read(tag).declare(target)
      return (frame) => void frame.assign(target, value(frame, true))
    }
    case 'filter': {
      const value = await parseCapture(tag, block, 'endfilter')
      return (frame) => counted(text(value(frame)))
    }
    case 'with':
      return parseWith(tag, block)
    case 'block': {
      tag.take('name')
      tag.accept('scoped')
      const [body] = await parseBody(tag, block, ['endblock'], { isInLoop: false })
      return (frame) => body(frame.inner())
    }
    case 'autoescape': {
      const test = parseExpression(tag)
      const [body] = await parseBody(tag, block, ['endautoescape'])
      return (frame) => withEscaping(isMet(test, frame), body, frame.inner())
    }
    case 'macro': {
      const name = tag.take('name')
      names.declare(name)
      const macro = await parseMacro(tag, block, parseParameters(tag, names), 'endmacro')
      return (frame) => void frame.assign(name, macro(frame))
    }
    case 'call': {
      const [parameters, { callWith }] = [parseParameters(tag, names.inner()), parseExpression(tag)]
      if (!callWith) throw tag.unexpected('a call of a macro')
      const caller = await parseMacro(tag, block, parameters, 'endcall')
      return (frame) => counted(text(callWith(frame, caller(frame))))
    }
    case 'do': {
      const value = parseTuple(tag)
      names.read(tag)
      return (frame) => void value(frame)
    }
    case 'break':
    case 'continue':
      if (!block.isInLoop) throw badInput(`{% ${keyword} %} must be directly inside a loop.`, tag.place)
      return (frame) => void (frame.rendering.jump = keyword)
    case 'include':
      return parseInclude(tag, block)
    case 'elseif':
    case 'import':
    case 'from':
    case 'extends': {
      const remedy =
        keyword === 'elseif' ? 'Write {% elif %}' : 'Use {% include %}, or put the text in this file'
      throw badInput(`the prompt cannot be rendered: ${tag.typed} is not supported. ${remedy}.`, tag.place)
    }
    default:
      throw tag.syntaxError(`unexpected {% ${keyword} %}`)
  }
}

function parsePrint(tag: Tag, names: Names): Statement {
  const [value, field] = parsePrinted(tag)
  names.read(tag, field)
  function valueIn(frame: Frame): Data {
    if (!field || field.names.some((name) => frame.local(name) !== undefined)) return value(frame)
    const found = valueAtPath(frame.rendering.scope, field.steps)
    if (found === undefined) throw new MissingError(field.steps.join('.'))
    return asText(found)
  }
  return (frame) => {
    const result = valueIn(frame)
    const isEscaped = frame.rendering.isEscaping && !(result instanceof Markup)
    return counted(isEscaped ? escape(printed(result)) : printed(result))
  }
}

function parsePrinted(tag: Tag): [Expression, FieldPath?] {
  const code = tag.typed.replace(/^\{\{[-+]?|[-+]?\}\}$/g, '').trim()
  const column = COLUMN_NAME.test(code) ? { names: code.split('-'), steps: [code] } : undefined
  try {
    const value = parseTuple(tag)
    tag.expectEnd()
    if (column && !code.includes(' ')) return [value, column]
    const isPath = value.literal === undefined && PLAIN_PATH.test(code)
    return isPath ? [value, { names: code.split(/[.[]/, 1), steps: pathSteps(code) }] : [value]
  } catch (error) {
    if (!column) throw error
    return [literal(new Missing(code)), column]
  }
}

async function parseIf(tag: Tag, block: Block): Promise<Statement> {
  const test = parseTuple(tag)
  const [ifTrue, ifFalse] = [block.names.inner(), block.names.inner()]
  const [body, end] = await parseBody(tag, block, ['endif', 'elif', 'else'], { names: ifTrue })
  let otherwise: Render | undefined
  if (end.accept('elif')) otherwise = placed(end, await parseIf(end, { ...block, names: ifFalse }))
  else if (end.accept('else')) [otherwise] = await parseBody(end, block, ['endif'], { names: ifFalse })
  block.names.declare(
    [...ifTrue.locals].filter((name) => ifFalse.locals.has(name) && !block.names.locals.has(name)),
  )
  return (frame) => (isMet(test, frame) ? body : otherwise)?.(frame)
}

async function parseFor(tag: Tag, block: Block): Promise<Statement> {
  const target = parseTarget(tag)
  const items = parseTuple(tag.expect('in'), parseOr)
  if (items.variable) tag.structured.push(items.variable)
  const names = block.names.read(tag).inner(target)
  const condition = tag.accept('if') ? parseExpression(tag) : literal(true)
  const isRecursive = tag.accept('recursive')
  const inside = { names: names.read(tag).inner('loop'), isInLoop: true }
  const [body, end] = await parseBody(tag, block, ['endfor', 'else'], inside)
  const [otherwise] = end.accept('else') ? await parseBody(end, block, ['endfor']) : []

  function run(source: Data, frame: Frame, depth: number): string {
    const passes = (item: Data): boolean => isMet(condition, frame.inner().assign(target, item))
    const recurse = ([inner = null]: Data[]): Data => captured(run(inner, frame, depth + 1), frame)
    // As in Jinja2, `else` runs unless the body has once run to its end.
    let [output, hasFinished] = ['', false]
    for (const [item, loop] of iterate(itemsOf(source), passes, depth, isRecursive ? recurse : undefined)) {
      output += body(frame.inner().assign(target, item).assign('loop', loop))
      const { jump } = frame.rendering
      frame.rendering.jump = undefined
      if (jump === 'break') break
      hasFinished ||= !jump
    }
    return hasFinished || !otherwise ? output : output + otherwise(frame.inner())
  }
  return (frame) => run(items(frame), frame, 0)
}

/** The text of a filter block or a set block. */
async function parseCapture(tag: Tag, block: Block, end: 'endfilter' | 'endset'): Promise<Expression> {
  const filters = end === 'endfilter' ? [parseFilter(tag)] : []
  while (tag.accept('|')) filters.push(parseFilter(tag))
  const [body] = await parseBody(tag, block, [end], { isInLoop: false })
  return (frame) =>
    filters.reduce((value, filter) => filter(value, frame), captured(body(frame.inner()), frame))
}

async function parseWith(tag: Tag, block: Block): Promise<Statement> {
  const bindings: [Target, Expression][] = []
  while ((bindings.length === 0 || tag.accept(',')) && tag.peek())
    bindings.push([parseTarget(tag), parseExpression(tag.expect('='))])
  const names = block.names.inner(bindings.map(([target]) => target))
  const [body] = await parseBody(tag, block, ['endwith'], { names })
  return (frame) =>
    body(bindings.reduce((inner, [target, value]) => inner.assign(target, value(frame, true)), frame.inner()))
}

function parseTarget(tag: Tag): Target {
  function parseOne(): Target {
    if (tag.accept('(')) {
      const inner = parseTarget(tag)
      tag.expect(')')
      return inner
    }
    const name = tag.take('name')
    return tag.accept('.') ? { namespace: name, name: tag.take('name') } : name
  }
  const first = parseOne()
  if (tag.peek() !== ',') return first
  const targets = [first]
  while (tag.accept(',') && !['in', '=', ')'].includes(tag.peek())) targets.push(parseOne())
  return targets
}

type Signature = [defaults: [string, Expression][], inside: Names]

function parseParameters(tag: Tag, around: Names): Signature {
  const parameters = tag.listIn('(', ')', (): [string, Expression] => {
    const name = tag.take('name')
    return [name, tag.accept('=') ? parseExpression(tag) : literal(new Missing(name))]
  })
  const inside = around.macro([...parameters.map(([name]) => name), 'caller', 'varargs', 'kwargs'])
  return [parameters, inside.read(tag)]
}

async function parseMacro(
  tag: Tag,
  block: Block,
  [parameters, names]: Signature,
  end: string,
): Promise<Expression> {
  const [body] = await parseBody(tag, block, [end], { names, isInLoop: false })
  return (frame) => {
    const { isEscaping } = frame.rendering
    return callable((positional, named) => {
      const others = new Map(named)
      const inner = frame.inner().assign('caller', others.get('caller') ?? new Missing('caller'))
      others.delete('caller')
      parameters.forEach(([name, fallback], index) => {
        const given = index < positional.length ? positional[index] : others.get(name)
        others.delete(name)
        inner.assign(name, given === undefined ? fallback(inner) : given)
      })
      inner.assign('varargs', positional.slice(parameters.length)).assign('kwargs', others)
      return captured(withEscaping(isEscaping, body, inner), frame)
    })
  }
}

async function parseInclude(tag: Tag, block: Block): Promise<Statement> {
  const path = tag.isAt('string') && tag.takeString()
  const isOptional = Boolean(tag.accept('ignore missing'))
  tag.accept('with context')
  if (!path || tag.peek())
    throw badInput('an include must name one file in quotes, as in {% include "rules.md" %}.', tag.place)
  const body = await block.include(path, isOptional, tag.place, block.names.inner())
  return (frame) => body(frame.inner())
}
