// What every kind of report remarks on a run, as plain text. Each escapes it in its own way.
import { groupBy } from '../input/group.js'
import { count, listOf, oneLine, quote } from '../input/words.js'
import { classify } from '../results/classification.js'
import { isUnmet } from '../results/criteria.js'
import { signed } from '../results/figures.js'
import type { ResultRow, Results } from '../results/format.js'
import { MIN_CASES_FOR_INTERVAL, isBelow } from '../results/statistics.js'
import { acceptedText } from './headline.js'
import { capitalised, present, type Maybe } from './plain-text.js'
import { trendScore } from './trend.js'
import { doubtsReference, isUnsure, quoteCriterion } from './view.js'
import { memoize } from '../input/memoize.js'

export const RERUN_ADVICE =
  'To run only the cases that fell short, download the results and add `--failed` with that file.'

export const MAX_CRITERIA = 3
const MAX_LISTED = 5
const MAX_SKIPPED_NAMED = 8

/** What follows the comparison, in the order in which it matters. */
export const remarks = memoize((results: Results): string[] => {
  const { status, skipped_cases: skipped } = results
  const criteria = newlyFailing(results).map(({ criterion, ids }) => {
    const names = ids.map((id) => oneLine(id, 30))
    return `${quoteCriterion(criterion)} (${listOf(names, 2)})`
  })
  // Each also has a row among the cases, with its reason.
  const names = skipped.length <= MAX_SKIPPED_NAMED ? `: ${skipped.join(', ')}` : ''
  return present([
    status !== 'passed' && capitalised(acceptedText(results) ?? ''),
    criteria.length > 0 && `Criteria that newly fail against the base: ${listOf(criteria, MAX_CRITERIA)}.`,
    ...faultRemarks(results),
    ...cautions(results),
    skipped.length > 0 && `${count(skipped.length, 'case')} skipped${names}.`,
  ])
})

/** The criteria that fail today and did not at the base, with the commonest first. */
export function newlyFailing({ comparison }: Results): { criterion: string; ids: string[] }[] {
  return [...groupBy(comparison?.cases ?? [], ({ newly_unmet: criteria = [] }) => criteria)]
    .map(([criterion, cases]) => ({ criterion, ids: cases.map(({ id }) => id) }))
    .toSorted((a, b) => b.ids.length - a.ids.length)
}

/** What the failures have in common. */
export function faultRemarks(results: Results): string[] {
  return present([confusionsText(results), mostFailedText(results)])
}

/** It names only the dataset's labels, and never a model's own text. */
function confusionsText(results: Results): Maybe<string> {
  const { labels = [], correct = 0, total = 0 } = classify(results) ?? {}
  const names = [...labels.map(({ label }) => quote(label, 30)), 'something that is no label']
  const confusions = labels
    .flatMap(({ outputs }, wanted) => outputs.map((times, given) => ({ wanted, given, times })))
    .filter(({ wanted, given, times }) => wanted !== given && times > 0)
    .toSorted((a, b) => b.times - a.times)
    .map(({ wanted, given, times }) => `${names[wanted]} answered as ${names[given]} (${times})`)
  if (confusions.length === 0) return undefined
  return `Wrong label in ${total - correct} of ${count(total, 'output')}. Commonest confusions: ${listOf(confusions, MAX_LISTED)}.`
}

function mostFailedText({ results }: Results): Maybe<string> {
  const verdicts = results.flatMap(({ judge }) => judge?.criteria ?? [])
  const listed = [...groupBy(verdicts, ({ criterion }) => [criterion])]
    .map(([criterion, own]) => ({ criterion, unmet: own.filter(isUnmet).length, all: own.length }))
    .filter(({ unmet }) => unmet > 0)
    .toSorted((a, b) => b.unmet - a.unmet)
    .map(({ criterion, unmet, all }) => `${quoteCriterion(criterion)} (${unmet} of ${count(all, 'output')})`)
  return listed.length > 0 && `Criteria that fail most: ${listOf(listed, MAX_CRITERIA)}.`
}

/** How far the figures can be trusted. */
export function cautions(results: Results): string[] {
  const casesWhere = (test: (row: ResultRow) => boolean): Maybe<string> => {
    const ids = [...new Set(results.results.filter(test).map(({ id }) => id))]
    return ids.length > 0 && `${count(ids.length, 'case')}: ${listOf(ids, MAX_LISTED)}`
  }
  const [unsure, doubted] = [casesWhere(isUnsure), casesWhere(doubtsReference)]
  return present([
    unsure && `The judge was unsure of ${unsure}. Check those outputs yourself.`,
    doubted && `The judge doubts the reference of ${doubted}.`,
    trendText(results),
    noiseText(results),
  ])
}

/** It covers the same runs as the chart. */
function trendText({ trend, time }: Results): Maybe<string> {
  const scores = trend.map(trendScore).filter((score) => score !== null)
  if (scores.length < 2) return undefined
  const change = (scores.at(-1) ?? 0) - (scores[0] ?? 0)
  const unscored = trend.length - scores.length
  const incomplete = unscored > 0 ? `, ${unscored} of them incomplete` : ''
  const unrecorded = trend.at(-1)?.time === time ? '' : ' This run is not recorded.'
  return `Trend: ${signed(change)} over the last ${trend.length} runs${incomplete}.${unrecorded}`
}

/** At most one remark on noise, and none when the verdict does not rest on the score or another remark covers it. */
function noiseText(results: Results): Maybe<string> {
  const { status, summary, gate, comparison, in_rounds: inRounds, models } = results
  if (summary.score === null || status === 'incomplete') return undefined
  if (comparison && comparison.verdict !== 'not-worse') return undefined
  const [low, high] = summary.interval ?? [summary.score, summary.score]
  const remedy = models.model === null ? 'Add cases.' : 'Add cases, or set repeats: auto.'
  if (isBelow(low, gate.min_score) && !isBelow(high, gate.min_score))
    return `The score is within noise of the threshold, so fresh outputs could land on its other side. ${inRounds ? 'Improve the prompt, or move min-score further from it.' : remedy}`
  const graded = summary.cases - summary.errors
  if (inRounds || graded >= MIN_CASES_FOR_INTERVAL) return undefined
  return `With ${count(graded, 'case')}, another run could score quite differently. ${remedy}`
}
