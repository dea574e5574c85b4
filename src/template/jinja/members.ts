import { charactersOf } from '../python-text.js'
import { entryOf } from './comparison.js'
import { Builtin, defined, isText, itemsOf, text, typedText, unpacked, type Data } from './data.js'
import { countSteps, RenderError } from './limits.js'
import { numericOf, whole } from './numbers.js'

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

export function slice(object: Data, [from = null, to = null, by = null]: Data[]): Data {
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
