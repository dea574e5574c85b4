// The list of cases, with its search and filters.
import { oneLine, withCommas } from '../../input/words.js'
import type { Results } from '../../results/format.js'
import { h, render, SLOT, type Html } from '../markup.js'
import { capitalised } from '../plain-text.js'
import { scoreColumns, skippedCases, STATUS_MARKS, viewCases, type CaseView } from '../view.js'
import { caseBody, type Context } from './case-body.js'
import { section, subtitle, text, TONES } from './parts.js'

// A browser takes seconds to open this many, and a cancelled job has only seconds to write them.
const MAX_LISTED_CASES = 10_000

// Colouring multiplies the page's elements, so a very large report colours its worst cases only.
const MAX_HIGHLIGHTED_CASES = 1000
const MAX_HIGHLIGHTED_CHARACTERS = 2_000_000

const optionOf = (filter: string, label: string): string =>
  `${filter}:${encodeURIComponent(label.toWellFormed())}`

const STATES = Object.entries<(view: CaseView) => boolean>({
  Failing: ({ status }) => status === 'failed',
  'Grades disagree': ({ gradesDisagree }) => gradesDisagree,
  Regressed: ({ isRegressed }) => isRegressed,
  Broken: ({ isBroken }) => isBroken,
  'Judge unsure': ({ marks }) => marks.includes('judge unsure'),
  'Reference doubted': ({ marks }) => marks.includes('reference doubted'),
  'Pass sometimes': ({ passesSometimes }) => passesSometimes,
  'Not graded': ({ status }) => status === 'incomplete',
  Passing: ({ status }) => status === 'passed',
}).map(([label, test]) => ({ label, test, option: optionOf('Show', label) }))

export function listedCases(results: Results): CaseView[] {
  return viewCases(results).slice(0, MAX_LISTED_CASES)
}

/** `casePieces` go in its slot. */
export function caseList(results: Results): Html {
  const total = viewCases(results).length
  if (total + results.skipped_cases.length === 0) return null
  const cut = `These are the worst ${withCommas(MAX_LISTED_CASES)} of ${withCommas(total)} cases. results.json has them all.`
  const headings = scoreColumns(results).map((column) => <span class="number">{capitalised(column)}</span>)
  const title = ['Cases ', <output id="shown" class="muted" />]
  return section('cases', title, [
    total > MAX_LISTED_CASES && <p class="muted">{cut}</p>,
    controls(results),
    <div class="row head" aria-hidden="true">
      <span>Case</span>
      <span>Format</span>
      {headings}
    </div>,
    <div id="list">{SLOT}</div>,
    <button id="more" type="button" hidden>
      Show more
    </button>,
  ])
}

/** Hidden until the script runs, as they would do nothing without it. */
function controls(results: Results): Html {
  const cases = listedCases(results)
  const states = STATES.filter(({ test }) => cases.some(test)).map(({ label }) => label)
  const formats = [...new Set(cases.map(({ worst }) => worst.format))].toSorted()
  const tags = [...new Set(cases.flatMap(({ worst }) => worst.tags))].toSorted()
  const filter = (name: string, all: string, labels: string[]): Html => {
    const options = labels.map((label) => <option value={optionOf(name, label)}>{oneLine(label, 30)}</option>)
    return (
      <select class="filter" aria-label={name}>
        <option value="">{all}</option>
        {options}
      </select>
    )
  }
  return (
    <div id="controls" role="search" hidden>
      <input id="search" type="search" placeholder="Search the cases" aria-label="Search" />
      {filter('Show', 'All cases', results.skipped_cases.length > 0 ? [...states, 'Skipped'] : states)}
      {formats.length > 1 && filter('Format', 'All formats', formats)}
      {tags.length > 0 && filter('Tag', 'All tags', tags)}
      <select id="sort" aria-label="Sort">
        <option value="">Worst first</option>
        <option value="score">Lowest score</option>
        <option value="-score">Highest score</option>
        {results.comparison && <option value="-delta">Most improved</option>}
        <option value="position">Dataset order</option>
      </select>
    </div>
  )
}

export function* casePieces(context: Context): Generator<string> {
  let room = MAX_HIGHLIGHTED_CHARACTERS
  for (const [rank, view] of listedCases(context.results).entries()) {
    const body = caseBody(view, context, rank < MAX_HIGHLIGHTED_CASES && room > 0)
    yield render(caseRow(view, context.results, body))
    for (const { output } of view.rows) room -= output?.length ?? 0
  }
  for (const { id, reason } of skippedCases(context.results))
    yield render(
      <div class="case skip" data-keys={optionOf('Show', 'Skipped')}>
        {caseName(id, 'skipped', <em>skipped</em>)}
        {reason && text('p', reason, 'auto', 'text muted')}
      </div>,
    )
}

function caseName(id: string, standing: CaseView['standing'] | 'skipped', rest: Html): Html {
  return (
    <span class="name">
      <b class={standing === 'skipped' ? 'muted' : TONES[standing]}>{STATUS_MARKS[standing]}</b>{' '}
      <bdi class="text">{id}</bdi>
      {rest}
    </span>
  )
}

function caseRow(view: CaseView, results: Results, body: Html): Html {
  const { id, standing, worst, shown, marks, gradesDisagree, score, position } = view
  const delta = view.change?.delta
  const options = [
    ...STATES.filter(({ test }) => test(view)).map(({ option }) => option),
    optionOf('Format', worst.format),
    ...worst.tags.map((tag) => optionOf('Tag', tag)),
  ]
  const tones = {
    judge: '',
    syntax: (view.syntaxScore ?? 10) < 10 ? 'bad' : '',
    score: `total ${TONES[standing]}`,
    change: delta ? (delta < 0 ? 'bad' : 'good') : 'muted',
  }
  const notes = [
    gradesDisagree && <em class="disagree">grades disagree</em>,
    marks.map((mark) => <em>{mark}</em>),
    subtitle(view.why),
  ]
  const kind = gradesDisagree ? 'case disagree' : 'case'
  return (
    <details
      class={kind}
      data-keys={options.join(' ')}
      data-score={score}
      data-delta={delta}
      data-position={position}
    >
      <summary class="row">
        {caseName(id, standing, notes)}
        <span class="format">{worst.format}</span>
        {scoreColumns(results).map((column) => (
          <span class={`number ${tones[column]}`}>
            <small>{column} </small>
            {shown[column]}
          </span>
        ))}
      </summary>
      {body}
    </details>
  )
}
