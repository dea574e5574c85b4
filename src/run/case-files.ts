import type { PlannedCase } from '../grade/rubric.js'
import { Attachment, type FileFacts } from '../input/attachment.js'
import { count, listOf } from '../input/words.js'

const MAX_FILES_LISTED = 100

/** A line for the log, unless the cases name no files. results.json has the whole list. */
export function describeFilesRead(cases: PlannedCase[]): string | undefined {
  const names = new Set(cases.flatMap(({ files }) => files.map(({ facts }) => facts.name)))
  if (names.size === 0) return undefined
  return `Read ${count(names.size, 'file')} for the cases: ${listOf([...names], MAX_FILES_LISTED)}.`
}

/** Reads an image or PDF of these cases again, for the report. */
export function attachmentReader(cases: PlannedCase[]): (file: FileFacts) => Promise<Uint8Array | undefined> {
  const attachments = cases.flatMap(({ files }) => files.filter((file) => file instanceof Attachment))
  const byDigest = new Map(attachments.map((attachment) => [attachment.facts.sha256, attachment]))
  return async ({ sha256 }) => byDigest.get(sha256)?.read()
}
