import { describeProblem } from '../grade/syntax/problem.js'
import { describePlace } from '../input/faults.js'
import { count, oneLine, shorten } from '../input/words.js'
import { isUnmet } from '../results/criteria.js'
import type { ResultRow } from '../results/format.js'
import { quoteCriterion } from './criteria.js'
import { logLine, type Paint } from './plain-text.js'
import { needsAttention, shownOutput, titleOf, type CaseView } from './view.js'

const MAX_OUTPUTS = 3
const MAX_LINES = 10
const MAX_LISTED = 3
const MAX_FAULT_LENGTH = 400

/** A block of lines for each of the worst outputs: the task, the output, and what is wrong with it. */
export function worstOutputs(cases: CaseView[], width: number, paint: Paint): string[][] {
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
