import { CallError } from '../claude/request.js'
import { gradeOutput, type Grade } from '../grade/grade.js'
import type { Output } from '../grade/syntax/grade-syntax.js'
import { ParserError } from '../grade/syntax/parsers.js'
import type { PlannedCase } from './plan.js'
import type { ResultRow } from '../results/format.js'
import type { Session } from './session.js'

type Outcome = { output: Output; grade: Grade } | { output: Output | undefined; error: string }

/** Runs every repeat of every case. The rows come back in dataset order. */
export function runCases(
  cases: PlannedCase[],
  repeats: number,
  session: Session,
  activity: string,
): Promise<ResultRow[]> {
  const samples = cases.flatMap((planned) =>
    Array.from({ length: repeats }, (_, repeat) => ({ planned, repeat })),
  )
  return session.each(activity, samples, async ({ planned, repeat }) =>
    toRow(planned, repeat, await runCase(planned, repeat, session)),
  )
}

async function runCase(planned: PlannedCase, repeat: number, session: Session): Promise<Outcome> {
  let output: Output | undefined
  try {
    output = await outputOf(planned, repeat, session)
    return { output, grade: await gradeOutput(output, planned, repeat, session) }
  } catch (error) {
    return { output, error: reasonForNoGrade(error) }
  }
}

/** A failed call or parser leaves a case ungraded. Anything else is a bug, and is thrown on. */
export function reasonForNoGrade(error: unknown): string {
  if (error instanceof CallError || error instanceof ParserError) return error.message
  throw error
}

async function outputOf(
  { source, rules }: PlannedCase,
  repeat: number,
  { claude, parsers }: Session,
): Promise<Output> {
  if ('output' in source) return { text: source.output, stopReason: null }
  return claude.ask<Output>({
    role: 'model',
    request: source.request,
    repeat,
    // A truncated, empty or refused output is an output. This stop reason is the API's own failure.
    read: (reply) =>
      reply.stopReason === 'schema_enforcement_failed'
        ? { invalid: 'it could not keep to the schema' }
        : { value: reply },
    onMiss: () => parsers.warm(rules),
  })
}

function toRow(
  { testCase, messages, judgeInput, rules }: PlannedCase,
  repeat: number,
  outcome: Outcome,
): ResultRow {
  const grade = 'grade' in outcome ? outcome.grade : undefined
  const judgement = grade?.judgement
  return {
    id: testCase.id,
    repeat,
    task: testCase.task ?? null,
    format: rules.format,
    output: outcome.output?.text ?? null,
    model_score: judgement?.score ?? null,
    syntax_score: grade?.syntax.score ?? null,
    score: grade?.score ?? null,
    problem: grade?.syntax.problem ?? null,
    error: 'error' in outcome ? outcome.error : null,
    refused: outcome.output?.stopReason === 'refusal',
    judge: judgement
      ? {
          strengths: judgement.strengths,
          weaknesses: judgement.weaknesses,
          justification: judgement.justification,
        }
      : null,
    label: testCase.label ?? null,
    file: testCase.place.file,
    line: testCase.place.line ?? null,
    tags: testCase.tags,
    required: testCase.required,
    criteria: judgeInput.criteria,
    expected: testCase.expected ?? null,
    prompt: repeat === 0 ? messages : undefined,
    highlights: grade?.syntax.highlights,
  }
}
