// A file that several cases name is no one case's input. Like one in `vars`, it belongs to a side.
import { isDeepStrictEqual } from 'node:util'
import { resolveFrom } from '../input/files.js'
import { groupBy } from '../input/group.js'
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

/** The values in a field that name one of `files`, as written. */
export function namedIn(row: Case, key: string, files: Set<string>): string[] {
  return namedFiles(row.fields.get(key)).filter((written) => files.has(pathOf(row, written) ?? ''))
}

/** The judge gets the head's criteria and reference, and new ones may need the new file. */
function hasSameAnswer(base: Case, head: Case): boolean {
  return isDeepStrictEqual([base.criteria, base.expected], [head.criteria, head.expected])
}

/** Those of the changed shared files that either row names, if each side gets its own. */
export function comparedFiles(base: Case, head: Case, changed: Set<string>): string[] {
  if (changed.size === 0 || !hasSameAnswer(base, head)) return []
  return [base, head].flatMap((row) =>
    [...row.fields.keys()].flatMap((key) =>
      namedIn(row, key, changed).flatMap((own) => pathOf(row, own) ?? []),
    ),
  )
}

/** The head's row, with the base's names for the changed shared files, and without the head's content of those. */
export function withBaseFiles(base: Case, head: Case, changed: Set<string>): Case {
  if (changed.size === 0 || !hasSameAnswer(base, head)) return head
  const fields = new Map(head.fields)
  for (const [key, value] of base.fields) {
    const isFileField = fields.has(key) && isInputField(key) && !FIELD_ALIASES.task.includes(key)
    if (isFileField && !isDeepStrictEqual(namedIn(base, key, changed), namedIn(head, key, changed)))
      fields.set(key, value)
  }
  const isChanged = (written: string): boolean =>
    [base, head].some((row) => changed.has(pathOf(row, written) ?? ''))
  return { ...head, fields, files: new Map([...head.files].filter(([written]) => !isChanged(written))) }
}
