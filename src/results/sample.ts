import type { AnswerFacts } from '../candidate/candidate.js'
import type { Grade, NoGrade } from '../grade/grade.js'
import type { Output } from '../grade/output.js'
import type { Fixture } from '../program/fixture.js'
import type { Message } from '../suite/messages.js'

export interface SampleFacts extends AnswerFacts {
  caseId: string
  repeat: number
  /** Equal for cases that were asked the same thing, and so share one output. */
  input: string
  /** As results.json stores it. On the first repeat only, as all repeats share it. */
  prompt?: Message[] | undefined
  /** The files that its program started with. */
  fixture?: Fixture | undefined
}

export type GradedSample = SampleFacts & { output: Output } & Grade
type UngradedSample = SampleFacts & { output?: Output | undefined } & NoGrade

/** One output of one candidate for one case, with its scores or the reason that it has none. */
export type Sample = GradedSample | UngradedSample

export function isGraded<S extends Sample>(sample: S): sample is S & GradedSample {
  return !('error' in sample)
}

export function isUngraded<S extends Sample>(sample: S): sample is S & UngradedSample {
  return 'error' in sample
}
