import type { Attachment } from '../../input/attachment.js'
import { asJson, asText, Numeral, type Value } from '../../input/values.js'
import { oneLine } from '../../input/words.js'
import { unpackCell } from '../../input/json.js'
import { countCharacters, countSteps, RenderError } from './limits.js'

/** A value while a template runs. A whole `number` is an integer, so the float 2.0 is a `Numeral`. */
export type Data =
  | string
  | number
  | boolean
  | null
  | Numeral
  | Attachment
  | Cell
  | Markup
  | Missing
  | Builtin
  | Data[]
  | DataMap
export type DataMap = Map<Data, Data>
export type Named = Map<string, Data>

export const NUMBER = /^\s*-?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?\s*$/i

/** A field's text that looks like a number or boolean. It compares as one, and is otherwise text. */
export class Cell {
  constructor(
    readonly typed: string,
    readonly isInTable: boolean,
    /** From `cell or fallback`, when the cell is 0 or false. It stands for the cell as a condition or number. */
    readonly fallback?: Data,
  ) {}
}

/** Text that `escape` and `autoescape` leave as it is. */
export class Markup {
  constructor(readonly typed: string) {}
}

/** A value that is not there. With a name it can only be tested; with none it also reads as empty. */
export class Missing {
  constructor(readonly variable: string | undefined) {}
}

export class MissingError extends Error {
  constructor(readonly variable: string) {
    super(`${variable} has no value`)
  }
}

/** A macro, a namespace or `loop`. Templates reach nothing of it but what these two give. */
export class Builtin {
  constructor(
    readonly member: (name: string) => Data | undefined,
    readonly call?: (positional: Data[], named: Named) => Data,
  ) {}
}

/** The one thing whose members `set` can change. */
export class Namespace extends Builtin {
  constructor(readonly values: DataMap) {
    super((name) => values.get(name))
  }
}

export const callable = (call: Builtin['call']): Builtin => new Builtin(() => undefined, call)

/** The lists and maps that come from a case. One that was read from JSON text has that text. */
export const caseValues = new WeakMap<object, string | undefined>()

export function markFromCase(value: Data, typed?: string): Data {
  if ((!Array.isArray(value) && !(value instanceof Map)) || caseValues.has(value)) return value
  caseValues.set(value, typed)
  for (const item of value.values()) markFromCase(item)
  return value
}

export function asField(value: Data, isInTable = false): Data {
  const isCell = typeof value === 'string' && (NUMBER.test(value) || /^(true|false)$/i.test(value))
  return isCell ? new Cell(value, isInTable) : value
}

export function defined<T extends Data>(value: T): T {
  if (value instanceof Missing && value.variable !== undefined) throw new MissingError(value.variable)
  return value
}

export function isText(value: Data): value is string | Cell | Markup {
  return typeof value === 'string' || value instanceof Cell || value instanceof Markup
}

export function isAbsent(value: Data): value is null | Missing {
  return value === null || value instanceof Missing
}

/** The text of anything that was typed as text, which includes 007 and the JSON in a cell. */
export function typedText(value: Data): string | undefined {
  if (typeof value === 'string') return value
  if (value instanceof Cell || value instanceof Markup || value instanceof Numeral) return value.typed
  return Array.isArray(value) || value instanceof Map ? caseValues.get(value) : undefined
}

/** What filters and `~` read. Unlike `printed`, it gives `none` for null, and spaces in a list. */
export function text(value: Data): string {
  if (defined(value) instanceof Missing) return ''
  const isJson = value === null || Array.isArray(value) || value instanceof Map || value instanceof Builtin
  const result = typedText(value) ?? (isJson ? json(value, SPACED) : asText(value as Value))
  countCharacters(result.length)
  return result
}

/** What `{{ }}` writes. */
export function printed(value: Data): string {
  if (value === null) return ''
  return typedText(value) ?? (Array.isArray(value) || value instanceof Map ? json(value) : text(value))
}

interface Layout {
  isSorted?: boolean
  indent?: string
  isSpaced?: boolean
  hasTrailingComma?: boolean
  nullText?: string
}

const SPACED: Layout = { isSpaced: true, nullText: 'none' }

export function json(value: Data, layout: Layout = {}, margin = '\n'): string {
  const { isSorted, indent, isSpaced, hasTrailingComma, nullText = 'null' } = layout
  countSteps(1)
  if (value instanceof Builtin) throw new RenderError('a macro, namespace or loop cannot be printed')
  if (!Array.isArray(value) && !(value instanceof Map)) {
    const result = isAbsent(defined(value))
      ? nullText
      : asJson(isText(value) ? text(value) : (value as Value))
    countCharacters(result.length + margin.length)
    return result
  }
  const inner = margin + (indent ?? '')
  const write = (item: Data): string => json(item, layout, inner)
  const space = isSpaced || indent !== undefined ? ' ' : ''
  const entries = value instanceof Map ? [...value] : []
  if (isSorted) entries.sort(([a], [b]) => ((a as string) < (b as string) ? -1 : 1))
  const [open, parts, close] = Array.isArray(value)
    ? ['[', value.map(write), ']']
    : ['{', entries.map(([key, item]) => `${JSON.stringify(text(key))}:${space}${write(item)}`), '}']
  if (indent === undefined || parts.length === 0) return open + parts.join(`,${space}`) + close
  return open + inner + parts.join(`,${inner}`) + (hasTrailingComma ? ',' : '') + margin + close
}

export function isTrue(value: Data): boolean {
  if (value instanceof Cell && value.fallback !== undefined) return isTrue(value.fallback)
  if (value instanceof Cell || value instanceof Numeral)
    return Number(value.typed) !== 0 && value.typed.toLowerCase() !== 'false'
  if (value instanceof Markup) return value.typed !== ''
  if (Array.isArray(value)) return value.length > 0
  return value instanceof Map ? value.size > 0 : !(value instanceof Missing) && Boolean(value)
}

/** An optional field that was left out, or left blank. */
export function isEmpty(value: Data): boolean {
  return isAbsent(defined(value)) || typedText(value)?.trim() === ''
}

/** Text that holds JSON is read where only a list or map makes sense. */
export function unpacked(value: Data): Data {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return defined(value)
  countCharacters(value.length)
  return markFromCase(unpackCell(value) as Data)
}

/** What a loop visits. Unlike Jinja2, never the letters of a text. */
export function itemsOf(value: Data): Data[] {
  const source = unpacked(value)
  const items = source instanceof Map ? [...source.keys()] : source
  if (Array.isArray(items)) {
    countSteps(items.length)
    return items
  }
  if (isEmpty(items)) return []
  throw new RenderError(
    `${describe(items)} is not a JSON list. Write it as one, with double quotes: ["a", "b"]. Or split it, as in text.split(",")`,
  )
}

export function mapOf(value: Data): DataMap {
  const map = unpacked(value)
  if (!(map instanceof Map)) throw new RenderError(`${describe(map)} is not a map`)
  countSteps(map.size)
  return map
}

export function describe(value: Data): string {
  if (value instanceof Builtin) return 'a macro, namespace or loop'
  return isText(value) ? `the text "${oneLine(text(value), 40)}"` : oneLine(json(value), 40)
}
