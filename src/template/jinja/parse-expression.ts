import { Missing, type Data } from './data.js'
import { float, integer } from './numbers.js'
import { syntaxError, type Tag } from './tokens.js'
import type { Arguments, Expression, Step } from './tree.js'

const CONSTANTS = new Map<string, Data>(
  Object.entries({ true: true, True: true, false: false, False: false, none: null, None: null }),
)
const ESCAPES = new Map(
  Object.entries({ n: '\n', t: '\t', r: '\r', a: '\x07', b: '\b', f: '\f', v: '\v', '\n': '' }),
)
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', 'in', 'not in']
/** From the loosest to the tightest. */
const ARITHMETIC = [['+', '-'], ['~'], ['*', '/', '//', '%'], ['**']]

export const literal = (value: Data): Expression => ({ kind: 'literal', value })

/** An expression, or several with commas between them. */
export function parseTuple(tag: Tag, parseItem = parseExpression): Expression {
  const first = parseItem(tag)
  if (tag.peek()?.text !== ',') return first
  const operands = [first]
  while (tag.accept(',') && tag.peek() && tag.peek()?.text !== ')') operands.push(parseItem(tag))
  return { kind: 'list', operands }
}

export function parseExpression(tag: Tag): Expression {
  let value = parseOr(tag)
  while (tag.accept('if')) {
    const test = parseOr(tag)
    const otherwise = tag.accept('else') ? parseExpression(tag) : literal(new Missing(undefined))
    value = { kind: 'choice', operands: [test, value, otherwise] }
  }
  return value
}

export function parseOr(tag: Tag): Expression {
  let left = parseAnd(tag)
  while (tag.accept('or')) left = { kind: 'or', operands: [left, parseAnd(tag)] }
  return left
}

function parseAnd(tag: Tag): Expression {
  let left = parseComparison(tag)
  while (tag.accept('and')) left = { kind: 'and', operands: [left, parseComparison(tag)] }
  return left
}

function parseComparison(tag: Tag): Expression {
  if (tag.accept('not')) return { kind: 'not', operands: [parseComparison(tag)] }
  const first = parseArithmetic(tag)
  const operators: string[] = []
  const others: Expression[] = []
  for (let operator; (operator = acceptOne(tag, COMPARISONS));) {
    operators.push(operator)
    others.push(parseArithmetic(tag))
  }
  return others.length > 0 ? { kind: 'comparison', operators, operands: [first, ...others] } : first
}

function acceptOne(tag: Tag, operators: string[]): string | undefined {
  return operators.find((operator) => tag.accept(...operator.split(' ')))
}

function parseArithmetic(tag: Tag, level = 0): Expression {
  const operators = ARITHMETIC[level]
  if (!operators) return parseFilters(tag, parseSigned(tag))
  let left = parseArithmetic(tag, level + 1)
  for (let operator; (operator = acceptOne(tag, operators));)
    left = { kind: 'arithmetic', operator, operands: [left, parseArithmetic(tag, level + 1)] }
  return left
}

function parseSigned(tag: Tag): Expression {
  const sign = acceptOne(tag, ['-', '+'])
  if (!sign) return parsePostfix(tag)
  // It multiplies by 1 or -1, but unlike `*` it cannot repeat a text.
  return { kind: 'arithmetic', operator: 'sign', operands: [literal(Number(`${sign}1`)), parseSigned(tag)] }
}

function parseFilters(tag: Tag, subject: Expression): Expression {
  if (tag.accept('|')) return parseFilters(tag, { kind: 'filter', subject, ...parseStep(tag) })
  if (!tag.accept('is')) return subject
  const isNegated = tag.accept('not')
  const hasBrackets = tag.peek(1)?.text === '('
  const test: Expression = { kind: 'test', subject, ...parseStep(tag) }
  const next = tag.peek()
  const startsValue = next && (next.kind !== 'symbol' || ['[', '{', '-'].includes(next.text))
  if (!hasBrackets && startsValue && !['else', 'or', 'and', 'if'].includes(next.text))
    test.positional.push(parseSigned(tag))
  return parseFilters(tag, isNegated ? { kind: 'not', operands: [test] } : test)
}

export function parseStep(tag: Tag): Step {
  return {
    name: tag.take('name'),
    ...(tag.accept('(') ? parseArguments(tag) : { positional: [], named: [], spread: [] }),
  }
}

function parseArguments(tag: Tag): Arguments {
  const { positional, named, spread }: Arguments = { positional: [], named: [], spread: [] }
  parseUntil(tag, ')', () => {
    const stars = acceptOne(tag, ['*', '**'])
    if (stars) return spread.push([stars, parseExpression(tag)])
    if (named.length === 0 && tag.peek(1)?.text !== '=') return positional.push(parseExpression(tag))
    const name = tag.take('name')
    tag.expect('=')
    return named.push([name, parseExpression(tag)])
  })
  return { positional, named, spread }
}

/** Items with commas between them, up to a closing bracket. */
export function parseUntil<T>(tag: Tag, closing: string, parseItem: (tag: Tag) => T): T[] {
  const items: T[] = []
  while (!tag.accept(closing)) {
    items.push(parseItem(tag))
    if (tag.peek()?.text !== closing && !tag.accept(',')) throw tag.unexpected(`"," or "${closing}"`)
  }
  return items
}

function parsePostfix(tag: Tag): Expression {
  for (let subject = parsePrimary(tag); ;) {
    if (tag.accept('(')) subject = { kind: 'call', subject, ...parseArguments(tag) }
    else if (tag.accept('[')) subject = parseSubscript(tag, subject)
    else if (tag.accept('.')) {
      const key = tag.peek()?.kind === 'number' ? Number(tag.take('number')) : tag.take('name')
      subject = { kind: 'member', operands: [subject, literal(key)] }
    } else return subject
  }
}

function parseSubscript(tag: Tag, subject: Expression): Expression {
  const parseBound = (): Expression =>
    [':', ']'].includes(tag.peek()?.text ?? '') ? literal(null) : parseExpression(tag)
  const first = parseBound()
  const others: Expression[] = []
  while (others.length < 2 && tag.accept(':')) others.push(parseBound())
  tag.expect(']')
  return others.length > 0
    ? { kind: 'slice', operands: [subject, first, ...others] }
    : { kind: 'member', operands: [subject, first] }
}

function parsePrimary(tag: Tag): Expression {
  const kind = tag.peek()?.kind
  if (kind === 'name') {
    const name = tag.take(kind)
    const constant = CONSTANTS.get(name)
    return constant === undefined ? { kind, name } : literal(constant)
  }
  if (kind === 'number') {
    const typed = tag.take(kind).replaceAll('_', '')
    return literal(/^\d+[.e]/i.test(typed) ? float(Number(typed)) : integer(BigInt(typed)))
  }
  if (kind === 'string') return literal(parseString(tag))
  if (tag.accept('[')) return { kind: 'list', operands: parseUntil(tag, ']', parseExpression) }
  if (tag.accept('{')) return { kind: 'map', operands: parseUntil(tag, '}', parseEntry).flat() }
  if (tag.accept('(', ')')) return { kind: 'list', operands: [] }
  if (!tag.accept('(')) throw tag.unexpected('a value')
  const inner = parseTuple(tag)
  tag.expect(')')
  return inner
}

function parseEntry(tag: Tag): Expression[] {
  const key = parseExpression(tag)
  tag.expect(':')
  return [key, parseExpression(tag)]
}

/** Adjacent strings are joined, and escapes are Python's. */
export function parseString(tag: Tag): string {
  const text = tag
    .take('string')
    .slice(1, -1)
    .replace(/\\([0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/gs, (typed, code: string) => {
      if (/^[0-7]/.test(code)) return String.fromCodePoint(parseInt(code, 8))
      if (code.length > 1) return String.fromCodePoint(parseInt(code.slice(1), 16))
      if ('xuUN'.includes(code)) throw syntaxError(`the escape ${typed} cannot be read`, tag.written)
      return ESCAPES.get(code) ?? (`\\"'`.includes(code) ? code : typed)
    })
  return tag.peek()?.kind === 'string' ? text + parseString(tag) : text
}
