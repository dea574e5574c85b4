import { withCalls } from '../grade/output.js'
import { caseResults, fallsShort, sampleFallsShort, type CaseResult } from '../results/case-results.js'
import { isUnmet } from '../results/criteria.js'
import { fromRow } from '../results/rows.js'
import { isGraded } from '../results/sample.js'
import { formatNearThreshold, signed } from '../results/figures.js'
import type { ResultRow, Results } from '../results/format.js'
import { isBelow } from '../results/statistics.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { describeProblem } from '../grade/syntax/problem.js'
import { doubtsReference, isUnsure, quoteCriterion } from './criteria.js'

/** A case as every kind of report shows it. */
export interface CaseView extends Omit<CaseResult, 'worst' | 'error'> {
  rows: ResultRow[]
  /** The repeat to show. */
  worst: ResultRow
  error: string | null
  /** Its place in the dataset. */
  position: number
  /** `incomplete` when it was not graded. */
  status: 'passed' | 'failed' | 'incomplete'
  /** Its status, or `worse` for a case that passes but is part of a proven drop. */
  standing: CaseView['status'] | 'worse'
  /** How many repeats pass, when some do and some do not. */
  passesSometimes: number | undefined
  /** The judge liked an output that the parser or a check rejected. */
  gradesDisagree: boolean
  delta: number | undefined
  /** It passed at the base, and is proven to fail now. */
  isBroken: boolean
  isAccepted: boolean
  baseOutput: string | null
  baseSteps: ResultRow['steps']
  newlyUnmet: string[]
  why: string
  /** The scores as text, with a dash where there is none. */
  shown: { judge: string; syntax: string; score: string; change: string }
}

export interface ReportView {
  results: Results
  cases: CaseView[]
}

const JUDGE_LIKES = 7

// Every kind of report asks for the same views.
const viewsOf = new WeakMap<Results, CaseView[]>()

/** Errors first, then the cases that broke or regressed, then the lowest scores. */
export function viewCases(results: Results): CaseView[] {
  const views = viewsOf.get(results) ?? makeViews(results)
  viewsOf.set(results, views)
  return views
}

function makeViews({ results, comparison, gate, accepted, in_rounds: inRounds }: Results): CaseView[] {
  const changes = new Map(comparison?.cases.map((change) => [change.id, change]))
  const broken = new Set(comparison?.broken)
  const views = caseResults(results.map(fromRow), inRounds).map((result, position): CaseView => {
    const { id, samples, score, judgeScore, syntaxScore } = result
    const [rows, worst] = [samples.map(({ row }) => row), result.worst.row]
    const change = changes.get(id)
    const passes = samples.filter(
      (sample) => isGraded(sample) && !sampleFallsShort(sample, gate.min_score),
    ).length
    const status = broken.has(id) && result.error === null ? 'failed' : statusOf(result, gate.min_score)
    const isAccepted = accepted?.cases.includes(id) ?? false
    const isInDrop = comparison?.regressed && !isAccepted && isBelow(change?.delta ?? 0, 0)
    return {
      id,
      samples,
      score,
      judgeScore,
      syntaxScore,
      rows,
      worst,
      error: worst.error,
      position,
      status,
      standing: status === 'passed' && isInDrop ? 'worse' : status,
      passesSometimes: score !== null && passes > 0 && passes < rows.length ? passes : undefined,
      gradesDisagree: rows.some((row) => row.syntax_score === 0 && (row.model_score ?? 0) >= JUDGE_LIKES),
      delta: change?.delta,
      isBroken: broken.has(id),
      isAccepted,
      baseOutput: change?.base_output ?? null,
      baseSteps: change?.base_steps,
      newlyUnmet: change?.newly_unmet ?? [],
      why: why(worst),
      shown: {
        judge: compact(judgeScore),
        syntax: compact(syntaxScore),
        score: shownScore(score, gate.min_score),
        change: change ? signed(change.delta) : '–',
      },
    }
  })
  const drop = ({ delta = 0 }: CaseView): number => Math.min(delta, 0)
  return views.toSorted(
    (a, b) =>
      Number(b.error !== null) - Number(a.error !== null) ||
      Number(b.isBroken) - Number(a.isBroken) ||
      drop(a) - drop(b) ||
      (a.score ?? 0) - (b.score ?? 0),
  )
}

function statusOf(result: CaseResult, minScore: number): CaseView['status'] {
  if (result.error !== null) return 'incomplete'
  return fallsShort(result, minScore) ? 'failed' : 'passed'
}

export function countGraded(cases: CaseView[]): number {
  return cases.filter(({ score }) => score !== null).length
}

/** Older results have no `vars`. It may then be a whole prompt, so the view does not hold it. */
export function titleOf({ worst, rows: [first] }: CaseView): string {
  const variables = first?.vars && Object.entries(first.vars).map(([name, text]) => `${name}: ${text}`)
  return worst.label ?? worst.task ?? variables?.join('\n') ?? first?.prompt?.at(-1)?.content ?? ''
}

/** "repeat 2" or "round 2". */
export function sampleName({ repeat }: ResultRow, { in_rounds: inRounds }: Results): string {
  return `${inRounds ? 'round' : 'repeat'} ${repeat + 1}`
}

/** With no judge the syntax score is the score, so a table of cases leaves out both of their columns. */
export function hasJudge({ models }: Results): boolean {
  return models.judge !== NO_JUDGE
}

/** A row's output with its tool calls, as one text. */
export function shownOutput({ output, tool_calls: calls }: ResultRow): string {
  return withCalls(output ?? '', calls)
}

export const STATUS_MARKS = { passed: '✓', failed: '✗', worse: '▼', incomplete: '!', skipped: '-' }

export function isRegressed({ delta = 0 }: CaseView): boolean {
  return isBelow(delta, 0)
}

export function needsAttention(view: CaseView): boolean {
  return view.status !== 'passed' || isRegressed(view)
}

function why({ error, problem, refused, judge }: ResultRow): string {
  if (error !== null) return `Not graded: ${error}`
  const unmet = judge?.criteria?.find(isUnmet)
  const judged = unmet
    ? `Not met: ${quoteCriterion(unmet.criterion)} ${unmet.evidence}`
    : judge?.justification
  const reason = problem ? describeProblem(problem) : (judged ?? '')
  return refused ? `Refused. ${reason}` : reason
}

export function shownScore(score: number | null, minScore: number): string {
  return score === null ? '–' : formatNearThreshold(score, minScore)
}

function compact(score: number | null): string {
  return score === null ? '–' : formatNearThreshold(score, 10, Number.isInteger(score) ? 0 : 1)
}

/** Small marks for the table, such as "required" and "passes 2 of 3". */
export function marksOf({ worst, rows, passesSometimes, isBroken, isAccepted }: CaseView): string[] {
  return [
    ...(worst.required ? ['required'] : []),
    ...(isBroken ? ['broken'] : []),
    ...(isAccepted ? ['accepted'] : []),
    ...(passesSometimes ? [`passes ${passesSometimes} of ${rows.length}`] : []),
    ...(rows.some(isUnsure) ? ['judge unsure'] : []),
    ...(rows.some(doubtsReference) ? ['reference doubted'] : []),
  ]
}

export interface SkippedCase {
  id: string
  reason: string
}

export function skippedCases({ skipped_cases: ids, skip_reasons: written = {} }: Results): SkippedCase[] {
  const reasons = new Map(Object.entries(written))
  return ids.map((id) => ({ id, reason: reasons.get(id) ?? '' }))
}
