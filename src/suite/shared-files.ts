// A file that several cases name is no one case's input. Like one in `vars`, it belongs to a side.
import { isDeepStrictEqual } from 'node:util'
import { resolveFrom } from '../input/files.js'
import { groupBy } from '../input/group.js'
import { unpackCell } from '../input/json.js'
import { mapLeaves, type Value } from '../input/values.js'
import { writtenFiles } from './attachments/read.js'
import { namedFiles, referenceIn } from './attachments/references.js'
import type { Case } from './case.js'
import { FIELD_ALIASES, isInputField } from './fields.js'

/** How many cases name each file, by its path. */
export function countFileUsers(cases: Case[], variables: string[]): Map<string, number> {
  const users = groupBy(cases, (own) => [
    ...new Set(writtenFiles(own, variables).flatMap((written) => pathOf(own, written) ?? [])),
  ])
  return new Map([...users].map(([file, { length }]) => [file, length]))
}

function pathOf({ place }: Case, written: string): string | undefined {
  const reference = referenceIn(written)
  return reference?.kind === 'file' ? resolveFrom(place.file, reference.path) : undefined
}

/** The texts in a value of this row that name one of `files`. */
export function namedIn(row: Case, value: Value | undefined, files: Set<string>): string[] {
  return namedFiles(value).filter((written) => files.has(pathOf(row, written) ?? ''))
}

/** Those of `files` that the row names. */
export function pathsIn(row: Case, files: Set<string>): string[] {
  const written = [...row.fields.values()].flatMap((value) => namedIn(row, value, files))
  return written.flatMap((own) => pathOf(row, own) ?? [])
}

/** A value with the path of each file in place of its name. `renames` gives the base's path for the head's. */
export function withPaths(row: Case, value: Value | undefined, renames?: Map<string, string>): Value {
  return mapLeaves(unpackCell(value) ?? null, (leaf) => {
    const file = typeof leaf === 'string' ? pathOf(row, leaf) : undefined
    return file === undefined ? leaf : (renames?.get(file) ?? file)
  })
}

/** The head's row, with the base's names for the `changed` files, and without the head's content of those. */
export function withBaseFiles(base: Case, head: Case, changed: Set<string>): Case {
  const withBaseNames = (was: Value | undefined, is: Value): Value => {
    if (was instanceof Map && is instanceof Map)
      return new Map([...is].map(([key, value]) => [key, withBaseNames(was.get(key), value)]))
    const [before, after] = [namedIn(base, was, changed), namedIn(head, is, changed)]
    const isReshaped = after.length > 0 && Array.isArray(was) !== Array.isArray(is)
    return was !== undefined && (isReshaped || !isDeepStrictEqual(before, after)) ? was : is
  }
  const fields = new Map(head.fields)
  for (const [key, value] of fields)
    if (isInputField(key) && !FIELD_ALIASES.task.includes(key))
      fields.set(key, withBaseNames(base.fields.get(key), value))
  const isChanged = (written: string): boolean =>
    [base, head].some((row) => changed.has(pathOf(row, written) ?? ''))
  return { ...head, fields, files: new Map([...head.files].filter(([written]) => !isChanged(written))) }
}
