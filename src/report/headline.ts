// The verdict of a suite, and the overview of several, as plain text.
import { totalCost } from '../claude/cost-meter.js'
import { groupBy } from '../input/group.js'
import { count, listOf, oneLine } from '../input/words.js'
import { dollars, signed } from '../results/figures.js'
import type { Results, Status } from '../results/format.js'
import { dropLimit } from '../results/gate.js'
import { isRed, loneSuite, overallStatus, type Outcome, type Removed } from '../results/outcome.js'
import { hasBaseRule } from '../results/rules.js'
import { isBelow } from '../results/statistics.js'
import { isSameAsBase, isWhollyCompared, shownComparison } from './comparison-text.js'
import { joined, type Maybe } from './plain-text.js'
import { shownScore } from './view.js'

export function suiteTitle(name: string | null | undefined): string {
  return name ? `Dualgrade (${name})` : 'Dualgrade'
}

export function suiteName({ name }: Pick<Results, 'name'>): string {
  return name ?? 'unnamed'
}

export function statusText({ status, gate }: Results): string {
  return status === 'failed' && gate.report_only ? 'failed (report only)' : status
}

/** The verdict, and the rule that decided it. */
export function headline(results: Results): string {
  return `${suiteTitle(results.name)} ${statusText(results)}: ${decidingRule(results)}`
}

export function decidingRule(results: Results): string {
  const { status, summary, gate, headline: reason, partial_of: partialOf, note_kinds: notes } = results
  if (status === 'skipped') return reason ?? 'not evaluated'
  if (summary.score === null) return reason ? `${reason} (no case was graded)` : 'no case was graded'
  const ungraded = summary.errors > 0 && `${summary.errors} of ${count(summary.cases, 'case')} not graded`
  const met = `${shownScore(summary.score, gate.min_score)}/10 meets the minimum of ${gate.min_score}`
  const rule = reason ?? (status === 'passed' ? (acceptedText(results) ?? met) : ungraded)
  const asides = joined('; ', [
    rule !== ungraded && ungraded,
    status !== 'incomplete' && hasBaseRule(gate) && notes?.includes('not-compared') && 'not compared',
    partialOf !== null && `partial run, ${summary.cases} of ${partialOf} cases`,
  ])
  return `${rule || 'the run did not finish'}${asides && ` (${asides})`}`
}

/** What this change accepts, and why. */
export function acceptedText({ accepted }: Results): string | undefined {
  if (!accepted) return undefined
  const { drop, cases, cost_increase: rise, unmeasured, reasons } = accepted
  const what = joined(' and ', [
    cases.length > 0 && `${cases.length === 1 ? 'the case' : 'the cases'} ${listOf(cases, 3)}`,
    drop > 0 && `a drop of up to ${drop}`,
    rise > 0 && `a rise in cost of up to ${rise}%`,
    unmeasured && 'an unmeasured change',
  ])
  return what ? `accepted ${what}: "${oneLine(reasons.join(' / '), 200)}"` : undefined
}

/** The reasons to list under the headline. That of min-score, which comes first, would only repeat it. */
export function furtherReasons({ status, reasons, summary, gate }: Results): string[] {
  return status === 'failed' && isBelow(summary.score ?? 0, gate.min_score) ? reasons.slice(1) : reasons
}

export function overallHeadline(outcome: Outcome): string {
  const lone = loneSuite(outcome)
  if (lone) return headline(lone)
  const { suites, removed, not_run: notRun = [] } = outcome
  const status = overallStatus(outcome)
  const mode = status === 'failed' && !isRed(outcome) ? ' (report only)' : ''
  const those = (wanted: Status): Results[] => suites.filter((own) => own.status === wanted)
  const named = (names: string[], what: string): Maybe<string> =>
    names.length && `${listOf(names, 4)} ${what}`
  const accepting = those('passed').filter((own) => own.accepted)
  const summary = joined('; ', [
    named(those('failed').map(suiteName), 'failed'),
    named(those('incomplete').map(suiteName), 'gave no verdict'),
    ...[...groupBy(removed, (own) => [howRemoved(own)])].map(([how, alike]) =>
      named(alike.map(suiteName), `${alike.length > 1 ? 'were' : 'was'} ${how}`),
    ),
    `${those('passed').length} of ${count(suites.length, 'suite')} passed`,
    named(accepting.map(suiteName), 'by an acceptance'),
    named(notRun, 'not run'),
  ])
  return `${suiteTitle(outcome.name)} ${status}${mode}: ${status === 'skipped' ? 'not evaluated' : summary}`
}

/** The headline, and then the reasons of each suite that did not pass. */
export function verdictLines(outcome: Outcome): string[] {
  const lone = loneSuite(outcome)
  const reasons = outcome.suites.flatMap((own) => own.reasons.map((reason) => `${suiteName(own)}: ${reason}`))
  const removals = outcome.removed.flatMap((own) => (own.offer ? `${own.name}: ${removalText(own)}` : []))
  return [overallHeadline(outcome), ...(lone ? furtherReasons(lone) : [...reasons, ...removals])]
}

const howRemoved = (own: Removed): string => (own.is_deselected ? 'deselected' : 'removed')

function removalText(own: Removed): string {
  const how = howRemoved(own)
  if (own.reason !== undefined) return `${how}, and accepted: "${oneLine(own.reason, 100)}"`
  const cause = own.is_deselected ? ', or left to a job with a new if or filter' : ''
  return own.offer ? `${how}${cause}, which is a change that cannot be measured` : how
}

/** It passed, and gives what the base gave. */
export function isUnchanged(results: Results): boolean {
  const comparison = shownComparison(results)
  const isQuiet =
    results.changes.length + results.warnings.length === 0 && !results.accepted && isWhollyCompared(results)
  return results.status === 'passed' && comparison !== undefined && isSameAsBase(comparison) && isQuiet
}

const ORDER: Status[] = ['failed', 'incomplete', 'passed', 'skipped']

/** Failures first, and unchanged suites last. */
export function sortedSuites({ suites }: Outcome): Results[] {
  const rank = (own: Results): number => ORDER.indexOf(own.status) + Number(isUnchanged(own)) / 2
  return suites.toSorted((a, b) => rank(a) - rank(b))
}

export const OVERVIEW_HEADER = ['Suite', 'Score', 'Change', 'Cost', 'Why']

interface OverviewRow {
  name: string
  status: Status
  cells: [score: string, change: string, cost: string, why: string]
  isRemoved?: true
}

export function overviewRows(outcome: Outcome): OverviewRow[] {
  const removed = outcome.removed.map((own): OverviewRow => {
    const status = own.offer ? 'incomplete' : 'skipped'
    return { name: own.name, status, cells: ['–', '–', '–', removalText(own)], isRemoved: true }
  })
  const kept = sortedSuites(outcome).map((results): OverviewRow => {
    const { status, summary, gate, usage, accepted, partial_of: partialOf } = results
    const comparison = shownComparison(results)
    const score = shownScore(summary.score, gate.min_score)
    const change = comparison ? signed(comparison.delta, dropLimit(results)) : '–'
    const isPlainPass = status === 'passed' && comparison && !accepted && !partialOf && !summary.errors
    const why = isUnchanged(results) ? 'no change' : isPlainPass ? '' : decidingRule(results)
    return { name: suiteName(results), status, cells: [score, change, dollars(totalCost(usage)), why] }
  })
  return [...removed, ...kept]
}
