import type { JSX } from 'preact'
import type { Results } from '../../results/format.js'
import { oneLine } from '../../input/words.js'
import { doubtsReference, isUnsure } from '../criteria.js'
import {
  breakdown,
  hasJudge,
  isRegressed,
  marksOf,
  STATUS_MARKS,
  type CaseView,
  type ReportView,
} from '../view.js'
import { CaseBody } from './case-body.js'

// A browser takes seconds to open this many, and a cancelled job has only seconds to write them.
export const MAX_LISTED_CASES = 10_000

// Colouring multiplies the page's elements, so a very large report colours its worst cases only.
const MAX_HIGHLIGHTED_CASES = 1000
const MAX_HIGHLIGHTED_CHARACTERS = 2_000_000

const FILTERS: [label: string, test: (view: CaseView) => boolean][] = [
  ['Failing', ({ status }) => status === 'failed'],
  ['Grades disagree', ({ gradesDisagree }) => gradesDisagree],
  ['Regressed', isRegressed],
  ['Judge unsure', ({ rows }) => rows.some(isUnsure)],
  ['Reference doubted', ({ rows }) => rows.some(doubtsReference)],
  ['Pass sometimes', ({ passesSometimes }) => passesSometimes !== undefined],
  ['Not graded', ({ status }) => status === 'incomplete'],
  ['Passing', ({ status }) => status === 'passed'],
]

const TONES = { passed: 'good', failed: 'bad', incomplete: 'unsure' }

export function anchorOf(id: string): string {
  return `case-${encodeURIComponent(id.toWellFormed())}`
}

function keysOf(view: CaseView): string {
  const groups = [`format: ${view.worst.format}`, ...view.worst.tags.map((tag) => `tag: ${tag}`)]
  return [...FILTERS.flatMap(([label, test]) => (test(view) ? [label] : [])), ...groups].join('\n')
}

/** Marks where the cases go. They are rendered one at a time, so that a large page is never in memory whole. */
export function Slot(): JSX.Element {
  return <slot name="cases" />
}

export function* caseElements({ results, cases }: ReportView): Generator<JSX.Element> {
  let room = MAX_HIGHLIGHTED_CHARACTERS
  for (const [rank, view] of cases.slice(0, MAX_LISTED_CASES).entries()) {
    yield <Case view={view} results={results} isHighlighted={rank < MAX_HIGHLIGHTED_CASES && room > 0} />
    for (const { output } of view.rows) room -= output?.length ?? 0
  }
}

export function CaseList({ results, cases }: ReportView): JSX.Element {
  return (
    <section class="cases">
      <h2>Cases</h2>
      {cases.length > MAX_LISTED_CASES && (
        <p class="muted">
          These are the worst {MAX_LISTED_CASES.toLocaleString('en')} of {cases.length.toLocaleString('en')}{' '}
          cases. results.json has them all.
        </p>
      )}
      <Controls results={results} cases={cases.slice(0, MAX_LISTED_CASES)} />
      <div class="row head" aria-hidden="true">
        <span>Case</span>
        <span>Format</span>
        {hasJudge(results) && <span class="number">Judge</span>}
        {hasJudge(results) && <span class="number">Syntax</span>}
        <span class="number">Score</span>
        {results.comparison && <span class="number">Change</span>}
      </div>
      <div id="list">
        <Slot />
      </div>
      <button id="more" type="button" hidden>
        Show more
      </button>
    </section>
  )
}

/** Hidden until the script runs, as they would do nothing without it. */
function Controls({ results, cases }: ReportView): JSX.Element {
  const filters = FILTERS.flatMap(([label, test]) => (cases.some(test) ? [label] : []))
  const groups = breakdown(cases).map(({ kind, name }) => `${kind}: ${name}`)
  return (
    <div id="controls" role="search" hidden>
      <input id="search" type="search" placeholder="Search tasks, outputs and reasons" aria-label="Search" />
      <select id="filter" aria-label="Show">
        <option value="">All cases</option>
        {[...filters, ...groups].map((key) => (
          <option value={key}>{oneLine(key, 40)}</option>
        ))}
      </select>
      <select id="sort" aria-label="Sort">
        <option value="">Worst first</option>
        <option value="score">Lowest score</option>
        <option value="-score">Highest score</option>
        {results.comparison && <option value="-delta">Most improved</option>}
        <option value="position">Dataset order</option>
      </select>
      <output id="shown" class="muted" />
    </div>
  )
}

function Case({
  view,
  results,
  isHighlighted,
}: {
  view: CaseView
  results: Results
  isHighlighted: boolean
}): JSX.Element {
  const { id, worst, shown, delta, gradesDisagree } = view
  const state = TONES[view.status]
  const figure = (label: string, text: string, tone = ''): JSX.Element => (
    <span class={`number ${tone}`}>
      <small>{label} </small>
      {text}
    </span>
  )
  return (
    <details
      id={anchorOf(id)}
      class={gradesDisagree ? 'case disagree' : 'case'}
      data-keys={keysOf(view)}
      data-score={view.score ?? -1}
      data-delta={delta ?? 0}
      data-position={view.position}
    >
      <summary class="row">
        <span class="name">
          <b class={state}>{STATUS_MARKS[view.status]}</b> <b>{id}</b>
          {gradesDisagree && <em class="disagree">grades disagree</em>}
          {marksOf(view).map((text) => (
            <em>{text}</em>
          ))}
          <span class="why">{oneLine(view.why, 200)}</span>
        </span>
        <span class="format">{worst.format}</span>
        {hasJudge(results) && figure('judge', shown.judge)}
        {hasJudge(results) && figure('syntax', shown.syntax, (view.syntaxScore ?? 10) < 10 ? 'bad' : '')}
        {figure('score', shown.score, `total ${state}`)}
        {results.comparison && figure('change', shown.change, delta ? (delta < 0 ? 'bad' : 'good') : 'muted')}
      </summary>
      <CaseBody view={view} anchor={anchorOf(id)} isHighlighted={isHighlighted} />
    </details>
  )
}
