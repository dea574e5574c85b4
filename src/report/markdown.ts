// The comment, for a reviewer with ten seconds: the verdict, what changed, the cases, and the way forward.
import { totalCost } from '../claude/cost-meter.js'
import { count } from '../input/words.js'
import { dollars } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { reasonsOf } from '../results/gate.js'
import { acceptanceLines } from '../settings/accepted.js'
import { shellWord } from '../settings/command-line.js'
import { sharedCauses } from './causes.js'
import {
  BROKEN_MEANS,
  changesText,
  comparisonText,
  evidenceText,
  riseText,
  shortCommit,
  singleCases,
} from './comparison-text.js'
import { costText } from './cost.js'
import { newlyFailingText } from './criteria.js'
import { diffText } from './diff-text.js'
import { acceptedText, headline, suiteTitle } from './headline.js'
import { breakdownTable, caseDetails, caseTable, ICONS } from './markdown-cases.js'
import { bullets, fenced, folded, inline, join, name, whileFitting } from './markdown-text.js'
import { cautions, faultRemarks, keyFigures, RERUN_ADVICE, skippedText } from './sentences.js'
import { needsAttention, viewCases, type CaseView } from './view.js'

/** GitHub refuses a comment over 65,536 characters, and drops a summary over 1 MiB. Both leave room to add a little. */
export const COMMENT_BYTES = 64_000
export const SUMMARY_BYTES = 1_000_000

export interface MarkdownOptions {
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

export function renderMarkdown(results: Results, { bytes, reportUrl }: MarkdownOptions): string {
  const cases = viewCases(results)
  const head = join([`### ${ICONS[results.status]} ${inline(headline(results))}`, ...openingLines(results)])
  const foot = join([
    promptDiff(results),
    breakdownTable(cases, results),
    cases.length > 0 && folded('Figures, tokens and latency', bullets(details(results), 8000)),
    results.warnings.length > 0 &&
      folded(`⚠️ ${count(results.warnings.length, 'warning')}`, bullets(results.warnings, 4000)),
    results.notes.length > 0 && `**For the reviewer**\n\n${bullets(results.notes, 6000)}`,
    costLine(results, cases.length > 0 ? reportUrl : undefined),
    waysForward(results, cases),
  ])

  // The table gets what the unfolded cases leave, and they take at most half.
  const room = bytes - Buffer.byteLength(head + foot) - 1000
  const unfolding = cases.filter((view) => needsAttention(view) && view.worst.output !== null)
  const outputs = whileFitting(unfolding.slice(0, MAX_UNFOLDED_CASES), room / 2, (view) =>
    caseDetails(view, results),
  )
  const table = caseTable(cases, results, room - Buffer.byteLength(join(outputs)))
  const leftOut = [
    table.leftOut > 0 && `${count(table.leftOut, 'case')} from the table`,
    outputs.length < unfolding.length &&
      `the outputs of ${count(unfolding.length - outputs.length, 'more case')}`,
  ].filter(Boolean)
  const cut = leftOut.length > 0 && `_Left out to fit: ${leftOut.join(', and ')}. The report has them all._`
  return `${join([head, table.text, ...outputs, cut, foot])}\n`
}

/** For a run that never started. It replaces the last verdict, which would otherwise still look current. */
export function renderBadInput(message: string, suiteName: string | undefined): string {
  return `### ${ICONS.incomplete} ${inline(suiteTitle(suiteName))} could not run\n\n${fenced(message, 'text', 10_000)}\n`
}

// The headline says all that these reasons do.
const SAID_IN_HEADLINE = ['min-score', 'max-regression', 'max-cost-increase', 'min-syntax-rate']

/** At most seven lines, and two for a run that passed. */
function openingLines(results: Results): (string | false | undefined)[] {
  const reasons = reasonsOf(results)
    .filter(({ kind }, index) => !(index === 0 && SAID_IN_HEADLINE.includes(kind)))
    .filter(({ kind }) => kind !== 'max-broken' || singleCases(results).length === 0)
  const [comparison, changes] = [comparisonText(results), changesText(results, MAX_CHANGES)].map(
    (text) => text && inline(text),
  )
  const single = singleCases(results).map(([title, ids]) => {
    const more = ids.length > MAX_IDS ? ` and ${ids.length - MAX_IDS} more` : ''
    return `**${title}:** ${ids.slice(0, MAX_IDS).map(name).join(', ')}${more}`
  })
  if (results.status === 'passed') return [comparison, [changes, ...single].filter(Boolean).join(' ')]
  const [cause] = sharedCauses(results)
  const shown = reasons.slice(0, MAX_REASONS).map(({ message }) => message)
  return [bullets(shown, 4000), comparison, changes, ...single, cause && `> 💡 ${inline(cause)}`]
}

/** All that the opening lines have no room for. */
function details(results: Results): string[] {
  return [
    keyFigures(results).join(' · '),
    ...(results.reasons.length > MAX_REASONS ? results.reasons : []),
    results.status !== 'passed' && acceptedText(results)?.replace(/^a/, 'A'),
    results.changes.length > MAX_CHANGES && changesText(results),
    evidenceText(results),
    singleCases(results).some(([title]) => title === 'Broken') && BROKEN_MEANS,
    ...sharedCauses(results).slice(results.status === 'passed' ? 0 : 1),
    newlyFailingText(results),
    ...faultRemarks(results),
    ...cautions(results),
    skippedText(results),
    costText(results),
  ].filter((text): text is string => Boolean(text))
}

function costLine(results: Results, reportUrl: string | undefined): string {
  const { usage, commit, status } = results
  const rise = riseText(results)
  return [
    status !== 'skipped' && `Cost ${dollars(totalCost(usage))}`,
    rise && `**${inline(rise.slice(0, -1))}**`,
    commit && `Graded commit ${shortCommit(commit)}`,
    reportUrl && `**[Open the full report](${reportUrl})**`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function promptDiff({ comparison }: Results): string | false {
  const prompts = comparison?.prompts
  return !!prompts && folded('What changed in the prompt', fenced(diffText(prompts), 'diff', MAX_DIFF_LENGTH))
}

function waysForward(results: Results, cases: CaseView[]): string {
  const { status, local_command: whole = '' } = results
  const ids = cases.filter((view) => view.status !== 'passed').map(({ id }) => id)
  const canSelect =
    ids.length > 0 &&
    ids.length <= MAX_IDS_TO_RERUN &&
    ids.length < cases.length &&
    !/[,\n]/.test(ids.join('')) &&
    !whole.includes(' --only ')
  const command = status !== 'passed' && canSelect ? `${whole} --only ${shellWord(ids.join(','))}` : whole
  // A command that was cut short would run something else.
  const shell =
    whole !== '' && command.length <= MAX_COMMAND_LENGTH && fenced(command, 'sh', MAX_COMMAND_LENGTH)
  if (status === 'passed' || status === 'skipped')
    return shell ? folded('Run this on your machine', shell) : ''
  const advice = ids.length > MAX_IDS_TO_RERUN && RERUN_ADVICE
  return join([
    shell && join(['**To fix it,** rerun what failed on your machine:', shell, advice]),
    howToAccept(results),
  ])
}

function howToAccept({ offer, name: suite }: Results): string | false {
  if (!offer) return false
  const lines = acceptanceLines({ reason: 'TODO', suite: suite ?? undefined, ...offer.entry }).replace(
    'TODO',
    '# say why',
  )
  const how =
    lines.length <= MAX_ENTRY_LENGTH
      ? `add these lines to ${name(offer.file)}, with your reason:\n\n${fenced(lines, 'yaml', MAX_ENTRY_LENGTH)}`
      : 'download the results, and run `dualgrade accept --reason TEXT` with that file.'
  return join([
    `**If this is meant,** ${how}`,
    offer.obstacle && `That cannot count yet: ${inline(offer.obstacle)}`,
  ])
}
