import { hash } from 'node:crypto'
import type { JSX } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { Results } from '../../results/format.js'
import { costText } from '../cost.js'
import { headline } from '../headline.js'
import type { Previews } from '../previews.js'
import { SharedTexts } from '../shared-texts.js'
import { viewCases, type CaseView, type ReportView } from '../view.js'
import { textsOf } from './case-body.js'
import { PreviewContext } from './case-files.js'
import { caseElements, CaseList, MAX_LISTED_CASES, Slot } from './cases.js'
import { Diff } from './diff.js'
import { enhance } from './enhance.js'
import { Overview } from './overview.js'
import { SharedContext, SharedTextList } from './shared-texts.js'
import { STYLES } from './styles.js'

const SCRIPT = `(${enhance.toString()})()`

// A second line of defence behind escaping: only our own script can run, and nothing can be fetched.
const POLICY = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash('sha256', SCRIPT, 'base64')}'`

/** One file that needs no network, and no JavaScript to be read. It comes in pieces. */
export function* renderHtml(results: Results, previews: Previews = new Map()): Generator<string> {
  const cases = viewCases(results)
  const shared = new SharedTexts(allTexts(cases.slice(0, MAX_LISTED_CASES)))
  const page = renderToString(<Page results={results} cases={cases} shared={shared} />)
  const [before, after = ''] = page.split(renderToString(<Slot />))
  yield `<!doctype html>\n${before}`
  for (const element of caseElements({ results, cases })) {
    yield renderToString(
      <PreviewContext.Provider value={previews}>
        <SharedContext.Provider value={shared}>{element}</SharedContext.Provider>
      </PreviewContext.Provider>,
    )
  }
  yield `${after}\n`
}

function* allTexts(cases: CaseView[]): Generator<string> {
  for (const view of cases) yield* Object.values(textsOf(view))
}

function Page({ results, cases, shared }: ReportView & { shared: SharedTexts }): JSX.Element {
  const prompts = results.comparison?.prompts
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>{headline(results)}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLES }} />
      </head>
      <body>
        <main>
          <Overview results={results} cases={cases} />
          {prompts && (
            <details class="card" open={prompts.after.length < 1500}>
              <summary>
                <h2>What changed in the prompt</h2>
              </summary>
              <Diff before={prompts.before} after={prompts.after} />
            </details>
          )}
          {cases.length > 0 && <CaseList results={results} cases={cases} />}
          <SharedTextList shared={shared} />
        </main>
        <footer>{costText(results)}</footer>
        <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      </body>
    </html>
  )
}
