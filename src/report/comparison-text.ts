import { count } from '../input/words.js'
import { formatNearThreshold, formatPValue, signed } from '../results/figures.js'
import type { Comparison, Results } from '../results/format.js'
import { dropLimit } from '../results/gate.js'
import { describeRise, isOver } from '../results/rises.js'
import { sourceOf } from '../results/sources.js'
import { isBelow } from '../results/statistics.js'
import { joined, type Maybe } from './plain-text.js'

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

/** Whether all that the base had was compared, so that "No change" is true of sides that are the same. */
export function isWhollyCompared({ note_kinds: kinds = [] }: Results): boolean {
  return !kinds.includes('borrowed-inputs') && !kinds.includes('partly-compared')
}

/** One of three statements: worse, not worse, or cannot tell. */
export function comparisonText(results: Results): string | undefined {
  const { gate, changes, accepted } = results
  const comparison = shownComparison(results)
  if (!comparison) return undefined
  const { against, ref, delta, changed, verdict, base_score: before } = comparison
  const other =
    against === 'base' ? `the base (${shortCommit(ref)})` : `the last run that passed (${ref.slice(0, 10)})`
  if (isSameAsBase(comparison)) {
    if (!isWhollyCompared(results) || changes.length > 0)
      return `Given this run's cases, ${other} gives the same outputs.`
    return `No change from ${other}: the prompt and model are the same.`
  }

  const { without_new_cases: withoutNew, regressed } = comparison
  const cases = comparison.cases.filter(
    (own) => !(withoutNew && own.is_new) && !accepted?.cases.includes(own.id),
  )
  if (cases.length === 0) return `Every case that was compared with ${other} is accepted.`
  const moved = (sign: number): number => cases.filter((own) => Math.sign(own.delta) === sign).length
  const leftOut = joined(' and ', [withoutNew && 'new', accepted?.cases.length && 'accepted'])
  const scope = leftOut && `without the ${leftOut} cases, `
  const change = `${scope}the score moved ${signed(delta, dropLimit(results))} from ${formatNearThreshold(before, gate.min_score)}, with ${count(moved(-1), 'case')} worse and ${moved(1)} better`
  const doubt = moved(-1) === 0 ? 'No case scored lower than at' : 'Cannot tell whether this is worse than'
  const openings = { worse: 'Worse than', unclear: doubt, 'not-worse': 'Not worse than' }
  // The limit that the verdict rests on is then not the usual one.
  const opening = accepted && verdict !== 'worse' ? 'Against' : openings[verdict]
  const drift = regressed ? ', so this is drift in the model or the judge' : ''
  const isUnchanged = against === 'history' && changed.length === 0
  const cause = isUnchanged ? ` Nothing changed in the prompt, dataset or model${drift}.` : ''
  return `${opening} ${other}: ${change}.${cause}`
}

/** What that statement rests on, or what would settle it. */
export function evidenceText(results: Results): Maybe<string> {
  const comparison = shownComparison(results)
  const limit = dropLimit(results)
  if (!comparison || isSameAsBase(comparison)) return undefined
  const { rounds, against, regressed, verdict, delta } = comparison
  if (regressed) return `A paired test proves the drop (${formatPValue(comparison.p_value)}).`
  const isWithinLimit = isBelow(delta, 0) && limit !== null && !isBelow(delta, -limit)
  if (verdict !== 'unclear') return isWithinLimit && `The drop in the mean is within the limit of ${limit}.`
  if (comparison.cases.every((own) => own.delta >= 0)) return undefined
  if (rounds)
    return `It is still inconclusive after ${count(rounds, 'round')}, the most that a run draws. To settle it, add cases that the change affects.`
  const canRepeat = against === 'base' && !results.in_rounds && sourceOf(results).canRepeat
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

const RISE_WORTH_MENTIONING = 20

/** A proven rise in a sample's cost or steps, unless a rule has already named it. */
export function riseText(results: Results): Maybe<string> {
  const { cost, steps } = shownComparison(results) ?? {}
  const rose = (what: string, rise: typeof cost): Maybe<string> =>
    isOver(rise, RISE_WORTH_MENTIONING) &&
    rise.is_proven &&
    `${what} rose ${describeRise(rise, RISE_WORTH_MENTIONING)}`
  const isNamed = results.reason_kinds?.includes('max-cost-increase')
  const rises = joined(', and its ', [!isNamed && rose('cost', cost), rose('number of steps', steps)])
  return rises && `A sample's ${rises}.`
}
