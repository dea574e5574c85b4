// The parts of the comment that are about single cases.
import { FORMATS } from '../grade/syntax/formats.js'
import { describeProblem } from '../grade/syntax/problem.js'
import { count } from '../input/words.js'
import { isUnmet } from '../results/criteria.js'
import { percent } from '../results/figures.js'
import type { ResultRow, Results } from '../results/format.js'
import { breakdown, gradedShare } from './breakdown.js'
import { quoteCriterion } from './criteria.js'
import {
  bullets,
  fenced,
  folded,
  inline,
  insideTag,
  join,
  name,
  paragraph,
  tableRow,
  whileFitting,
} from './markdown-text.js'
import { rateName } from './sentences.js'
import { callLines } from './steps.js'
import {
  hasJudge,
  marksOf,
  sampleName,
  shownOutput,
  shownScore,
  skippedCases,
  titleOf,
  type CaseView,
  type SkippedCase,
} from './view.js'

export const ICONS = { passed: '✅', failed: '❌', worse: '🔻', incomplete: '⚠️', skipped: '⏭️' }

const MAX_TEXT_BEFORE_ANSWER = 300
const ROWS_IN_VIEW = 20

// The summary and the comment have the same rows, and each is rendered again once the report has a link.
const renderedRows = new WeakMap<CaseView, string>()

export function caseTable(
  cases: CaseView[],
  results: Results,
  bytes: number,
): { text: string; leftOut: number } {
  const showsChange = results.comparison !== null
  const ifJudged = (...cells: string[]): string[] => (hasJudge(results) ? cells : [])
  const header = [
    tableRow(['Case', 'Format', ...ifJudged('Judge', 'Syntax'), 'Score', showsChange && 'Change', 'Why']),
    tableRow([':--', ':--', ...ifJudged('--:', '--:'), '--:', showsChange && '--:', ':--']),
  ]
  const renderRow = (view: CaseView): string =>
    tableRow([
      [`${ICONS[view.standing]}&nbsp;${name(view.id)}`, ...marksOf(view).map((mark) => `_${mark}_`)].join(
        ' ',
      ),
      inline(view.worst.format, 20),
      ...ifJudged(view.shown.judge, view.shown.syntax),
      `**${view.shown.score}**`,
      showsChange && view.shown.change,
      inline(view.why, 140),
    ])
  const caseRow = (view: CaseView): string => {
    const row = renderedRows.get(view) ?? renderRow(view)
    renderedRows.set(view, row)
    return row
  }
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

export function caseDetails(view: CaseView, results: Results): string {
  const { worst, rows, baseOutput, delta } = view
  const which = rows.length > 1 ? ` (${sampleName(worst, results)}, the worst of ${rows.length})` : ''
  const unmet = worst.judge?.criteria?.filter(isUnmet) ?? []
  const language = FORMATS.has(worst.format) && !worst.tool_calls ? worst.format : 'text'
  const change = delta ? ` (${view.shown.change})` : ''
  const score = view.error === null ? `scored ${view.shown.score}${change}` : 'was not graded'
  return folded(
    `${ICONS[view.standing]} <code>${insideTag(view.id, 60)}</code> ${score}`,
    join([
      titleOf(view) !== '' && `**Task:** ${paragraph(titleOf(view), 300)}`,
      callLines(view),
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

export function breakdownTable(cases: CaseView[], results: Results): string | false {
  const groups = breakdown(cases)
  const rows = whileFitting(groups, 4000, (group) =>
    tableRow([
      `${group.kind} ${name(group.name)}`,
      gradedShare(group) ?? String(group.cases),
      group.syntaxRate === null ? '–' : percent(group.syntaxRate),
      shownScore(group.score, results.gate.min_score),
    ]),
  )
  const table = [
    `| Group | Cases | ${rateName(results)} | Score |`,
    '| :-- | --: | --: | --: |',
    ...rows,
  ].join('\n')
  const more =
    rows.length < groups.length && `${count(groups.length - rows.length, 'more group')} in the report.`
  return groups.length > 1 && folded('By format and tag', join([table, more]))
}
