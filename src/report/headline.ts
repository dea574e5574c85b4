import { count } from '../input/words.js'
import { formatDrop, formatNearThreshold, percent } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { isBelow } from '../results/statistics.js'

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
  const { status, summary, partial_of: partialOf } = results
  if (status === 'skipped') return 'not evaluated'
  if (summary.score === null) {
    const cause = stopCause(results)
    return cause ? `${cause} (no case was graded)` : 'no case was graded'
  }
  const ungraded = summary.errors > 0 && `${summary.errors} of ${count(summary.cases, 'case')} not graded`
  const rule = status === 'incomplete' ? (stopCause(results) ?? ungraded) : ruleOf(results, summary.score)
  const isRuleSkipped =
    status !== 'incomplete' &&
    results.gate.max_regression !== null &&
    results.note_kinds?.includes('not-compared')
  const asides = [
    rule !== ungraded && ungraded,
    isRuleSkipped && 'not compared',
    partialOf !== null && `partial run, ${summary.cases} of ${partialOf} cases`,
  ].filter(Boolean)
  return `${rule || 'the run did not finish'}${asides.length > 0 ? ` (${asides.join('; ')})` : ''}`
}

const STOP_CAUSES: Record<string, string> = {
  baseline: 'max-regression could not be applied',
  'cost-cap': 'max-cost was reached',
  interrupted: 'the run was interrupted',
  'not-written': 'the results could not be written',
  'batch-timeout': 'batch-timeout was reached',
}

function stopCause({ reason_kinds: kinds }: Results): string | undefined {
  return STOP_CAUSES[kinds?.[0] ?? '']
}

// Read from the figures, since older results have no `reason_kinds`.
function ruleOf({ status, summary, gate, comparison }: Results, score: number): string {
  const shown = `${formatNearThreshold(score, gate.min_score)}/10`
  if (status === 'passed') return `${shown} meets the minimum of ${gate.min_score}`
  if (isBelow(score, gate.min_score)) return `${shown} is below the minimum of ${gate.min_score}`
  if (comparison?.regressed && gate.max_regression !== null)
    return `the score dropped by ${formatDrop(comparison.delta, gate.max_regression)}, and the limit is ${gate.max_regression}`
  if (summary.syntax_rate !== null && isBelow(summary.syntax_rate, gate.min_syntax_rate)) {
    const minimum = Number((gate.min_syntax_rate * 100).toFixed(6))
    return `${percent(summary.syntax_rate, gate.min_syntax_rate)} of the outputs have valid syntax, and the minimum is ${minimum}%`
  }
  return 'a required case failed'
}

/** The reasons to list under the headline. That of min-score, which comes first, would only repeat it. */
export function furtherReasons({ status, reasons, summary, gate }: Results): string[] {
  return status === 'failed' && isBelow(summary.score ?? 0, gate.min_score) ? reasons.slice(1) : reasons
}
