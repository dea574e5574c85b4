// The parts of the comment that are about single cases.
import { FORMATS } from '../grade/syntax/formats.js'
import { describeProblem } from '../grade/syntax/problem.js'
import { count } from '../input/words.js'
import type { ResultRow, Results } from '../results/format.js'
import { stepsOf, type StepCall } from '../suite/steps.js'
import { runsOf } from './diff.js'
import * as md from './markdown-text.js'
import { capitalised } from './plain-text.js'
import { callKey, firstDifference, isFailingCall } from './steps.js'
import * as view from './view.js'

const ROWS_IN_VIEW = 20
const MAX_TEXT_BEFORE_ANSWER = 300
const MAX_CALLS_IN_FULL = 8
const CALLS_AROUND_CHANGE = 2

// The summary and the comment have the same rows, and each is rendered again once the report has a link.
const renderedRows = new WeakMap<view.CaseView, string>()

export function caseTable(
  cases: view.CaseView[],
  results: Results,
  bytes: number,
): [text: string, leftOut: number] {
  const scores = view.scoreColumns(results)
  const renderRow = ({ id, standing, marks, worst, shown, why }: view.CaseView): string =>
    md.tableRow([
      [`${md.ICONS[standing]}&nbsp;${md.name(id)}`, ...marks.map((mark) => `_${mark}_`)].join(' '),
      md.inline(worst.format, 20),
      ...scores.map((column) => (column === 'score' ? `**${shown.score}**` : shown[column])),
      md.inline(why, 140),
    ])
  const all = [...cases, ...view.skippedCases(results)]
  const rows = md.whileFitting(all, bytes, (own) => {
    if ('reason' in own) {
      const name = `${md.ICONS.skipped}&nbsp;${md.name(own.id)} _skipped_`
      return md.tableRow([name, '', ...scores.map(() => '–'), md.inline(own.reason, 140)])
    }
    const row = renderedRows.get(own) ?? renderRow(own)
    renderedRows.set(own, row)
    return row
  })
  const table = (lines: string[]): string =>
    md.table(['Case', 'Format', ...scores.map(capitalised), 'Why'], `ll${'r'.repeat(scores.length)}l`, lines)
  const [top, rest] = [rows.slice(0, ROWS_IN_VIEW), rows.slice(ROWS_IN_VIEW)]
  const more = rest.length > 0 && md.folded(count(rest.length, 'more case'), table(rest))
  return [md.blocks([top.length > 0 && table(top), more]), all.length - rows.length]
}

export function caseDetails(own: view.CaseView, results: Results): string {
  const { id, standing, worst, rows, change } = own
  const { format, problem, judge, error } = worst
  const task = view.titleOf(own)
  const before = change?.base_output ?? null
  const which = rows.length > 1 ? ` (${view.sampleName(worst, results)}, the worst of ${rows.length})` : ''
  const language = FORMATS.has(format) && !worst.tool_calls ? format : 'text'
  const body = md.blocks([
    task && `**Task:** ${md.paragraph(task, 300)}`,
    callLines(own),
    before !== null && `**Before**${which && " (the base's worst)"}\n\n${md.fenced(before, language, 1000)}`,
    before === null ? which && `**Output**${which}` : `**After**${which}`,
    md.fenced(shortOutput(worst), language, 1500),
    problem && `**Parser** (${problem.kind}): ${md.inline(describeProblem(problem))}`,
    judge && `**Judge** (${worst.model_score}): ${md.paragraph(judge.justification, 600)}`,
    md.bullets(view.unmetCriteria(worst), 1500),
    error !== null && `**Error:** ${md.inline(error)}`,
  ])
  return md.folded(`${md.ICONS[standing]} <code>${md.insideTag(id, 60)}</code> ${view.scoredText(own)}`, body)
}

/** Long reasoning would push the answer out of the comment, so only its end is kept. */
function shortOutput(row: ResultRow): string {
  const { output, graded_part: part, tool_calls: calls } = row
  const cut = (part?.[0] ?? (calls ? (output?.length ?? 0) : 0)) - MAX_TEXT_BEFORE_ANSWER
  return view.shownOutput(cut > 0 ? { ...row, output: `…${output?.slice(cut).toWellFormed()}` } : row)
}

type Call = StepCall & { failedAt: number | false }

/** Each side's calls on a line. */
function callLines({ worst, change }: view.CaseView): string | false {
  const callsOf = (steps: ResultRow['steps'] = [], row?: ResultRow): Call[] =>
    stepsOf(steps).flatMap(({ calls }, step) =>
      calls.map((call, index) => ({ ...call, failedAt: isFailingCall(row, step, index) && step + 1 })),
    )
  const [before, after] = [callsOf(change?.base_steps), callsOf(worst.steps, worst)]
  const parting = worst.steps && change?.base_steps && firstDifference(before, after, callKey)
  if (parting === undefined) return after.length > 0 && `**Calls:** ${callLine(after)}`
  return `**Calls before:** ${callLine(before, parting)}<br>**Calls after:** ${callLine(after, parting)}`
}

/** The first call that differs and the one that failed have their arguments. */
function callLine(calls: Call[], parting = -1): string {
  const matters = (call: Call): boolean => call === calls[parting] || call.failedAt !== false
  const describe = (call: Call): string => {
    const input = matters(call) ? ` ${md.inline(JSON.stringify(call.input ?? {}), 100)}` : ''
    return `${md.name(call.name)}${input}${call.failedAt ? ` **(step ${call.failedAt}, failed)**` : ''}`
  }
  const context = calls.length > MAX_CALLS_IN_FULL ? CALLS_AROUND_CHANGE : MAX_CALLS_IN_FULL
  const runs = runsOf(calls, context, (call) => matters(call) || call === calls.at(-1))
  const parts = runs.flatMap(({ isFolded, lines }) =>
    isFolded ? `_${count(lines.length, 'call')}_` : lines.map(describe),
  )
  return parts.join(' → ') || 'none'
}
