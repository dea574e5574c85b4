import { Numeral } from '../../input/values.js'
import { Builtin, isEmpty, isText, isTrue, Markup, Missing, text, type Data, type Named } from './data.js'
import { calculate, numeric, numericOf } from './numbers.js'
import { compare, equals } from './comparison.js'
import { operationIn, takes, type Operation } from './signature.js'

const is = (check: (value: Data) => boolean): Operation => takes('', check)
const isNumber = (value: Data): boolean => typeof value === 'number' || value instanceof Numeral
const isInteger = (value: Data): boolean => isNumber(value) && typeof numericOf(value) === 'bigint'
const isMarkup = (value: Data): boolean => value instanceof Markup
const isSequence = (value: Data): boolean => isText(value) || Array.isArray(value) || value instanceof Map
const hasRemainder = (value: Data, divisor: Data, remainder: number): boolean =>
  !isEmpty(value) && equals(calculate('%', numeric(value), numeric(divisor)), remainder)

export const isLower = (value: string): boolean => /\p{Ll}/u.test(value) && !/[\p{Lu}\p{Lt}]/u.test(value)
export const isUpper = (value: string): boolean => /\p{Lu}/u.test(value) && !/[\p{Ll}\p{Lt}]/u.test(value)

/** Each operator, with its other names. */
const COMPARISONS = ['== eq equalto', '!= ne', '< lt lessthan', '<= le', '> gt greaterthan', '>= ge', 'in']

const TESTS: Record<string, Operation> = {
  defined: is((value) => !(value instanceof Missing)),
  undefined: is((value) => value instanceof Missing),
  none: is((value) => value === null),
  boolean: is((value) => typeof value === 'boolean'),
  true: is((value) => value === true),
  false: is((value) => value === false),
  number: is((value) => isNumber(value) || typeof value === 'boolean'),
  integer: is(isInteger),
  int: is(isInteger),
  float: is((value) => isNumber(value) && typeof numericOf(value) === 'number'),
  string: is(isText),
  safe: is(isMarkup),
  escaped: is(isMarkup),
  test: is((value) => Object.hasOwn(TESTS, text(value))),
  mapping: is((value) => value instanceof Map),
  sequence: is(isSequence),
  iterable: is(isSequence),
  callable: is((value) => value instanceof Builtin && value.call !== undefined),
  lower: is((value) => isLower(text(value))),
  upper: is((value) => isUpper(text(value))),
  odd: is((value) => hasRemainder(value, 2, 1)),
  even: is((value) => hasRemainder(value, 2, 0)),
  divisibleby: takes('num', (value, divisor = 1) => hasRemainder(value, divisor, 0)),
  sameas: takes('other', (value, other) => value === other),
  startingwith: takes('prefix', (value, prefix = '') => text(value).startsWith(text(prefix))),
  endingwith: takes('suffix', (value, suffix = '') => text(value).endsWith(text(suffix))),
  ...Object.fromEntries(
    COMPARISONS.flatMap((line) => {
      const names = line.split(' ')
      const test = takes('other', (value, other = null) => compare(names[0] ?? '', value, other))
      return names.map((name) => [name, test])
    }),
  ),
}

export function applyTest(name: string, value: Data, positional: Data[], named: Named): boolean {
  return isTrue(operationIn(TESTS, name, 'test')(value, positional, named))
}
