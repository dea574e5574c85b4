import { BASE } from '../candidate/base.js'
import { commandDraw, messagesFor, toolsFor, type Candidate } from '../candidate/candidate.js'
import type { CommandAnswer } from '../program/commands.js'
import { withRelayedCalls } from '../program/relay/calls.js'
import { messagesOf } from '../program/relay/request-text.js'
import type { Tokens } from '../claude/prices.js'
import { gradeOutput } from '../grade/grade.js'
import { outputOfReply, type Output } from '../grade/output.js'
import { rubricFor, type PlannedCase } from '../grade/rubric.js'
import { outputOfStored } from '../grade/stored-output.js'
import { errorInfo, RunError } from '../input/run-error.js'
import type { Sample } from '../results/sample.js'
import { sum } from '../results/statistics.js'
import type { Message } from '../suite/messages.js'
import { comingJudgement } from './coming-judgement.js'
import { INTERRUPTED, type Session } from './session.js'

/** One sample to take. */
interface Draw {
  candidate: Candidate
  planned: PlannedCase
  repeat: number
}

/** A candidate's answer to a case, before it is graded. */
type Answer =
  | CommandAnswer
  | {
      output: Output
      unredacted?: undefined
      seconds?: number | undefined
      tokens?: Tokens
      /** Whether it was made since the model last drifted. */
      isCurrent: boolean
    }

/** Gets and grades every repeat of every case that the candidate can answer, in dataset order. */
export function sample(
  session: Session,
  candidate: Candidate,
  cases: PlannedCase[],
  repeats: number,
  firstRepeat = 0,
): Promise<Sample[]> {
  const draws = cases
    .filter(({ testCase }) => candidate.inputs.has(testCase.id))
    .flatMap((planned) =>
      Array.from({ length: repeats - firstRepeat }, (_, index) => ({
        candidate,
        planned,
        repeat: firstRepeat + index,
      })),
    )
  const activity = candidate.name === BASE ? 'Grading the base' : 'Grading'
  return session.each(activity, draws, (draw) => sampleOnce(draw, session))
}

async function sampleOnce(draw: Draw, session: Session): Promise<Sample> {
  const { candidate, planned, repeat } = draw
  const { id } = planned.testCase
  const messages = messagesFor(candidate, planned.testCase)
  const input = candidate.inputs.get(id) ?? id
  let identity: Pick<
    Sample,
    'caseId' | 'repeat' | 'input' | 'prompt' | 'exchanges' | 'isPrinted' | 'isRedacted'
  > = {
    caseId: id,
    repeat,
    input,
    prompt: repeat === 0 ? session.keepPrompt(messages, planned.files) : undefined,
  }
  try {
    // Building the requests of all the cases that are left could outlast the time that a runner allows.
    if (session.claude.stopped === INTERRUPTED) throw INTERRUPTED
    const rules = { ...planned.rules, ...candidate.extraction, ...candidate.ownChecks?.get(id) }
    const asked = candidate.judgedAgainst ? messagesFor(candidate.judgedAgainst, planned.testCase) : messages
    const rubric = rubricFor(
      { ...planned, rules },
      { messages: asked, variables: candidate.prompt.variables },
    )
    const judging = comingJudgement(session, rubric)
    const answered = await answer(draw, messages, session, judging.expect).finally(judging.settle)
    if ('exchanges' in answered) {
      const { exchanges } = answered
      identity = {
        ...identity,
        exchanges,
        prompt: identity.prompt && session.keepPrompt(messagesOf(exchanges), planned.files),
      }
      if ('error' in answered) throw answered.error
      identity.isPrinted = answered.isPrinted
      identity.isRedacted = answered.unredacted !== undefined
    }
    const { output, unredacted } = answered
    // An old verdict on a new output would mix the judge before a drift with the model after it.
    const claude = session.claude.with({ account: candidate.name, refusesStale: isCurrent(answered) })
    return {
      ...identity,
      output,
      seconds: secondsOf(answered),
      tokens: 'tokens' in answered ? answered.tokens : undefined,
      ...(await gradeOutput(output, rubric, repeat, { ...session, claude }, unredacted)),
    }
  } catch (error) {
    return { ...identity, error: errorInfo(error) }
  }
}

function isCurrent(answered: Answer): boolean {
  return 'exchanges' in answered
    ? answered.exchanges.some(({ reply }) => reply?.isStale === false)
    : answered.isCurrent
}

/** A command's own time is left out, so that the figure is the same when the cache answers its calls. */
function secondsOf(answered: Answer): number | undefined {
  if (!('exchanges' in answered)) return answered.seconds
  const times = answered.exchanges.flatMap(({ reply }) => (reply ? [reply.seconds] : []))
  if (times.length === 0 || !times.every((seconds) => seconds !== undefined)) return undefined
  return Number(sum(times).toFixed(3))
}

async function answer(
  { candidate, planned, repeat }: Draw,
  messages: Message[],
  { claude, parsers, commands }: Session,
  onSlowAnswer: () => void,
): Promise<Answer> {
  const { name, source } = candidate
  const { testCase, rules } = planned
  if (source.kind === 'command') {
    onSlowAnswer()
    const answered = await commands.run(commandDraw(candidate, source, testCase, repeat))
    if ('error' in answered || !rules.checks.calls) return answered
    return { ...answered, output: withRelayedCalls(answered.output, answered.exchanges) }
  }
  const tools = toolsFor(candidate, testCase)
  if (source.kind === 'stored') {
    const stored = source.outputs.get(testCase.id) ?? ''
    if (typeof stored !== 'string') throw new RunError(stored.kind, stored.message)
    return { output: outputOfStored(stored, tools, 'calls' in rules.checks), isCurrent: false }
  }
  return claude.ask<Answer>({
    role: 'model',
    account: name,
    mayLackModel: name === BASE,
    request: source.requestFor(messages, testCase),
    repeat,
    // A truncated, empty or refused output is an output. This stop reason is the API's own failure.
    read: (reply) =>
      reply.stopReason === 'schema_enforcement_failed'
        ? { invalid: 'it could not keep to the schema' }
        : {
            value: {
              output: outputOfReply(reply, tools),
              seconds: reply.seconds,
              tokens: reply.tokens,
              isCurrent: !claude.isStale(reply),
            },
          },
    onMiss() {
      parsers.warm(planned.rules)
      onSlowAnswer()
    },
  })
}
