import type { JSX } from 'preact'
import { dollars } from '../../results/figures.js'
import { loneSuite, overallCost, overallStatus, type Outcome } from '../../results/outcome.js'
import { OVERVIEW_HEADER, overallHeadline, overviewRows, sortedSuites } from '../overview.js'
import type { Previews } from '../previews.js'
import { STATUS_MARKS } from '../view.js'
import { around, Slot } from './cases.js'
import { renderHtml, SCRIPT, suitePieces } from './page.js'
import { Shell } from './shell.js'
import { TONES } from './verdict.js'

/** One file for all suites: the overview, and then each suite's own report. */
export function* renderOutcomeHtml(outcome: Outcome, previews: Previews = new Map()): Generator<string> {
  const lone = loneSuite(outcome)
  if (lone) return yield* renderHtml(lone, previews)
  const [before, after] = around(
    <Shell title={overallHeadline(outcome)} script={SCRIPT}>
      <Overview outcome={outcome} />
      <Slot />
    </Shell>,
  )
  yield `<!doctype html>\n${before}`
  for (const results of sortedSuites(outcome)) {
    const { name, status } = results
    const prefix = `${encodeURIComponent(name ?? '')}/`
    const [opening, closing] = around(
      <details class="suite" id={prefix} open={status !== 'passed' || outcome.suites.length === 1}>
        <summary>
          <span class={TONES[status]}>{STATUS_MARKS[status]}</span> {name} <span class="muted">{status}</span>
        </summary>
        <Slot />
      </details>,
    )
    yield opening
    // Suites share ids. A quotation mark in any text has been escaped, so this finds attributes only.
    for (const piece of suitePieces(results, previews))
      yield piece.replace(/ (?:id="|href="#)/g, `$&${prefix}`)
    yield closing
  }
  yield `${after}\n`
}

function Overview({ outcome }: { outcome: Outcome }): JSX.Element {
  const status = overallStatus(outcome)
  const [title, ...summary] = overallHeadline(outcome).split(': ')
  return (
    <>
      <header>
        <h1 class={TONES[status]}>{title}</h1>
        <p class="muted">
          {summary.join(': ')} · cost {dollars(overallCost(outcome))}
        </p>
      </header>
      <table class="card overview">
        <thead>
          <tr>
            {OVERVIEW_HEADER.map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {overviewRows(outcome).map(({ name, status: own, cells, isRemoved }) => (
            <tr>
              <th scope="row">
                <span class={TONES[own]} role="img" aria-label={own}>
                  {STATUS_MARKS[own]}
                </span>{' '}
                {isRemoved ? name : <a href={`#${encodeURIComponent(name)}/`}>{name}</a>}
              </th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}
