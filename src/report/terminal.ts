import { percent } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { count, oneLine, shorten } from '../input/words.js'
import { breakdown, gradedShare } from './breakdown.js'
import { sharedCauses } from './causes.js'
import { columns, logLine, paragraphs, STATUS_COLOURS, type Paint } from './plain-text.js'
import { costText } from './cost.js'
import { furtherReasons, headline } from './headline.js'
import { keyFigures, remarks } from './sentences.js'
import {
  hasJudge,
  marksOf,
  shownScore,
  skippedCases,
  STATUS_MARKS,
  viewCases,
  type CaseView,
} from './view.js'
import { worstOutputs } from './worst-outputs.js'

export interface Terminal {
  width: number
  paint: Paint
}

const MAX_ROWS = 50
const MAX_GROUPS = 20

/** The verdict comes last, where a terminal leaves the eye. Warnings are shown before the run, not here. */
export function renderTerminal(results: Results, terminal: Terminal, changes: string[] = []): string {
  const { width, paint } = terminal
  const cases = viewCases(results)
  const groups = breakdown(cases)
    .slice(0, MAX_GROUPS)
    .map(({ kind, name, cases: size, graded, score, syntaxRate }) => [
      `${kind} ${oneLine(name, 30)}`,
      gradedShare({ graded, cases: size }) ?? count(size, 'case'),
      shownScore(score, results.gate.min_score),
      syntaxRate === null ? '' : `valid syntax ${percent(syntaxRate)}`,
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
    `${STATUS_MARKS[view.status]} ${oneLine(view.id, 36)}`,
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
    return paint(STATUS_COLOURS[view.status], text.charAt(0)) + text.slice(1)
  })
  return [...lines, ...leftOut(cases.length - shown.length)]
}
