// The one comparison of text, for the checks and for `expected`.
import { quote } from '../input/words.js'

/** Unicode can write a letter such as ü as one code point or as two. Both are the same text. */
export function normalForm(text: string): string {
  return text.normalize('NFC')
}

/**
 * Unicode's full case folding, which JavaScript lacks: ß is ss, and ς is σ. The dot that İ leaves on an i is
 * dropped, and ı is left alone, since its capital would turn it into i.
 */
export function foldCase(text: string): string {
  const lower = text.normalize('NFD').toLowerCase()
  const folded = lower.replace(/[^ı]+/g, (run) => run.toUpperCase().toLowerCase())
  return normalForm(folded.replaceAll('ς', 'σ').replaceAll('i\u0307', 'i'))
}

// I is the capital of i in most languages, and of ı in Turkish. Either reading counts.
const FOLDS = [foldCase, (text: string): string => foldCase(normalForm(text).replaceAll('I', 'ı'))]

export function isSameText(first: string, second: string): boolean {
  return normalForm(first) === normalForm(second)
}

export function isSameInAnyCase(first: string, second: string): boolean {
  return FOLDS.some((fold) => fold(first) === fold(second))
}

export function includesText(text: string, part: string): boolean {
  return normalForm(text).includes(normalForm(part))
}

export function includesInAnyCase(text: string, part: string): boolean {
  return FOLDS.some((fold) => fold(text).includes(fold(part)))
}

/** Parsed data with every string and key in the normal form. */
export function normalData(value: unknown): unknown {
  if (typeof value === 'string') return normalForm(value)
  if (Array.isArray(value)) return value.map(normalData)
  if (typeof value !== 'object' || !value || Object.getPrototypeOf(value) !== Object.prototype) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [normalForm(key), normalData(item)]))
}

const INVISIBLE = /(?! )[\p{Z}\p{Cc}\p{Default_Ignorable_Code_Point}]/gu

/** Writes a no-break space and the like as an escape, or two texts that differ would look the same. */
export function showInvisible(text: string): string {
  return text.replace(INVISIBLE, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16).padStart(4, '0')
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`
  })
}

export function quoteExactly(text: string): string {
  return showInvisible(quote(text))
}
