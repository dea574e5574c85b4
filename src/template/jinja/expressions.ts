// Each function reads a part of a tag, and gives the function that evaluates it.
import { callFunction } from './builtins.js'
import { asField, Cell, isTrue, itemsOf, mapOf, Missing, text, type Data, type Named } from './data.js'
import { applyFilter, applyTest } from './filters.js'
import type { Frame } from './frame.js'
import { callMethod, invoke } from './methods.js'
import { float, integer } from './numbers.js'
import { arithmetic, compare, keyOf, memberOf, slice } from './operators.js'
import type { Tag } from './tokens.js'

export interface Expression {
  /** Variables are optional in a condition, a choice or an assignment, and before `or` or `default`. */
  (frame: Frame, isOptional?: boolean): Data
  // At most one of these is set, by what the expression is.
  variable?: string
  literal?: Data
  member?: [object: Expression, key: Expression]
  callWith?: (frame: Frame, caller?: Data) => Data
}

type Arguments = (frame: Frame) => [positional: Data[], named: Named]

const CONSTANTS = new Map<string, Data>(
  Object.entries({ true: true, True: true, false: false, False: false, none: null, None: null }),
)
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', 'in', 'not in']
/** From the loosest to the tightest. */
const ARITHMETIC = [['+', '-'], ['~'], ['*', '/', '//', '%'], ['**']]
const FILTERS_OF_LISTS = ['join', 'map', 'max', 'min', 'sort', 'sum']

export const literal = (value: Data): Expression => Object.assign(() => value, { literal: value })
export const isMet = (condition: Expression, frame: Frame): boolean => isTrue(condition(frame, true))

/** A missing value is read as empty, such as `user.nickname`. A variable of the case must be `isOptional` for that. */
function orEmpty(expression: Expression, frame: Frame, isOptional = false): Data {
  const value = expression(frame, isOptional)
  const isRequired = !isOptional && expression.variable && frame.local(expression.variable) === undefined
  return value instanceof Missing && !isRequired ? new Missing(undefined) : value
}

function list(items: Expression[]): Expression {
  return (frame, isOptional) => items.map((item) => orEmpty(item, frame, isOptional))
}

/** An expression, or several with commas between them. */
export function parseTuple(tag: Tag, parseItem = parseExpression): Expression {
  const first = parseItem(tag)
  if (tag.peek() !== ',') return first
  const items = [first]
  while (tag.accept(',') && tag.peek() && tag.peek() !== ')') items.push(parseItem(tag))
  return list(items)
}

export function parseExpression(tag: Tag, value = parseOr(tag)): Expression {
  if (!tag.accept('if')) return value
  const test = parseOr(tag)
  const otherwise = tag.accept('else') ? parseExpression(tag) : literal(new Missing(undefined))
  return parseExpression(tag, (frame) => (isMet(test, frame) ? value : otherwise)(frame, true))
}

export function parseOr(tag: Tag, left = parseAnd(tag)): Expression {
  if (!tag.accept('or')) return left
  const right = parseAnd(tag)
  return parseOr(tag, (frame, isOptional) => {
    const first = left(frame, true)
    if (isTrue(first)) return first
    const second = right(frame, isOptional)
    // A cell that holds 0 is filled in, so `count or "unknown"` prints it.
    return first instanceof Cell ? new Cell(first.typed, first.isInTable, second) : second
  })
}

function parseAnd(tag: Tag, left = parseComparison(tag)): Expression {
  if (!tag.accept('and')) return left
  const right = parseComparison(tag)
  return parseAnd(tag, (frame, isOptional) => {
    const first = left(frame, isOptional)
    return isTrue(first) ? right(frame, isOptional) : first
  })
}

function parseComparison(tag: Tag): Expression {
  if (tag.accept('not')) {
    const negated = parseComparison(tag)
    return (frame) => !isMet(negated, frame)
  }
  const first = parseArithmetic(tag)
  const others: [string, Expression][] = []
  for (let operator; (operator = tag.accept(...COMPARISONS));) others.push([operator, parseArithmetic(tag)])
  if (others.length === 0) return first
  return (frame, isOptional) => {
    let right = orEmpty(first, frame, isOptional)
    return others.every(([operator, operand]) => {
      const left = right
      right = orEmpty(operand, frame, isOptional)
      return compare(operator, left, right)
    })
  }
}

function parseArithmetic(tag: Tag, level = 0): Expression {
  const operators = ARITHMETIC[level]
  if (!operators) return parseFilters(tag, parseSigned(tag))
  let left = parseArithmetic(tag, level + 1)
  for (let operator; (operator = tag.accept(...operators));)
    left = operation(operator, left, parseArithmetic(tag, level + 1))
  return left
}

function operation(operator: string, left: Expression, right: Expression): Expression {
  return (frame, isOptional) =>
    operator === '~'
      ? arithmetic(operator, orEmpty(left, frame, isOptional), orEmpty(right, frame, isOptional))
      : arithmetic(operator, left(frame, isOptional), right(frame, isOptional))
}

function parseSigned(tag: Tag): Expression {
  const sign = tag.accept('-', '+')
  // It multiplies by 1 or -1, but unlike `*` it cannot repeat a text.
  return sign ? operation('sign', literal(Number(`${sign}1`)), parseSigned(tag)) : parsePostfix(tag)
}

function parseFilters(tag: Tag, subject: Expression): Expression {
  if (tag.accept('is')) return parseFilters(tag, parseTest(tag, subject))
  if (!tag.accept('|')) return subject
  if (subject.variable && FILTERS_OF_LISTS.includes(tag.peek())) tag.structured.push(subject.variable)
  const hasDefault = ['default', 'd'].includes(tag.peek())
  const filter = parseFilter(tag)
  return parseFilters(tag, (frame, isOptional) =>
    filter(orEmpty(subject, frame, isOptional || hasDefault), frame),
  )
}

export function parseFilter(tag: Tag): (subject: Data, frame: Frame) => Data {
  const [name, args] = [tag.take('name'), parseArguments(tag)]
  return (subject, frame) => applyFilter(name, subject, ...args(frame))
}

function parseTest(tag: Tag, subject: Expression): Expression {
  const isNegated = Boolean(tag.accept('not'))
  const name = tag.take('name')
  // `is divisibleby 3` needs no brackets.
  const startsValue = tag.peek() && (!tag.isAt('symbol') || ['[', '{', '-'].includes(tag.peek()))
  const bare = startsValue && !['else', 'or', 'and', 'if'].includes(tag.peek()) ? [parseSigned(tag)] : []
  const args = parseArguments(tag, bare)
  return (frame, isOptional) => applyTest(name, subject(frame, isOptional), ...args(frame)) !== isNegated
}

function parseArguments(tag: Tag, positional: Expression[] = []): Arguments {
  const named: [string, Expression][] = []
  const spread: [stars: string, Expression][] = []
  tag.listIn('(', ')', () => {
    const stars = tag.accept('*', '**')
    if (stars) return spread.push([stars, parseExpression(tag)])
    if (named.length === 0 && tag.peek(1) !== '=') return positional.push(parseExpression(tag))
    return named.push([tag.take('name'), parseExpression(tag.expect('='))])
  })
  return (frame) => {
    let values = positional.map((argument) => orEmpty(argument, frame))
    const byName: Named = new Map(named.map(([name, argument]) => [name, orEmpty(argument, frame)]))
    for (const [stars, argument] of spread) {
      if (stars === '*') values = values.concat(itemsOf(argument(frame)))
      else for (const [name, value] of mapOf(argument(frame))) byName.set(text(name), value)
    }
    return [values, byName]
  }
}

function parsePostfix(tag: Tag, subject = parsePrimary(tag)): Expression {
  if (tag.peek() === '(') return parsePostfix(tag, parseCall(tag, subject))
  if (tag.accept('[')) return parsePostfix(tag, parseSubscript(tag, subject))
  if (!tag.accept('.')) return subject
  const key = tag.isAt('number') ? Number(tag.take('number')) : tag.take('name')
  return parsePostfix(tag, member(tag, subject, literal(key)))
}

function parseCall(tag: Tag, callee: Expression): Expression {
  // The name that was just read is no variable of the case.
  if (callee.variable) tag.variables.pop()
  const args = parseArguments(tag)
  function call(frame: Frame, caller?: Data): Data {
    const [positional, named] = args(frame)
    if (caller) named.set('caller', caller)
    if (callee.variable && frame.local(callee.variable) === undefined)
      return callFunction(callee.variable, positional, named)
    if (!callee.member) return invoke(callee(frame), positional, named)
    return callMethod(callee.member[0](frame), text(callee.member[1](frame)), positional, named)
  }
  return Object.assign((frame: Frame) => call(frame), { callWith: call })
}

function parseSubscript(tag: Tag, subject: Expression): Expression {
  const parseBound = (): Expression =>
    [':', ']'].includes(tag.peek()) ? literal(null) : parseExpression(tag)
  const bounds: [Expression, ...Expression[]] = [parseBound()]
  while (bounds.length < 3 && tag.accept(':')) bounds.push(parseBound())
  tag.expect(']')
  if (bounds.length === 1) return member(tag, subject, bounds[0])
  return (frame, isOptional) =>
    slice(subject(frame, isOptional), ...bounds.map((at) => at(frame, isOptional)))
}

function member(tag: Tag, object: Expression, key: Expression): Expression {
  // A method is no key of a map.
  if (object.variable && typeof key.literal === 'string' && tag.peek() !== '(')
    tag.structured.push(object.variable)
  const expression: Expression = (frame, isOptional) => {
    const [source, name] = [object(frame, isOptional), key(frame, isOptional)]
    const value = memberOf(source, name)
    if (value === undefined) return new Missing(pathTo(object) + text(name))
    return typeof name === 'string' ? asField(value) : value
  }
  expression.member = [object, key]
  return expression
}

/** `user.address.`, for naming a member that is missing. */
function pathTo({ variable, member: parts }: Expression): string {
  if (variable) return `${variable}.`
  return parts?.[1].literal === undefined ? '' : `${pathTo(parts[0])}${text(parts[1].literal)}.`
}

function parsePrimary(tag: Tag): Expression {
  if (tag.isAt('name')) return parseName(tag)
  if (tag.isAt('string')) return literal(tag.takeString())
  if (tag.isAt('number')) {
    const typed = tag.take('number').replaceAll('_', '')
    return literal(/^\d+[.e]/i.test(typed) ? float(Number(typed)) : integer(BigInt(typed)))
  }
  if (tag.peek() === '[') return list(tag.listIn('[', ']', () => parseExpression(tag)))
  if (tag.peek() === '{') return parseMap(tag)
  if (tag.accept('( )')) return list([])
  if (!tag.accept('(')) throw tag.unexpected('a value')
  const inner = parseTuple(tag)
  tag.expect(')')
  return inner
}

function parseName(tag: Tag): Expression {
  const name = tag.take('name')
  const constant = CONSTANTS.get(name)
  if (constant !== undefined) return literal(constant)
  tag.variables.push(name)
  return Object.assign((frame: Frame) => frame.lookUp(name), { variable: name })
}

function parseMap(tag: Tag): Expression {
  const pairs = list(
    tag.listIn('{', '}', () => list([parseExpression(tag), parseExpression(tag.expect(':'))])),
  )
  return (frame, isOptional) =>
    new Map((pairs(frame, isOptional) as [Data, Data][]).map(([key, value]) => [keyOf(key), value]))
}
