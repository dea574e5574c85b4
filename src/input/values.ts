import { Attachment, labelOf } from './attachment.js'

/** A number that JavaScript would print differently from how it was typed: 007, 1.50, a 20-digit id. */
export class Numeral {
  constructor(readonly typed: string) {}

  toJSON(): string {
    return this.typed
  }
}

export type Value = string | number | boolean | null | Numeral | Attachment | Value[] | Fields

/** A Map, because an object would reorder keys such as "10" and give `__proto__` a meaning. */
export type Fields = Map<string, Value>

export function numberAsTyped(typed: string): number | Numeral {
  return String(Number(typed)) === typed ? Number(typed) : new Numeral(typed)
}

/** How a value reads in a prompt: text as it is, lists and objects as JSON. */
export function asText(value: Value | undefined): string {
  if (value === undefined || value === null) return ''
  if (value instanceof Numeral) return value.typed
  if (value instanceof Attachment) return labelOf(value.facts)
  return typeof value === 'object' ? asJson(value) : String(value)
}

export function asJson(value: Value): string {
  if (value instanceof Numeral) {
    return /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(value.typed)
      ? value.typed
      : JSON.stringify(value.typed)
  }
  if (value instanceof Attachment) return JSON.stringify(asText(value))
  if (Array.isArray(value)) return `[${value.map(asJson).join(',')}]`
  if (!(value instanceof Map)) return JSON.stringify(value)
  return `{${[...value].map(([key, item]) => `${JSON.stringify(key)}:${asJson(item)}`).join(',')}}`
}

/** Ordinary JavaScript data, for the libraries that expect it. */
export function asPlain(value: Value | undefined): unknown {
  if (value instanceof Numeral) return /^-?0\d/.test(value.typed) ? value.typed : Number(value.typed)
  if (Array.isArray(value)) return value.map(asPlain)
  return value instanceof Map
    ? Object.fromEntries([...value].map(([key, item]) => [key, asPlain(item)]))
    : value
}

/** Plain data, or undefined when the text is not JSON. */
export function jsonOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Changes all that is not a list or an object, at any depth. */
export function mapLeaves(value: Value, change: (leaf: Value) => Value): Value {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change))
  if (!(value instanceof Map)) return change(value)
  return new Map([...value].map(([key, item]) => [key, mapLeaves(item, change)]))
}

export function isBlank(value: Value | undefined): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '')
}

export function asList(value: Value | undefined): Value[] {
  if (Array.isArray(value)) return value
  return value === undefined || value === null || value === '' ? [] : [value]
}

export function asFields(value: Value | undefined): Fields {
  return value instanceof Map ? value : new Map()
}

export function asBoolean(text: string): boolean | undefined {
  if (/^(true|yes|y|on|1)$/i.test(text.trim())) return true
  return /^(false|no|n|off|0)$/i.test(text.trim()) ? false : undefined
}

/** One spelling for "Solution Criteria", " solution-criteria" and "solution_criteria". */
export function fieldKey(name: string): string {
  return name
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_')
}

/** Follows a path such as `address.lines.0`; names match in any letter case. */
export function valueAt(start: Value | undefined, steps: readonly string[]): Value | undefined {
  return steps.reduce<Value | undefined>((value, step) => {
    if (Array.isArray(value)) return value[Number(step)]
    if (!(value instanceof Map)) return undefined
    return value.has(step)
      ? value.get(step)
      : [...value].find(([key]) => fieldKey(key) === fieldKey(step))?.[1]
  }, start)
}
