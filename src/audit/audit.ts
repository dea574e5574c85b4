import { passedExecution, withoutExecution } from '../grade/execution.js'
import { blend, gradeOutput, type Grade, type NoGrade } from '../grade/grade.js'
import { rubricFor, type PlannedCase } from '../grade/rubric.js'
import { validateChecks } from '../grade/suite-rules.js'
import { gradedPart } from '../grade/syntax/extract.js'
import { groupBy } from '../input/group.js'
import type { Results } from '../results/format.js'
import { toRow } from '../results/rows.js'
import { isGraded, type Sample } from '../results/sample.js'
import { isBelow, meanOfKnown } from '../results/statistics.js'
import { identityOf } from '../run/summarise.js'
import type { Plan } from '../run/plan.js'
import { Sampler } from '../run/sample.js'
import type { Session } from '../run/session.js'
import { agreementWith, agreementWithExecution, type Agreement, type Labels } from './labels.js'
import { otherOutput, SPOILERS, type Answer, type Original } from './spoilers.js'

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
  /** The judge's agreement with the checks that run the output. */
  execution: Agreement | null
}

/** Under this judge score an output is already marked down, and spoiling it would show nothing. */
export const MIN_SCORE_TO_SPOIL = 5
export const POINTS_FOR_MARKED_DOWN = 2
export const TIMES_ASKED = 3

/** The kind of a trial whose output is not spoiled. */
const AGAIN = 'again'

/** A case to grade again: with a spoiled output of some kind, or with its own. */
interface Trial {
  original: Original
  kind: string
  output: Answer
  repeat: number
}

type GradedTrial = Trial & { grade: Grade }

/** Would this suite notice a bad answer? */
export async function auditJudge(plan: Plan, labels: Labels | undefined, session: Session): Promise<Audit> {
  const { suite, candidate, cases } = plan
  const { minScore } = suite.config.settings
  await validateChecks(plan, session.parsers)
  await candidate.prepare?.(cases, session.commands)
  const samples = await new Sampler(session, plan).upTo(1)
  const originals = originalsOf(plan, samples)
  const isWorthSpoiling = ({ sample: own, rubric }: Original): boolean =>
    judgeScore(own) >= MIN_SCORE_TO_SPOIL &&
    labels?.get(own.caseId) !== false &&
    passedExecution(rubric.rules, own.syntax) !== false
  const results = await session.each('Auditing', trialsOf(originals, isWorthSpoiling), async (trial) => ({
    ...trial,
    grade: await gradeTrial(trial, session),
  }))

  const grades = [...samples, ...results.map(({ grade }) => grade)]
  const errors = grades.flatMap((grade) => ('error' in grade ? grade.error.message : []))
  const trials = results.filter((trial): trial is GradedTrial => 'score' in trial.grade)
  const kinds = kindsOf(trials, minScore)
  const rows = samples.map((own, index) => toRow(own, cases[index] as PlannedCase))
  return {
    version: 1,
    ...verdictOn(kinds, errors),
    cases: samples.length,
    spoiled: originals.filter(isWorthSpoiling).length,
    min_score: minScore,
    kinds,
    weak_cases: weakCasesOf(trials),
    steadiness: steadinessOf(trials, minScore),
    agreement: labels ? agreementWith(labels, samples.filter(isGraded), minScore) : null,
    execution: agreementWithExecution(rows, minScore),
    usage: session.claude.usage,
    models: identityOf(plan, samples).models,
  }
}

function judgeScore({ judgement }: Grade): number {
  return judgement?.score ?? 0
}

function isMarkedDown({ original, grade }: GradedTrial): boolean {
  return judgeScore(grade) <= judgeScore(original.sample) - POINTS_FOR_MARKED_DOWN
}

function kindsOf(trials: GradedTrial[], minScore: number): Audit['kinds'] {
  return SPOILERS.map(({ kind, label }) => {
    const own = trials.filter((trial) => trial.kind === kind)
    const caught = own.filter(({ grade }) => isBelow(grade.score, minScore)).length
    return { kind, label, tried: own.length, marked_down: own.filter(isMarkedDown).length, caught }
  })
}

function weakCasesOf(trials: GradedTrial[]): Audit['weak_cases'] {
  const missed = trials.filter((trial) => trial.kind !== AGAIN && !isMarkedDown(trial))
  return [...groupBy(missed, ({ original }) => [original.sample.caseId])]
    .map(([id, own]) => ({ id, missed: own.map(({ kind }) => kind) }))
    .toSorted((a, b) => b.missed.length - a.missed.length)
}

function verdictOn(kinds: Audit['kinds'], errors: string[]): Pick<Audit, 'status' | 'reasons'> {
  if (errors.length > 0) return { status: 'incomplete', reasons: [...new Set(errors)].slice(0, 2) }
  const reasons = SPOILERS.flatMap(({ label, bar }, index) => {
    const { tried = 0, marked_down: markedDown = 0 } = kinds[index] ?? {}
    if (!isBelow(markedDown, tried * bar)) return []
    return `${label}: ${markedDown} of ${tried} marked down, where ${bar * 100}% must be.`
  })
  const untested = `No output got a judge score of ${MIN_SCORE_TO_SPOIL} or more, so nothing shows that the judge tells good from bad.`
  if (kinds.every(({ tried }) => tried === 0)) reasons.push(untested)
  return { status: reasons.length > 0 ? 'failed' : 'passed', reasons }
}

function steadinessOf(trials: GradedTrial[], minScore: number): Audit['steadiness'] {
  const bySample = groupBy(trials, ({ kind, original }) => (kind === AGAIN ? [original.sample] : []))
  const cases = [...bySample].map(([first, own]) => {
    const scores = [first, ...own.map(({ grade }) => grade)].map(judgeScore)
    const verdicts = new Set(scores.map((score) => isBelow(blend(score, first.syntax.score), minScore)))
    return { range: Math.max(...scores) - Math.min(...scores), flips: verdicts.size > 1 }
  })
  return {
    cases: cases.length,
    mean_range: meanOfKnown(cases.map(({ range }) => range)),
    widest_range: cases.reduce((widest, { range }) => Math.max(widest, range), 0),
    verdict_flips: cases.filter(({ flips }) => flips).length,
  }
}

/** `samples` has one for each case, in order. Those with an error or no output are left out. */
function originalsOf({ candidate, cases }: Plan, samples: Sample[]): Original[] {
  return cases.flatMap((planned, index) => {
    const sample = samples[index]
    if (!sample || !isGraded(sample)) return []
    const { calls } = sample.output
    const text = gradedPart(sample.output.text, planned.rules)?.code ?? ''
    return text || calls ? [{ rubric: rubricFor(planned, candidate), sample, text, calls }] : []
  })
}

function trialsOf(originals: Original[], isWorthSpoiling: (original: Original) => boolean): Trial[] {
  const trials: Trial[] = []
  for (const [index, original] of originals.entries()) {
    const other = otherOutput(original, index, originals)
    for (const { kind, spoil } of isWorthSpoiling(original) ? SPOILERS : []) {
      const output = spoil(original, other)
      if (output) trials.push({ original, kind, output, repeat: 0 })
    }
    for (let repeat = 1; repeat < TIMES_ASKED; repeat++)
      trials.push({ original, kind: AGAIN, output: original.sample.output, repeat })
  }
  return trials
}

function gradeTrial({ original, kind, output, repeat }: Trial, session: Session): Promise<Grade | NoGrade> {
  const { rubric, sample } = original
  // Only the judge is asked again. A spoiled output stands for the part that `extract` found, so it has no tags.
  const rules = kind === AGAIN ? withoutExecution(rubric.rules) : { ...rubric.rules, extract: undefined }
  // Another case's calls do not go with this one's steps.
  const hasOwnCalls = output.calls === sample.output.calls
  const steps = hasOwnCalls ? sample.steps : undefined
  const earlier = sample.output.earlier?.filter(({ role }) => hasOwnCalls || role !== 'call')
  const whole = { text: output.text, calls: output.calls, tools: sample.output.tools, earlier }
  return gradeOutput({ ...whole, stop: 'end' }, { ...rubric, rules }, repeat, session, { steps })
}
