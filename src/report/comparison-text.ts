import { count, listOf } from '../input/words.js'
import { formatNearThreshold, formatPValue, signed } from '../results/figures.js'
import type { Comparison, Results } from '../results/format.js'
import { LOSSES_TO_BREAK, MIN_LOSS } from '../results/looks.js'
import { isBelow } from '../results/statistics.js'

export function shortCommit(ref: string): string {
  return ref.replace(/^([0-9a-f]{7})[0-9a-f]{33,}$/, '$1')
}

export function changesText({ changes }: Results): string | undefined {
  return changes.length > 0 ? `Changed: ${changes.join('; ')}.` : undefined
}

/** One of three statements: worse, not worse, or cannot tell and what would settle it. */
export function comparisonText(results: Results): string | undefined {
  const { comparison, gate, status, changes, note_kinds: kinds } = results
  // The cases that an incomplete run lacks may be just those that got worse.
  if (!comparison || status === 'incomplete' || kinds?.includes('not-compared')) return undefined
  const { against, ref, delta, changed, base_score: before } = comparison
  const other =
    against === 'base' ? `the base (${shortCommit(ref)})` : `the last run that passed (${ref.slice(0, 10)})`
  if (against === 'base' && changed.length === 0 && comparison.cases.every((own) => own.delta === 0)) {
    const isCertain =
      changes.length === 0 && !kinds?.some((kind) => ['borrowed-inputs', 'partly-compared'].includes(kind))
    return isCertain
      ? `No change from ${other}: the prompt and model are the same.`
      : `On the compared cases, ${other} gives the same outputs.`
  }

  const cases = comparison.cases.filter((own) => !(comparison.without_new_cases && own.is_new))
  const moved = (sign: number): number => cases.filter((own) => Math.sign(own.delta) === sign).length
  const scope = comparison.without_new_cases ? 'without the new cases, ' : ''
  const change = `${scope}the score moved ${signed(delta, gate.max_regression)} from ${formatNearThreshold(before, gate.min_score)}, with ${count(moved(-1), 'case')} worse and ${moved(1)} better`
  const isDrift = comparison.regressed ? ', so this is drift in the model or the judge' : ''
  const cause =
    against === 'history' && changed.length === 0
      ? ` Nothing changed in the prompt, dataset or model${isDrift}.`
      : ''
  if (comparison.verdict === 'worse')
    return `Worse than ${other}: ${change} (${formatPValue(comparison.p_value)}).${cause}`
  if (comparison.verdict === 'unclear')
    return `Cannot tell whether this is worse than ${other}: ${change}. ${whatWouldSettle(comparison, results)}${cause}`
  const isWithin = isBelow(delta, 0) && gate.max_regression !== null
  return `Not worse than ${other}: ${change}.${isWithin ? ` That is within max-regression of ${gate.max_regression}.` : ''}${cause}`
}

function whatWouldSettle({ rounds, against }: Comparison, { in_rounds: inRounds, source }: Results): string {
  if (rounds)
    return `It is still inconclusive after ${count(rounds, 'round')}, the most that a run draws. To settle it, add cases that the change affects.`
  const canRepeat = against === 'base' && !inRounds && source !== 'stored'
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
