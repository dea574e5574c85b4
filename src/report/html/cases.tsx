import type { JSX } from 'preact'
import { renderToString } from 'preact-render-to-string'
import { oneLine, withCommas } from '../../input/words.js'
import {
  hasJudge,
  marksOf,
  skippedCases,
  STATUS_MARKS,
  type CaseView,
  type ReportView,
  type SkippedCase,
} from '../view.js'
import { CaseBody, type CaseProps } from './case-body.js'
import { Controls, keysOf, SKIPPED_KEY } from './controls.js'

// A browser takes seconds to open this many, and a cancelled job has only seconds to write them.
export const MAX_LISTED_CASES = 10_000

// Colouring multiplies the page's elements, so a very large report colours its worst cases only.
const MAX_HIGHLIGHTED_CASES = 1000
const MAX_HIGHLIGHTED_CHARACTERS = 2_000_000

const TONES = { passed: 'good', failed: 'bad', worse: 'bad', incomplete: 'unsure' }

/** Marks where the cases go. They are rendered one at a time, so that a large page is never in memory whole. */
export function Slot(): JSX.Element {
  return <slot name="cases" />
}

/** The markup before and after the `Slot` in an element. */
export function around(element: JSX.Element): [string, string] {
  const [before = '', after = ''] = renderToString(element).split(renderToString(<Slot />))
  return [before, after]
}

export function* caseElements(
  cases: CaseView[],
  props: Omit<CaseProps, 'view' | 'isHighlighted'>,
): Generator<JSX.Element> {
  let room = MAX_HIGHLIGHTED_CHARACTERS
  for (const [rank, view] of cases.slice(0, MAX_LISTED_CASES).entries()) {
    yield <Case {...props} view={view} isHighlighted={rank < MAX_HIGHLIGHTED_CASES && room > 0} />
    for (const { output } of view.rows) room -= output?.length ?? 0
  }
  for (const skipped of skippedCases(props.results)) yield <Skipped {...skipped} />
}

export function CaseList({ results, cases }: ReportView): JSX.Element | null {
  if (cases.length + results.skipped_cases.length === 0) return null
  return (
    <section class="cases">
      <h2>
        Cases <output id="shown" class="muted" />
      </h2>
      {cases.length > MAX_LISTED_CASES && (
        <p class="muted">
          These are the worst {withCommas(MAX_LISTED_CASES)} of {withCommas(cases.length)} cases. results.json
          has them all.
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

function Case(props: CaseProps): JSX.Element {
  const { view, results } = props
  const { id, worst, shown, delta, gradesDisagree } = view
  const state = TONES[view.standing]
  const figure = (label: string, text: string, tone = ''): JSX.Element => (
    <span class={`number ${tone}`}>
      <small>{label} </small>
      {text}
    </span>
  )
  return (
    <details
      class={gradesDisagree ? 'case disagree' : 'case'}
      data-keys={keysOf(view)}
      data-score={view.score ?? undefined}
      data-delta={delta}
      data-position={view.position}
    >
      <summary class="row">
        <span class="name">
          <b class={state}>{STATUS_MARKS[view.standing]}</b> <bdi class="text">{id}</bdi>
          {gradesDisagree && <em class="disagree">grades disagree</em>}
          {marksOf(view).map((text) => (
            <em>{text}</em>
          ))}
          <span class="why" dir="auto">
            {oneLine(view.why, 200)}
          </span>
        </span>
        <span class="format">{worst.format}</span>
        {hasJudge(results) && figure('judge', shown.judge)}
        {hasJudge(results) && figure('syntax', shown.syntax, (view.syntaxScore ?? 10) < 10 ? 'bad' : '')}
        {figure('score', shown.score, `total ${state}`)}
        {results.comparison && figure('change', shown.change, delta ? (delta < 0 ? 'bad' : 'good') : 'muted')}
      </summary>
      <CaseBody {...props} />
    </details>
  )
}

function Skipped({ id, reason }: SkippedCase): JSX.Element {
  return (
    <div class="case skip" data-keys={SKIPPED_KEY}>
      <span class="name">
        <b class="muted">{STATUS_MARKS.skipped}</b> <bdi class="text">{id}</bdi>
        <em>skipped</em>
      </span>
      {reason && (
        <p class="text muted" dir="auto">
          {reason}
        </p>
      )}
    </div>
  )
}
