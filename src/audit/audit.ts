import { groupBy } from '../results/case-results.js'
import type { Plan } from '../run/plan.js'
import type { ResultRow, Results } from '../results/format.js'
import { reasonForNoGrade, runCases } from '../run/sample.js'
import type { Session } from '../run/session.js'
import { isBelow, meanOfKnown } from '../results/statistics.js'
import { modelsOf } from '../run/summarise.js'
import { validateChecks } from '../grade/rubric.js'
import { blend, gradeOutput, type Grade } from '../grade/grade.js'
import { codeOf } from '../grade/syntax/code.js'
import { agreementWith, type Agreement, type Labels } from './labels.js'
import { otherAnswer, SPOILERS, type CaseOutput } from './spoilers.js'

export interface Audit extends Pick<Results, 'usage' | 'models'> {
  version: 1
  status: 'passed' | 'failed' | 'incomplete'
  reasons: string[]
  cases: number
  /** The outputs that were good enough to spoil. */
  spoiled: number
  min_score: number
  kinds: { kind: string; label: string; tried: number; marked_down: number; caught: number }[]
  /** Cases on which the judge let a spoiled answer through. */
  weak_cases: { id: string; missed: string[] }[]
  steadiness: { cases: number; mean_range: number | null; widest_range: number; verdict_flips: number }
  agreement: Agreement | null
}

/** Under this judge score an output is already marked down, and spoiling it would show nothing. */
export const MIN_SCORE_TO_SPOIL = 5
export const POINTS_FOR_MARKED_DOWN = 2
export const TIMES_ASKED = 3

interface Graded extends CaseOutput {
  row: ResultRow
}

/** The same case graded again: with a spoiled output of some kind, or with its own. */
interface Trial {
  answer: Graded
  kind: string
  grade: Grade
}

const AGAIN = 'again'

/** Would this suite notice a bad answer? */
export async function auditJudge(plan: Plan, labels: Labels | undefined, session: Session): Promise<Audit> {
  const { minScore } = plan.suite.config.settings
  await validateChecks(plan.cases, plan.suite, session.parsers)
  const rows = await runCases(plan.cases, 1, session, 'Grading')
  const errors = rows.flatMap(({ error }) => error ?? [])
  const answers = plan.cases.flatMap((planned, index): Graded[] => {
    const row = rows[index]
    const text = codeOf(row?.output ?? '', planned.rules).code
    return row?.error === null && text ? [{ planned, row, text }] : []
  })

  const isWorthSpoiling = ({ row }: Graded): boolean =>
    (row.model_score ?? 0) >= MIN_SCORE_TO_SPOIL && labels?.get(row.id) !== false
  const probes = answers.flatMap((answer, index) => {
    const other = otherAnswer(answers, index)
    const spoilers = isWorthSpoiling(answer) ? SPOILERS : []
    return [
      ...spoilers.map((spoiler) => ({
        answer,
        kind: spoiler.kind,
        text: spoiler.spoil(answer, other),
        repeat: 0,
      })),
      ...Array.from({ length: TIMES_ASKED - 1 }, (_, time) => ({
        answer,
        kind: AGAIN,
        text: answer.row.output ?? '',
        repeat: time + 1,
      })),
    ]
  })
  const graded = await session.each(
    'Auditing',
    probes,
    async ({ answer, kind, text, repeat }): Promise<Trial[]> => {
      if (text === undefined) return []
      try {
        const grade = await gradeOutput({ text, stopReason: null }, answer.planned, repeat, session)
        return [{ answer, kind, grade }]
      } catch (error) {
        errors.push(reasonForNoGrade(error))
        return []
      }
    },
  )

  const trials = graded.flat()
  const kinds = SPOILERS.map(({ kind, label }) => {
    const own = trials.filter((trial) => trial.kind === kind)
    const caught = own.filter(({ grade }) => isBelow(grade.score, minScore))
    return {
      kind,
      label,
      tried: own.length,
      marked_down: own.filter(isMarkedDown).length,
      caught: caught.length,
    }
  })
  const missed = groupBy(
    trials.filter((trial) => trial.kind !== AGAIN && !isMarkedDown(trial)),
    ({ answer }) => [answer.row.id],
  )
  return {
    version: 1,
    ...verdictOn(kinds, errors),
    cases: rows.length,
    spoiled: answers.filter(isWorthSpoiling).length,
    min_score: minScore,
    kinds,
    weak_cases: [...missed]
      .map(([id, own]) => ({ id, missed: own.map(({ kind }) => kind) }))
      .toSorted((a, b) => b.missed.length - a.missed.length),
    steadiness: steadinessOf(
      trials.filter(({ kind }) => kind === AGAIN),
      minScore,
    ),
    agreement: labels ? agreementWith(labels, rows, minScore) : null,
    usage: session.claude.usage,
    models: modelsOf(plan),
  }
}

function isMarkedDown({ answer, grade }: Trial): boolean {
  return grade.judgement.score <= (answer.row.model_score ?? 0) - POINTS_FOR_MARKED_DOWN
}

function verdictOn(kinds: Audit['kinds'], errors: string[]): Pick<Audit, 'status' | 'reasons'> {
  if (errors.length > 0) return { status: 'incomplete', reasons: [...new Set(errors)].slice(0, 2) }
  const reasons = SPOILERS.flatMap(({ label, bar }, index) => {
    const { tried = 0, marked_down: markedDown = 0 } = kinds[index] ?? {}
    return isBelow(markedDown, tried * bar)
      ? [`${label}: ${markedDown} of ${tried} marked down, where ${bar * 100}% must be.`]
      : []
  })
  if (kinds.every(({ tried }) => tried === 0)) {
    reasons.push(
      `No output got a judge score of ${MIN_SCORE_TO_SPOIL} or more, so nothing shows that the judge tells good from bad.`,
    )
  }
  return { status: reasons.length > 0 ? 'failed' : 'passed', reasons }
}

function steadinessOf(trials: Trial[], minScore: number): Audit['steadiness'] {
  const cases = [...groupBy(trials, ({ answer }) => [answer.row.id]).values()].map((own) => {
    const first = own[0]?.answer.row.model_score ?? 0
    const scores = [first, ...own.map(({ grade }) => grade.judgement.score)]
    const syntax = own[0]?.answer.row.syntax_score ?? null
    const verdicts = new Set(scores.map((score) => isBelow(blend(score, syntax), minScore)))
    return { range: Math.max(...scores) - Math.min(...scores), flips: verdicts.size > 1 }
  })
  return {
    cases: cases.length,
    mean_range: meanOfKnown(cases.map(({ range }) => range)),
    widest_range: cases.reduce((widest, { range }) => Math.max(widest, range), 0),
    verdict_flips: cases.filter(({ flips }) => flips).length,
  }
}
