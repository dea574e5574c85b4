import { count, listOf } from '../input/words.js'
import { formatNearThreshold, formatPValue, signed } from '../results/figures.js'
import type { Comparison, Results } from '../results/format.js'
import { LOSSES_TO_BREAK, MIN_LOSS } from '../results/looks.js'
import { isBelow } from '../results/statistics.js'

/** Results from before `verdict` was stored say only whether a drop was proven. */
export function verdictOn({
  verdict,
  regressed,
  delta,
  against,
  changed,
}: Comparison): Comparison['verdict'] {
  if (against === 'base' && changed.length === 0) return 'not-worse'
  return verdict ?? (regressed ? 'worse' : isBelow(delta, 0) ? 'unclear' : 'not-worse')
}

/** One of three statements: worse, not worse, or cannot tell and what would settle it. */
export function comparisonText(results: Results): string | undefined {
  const { comparison, gate, note_kinds: kinds } = results
  if (!comparison || kinds?.includes('not-compared')) return undefined
  const { against, ref, delta, changed, cases, base_score: before } = comparison
  const other =
    against === 'base'
      ? `the base (${ref.replace(/^([0-9a-f]{7})[0-9a-f]{33,}$/, '$1')})`
      : `the last run that passed (${ref.slice(0, 10)})`
  if (against === 'base' && changed.length === 0)
    return `No change from ${other}: the prompt and model are the same.`

  const moved = (sign: number): number => cases.filter((pair) => Math.sign(pair.delta) === sign).length
  const change = `the score moved ${signed(delta, gate.max_regression)} from ${formatNearThreshold(before, gate.min_score)}, with ${count(moved(-1), 'case')} worse and ${moved(1)} better`
  const isDrift = comparison.regressed ? ', so this is drift in the model or the judge' : ''
  const cause =
    changed.length > 0
      ? `Changed: ${changed.join(', ')}.`
      : `Nothing changed in the prompt, dataset or model${isDrift}.`
  switch (verdictOn(comparison)) {
    case 'worse':
      return `Worse than ${other}: ${change} (${formatPValue(comparison.p_value)}). ${cause}`
    case 'not-worse': {
      const within =
        isBelow(delta, 0) && gate.max_regression !== null
          ? ` That is within max-regression of ${gate.max_regression}.`
          : ''
      return `Not worse than ${other}: ${change}.${within} ${cause}`
    }
    default:
      return `Cannot tell whether this is worse than ${other}: ${change}. ${whatWouldSettle(comparison, results)} ${cause}`
  }
}

function whatWouldSettle(
  { rounds, against, changed }: Comparison,
  { in_rounds: inRounds, summary, gate }: Results,
): string {
  if (rounds && summary.errors > gate.max_errors)
    return `Errors ended the comparison after ${count(rounds, 'round')}. To settle it, fix them and run again.`
  if (rounds)
    return `It is still inconclusive after ${count(rounds, 'round')}, the most that a run draws. To settle it, add cases that the change affects.`
  const canRepeat = against === 'base' && !inRounds && !changed.includes('outputs')
  return canRepeat ? 'To settle it, set repeats: auto.' : 'To settle it, add cases.'
}

/** The rounds that only confirm a broken case are not among those that the report counts. */
export function brokenMeans({ repeats }: Results): string {
  const rounds =
    repeats < LOSSES_TO_BREAK
      ? `every round, and in ${LOSSES_TO_BREAK - repeats} more drawn to confirm it`
      : `each of the first ${LOSSES_TO_BREAK} rounds`
  return `losing ${MIN_LOSS} points or more in ${rounds}`
}

export function brokenText(results: Results): string | undefined {
  const broken = results.comparison?.broken ?? []
  if (broken.length === 0) return undefined
  return `Broken (${count(broken.length, 'case')}), ${brokenMeans(results)}: ${listOf(broken, 20)}.`
}
