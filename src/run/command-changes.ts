import { messagesFor, type Candidate } from '../candidate/candidate.js'
import { modelsOf, requestsText, type Sent } from '../program/relay/request-text.js'
import { withCalls } from '../grade/output.js'
import { digest } from '../input/digest.js'
import type { Baseline } from '../results/comparison.js'
import { isGraded, type Sample } from '../results/sample.js'
import type { Case } from '../suite/case.js'

export interface Side {
  candidate: Candidate
  samples: Sample[]
}

/** What one side sent and gave for a case. */
interface Run {
  requests: Sent[]
  output: string
}

const MAX_CASES_SHOWN = 3

/** What differs between two sides, at least one of them a command: it shows only in what they sent and gave. */
export function observedChanges(
  base: Side,
  head: Side,
  cases: Case[],
): Pick<Baseline, 'changed' | 'prompts'> {
  const byId = new Map(cases.map((testCase) => [testCase.id, testCase]))
  const baseRuns = runsOf(base, byId)
  const pairs = [...runsOf(head, byId)].flatMap(([key, after]) => {
    const before = baseRuns.get(key)
    return before ? [{ id: after.id, before, after }] : []
  })
  const modelsAt = (side: 'before' | 'after'): string | null =>
    modelsOf(pairs.flatMap((pair) => pair[side].requests))
  const model = modelsAt('before') !== modelsAt('after')
  const differing = pairs.filter(({ before, after }) => differ(before.requests, after.requests))
  // Another model gives other replies, and later requests quote those.
  const opening = ({ requests }: Run): Sent[] =>
    requests.slice(0, 1).map((sent) => ({ ...sent, request: { ...sent.request, model: '' } }))
  const prompt = differing.some(({ before, after }) => !model || differ(opening(before), opening(after)))
  const outputs = differing.length === 0 && pairs.some(({ before, after }) => before.output !== after.output)

  const shown = differing.filter(({ id }, index) => id !== differing[index - 1]?.id).slice(0, MAX_CASES_SHOWN)
  const textOf = (side: 'before' | 'after'): string =>
    shown.map((pair) => `[case ${pair.id}]\n${requestsText(pair[side].requests)}`).join('\n\n')
  const [before, after] = [textOf('before'), textOf('after')]
  return {
    changed: Object.entries({ prompt, model, outputs }).flatMap(([what, changed]) => (changed ? [what] : [])),
    prompts: before === after ? null : { before, after },
  }
}

function runsOf({ candidate, samples }: Side, cases: Map<string, Case>): Map<string, Run & { id: string }> {
  const { source } = candidate
  return new Map(
    samples.filter(isGraded).map(({ caseId: id, repeat, output, exchanges = [] }) => {
      const testCase = cases.get(id)
      const requests =
        source.kind === 'prompt' && testCase
          ? [{ request: source.requestFor(messagesFor(candidate, testCase), testCase), beta: undefined }]
          : exchanges
      return [`${repeat} ${id}`, { id, requests, output: withCalls(output.text, output.calls) }]
    }),
  )
}

/** Calls that a program makes at once arrive in any order. */
function differ(before: Sent[], after: Sent[]): boolean {
  const digestOf = (requests: Sent[]): string =>
    digest(requests.map((sent) => requestsText([sent])).toSorted())
  return digestOf(before) !== digestOf(after)
}
