import { messagesFor } from '../candidate/candidate.js'
import { blend, gradeOutput, type Grade } from '../grade/grade.js'
import { outputOfText } from '../grade/output.js'
import { rubricFor } from '../grade/rubric.js'
import { validateChecks } from '../grade/suite-rules.js'
import { gradedPart } from '../grade/syntax/extract.js'
import { groupBy } from '../input/group.js'
import type { Results } from '../results/format.js'
import { isGraded, isUngraded, type GradedSample } from '../results/sample.js'
import { isBelow, meanOfKnown } from '../results/statistics.js'
import { identityOf } from '../run/identity.js'
import type { Plan } from '../run/plan.js'
import { sample } from '../run/sample.js'
import type { Session } from '../run/session.js'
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
  original: GradedSample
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
  const { suite, head, cases } = plan
  const { minScore } = suite.config.settings
  await validateChecks(cases, suite, head.prompt, session.parsers)
  const samples = await sample(session, head, cases, 1)
  const errors = samples.filter(isUngraded).map(({ error }) => error.message)
  const answers = cases.flatMap((planned, index): Graded[] => {
    const original = samples[index]
    if (!original || !isGraded(original)) return []
    const rubric = rubricFor(planned, { ...head.prompt, messages: messagesFor(head, planned.testCase) })
    const text = gradedPart(original.output.text, planned.rules)?.code
    const { calls } = original.output
    return text || calls ? [{ rubric, original, text: text ?? '', calls }] : []
  })

  const isWorthSpoiling = ({ original }: Graded): boolean =>
    judgeScore(original) >= MIN_SCORE_TO_SPOIL && labels?.get(original.caseId) !== false
  const probes = answers.flatMap((answer, index) => {
    const other = otherAnswer(answers, index)
    const spoilers = isWorthSpoiling(answer) ? SPOILERS : []
    return [
      ...spoilers.map((spoiler) => ({
        answer,
        kind: spoiler.kind,
        text: spoiler.spoil(answer, other),
        calls: spoiler.takesOtherCalls && other?.calls,
        repeat: 0,
      })),
      ...Array.from({ length: TIMES_ASKED - 1 }, (_, time) => ({
        answer,
        kind: AGAIN,
        text: answer.original.output.text,
        calls: answer.calls,
        repeat: time + 1,
      })),
    ]
  })
  const graded = await session.each(
    'Auditing',
    probes,
    async ({ answer, kind, text, calls, repeat }): Promise<Trial[]> => {
      if (text === undefined) return []
      // A spoiled answer stands for the part that `extract` found, so it has no tags of its own.
      const rules = kind === AGAIN ? answer.rubric.rules : { ...answer.rubric.rules, extract: undefined }
      const output = { ...outputOfText(text), calls, tools: answer.original.output.tools }
      const grade = await gradeOutput(output, { ...answer.rubric, rules }, repeat, session)
      if ('score' in grade) return [{ answer, kind, grade }]
      errors.push(grade.error.message)
      return []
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
    ({ answer }) => [answer.original.caseId],
  )
  return {
    version: 1,
    ...verdictOn(kinds, errors),
    cases: samples.length,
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
    agreement: labels ? agreementWith(labels, samples.filter(isGraded), minScore) : null,
    usage: session.claude.usage,
    models: identityOf(plan, samples).models,
  }
}

function judgeScore({ judgement }: Grade): number {
  return judgement?.score ?? 0
}

function isMarkedDown({ answer, grade }: Trial): boolean {
  return judgeScore(grade) <= judgeScore(answer.original) - POINTS_FOR_MARKED_DOWN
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
  const cases = [...groupBy(trials, ({ answer }) => [answer.original.caseId]).values()].map((own) => {
    const first = own[0]?.answer.original.judgement?.score ?? 0
    const scores = [first, ...own.map(({ grade }) => judgeScore(grade))]
    const syntax = own[0]?.answer.original.syntax.score ?? null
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
