import type { Exchange } from '../candidate/relay/recorder.js'
import type { Tokens } from '../claude/models.js'
import type { Grade, NoGrade } from '../grade/grade.js'
import type { Judgement } from '../grade/judgement.js'
import type { Output } from '../grade/output.js'
import type { PlannedCase } from '../grade/rubric.js'
import { labelOf } from '../input/attachment.js'
import type { ErrorKind } from '../input/run-error.js'
import type { Message } from '../suite/messages.js'
import type { ResultRow } from './format.js'
import { ownVariables } from './own-variables.js'

interface Identity {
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

export type GradedSample = Identity & { output: Output } & Grade
export type UngradedSample = Identity & { output?: Output | undefined } & NoGrade

/** One output of one candidate for one case, with its scores or the reason that it has none. */
export type Sample = GradedSample | UngradedSample

export function isGraded<S extends Sample>(sample: S): sample is S & GradedSample {
  return !('error' in sample)
}

export function isUngraded<S extends Sample>(sample: S): sample is S & UngradedSample {
  return 'error' in sample
}

/** The form in which results.json stores a sample. */
export function toRow(sample: Sample, planned: PlannedCase): ResultRow {
  const { testCase, rules, criteria, question, files } = planned
  const { output, syntax } = sample
  const [grade, error] = isGraded(sample) ? [sample, undefined] : [undefined, sample.error]
  const syntaxScore = grade || syntax?.score === 0 ? (syntax?.score ?? null) : null
  const judgement = grade?.judgement
  const named = (text: string | undefined): string | null => {
    const file = testCase.files.get(text ?? '')
    return file ? labelOf(file.facts) : (text ?? null)
  }
  // Nothing reads the reference of such a case, so it must not count in the accuracy.
  const isOnlyCalls = rules.isOnlyScore && rules.checks.calls && rules.reference === undefined
  return {
    id: testCase.id,
    question,
    repeat: sample.repeat,
    task: named(testCase.task),
    vars: sample.repeat === 0 ? ownVariables(planned) : undefined,
    format: rules.format,
    output: output?.text ?? null,
    graded_part: syntax?.part,
    tool_calls: output?.calls,
    seconds: sample.seconds,
    model_score: judgement?.score ?? null,
    syntax_score: syntaxScore,
    syntax_valid: syntaxScore === null && syntax?.isValid ? true : undefined,
    score: grade?.score ?? null,
    problem: syntax?.problem ?? null,
    error: error?.message ?? null,
    error_kind: error?.kind,
    refused: output?.stop === 'refused',
    judge: judgement ? findingsOf(judgement) : null,
    label: testCase.label ?? null,
    file: testCase.place.file,
    line: testCase.place.line ?? null,
    tags: testCase.tags,
    required: testCase.required,
    criteria,
    expected: isOnlyCalls ? null : named(testCase.expected),
    prompt: sample.prompt,
    files: sample.repeat === 0 && files.length > 0 ? files.map(({ facts }) => facts) : undefined,
    highlights: syntax?.highlights,
  }
}

function findingsOf({ score: _score, ...findings }: Judgement): ResultRow['judge'] {
  return findings
}

/** A sample that was read from results.json, with its row for what a report shows of the case. */
export type StoredSample = Sample & { row: ResultRow }

export function fromRow(row: ResultRow): StoredSample {
  const { id, repeat, score, judge, error, problem, highlights } = row
  const identity = { caseId: id, repeat, input: id, seconds: row.seconds, row }
  const output: Output = {
    text: row.output ?? '',
    stop: row.refused ? 'refused' : 'end',
    calls: row.tool_calls,
  }
  const syntaxScore = row.syntax_score as 10 | 0 | null
  const isValid = syntaxScore === null ? row.syntax_valid : syntaxScore === 10
  const syntax = { score: syntaxScore, isValid, problem, highlights }
  if (score === null || error !== null) {
    const kind = (row.error_kind ?? 'outage') as ErrorKind
    return { ...identity, output, syntax, error: { kind, message: error ?? '' } }
  }
  const judgement = judge && row.model_score !== null ? { ...judge, score: row.model_score } : undefined
  return { ...identity, output, syntax, judgement, score }
}
