import { describeProblem } from '../grade/syntax/problem.js'
import { count, listOf, oneLine, shorten } from '../input/words.js'
import { dollars } from '../results/figures.js'
import type { ResultRow, Results, Status } from '../results/format.js'
import { loneSuite, overallCost, overallStatus, type Outcome } from '../results/outcome.js'
import { sharedCauses } from './causes.js'
import { changesText, comparisonText, evidenceText, riseText, singleCases } from './comparison-text.js'
import { costText } from './cost.js'
import { breakdown, figuresLine } from './figures.js'
import {
  furtherReasons,
  headline,
  OVERVIEW_HEADER,
  overallHeadline,
  overviewRows,
  suiteName,
} from './headline.js'
import {
  capitalised,
  COLOURS,
  columns,
  joined,
  logLine,
  paragraphs,
  present,
  type Paint,
} from './plain-text.js'
import { remarks } from './remarks.js'
import * as view from './view.js'

export interface Terminal {
  width: number
  paint: Paint
}

const MIN_WIDTH = 80
const MAX_ROWS = 50
const MAX_GROUPS = 20
const MAX_OUTPUTS = 3
const MAX_LINES = 10
const MAX_LISTED = 3
const MAX_FAULT_LENGTH = 400

/** The suites that did not pass, and then the overview. `moves` says how each suite's cases moved since its last run. */
export function renderOutcomeInTerminal(
  outcome: Outcome,
  terminal: Terminal,
  moves = new Map<Results['name'], string[]>(),
): string {
  const one = (results: Results): string => renderTerminal(results, terminal, moves.get(results.name))
  const lone = loneSuite(outcome)
  const { suites } = outcome
  const { paint } = terminal
  if (lone) return one(lone)
  const shown = suites.filter(
    ({ status }) => suites.length === 1 || ['failed', 'incomplete'].includes(status),
  )
  const rows = overviewRows(outcome).map((row) => [
    `${view.STATUS_MARKS[row.status]} ${row.name}`,
    ...row.cells,
  ])
  return paragraphs([
    ...shown.map((results) => [paint('bold', `══ ${suiteName(results)}`), one(results)]),
    columns([OVERVIEW_HEADER.with(0, '  Suite'), ...rows], 'lrrrl'),
    [
      `Cost ${dollars(overallCost(outcome))}.`,
      verdict(overallStatus(outcome), overallHeadline(outcome), paint),
    ],
  ])
}

export function verdict(status: Status, text: string, paint: Paint): string {
  return paint('bold', paint(COLOURS[status], logLine(text)))
}

/** The verdict comes last, where a terminal leaves the eye. Warnings are shown before the run, not here. */
export function renderTerminal(results: Results, terminal: Terminal, moves: string[] = []): string {
  const width = Math.max(terminal.width, MIN_WIDTH)
  const paint = terminal.paint
  const cases = view.viewCases(results)
  const skipped = view
    .skippedCases(results)
    .map(({ id, reason }) => [`- ${oneLine(id, 36)}`, 'skipped', oneLine(reason, 80)])
  const { header, groups } = breakdown(results)
  const groupRows = groups
    .slice(0, MAX_GROUPS)
    .map((own) => [`${own.kind} ${oneLine(own.name, 30)}`, ...own.cells])
  const worst = cases
    .filter((own) => view.needsAttention(own) && own.error === null)
    .toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'))
  const comments = present([
    ...sharedCauses(results),
    joined(' ', [comparisonText(results), evidenceText(results)]),
    changesText(results),
    ...singleCases(results).map(
      ([title, ids]) => `${title} (${count(ids.length, 'case')}): ${listOf(ids, 20)}.`,
    ),
    riseText(results),
    ...remarks(results),
    ...results.notes,
  ])
  return paragraphs([
    cases.length > 0 && [...caseTable(results, { width, paint }), leftOut(cases)],
    [...columns(skipped.slice(0, MAX_ROWS), 'lll'), leftOut(skipped)],
    groups.length > 1 && columns([header, ...groupRows], 'lrrr'),
    ...worst.slice(0, MAX_OUTPUTS).map((own) => caseLines(own, { width, paint })),
    moves.map(logLine),
    comments.map(logLine),
    [figuresLine(results), paint('dim', logLine(costText(results)))],
    [verdict(results.status, headline(results), paint), ...furtherReasons(results).map(logLine)],
  ])
}

function leftOut({ length }: unknown[]): string | false {
  return length > MAX_ROWS && `  ... and ${length - MAX_ROWS} more, in the report.`
}

function caseTable(results: Results, { width, paint }: Terminal): string[] {
  const cases = view.viewCases(results).slice(0, MAX_ROWS)
  const scores = view.scoreColumns(results)
  const rows = cases.map(({ id, standing, worst, shown, marks, why }) => [
    `${view.STATUS_MARKS[standing]} ${oneLine(id, 36)}`,
    oneLine(worst.format, 12),
    ...scores.map((column) => shown[column]),
    oneLine([...marks.map((mark) => `[${mark}]`), why].join(' '), 300),
  ])
  const header = ['  Case', 'Format', ...scores.map(capitalised), 'Why']
  return columns([header, ...rows], `ll${'r'.repeat(scores.length)}l`).map((line, index) => {
    const own = cases[index - 1]
    const text = shorten(line, width)
    if (!own) return paint('dim', text)
    return paint(view.isAtFault(own) ? 'red' : COLOURS[own.status], text.charAt(0)) + text.slice(1)
  })
}

/** The task, the output, and what is wrong with it. */
function caseLines(own: view.CaseView, { width, paint }: Terminal): string[] {
  const { problem, judge, model_score: score, refused } = own.worst
  const task = oneLine(view.titleOf(own), width - 6)
  const unmet = view.unmetCriteria(own.worst)
  const weaknesses = judge?.weaknesses.filter((text) => text !== judge.justification) ?? []
  const faults = present([
    refused && 'The model refused.',
    problem && `Parser (${problem.kind}): ${describeProblem(problem)}`,
    judge && `Judge (${score}): ${judge.justification}`,
    ...(unmet.length > 0 ? unmet : weaknesses).slice(0, MAX_LISTED).map((text) => `- ${text}`),
  ])
  return [
    paint('bold', logLine(`── ${oneLine(own.id, 60)} ${view.scoredText(own)}, at ${view.placeOf(own)}`)),
    task && paint('dim', logLine(`Task: ${task}`)),
    ...excerpt(own.worst, width - 2).map(logLine),
    ...faults.map((fault) => logLine(oneLine(fault, MAX_FAULT_LENGTH))),
  ]
}

/** The lines around the parser's fault, or else the start of what was graded. */
function excerpt(row: ResultRow, width: number): string[] {
  const text = view.shownOutput(row).trimEnd()
  if (!text) return ['│ (empty)']
  const lines = text.split(/\r?\n/)
  const { line: faultLine, column = 1 } = row.problem ?? {}
  const linesBeforeAnswer = text.slice(0, row.graded_part?.[0] ?? 0).split('\n').length - 1
  const wanted = faultLine === undefined ? linesBeforeAnswer : faultLine - MAX_LINES / 2
  const first = Math.max(0, Math.min(wanted, lines.length - MAX_LINES))
  const after = lines.length - first - MAX_LINES
  const shown = lines
    .slice(first, first + MAX_LINES)
    .flatMap((line, index) => (first + index + 1 === faultLine ? pointAt(line, column, width) : line))
  return present([
    first > 0 && `┆ ${count(first, 'line')} before`,
    ...shown.map((line) => `│ ${shorten(line, width)}`),
    after > 0 && `┆ ${count(after, 'more line')}`,
  ])
}

/** A long line is cut so that the column stays in view. */
function pointAt(line: string, column: number, width: number): string[] {
  const start = column > width - 10 ? column - Math.floor(width / 2) : 0
  const shown = start > 0 ? `…${line.slice(start + 1).toWellFormed()}` : line
  return [shown, `${shown.slice(0, column - 1 - start).replace(/[^\t]/g, ' ')}^`]
}
