import { isDeepStrictEqual } from 'node:util'
import type { Problem } from '../problem.js'

type Differences = NonNullable<Problem['differences']>

/** Compares the named fields only. A nested map, or a dotted name, reaches into the value. */
export function fieldDifferences(
  expected: Record<string, unknown>,
  actual: unknown,
  prefix = '',
): Differences {
  return Object.entries(expected).flatMap(([name, wanted]): Differences => {
    const found =
      fieldOf(actual, name) === undefined ? name.split('.').reduce(fieldOf, actual) : fieldOf(actual, name)
    if (isMap(wanted) && Object.keys(wanted).length > 0)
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

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
