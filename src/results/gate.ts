import { count, listOf } from '../input/words.js'
import { fallsShort, groupBy, type CaseResult } from './case-results.js'
import { formatNearThreshold, formatDrop, percent } from './figures.js'
import type { Results } from './format.js'
import { isBelow } from './statistics.js'

export interface Evidence extends Pick<Results, 'summary' | 'gate' | 'comparison'> {
  cases: CaseResult[]
  /** Faults of the run itself, which no `max-errors` excuses. */
  blockers: string[]
}

/** A run that is not whole has no verdict on the prompt, so `incomplete` comes before `failed`. */
export function decide(evidence: Evidence): Pick<Results, 'status' | 'reasons'> {
  const gaps = [...new Set([...evidence.blockers, ...gapsIn(evidence)])]
  if (gaps.length > 0) return { status: 'incomplete', reasons: gaps }
  const failures = failuresIn(evidence)
  return { status: failures.length > 0 ? 'failed' : 'passed', reasons: failures }
}

export function failsCheck({ status, gate }: Results): boolean {
  return status === 'incomplete' || (status === 'failed' && !gate.report_only)
}

function gapsIn({ cases, gate }: Evidence): string[] {
  const errored = cases.filter(({ error }) => error !== null)
  const required = errored.filter(({ worst }) => worst.required).map(({ id }) => id)
  if (errored.length <= gate.max_errors && errored.length < cases.length && required.length === 0) return []
  const commonest = [...groupBy(errored, ({ error }) => [error ?? ''])].toSorted(
    ([, a], [, b]) => b.length - a.length,
  )
  return [
    ...commonest.slice(0, 2).map(([error]) => error),
    ...(required.length > 0 ? [`A required case was not graded: ${listOf(required)}.`] : []),
    ...(gate.max_errors > 0 && errored.length > gate.max_errors
      ? [`${count(errored.length, 'error')} is more than max-errors of ${gate.max_errors}.`]
      : []),
  ]
}

function failuresIn({ cases, gate, summary, comparison }: Evidence): string[] {
  const failures: string[] = []
  if (summary.score !== null && isBelow(summary.score, gate.min_score)) {
    failures.push(
      `The score of ${formatNearThreshold(summary.score, gate.min_score)} is below min-score of ${gate.min_score}.`,
    )
  }
  if (summary.syntax_rate !== null && isBelow(summary.syntax_rate, gate.min_syntax_rate)) {
    const rate = percent(summary.syntax_rate, gate.min_syntax_rate)
    failures.push(
      `${rate} of the outputs have valid syntax, below min-syntax-rate of ${gate.min_syntax_rate}.`,
    )
  }
  const required = cases.filter((result) => result.worst.required && fallsShort(result, gate.min_score))
  if (required.length > 0) {
    failures.push(
      `${count(required.length, 'required case')} failed: ${listOf(required.map(({ id }) => id))}.`,
    )
  }
  if (comparison?.regressed && gate.max_regression !== null) {
    const drop = formatDrop(comparison.delta, gate.max_regression)
    failures.push(`The score dropped by ${drop}, more than max-regression of ${gate.max_regression}.`)
  }
  return failures
}
