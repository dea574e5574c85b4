import type { AnswerFacts } from '../candidate/candidate.js'
import { gradeOutput } from '../grade/grade.js'
import { judgeRequest } from '../grade/judge.js'
import { withSteps } from '../grade/judge-steps.js'
import { rubricFor, type PlannedCase } from '../grade/rubric.js'
import { errorInfo, type RunError } from '../input/run-error.js'
import type { Workspace } from '../program/fixture.js'
import { messagesOf } from '../program/relay/request-text.js'
import { isUngraded, type Sample, type SampleFacts } from '../results/sample.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { checkNeedingSteps } from '../suite/checks.js'
import type { Message } from '../suite/messages.js'
import type { Side } from './plan.js'
import { BASE, INTERRUPTED, type Session } from './session.js'

interface SamplerOptions {
  /** Its costs are kept under this name. */
  name?: string
  /** For the progress bar. */
  activity?: string
  /** Gives the samples of any other case, for which this side would send the same requests. */
  twin?: Sampler
}

/** The samples that one side has so far. Asking for more draws only those that are missing. */
export class Sampler {
  /** Set when the session was stopped while some of these were being drawn. */
  stoppedBy: RunError | undefined
  readonly cases: Map<string, PlannedCase>
  private readonly drawn = new Map<string, Sample[]>()

  constructor(
    readonly session: Session,
    readonly side: Side,
    private readonly options: SamplerOptions = {},
  ) {
    this.cases = new Map(side.cases.map((planned) => [planned.testCase.id, planned]))
  }

  get ids(): string[] {
    return [...this.cases.keys()]
  }

  get all(): Sample[] {
    return [...this.drawn.values()].flat()
  }

  /** The first `rounds` samples of each of these cases. */
  async upTo(rounds: number, ids = this.ids): Promise<Sample[]> {
    const { session, side, drawn } = this
    const { name = 'head', activity = 'Grading', twin } = this.options
    const repeats = [...Array(rounds).keys()]
    const missing = ids.flatMap((id) => {
      const planned = this.cases.get(id)
      return planned ? repeats.slice(drawn.get(id)?.length).map((repeat) => ({ planned, repeat })) : []
    })
    const fresh = await session.each(activity, missing, ({ planned, repeat }) =>
      sampleOnce(session, side, name, planned, repeat),
    )
    if (fresh.some(isUngraded)) this.stoppedBy ??= session.claude.stopped
    for (const own of fresh) drawn.set(own.caseId, [...(drawn.get(own.caseId) ?? []), own])
    return ids.flatMap((id) => (this.cases.has(id) ? this : twin)?.drawn.get(id)?.slice(0, rounds) ?? [])
  }

  /** The run is then incomplete, whatever further rounds would show. */
  get hasFailed(): boolean {
    const errored = new Set(this.all.filter(isUngraded).map(({ caseId }) => caseId))
    return this.stoppedBy !== undefined || errored.size > this.side.suite.config.settings.maxErrors
  }
}

/**
 * Draws the sides in turn, up to one look after another, for as long as `unsettled` gives the id of any case.
 * It sees only the samples up to that look, so that a fuller cache cannot change a verdict.
 */
export async function sampleUntil(
  sides: Sampler[],
  ids: string[],
  looks: number[],
  unsettled: (samples: Sample[][], rounds: number) => string[] | Promise<string[]>,
): Promise<void> {
  let open = ids
  for (const rounds of looks) {
    if (open.length === 0) return
    const samples: Sample[][] = []
    for (const side of sides) samples.push(await side.upTo(rounds, open))
    open = await unsettled(samples, rounds)
  }
}

async function sampleOnce(
  session: Session,
  { candidate }: Side,
  name: string,
  planned: PlannedCase,
  repeat: number,
): Promise<Sample> {
  const { claude, judgeModel, isShared } = session
  const account = `${session.suite}/${name}`
  const messages = candidate.messages(planned.testCase)
  let workspace: Workspace | undefined
  const promptOf = ({ exchanges }: AnswerFacts): Message[] =>
    exchanges ? messagesOf(exchanges[0]) : messages
  const describe = (facts: AnswerFacts): SampleFacts => ({
    caseId: planned.testCase.id,
    repeat,
    input: planned.key,
    fixture: workspace?.fixture,
    prompt: repeat === 0 ? session.keepPrompt(promptOf(facts), planned.files) : undefined,
    ...facts,
    steps: facts.steps && session.keepSteps(facts.steps, planned.files),
  })
  // Building the requests of all the cases that are left could outlast the time that a runner allows.
  if (claude.stopped === INTERRUPTED) return { ...describe({}), error: errorInfo(INTERRUPTED) }

  const rubric = rubricFor(planned, candidate, messages)
  // Outputs arrive one by one, so the judge's first request would seem to share nothing with those to come.
  let judgeIsDue: (() => void) | undefined
  const onSlowAnswer = (): void => {
    if (judgeModel === NO_JUDGE) return
    judgeIsDue ??= claude.promptCache.expect(() => {
      const { steps } = candidate.forecast(planned.testCase)
      return judgeRequest(judgeModel, withSteps(rubric.judgeInput, rubric.judgeSteps, steps), '')
    })
  }
  try {
    workspace = await candidate.openWorkspace?.(planned.testCase, repeat, session)
    if (rubric.checkerContext) rubric.checkerContext = { ...rubric.checkerContext, workspace }
    const context = {
      ...session,
      account,
      mayLackModel: isShared || name === BASE,
      repeat,
      messages,
      onSlowAnswer,
      workspace,
    }
    const answer = await candidate.answer(planned, context).finally(() => judgeIsDue?.())
    if ('error' in answer) return { ...describe(answer), error: errorInfo(answer.error) }
    const { output, unredacted, isCurrent, ...facts } = answer
    // An old verdict on a new output would mix the judge before a drift with the model after it.
    const grader = {
      ...session,
      claude: claude.with({ account, refusesStale: isCurrent, mayLackModel: isShared }),
    }
    // A conversation has turns even if its program went round the relay, and a limit must not pass on those.
    const steps = facts.exchanges?.length === 0 && checkNeedingSteps(rubric.rules.checks) ? [] : facts.steps
    const grade = await gradeOutput(output, rubric, repeat, grader, { unredacted, steps })
    return { ...describe(facts), output, ...grade }
  } catch (error) {
    return { ...describe({}), error: errorInfo(error) }
  } finally {
    await workspace?.remove()
  }
}
