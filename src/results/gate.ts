import { groupBy } from '../input/group.js'
import type { ErrorKind } from '../input/run-error.js'
import { count, listOf } from '../input/words.js'
import { fallsShort, type CaseResult } from './case-results.js'
import { formatNearThreshold, formatDrop, percent } from './figures.js'
import type { Results } from './format.js'
import { isBelow } from './statistics.js'

export type Rule = 'min-score' | 'min-syntax-rate' | 'required' | 'max-regression'

/** Why a run did not pass. `baseline` means that the base or the history could not be compared with. */
export interface Reason {
  kind: Rule | ErrorKind | 'max-errors' | 'baseline' | 'no-secrets' | 'not-written'
  message: string
}

export interface GateInput extends Pick<Results, 'summary' | 'gate' | 'comparison'> {
  cases: CaseResult[]
  /** The ids of the required cases. */
  required: Set<string>
  /** Faults of the run itself, which no `max-errors` excuses. */
  blockers: Reason[]
}

export type Verdict = Pick<Results, 'status' | 'reasons' | 'reason_kinds'>

/** A run that is not whole has no verdict on the prompt, so `incomplete` comes before `failed`. */
export function decide(input: GateInput): Verdict {
  const gaps = [...input.blockers, ...gapsIn(input)]
  if (gaps.length > 0) return verdictOf('incomplete', gaps)
  const failures = failuresIn(input)
  return verdictOf(failures.length > 0 ? 'failed' : 'passed', failures)
}

export function verdictOf(status: Results['status'], reasons: Reason[]): Verdict {
  const kinds = new Map(reasons.map(({ kind, message }) => [message, kind]))
  return { status, reasons: [...kinds.keys()], reason_kinds: [...kinds.values()] }
}

/** For a fault that comes after the gate has decided. The earlier reasons stay, behind it. */
export function withGap(results: Results, { kind, message }: Reason): Results {
  const { reasons, reason_kinds: kinds = [] } = results
  return { ...results, status: 'incomplete', reasons: [message, ...reasons], reason_kinds: [kind, ...kinds] }
}

export function failsCheck({ status, gate }: Results): boolean {
  return status === 'incomplete' || (status === 'failed' && !gate.report_only)
}

function gapsIn({ cases, gate, required }: GateInput): Reason[] {
  const errored = cases.flatMap(({ id, error }) => (error ? [{ id, error }] : []))
  const missing = errored.map(({ id }) => id).filter((id) => required.has(id))
  if (errored.length <= gate.max_errors && errored.length < cases.length && missing.length === 0) return []

  const groups = [...groupBy(errored, ({ error }) => [error.message]).values()]
  const commonest = groups.toSorted((a, b) => b.length - a.length).slice(0, 2)
  const gaps: Reason[] = commonest.flatMap(([first]) => first?.error ?? [])
  if (missing.length > 0)
    gaps.push({ kind: 'required', message: `A required case was not graded: ${listOf(missing)}.` })
  if (gate.max_errors > 0 && errored.length > gate.max_errors) {
    const message = `${count(errored.length, 'error')} is more than max-errors of ${gate.max_errors}.`
    gaps.push({ kind: 'max-errors', message })
  }
  return gaps
}

function failuresIn({ cases, gate, summary, comparison, required }: GateInput): Reason[] {
  const failures: Reason[] = []
  const fail = (kind: Rule, message: string): void => void failures.push({ kind, message })
  if (summary.score !== null && isBelow(summary.score, gate.min_score)) {
    const score = formatNearThreshold(summary.score, gate.min_score)
    fail('min-score', `The score of ${score} is below min-score of ${gate.min_score}.`)
  }
  if (summary.syntax_rate !== null && isBelow(summary.syntax_rate, gate.min_syntax_rate)) {
    const rate = percent(summary.syntax_rate, gate.min_syntax_rate)
    fail(
      'min-syntax-rate',
      `${rate} of the outputs have valid syntax, below min-syntax-rate of ${gate.min_syntax_rate}.`,
    )
  }
  const short = cases.filter((result) => required.has(result.id) && fallsShort(result, gate.min_score))
  if (short.length > 0)
    fail('required', `${count(short.length, 'required case')} failed: ${listOf(short.map(({ id }) => id))}.`)
  if (comparison?.regressed && gate.max_regression !== null) {
    const drop = formatDrop(comparison.delta, gate.max_regression)
    fail(
      'max-regression',
      `The score dropped by ${drop}, more than max-regression of ${gate.max_regression}.`,
    )
  }
  return failures
}
