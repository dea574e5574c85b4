// What it means for the comparison when the base could not be graded on some cases.
import { buildRequest, type Request } from '../claude/request.js'
import { errorInfo, type ErrorKind } from '../input/run-error.js'
import { count, listOf } from '../input/words.js'
import type { CaseResult } from '../results/case-results.js'
import { NO_PAIRS, notCompared, type Note } from '../results/gate.js'
import { isGraded, isUngraded, type Sample } from '../results/sample.js'
import type { Base } from './plan.js'
import type { Sampler } from './sample.js'

const REFUSALS: ErrorKind[] = ['rejected', 'forbidden', 'unknown-model']
const CRASHES: ErrorKind[] = [
  'command-exit',
  'command-timeout',
  'command-output',
  'base-copy',
  'fixture',
  'unpriced',
]
const STOPS: ErrorKind[] = ['cost-cap', 'interrupted']

/** Whether the API refused the side's own request, and not the judge's. */
function wasRefused(sample: Sample): boolean {
  return isUngraded(sample) && !sample.output && REFUSALS.includes(sample.error.kind)
}

export function baseErrorNotes(
  base: Base,
  onBase: CaseResult[],
  onHead: CaseResult[],
  maxErrors: number,
): Note[] {
  const gradedOnHead = new Set(onHead.flatMap(({ id, score }) => (score === null ? [] : [id])))
  const results = onBase.filter(({ id }) => gradedOnHead.has(id))
  if (results.length === 0) return [NO_PAIRS]
  const errored = results.flatMap(({ id, error, worst }) => (error ? [{ id, worst, ...error }] : []))
  const [first] = errored
  if (!first) return []

  // Otherwise a required check would block the very change that repairs the base.
  if (results.every(({ samples }) => samples.every(wasRefused))) {
    const model = first.worst.exchanges?.at(-1)?.request.model ?? base.candidate.model
    const reason =
      first.kind === 'unknown-model'
        ? `the API no longer has the base's model, ${model}.`
        : `the base's request cannot be sent. ${first.message}`
    return [notCompared(reason)]
  }
  // The base's program may not know a kind of case that is new.
  const isNew = (id: string): boolean => base.newIds.has(id) || base.editedIds.has(id)
  const counted = errored.filter(
    ({ id, kind, worst }) =>
      !wasRefused(worst) && kind !== 'stored-error' && !(kind === 'command-exit' && isNew(id)),
  )
  const lost = results.flatMap(({ id, score }) => (score === null ? [id] : []))
  const { kind, message: cause } = counted[0] ?? first
  const what =
    kind === 'base-copy'
      ? cause
      : `The base could not be graded on ${count(errored.length, 'case')}: ${cause}`
  const isWhole = lost.length === results.length
  const message = lost.length > 0 && !isWhole ? `${what} Not compared: ${listOf(lost)}.` : what
  if (counted.length <= maxErrors && !isWhole && !STOPS.includes(kind))
    return [{ kind: 'partly-compared', message }]
  const isLasting = CRASHES.includes(kind) || counted.length === 0
  const remedy = remedyFor(kind, isWhole, counted.length)
  return [{ kind: isLasting ? 'unmeasured' : 'baseline', message: message + remedy }]
}

function remedyFor(kind: ErrorKind, isWhole: boolean, errors: number): string {
  if (kind === 'command-exit')
    return " If the base's copy lacks something that git ignores, make that with setup."
  if (isWhole || STOPS.includes(kind)) return ''
  return ` If a rerun ends the same way, set max-errors to ${errors} to compare what was graded.`
}

/**
 * A quota that runs out during the base's calls looks like a fault of the base's requests. So one of the head's
 * is sent again, past the cache. Gives the failure if that is refused too.
 */
export async function sharedRefusal(head: Sampler, base: Sampler): Promise<Note | undefined> {
  const request = base.all.some(wasRefused) && acceptedRequest(head)
  if (!request) return undefined
  const { claude, suite: account } = head.session
  const uncached = { read: () => ({ value: undefined }), isWorthCaching: () => false }
  // No sample has this repeat, so none shares its reply.
  return claude.ask({ role: 'model', account, request, repeat: -1, ...uncached }).catch((error: unknown) => ({
    kind: 'baseline',
    message: `The base's requests were refused, and then one of this run's failed too. ${errorInfo(error).message}`,
  }))
}

/** A program's requests are recorded without their secrets, so its model gets a short one instead. */
function acceptedRequest({ all, cases, side }: Sampler): Request | undefined {
  const graded = all.filter(isGraded)
  const model = graded.flatMap(({ exchanges = [] }) => exchanges).find(({ reply }) => reply)?.request.model
  if (model) return buildRequest([{ role: 'user', content: 'Say OK.' }], { model, maxTokens: 16 })
  const planned = cases.get(graded[0]?.caseId ?? '')
  return planned && side.candidate.forecast(planned.testCase).request
}
