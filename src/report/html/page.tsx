// The report is one file that needs no network, and no JavaScript to be read. It comes in pieces.
import { hash } from 'node:crypto'
import { dollars } from '../../results/figures.js'
import type { Results } from '../../results/format.js'
import { loneSuite, overallCost, overallStatus, type Outcome } from '../../results/outcome.js'
import { costText } from '../cost.js'
import { headline, OVERVIEW_HEADER, overallHeadline, overviewRows, sortedSuites } from '../headline.js'
import { fill, h, Markup, SLOT, type Html } from '../markup.js'
import type { Previews } from '../previews.js'
import { STATUS_MARKS } from '../view.js'
import { sharableTexts } from './case-body.js'
import { caseList, casePieces, listedCases } from './cases.js'
import { charts } from './charts.js'
import { enhance } from './enhance.js'
import { cells, folded, muted, namedRow, RUN_TONES, section, table } from './parts.js'
import { passageLabel, SharedTexts } from './shared-texts.js'
import { STYLES } from './styles.js'
import { header, summary } from './summary.js'

const SCRIPT = `document.querySelectorAll('.report').forEach(${enhance.toString()})`

export function page(title: string, content: Html, script?: string): Html {
  // A second line of defence behind escaping: only our own script can run, and nothing can be fetched.
  const scripts = script ? `'sha256-${hash('sha256', script, 'base64')}'` : "'none'"
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${scripts}`
  const root = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>{title}</title>
        <style>{new Markup(STYLES)}</style>
      </head>
      <body>
        <main>{content}</main>
        {script && <script>{new Markup(script)}</script>}
      </body>
    </html>
  )
  return [new Markup('<!doctype html>\n'), root, '\n']
}

export function renderHtml(results: Results, previews: Previews = new Map()): Generator<string> {
  return fill(page(headline(results), SLOT, SCRIPT), suitePieces(results, previews))
}

/** For several suites: the overview, and then each suite's own report. */
export function renderOutcomeHtml(outcome: Outcome, previews: Previews = new Map()): Generator<string> {
  const lone = loneSuite(outcome)
  if (lone) return renderHtml(lone, previews)
  return fill(
    page(overallHeadline(outcome), [overview(outcome), SLOT], SCRIPT),
    severalSuites(outcome, previews),
  )
}

function suitePieces(results: Results, previews: Previews): Generator<string> {
  const shared = new SharedTexts(sharableTexts(listedCases(results), results))
  const passages = shared.all.map((passage) => {
    const text = (
      <pre class="text" dir="auto" id={`shared-${passage.number}`}>
        {passage.text}
      </pre>
    )
    return folded(passageLabel(passage), text, 'shared')
  })
  const report = (
    <div class="report">
      {summary(results)}
      {charts(results)}
      {caseList(results)}
      {passages.length > 0 && section('card', 'Text that many cases share', passages)}
      <footer>{costText(results)}</footer>
    </div>
  )
  return fill(report, casePieces({ results, shared, previews }))
}

function* severalSuites(outcome: Outcome, previews: Previews): Generator<string> {
  for (const results of sortedSuites(outcome)) {
    const { name, status } = results
    const prefix = `${encodeURIComponent(name ?? '')}/`
    const suite = (
      <details class="suite" id="" open={status !== 'passed' || outcome.suites.length === 1}>
        <summary>
          <span class={RUN_TONES[status]}>{STATUS_MARKS[status]}</span> {name} {muted(status)}
        </summary>
        {SLOT}
      </details>
    )
    // Suites share ids. A quotation mark in any text has been escaped, so this finds attributes only.
    for (const piece of fill(suite, suitePieces(results, previews)))
      yield piece.replace(/ (?:id="|href="#)/g, `$&${prefix}`)
  }
}

function overview(outcome: Outcome): Html {
  const [title, ...rest] = overallHeadline(outcome).split(': ')
  const heading = <h1 class={RUN_TONES[overallStatus(outcome)]}>{title}</h1>
  const rows = overviewRows(outcome).map(({ name, status, cells: figures, isRemoved }) => {
    const mark = (
      <span class={RUN_TONES[status]} role="img" aria-label={status}>
        {STATUS_MARKS[status]}
      </span>
    )
    const link = isRemoved ? name : <a href={`#${encodeURIComponent(name)}/`}>{name}</a>
    return namedRow([mark, ' ', link], cells('td', figures))
  })
  return [
    header(heading, `${rest.join(': ')} · cost ${dollars(overallCost(outcome))}`),
    table(cells('th', OVERVIEW_HEADER), rows, 'card overview'),
  ]
}
