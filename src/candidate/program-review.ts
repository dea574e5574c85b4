// Signs that a program's samples do not mean what they seem to.
import { setTimeout as sleep } from 'node:timers/promises'
import { readReply } from '../claude/request.js'
import { outputOfText } from '../grade/output.js'
import { withoutExecution } from '../grade/execution.js'
import { gradeSyntax } from '../grade/syntax/grade-syntax.js'
import { errorInfo } from '../input/run-error.js'
import type { Fields } from '../input/values.js'
import { count, listOf, oneLine, quote } from '../input/words.js'
import type { PreparedProgram } from '../program/base-program.js'
import { copyWorkingTree } from '../program/copy/base-copy.js'
import { subjectOf, type CommandSource } from '../program/host.js'
import type { Replayed } from '../program/launcher.js'
import { requestsText } from '../program/relay/request-text.js'
import { toolsNamedIn } from '../suite/step-checks.js'
import type { Case } from '../suite/case.js'
import type { Message } from '../suite/messages.js'
import type { Answered, Services } from './candidate.js'

interface Sampled {
  source: CommandSource
  inputOf: (testCase: Case, history?: Message[]) => Fields
  samples: Answered[]
  services: Services
}

interface Evidence extends Sampled {
  subject: string
  program: PreparedProgram
}

const MAX_OUTPUTS_TRIED = 20
const MAX_CASES_REPLAYED = 3
// A time in a prompt often has whole seconds.
const MIN_REPLAY_GAP_MS = 1000
const CONTEXT = 30
// What npm and pnpm, or Yarn 1, print before a script's own output.
const SCRIPT_BANNER = /^\s*(> .+\r?\n> .+|yarn run v\d.*)\r?\n/

export async function reviewProgram(sampled: Sampled): Promise<string[]> {
  const program = await sampled.services.commands.programOf(sampled.source)
  const evidence = { ...sampled, program, subject: subjectOf(sampled.source) }
  const messages = await Promise.all(
    [unrelayed, neverOffered, recovered, redacted, scriptBanner, banner, pathInRequest, unsteadyRequest].map(
      (find) => find(evidence).catch((error: unknown) => void errorInfo(error)),
    ),
  )
  return [...program.caveats, ...messages].filter((message) => message !== undefined)
}

async function unrelayed({ samples, subject }: Evidence): Promise<string | undefined> {
  if (samples.some(({ exchanges }) => exchanges?.length)) return undefined
  return `${subject} made no call through Dualgrade's relay. If it calls a model in another way, those calls are neither cached nor capped by max-cost, and the verdict can change on a rerun.`
}

async function neverOffered({ samples, subject }: Evidence): Promise<string | undefined> {
  const offered = new Set(samples.flatMap(({ output }) => output.tools?.map(({ name }) => name) ?? []))
  const named = new Set(
    samples
      .map(({ planned }) => planned.rules.checks)
      .flatMap((checks) =>
        toolsNamedIn([...(checks['no-extra-calls'] ?? []), ...(checks['never-calls'] ?? [])]),
      ),
  )
  const unknown = [...named].filter((name) => !offered.has(name))
  if (unknown.length === 0) return undefined
  return `${subject} never offered ${listOf(unknown)}, which checks.no-extra-calls or never-calls names. Check the spelling.`
}

async function recovered({ samples, subject }: Evidence): Promise<string | undefined> {
  const reasons = samples.flatMap(({ planned, exchanges = [] }) => {
    const reason = exchanges.find(({ afterRejection }) => afterRejection)?.afterRejection
    return reason ? [`On ${planned.testCase.id}: ${oneLine(reason, 200)}`] : []
  })
  if (reasons.length === 0) return undefined
  return `${subject} had a request rejected on ${count(reasons.length, 'case')}, and was graded since a later call succeeded. ${reasons[0]}`
}

async function redacted({ samples, subject }: Evidence): Promise<string | undefined> {
  const found = samples.find(({ isRedacted }) => isRedacted)
  if (!found) return undefined
  return `${subject} gave an output that holds a secret variable's value, as on ${found.planned.testCase.id}. The parser and checks saw it, but the judge and the results have *** in its place. If it is no secret, rename the variable.`
}

async function scriptBanner({ samples, subject }: Evidence): Promise<string | undefined> {
  if (!samples.every(({ isPrinted, output }) => isPrinted && SCRIPT_BANNER.test(output.text)))
    return undefined
  return `${subject} seems to print a package manager's banner, which is graded with each answer. Add --silent, as in "npm run --silent eval", or write the answer to the file that DUALGRADE_OUTPUT names.`
}

async function pathInRequest({ samples, program: { copy } }: Evidence): Promise<string | undefined> {
  const found = copy && samples.find(({ exchanges = [] }) => requestsText(exchanges).includes(copy.root))
  if (!found) return undefined
  return `A request holds the absolute path of the program's folder, as on ${found.planned.testCase.id}. The base runs in a new folder each time, so its requests always differ from today's and are never cached. Send relative paths.`
}

async function banner({ samples, subject, services }: Evidence): Promise<string | undefined> {
  const suspects = samples.filter(
    ({ isPrinted, syntax }) => isPrinted && syntax.problem && !syntax.problem.failed_execution,
  )
  for (const { output, exchanges = [], planned } of suspects.slice(0, MAX_OUTPUTS_TRIED)) {
    const replies = exchanges.flatMap(({ reply }) => (reply ? [readReply(reply.value).text.trim()] : []))
    const inner = replies.findLast(
      (text) => text && text !== output.text.trim() && output.text.includes(text),
    )
    const rules = withoutExecution(planned.rules)
    if (inner && !(await gradeSyntax(outputOfText(inner), rules, services.parsers)).problem)
      return `${subject} printed other text around a valid reply, as on ${planned.testCase.id}. If that is a log line or a library's banner, write the answer to the file that DUALGRADE_OUTPUT names.`
  }
  return undefined
}

/** A request that the cache had was sent before, so it is steady. A sample with a new one is run once more. */
async function unsteadyRequest(evidence: Evidence): Promise<string | undefined> {
  const [fresh] = evidence.samples
    .filter(({ exchanges }) => exchanges?.some(({ reply }) => reply?.isNew))
    .toSorted((a, b) => (b.exchanges?.length ?? 0) - (a.exchanges?.length ?? 0))
  if (!fresh) return undefined
  const { unexpected } = await replay(evidence, fresh)
  if (!unexpected) return undefined
  const [before, after] = firstDifference(requestTexts(fresh), requestsText([unexpected]))
  return `${evidence.subject} sends another request each time that it runs ${fresh.planned.testCase.id}: ${before}, then ${after}. Its reply cannot be reused, so the verdict can change on a rerun. Make that text the same in every run.`
}

/**
 * A program may carry on without a file that git ignores, such as a search index. The base's copy lacks that file
 * too, and would score lower than the base really did. So the head is run in such a copy, on its own replies.
 */
export async function findCopyDifference(sampled: Sampled): Promise<string | undefined> {
  const { source, services } = sampled
  const samples = sampled.samples.filter(({ exchanges }) => exchanges?.length).slice(0, MAX_CASES_REPLAYED)
  const tree = await services.commands.programOf(source)
  const copy = samples.length > 0 && copyWorkingTree(tree.folder)
  if (source.setup !== undefined || !copy) return undefined
  const inCopy = { ...sampled, source: { ...source, copy: { make: copy, environment: {} } } }
  for (const sample of samples) {
    const difference = describeDifference(sample, await replay(inCopy, sample))
    if (difference && !describeDifference(sample, await replay(sampled, sample)))
      return `The base's copy lacks something that the program uses. In a copy of the files that git tracks, on ${sample.planned.testCase.id}, ${difference}. Make what is missing with setup, or add it to git.`
  }
  return undefined
}

/** Of a conversation, the last turn is run again. In a fixture all are, as each leaves files for the next. */
async function replay({ source, inputOf, services }: Sampled, sample: Answered): Promise<Replayed> {
  const { exchanges = [], lastExchanges = exchanges, planned, output } = sample
  await sleep(Math.max((exchanges.at(-1)?.time ?? 0) + MIN_REPLAY_GAP_MS - Date.now(), 0))
  const { testCase } = planned
  const earlier = output.earlier?.filter((item) => item.role !== 'call') ?? []
  const last = inputOf(testCase, earlier)
  if (source.fixture === undefined)
    return services.commands.replay(source, testCase.id, [last], lastExchanges)
  const inputs = earlier.flatMap(({ role }, index) =>
    role === 'assistant' ? [inputOf(testCase, earlier.slice(0, index))] : [],
  )
  return services.commands.replay(source, testCase.id, [...inputs, last], exchanges)
}

function describeDifference(
  sample: Answered,
  { unexpected, unsent, launched }: Replayed,
): string | undefined {
  if (unexpected) {
    const [wanted, sent] = firstDifference(requestTexts(sample), requestsText([unexpected]))
    return `it sent ${sent} in place of ${wanted}`
  }
  if ('error' in launched)
    return `it failed: ${oneLine(launched.stderr.split('\n').at(-1) || launched.error.message, 200)}`
  if (unsent > 0) return `it made ${count(unsent, 'call')} fewer`
  if (launched.text === sample.output.text) return undefined
  const [wanted, given] = firstDifference([sample.output.text], launched.text)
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
