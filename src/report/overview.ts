// What every kind of report says of several suites, as plain text.
import { totalCost } from '../claude/cost-meter.js'
import { count, listOf, oneLine } from '../input/words.js'
import { dollars, signed } from '../results/figures.js'
import type { Results, Status } from '../results/format.js'
import { dropLimit } from '../results/gate.js'
import {
  isRed,
  loneSuite,
  overallCost,
  overallStatus,
  type Outcome,
  type Removed,
} from '../results/outcome.js'
import { isSameAsBase, shownComparison } from './comparison-text.js'
import { decidingRule, furtherReasons, headline, suiteTitle } from './headline.js'
import { columns, logLine, paragraphs, STATUS_COLOURS } from './plain-text.js'
import { renderTerminal, type Terminal } from './terminal.js'
import { shownScore, STATUS_MARKS } from './view.js'

export function overallHeadline(outcome: Outcome): string {
  const lone = loneSuite(outcome)
  if (lone) return headline(lone)
  const { suites, removed } = outcome
  const status = overallStatus(outcome)
  const mode = status === 'failed' && !isRed(outcome) ? ' (report only)' : ''
  const named = (names: string[], what: string): string | false =>
    names.length > 0 && `${listOf(names, 4)} ${what}`
  const where = (test: (results: Results) => boolean): string[] =>
    suites.filter(test).map(({ name }) => name ?? 'unnamed')
  const all = count(suites.length, 'suite')
  const parts = [
    named(
      where((own) => own.status === 'failed'),
      'failed',
    ),
    named(
      where((own) => own.status === 'incomplete'),
      'gave no verdict',
    ),
    named(
      removed.map(({ name }) => name),
      removed.length > 1 ? 'were removed' : 'was removed',
    ),
    `${where((own) => own.status === 'passed').length} of ${all} passed`,
    named(
      where((own) => own.status === 'passed' && own.accepted !== undefined),
      'by an acceptance',
    ),
    named(outcome.not_run ?? [], 'not run'),
  ]
  return `${suiteTitle(outcome.name)} ${status}${mode}: ${status === 'skipped' ? 'not evaluated' : parts.filter(Boolean).join('; ')}`
}

/** The headline, and then the reasons of each suite that did not pass. */
export function verdictLines(outcome: Outcome): string[] {
  const lone = loneSuite(outcome)
  const reasons = outcome.suites.flatMap(({ name, reasons: own }) =>
    own.map((reason) => `${name ?? 'unnamed'}: ${reason}`),
  )
  const removals = outcome.removed
    .filter(({ offer }) => offer)
    .map((own) => `${own.name}: ${removalText(own)}`)
  return [overallHeadline(outcome), ...(lone ? furtherReasons(lone) : [...reasons, ...removals])]
}

/** It passed, and gives what the base gave. */
export function isUnchanged(results: Results): boolean {
  const comparison = shownComparison(results)
  const isQuiet = results.changes.length + results.warnings.length === 0 && !results.accepted
  return results.status === 'passed' && comparison !== undefined && isSameAsBase(comparison) && isQuiet
}

const ORDER: Status[] = ['failed', 'incomplete', 'passed', 'skipped']

/** Failures first, and unchanged suites last. */
export function sortedSuites({ suites }: Outcome): Results[] {
  const rank = (own: Results): number => ORDER.indexOf(own.status) + Number(isUnchanged(own)) / 2
  return suites.toSorted((a, b) => rank(a) - rank(b))
}

export const OVERVIEW_HEADER = ['Suite', 'Score', 'Change', 'Cost', 'Why']

export interface OverviewRow {
  name: string
  status: Status
  /** Under the other headings. */
  cells: [score: string, change: string, cost: string, why: string]
  isRemoved?: true
}

export function overviewRows(outcome: Outcome): OverviewRow[] {
  const rows = sortedSuites(outcome).map((results): OverviewRow => {
    const { name, status, summary, gate, usage } = results
    const comparison = shownComparison(results)
    const change = comparison ? signed(comparison.delta, dropLimit(results)) : '–'
    const isPlainPass =
      status === 'passed' &&
      comparison &&
      !results.accepted &&
      results.partial_of === null &&
      summary.errors === 0
    const why = isUnchanged(results) ? 'no change' : isPlainPass ? '' : decidingRule(results)
    return {
      name: name ?? 'unnamed',
      status,
      cells: [shownScore(summary.score, gate.min_score), change, dollars(totalCost(usage)), why],
    }
  })
  const removed = outcome.removed.map((own): OverviewRow => ({
    name: own.name,
    status: own.offer ? 'incomplete' : 'skipped',
    cells: ['–', '–', '–', removalText(own)],
    isRemoved: true,
  }))
  return [...removed, ...rows]
}

function removalText({ reason, offer }: Removed): string {
  if (reason !== undefined) return `removed, and accepted: "${oneLine(reason, 100)}"`
  return offer ? 'removed, which is a change that cannot be measured' : 'removed'
}

/** The suites that did not pass, and then the overview. `moves` says how each suite's cases moved since its last run. */
export function renderOutcomeInTerminal(
  outcome: Outcome,
  terminal: Terminal,
  moves = new Map<Results['name'], string[]>(),
): string {
  const one = (results: Results): string => renderTerminal(results, terminal, moves.get(results.name))
  const lone = loneSuite(outcome)
  if (lone) return one(lone)
  const { paint } = terminal
  const shown = outcome.suites.filter(
    ({ status }) => outcome.suites.length === 1 || status === 'failed' || status === 'incomplete',
  )
  const rows = overviewRows(outcome).map(({ name, status, cells }) => [
    `${STATUS_MARKS[status]} ${name}`,
    ...cells.map(logLine),
  ])
  return paragraphs([
    ...shown.map((results) => [paint('bold', `══ ${results.name ?? 'unnamed'}`), one(results)]),
    columns([OVERVIEW_HEADER.with(0, '  Suite'), ...rows], 'lrrrl'),
    [
      `Cost ${dollars(overallCost(outcome))}.`,
      paint('bold', paint(STATUS_COLOURS[overallStatus(outcome)], logLine(overallHeadline(outcome)))),
    ],
  ])
}
