// A sample as a row of results.json, and back.
import { passedExecution } from '../grade/execution.js'
import type { Judgement } from '../grade/judgement.js'
import type { PlannedCase } from '../grade/rubric.js'
import { labelOf } from '../input/attachment.js'
import type { ErrorKind } from '../input/run-error.js'
import { fieldKey } from '../input/values.js'
import { withoutFileText } from './kept-prompts.js'
import type { ResultRow } from './format.js'
import { isGraded, type Sample } from './sample.js'

const MAX_VARIABLE_LENGTH = 1000

export function toRow(sample: Sample, planned: PlannedCase): ResultRow {
  const { testCase, rules, criteria, question, files } = planned
  const { output, syntax } = sample
  const [grade, error] = isGraded(sample) ? [sample, undefined] : [undefined, sample.error]
  const syntaxScore = grade || syntax?.score === 0 ? (syntax?.score ?? null) : null
  const judgement = grade?.judgement
  const isFirst = sample.repeat === 0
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
    vars: isFirst ? ownVariables(planned) : undefined,
    format: rules.format,
    output: output?.text ?? null,
    graded_part: syntax?.part,
    tool_calls: output?.calls,
    steps: sample.steps,
    seconds: sample.seconds,
    model_score: judgement?.score ?? null,
    syntax_score: syntaxScore,
    syntax_valid: syntaxScore === null && syntax?.isValid ? true : undefined,
    passed_execution: syntax && passedExecution(rules, syntax),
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
    expected_is_text: rules.isOneText,
    checks_digest: isFirst ? planned.checksDigest : undefined,
    prompt: sample.prompt,
    files: isFirst && files.length > 0 ? files.map((file) => file.facts) : undefined,
    highlights: syntax?.highlights,
  }
}

/** What tells a case with no task or label from the others. The suite's shared variables do not. */
function ownVariables({ testCase, variables, files }: PlannedCase): Record<string, string> | undefined {
  if ((testCase.task ?? testCase.label) !== undefined) return undefined
  const isOwn = (name: string): boolean =>
    [name, name.replace(/[.[].*/s, '')].some((key) => testCase.fields.has(fieldKey(key)))
  const own = variables.filter(([name, text]) => text && name !== 'format' && isOwn(name))
  if (own.length === 0) return undefined
  return Object.fromEntries(own.map(([name, text]) => [name, startOf(withoutFileText(text, files))]))
}

/** It ends before a word that would be cut, since half of a secret could not be redacted. */
function startOf(text: string): string {
  if (text.length <= MAX_VARIABLE_LENGTH) return text
  const start = text.slice(0, MAX_VARIABLE_LENGTH).replace(/[!-~]+$/, '')
  return `${start.toWellFormed()}…`
}

function findingsOf({ score: _score, ...findings }: Judgement): ResultRow['judge'] {
  return findings
}

/** A sample that was read from results.json, with its row for what a report shows of the case. */
type StoredSample = Sample & { row: ResultRow }

export function fromRow(row: ResultRow): StoredSample {
  const { id, repeat, score, judge, error, problem, highlights } = row
  const facts = { caseId: id, repeat, input: id, seconds: row.seconds, steps: row.steps, row }
  const stop = row.refused ? 'refused' : 'end'
  const output = { text: row.output ?? '', stop, calls: row.tool_calls } as const
  const syntaxScore = row.syntax_score as 10 | 0 | null
  const isValid = syntaxScore === null ? row.syntax_valid : syntaxScore === 10
  const syntax = { score: syntaxScore, isValid, problem, highlights }
  if (score === null || error !== null) {
    const kind = (row.error_kind ?? 'outage') as ErrorKind
    return { ...facts, output, syntax, error: { kind, message: error ?? '' } }
  }
  const judgement = judge && row.model_score !== null ? { ...judge, score: row.model_score } : undefined
  return { ...facts, output, syntax, judgement, score }
}
