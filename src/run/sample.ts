import type { AnswerFacts, Candidate } from '../candidate/candidate.js'
import { converse } from '../candidate/conversation.js'
import { gradeOutput } from '../grade/grade.js'
import { judgeRequest } from '../grade/judge.js'
import { inputBeforeAnswer } from '../grade/judge-steps.js'
import { rubricFor, type PlannedCase } from '../grade/rubric.js'
import { errorInfo } from '../input/run-error.js'
import type { Workspace } from '../program/fixture.js'
import { messagesOf } from '../program/relay/request-text.js'
import type { Sample, SampleFacts } from '../results/sample.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { checkNeedingSteps } from '../suite/checks.js'
import { BASE, INTERRUPTED, type Session } from './session.js'

/** A candidate with its cases. */
export interface Side {
  /** Its costs are kept under this name. */
  name: string
  candidate: Candidate
  cases: PlannedCase[]
  /** For the progress bar. */
  activity?: string
}

/** Gets and grades every repeat of every case, in dataset order. */
export function sample(session: Session, side: Side, repeats: number, firstRepeat = 0): Promise<Sample[]> {
  const draws = side.cases.flatMap((planned) =>
    Array.from({ length: repeats - firstRepeat }, (_, index) => ({ planned, repeat: firstRepeat + index })),
  )
  return session.each(side.activity ?? 'Grading', draws, ({ planned, repeat }) =>
    sampleOnce(session, side, planned, repeat),
  )
}

async function sampleOnce(
  session: Session,
  { name, candidate }: Side,
  planned: PlannedCase,
  repeat: number,
): Promise<Sample> {
  const { claude, judgeModel, isShared } = session
  const account = `${session.suite}/${name}`
  const messages = candidate.messages(planned.testCase)
  let workspace: Workspace | undefined
  const describe = (facts: AnswerFacts): SampleFacts => ({
    caseId: planned.testCase.id,
    repeat,
    input: planned.key,
    fixture: workspace?.fixture,
    prompt:
      repeat === 0
        ? session.keepPrompt(facts.exchanges ? messagesOf(facts.exchanges[0]) : messages, planned.files)
        : undefined,
    ...facts,
    steps: facts.steps && session.keepSteps(facts.steps, planned.files),
  })
  // Building the requests of all the cases that are left could outlast the time that a runner allows.
  if (claude.stopped === INTERRUPTED) return { ...describe({}), error: errorInfo(INTERRUPTED) }

  const rubric = rubricFor(planned, candidate, messages)
  // Outputs arrive one by one, so the judge's first request would seem to share nothing with those to come.
  let judgeIsDue: (() => void) | undefined
  const onSlowAnswer = (): void => {
    if (judgeModel !== NO_JUDGE)
      judgeIsDue ??= claude.promptCache.expect(() =>
        judgeRequest(judgeModel, inputBeforeAnswer(rubric, candidate), ''),
      )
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
    const answer = await converse(candidate, planned, context).finally(() => judgeIsDue?.())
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
