// The cases of a run, as every kind of report shows them.
import { withCalls } from '../grade/output.js'
import { describeProblem } from '../grade/syntax/problem.js'
import { describePlace } from '../input/faults.js'
import { oneLine } from '../input/words.js'
import { caseResults, fallsShort, sampleFallsShort, type CaseResult } from '../results/case-results.js'
import { isUnmet } from '../results/criteria.js'
import { formatNearThreshold, signed } from '../results/figures.js'
import type { Comparison, ResultRow, Results } from '../results/format.js'
import { fromRow } from '../results/rows.js'
import { isGraded, type Sample } from '../results/sample.js'
import { isBelow } from '../results/statistics.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { present } from './plain-text.js'
import { memoize } from '../input/memoize.js'

export interface CaseView extends Pick<CaseResult, 'id' | 'samples' | 'score' | 'syntaxScore'> {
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
  /** Some repeats pass, and some do not. */
  passesSometimes: boolean
  /** The judge liked an output that the parser or a check rejected. */
  gradesDisagree: boolean
  /** How it did on the other side, if it was compared. */
  change: Comparison['cases'][number] | undefined
  isRegressed: boolean
  /** It passed at the base, and is proven to fail now. */
  isBroken: boolean
  /** Small marks for the table, such as "required" and "passes 2 of 3". */
  marks: string[]
  why: string
  /** The scores as text, with a dash where there is none. */
  shown: Record<ScoreColumn, string>
}

type ScoreColumn = 'judge' | 'syntax' | 'score' | 'change'

export const STATUS_MARKS = { passed: '✓', failed: '✗', worse: '▼', incomplete: '!', skipped: '-' }

const JUDGE_LIKES = 7

/** Errors first, then the cases that broke or regressed, then the lowest scores. */
export const viewCases = memoize((results: Results): CaseView[] => makeViews(results).toSorted(worstFirst))

function worstFirst(a: CaseView, b: CaseView): number {
  return (
    Number(b.error !== null) - Number(a.error !== null) ||
    Number(b.isBroken) - Number(a.isBroken) ||
    Math.min(a.change?.delta ?? 0, 0) - Math.min(b.change?.delta ?? 0, 0) ||
    (a.score ?? 0) - (b.score ?? 0)
  )
}

function makeViews({ results, comparison, gate, accepted, in_rounds: inRounds }: Results): CaseView[] {
  const changes = new Map(comparison?.cases.map((change) => [change.id, change]))
  const broken = new Set(comparison?.broken)
  return caseResults(results.map(fromRow), inRounds).map((result, position): CaseView => {
    const { id, samples, score, judgeScore, syntaxScore } = result
    const rows = samples.map(({ row }) => row)
    const worst = result.worst.row
    const change = changes.get(id)
    const isBroken = broken.has(id)
    const isAccepted = accepted?.cases.includes(id)
    const isRegressed = isBelow(change?.delta ?? 0, 0)
    const verdict = isBroken || fallsShort(result, gate.min_score) ? 'failed' : 'passed'
    const status = result.error === null ? verdict : 'incomplete'
    const passes = samples.filter((sample) => sampleStatus(sample, gate.min_score) === 'passed').length
    const passesSometimes = score !== null && passes > 0 && passes < rows.length
    return {
      id,
      samples,
      score,
      syntaxScore,
      rows,
      worst,
      error: worst.error,
      position,
      status,
      standing: status === 'passed' && comparison?.regressed && isRegressed && !isAccepted ? 'worse' : status,
      passesSometimes,
      gradesDisagree: rows.some((row) => row.syntax_score === 0 && (row.model_score ?? 0) >= JUDGE_LIKES),
      change,
      isRegressed,
      isBroken,
      marks: present([
        worst.required && 'required',
        isBroken && 'broken',
        isAccepted && 'accepted',
        passesSometimes && `passes ${passes} of ${rows.length}`,
        rows.some(isUnsure) && 'judge unsure',
        rows.some(doubtsReference) && 'reference doubted',
      ]),
      why: why(worst),
      shown: {
        judge: compact(judgeScore),
        syntax: compact(syntaxScore),
        score: shownScore(score, gate.min_score),
        change: change ? signed(change.delta) : '–',
      },
    }
  })
}

export function sampleStatus(sample: Sample, minScore: number): CaseView['status'] {
  if (!isGraded(sample)) return 'incomplete'
  return sampleFallsShort(sample, minScore) ? 'failed' : 'passed'
}

export function needsAttention({ status, isRegressed }: CaseView): boolean {
  return status !== 'passed' || isRegressed
}

export function isAtFault({ standing }: CaseView): boolean {
  return standing === 'failed' || standing === 'worse'
}

export function isUnsure({ judge }: ResultRow): boolean {
  return Boolean(judge?.unsure || judge?.criteria?.some(({ verdict }) => verdict === 'unsure'))
}

export function doubtsReference({ judge }: ResultRow): boolean {
  return Boolean(judge?.doubts_reference)
}

/** The figures in a table of cases. With no judge the syntax score is the score, so neither has a column. */
export function scoreColumns({ models, comparison }: Results): ScoreColumn[] {
  const hasJudge = models.judge !== NO_JUDGE
  return present([hasJudge && 'judge', hasJudge && 'syntax', 'score', comparison && 'change'])
}

export function skippedCases(results: Results): { id: string; reason: string }[] {
  const reasons = new Map(Object.entries(results.skip_reasons ?? {}))
  return results.skipped_cases.map((id) => ({ id, reason: reasons.get(id) ?? '' }))
}

/** Older results have no `vars`. It may then be a whole prompt, so the view does not hold it. */
export function titleOf({ worst, rows: [first] }: CaseView): string {
  const variables = first?.vars && Object.entries(first.vars).map(([name, text]) => `${name}: ${text}`)
  return worst.label ?? worst.task ?? variables?.join('\n') ?? first?.prompt?.at(-1)?.content ?? ''
}

export function placeOf({ worst: { file, line } }: CaseView): string {
  return describePlace({ file, line: line ?? undefined })
}

/** "scored 4.5 (−5.0)". */
export function scoredText({ error, shown, change }: CaseView): string {
  return error === null
    ? `scored ${shown.score}${change?.delta ? ` (${shown.change})` : ''}`
    : 'was not graded'
}

export function sampleUnit({ in_rounds: inRounds }: Results): string {
  return inRounds ? 'round' : 'repeat'
}

export function sampleName({ repeat }: ResultRow, results: Results): string {
  return `${sampleUnit(results)} ${repeat + 1}`
}

/** A row's output with its tool calls, as one text. */
export function shownOutput({ output, tool_calls: calls }: ResultRow): string {
  return withCalls(output ?? '', calls)
}

export function quoteCriterion(criterion: string): string {
  return `"${oneLine(criterion, 90)}"`
}

export function unmetCriteria({ judge }: ResultRow): string[] {
  const unmet = judge?.criteria?.filter(isUnmet) ?? []
  return unmet.map(({ criterion, evidence }) => `Not met: ${quoteCriterion(criterion)} ${evidence}`)
}

function why(row: ResultRow): string {
  const { error, problem, refused, judge } = row
  if (error !== null) return `Not graded: ${error}`
  const reason = problem ? describeProblem(problem) : (unmetCriteria(row)[0] ?? judge?.justification ?? '')
  return refused ? `Refused. ${reason}` : reason
}

export function shownScore(score: number | null, minScore: number): string {
  return score === null ? '–' : formatNearThreshold(score, minScore)
}

function compact(score: number | null): string {
  return Number.isInteger(score) ? String(score) : shownScore(score, 10)
}
