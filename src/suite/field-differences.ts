import { isDeepStrictEqual } from 'node:util'

/** The values are JSON. A missing field has no `actual`. */
export type Difference = { field: string; expected: string; actual?: string | undefined }

/** Compares the named fields only. A nested map, or a dotted name, reaches into the value. */
export function fieldDifferences(
  expected: object,
  actual: unknown,
  isSame: (found: unknown, wanted: unknown) => boolean = isDeepStrictEqual,
  prefix = '',
): Difference[] {
  return Object.entries(expected).flatMap(([name, wanted]: [string, unknown]) => {
    const found =
      fieldOf(actual, name) === undefined ? name.split('.').reduce(fieldOf, actual) : fieldOf(actual, name)
    if (wanted instanceof Object && !Array.isArray(wanted) && Object.keys(wanted).length > 0)
      return fieldDifferences(wanted, found, isSame, `${prefix}${name}.`)
    if (isSame(found, wanted)) return []
    return [{ field: prefix + name, expected: JSON.stringify(wanted), actual: JSON.stringify(found) }]
  })
}

// With one of these, fields may be defined elsewhere, and a model sends those too.
const ELSEWHERE = /^(\$ref|(all|any|one)Of|if|dependentSchemas|dependencies|patternProperties)$/

/** The first named field that a JSON Schema forbids, with those that it allows there. */
export function ruledOutField(
  expected: unknown,
  schema: unknown,
): { field: string; allowed: string[] } | undefined {
  if (!(expected instanceof Object) || fieldOf(schema, 'type') !== 'object') return undefined
  if (Object.keys(schema as object).some((keyword) => ELSEWHERE.test(keyword))) return undefined
  const properties = fieldOf(schema, 'properties') ?? {}
  const allowed = Object.keys(properties)
  const isClosed = fieldOf(schema, 'additionalProperties') === false
  for (const [name, wanted] of Object.entries<unknown>(expected as Record<string, unknown>)) {
    const [field = '', ...rest] = allowed.includes(name) ? [name] : name.split('.')
    if (isClosed && !allowed.includes(field)) return { field, allowed }
    // An open object may hold the dotted name as one key.
    if (!isClosed && rest.length > 0) continue
    const found = ruledOutField(
      rest.length > 0 ? { [rest.join('.')]: wanted } : wanted,
      fieldOf(properties, field),
    )
    if (found) return found
  }
  return undefined
}

/** Also takes a text for the number or boolean that it spells, as the code behind a tool may. */
export function isSameInAnyType(a: unknown, b: unknown): boolean {
  if (a instanceof Object && b instanceof Object)
    return [a, b].flatMap(Object.keys).every((key) => isSameInAnyType(fieldOf(a, key), fieldOf(b, key)))
  const [text, other] = typeof a === 'string' ? [a, b] : [b, a]
  if (typeof text !== 'string' || !text.trim()) return a === b
  if (typeof other === 'boolean') return text.toLowerCase() === String(other)
  return other === (typeof other === 'number' ? Number(text) : text)
}

function fieldOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value && Object.hasOwn(value, name)
    ? (value as Record<string, unknown>)[name]
    : undefined
}
