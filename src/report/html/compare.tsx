import type { JSX } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { ComparedCandidates } from '../../compare/compare.js'
import { groupBy } from '../../input/group.js'
import { count, oneLine, shorten } from '../../input/words.js'
import {
  comparisonHeader,
  COMPARISON_KEY,
  comparisonRow,
  conclusions,
  sizeText,
  spentText,
} from '../compare.js'
import { suiteTitle } from '../headline.js'
import { marksOf, STATUS_MARKS, titleOf, viewCases, type CaseView } from '../view.js'
import { Diff } from './diff.js'
import { Sample } from './sample.js'
import { Shell } from './shell.js'

const MAX_CASES = 500
const OPEN_CASES = 3
const MAX_TASK_LENGTH = 2000
const PROMPT_ROWS_IN_VIEW = 16

const TONES = { better: 'passed', 'not-worse': 'info', worse: 'failed', unclear: 'incomplete' }

const STYLES = `
.candidates { margin-bottom: .5rem; overflow-x: auto }
.candidates table { overflow-wrap: normal }
.candidates tr > * { padding: .35rem .6rem }
.candidates tbody tr { background: var(--tint); border-top: 1px solid var(--line) }
.candidates tbody th { min-width: 9rem }
.findings { display: grid; gap: .3rem }
.case > .scores-of { display: flex; flex-wrap: wrap; gap: .1rem 1rem; padding: .5rem .9rem }
.scores-of .name { flex: 1 1 22rem }
.scores-of .score { font-size: .85rem }
.case[open] .why { display: none }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr)); gap: .75rem 1.25rem; margin-top: .75rem }
.body .sides .pair { display: block }
.sides h2 { padding-bottom: .25rem; border-bottom: 1px solid var(--line) }
.prompts h2 { margin-bottom: .45rem }
@media screen and (max-width: 46rem) {
  .candidates thead { display: none }
  .candidates tbody tr { display: flex; flex-wrap: wrap; padding: .3rem 0 }
  .candidates tbody th { width: 100%; overflow-wrap: anywhere }
  .candidates tr > * { padding-block: .1rem; text-align: left }
  .candidates td::before { content: attr(data-heading); display: block; color: var(--muted); font-size: .75rem }
}
@media print { .candidates { overflow: visible } .candidates tbody th { overflow-wrap: anywhere } }
`

/** The candidates' figures, and then each case with its outputs side by side. It comes in pieces. */
export function* renderComparisonHtml(candidates: ComparedCandidates): Generator<string> {
  const title = `${suiteTitle(candidates[0].results.name)}: ${count(candidates.length, 'candidate')} compared`
  const cases = casesOf(candidates)
  const page = renderToString(
    <Shell title={title}>
      <style dangerouslySetInnerHTML={{ __html: STYLES }} />
      <header>
        <h1>{title}</h1>
        <p class="muted">{sizeText(candidates)}</p>
      </header>
      <section class="card findings">
        {conclusions(candidates).map((text) => (
          <p>{text}</p>
        ))}
      </section>
      <Figures candidates={candidates} />
      <Prompts candidates={candidates} />
      <section class="cases">
        <h2>
          Cases{' '}
          <span class="muted">
            {cases.length > MAX_CASES ? `the ${MAX_CASES} that differ most` : 'those that differ most first'}
          </span>
        </h2>
        <slot />
      </section>
      <footer>{spentText(candidates)}</footer>
    </Shell>,
  )
  const [before, after = ''] = page.split(renderToString(<slot />))
  yield `<!doctype html>\n${before}`
  const names = candidates.map(({ name }) => name)
  for (const [index, views] of cases.slice(0, MAX_CASES).entries())
    yield renderToString(<Case views={views} names={names} isOpen={index < OPEN_CASES} />)
  yield `${after}\n`
}

/** For each case, its view for each candidate. */
function casesOf(candidates: ComparedCandidates): CaseView[][] {
  const views = candidates.flatMap(({ results }) => viewCases(results))
  return [...groupBy(views, ({ id }) => [id]).values()].toSorted((a, b) => spreadOf(b) - spreadOf(a))
}

function spreadOf(views: CaseView[]): number {
  const scores = views.flatMap(({ score }) => score ?? [])
  return scores.length > 0 ? Math.max(...scores) - Math.min(...scores) : 0
}

function Figures({ candidates }: { candidates: ComparedCandidates }): JSX.Element {
  const [first, ...headings] = comparisonHeader(candidates)
  return (
    <section class="card">
      <div class="candidates" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>{first}</th>
              {headings.map((heading) => (
                <th class="number">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {candidates.map((candidate, index) => {
              const [name, ...cells] = comparisonRow(candidate, index)
              return (
                <tr class={candidate.difference && TONES[candidate.difference.verdict]}>
                  <th scope="row">{name}</th>
                  {cells.map((cell, column) => (
                    <td class="number" data-heading={headings[column]}>
                      {cell}
                    </td>
                  ))}
                </tr>
              )
            })}
          </tbody>
        </table>
      </div>
      <footer>{COMPARISON_KEY}</footer>
    </section>
  )
}

/** Each other prompt, as a change from the reference's. */
function Prompts({ candidates: [reference, ...others] }: { candidates: ComparedCandidates }): JSX.Element {
  const templates = new Map(others.map(({ prompt, template = '' }) => [prompt, template]))
  templates.delete(reference.prompt)
  return (
    <>
      {[...templates].map(([prompt, template]) => (
        <section class="card prompts">
          <h2>
            From {reference.prompt} (−) to {prompt} (+)
          </h2>
          <Diff before={reference.template ?? ''} after={template} rowsInView={PROMPT_ROWS_IN_VIEW} />
        </section>
      ))}
    </>
  )
}

function Case({
  views,
  names,
  isOpen,
}: {
  views: CaseView[]
  names: string[]
  isOpen: boolean
}): JSX.Element | null {
  const [first] = views
  if (!first) return null
  return (
    <details class="case" open={isOpen}>
      <summary class="scores-of">
        <span class="name">
          <bdi>{oneLine(first.id, 80)}</bdi>
          <span class="why" dir="auto">
            {oneLine(titleOf(first), 200)}
          </span>
        </span>
        {views.map((view, index) => (
          <span class="score">
            <span class="muted">{names[index]}</span> <Score view={view} />
          </span>
        ))}
      </summary>
      <div class="body">
        <p class="text" dir="auto">
          {shorten(titleOf(first), MAX_TASK_LENGTH)}
        </p>
        <div class="sides">
          {views.map((view, index) => (
            <div>
              <h2>
                {names[index]} <Score view={view} /> <span class="muted">{marksOf(view).join(', ')}</span>
              </h2>
              <Sample
                row={view.worst}
                title={view.rows.length > 1 ? `The lowest of ${view.rows.length} outputs` : 'Output'}
                newlyUnmet={[]}
                isHighlighted
              />
            </div>
          ))}
        </div>
      </div>
    </details>
  )
}

function Score({ view: { status, shown } }: { view: CaseView }): JSX.Element {
  return (
    <b class={`number ${{ passed: 'good', failed: 'bad', incomplete: 'unsure' }[status]}`}>
      {STATUS_MARKS[status]} {shown.score}
    </b>
  )
}
