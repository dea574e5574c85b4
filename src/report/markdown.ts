// The comment, for a reviewer with ten seconds: the verdict, what changed, the cases, and the way forward.
import { totalCost } from '../claude/cost-meter.js'
import { count, listOf } from '../input/words.js'
import { dollars } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { reasonsOf } from '../results/gate.js'
import { loneSuite, overallCost, overallStatus, type Outcome } from '../results/outcome.js'
import { acceptanceLines } from '../settings/accepted.js'
import { shellWord } from '../settings/command-line.js'
import { sharedCauses } from './causes.js'
import * as compared from './comparison-text.js'
import { costText } from './cost.js'
import { shortenLine, unifiedLines } from './diff.js'
import { breakdown, figuresLine } from './figures.js'
import * as verdict from './headline.js'
import { caseDetails, caseTable } from './markdown-cases.js'
import {
  blocks,
  bullets,
  fenced,
  folded,
  ICONS,
  inline,
  insideTag,
  name,
  table,
  tableRow,
  whileFitting,
} from './markdown-text.js'
import { joined, present, type Maybe } from './plain-text.js'
import { remarks, RERUN_ADVICE } from './remarks.js'
import { needsAttention, viewCases } from './view.js'

/** GitHub refuses a comment over 65,536 characters, and drops a summary over 1 MiB. Both leave room to add a little. */
export const COMMENT_BYTES = 64_000
export const SUMMARY_BYTES = 1_000_000

interface Options {
  bytes: number
  reportUrl?: string | undefined
}

const MAX_DIFF_LENGTH = 3000
const MAX_COMMAND_LENGTH = 3000
const MAX_ENTRY_LENGTH = 6000
const MAX_UNFOLDED_CASES = 10
const MAX_REASONS = 2
const MAX_CHANGES = 4
const MAX_IDS = 5
const MAX_IDS_TO_RERUN = 10
// About what the prompt's diff and the figures take. They must not displace a failing case.
const FOLDED_BYTES = 3000

const sizeOf = (text: string): number => Buffer.byteLength(text)

/** For a run that never started. It replaces the last verdict, which would otherwise still look current. */
export function renderBadInput(message: string, suiteName: string | undefined): string {
  return `### ${ICONS.incomplete} ${inline(verdict.suiteTitle(suiteName))} could not run\n\n${fenced(message, 'text', 10_000)}\n`
}

export function renderMarkdown(results: Results, { bytes, reportUrl }: Options): string {
  const { status, usage, commit, results: rows } = results
  const head = blocks([`### ${ICONS[status]} ${inline(verdict.headline(results))}`, opening(results)])
  const rise = compared.riseText(results)
  const facts = joined(' · ', [
    status !== 'skipped' && `Cost ${dollars(totalCost(usage))}`,
    rise && `**${inline(rise.slice(0, -1))}**`,
    sources(commit, rows.length > 0 && reportUrl),
  ])
  const foot = blocks([facts, rerunAdvice(results), howToAccept([results])])
  return `${blocks([head, suiteBody(results, bytes - sizeOf(head + foot)), foot])}\n`
}

/** When the comment for several suites must be cut, the failures go last. */
export function renderOutcomeMarkdown(outcome: Outcome, options: Options): string {
  const lone = loneSuite(outcome)
  if (lone) return renderMarkdown(lone, options)
  const { isSeveral, local_command: command, removed } = outcome
  const status = overallStatus(outcome)
  const suites = status === 'skipped' ? [] : verdict.sortedSuites(outcome)
  const red = suites.filter((own) => own.status !== 'passed')
  const changed = suites.filter((own) => own.status === 'passed' && !verdict.isUnchanged(own))
  const unchanged = suites.filter(verdict.isUnchanged).map((own) => name(verdict.suiteName(own)))
  const head = blocks([`### ${ICONS[status]} ${inline(verdict.overallHeadline(outcome))}`, overview(outcome)])
  const toRerun = red.length === 0 && outcome.not_run?.length ? suites : red
  const selection =
    toRerun.length > 0 && isSeveral ? ` --suite ${shellWord(toRerun.map(verdict.suiteName).join(','))}` : ''
  const foot = blocks([
    unchanged.length > 0 && `No change from the base: ${unchanged.join(', ')}.`,
    joined(' · ', [
      `Cost ${dollars(overallCost(outcome))}`,
      sources(outcome.suites[0]?.commit, options.reportUrl),
    ]),
    howToRerun(command && command + selection, red.length > 0),
    howToAccept([...red, ...removed]),
  ])

  // Each suite of a group gets an equal share of what is left, and the fullest of its forms that fits.
  let room = options.bytes - sizeOf(head + foot) - 1000
  const share = (group: Results[], formsOf: typeof failedSuite): string[] =>
    group.flatMap((results, index) => {
      const bytes = room / (group.length - index)
      const text = formsOf(results, bytes).find((form) => sizeOf(form) + 2 <= bytes)
      room -= text ? sizeOf(text) + 2 : 0
      return text ?? []
    })
  const shown = [...share(red, failedSuite), ...share(changed, passedSuite)]
  const leftOut = red.length + changed.length - shown.length
  return `${blocks([head, ...shown, cutNote([leftOut > 0 && `the cases of ${count(leftOut, 'suite')}`]), foot])}\n`
}

function overview(outcome: Outcome): string {
  const rows = verdict
    .overviewRows(outcome)
    .map(({ name: suite, status, cells: [score, change, cost, why] }) =>
      tableRow([`${ICONS[status]}&nbsp;${name(suite)}`, `**${score}**`, change, cost, inline(why, 100)]),
    )
  return table(verdict.OVERVIEW_HEADER, 'lrrrl', rows)
}

function failedSuite(results: Results, bytes: number): string[] {
  const title = inline(`${verdict.suiteName(results)}: ${verdict.decidingRule(results)}`)
  const head = blocks([`#### ${ICONS[results.status]} ${title}`, opening(results)])
  const room = bytes - sizeOf(head) - 300
  const [failing, leftOut] = caseTable(viewCases(results).filter(needsAttention), results, room)
  return present([
    room - sizeOf(failing) > FOLDED_BYTES && blocks([head, suiteBody(results, room)]),
    blocks([head, failing, leftOut > 0 && `_And ${count(leftOut, 'more case')}, in the report._`]),
    head,
  ])
}

function passedSuite(results: Results, bytes: number): string[] {
  const title = `${ICONS.passed} ${insideTag(verdict.suiteName(results), 64)}`
  const head = opening(results)
  const whole = blocks([head, suiteBody(results, bytes - sizeOf(head) - 300)])
  return present([whole, head]).map((body) => folded(title, body))
}

// The headline says all that these reasons do.
const SAID_IN_HEADLINE = ['min-score', 'max-regression', 'max-cost-increase', 'min-syntax-rate']

/** At most seven lines, and two for a run that passed. */
function opening(results: Results): string {
  const comparison = inline(compared.comparisonText(results) ?? '')
  const changes = inline(compared.changesText(results, MAX_CHANGES) ?? '')
  const single = compared
    .singleCases(results)
    .map(([title, ids]) => `**${title}:** ${listOf(ids.map(name), MAX_IDS)}`)
  if (results.status === 'passed') return blocks([comparison, joined(' ', [changes, ...single])])
  const reasons = reasonsOf(results)
    .filter(({ kind }, index) => !(index === 0 && SAID_IN_HEADLINE.includes(kind)))
    .filter(({ kind }) => kind !== 'max-broken' || single.length === 0)
    .map(({ message }) => message)
  const cause = opensWithCause(results) && sharedCauses(results)[0]
  return blocks([
    bullets(reasons.slice(0, MAX_REASONS), 4000),
    comparison,
    changes,
    ...single,
    cause && `> 💡 ${inline(cause)}`,
  ])
}

function opensWithCause(results: Results): boolean {
  return results.status !== 'passed' && compared.singleCases(results).length <= 2
}

/** All that the opening has no room for. */
function details(results: Results): string[] {
  return present([
    figuresLine(results),
    ...(results.reasons.length > MAX_REASONS ? results.reasons : []),
    results.changes.length > MAX_CHANGES && compared.changesText(results),
    compared.evidenceText(results),
    compared.riseText(results),
    compared.singleCases(results).some(([title]) => title === 'Broken') && compared.BROKEN_MEANS,
    ...sharedCauses(results).slice(opensWithCause(results) ? 1 : 0),
    ...remarks(results),
    costText(results),
  ])
}

/** The table of cases, and all that is folded under it. */
function suiteBody(results: Results, bytes: number): string {
  const cases = viewCases(results)
  const { comparison, warnings, notes } = results
  const diff = comparison?.prompts && unifiedLines(comparison.prompts.before, comparison.prompts.after)
  const foot = blocks([
    diff &&
      folded('What changed in the prompt', fenced(diff.map(shortenLine).join('\n'), 'diff', MAX_DIFF_LENGTH)),
    breakdownTable(results),
    cases.length > 0 && folded('Figures, tokens and latency', bullets(details(results), 8000)),
    warnings.length > 0 && folded(`⚠️ ${count(warnings.length, 'warning')}`, bullets(warnings, 4000)),
    notes.length > 0 && `**For the reviewer**\n\n${bullets(notes, 6000)}`,
  ])

  // The table gets what the unfolded cases leave, and they take at most half.
  const room = bytes - sizeOf(foot) - 1000
  const failing = cases.filter((view) => needsAttention(view) && view.worst.output !== null)
  const outputs = whileFitting(failing.slice(0, MAX_UNFOLDED_CASES), room / 2, (view) =>
    caseDetails(view, results),
  )
  const [rows, leftOut] = caseTable(cases, results, room - sizeOf(blocks(outputs)))
  const cut = cutNote([
    leftOut > 0 && `${count(leftOut, 'case')} from the table`,
    outputs.length < failing.length &&
      `the outputs of ${count(failing.length - outputs.length, 'more case')}`,
  ])
  return blocks([rows, ...outputs, cut, foot])
}

function cutNote(parts: Maybe<string>[]): string {
  const leftOut = joined(', and ', parts)
  return leftOut && `_Left out to fit: ${leftOut}. The report has them all._`
}

function breakdownTable(results: Results): Maybe<string> {
  const { header, groups } = breakdown(results)
  const rows = whileFitting(groups, 4000, (own) => tableRow([`${own.kind} ${name(own.name)}`, ...own.cells]))
  const more =
    rows.length < groups.length && `${count(groups.length - rows.length, 'more group')} in the report.`
  return groups.length > 1 && folded('By format and tag', blocks([table(header, 'lrrr', rows), more]))
}

function sources(commit: Maybe<string>, reportUrl: Maybe<string>): string {
  const graded = commit && `Graded commit ${compared.shortCommit(commit)}`
  return joined(' · ', [graded, reportUrl && `**[Open the full report](${reportUrl})**`])
}

// These rules are about single cases. A mean cannot be judged from a few of them.
const ON_SINGLE_CASES = ['max-broken', 'required', 'min-syntax-rate']

function rerunAdvice(results: Results): string {
  const { status, local_command: whole, reason_kinds: kinds = [] } = results
  const isRed = status === 'failed' || status === 'incomplete'
  const isOnlyBroken = kinds.every((kind) => kind === 'max-broken')
  const ids = viewCases(results)
    .filter((view) => (isOnlyBroken ? view.isBroken : view.status !== 'passed'))
    .map(({ id }) => id)
  if (!whole || !isRed || ids.length === 0) return howToRerun(whole, isRed)
  const isAboutThem = status === 'failed' && kinds.every((kind) => ON_SINGLE_CASES.includes(kind))
  const canName = ids.length <= MAX_IDS_TO_RERUN && !/[,\n]/.test(ids.join('')) && !whole.includes(' --only ')
  if (isAboutThem && canName) return howToRerun(`${whole} --only ${shellWord(ids.join(','))}`, isRed)
  const advice = howToRerun(whole, isRed)
  return advice && blocks([advice, RERUN_ADVICE])
}

function howToRerun(command: string | undefined, isRed: boolean): string {
  // A command that was cut short would run something else.
  if (!command || command.length > MAX_COMMAND_LENGTH) return ''
  const shell = fenced(command, 'sh', MAX_COMMAND_LENGTH)
  if (!isRed) return folded('Run this on your machine', shell)
  return `**To fix it,** rerun what failed on your machine:\n\n${shell}`
}

function howToAccept(suites: Pick<Results, 'offer'>[]): Maybe<string> {
  const offers = suites.flatMap(({ offer }) => offer ?? [])
  const [first] = offers
  if (!first) return undefined
  const lines = offers
    .map(({ entry }) => acceptanceLines({ reason: 'TODO', ...entry }).replace('TODO', '# say why'))
    .join('')
  const how =
    lines.length <= MAX_ENTRY_LENGTH
      ? `${name(first.file)}, from the workspace's root, needs these lines as a new entry, with your reason:\n\n${fenced(lines, 'yaml', MAX_ENTRY_LENGTH)}`
      : 'download the results, and run `dualgrade accept --reason TEXT` with them.'
  const obstacle = first.obstacle && `it cannot be accepted yet: ${inline(first.obstacle)} Then`
  const unread = offers.find((own) => own.unread)?.unread
  return joined(' ', [unread && `${name(unread)} is not read.`, '**If this is meant,**', obstacle, how])
}
