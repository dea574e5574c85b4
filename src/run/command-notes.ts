import { setTimeout as sleep } from 'node:timers/promises'
import { commandDraw, type Candidate } from '../candidate/candidate.js'
import type { Exchange } from '../candidate/relay/recorder.js'
import { requestsText } from '../candidate/relay/request-text.js'
import { readReply } from '../claude/request.js'
import { outputOfText } from '../grade/output.js'
import type { PlannedCase } from '../grade/rubric.js'
import { gradeSyntax } from '../grade/syntax/grade-syntax.js'
import { errorInfo } from '../input/run-error.js'
import { quote } from '../input/words.js'
import type { Note } from '../results/comparison.js'
import { isGraded, type GradedSample, type Sample } from '../results/sample.js'
import type { Session } from './session.js'

interface Evidence {
  candidate: Candidate
  /** Graded first repeats, each with its case. */
  samples: (GradedSample & { planned: PlannedCase })[]
  /** "The command", or "The base's command". */
  subject: string
  session: Session
}

const MAX_OUTPUTS_TRIED = 20
// A time in a prompt often has whole seconds.
const MIN_PROBE_GAP_MS = 1000
const CONTEXT = 30

/** What a reader should know about a command's samples. */
export async function commandNotes(
  session: Session,
  candidate: Candidate,
  cases: PlannedCase[],
  all: Sample[],
): Promise<Note[]> {
  const { source } = candidate
  if (source.kind !== 'command' || session.claude.stopped) return []
  const byId = new Map(cases.map((planned) => [planned.testCase.id, planned]))
  const samples = all.filter(isGraded).flatMap((own) => {
    const planned = byId.get(own.caseId)
    return planned && own.repeat === 0 ? [{ ...own, planned }] : []
  })
  const evidence = {
    candidate,
    samples,
    session,
    subject: source.base ? "The base's command" : 'The command',
  }
  const messages = await Promise.all(
    [unrelayed, banner, unsteadyRequest].map((find) =>
      find(evidence).catch((error: unknown) => void errorInfo(error)),
    ),
  )
  return messages.flatMap((message): Note[] => (message ? [{ kind: 'caveat', message }] : []))
}

async function unrelayed({ samples, subject }: Evidence): Promise<string | undefined> {
  if (samples.length === 0 || samples.some(({ exchanges }) => exchanges?.length)) return undefined
  return `${subject} made no call through Dualgrade's relay. If it calls a model in another way, those calls are neither cached nor capped by max-cost, and the verdict can change on a rerun.`
}

async function banner({ samples, subject, session }: Evidence): Promise<string | undefined> {
  const suspects = samples.filter(({ isPrinted, syntax }) => isPrinted && syntax.problem)
  for (const { output, exchanges = [], planned, caseId } of suspects.slice(0, MAX_OUTPUTS_TRIED)) {
    const replies = exchanges.flatMap(({ reply }) => (reply ? [readReply(reply.value).text.trim()] : []))
    const inner = replies.findLast(
      (text) => text && text !== output.text.trim() && output.text.includes(text),
    )
    if (inner && !(await gradeSyntax(outputOfText(inner), planned.rules, session.parsers)).problem)
      return `${subject} printed other text around a valid reply, as on ${caseId}. If that is a log line or a library's banner, write the answer to the file that DUALGRADE_OUTPUT names.`
  }
  return undefined
}

/** A request that the cache had was sent before, so it is steady. One that was new is asked for once more. */
async function unsteadyRequest({
  candidate,
  samples,
  subject,
  session,
}: Evidence): Promise<string | undefined> {
  const fresh = samples.find(({ exchanges }) => exchanges?.[0]?.reply?.isNew)
  const [first] = fresh?.exchanges ?? []
  if (!fresh || !first || candidate.source.kind !== 'command') return undefined
  await sleep(Math.max(first.time + MIN_PROBE_GAP_MS - Date.now(), 0))
  const again = await session.commands.firstRequest(
    commandDraw(candidate, candidate.source, fresh.planned.testCase, 0),
  )
  const textOf = (exchange: Exchange): string => requestsText([exchange])
  if (!again || fresh.exchanges?.some((sent) => textOf(sent) === textOf(again))) return undefined
  const [before, after] = differingParts(textOf(first), textOf(again))
  return `${subject} sends another first request each time that it runs ${fresh.caseId}: ${before}, then ${after}. No reply can be reused, so the verdict can change on a rerun. Make that text the same in every run.`
}

function differingParts(a: string, b: string): string[] {
  let start = 0
  while (start < a.length && a[start] === b[start]) start++
  return [a, b].map((text) => quote(text.slice(Math.max(start - CONTEXT, 0)).toWellFormed(), CONTEXT * 3))
}
