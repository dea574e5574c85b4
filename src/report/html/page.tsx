import type { JSX } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { Results } from '../../results/format.js'
import { costText } from '../cost.js'
import { headline } from '../headline.js'
import type { Previews } from '../previews.js'
import { passageLabel, SharedTexts } from '../shared-texts.js'
import { viewCases, type CaseView, type ReportView } from '../view.js'
import { sharableTexts } from './case-body.js'
import { around, caseElements, CaseList, MAX_LISTED_CASES, Slot } from './cases.js'
import { Charts } from './charts.js'
import { enhance } from './enhance.js'
import { Figures, LocalCommand } from './figures.js'
import { Shell } from './shell.js'
import { Callout } from './text.js'
import { Disagreements, Verdict } from './verdict.js'

export const SCRIPT = `document.querySelectorAll('.report').forEach(${enhance.toString()})`

/** One file that needs no network, and no JavaScript to be read. It comes in pieces. */
export function* renderHtml(results: Results, previews: Previews = new Map()): Generator<string> {
  const [before, after] = around(
    <Shell title={headline(results)} script={SCRIPT}>
      <Slot />
    </Shell>,
  )
  yield `<!doctype html>\n${before}`
  yield* suitePieces(results, previews)
  yield `${after}\n`
}

export function* suitePieces(results: Results, previews: Previews): Generator<string> {
  const cases = viewCases(results)
  const shared = new SharedTexts(allTexts(cases.slice(0, MAX_LISTED_CASES), results))
  const [before, after] = around(<Page results={results} cases={cases} shared={shared} />)
  yield before
  for (const element of caseElements(cases, { results, shared, previews })) yield renderToString(element)
  yield after
}

function* allTexts(cases: CaseView[], results: Results): Generator<string> {
  for (const view of cases) yield* sharableTexts(view, results)
}

function Page({ shared, ...report }: ReportView & { shared: SharedTexts }): JSX.Element {
  const { results } = report
  return (
    <div class="report">
      <Verdict {...report} />
      <Callout tone="info" title="For the reviewer" lines={results.notes} />
      <Figures {...report} />
      <Disagreements {...report} />
      <Callout tone="incomplete" title="Warnings" lines={results.warnings} />
      <LocalCommand {...report} />
      <Charts {...report} />
      <CaseList {...report} />
      <SharedTextList shared={shared} />
      <footer>{costText(results)}</footer>
    </div>
  )
}

function SharedTextList({ shared }: { shared: SharedTexts }): JSX.Element | null {
  if (shared.all.length === 0) return null
  return (
    <section class="card">
      <h2>Text that many cases share</h2>
      {shared.all.map((passage) => (
        <details class="shared">
          <summary>{passageLabel(passage)}</summary>
          <pre class="text" dir="auto" id={`shared-${passage.number}`}>
            {passage.text}
          </pre>
        </details>
      ))}
    </section>
  )
}
