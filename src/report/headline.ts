import { count, listOf, oneLine } from '../input/words.js'
import { formatNearThreshold } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { isBelow } from '../results/statistics.js'
import { hasBaseRule } from '../results/rules.js'

export function suiteTitle(name: string | null | undefined): string {
  return name ? `Dualgrade (${name})` : 'Dualgrade'
}

/** The verdict, and the rule that decided it. */
export function headline(results: Results): string {
  const { status, gate, name } = results
  const mode = status === 'failed' && gate.report_only ? ' (report only)' : ''
  return `${suiteTitle(name)} ${status}${mode}: ${decidingRule(results)}`
}

export function decidingRule(results: Results): string {
  const { status, summary, gate, headline: reason, partial_of: partialOf } = results
  if (status === 'skipped') return reason ?? 'not evaluated'
  if (summary.score === null) return reason ? `${reason} (no case was graded)` : 'no case was graded'
  const ungraded = summary.errors > 0 && `${summary.errors} of ${count(summary.cases, 'case')} not graded`
  const met = `${formatNearThreshold(summary.score, gate.min_score)}/10 meets the minimum of ${gate.min_score}`
  const rule = reason ?? (status === 'passed' ? (acceptedText(results) ?? met) : ungraded)
  const isRuleSkipped =
    status !== 'incomplete' && hasBaseRule(gate) && results.note_kinds?.includes('not-compared')
  const asides = [
    rule !== ungraded && ungraded,
    isRuleSkipped && 'not compared',
    partialOf !== null && `partial run, ${summary.cases} of ${partialOf} cases`,
  ].filter(Boolean)
  return `${rule || 'the run did not finish'}${asides.length > 0 ? ` (${asides.join('; ')})` : ''}`
}

/** What this change accepts, and why. */
export function acceptedText({ accepted }: Results): string | undefined {
  if (!accepted) return undefined
  const { drop, cases, cost_increase: rise, unmeasured, reasons } = accepted
  const parts = [
    cases.length > 0 && `${cases.length === 1 ? 'the case' : 'the cases'} ${listOf(cases, 3)}`,
    drop > 0 && `a drop of up to ${drop}`,
    rise > 0 && `a rise in cost of up to ${rise}%`,
    unmeasured && 'an unmeasured change',
  ].filter(Boolean)
  return parts.length > 0
    ? `accepted ${parts.join(' and ')}: "${oneLine(reasons.join(' / '), 200)}"`
    : undefined
}

/** The reasons to list under the headline. That of min-score, which comes first, would only repeat it. */
export function furtherReasons({ status, reasons, summary, gate }: Results): string[] {
  return status === 'failed' && isBelow(summary.score ?? 0, gate.min_score) ? reasons.slice(1) : reasons
}
