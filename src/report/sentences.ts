import { classify } from '../results/classification.js'
import { formatNearThreshold, percent, signed } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { MIN_CASES_FOR_INTERVAL, isBelow } from '../results/statistics.js'
import { count, listOf, oneLine } from '../input/words.js'
import { brokenText, comparisonText, verdictOn } from './comparison-text.js'
import { accuracyOf, confusionsText } from './confusions.js'
import { checklistRemarks } from './criteria.js'

// What every kind of report says about a run, as plain text. Each escapes it in its own way.

export function intervalText({ summary, gate }: Results): string | undefined {
  return summary.interval?.map((bound) => formatNearThreshold(bound, gate.min_score)).join(' to ')
}

export function keyFigures(results: Results): string[] {
  const { summary, gate, repeats } = results
  if (summary.score === null) return []
  const classification = classify(results)
  return [
    count(summary.cases, 'case') +
      (repeats > 1 ? ` × ${repeats} ${results.in_rounds ? 'rounds' : 'repeats'}` : ''),
    summary.model_score !== null && `judge ${summary.model_score.toFixed(1)}`,
    classification !== undefined && `accuracy ${accuracyOf(classification)}`,
    summary.syntax_rate !== null &&
      !classification &&
      `valid syntax ${percent(summary.syntax_rate, gate.min_syntax_rate)}`,
    summary.interval !== null && `95% interval ${intervalText(results)}`,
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
  if (comparison && verdictOn(comparison) !== 'not-worse') return undefined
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

const RUNS_FOR_DECAY = 30

function trendText({ trend }: Results): string | undefined {
  const scores = trend
    .flatMap(({ status, score }) => (status === 'incomplete' || score === null ? [] : [score]))
    .slice(-RUNS_FOR_DECAY)
  const [first, last] = [scores[0], scores.at(-1)]
  if (first === undefined || last === undefined || scores.length < 2) return undefined
  return `Trend: ${signed(last - first)} over the last ${scores.length} runs.`
}

function skippedText({ skipped_cases: ids, skip_reasons: written = {} }: Results): string | undefined {
  const reasons = new Map(Object.entries(written))
  const named = ids.map((id) => (reasons.has(id) ? `${id} (${oneLine(reasons.get(id) ?? '', 80)})` : id))
  return ids.length > 0 ? `${count(ids.length, 'case')} skipped: ${listOf(named, 20)}.` : undefined
}

/** What follows the headline, in the order in which it matters. */
export function remarks(results: Results): string[] {
  return [
    comparisonText(results),
    brokenText(results),
    confusionsText(results),
    ...checklistRemarks(results),
    trendText(results),
    certainty(results),
    skippedText(results),
  ].filter((text) => text !== undefined)
}
