// With fixed repeats there is one look at the evidence. With `repeats: auto` there are up to four.
import { isUnchanged } from '../candidate/candidate.js'
import type { PlannedCase } from '../grade/rubric.js'
import { groupBy } from '../input/group.js'
import { caseResults } from '../results/case-results.js'
import { compare, scoresOf, type BaselineSearch } from '../results/comparison.js'
import { isScoreClear, looksFor, scoreError } from '../results/looks.js'
import { isGraded } from '../results/sample.js'
import { isBelow, meanOfKnown } from '../results/statistics.js'
import { fixedRepeats } from '../settings/schema.js'
import { baselineOf } from './baseline.js'
import { usesRounds, type Plan } from './plan.js'
import type { Samples } from './samples.js'
import type { Session } from './session.js'

/** After how many samples of each of these cases the evidence is looked at. */
export function looksOf(plan: Plan, cases = plan.cases): [number, ...number[]] {
  if (!usesRounds(plan)) return [fixedRepeats(plan.suite.config.settings)]
  const [first = 1, ...others] = looksFor(
    new Set(cases.map(({ testCase }) => plan.head.inputs.get(testCase.id))).size,
  )
  return [first, ...others]
}

/** The cases on which a comparison draws rounds: none unless the base is another prompt or a command. */
export function casesInRounds(plan: Plan): PlannedCase[] {
  const base = plan.against.base?.candidate
  if (!base || !usesRounds(plan) || base.source.kind === 'stored' || givesTodaysSamples(plan)) return []
  return plan.cases.filter(({ testCase }) => base.inputs.has(testCase.id))
}

export function givesTodaysSamples({ against: { base }, head }: Plan): boolean {
  return base !== undefined && isUnchanged(base.candidate, head) && !base.candidate.extraction
}

/** Draws both sides, look by look, until the comparison is clear. */
export async function compareInRounds(
  plan: Plan,
  head: Samples,
  base: Samples,
  session: Session,
): Promise<BaselineSearch> {
  const cases = casesInRounds(plan)
  const looks = looksOf(plan, cases)
  let search: BaselineSearch = { notes: [] }
  for (const rounds of looks) {
    const today = await head.upTo(rounds, cases)
    if (head.stoppedBy || !today.some(isGraded)) return { notes: [] }
    search = baselineOf(plan, await base.upTo(rounds, cases), today)
    if (!search.baseline) return search

    const baseline = { ...search.baseline, rounds, looks: looks.length }
    search = { ...search, baseline }
    const comparison = compare(
      scoresOf(caseResults(today, true)),
      baseline,
      plan.suite.config.settings.maxRegression,
    )
    if (comparison?.verdict !== 'unclear' || hasTooManyErrors(plan, head)) break
    const { stopped } = session.claude
    if (stopped) return { failure: `The comparison was not finished. ${stopped.message}`, notes: [] }
  }
  return search
}

/** Draws today's side, look by look, until its score is clearly on one side of min-score. */
export async function settleScore(plan: Plan, head: Samples): Promise<void> {
  const { minScore } = plan.suite.config.settings
  const byMinimum = groupBy(plan.cases, ({ testCase }) => [plan.minSamples?.get(testCase.id) ?? 0])
  for (const [rounds, cases] of byMinimum) await head.upTo(rounds, cases)
  for (const rounds of looksOf(plan)) {
    const cases = caseResults(await head.upTo(rounds, plan.cases), true)
    const score = meanOfKnown(cases.map((own) => own.score))
    if (score === null || head.stoppedBy || hasTooManyErrors(plan, head)) return
    // The comparison may have drawn further, and the score that is shown and gated includes those samples.
    const shown = meanOfKnown(caseResults(head.all, true).map((own) => own.score)) ?? score
    const agrees = isBelow(score, minScore) === isBelow(shown, minScore)
    if (agrees && isScoreClear(score, scoreError(cases), minScore)) return
  }
}

/** The run is then incomplete, whatever further rounds would show. */
export function hasTooManyErrors({ suite }: Plan, head: Samples): boolean {
  return caseResults(head.all).filter(({ error }) => error).length > suite.config.settings.maxErrors
}
