import { isUnmet } from '../results/criteria.js'
import { percent } from '../results/figures.js'
import type { ResultRow, Results, Status } from '../results/format.js'
import { FORMATS } from '../grade/syntax/formats.js'
import { describeProblem } from '../grade/syntax/problem.js'
import { count } from '../input/words.js'
import { breakdown, gradedShare } from './breakdown.js'
import { sharedCauses } from './causes.js'
import {
  fenced,
  folded,
  inline,
  insideTag,
  name,
  paragraph,
  tableRow,
  whileFitting,
} from './markdown-text.js'
import { costText } from './cost.js'
import { quoteCriterion } from './criteria.js'
import { diffText } from './diff-text.js'
import { furtherReasons, headline, suiteTitle } from './headline.js'
import { keyFigures, remarks, RERUN_ADVICE } from './sentences.js'
import {
  hasJudge,
  marksOf,
  needsAttention,
  shownOutput,
  sampleName,
  shownScore,
  skippedCases,
  titleOf,
  viewCases,
  type CaseView,
  type SkippedCase,
} from './view.js'
import { shortCommit } from './comparison-text.js'

/** GitHub refuses a comment over 65,536 characters, and drops a summary over 1 MiB. Both leave room to add a little. */
export const COMMENT_BYTES = 64_000
export const SUMMARY_BYTES = 1_000_000

export interface MarkdownOptions {
  bytes: number
  reportUrl?: string | undefined
}

const ICONS: Record<Status, string> = { passed: '✅', failed: '❌', incomplete: '⚠️', skipped: '⏭️' }
const MAX_TEXT_BEFORE_ANSWER = 300
const MAX_DIFF_LENGTH = 3000
const MAX_COMMAND_LENGTH = 3000
const ROWS_IN_VIEW = 20
const MAX_UNFOLDED_CASES = 20

export function renderMarkdown(results: Results, { bytes, reportUrl }: MarkdownOptions): string {
  const cases = viewCases(results)
  const link = reportUrl && cases.length > 0 ? [`**[Open the full report](${reportUrl})**`] : []
  const commit = results.commit ? [`commit ${shortCommit(results.commit)}`] : []
  const head = join([
    `### ${ICONS[results.status]} ${inline(headline(results))}`,
    bullets(furtherReasons(results), 4000),
    [...keyFigures(results), ...commit, ...link].join(' · '),
    ...sharedCauses(results).map((cause) => `> 💡 ${inline(cause)}`),
    ...remarks(results).map((remark) => inline(remark, 600)),
    results.notes.length > 0 && `**For the reviewer**\n\n${bullets(results.notes, 6000)}`,
    promptDiff(results),
  ])
  const foot = join([
    breakdownTable(cases, results),
    results.warnings.length > 0 && `**Warnings**\n\n${bullets(results.warnings, 4000)}`,
    localCommand(results),
    cases.length > 0 && `<sub>${inline(costText(results), 800)}</sub>`,
  ])

  // The table gets what the unfolded cases leave, and they take at most half.
  const room = bytes - Buffer.byteLength(head + foot) - 1000
  const unfolding = cases.filter((view) => needsAttention(view) && view.worst.output !== null)
  const details = whileFitting(unfolding.slice(0, MAX_UNFOLDED_CASES), room / 2, (view) =>
    caseDetails(view, results),
  )
  const table = caseTable(cases, results, room - Buffer.byteLength(join(details)))
  const leftOut = [
    table.leftOut > 0 && `${count(table.leftOut, 'case')} from the table`,
    details.length < unfolding.length &&
      `the outputs of ${count(unfolding.length - details.length, 'more case')}`,
  ].filter(Boolean)
  return `${join([head, table.text, ...details, leftOut.length > 0 && `_Left out to fit: ${leftOut.join(', and ')}. The report has them all._`, foot])}\n`
}

/** For a run that never started. It replaces the last verdict, which would otherwise still look current. */
export function renderBadInput(message: string, suiteName: string | undefined): string {
  return `### ${ICONS.incomplete} ${inline(suiteTitle(suiteName))} could not run\n\n${fenced(message, 'text', 10_000)}\n`
}

function join(blocks: (string | false)[]): string {
  return blocks.filter(Boolean).join('\n\n')
}

function bullets(texts: string[], bytes: number): string {
  const lines = whileFitting(texts, bytes, (text) => `- ${inline(text, 600)}`)
  return [
    ...lines,
    ...(lines.length < texts.length ? [`- and ${texts.length - lines.length} more, in the report`] : []),
  ].join('\n')
}

/** A command that was cut short would run something else. */
function localCommand({ local_command: command }: Results): string | false {
  if (!command || command.length > MAX_COMMAND_LENGTH) return false
  return folded('Run this on your machine', join([fenced(command, 'sh', MAX_COMMAND_LENGTH), RERUN_ADVICE]))
}

function promptDiff({ comparison }: Results): string | false {
  const prompts = comparison?.prompts
  return !!prompts && folded('What changed in the prompt', fenced(diffText(prompts), 'diff', MAX_DIFF_LENGTH))
}

function caseTable(cases: CaseView[], results: Results, bytes: number): { text: string; leftOut: number } {
  const showsChange = results.comparison !== null
  const ifJudged = (...cells: string[]): string[] => (hasJudge(results) ? cells : [])
  const header = [
    tableRow(['Case', 'Format', ...ifJudged('Judge', 'Syntax'), 'Score', showsChange && 'Change', 'Why']),
    tableRow([':--', ':--', ...ifJudged('--:', '--:'), '--:', showsChange && '--:', ':--']),
  ]
  const caseRow = (view: CaseView): string =>
    tableRow([
      [`${ICONS[view.status]}&nbsp;${name(view.id)}`, ...marksOf(view).map((mark) => `_${mark}_`)].join(' '),
      inline(view.worst.format, 20),
      ...ifJudged(view.shown.judge, view.shown.syntax),
      `**${view.shown.score}**`,
      showsChange && view.shown.change,
      inline(view.why, 140),
    ])
  const skippedRow = ({ id, reason }: SkippedCase): string =>
    tableRow([
      `${ICONS.skipped}&nbsp;${name(id)} _skipped_`,
      '',
      ...ifJudged('–', '–'),
      '–',
      showsChange && '–',
      inline(reason, 140),
    ])
  const all = [...cases, ...skippedCases(results)]
  const rows = whileFitting(all, bytes, (own) => ('rows' in own ? caseRow(own) : skippedRow(own)))
  const [top, rest] = [rows.slice(0, ROWS_IN_VIEW), rows.slice(ROWS_IN_VIEW)]
  const table = (lines: string[]): string => [...header, ...lines].join('\n')
  const text = join([
    top.length > 0 && table(top),
    rest.length > 0 && folded(count(rest.length, 'more case'), table(rest)),
  ])
  return { text, leftOut: all.length - rows.length }
}

function caseDetails(view: CaseView, results: Results): string {
  const { worst, rows, baseOutput, delta } = view
  const which = rows.length > 1 ? ` (${sampleName(worst, results)}, the worst of ${rows.length})` : ''
  const unmet = worst.judge?.criteria?.filter(isUnmet) ?? []
  const language = FORMATS.has(worst.format) && !worst.tool_calls ? worst.format : 'text'
  const change = delta ? ` (${view.shown.change})` : ''
  const score = view.error === null ? `scored ${view.shown.score}${change}` : 'was not graded'
  return folded(
    `${ICONS[view.status]} <code>${insideTag(view.id, 60)}</code> ${score}`,
    join([
      titleOf(view) !== '' && `**Task:** ${paragraph(titleOf(view), 300)}`,
      baseOutput !== null &&
        `**Before**${which && " (the base's worst)"}\n\n${fenced(baseOutput, language, 1000)}`,
      baseOutput === null ? which && `**Output**${which}` : `**After**${which}`,
      fenced(shortOutput(worst), language, 1500),
      worst.problem !== null &&
        `**Parser** (${worst.problem.kind}): ${inline(describeProblem(worst.problem))}`,
      worst.judge !== null &&
        `**Judge** (${worst.model_score}): ${paragraph(worst.judge.justification, 600)}`,
      bullets(
        unmet.map(({ criterion, evidence }) => `Not met: ${quoteCriterion(criterion)} ${evidence}`),
        1500,
      ),
      worst.error !== null && `**Error:** ${inline(worst.error)}`,
    ]),
  )
}

/** Long reasoning would push the answer out of the comment, so only its end is kept. */
function shortOutput(row: ResultRow): string {
  const { output, graded_part: part, tool_calls: calls } = row
  const cut = (part?.[0] ?? (calls ? (output?.length ?? 0) : 0)) - MAX_TEXT_BEFORE_ANSWER
  return shownOutput(cut > 0 ? { ...row, output: `…${output?.slice(cut).toWellFormed()}` } : row)
}

function breakdownTable(cases: CaseView[], { gate }: Results): string | false {
  const groups = breakdown(cases)
  const rows = whileFitting(groups, 4000, (group) =>
    tableRow([
      `${group.kind} ${name(group.name)}`,
      gradedShare(group) ?? String(group.cases),
      group.syntaxRate === null ? '–' : percent(group.syntaxRate),
      shownScore(group.score, gate.min_score),
    ]),
  )
  const table = ['| Group | Cases | Valid syntax | Score |', '| :-- | --: | --: | --: |', ...rows].join('\n')
  const more =
    rows.length < groups.length && `${count(groups.length - rows.length, 'more group')} in the report.`
  return groups.length > 1 && folded('By format and tag', join([table, more]))
}
