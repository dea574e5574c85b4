import type { JSX } from 'preact'
import { percent } from '../../results/figures.js'
import type { Results } from '../../results/format.js'
import { isBelow } from '../../results/statistics.js'
import { count } from '../../input/words.js'
import { breakdown, shownScore, type ReportView } from '../view.js'

const along = (score: number): string => `${(score * 10).toFixed(1)}%`

/** The score and its interval on a line from 0 to 10. The text beside it says the same. */
export function Gauge({ results: { summary, gate } }: { results: Results }): JSX.Element {
  const score = summary.score ?? 0
  const [low, high] = summary.interval ?? [score, score]
  return (
    <div class={`gauge ${isBelow(score, gate.min_score) ? 'bad' : 'good'}`} aria-hidden="true">
      <i class="band" style={{ left: along(low), width: along(high - low) }} />
      <i class="limit" style={{ left: along(gate.min_score) }} data-label={gate.min_score} />
      <i class="dot" style={{ left: along(score) }} />
    </div>
  )
}

export function Distribution({ results, cases }: ReportView): JSX.Element {
  const bins = Array.from({ length: 11 }, (_, bin) => {
    const members = cases.filter(({ score }) => score !== null && Math.floor(score + 1e-9) === bin)
    return { bin, size: members.length, failing: members.filter(({ status }) => status === 'failed').length }
  })
  const tallest = Math.max(...bins.map(({ size }) => size))
  const height = (size: number): string => `${((size / tallest) * 6.5).toFixed(2)}rem`
  const label = bins
    .flatMap(({ bin, size }) => (size > 0 ? [`${count(size, 'case')} from ${bin}`] : []))
    .join(', ')
  return (
    <section class="card">
      <h2>
        Cases by score{' '}
        <span class="muted">red is under {results.gate.min_score} or has a syntax score of 0</span>
      </h2>
      <div class="histogram" role="img" aria-label={label}>
        {bins.map(({ bin, size, failing }) => (
          <div>
            <b>{size || ''}</b>
            <i class="good" style={{ height: height(size - failing) }} />
            <i class="bad" style={{ height: height(failing) }} />
            <span>{bin}</span>
          </div>
        ))}
      </div>
    </section>
  )
}

export function Breakdown({ results: { gate }, cases }: ReportView): JSX.Element {
  return (
    <section class="card">
      <h2 id="breakdown">By format and tag</h2>
      <div class="scroller" tabIndex={0} role="group" aria-labelledby="breakdown">
        <table>
          <thead>
            <tr>
              <th>Group</th>
              <th class="number">Cases</th>
              <th class="number">Syntax</th>
              <th colSpan={2}>Score</th>
            </tr>
          </thead>
          <tbody>
            {breakdown(cases).map(({ kind, name, cases: size, score, syntaxRate }) => (
              <tr>
                <th scope="row">
                  {name} <span class="muted">{kind}</span>
                </th>
                <td class="number">{size}</td>
                <td class="number">{syntaxRate === null ? '–' : percent(syntaxRate)}</td>
                <td class="bar">
                  <i
                    class={isBelow(score ?? 0, gate.min_score) ? 'bad' : 'good'}
                    style={{ width: along(score ?? 0) }}
                  />
                </td>
                <td class="number">{shownScore(score, gate.min_score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  )
}
