import { badInput } from '../../input/faults.js'
import { pathSteps, PLAIN_PATH, type Origin } from '../template.js'
import { Missing } from './data.js'
import { RenderError } from './limits.js'
import {
  literal,
  parseExpression,
  parseOr,
  parseStep,
  parseString,
  parseTuple,
  parseUntil,
} from './parse-expression.js'
import { syntaxError, tokenize, type Tag } from './tokens.js'
import type { Content, Include, Macro, Statement, Step, Target, Written } from './tree.js'

const COLUMN_NAME = /^\p{L}[\p{L}\p{N}_]*(?:[ -]\p{L}[\p{L}\p{N}_]*)+$/u

export interface Parsed {
  body: Statement[]
  includes: (Include & { tag: Written })[]
}

export function parseTemplate(source: string, origin: Origin): Parsed {
  const pieces = tokenize(source, origin)
  const includes: Parsed['includes'] = []
  let isInLoop = false
  let lastTag: Written = { place: origin, typed: '' }

  /** Reads up to a tag that starts with one of `ends`, and gives that tag too. */
  function parseUpTo(opening: Written, ends: string[]): [Statement[], Tag | undefined] {
    const body: Statement[] = []
    for (let piece; (piece = pieces.next().value) !== undefined;) {
      if (typeof piece === 'string') {
        body.push({ kind: 'text', text: piece, tag: opening })
        continue
      }
      const isPrint = piece.written.typed.startsWith('{{')
      lastTag = piece.written
      if (!isPrint && ends.includes(piece.peek()?.text ?? '')) return [body, piece]
      const statement = { ...(isPrint ? parsePrint(piece) : parseStatement(piece)), tag: piece.written }
      if (!isPrint) piece.expectEnd()
      if (statement.kind === 'include') includes.push(statement)
      body.push(statement)
    }
    return [body, undefined]
  }

  function parseBranch(opening: Tag, ends: string[], allowsBreak = isInLoop): [Statement[], Tag] {
    opening.accept(':')
    opening.expectEnd()
    const outer = isInLoop
    isInLoop = allowsBreak
    const [body, end] = parseUpTo(opening.written, ends)
    isInLoop = outer
    if (!end) throw syntaxError(`${opening.written.typed} has no {% ${ends[0]} %}`, opening.written)
    return [body, end]
  }

  function parseBody(opening: Tag, end: string, allowsBreak = isInLoop): Statement[] {
    return parseBranch(opening, [end], allowsBreak)[0]
  }

  function parseIf(tag: Tag): Content {
    const test = parseTuple(tag)
    const [body, end] = parseBranch(tag, ['endif', 'elif', 'else'])
    if (end.accept('elif'))
      return { kind: 'if', test, body, otherwise: [{ ...parseIf(end), tag: end.written }] }
    return { kind: 'if', test, body, otherwise: end.accept('else') ? parseBody(end, 'endif') : [] }
  }

  function parseFor(tag: Tag): Content {
    const target = parseTarget(tag)
    tag.expect('in')
    const items = parseTuple(tag, parseOr)
    const condition = tag.accept('if') ? parseExpression(tag) : undefined
    const isRecursive = tag.accept('recursive')
    const [body, end] = parseBranch(tag, ['endfor', 'else'], true)
    const otherwise = end.accept('else') ? parseBody(end, 'endfor') : []
    return { kind: 'for', target, items, condition, isRecursive, body, otherwise }
  }

  function parseCapture(tag: Tag, target: Target | undefined, filters: Step[], end: string): Content {
    while (tag.accept('|')) filters.push(parseStep(tag))
    return { kind: 'capture', target, filters, body: parseBody(tag, end, false) }
  }

  function parseStatement(tag: Tag): Content {
    const keyword = tag.take('name')
    switch (keyword) {
      case 'if':
        return parseIf(tag)
      case 'for':
        return parseFor(tag)
      case 'set': {
        const target = parseTarget(tag)
        if (tag.accept('=')) return { kind: 'set', target, value: parseTuple(tag) }
        return parseCapture(tag, target, [], 'endset')
      }
      case 'filter':
        return parseCapture(tag, undefined, [parseStep(tag)], 'endfilter')
      case 'with':
        return { kind: 'with', bindings: parseBindings(tag), body: parseBody(tag, 'endwith') }
      case 'block':
        tag.take('name')
        tag.accept('scoped')
        return { kind: 'with', bindings: [], body: parseBody(tag, 'endblock', false) }
      case 'autoescape':
        return { kind: 'autoescape', test: parseExpression(tag), body: parseBody(tag, 'endautoescape') }
      case 'macro': {
        const name = tag.take('name')
        return {
          kind: 'macro',
          name,
          parameters: parseParameters(tag),
          body: parseBody(tag, 'endmacro', false),
        }
      }
      case 'call': {
        const [parameters, call] = [parseParameters(tag), parseExpression(tag)]
        if (call.kind !== 'call') throw tag.unexpected('a call of a macro')
        return { kind: 'call', call, parameters, body: parseBody(tag, 'endcall', false) }
      }
      case 'do':
        return { kind: 'do', value: parseTuple(tag) }
      case 'break':
      case 'continue':
        if (!isInLoop) throw badInput(`{% ${keyword} %} must be directly inside a loop.`, tag.written.place)
        return { kind: keyword }
      case 'include':
        return parseInclude(tag)
      case 'elseif':
        throw unsupported(tag, 'Write {% elif %}.')
      case 'import':
      case 'from':
      case 'extends':
        throw unsupported(tag, 'Use {% include %}, or put the text in this file.')
      default:
        throw syntaxError(`unexpected {% ${keyword} %}`, tag.written)
    }
  }

  try {
    return { body: parseUpTo(lastTag, [])[0], includes }
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof RenderError)) throw error
    throw badInput('this tag nests too deeply, or has a value that is too large. Simplify it.', lastTag.place)
  }
}

function unsupported({ written }: Tag, remedy: string): Error {
  return badInput(
    `the prompt cannot be rendered: ${written.typed} is not supported. ${remedy}`,
    written.place,
  )
}

function parsePrint(tag: Tag): Content {
  const code = tag.written.typed.replace(/^\{\{[-+]?|[-+]?\}\}$/g, '').trim()
  const isColumn = COLUMN_NAME.test(code)
  const column = { names: code.split('-'), steps: [code] }
  try {
    const value = parseTuple(tag)
    tag.expectEnd()
    if (isColumn && !code.includes(' ')) return { kind: 'print', value, field: column }
    const isPath = value.kind !== 'literal' && PLAIN_PATH.test(code)
    const field = isPath ? { names: code.split(/[.[]/, 1), steps: pathSteps(code) } : undefined
    return { kind: 'print', value, field }
  } catch (error) {
    if (!isColumn) throw error
    return { kind: 'print', value: literal(new Missing(code)), field: column }
  }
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
  if (tag.peek()?.text !== ',') return first
  const targets = [first]
  while (tag.accept(',') && !['in', '=', ')'].includes(tag.peek()?.text ?? '')) targets.push(parseOne())
  return targets
}

function parseBindings(tag: Tag): (Content & { kind: 'with' })['bindings'] {
  if (!tag.peek()) return []
  const target = parseTarget(tag)
  tag.expect('=')
  return [[target, parseExpression(tag)], ...(tag.accept(',') ? parseBindings(tag) : [])]
}

function parseParameters(tag: Tag): Macro['parameters'] {
  if (!tag.accept('(')) return []
  return parseUntil(tag, ')', () => [tag.take('name'), tag.accept('=') ? parseExpression(tag) : undefined])
}

function parseInclude(tag: Tag): Include {
  const path = tag.peek()?.kind === 'string' && parseString(tag)
  const isOptional = tag.accept('ignore', 'missing')
  tag.accept('with', 'context')
  if (path && !tag.peek()) return { kind: 'include', path, isOptional, body: [] }
  throw badInput(
    'an include must name one file in quotes, as in {% include "rules.md" %}.',
    tag.written.place,
  )
}
