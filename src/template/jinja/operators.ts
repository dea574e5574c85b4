// Arithmetic, comparisons, members and slices.
import { Numeral } from '../../input/values.js'
import { charactersOf } from '../python-text.js'
import {
  Builtin,
  Cell,
  defined,
  describe,
  isAbsent,
  isText,
  isTrue,
  itemsOf,
  Markup,
  Missing,
  text,
  typedText,
  unpacked,
  type Data,
  type DataMap,
} from './data.js'
import { percentFormat } from './format.js'
import { countCharacters, countSteps, RenderError } from './limits.js'
import { calculate, numeric, numericOf, whole, type Numeric } from './numbers.js'
import { repeat } from './text.js'

/** `+` adds two cells of a table that hold numbers. Other text, and a code such as 007, is joined, as in Jinja2. */
function joinsAsText(left: Data, right: Data): boolean {
  if (left instanceof Cell && right instanceof Cell)
    return ![left, right].every(
      (cell) => cell.isInTable && numericOf(cell) !== undefined && !/^0\d/.test(cell.typed),
    )
  const sides = [left, right]
  return (
    sides.some((side) => typeof side === 'string') && sides.every((side) => typedText(side) !== undefined)
  )
}

export function arithmetic(operator: string, left: Data, right: Data): Data {
  if (left instanceof Markup) return arithmetic(operator, left.typed, right)
  if (right instanceof Markup) return arithmetic(operator, left, right.typed)
  if (operator === '~' || (operator === '+' && joinsAsText(left, right))) return text(left) + text(right)
  if (operator === '+' && Array.isArray(left) && Array.isArray(right))
    return [...itemsOf(left), ...itemsOf(right)]
  if (operator === '%' && typeof left === 'string' && left.includes('%')) return percentFormat(left, right)
  if (operator === '*') {
    const [repeated, times] =
      typeof right === 'string' || Array.isArray(right) ? [right, left] : [left, right]
    if (typeof repeated === 'string') return repeat(repeated, whole(times))
    if (Array.isArray(repeated)) {
      countSteps((repeated.length + 1) * whole(times))
      return Array.from({ length: whole(times) }, () => repeated).flat()
    }
  }
  const other = [left, right].find((side) => typeof side === 'string')
  if (other !== undefined)
    throw new RenderError(
      `${describe(other)} is not a number. Convert it with int or float, or join text with ~`,
    )
  return calculate(operator, numeric(left), numeric(right))
}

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

/** The pairs that `groupby` makes, whose parts also have names. */
export const groups = new WeakSet<Data[]>()

/** `object.key` and `object[key]`. Only data is reached, never a JavaScript property. */
export function memberOf(object: Data, key: Data): Data | undefined {
  const source = typeof key === 'string' ? unpacked(object) : defined(object)
  if (source instanceof Builtin) return source.member(text(key))
  if (source instanceof Map) return entryOf(source, key)
  // Nunjucks has it. As a missing value it would make a condition false for every case.
  if (key === 'length' && (Array.isArray(source) || (isText(source) && source !== '')))
    throw new RenderError('a list or text has no ".length" in Jinja. Write "| length"')
  if (Array.isArray(source) && groups.has(source) && typeof key === 'string')
    return source[['grouper', 'list'].indexOf(key)]
  const index = typeof key === 'string' ? undefined : numericOf(defined(key))
  if (!Number.isInteger(Number(index)) || (!Array.isArray(source) && typedText(source) === undefined))
    return undefined
  return sequenceOf(source).at(Number(index))
}

/** A list's items, a map's keys or a text's characters. */
export function sequenceOf(value: Data): string | Data[] {
  if (Array.isArray(value)) return value
  return value instanceof Map || typedText(value) === undefined ? itemsOf(value) : charactersOf(text(value))
}

export function slice(object: Data, from: Data = null, to: Data = null, by: Data = null): Data {
  const items = sequenceOf(object)
  const step = by === null ? 1 : whole(by)
  if (step === 0) throw new RenderError('the step of a slice cannot be zero')
  const [lowest, highest] = step > 0 ? [0, items.length] : [-1, items.length - 1]
  const bound = (value: Data, fallback: number): number => {
    if (value === null) return fallback
    const index = whole(value)
    return Math.min(Math.max(index < 0 ? index + items.length : index, lowest), highest)
  }
  const [start, end] = [bound(from, step > 0 ? lowest : highest), bound(to, step > 0 ? highest : lowest)]
  if (typeof items === 'string' && step === 1) return items.slice(start, end)
  const picked = range(start, end, step).map((index) => items[index] as Data)
  return Array.isArray(object) ? picked : (picked as string[]).join('')
}

export function range(start: number, end: number, step: number): number[] {
  const length = Math.ceil((end - start) / step)
  countSteps(length)
  return Array.from({ length }, (_, index) => start + index * step)
}
