import { isText, mapOf, Missing, text, caseValues, type Data, type Named } from './data.js'
import { RenderError } from './limits.js'
import { numeric, toFixed, whole } from './numbers.js'
import { firstCharacters, pad } from './text.js'

const SPECIFICATION = /^(?:(.)?([<>^]))?([-+ ])?(0)?(\d+)?(,)?(?:\.(\d+))?([sdfxXob%])?$/su
const RADIXES = new Map(Object.entries({ d: 10, x: 16, X: 16, o: 8, b: 2 }))

const unsupported = (typed: string): Error =>
  new RenderError(`the format "${typed}" is not supported`, 'template')

/** Python's `format(value, specification)`, without exponents. */
function formatValue(value: Data, specification: string): string {
  const match = SPECIFICATION.exec(specification)
  if (!match) throw unsupported(specification)
  const [, fill, align, plus = '', zero, width = 0, comma, precision, type] = match
  if (type === 's' || (!type && !comma && isText(value))) {
    const shown = precision ? firstCharacters(text(value), Number(precision)) : text(value)
    return pad(shown, Number(width), align ?? '<', fill ?? zero)
  }
  if ((!type && precision) || (zero && comma)) throw unsupported(specification)
  const number = digitsOf(value, type, Number(precision ?? 6))
  const sign = number.startsWith('-') ? '-' : plus.replace('-', '')
  const digits = number
    .replace(/^-/, '')
    .replace(/^\d+/, (units) => (comma ? BigInt(units).toLocaleString('en-US') : units))
  if (zero && !align) return sign + pad(digits, Number(width) - sign.length, '>', zero)
  return pad(sign + digits, Number(width), align ?? '>', fill ?? zero)
}

function digitsOf(value: Data, type: string | undefined, precision: number): string {
  if (!type) return text(value)
  if (type === 'f') return toFixed(Number(numeric(value)), precision)
  if (type === '%') return `${toFixed(Number(numeric(value)) * 100, precision)}%`
  whole(value)
  const digits = numeric(value).toString(RADIXES.get(type))
  return type === 'X' ? digits.toUpperCase() : digits
}

/** `"%s: %.2f" % (name, price)`, and the `format` filter. */
export function percentFormat(pattern: string, given: Data): string {
  const values = Array.isArray(given) && !caseValues.has(given) ? [...given] : [given]
  const result = pattern.replace(/%(?:\((\w+)\))?([-+ 0]*)(\d*(?:\.\d+)?)(.?)/gs, (typed, ...parts) => {
    const [name, flags, size, type] = parts as [string | undefined, string, string, string]
    if (typed === '%%') return '%'
    if (!/^[sdifxXo]$/.test(type) || (size.includes('.') && !'sf'.includes(type))) throw unsupported(typed)
    const value = name === undefined ? values.shift() : mapOf(given).get(name)
    if (value === undefined) throw new RenderError(`there is no value for ${typed}`)
    const isLeft = flags.includes('-')
    if (type === 's') return formatValue(value, `${isLeft ? '<' : '>'}${size}s`)
    const sign = flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : ''
    const layout = isLeft ? `<${sign}` : sign + (flags.includes('0') ? '0' : '')
    const number = numeric(value)
    const isCut = 'di'.includes(type) && typeof number === 'number'
    return formatValue(isCut ? Math.trunc(number) : value, layout + size + type.replace('i', 'd'))
  })
  if (values.length > 0 && !(given instanceof Map))
    throw new RenderError('the format has fewer places than there are values')
  return result
}

/** `"{}: {price:.2f}".format(name, price=price)` */
export function braceFormat(pattern: string, positional: Data[], named: Named): string {
  let next = 0
  return pattern.replace(/\{\{|\}\}|\{(\w*)(?::([^{}]*))?\}|\{[^{}]*\}?|\}/g, (typed, ...parts) => {
    const [name, specification = ''] = parts as (string | undefined)[]
    if (typed === '{{' || typed === '}}') return typed.charAt(0)
    if (name === undefined) throw unsupported(typed)
    const value = /^\d*$/.test(name) ? positional[name ? Number(name) : next++] : named.get(name)
    return formatValue(value === undefined ? new Missing(typed) : value, specification)
  })
}
