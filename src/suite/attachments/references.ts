import { Attachment } from '../../input/attachment.js'
import { mapLeaves, type Value } from '../../input/values.js'
import { unpackCell } from '../../input/json.js'
import type { CaseFile, Reference } from './identify.js'

/** A case's files, by the value that names each. */
export type CaseFiles = ReadonlyMap<string, CaseFile>

const FILE_URL = /^file:\/\/(\S.*)$/
const DATA_URL = /^\s*data:(?:image\/[\w.+-]+|application\/pdf)(?:;[\w-]+=[^;,]*)*;base64,(?=[\w+/=\s-]*$)/i

/** What a value names, if the whole of it is a `file://` path or a `data:` image or PDF. */
export function referenceIn(value: Value | undefined): Reference | undefined {
  if (typeof value !== 'string') return undefined
  const path = FILE_URL.exec(value.trim())?.[1]?.replaceAll('\\', '/')
  if (path) return { kind: /^(\/|[a-z]:\/|localhost\/)/i.test(path) ? 'absolute' : 'file', path }
  const [prefix] = DATA_URL.exec(value) ?? []
  return prefix ? { kind: 'data', base64: value.slice(prefix.length) } : undefined
}

/** The texts in a value that name a file: itself, or items of a list or object, which may be JSON in a cell. */
export function namedFiles(value: Value | undefined): string[] {
  const found: string[] = []
  const mayBePacked = typeof value === 'string' && /"(file|data):/.test(value)
  mapLeaves((mayBePacked ? unpackCell(value) : value) ?? null, (leaf) => {
    if (referenceIn(leaf)) found.push(leaf as string)
    return leaf
  })
  return found
}

/** A value with the text or the attachment in place of each file that was read. */
export function withFiles(value: Value | undefined, files: CaseFiles): Value | undefined {
  if (files.size === 0 || !namedFiles(value).some((written) => files.has(written))) return value
  return mapLeaves(unpackCell(value) ?? null, (leaf) => {
    const file = typeof leaf === 'string' ? files.get(leaf) : undefined
    return file ? contentOf(file) : leaf
  })
}

export function contentOf(file: CaseFile): string | Attachment {
  return file instanceof Attachment ? file : file.text
}

export function attachmentsIn(value: Value | undefined): Attachment[] {
  if (value instanceof Attachment) return [value]
  return Array.isArray(value) || value instanceof Map ? [...value.values()].flatMap(attachmentsIn) : []
}
