import { isDeepStrictEqual } from 'node:util'

/** The values are JSON. A missing field has no `actual`. */
export type Difference = { field: string; expected: string; actual?: string | undefined }

/** Compares the named fields only. A nested map, or a dotted name, reaches into the value. */
export function fieldDifferences(expected: object, actual: unknown, prefix = ''): Difference[] {
  return Object.entries(expected).flatMap(([name, wanted]: [string, unknown]) => {
    const found =
      fieldOf(actual, name) === undefined ? name.split('.').reduce(fieldOf, actual) : fieldOf(actual, name)
    if (wanted instanceof Object && !Array.isArray(wanted) && Object.keys(wanted).length > 0)
      return fieldDifferences(wanted, found, `${prefix}${name}.`)
    if (isDeepStrictEqual(found, wanted)) return []
    return [{ field: prefix + name, expected: JSON.stringify(wanted), actual: JSON.stringify(found) }]
  })
}

function fieldOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value && Object.hasOwn(value, name)
    ? (value as Record<string, unknown>)[name]
    : undefined
}
