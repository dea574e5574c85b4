import { Numeral, numberAsTyped } from '../../input/values.js'
import { Cell, describe, NUMBER, typedText, type Data } from './data.js'
import { RenderError } from './limits.js'

const MAX_DIGITS = 1000
const EXACT_DECIMALS = 100

/** As in Python: a `bigint` is an integer, and a `number` is a float. */
export type Numeric = bigint | number

export function numericOf(value: Data): Numeric | undefined {
  if (typeof value === 'boolean') return BigInt(value)
  if (typeof value === 'number') return Number.isInteger(value) ? BigInt(value) : value
  const fallback = value instanceof Cell ? numericOf(value.fallback ?? null) : undefined
  if (fallback !== undefined) return fallback
  const typed = typedText(value)
  if (typed === undefined || typed.length > MAX_DIGITS || !NUMBER.test(typed)) return undefined
  return /[.e]/i.test(typed) ? Number(typed) : BigInt(typed)
}

export function numeric(value: Data): Numeric {
  const result = numericOf(value)
  if (result === undefined) throw new RenderError(`${describe(value)} is not a number`)
  return result
}

/** For an index, a width or a count. */
export function whole(value: Data): number {
  const result = numeric(value)
  if (typeof result !== 'bigint' && !Number.isInteger(result))
    throw new RenderError(`${describe(value)} is not a whole number`)
  return Number(result)
}

export function integer(value: bigint): Data {
  const digits = String(value)
  if (digits.length > MAX_DIGITS) throw new RenderError('a number is too large')
  return Number.isSafeInteger(Number(value)) ? Number(value) : new Numeral(digits)
}

/** It prints as Python prints a float. */
export function float(value: number): Data {
  if (!Number.isFinite(value)) throw new RenderError('a result is not a finite number')
  const size = Math.abs(value)
  if (size >= 1e16 || (size > 0 && size < 1e-4))
    return new Numeral(value.toExponential().replace(/(?<=e[+-])\d$/, '0$&'))
  return numberAsTyped(Number.isInteger(value) ? `${Object.is(value, -0) ? '-' : ''}${value}.0` : `${value}`)
}

/** Python rounds an exact half to the even digit, where `toFixed` rounds it up. */
export function toFixed(value: number, digits: number): string {
  if (digits > 50 || Math.abs(value) >= 1e21) throw new RenderError('a number has too many digits')
  if (Object.is(value, -0)) return `-${toFixed(0, digits)}`
  const exact = value.toFixed(EXACT_DECIMALS)
  const end = exact.indexOf('.') + 1 + digits
  const kept = exact.slice(0, end).replace(/\.$/, '')
  return /^50*$/.test(exact.slice(end)) && /[02468]$/.test(kept) ? kept : value.toFixed(digits)
}

export function round(value: Numeric, digits: number, method: string): Data {
  const [number, scale] = [Number(value), 10 ** digits]
  if (method === 'ceil' || method === 'floor') return float((Math[method](number * scale) + 0) / scale)
  if (method !== 'common') throw new RenderError('round takes the method common, ceil or floor', 'template')
  if (digits >= 0) return typeof value === 'bigint' ? integer(value) : float(Number(toFixed(value, digits)))
  const rounded = Number(toFixed(number / 10 ** -digits, 0)) * 10 ** -digits
  return typeof value === 'bigint' ? integer(BigInt(rounded)) : float(rounded)
}

export function calculate(operator: string, left: Numeric, right: Numeric): Data {
  if (['/', '//', '%'].includes(operator) && Number(right) === 0) throw new RenderError('it divides by zero')
  const isWhole = typeof left === 'bigint' && typeof right === 'bigint' && operator !== '/'
  if (isWhole && (operator !== '**' || right >= 0)) return integer(calculateWhole(operator, left, right))
  const [a, b] = [Number(left), Number(right)]
  if (operator === '+') return float(a + b)
  if (operator === '-') return float(a - b)
  if (operator === '/') return float(a / b)
  if (operator === '**') return float(a ** b)
  if (operator !== '%' && operator !== '//') return float(a * b)
  const remainder = a % b !== 0 && a < 0 !== b < 0 ? (a % b) + b : a % b || zeroLike(b)
  return float(operator === '%' ? remainder : Math.round((a - remainder) / b) || zeroLike(a / b))
}

const zeroLike = (value: number): number => (value < 0 || Object.is(value, -0) ? -0 : 0)

function calculateWhole(operator: string, a: bigint, b: bigint): bigint {
  if (operator === '+') return a + b
  if (operator === '-') return a - b
  if (operator === '**') {
    if (Math.log10(Math.abs(Number(a))) * Number(b) > MAX_DIGITS)
      throw new RenderError('a number is too large')
    return a ** b
  }
  if (operator !== '%' && operator !== '//') return a * b
  const remainder = ((a % b) + b) % b
  return operator === '%' ? remainder : (a - remainder) / b
}
