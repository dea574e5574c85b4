// The comment for several suites. When it must be cut, the failures go last.
import { count } from '../input/words.js'
import type { Results } from '../results/format.js'
import { loneSuite, overallCost, overallStatus, type Outcome } from '../results/outcome.js'
import { shellWord } from '../settings/command-line.js'
import { decidingRule } from './headline.js'
import { caseTable, ICONS } from './markdown-cases.js'
import { folded, inline, insideTag, join, name, tableRow } from './markdown-text.js'
import {
  costLine,
  howToAccept,
  howToRerun,
  openingLines,
  renderMarkdown,
  suiteBody,
  type MarkdownOptions,
} from './markdown.js'
import { isUnchanged, OVERVIEW_HEADER, overallHeadline, overviewRows, sortedSuites } from './overview.js'
import { needsAttention, viewCases } from './view.js'

export function renderOutcomeMarkdown(outcome: Outcome, options: MarkdownOptions): string {
  const lone = loneSuite(outcome)
  if (lone) return renderMarkdown(lone, options)
  const status = overallStatus(outcome)
  const suites = status === 'skipped' ? [] : sortedSuites(outcome)
  const red = suites.filter((own) => own.status !== 'passed')
  const unchanged = suites.filter(isUnchanged).map((own) => name(own.name ?? 'unnamed'))
  const head = join([`### ${ICONS[status]} ${inline(overallHeadline(outcome))}`, overviewTable(outcome)])
  const selection =
    red.length > 0 && outcome.isSeveral ? ` --suite ${shellWord(red.map((own) => own.name).join(','))}` : ''
  const foot = join([
    unchanged.length > 0 && `No change from the base: ${unchanged.join(', ')}.`,
    costLine({ cost: overallCost(outcome), commit: outcome.suites[0]?.commit, reportUrl: options.reportUrl }),
    howToRerun(outcome.local_command && outcome.local_command + selection, red.length > 0),
    howToAccept([...red, ...outcome.removed]),
  ])

  const room = { bytes: options.bytes - Buffer.byteLength(head + foot) - 1000 }
  const failures = share(red, room, failedSuite)
  const others = share(
    suites.filter((own) => own.status === 'passed' && !isUnchanged(own)),
    room,
    passedSuite,
  )
  const leftOut = suites.length - unchanged.length - failures.length - others.length
  const cut =
    leftOut > 0 && `_Left out to fit: the cases of ${count(leftOut, 'suite')}. The report has them all._`
  return `${join([head, ...failures, ...others, cut, foot])}\n`
}

function overviewTable(outcome: Outcome): string {
  const rows = overviewRows(outcome).map(({ name: suite, status, cells: [score, change, cost, why] }) =>
    tableRow([`${ICONS[status]}&nbsp;${name(suite)}`, `**${score}**`, change, cost, inline(why, 100)]),
  )
  return [tableRow(OVERVIEW_HEADER), tableRow([':--', '--:', '--:', '--:', ':--']), ...rows].join('\n')
}

/** Gives each suite an equal share of what is left, and the fullest of its forms that fits. */
function share(
  suites: Results[],
  room: { bytes: number },
  formsOf: (results: Results, bytes: number) => string[],
): string[] {
  return suites.flatMap((results, index) => {
    const bytes = room.bytes / (suites.length - index)
    const text = formsOf(results, bytes).find((form) => Buffer.byteLength(form) + 2 <= bytes)
    room.bytes -= text ? Buffer.byteLength(text) + 2 : 0
    return text ?? []
  })
}

// About what the prompt's diff and the figures take. They must not displace a failing case.
const FOLDED_BYTES = 3000

function failedSuite(results: Results, bytes: number): string[] {
  const opening = join([
    `#### ${ICONS[results.status]} ${inline(`${results.name ?? 'unnamed'}: ${decidingRule(results)}`)}`,
    ...openingLines(results),
  ])
  const room = bytes - Buffer.byteLength(opening) - 300
  const failing = viewCases(results).filter(needsAttention)
  const table = caseTable(failing, results, room)
  const more = table.leftOut > 0 && `_And ${count(table.leftOut, 'more case')}, in the report._`
  const brief = [join([opening, table.text, more]), opening]
  const hasRoom = room - Buffer.byteLength(table.text) > FOLDED_BYTES
  return hasRoom ? [join([opening, suiteBody(results, room)]), ...brief] : brief
}

function passedSuite(results: Results, bytes: number): string[] {
  const title = `${ICONS.passed} ${insideTag(results.name ?? 'unnamed', 64)}`
  const opening = join(openingLines(results))
  return [join([opening, suiteBody(results, bytes - Buffer.byteLength(opening) - 300)]), opening]
    .filter(Boolean)
    .map((body) => folded(title, body))
}
