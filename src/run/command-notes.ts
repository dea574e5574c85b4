import { setTimeout as sleep } from 'node:timers/promises'
import { commandDraw, type Candidate } from '../candidate/candidate.js'
import type { PreparedProgram } from '../program/base-program.js'
import { requestsText } from '../program/relay/request-text.js'
import { readReply } from '../claude/request.js'
import { outputOfText } from '../grade/output.js'
import type { PlannedCase } from '../grade/rubric.js'
import { gradeSyntax } from '../grade/syntax/grade-syntax.js'
import { errorInfo } from '../input/run-error.js'
import { count, oneLine, quote } from '../input/words.js'
import type { Note } from '../results/comparison.js'
import { isGraded, type GradedSample, type Sample } from '../results/sample.js'
import type { Session } from './session.js'

interface Evidence {
  candidate: Candidate
  /** Graded first repeats, each with its case. */
  samples: (GradedSample & { planned: PlannedCase })[]
  /** "The command", or "The base's command". */
  subject: string
  program: PreparedProgram
  session: Session
}

const MAX_OUTPUTS_TRIED = 20
// A time in a prompt often has whole seconds.
const MIN_PROBE_GAP_MS = 1000
const CONTEXT = 30
// What npm and pnpm, or Yarn 1, print before a script's own output.
const SCRIPT_BANNER = /^\s*(> .+\r?\n> .+|yarn run v\d.*)\r?\n/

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
  if (samples.length === 0) return []
  const program = await session.commands.programOf(source)
  const evidence = {
    program,
    candidate,
    samples,
    session,
    subject: source.base ? "The base's command" : 'The command',
  }
  const messages = await Promise.all(
    [unrelayed, recovered, redacted, scriptBanner, banner, pathInRequest, unsteadyRequest].map((find) =>
      find(evidence).catch((error: unknown) => void errorInfo(error)),
    ),
  )
  return [...program.caveats, ...messages].flatMap((message): Note[] =>
    message ? [{ kind: 'caveat', message }] : [],
  )
}

async function unrelayed({ samples, subject }: Evidence): Promise<string | undefined> {
  if (samples.some(({ exchanges }) => exchanges?.length)) return undefined
  return `${subject} made no call through Dualgrade's relay. If it calls a model in another way, those calls are neither cached nor capped by max-cost, and the verdict can change on a rerun.`
}

async function recovered({ samples, subject }: Evidence): Promise<string | undefined> {
  const reasons = samples.flatMap(({ caseId, exchanges = [] }) => {
    const reason = exchanges.find(({ afterRejection }) => afterRejection)?.afterRejection
    return reason ? [`On ${caseId}: ${oneLine(reason, 200)}`] : []
  })
  if (reasons.length === 0) return undefined
  return `${subject} had a request rejected on ${count(reasons.length, 'case')}, and was graded since a later call succeeded. ${reasons[0]}`
}

async function redacted({ samples, subject }: Evidence): Promise<string | undefined> {
  const found = samples.find(({ isRedacted }) => isRedacted)
  if (!found) return undefined
  return `${subject} gave an output that holds a secret variable's value, as on ${found.caseId}. The parser and checks saw it, but the judge and the results have *** in its place. If it is no secret, take KEY, TOKEN, SECRET or PASSWORD out of the variable's name.`
}

async function scriptBanner({ samples, subject }: Evidence): Promise<string | undefined> {
  if (!samples.every(({ isPrinted, output }) => isPrinted && SCRIPT_BANNER.test(output.text)))
    return undefined
  return `${subject} seems to print a package manager's banner, which is graded with each answer. Add --silent, as in "npm run --silent eval", or write the answer to the file that DUALGRADE_OUTPUT names.`
}

async function pathInRequest({ samples, program: { copyRoot } }: Evidence): Promise<string | undefined> {
  const found = copyRoot && samples.find(({ exchanges = [] }) => requestsText(exchanges).includes(copyRoot))
  if (!found) return undefined
  return `A request holds the absolute path of the program's folder, as on ${found.caseId}. The base runs in a new folder each time, so its requests always differ from today's and are never cached. Send relative paths.`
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

/** A request that the cache had was sent before, so it is steady. A sample with a new one is run once more, on the same replies. */
async function unsteadyRequest({
  candidate,
  samples,
  subject,
  session,
}: Evidence): Promise<string | undefined> {
  const [fresh] = samples
    .filter(({ exchanges }) => exchanges?.some(({ reply }) => reply?.isNew))
    .toSorted((a, b) => (b.exchanges?.length ?? 0) - (a.exchanges?.length ?? 0))
  const earlier = fresh?.exchanges ?? []
  if (!fresh || candidate.source.kind !== 'command') return undefined
  await sleep(Math.max((earlier.at(-1)?.time ?? 0) + MIN_PROBE_GAP_MS - Date.now(), 0))
  const draw = commandDraw(candidate, candidate.source, fresh.planned.testCase, 0)
  const again = await session.commands.firstNewRequest(draw, earlier)
  if (!again) return undefined
  const text = requestsText([again])
  const [closest = ''] = earlier
    .map((sent) => requestsText([sent]))
    .toSorted((a, b) => sharedLength(b, text) - sharedLength(a, text))
  const start = Math.max(sharedLength(closest, text) - CONTEXT, 0)
  const [before, after] = [closest, text].map((whole) =>
    quote(whole.slice(start).toWellFormed(), CONTEXT * 3),
  )
  return `${subject} sends another request each time that it runs ${fresh.caseId}: ${before}, then ${after}. Its reply cannot be reused, so the verdict can change on a rerun. Make that text the same in every run.`
}

function sharedLength(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}
