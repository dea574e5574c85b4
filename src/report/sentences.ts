import { classify } from '../results/classification.js'
import { formatNearThreshold, percent, signed } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { MIN_CASES_FOR_INTERVAL, isBelow } from '../results/statistics.js'
import { count, listOf } from '../input/words.js'
import { changesText, comparisonText, evidenceText, riseText, singleCasesTexts } from './comparison-text.js'
import { accuracyOf, confusionsText } from './confusions.js'
import { doubts, mostFailedText, newlyFailingText } from './criteria.js'
import { trendScore } from './trend.js'
import { countGraded, shownScore, viewCases } from './view.js'
import { acceptedText } from './headline.js'

// What every kind of report says about a run, as plain text. Each escapes it in its own way.

export const RERUN_ADVICE =
  'To run only the cases that fell short, download the results and add `--failed` with that file.'

export function intervalText({ summary, gate }: Results): string | undefined {
  return summary.interval?.map((bound) => formatNearThreshold(bound, gate.min_score)).join(' to ')
}

/** What the syntax rate measures in this suite. */
export function rateName(results: Results): string {
  const isClassifier =
    classify(results)?.total === results.results.filter(({ score }) => score !== null).length
  return isClassifier ? 'Accuracy' : 'Valid syntax'
}

export function samplingText({ repeats, in_rounds: inRounds }: Results): string | undefined {
  return repeats > 1 ? `× ${repeats} ${inRounds ? 'rounds' : 'repeats'}` : undefined
}

/** How many outputs the syntax rate is of. It counts those that the judge did not score, too. */
export function checkedOutputs({ results }: Results): string {
  return count(results.filter((row) => row.syntax_score !== null || row.syntax_valid).length, 'output')
}

/** When some cases were not graded, each figure says what it is of. */
export function keyFigures(results: Results): string[] {
  const { summary, gate, status } = results
  if (summary.score === null) return []
  const classification = classify(results)
  const graded = countGraded(viewCases(results))
  const isPartial = graded < summary.cases
  return [
    [count(summary.cases, 'case'), samplingText(results)].join(' ').trim(),
    isPartial && `score ${shownScore(summary.score, gate.min_score)} of ${graded} graded`,
    summary.model_score !== null && `judge ${summary.model_score.toFixed(1)}`,
    classification !== undefined && `accuracy ${accuracyOf(classification)}`,
    summary.syntax_rate !== null &&
      !classification &&
      `valid syntax ${percent(summary.syntax_rate, gate.min_syntax_rate)}${isPartial ? ` of ${checkedOutputs(results)}` : ''}`,
    summary.interval !== null && status !== 'incomplete' && `95% interval ${intervalText(results)}`,
  ].filter((figure) => figure !== false)
}

/** At most one remark on noise, and none when the verdict does not rest on the score or another remark covers it. */
function certainty({
  status,
  summary,
  gate,
  comparison,
  in_rounds: inRounds,
  models,
}: Results): string | undefined {
  if (summary.score === null || status === 'incomplete') return undefined
  if (comparison && comparison.verdict !== 'not-worse') return undefined
  const [low, high] = summary.interval ?? [summary.score, summary.score]
  const isClose = isBelow(low, gate.min_score) && !isBelow(high, gate.min_score)
  const remedy = inRounds || models.model === null ? 'Add cases.' : 'Add cases, or set repeats: auto.'
  if (isClose)
    return `The score is within noise of the threshold, so fresh outputs could land on its other side. ${inRounds ? 'Improve the prompt, or move min-score further from it.' : remedy}`
  const graded = summary.cases - summary.errors
  return !inRounds && graded < MIN_CASES_FOR_INTERVAL
    ? `With ${count(graded, 'case')}, another run could score quite differently. ${remedy}`
    : undefined
}

/** It covers the same runs as the chart. */
function trendText({ trend, time }: Results): string | undefined {
  const scores = trend.map(trendScore).filter((score) => score !== null)
  const [first, last] = [scores[0], scores.at(-1)]
  if (first === undefined || last === undefined || scores.length < 2) return undefined
  const incomplete =
    scores.length < trend.length ? `, ${trend.length - scores.length} of them incomplete` : ''
  const unrecorded = trend.at(-1)?.time === time ? '' : ' This run is not recorded.'
  return `Trend: ${signed(last - first)} over the last ${trend.length} runs${incomplete}.${unrecorded}`
}

const MAX_SKIPPED_NAMED = 8

/** Each also has a row among the cases, with its reason. */
export function skippedText({ skipped_cases: ids }: Results): string | undefined {
  const names = ids.length <= MAX_SKIPPED_NAMED ? `: ${listOf(ids, MAX_SKIPPED_NAMED)}` : ''
  return ids.length > 0 ? `${count(ids.length, 'case')} skipped${names}.` : undefined
}

const known = (texts: (string | undefined)[]): string[] => texts.filter((text) => text !== undefined)

/** What the failures have in common. */
export function faultRemarks(results: Results): string[] {
  return known([confusionsText(results), mostFailedText(results)])
}

/** How far the figures can be trusted. */
export function cautions(results: Results): string[] {
  return known([...doubts(results), trendText(results), certainty(results)])
}

/** What follows the headline, in the order in which it matters. */
export function remarks(results: Results): string[] {
  return known([
    [comparisonText(results), evidenceText(results)].filter(Boolean).join(' ') || undefined,
    changesText(results),
    ...singleCasesTexts(results),
    riseText(results),
    results.status === 'passed' ? undefined : acceptedText(results)?.replace(/^a/, 'A'),
    newlyFailingText(results),
    ...faultRemarks(results),
    ...cautions(results),
    skippedText(results),
  ])
}
