import { Numeral } from '../../input/values.js'
import {
  Cell,
  defined,
  describe,
  isAbsent,
  isText,
  isTrue,
  itemsOf,
  Missing,
  text,
  typedText,
  type Data,
  type DataMap,
} from './data.js'
import { countCharacters, countSteps, RenderError } from './limits.js'
import { numericOf, type Numeric } from './numbers.js'

const sign = (a: Numeric, b: Numeric): number => Number(a > b) - Number(a < b)

export function equals(left: Data, right: Data): boolean {
  countSteps(1)
  if (left instanceof Missing || right instanceof Missing)
    return left instanceof Missing && right instanceof Missing
  if (typeof left === 'string' || typeof right === 'string' || (isText(left) && isText(right))) {
    countCharacters(Math.min(typedText(left)?.length ?? 0, typedText(right)?.length ?? 0))
    return typedText(left) === typedText(right)
  }
  if (Array.isArray(left) && Array.isArray(right))
    return left.length === right.length && left.every((item, index) => equals(item, right[index] as Data))
  if (left instanceof Map && right instanceof Map) {
    const isShared = ([key, item]: [Data, Data]): boolean =>
      right.has(key) && equals(item, right.get(key) as Data)
    return left.size === right.size && [...left].every(isShared)
  }
  const [a, b] = [left, right].map(
    (side) => numericOf(side) ?? (side instanceof Cell ? Number(isTrue(side)) : undefined),
  )
  return a === undefined || b === undefined ? left === right : sign(a, b) === 0
}

/**
 * Negative when `left` comes first. Unlike in Jinja2, a missing or null value is less than any other,
 * and when `isSorting`, a number is less than a word.
 */
export function order(left: Data, right: Data, isSorting = false): number {
  countSteps(1)
  if (isAbsent(left) || isAbsent(right)) return Number(isAbsent(right)) - Number(isAbsent(left))
  if (Array.isArray(left) && Array.isArray(right)) {
    const index = left.findIndex((item, at) => at < right.length && !equals(item, right[at] as Data))
    return index < 0
      ? left.length - right.length
      : order(left[index] as Data, right[index] as Data, isSorting)
  }
  const [a, b] = [numericOf(left), numericOf(right)]
  const areStrings = typeof left === 'string' && typeof right === 'string'
  if (!areStrings && a !== undefined && b !== undefined) return sign(a, b)
  if (isText(left) && isText(right)) return Buffer.compare(Buffer.from(text(left)), Buffer.from(text(right)))
  if (isSorting && (a ?? b) !== undefined) return a === undefined ? 1 : -1
  throw new RenderError(
    `${describe(left)} cannot be compared with ${describe(right)}. Remove any commas or units, and convert it with int or float`,
  )
}

const isBlankBesideNumber = (value: Data, other: Data): boolean =>
  typedText(value)?.trim() === '' && typeof other !== 'string' && numericOf(other) !== undefined

export function compare(operator: string, left: Data, right: Data): boolean {
  if (operator === '==' || operator === '!=') return equals(left, right) === (operator === '==')
  if (operator.endsWith('in')) return contains(right, left) === (operator === 'in')
  if (isBlankBesideNumber(left, right) || isBlankBesideNumber(right, left)) return false
  const result = order(left, right)
  return result === 0 ? operator.endsWith('=') : result < 0 === operator.startsWith('<')
}

function contains(container: Data, item: Data): boolean {
  if (container instanceof Map) return entryOf(container, item) !== undefined
  if (isText(container) || container instanceof Numeral) return text(container).includes(text(item))
  return itemsOf(container).some((candidate) => equals(candidate, item))
}

/** The form in which a value is the key of a map. */
export function keyOf(value: Data): Data {
  return typedText(defined(value)) ?? value
}

export function entryOf(map: DataMap, key: Data): Data | undefined {
  if (key instanceof Missing) return undefined
  const entry = map.get(keyOf(key))
  if (entry !== undefined || typeof key === 'string') return entry
  return [...map].find(([candidate]) => equals(candidate, key))?.[1]
}
