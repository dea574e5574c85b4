import { count, listOf } from '../input/words.js'
import { formatNearThreshold, formatPValue, signed } from '../results/figures.js'
import type { Comparison, Results } from '../results/format.js'
import { dropLimit } from '../results/gate.js'
import { describeRise, isOver } from '../results/rises.js'
import { isBelow } from '../results/statistics.js'

export function shortCommit(ref: string): string {
  return ref.replace(/^([0-9a-f]{7})[0-9a-f]{33,}$/, '$1')
}

export function changesText({ changes }: Results, most = Infinity): string | undefined {
  const more = changes.length > most ? `; and ${changes.length - most} more` : ''
  return changes.length > 0 ? `Changed: ${changes.slice(0, most).join('; ')}${more}.` : undefined
}

/** An incomplete run says nothing of its comparison. */
export function shownComparison({ comparison, status, note_kinds: kinds }: Results): Comparison | undefined {
  return status === 'incomplete' || kinds?.includes('not-compared') ? undefined : (comparison ?? undefined)
}

export function isSameAsBase({ against, changed, cases }: Comparison): boolean {
  return against === 'base' && changed.length === 0 && cases.every(({ delta }) => delta === 0)
}

/** One of three statements: worse, not worse, or cannot tell. */
export function comparisonText(results: Results): string | undefined {
  const { gate, changes, accepted, note_kinds: kinds } = results
  const comparison = shownComparison(results)
  if (!comparison) return undefined
  const { against, ref, delta, changed, verdict, base_score: before } = comparison
  const other =
    against === 'base' ? `the base (${shortCommit(ref)})` : `the last run that passed (${ref.slice(0, 10)})`
  if (isSameAsBase(comparison)) {
    const isCertain =
      changes.length === 0 && !kinds?.some((kind) => ['borrowed-inputs', 'partly-compared'].includes(kind))
    return isCertain
      ? `No change from ${other}: the prompt and model are the same.`
      : `Given this run's cases, ${other} gives the same outputs.`
  }

  const isWeighed = (own: Comparison['cases'][number]): boolean =>
    !(comparison.without_new_cases && own.is_new) && !accepted?.cases.includes(own.id)
  const cases = comparison.cases.filter(isWeighed)
  if (cases.length === 0) return `Every case that was compared with ${other} is accepted.`
  const moved = (sign: number): number => cases.filter((own) => Math.sign(own.delta) === sign).length
  const leftOut = [comparison.without_new_cases && 'new', accepted?.cases.length && 'accepted'].filter(
    Boolean,
  )
  const scope = leftOut.length > 0 ? `without the ${leftOut.join(' and ')} cases, ` : ''
  const change = `${scope}the score moved ${signed(delta, dropLimit(results))} from ${formatNearThreshold(before, gate.min_score)}, with ${count(moved(-1), 'case')} worse and ${moved(1)} better`
  const doubt = moved(-1) === 0 ? 'No case scored lower than at' : 'Cannot tell whether this is worse than'
  const openings = { worse: 'Worse than', unclear: doubt, 'not-worse': 'Not worse than' }
  // The limit that the verdict rests on is then not the usual one.
  const opening = accepted && verdict !== 'worse' ? 'Against' : openings[verdict]
  const isDrift = comparison.regressed ? ', so this is drift in the model or the judge' : ''
  const cause =
    against === 'history' && changed.length === 0
      ? ` Nothing changed in the prompt, dataset or model${isDrift}.`
      : ''
  return `${opening} ${other}: ${change}.${cause}`
}

/** What that statement rests on, or what would settle it. */
export function evidenceText(results: Results): string | undefined {
  const [comparison, limit] = [shownComparison(results), dropLimit(results)]
  if (!comparison || isSameAsBase(comparison)) return undefined
  const { rounds, against, regressed, verdict, delta } = comparison
  if (regressed) return `A paired test proves the drop (${formatPValue(comparison.p_value)}).`
  if (verdict !== 'unclear')
    return isBelow(delta, 0) && limit !== null && !isBelow(delta, -limit)
      ? `The drop in the mean is within the limit of ${limit}.`
      : undefined
  if (rounds)
    return `It is still inconclusive after ${count(rounds, 'round')}, the most that a run draws. To settle it, add cases that the change affects.`
  const canRepeat = against === 'base' && !results.in_rounds && results.source !== 'stored'
  return canRepeat ? 'To settle it, set repeats: auto.' : 'To settle it, add cases.'
}

export const BROKEN_MEANS =
  'A broken case passed at the base, and failed here in sample after sample. A required case that was deleted, skipped or made optional counts too.'

/** The ids of the cases that broke and of those that were mended, if there are any. */
export function singleCases(results: Results): [title: string, ids: string[]][] {
  const { broken = [], mended = [], no_longer_required: dropped = [] } = shownComparison(results) ?? {}
  const groups: ReturnType<typeof singleCases> = [
    ['Broken', broken.filter((id) => !dropped.includes(id))],
    ['Required at the base, and now gone, skipped or optional', dropped],
    ['Mended', mended],
  ]
  return groups.filter(([, ids]) => ids.length > 0)
}

export function singleCasesTexts(results: Results): string[] {
  return singleCases(results).map(
    ([title, ids]) => `${title} (${count(ids.length, 'case')}): ${listOf(ids, 20)}.`,
  )
}

const RISE_WORTH_MENTIONING = 20

/** A proven rise in a sample's cost or steps, unless a rule has already named it. */
export function riseText(results: Results): string | undefined {
  const { cost, steps } = shownComparison(results) ?? {}
  const isNamed = results.reason_kinds?.includes('max-cost-increase')
  const figures = [['cost', isNamed ? undefined : cost] as const, ['number of steps', steps] as const]
  const rises = figures.flatMap(([what, rise]) =>
    isOver(rise, RISE_WORTH_MENTIONING) && rise.is_proven
      ? [`${what} rose ${describeRise(rise, RISE_WORTH_MENTIONING)}`]
      : [],
  )
  return rises.length > 0 ? `A sample's ${rises.join(', and its ')}.` : undefined
}
