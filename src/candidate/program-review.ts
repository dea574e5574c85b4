// Signs that a program's samples do not mean what they seem to.
import { setTimeout as sleep } from 'node:timers/promises'
import { readReply } from '../claude/request.js'
import { withoutExecution } from '../grade/execution.js'
import { gradeSyntax } from '../grade/syntax/grade-syntax.js'
import { errorInfo } from '../input/run-error.js'
import type { Fields } from '../input/values.js'
import { count, oneLine, quote } from '../input/words.js'
import { makeBaseCopy, type MakeCopy } from '../program/copy/base-copy.js'
import { repositoryOf } from '../program/copy/paths.js'
import { subjectOf, type CommandSource } from '../program/prepare.js'
import { requestsText } from '../program/relay/request-text.js'
import { replay, type Replayed } from '../program/replay.js'
import type { Case } from '../suite/case.js'
import type { Message } from '../suite/messages.js'
import type { Answered, Services } from './candidate.js'

interface Sampled {
  source: CommandSource
  inputOf: (testCase: Case, history?: Message[]) => Fields
  samples: Answered[]
  services: Services
}

const MAX_OUTPUTS_TRIED = 20
const MAX_CASES_REPLAYED = 3
// A time in a prompt often has whole seconds.
const MIN_REPLAY_GAP_MS = 1000
const CONTEXT = 30
// What npm and pnpm, or Yarn 1, print before a script's own output.
const SCRIPT_BANNER = /^\s*(> .+\r?\n> .+|yarn run v\d.*)\r?\n/

export async function reviewProgram(sampled: Sampled): Promise<string[]> {
  const { source, samples, services } = sampled
  if (samples.length === 0) return []
  const { copy, caveats = [] } = (await services.commands.open(source)).program
  // A note that cannot be made, as after an interruption, is left out.
  const slow = [textAroundReply, unsteadyRequest].map((find) =>
    find(sampled).catch((error: unknown) => void errorInfo(error)),
  )
  const findings = [...findingsIn(samples), ...(await Promise.all(slow))]
  const notes = findings.flatMap((finding) => (finding ? `${subjectOf(source)} ${finding}` : []))
  const withPath =
    copy && samples.find(({ exchanges = [] }) => requestsText(exchanges).includes(copy.paths.copy))
  if (withPath)
    notes.push(
      `A request holds the absolute path of the program's folder, as on ${idOf(withPath)}. The base runs in a new folder each time, so its requests always differ from today's and are never cached. Send relative paths.`,
    )
  return [...caveats, ...notes]
}

const idOf = ({ planned }: Answered): string => planned.testCase.id

/** Each finding is a sentence that lacks its subject, the program. */
function* findingsIn(samples: Answered[]): Generator<string> {
  if (!samples.some(({ exchanges }) => exchanges?.length))
    yield "made no call through Dualgrade's relay. If it calls a model in another way, those calls are neither cached nor capped by max-cost, and the verdict can change on a rerun."

  const rejections = samples.flatMap((sample) => {
    const reason = sample.exchanges?.find(({ afterRejection }) => afterRejection)?.afterRejection
    return reason ? [`On ${idOf(sample)}: ${oneLine(reason, 200)}`] : []
  })
  if (rejections.length > 0)
    yield `had a request rejected on ${count(rejections.length, 'case')}, and was graded since a later call succeeded. ${rejections[0]}`

  const redacted = samples.find(({ isRedacted }) => isRedacted)
  if (redacted)
    yield `gave an output that holds a secret variable's value, as on ${idOf(redacted)}. The parser and checks saw it, but the judge and the results have *** in its place. If it is no secret, rename the variable.`

  if (samples.every(({ isPrinted, output }) => isPrinted && SCRIPT_BANNER.test(output.text)))
    yield `seems to print a package manager's banner, which is graded with each answer. Add --silent, as in "npm run --silent eval", or write the answer to the file that DUALGRADE_OUTPUT names.`
}

async function textAroundReply({ samples, services }: Sampled): Promise<string | undefined> {
  const suspects = samples.filter(
    ({ isPrinted, syntax }) => isPrinted && syntax.problem && !syntax.problem.failed_execution,
  )
  for (const { output, exchanges = [], planned } of suspects.slice(0, MAX_OUTPUTS_TRIED)) {
    const replies = exchanges.flatMap(({ reply }) => (reply ? [readReply(reply.value).text.trim()] : []))
    const inner = replies.findLast(
      (text) => text && text !== output.text.trim() && output.text.includes(text),
    )
    const rules = withoutExecution(planned.rules)
    if (inner && !(await gradeSyntax({ text: inner, stop: 'end' }, rules, services.parsers)).problem)
      return `printed other text around a valid reply, as on ${planned.testCase.id}. If that is a log line or a library's banner, write the answer to the file that DUALGRADE_OUTPUT names.`
  }
  return undefined
}

/** A request that the cache had was sent before, so it is steady. A sample with a new one is run once more. */
async function unsteadyRequest(sampled: Sampled): Promise<string | undefined> {
  const [fresh] = sampled.samples
    .filter(({ exchanges }) => exchanges?.some(({ reply }) => reply?.isNew))
    .toSorted((a, b) => (b.exchanges?.length ?? 0) - (a.exchanges?.length ?? 0))
  if (!fresh) return undefined
  const { unexpected } = await replaySample(sampled, fresh)
  if (!unexpected) return undefined
  const [before, after] = firstDifference(requestTexts(fresh), requestsText([unexpected]))
  return `sends another request each time that it runs ${idOf(fresh)}: ${before}, then ${after}. Its reply cannot be reused, so the verdict can change on a rerun. Make that text the same in every run.`
}

/**
 * A program may carry on without a file that git ignores, such as a search index. The base's copy lacks that file
 * too, and would score lower than the base really did. So the head is run in such a copy, on its own replies.
 */
export async function findCopyDifference(sampled: Sampled, commit?: string): Promise<string | undefined> {
  const { source, services } = sampled
  const samples = sampled.samples.filter(({ exchanges }) => exchanges?.length).slice(0, MAX_CASES_REPLAYED)
  const { folder } = (await services.commands.open(source)).program
  const repositoryRoot = repositoryOf(folder)
  if ((source.setup !== undefined && !commit) || repositoryRoot === undefined) return undefined
  const make: MakeCopy = (options) => makeBaseCopy({ ...options, folder, repositoryRoot, commit })
  const inCopy = { ...sampled, source: { ...source, copy: { make, environment: {} } } }
  for (const sample of samples) {
    const difference = describeDifference(sample, await replaySample(inCopy, sample))
    if (difference && !describeDifference(sample, await replaySample(sampled, sample)))
      return `The base's copy lacks something that the program uses. In a copy of the files that git tracks${commit ? ', without the edits of earlier steps' : ''}, on ${idOf(sample)}, ${difference}. Make what is missing with setup, or add it to git.`
  }
  return undefined
}

/** Of a conversation, the last turn is run again. In a fixture all are, as each leaves files for the next. */
async function replaySample({ source, inputOf, services }: Sampled, sample: Answered): Promise<Replayed> {
  const { exchanges = [], lastExchanges = exchanges, planned, output } = sample
  await sleep(Math.max((exchanges.at(-1)?.time ?? 0) + MIN_REPLAY_GAP_MS - Date.now(), 0))
  const history = output.earlier?.filter((item) => item.role !== 'call') ?? []
  const isWhole = source.fixture !== undefined
  const earlier = history.flatMap(({ role }, at) =>
    isWhole && role === 'assistant' ? [history.slice(0, at)] : [],
  )
  return replay(await services.commands.open(source), {
    caseId: idOf(sample),
    inputs: [...earlier, history].map((turns) => inputOf(planned.testCase, turns)),
    exchanges: isWhole ? exchanges : lastExchanges,
    countTokens: async (request) =>
      (await services.claude.relay.countTokens(request, { mayLackModel: true })).value,
  })
}

function describeDifference(sample: Answered, replayed: Replayed): string | undefined {
  if (replayed.unexpected) {
    const [wanted, sent] = firstDifference(requestTexts(sample), requestsText([replayed.unexpected]))
    return `it sent ${sent} in place of ${wanted}`
  }
  if ('error' in replayed)
    return `it failed: ${oneLine(replayed.stderr.split('\n').at(-1) || replayed.error.message, 200)}`
  if (replayed.unsent > 0) return `it made ${count(replayed.unsent, 'call')} fewer`
  if (replayed.text === sample.output.text) return undefined
  const [wanted, given] = firstDifference([sample.output.text], replayed.text)
  return `it gave ${given} in place of ${wanted}`
}

function requestTexts({ exchanges = [] }: Answered): string[] {
  return exchanges.map((sent) => requestsText([sent]))
}

/** Quotes the place where a text parts from the earlier one that it follows longest: theirs, then its own. */
function firstDifference(earlier: string[], text: string): string[] {
  const [closest = ''] = earlier.toSorted((a, b) => sharedLength(b, text) - sharedLength(a, text))
  const start = Math.max(sharedLength(closest, text) - CONTEXT, 0)
  return [closest, text].map((whole) => quote(whole.slice(start).toWellFormed(), CONTEXT * 3))
}

function sharedLength(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}
