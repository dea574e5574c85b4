import { shortDigest } from '../input/digest.js'
import { count, listOf, oneLine } from '../input/words.js'
import { signed } from '../results/figures.js'
import type { CaseOutcome, Results, Rules } from '../results/format.js'
import { mean } from '../results/statistics.js'
import { AUTO } from '../settings/kinds.js'
import { present } from './plain-text.js'
import { needsAttention, viewCases, type CaseView } from './view.js'
import { pair, type Pair } from '../results/comparison.js'

/** The latest outcome of every case that these results know of, also of those that a partial run left out. */
export function outcomesOf(results: Results): CaseOutcome[] {
  return [...ownOutcomes(results), ...(results.not_run ?? [])]
}

function ownOutcomes(results: Results): CaseOutcome[] {
  return viewCases(results).map((view): CaseOutcome => ({
    id: view.id,
    score: view.error === null ? view.score : null,
    passed: view.status === 'passed',
    fell_short: needsAttention(view) || view.isBroken,
    repeats: results.in_rounds ? AUTO : results.repeats,
    samples: view.rows.length,
    grading: gradingOf(view, results),
  }))
}

/** The task stands for the question where there is one, as the question changes with the prompt's variables. */
function gradingOf({ worst, rows: [first] }: CaseView, { models, fingerprints }: Results): string {
  const { task, question, format, criteria, expected } = worst
  const judge = [models.judge, fingerprints.judge]
  return shortDigest(
    [task ?? question, format, criteria, expected, ...judge].concat(first?.checks_digest ?? []),
  )
}

export interface LastRun {
  outcomes: CaseOutcome[]
  rules?: Rules
}

/** A partial run keeps the last outcomes of the suite's other cases. `ids` are those of the whole suite. */
export function withCasesNotRun(results: Results, last: LastRun, ids: Set<string>): Results {
  const run = new Set(results.results.map(({ id }) => id))
  const others = last.outcomes.filter(({ id }) => ids.has(id) && !run.has(id))
  if (others.length === 0) return results
  const rules = others.some((outcome) => outcome.fell_short) ? last.rules : undefined
  return { ...results, not_run: others, not_run_rules: rules }
}

type Move = Pair<CaseOutcome, CaseOutcome>

/** How the cases of this run moved, each since it was last run. Only a case that was graded in the same way both times can move. */
export function sinceLastRun(results: Results, last: CaseOutcome[]): string[] {
  const graded = ownOutcomes(results).filter(({ score }) => score !== null)
  const scoredTwice = pair(graded, last)
  const pairs = scoredTwice.filter(
    ({ before, after }) => before.grading === after.grading && before.repeats === after.repeats,
  )
  const unlike = scoredTwice.length - pairs.length
  const stillShort = (results.not_run ?? []).filter((outcome) => outcome.fell_short)
  return present([
    ...(pairs.length > 0 ? movesOf(pairs, graded.length - scoredTwice.length) : []),
    unlike &&
      `Not compared with the last run: ${count(unlike, 'case')} whose text, checks, judge or repeats changed.`,
    stillShort.length > 0 && `Not run, and fell short last time: ${idsOf(stillShort)}.`,
  ])
}

function movesOf(pairs: Move[], unpaired: number): string[] {
  const moved = pairs.filter(({ delta }) => delta !== 0)
  const others = unpaired > 0 ? ` ${count(unpaired, 'case')} had no score then.` : ''
  if (moved.length === 0) return [`Since the last run: no score changed.${others}`]

  const change = signed(mean(pairs.map(({ delta }) => delta)))
  const lines = ['Newly failing', 'Worse', 'Fixed', 'Better'].flatMap((title) => {
    const cases = moved
      .filter((move) => kindOfMove(move) === title)
      .toSorted((a, b) => Math.abs(b.delta) - Math.abs(a.delta))
      .map(({ after, delta }) => `${oneLine(after.id, 36)} (${signed(delta)})`)
    return cases.length > 0 ? [`  ${title}: ${listOf(cases, 5)}`] : []
  })
  return [`Since the last run: ${change} over ${count(pairs.length, 'case')}.${others}`, ...lines]
}

function kindOfMove({ before, after, delta }: Move): string {
  if (before.passed !== after.passed) return after.passed ? 'Fixed' : 'Newly failing'
  return delta < 0 ? 'Worse' : 'Better'
}

export function idsOf(outcomes: CaseOutcome[]): string {
  return listOf(outcomes.map(({ id }) => oneLine(id, 36)))
}
