import { groupBy } from '../input/group.js'
import type { ErrorKind } from '../input/run-error.js'
import { count, listOf } from '../input/words.js'
import { fallsShort, type CaseResult } from './case-results.js'
import { formatNearThreshold, formatDrop, percent } from './figures.js'
import type { Comparison, Results } from './format.js'
import { isBelow } from './statistics.js'
import { describeRise, isOver } from './rises.js'

/** What a rule is applied to. */
export interface Run extends Pick<Results, 'summary' | 'gate' | 'comparison' | 'accepted'> {
  cases: CaseResult[]
  /** The ids of the required cases. */
  required: Set<string>
  /** The ids of the broken cases that are not accepted. */
  broken: string[]
  /** Whether the syntax rate is the share of outputs that equal their reference. */
  isClassifier?: boolean
}

/** max-regression, with what this change accepts. */
export function dropLimit({ gate, accepted }: Pick<Run, 'gate' | 'accepted'>): number | null {
  if (gate.max_regression === null) return null
  return Number((gate.max_regression + (accepted?.drop ?? 0)).toFixed(6))
}

export function costLimit({ gate, accepted }: Pick<Run, 'gate' | 'accepted'>): number | null {
  return gate.max_cost_increase === undefined ? null : gate.max_cost_increase + (accepted?.cost_increase ?? 0)
}

interface Failure {
  message: string
  /** The same in a few words, to follow "Dualgrade failed:". */
  headline: string
}

type Rule = (run: Run) => Failure | undefined

/** In the order in which they are reported. */
const RULES = {
  'min-score'({ summary: { score }, gate: { min_score: minimum } }) {
    if (score === null || !isBelow(score, minimum)) return undefined
    const shown = formatNearThreshold(score, minimum)
    return {
      message: `The score of ${shown} is below min-score of ${minimum}.`,
      headline: `${shown}/10 is below the minimum of ${minimum}`,
    }
  },
  'max-broken'({ broken, gate: { max_broken: limit } }) {
    if (limit === undefined || broken.length <= limit) return undefined
    const size = `${count(broken.length, 'case')} ${broken.length === 1 ? 'is' : 'are'} broken`
    return {
      message: `${size}, more than max-broken of ${limit}: ${listOf(broken)}.`,
      headline: limit > 0 ? `${size}, and the limit is ${limit}` : size,
    }
  },
  'max-regression'(run) {
    const limit = dropLimit(run)
    if (!run.comparison?.regressed || limit === null) return undefined
    const drop = formatDrop(run.comparison.delta, limit)
    const accepted = run.accepted?.drop ? ` and the accepted ${run.accepted.drop}` : ''
    return {
      message: `The score dropped by ${drop}, more than max-regression of ${run.gate.max_regression}${accepted}.`,
      headline: `the score dropped by ${drop}, and the limit is ${limit}`,
    }
  },
  'max-cost-increase'(run) {
    const [rise, limit] = [run.comparison?.cost, costLimit(run)]
    if (limit === null || !isOver(rise, limit) || !rise.is_proven) return undefined
    const rose = `cost of a sample rose ${describeRise(rise, limit)}`
    const accepted = run.accepted?.cost_increase ? ` and the accepted ${run.accepted.cost_increase}%` : ''
    return {
      message: `The ${rose}, more than max-cost-increase of ${run.gate.max_cost_increase}%${accepted}.`,
      headline: `the ${rose}, and the limit is ${limit}%`,
    }
  },
  'min-syntax-rate'({ summary: { syntax_rate: rate }, gate: { min_syntax_rate: minimum }, isClassifier }) {
    if (rate === null || !isBelow(rate, minimum)) return undefined
    const shown = percent(rate, minimum)
    const share = isClassifier ? `accuracy is ${shown}` : `${shown} of the outputs have valid syntax`
    return {
      message: `${isClassifier ? 'The ' : ''}${share}, below min-syntax-rate of ${minimum}.`,
      headline: `${share}, and the minimum is ${Number((minimum * 100).toFixed(6))}%`,
    }
  },
  required({ cases, required, gate }) {
    const short = cases.filter((result) => required.has(result.id) && fallsShort(result, gate.min_score))
    if (short.length === 0) return undefined
    return {
      message: `${count(short.length, 'required case')} failed: ${listOf(short.map(({ id }) => id))}.`,
      headline: 'a required case failed',
    }
  },
} satisfies Record<string, Rule>

/** Notes that make a run incomplete: `undecided` always, and the others if a rule needs the comparison. */
type Gap = 'baseline' | 'unmeasured' | 'undecided'

/** Why a run did not pass. */
export interface Reason extends Partial<Failure> {
  kind: keyof typeof RULES | ErrorKind | Gap | 'max-errors' | 'no-secrets' | 'not-written'
  message: string
}

/** Something for the reviewer to know. */
export interface Note {
  /**
   * Three kinds say that there is no comparison. After `not-compared` there was nothing to compare with. After
   * `baseline` the base or the history could not be read or graded. After `unmeasured` a change could not be
   * measured.
   */
  kind: Gap | 'not-compared' | 'partly-compared' | 'borrowed-inputs' | 'suite-changed' | 'caveat'
  message: string
}

export function notCompared(reason: string): Note {
  return { kind: 'not-compared', message: `No comparison: ${reason}` }
}

export function unmeasured(message: string): Note {
  return { kind: 'unmeasured', message }
}

export const NO_PAIRS: Note = { kind: 'baseline', message: 'No case was graded on both sides.' }

export function endsComparison({ kind }: Note): boolean {
  return kind === 'not-compared' || kind === 'baseline' || kind === 'unmeasured'
}

type Verdict = Pick<Results, 'status' | 'reasons' | 'reason_kinds' | 'headline'>

/**
 * `blockers` are faults of the run itself, which no `max-errors` excuses. A run that is not whole has no verdict
 * on the prompt, so `incomplete` comes before `failed`.
 */
export function decide(run: Run, blockers: Reason[]): Verdict {
  const gaps = [...blockers, ...gapsIn(run)]
  if (gaps.length > 0) return verdictWith('incomplete', gaps)
  const failures = failuresIn(run)
  return verdictWith(failures.length > 0 ? 'failed' : 'passed', failures)
}

export function failuresIn(run: Run): Reason[] {
  return Object.entries<Rule>(RULES).flatMap(([kind, apply]) => {
    const failure = apply(run)
    return failure ? [{ kind: kind as Reason['kind'], ...failure }] : []
  })
}

const HEADLINES: Partial<Record<Reason['kind'], string>> = {
  baseline: 'the comparison could not be made',
  unmeasured: 'a change could not be measured',
  undecided: 'max-broken could not be applied',
  'unknown-tool': 'a check names an unknown tool or argument',
  'cost-cap': 'max-cost was reached',
  interrupted: 'the run was interrupted',
  'not-written': 'the results could not be written',
  'batch-timeout': 'batch-timeout was reached',
  'no-secrets': 'not evaluated',
}

export function verdictWith(status: Results['status'], reasons: Reason[]): Verdict {
  const kinds = new Map(reasons.map(({ kind, message }) => [message, kind]))
  const [first] = reasons
  const headline = first && (first.headline ?? HEADLINES[first.kind])
  return { status, reasons: [...kinds.keys()], reason_kinds: [...kinds.values()], headline }
}

export function reasonsOf({ reasons, reason_kinds: kinds }: Verdict): Reason[] {
  return reasons.map((message, index) => ({ kind: (kinds?.[index] ?? 'outage') as Reason['kind'], message }))
}

/** For a fault that comes after the gate has decided. The earlier reasons stay, behind it. */
export function withGap(results: Results, gap: Reason): Results {
  const verdict = verdictWith('incomplete', [gap, ...reasonsOf(results)])
  return { ...results, ...verdict, offer: undefined, comparison: withoutVerdict(results.comparison) }
}

/** The cases that an incomplete run lacks may be just those that got worse. */
export function withoutVerdict(comparison: Comparison | null): Comparison | null {
  return comparison && { ...comparison, verdict: 'unclear' }
}

export function failsCheck({ status, gate }: Results): boolean {
  return status === 'incomplete' || (status === 'failed' && !gate.report_only)
}

function gapsIn({ cases, gate, required }: Run): Reason[] {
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
