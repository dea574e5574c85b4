import { classify } from '../results/classification.js'
import { SIGNIFICANCE } from '../results/comparison.js'
import { formatNearThreshold, formatDrop, percent, signed } from '../results/figures.js'
import type { Comparison, Results } from '../results/format.js'
import { MIN_CASES_FOR_TEST, MIN_CASES_FOR_INTERVAL, isBelow } from '../results/statistics.js'
import { count, listOf } from '../input/words.js'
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
    count(summary.cases, 'case') + (repeats > 1 ? ` × ${repeats} repeats` : ''),
    summary.model_score !== null && `judge ${summary.model_score.toFixed(1)}`,
    classification !== undefined && `accuracy ${accuracyOf(classification)}`,
    summary.syntax_rate !== null &&
      !classification &&
      `valid syntax ${percent(summary.syntax_rate, gate.min_syntax_rate)}`,
    summary.interval !== null && `95% interval ${intervalText(results)}`,
  ].filter((figure) => figure !== false)
}

function certainty({ summary, gate }: Results): string | undefined {
  if (summary.score === null) return undefined
  const [low, high] = summary.interval ?? [summary.score, summary.score]
  const isClose = isBelow(low, gate.min_score) && !isBelow(high, gate.min_score)
  const graded = summary.cases - summary.errors
  const remarks = [
    isClose && 'The score is within noise of the threshold, so fresh outputs could land on its other side.',
    graded < MIN_CASES_FOR_INTERVAL &&
      `With ${count(graded, 'case')}, another run could score quite differently. Add cases: 30 give a steady score.`,
  ]
  return remarks.filter(Boolean).join(' ') || undefined
}

function comparisonText({ comparison, gate, note_kinds: kinds }: Results): string | undefined {
  if (!comparison) return undefined
  const { against, ref, delta, changed, cases, base_score: before } = comparison
  const isBase = against === 'base'
  const other = isBase
    ? `the base (${ref.replace(/^([0-9a-f]{7})[0-9a-f]{33,}$/, '$1')})`
    : `the last run that passed (${ref.slice(0, 10)})`
  if (kinds?.includes('not-compared')) return undefined
  if (isBase && changed.length === 0) return `No change from ${other}: the prompt and model are the same.`

  const [worse, better] = [
    cases.filter((pair) => pair.delta < 0).length,
    cases.filter((pair) => pair.delta > 0).length,
  ]
  const change = `The score moved ${signed(delta, gate.max_regression)} from ${formatNearThreshold(before, gate.min_score)} on ${other}: ${count(worse, 'case')} worse, ${better} better.`
  const isDrift = comparison.regressed ? ', so this is drift in the model or the judge' : ''
  const cause =
    changed.length > 0
      ? `Changed: ${changed.join(', ')}.`
      : `Nothing changed in the prompt, dataset or model${isDrift}.`
  return [change, proofText(comparison, gate.max_regression), cause].filter(Boolean).join(' ')
}

function proofText(
  { delta, regressed, p_value: p, detectable_drop: detectable, cases }: Comparison,
  limit: number | null,
): string {
  if (!isBelow(delta, 0)) return ''
  const chance = p < 0.001 ? 'p < 0.001' : `p = ${formatNearThreshold(-p, -SIGNIFICANCE, 3).slice(1)}`
  if (regressed) return `The drop is unlikely to be noise (${chance}).`
  if (p <= SIGNIFICANCE)
    return `The drop of ${formatDrop(delta, limit)} is within max-regression of ${limit}.`
  const moved = cases.filter((pair) => pair.delta !== 0).length
  const reach =
    detectable === null || (moved < MIN_CASES_FOR_TEST && detectable <= -delta)
      ? 'that takes at least five changed cases'
      : `this suite could detect one of about ${Math.max(detectable, 0.1).toFixed(1)}`
  return `The drop is not proven (${chance}); ${reach}.`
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

function skippedText({ skipped_cases: skipped }: Results): string | undefined {
  return skipped.length > 0 ? `${count(skipped.length, 'case')} skipped: ${listOf(skipped, 20)}.` : undefined
}

/** What follows the headline, in the order in which it matters. */
export function remarks(results: Results): string[] {
  return [
    comparisonText(results),
    confusionsText(results),
    ...checklistRemarks(results),
    trendText(results),
    certainty(results),
    skippedText(results),
  ].filter((text) => text !== undefined)
}
