// The page of `dualgrade compare`.
import type { ComparedCandidates } from '../../compare/compare.js'
import { groupBy } from '../../input/group.js'
import { count, oneLine, shorten } from '../../input/words.js'
import { COMPARISON_KEY, comparisonTable, conclusions, spentText } from '../compare.js'
import { sizeText } from '../figures.js'
import { suiteTitle } from '../headline.js'
import { fill, h, render, SLOT, type Html } from '../markup.js'
import { STATUS_MARKS, titleOf, viewCases, type CaseView } from '../view.js'
import { diff } from './diff.js'
import { page } from './page.js'
import { cells, muted, namedRow, paragraphs, section, subtitle, table, text, TONES } from './parts.js'
import { sample } from './sample.js'
import { header } from './summary.js'

const MAX_CASES = 500
const OPEN_CASES = 3
const MAX_TASK_LENGTH = 2000
const PROMPT_ROWS_IN_VIEW = 16

const ROW_TONES = { better: 'passed', 'not-worse': 'info', worse: 'failed', unclear: 'incomplete' }

/** The candidates' figures, and then each case with its outputs side by side. It comes in pieces. */
export function renderComparisonHtml(candidates: ComparedCandidates): Generator<string> {
  const [{ results }] = candidates
  const title = `${suiteTitle(results.name)}: ${count(candidates.length, 'candidate')} compared`
  const order =
    results.summary.cases > MAX_CASES ? `the ${MAX_CASES} that differ most` : 'those that differ most first'
  const content = [
    header(<h1>{title}</h1>, sizeText(results)),
    <section class="card findings">{paragraphs(conclusions(candidates))}</section>,
    figures(candidates),
    prompts(candidates),
    section('cases', ['Cases ', muted(order)], SLOT),
    <footer>{spentText(candidates)}</footer>,
  ]
  return fill(page(title, content), casePieces(candidates))
}

function figures(candidates: ComparedCandidates): Html {
  const [[first, ...headings] = [], ...lines] = comparisonTable(candidates)
  const rows = lines.map(([name, ...values], index) => {
    const verdict = candidates[index]?.difference?.verdict
    const others = values.map((value, column) => (
      <td class="number" data-heading={headings[column]}>
        {value}
      </td>
    ))
    return namedRow(name, others, verdict && ROW_TONES[verdict])
  })
  return (
    <section class="card">
      <div class="candidates" tabindex="0">
        {table([<th>{first}</th>, cells('th', headings, 'number')], rows)}
      </div>
      <footer>{COMPARISON_KEY}</footer>
    </section>
  )
}

/** Each other prompt, as a change from the reference's. */
function prompts([reference, ...others]: ComparedCandidates): Html {
  const templates = new Map(others.map(({ prompt, template = '' }) => [prompt, template]))
  templates.delete(reference.prompt)
  return [...templates].map(([prompt, template]) => {
    const change = diff(reference.template ?? '', template, { rowsInView: PROMPT_ROWS_IN_VIEW })
    return section('card prompts', ['From ', reference.prompt, ' (−) to ', prompt, ' (+)'], change)
  })
}

type Side = CaseView & { candidate: string }

function* casePieces(candidates: ComparedCandidates): Generator<string> {
  const sides = candidates.flatMap(({ name, results }) =>
    viewCases(results).map((view) => ({ ...view, candidate: name })),
  )
  const cases = [...groupBy(sides, ({ id }) => [id]).values()].toSorted((a, b) => spreadOf(b) - spreadOf(a))
  for (const [index, own] of cases.slice(0, MAX_CASES).entries())
    yield render(caseRow(own as [Side], index < OPEN_CASES))
}

function spreadOf(sides: Side[]): number {
  const scores = sides.flatMap(({ score }) => score ?? [])
  return scores.length > 0 ? Math.max(...scores) - Math.min(...scores) : 0
}

function caseRow(sides: [Side, ...Side[]], isOpen: boolean): Html {
  const task = titleOf(sides[0])
  const score = ({ status, shown }: Side): Html => (
    <b class={`number ${TONES[status]}`}>{`${STATUS_MARKS[status]} ${shown.score}`}</b>
  )
  const scores = sides.map((own) => (
    <span class="score">
      {muted(own.candidate)} {score(own)}
    </span>
  ))
  const outputs = sides.map((own) => (
    <div>
      <h2>
        {own.candidate} {score(own)} {muted(own.marks.join(', '))}
      </h2>
      {sample(own.worst, own.rows.length > 1 ? `The lowest of ${own.rows.length} outputs` : 'Output')}
    </div>
  ))
  return (
    <details class="case" open={isOpen}>
      <summary class="scores-of">
        <span class="name">
          <bdi>{oneLine(sides[0].id, 80)}</bdi>
          {subtitle(task)}
        </span>
        {scores}
      </summary>
      <div class="body">
        {text('p', shorten(task, MAX_TASK_LENGTH))}
        <div class="sides">{outputs}</div>
      </div>
    </details>
  )
}
