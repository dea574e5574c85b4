import { messagesFor, type Candidate } from '../candidate/candidate.js'
import { exceededLimit } from '../claude/size-limits.js'
import { judgeRequest } from '../grade/judge.js'
import { rubricFor, type PlannedCase } from '../grade/rubric.js'
import { Attachment, type FileFacts } from '../input/attachment.js'
import { throwIfAny } from '../input/faults.js'
import { count, listOf } from '../input/words.js'
import { NO_JUDGE } from '../settings/kinds.js'
import type { Settings } from '../settings/schema.js'

const MAX_FILES_LISTED = 100

/**
 * Applies the provider's own limits. The judge sees the files of every candidate, so its request can be too large
 * when theirs are not.
 */
export function refuseOversizedRequests(
  cases: PlannedCase[],
  head: Candidate,
  { provider, judgeModel }: Settings,
): void {
  const faultOf = (planned: PlannedCase): string | undefined => {
    const messages = messagesFor(head, planned.testCase)
    const own =
      head.source.kind === 'prompt' &&
      exceededLimit(head.source.requestFor(messages, planned.testCase), provider)
    if (own) return `the request for this case ${own}`
    if (judgeModel === NO_JUDGE) return undefined
    const { judgeInput } = rubricFor(planned, { ...head.prompt, messages })
    const excess = exceededLimit(judgeRequest(judgeModel, judgeInput, ''), provider)
    return excess && `the judge's request for this case ${excess}`
  }
  const faults = cases.flatMap((planned) => {
    const message = planned.files.length > 0 && faultOf(planned)
    return message ? [{ ...planned.testCase.place, message }] : []
  })
  throwIfAny(faults)
}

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
