import { savedCalls, totalCost } from '../claude/cost-meter.js'
import { SIGNIFICANCE } from '../results/comparison.js'
import { formatNearThreshold, dollars, formatDrop, percent, signed } from '../results/figures.js'
import type { Comparison, Results } from '../results/format.js'
import { MIN_CASES_FOR_TEST, MIN_CASES_FOR_INTERVAL, isBelow } from '../results/statistics.js'
import { count, listOf } from '../input/words.js'

// What every kind of report says about a run, as plain text. Each escapes it in its own way.

export function suiteTitle(name: string | null | undefined): string {
  return name ? `Dualgrade (${name})` : 'Dualgrade'
}

export function headline({ status, summary, gate, name, partial_of: partialOf }: Results): string {
  const title = suiteTitle(name)
  if (status === 'skipped') return `${title} skipped: not evaluated`
  const verdict = `${title} ${status}${status === 'failed' && gate.report_only ? ' (report only)' : ''}`
  if (summary.score === null) return `${verdict}: no case was graded`
  const side = isBelow(summary.score, gate.min_score) ? 'is below' : 'meets'
  const asides = [
    summary.errors > 0 && `${summary.errors} of ${count(summary.cases, 'case')} not graded`,
    partialOf !== null && `partial run, ${summary.cases} of ${partialOf} cases`,
  ].filter(Boolean)
  const score = `${formatNearThreshold(summary.score, gate.min_score)}/10 ${side} the minimum of ${gate.min_score}`
  return `${verdict}: ${score}${asides.length > 0 ? ` (${asides.join('; ')})` : ''}`
}

/** The reasons that the headline does not already give. */
export function furtherReasons({ reasons }: Results): string[] {
  return reasons.filter((reason) => !reason.includes('is below min-score'))
}

export function intervalText({ summary, gate }: Results): string | undefined {
  return summary.interval?.map((bound) => formatNearThreshold(bound, gate.min_score)).join(' to ')
}

export function keyFigures(results: Results): string[] {
  const { summary, gate, repeats } = results
  if (summary.model_score === null) return []
  return [
    count(summary.cases, 'case') + (repeats > 1 ? ` × ${repeats} repeats` : ''),
    `judge ${summary.model_score.toFixed(1)}`,
    summary.syntax_rate !== null && `valid syntax ${percent(summary.syntax_rate, gate.min_syntax_rate)}`,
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
      `There are too few cases to tell how steady the score is: ${graded}, where 30 would do.`,
  ]
  return remarks.filter(Boolean).join(' ') || undefined
}

function comparisonText({ comparison, gate }: Results): string | undefined {
  if (!comparison) return undefined
  const { against, ref, delta, changed, cases, base_score: before } = comparison
  const isBase = against === 'base'
  const other = isBase
    ? `the base (${ref.replace(/^([0-9a-f]{7})[0-9a-f]{33,}$/, '$1')})`
    : `the last run that passed (${ref.slice(0, 10)})`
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

export function costText({
  usage,
  models,
  comparison,
}: Pick<Results, 'usage' | 'models'> & Partial<Pick<Results, 'comparison'>>): string {
  const alsoBase =
    comparison?.against === 'base' && comparison.changed.includes('model') ? " and the base's" : ''
  const parts = (['model', 'judge'] as const).flatMap((role) => {
    const { calls, input_tokens: input, output_tokens: output, cost_usd: cost } = usage[role]
    const tokens = `${count(input, 'token')} in, ${count(output, 'token')} out`
    return models[role] === null
      ? []
      : [
          `${role} ${models[role]}${role === 'model' ? alsoBase : ''}: ${calls > 0 ? `${dollars(cost)}, ${count(calls, 'call')}, ${tokens}` : 'no calls'}`,
        ]
  })
  const spent = totalCost(usage)
  const total = spent === null ? 'unknown; add the price to dualgrade.yml' : dollars(spent)
  const saved = savedCalls(usage)
  return `Cost ${total} (${parts.join('; ')}).${saved > 0 ? ` The cache saved ${count(saved, 'call')}.` : ''}`
}

/** What follows the headline, in the order in which it matters. */
export function remarks(results: Results): string[] {
  return [comparisonText(results), trendText(results), certainty(results), skippedText(results)].filter(
    (text) => text !== undefined,
  )
}
