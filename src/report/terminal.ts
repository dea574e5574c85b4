import { describeProblem } from '../grade/syntax/problem.js'
import { describePlace } from '../input/faults.js'
import { isUnmet } from '../results/criteria.js'
import { percent } from '../results/figures.js'
import type { ResultRow, Results } from '../results/format.js'
import { count, oneLine, shorten } from '../input/words.js'
import { breakdown, gradedShare } from './breakdown.js'
import { sharedCauses } from './causes.js'
import { columns, logLine, paragraphs, STATUS_COLOURS, type Paint } from './plain-text.js'
import { costText } from './cost.js'
import { quoteCriterion } from './criteria.js'
import { furtherReasons, headline } from './headline.js'
import { keyFigures, rateName, remarks } from './sentences.js'
import {
  hasJudge,
  marksOf,
  needsAttention,
  shownOutput,
  shownScore,
  skippedCases,
  STATUS_MARKS,
  titleOf,
  viewCases,
  type CaseView,
} from './view.js'

export interface Terminal {
  width: number
  paint: Paint
}

const MAX_ROWS = 50
const MAX_GROUPS = 20
const MAX_OUTPUTS = 3
const MAX_LINES = 10
const MAX_LISTED = 3
const MAX_FAULT_LENGTH = 400

/** The verdict comes last, where a terminal leaves the eye. Warnings are shown before the run, not here. */
export function renderTerminal(results: Results, terminal: Terminal, changes: string[] = []): string {
  const { width, paint } = terminal
  const cases = viewCases(results)
  const rate = rateName(results).toLowerCase()
  const groups = breakdown(cases)
    .slice(0, MAX_GROUPS)
    .map(({ kind, name, cases: size, graded, score, syntaxRate }) => [
      `${kind} ${oneLine(name, 30)}`,
      gradedShare({ graded, cases: size }) ?? count(size, 'case'),
      shownScore(score, results.gate.min_score),
      syntaxRate === null ? '' : `${rate} ${percent(syntaxRate)}`,
    ])
  const colour = STATUS_COLOURS[results.status]
  const blocks = [
    cases.length > 0 ? caseTable(cases, results, terminal) : [],
    skippedLines(results),
    groups.length > 1 ? columns(groups, 'lrrl') : [],
    ...worstOutputs(cases, Math.max(width, 80), paint),
    changes.map(logLine),
    [...sharedCauses(results), ...remarks(results), ...results.notes].map(logLine),
    [keyFigures(results).join(' · '), paint('dim', logLine(costText(results)))].filter(Boolean),
    [paint('bold', paint(colour, logLine(headline(results)))), ...furtherReasons(results).map(logLine)],
  ]
  return paragraphs(blocks)
}

function skippedLines(results: Results): string[] {
  const skipped = skippedCases(results)
  const rows = skipped
    .slice(0, MAX_ROWS)
    .map(({ id, reason }) => [`${STATUS_MARKS.skipped} ${oneLine(id, 36)}`, 'skipped', oneLine(reason, 80)])
  return [...columns(rows, 'lll'), ...leftOut(skipped.length - rows.length)]
}

function leftOut(rows: number): string[] {
  return rows > 0 ? [`  ... and ${rows} more, in the report.`] : []
}

function caseTable(cases: CaseView[], results: Results, { width, paint }: Terminal): string[] {
  const ifJudged = (...cells: string[]): string[] => (hasJudge(results) ? cells : [])
  const shown = cases.slice(0, MAX_ROWS)
  const change = (text: string): string[] => (results.comparison ? [text] : [])
  const rows = shown.map((view) => [
    `${STATUS_MARKS[view.standing]} ${oneLine(view.id, 36)}`,
    oneLine(view.worst.format, 12),
    ...ifJudged(view.shown.judge, view.shown.syntax),
    view.shown.score,
    ...change(view.shown.change),
    oneLine([...marksOf(view).map((mark) => `[${mark}]`), view.why].join(' '), 300),
  ])
  const header = ['  Case', 'Format', ...ifJudged('Judge', 'Syntax'), 'Score', ...change('Change'), 'Why']
  const lines = columns([header, ...rows], `ll${'r'.repeat(header.length - 3)}l`).map((line, index) => {
    const [view, text] = [shown[index - 1], shorten(line, Math.max(width, 80))]
    if (!view) return paint('dim', text)
    return (
      paint(STATUS_COLOURS[view.standing === 'worse' ? 'failed' : view.status], text.charAt(0)) +
      text.slice(1)
    )
  })
  return [...lines, ...leftOut(cases.length - shown.length)]
}

/** A block of lines for each of the worst outputs: the task, the output, and what is wrong with it. */
function worstOutputs(cases: CaseView[], width: number, paint: Paint): string[][] {
  const worst = cases
    .filter((view) => needsAttention(view) && view.error === null)
    .toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'))
  return worst.slice(0, MAX_OUTPUTS).map((view) => {
    const { id, file, line } = view.worst
    const change = view.delta ? ` (${view.shown.change})` : ''
    const place = describePlace({ file, line: line ?? undefined })
    const task = oneLine(titleOf(view), width - 6)
    return [
      paint('bold', logLine(`── ${oneLine(id, 60)} scored ${view.shown.score}${change}, at ${place}`)),
      ...(task ? [paint('dim', logLine(`Task: ${task}`))] : []),
      ...excerpt(view.worst, width).map(logLine),
      ...faultLines(view.worst).map((fault) => logLine(oneLine(fault, MAX_FAULT_LENGTH))),
    ]
  })
}

/** The lines around the parser's fault, or else the start of what was graded. */
function excerpt(row: ResultRow, width: number): string[] {
  const text = shownOutput(row).trimEnd()
  if (!text) return ['│ (empty)']
  const lines = text.split(/\r?\n/)
  const faultLine = row.problem?.line
  const wanted =
    faultLine === undefined
      ? text.slice(0, row.graded_part?.[0] ?? 0).split('\n').length - 1
      : faultLine - MAX_LINES / 2
  const first = Math.max(0, Math.min(wanted, lines.length - MAX_LINES))
  const after = lines.length - first - MAX_LINES
  return [
    ...(first > 0 ? [`┆ ${count(first, 'line')} before`] : []),
    ...lines
      .slice(first, first + MAX_LINES)
      .flatMap((line, index) =>
        first + index + 1 === faultLine
          ? pointAt(line, row.problem?.column ?? 1, width - 2)
          : [`│ ${shorten(line, width - 2)}`],
      ),
    ...(after > 0 ? [`┆ ${count(after, 'more line')}`] : []),
  ]
}

/** A long line is cut so that the column stays in view. */
function pointAt(line: string, column: number, width: number): string[] {
  const start = column > width - 10 ? column - Math.floor(width / 2) : 0
  const shown = start > 0 ? `…${line.slice(start + 1).toWellFormed()}` : line
  const indent = shown.slice(0, column - 1 - start).replace(/[^\t]/g, ' ')
  return [`│ ${shorten(shown, width)}`, `│ ${indent}^`]
}

function faultLines({ problem, judge, model_score: score, refused }: ResultRow): string[] {
  const unmet = judge?.criteria?.filter(isUnmet) ?? []
  const listed =
    unmet.length > 0
      ? unmet.map(({ criterion, evidence }) => `Not met: ${quoteCriterion(criterion)} ${evidence}`)
      : (judge?.weaknesses ?? []).filter((text) => text !== judge?.justification)
  return [
    ...(refused ? ['The model refused.'] : []),
    ...(problem ? [`Parser (${problem.kind}): ${describeProblem(problem)}`] : []),
    ...(judge ? [`Judge (${score}): ${judge.justification}`] : []),
    ...listed.slice(0, MAX_LISTED).map((text) => `- ${text}`),
  ]
}
