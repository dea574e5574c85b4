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
import { needsAttention, viewCases } from './view.js'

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
  const { status, usage, commit } = results
  const head = join([`### ${ICONS[status]} ${inline(headline(results))}`, ...openingLines(results)])
  const hasCases = results.results.length > 0
  const foot = join([
    costLine(
      {
        cost: status === 'skipped' ? undefined : totalCost(usage),
        commit,
        reportUrl: hasCases ? reportUrl : undefined,
      },
      riseText(results),
    ),
    rerunAdvice(results),
    howToAccept([results]),
  ])
  return `${join([head, suiteBody(results, bytes - Buffer.byteLength(head + foot)), foot])}\n`
}

/** The table of cases, and all that is folded under it. */
export function suiteBody(results: Results, bytes: number): string {
  const cases = viewCases(results)
  const foot = join([
    promptDiff(results),
    breakdownTable(cases, results),
    cases.length > 0 && folded('Figures, tokens and latency', bullets(details(results), 8000)),
    results.warnings.length > 0 &&
      folded(`⚠️ ${count(results.warnings.length, 'warning')}`, bullets(results.warnings, 4000)),
    results.notes.length > 0 && `**For the reviewer**\n\n${bullets(results.notes, 6000)}`,
  ])

  // The table gets what the unfolded cases leave, and they take at most half.
  const room = bytes - Buffer.byteLength(foot) - 1000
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
  return join([table.text, ...outputs, cut, foot])
}

/** For a run that never started. It replaces the last verdict, which would otherwise still look current. */
export function renderBadInput(message: string, suiteName: string | undefined): string {
  return `### ${ICONS.incomplete} ${inline(suiteTitle(suiteName))} could not run\n\n${fenced(message, 'text', 10_000)}\n`
}

// The headline says all that these reasons do.
const SAID_IN_HEADLINE = ['min-score', 'max-regression', 'max-cost-increase', 'min-syntax-rate']

/** At most seven lines, and two for a run that passed. */
export function openingLines(results: Results): (string | false | undefined)[] {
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
  const [cause] = single.length > 2 ? [] : sharedCauses(results)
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
    riseText(results),
    singleCases(results).some(([title]) => title === 'Broken') && BROKEN_MEANS,
    ...sharedCauses(results).slice(results.status === 'passed' || singleCases(results).length > 2 ? 0 : 1),
    newlyFailingText(results),
    ...faultRemarks(results),
    ...cautions(results),
    skippedText(results),
    costText(results),
  ].filter((text): text is string => Boolean(text))
}

interface RunFacts {
  /** Undefined when nothing was run. */
  cost: number | null | undefined
  commit: string | undefined
  reportUrl: string | undefined
}

export function costLine({ cost, commit, reportUrl }: RunFacts, rise?: string): string {
  return [
    cost !== undefined && `Cost ${dollars(cost)}`,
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

// These rules are about single cases. A mean cannot be judged from a few of them.
const ON_SINGLE_CASES = ['max-broken', 'required', 'min-syntax-rate']

function rerunAdvice(results: Results): string {
  const { status, local_command: whole, reason_kinds: kinds = [] } = results
  const isRed = status === 'failed' || status === 'incomplete'
  const isOnlyBroken = kinds.every((kind) => kind === 'max-broken')
  const ids = viewCases(results)
    .filter((view) => (isOnlyBroken ? view.isBroken : view.status !== 'passed'))
    .map(({ id }) => id)
  const canSelect =
    status === 'failed' &&
    kinds.every((kind) => ON_SINGLE_CASES.includes(kind)) &&
    ids.length > 0 &&
    ids.length <= MAX_IDS_TO_RERUN &&
    !/[,\n]/.test(ids.join('')) &&
    !whole?.includes(' --only ')
  const advice = howToRerun(whole && canSelect ? `${whole} --only ${shellWord(ids.join(','))}` : whole, isRed)
  return join([advice, advice && isRed && !canSelect && ids.length > 0 && RERUN_ADVICE])
}

export function howToRerun(command: string | undefined, isRed: boolean): string {
  // A command that was cut short would run something else.
  if (!command || command.length > MAX_COMMAND_LENGTH) return ''
  const shell = fenced(command, 'sh', MAX_COMMAND_LENGTH)
  return isRed
    ? join(['**To fix it,** rerun what failed on your machine:', shell])
    : folded('Run this on your machine', shell)
}

export function howToAccept(suites: Pick<Results, 'offer'>[]): string | false {
  const offers = suites.flatMap(({ offer }) => offer ?? [])
  const [first] = offers
  if (!first) return false
  const lines = offers
    .map(({ entry }) => acceptanceLines({ reason: 'TODO', ...entry }).replace('TODO', '# say why'))
    .join('')
  const how =
    lines.length <= MAX_ENTRY_LENGTH
      ? `${name(first.file)} needs these lines, with your reason:\n\n${fenced(lines, 'yaml', MAX_ENTRY_LENGTH)}`
      : 'download the results, and run `dualgrade accept --reason TEXT` with them.'
  return first.obstacle
    ? `**If this is meant,** it cannot be accepted yet: ${inline(first.obstacle)} Then ${how}`
    : `**If this is meant,** ${how}`
}
