import type { Exchange } from '../program/relay/recorder.js'
import type { Tokens } from '../claude/prices.js'
import type { Grade, NoGrade } from '../grade/grade.js'
import type { Output } from '../grade/output.js'
import type { Message } from '../suite/messages.js'

interface SampleFacts {
  caseId: string
  repeat: number
  /** Equal for cases that were asked the same thing, and so share one output. */
  input: string
  /** As results.json stores it. On the first repeat only, as all repeats share it. */
  prompt?: Message[] | undefined
  /** The latency of the model's call, or the sum of those of a command's calls. */
  seconds?: number | undefined
  /** Of the model's call, also when the cache answered it. */
  tokens?: Tokens | undefined
  /** A command's calls to Claude, in the order of their arrival. */
  exchanges?: Exchange[]
  /** Whether the output is a command's standard output. */
  isPrinted?: boolean
  /** Whether a secret was taken out of a command's output. */
  isRedacted?: boolean
}

export type GradedSample = SampleFacts & { output: Output } & Grade
export type UngradedSample = SampleFacts & { output?: Output | undefined } & NoGrade

/** One output of one candidate for one case, with its scores or the reason that it has none. */
export type Sample = GradedSample | UngradedSample

export function isGraded<S extends Sample>(sample: S): sample is S & GradedSample {
  return !('error' in sample)
}

export function isUngraded<S extends Sample>(sample: S): sample is S & UngradedSample {
  return 'error' in sample
}
