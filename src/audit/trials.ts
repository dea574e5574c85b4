import { messagesFor } from '../candidate/candidate.js'
import { gradeOutput, type Grade, type NoGrade } from '../grade/grade.js'
import { outputOfText } from '../grade/output.js'
import { rubricFor } from '../grade/rubric.js'
import { gradedPart } from '../grade/syntax/extract.js'
import { isGraded, type GradedSample, type Sample } from '../results/sample.js'
import type { Plan } from '../run/plan.js'
import type { Session } from '../run/session.js'
import type { ToolCall } from '../suite/tools.js'
import { otherOutput, SPOILERS, type CaseOutput } from './spoilers.js'

export const TIMES_ASKED = 3

/** The kind of a trial whose output is not spoiled. */
export const AGAIN = 'again'

/** An output of the run, with the sample that it is from. */
export interface Original extends CaseOutput {
  sample: GradedSample
}

/** A case to grade again: with a spoiled output of some kind, or with its own. */
export interface Trial {
  original: Original
  kind: string
  text: string
  calls: ToolCall[] | undefined
  repeat: number
}

/** `samples` has one for each case, in order. Those with an error or no output are left out. */
export function originalsOf({ head, cases }: Plan, samples: Sample[]): Original[] {
  return cases.flatMap((planned, index) => {
    const sample = samples[index]
    if (!sample || !isGraded(sample)) return []
    const rubric = rubricFor(planned, { ...head.prompt, messages: messagesFor(head, planned.testCase) })
    const text = gradedPart(sample.output.text, planned.rules)?.code
    const { calls } = sample.output
    return text || calls ? [{ rubric, sample, text: text ?? '', calls }] : []
  })
}

export function trialsOf(originals: Original[], isWorthSpoiling: (original: Original) => boolean): Trial[] {
  return originals.flatMap((original, index) => [
    ...(isWorthSpoiling(original) ? spoiledTrials(original, otherOutput(originals, index)) : []),
    ...repeatedTrials(original),
  ])
}

function spoiledTrials(original: Original, other: CaseOutput | undefined): Trial[] {
  return SPOILERS.flatMap(({ kind, spoil, takesOtherCalls }) => {
    const text = spoil(original, other)
    return text === undefined
      ? []
      : [{ original, kind, text, calls: takesOtherCalls && other?.calls, repeat: 0 }]
  })
}

function repeatedTrials(original: Original): Trial[] {
  const { text, calls } = original.sample.output
  return Array.from({ length: TIMES_ASKED - 1 }, (_, time) => ({
    original,
    kind: AGAIN,
    text,
    calls,
    repeat: time + 1,
  }))
}

export function gradeTrial(
  { original, kind, text, calls, repeat }: Trial,
  session: Session,
): Promise<Grade | NoGrade> {
  const { rubric, sample } = original
  // A spoiled output stands for the part that `extract` found, so it has no tags of its own.
  const rules = kind === AGAIN ? rubric.rules : { ...rubric.rules, extract: undefined }
  const output = { ...outputOfText(text), calls, tools: sample.output.tools }
  return gradeOutput(output, { ...rubric, rules }, repeat, session)
}
