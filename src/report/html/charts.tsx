import type { JSX } from 'preact'
import { count } from '../../input/words.js'
import { classify } from '../../results/classification.js'
import { percent } from '../../results/figures.js'
import { isBelow } from '../../results/statistics.js'
import { breakdown, gradedShare, type Group } from '../breakdown.js'
import { isAtFault } from '../causes.js'
import { rateName } from '../sentences.js'
import { TrendChart } from '../trend.js'
import { countGraded, shownScore, type ReportView } from '../view.js'

const GROUPS_IN_VIEW = 20
const LABELS_ACROSS_PAPER = 4

const shownRate = (share: number | null): string => (share === null ? '–' : percent(share))

export function Charts({ results, cases }: ReportView): JSX.Element {
  const { summary, trend, gate } = results
  return (
    <>
      <ConfusionMatrix results={results} />
      {summary.score !== null && (
        <div class="pair">
          <Distribution results={results} cases={cases} />
          <Breakdown results={results} cases={cases} />
        </div>
      )}
      {trend.length > 1 && (
        <section class="card trend">
          <h2>Trend</h2>
          <TrendChart trend={trend} minScore={gate.min_score} />
        </section>
      )}
    </>
  )
}

function Distribution({ results, cases }: ReportView): JSX.Element {
  const bins = Array.from({ length: 11 }, (_, bin) => {
    const members = cases.filter(({ score }) => score !== null && Math.floor(score + 1e-9) === bin)
    return { bin, size: members.length, failing: members.filter(isAtFault).length }
  })
  const tallest = Math.max(...bins.map(({ size }) => size))
  const height = (size: number): string => `${((size / tallest) * 6).toFixed(2)}rem`
  const label = bins
    .flatMap(({ bin, size }) => (size > 0 ? [`${count(size, 'case')} from ${bin}`] : []))
    .join(', ')
  return (
    <section class="card">
      <h2>
        {countGraded(cases) < cases.length ? 'Graded cases' : 'Cases'} by score{' '}
        <span class="muted">
          red is under {results.gate.min_score}, {results.comparison?.regressed && 'worse than before, '}or
          failed syntax or a check
        </span>
      </h2>
      <div class="histogram" role="img" aria-label={label}>
        {bins.map(({ bin, size, failing }) => (
          <div>
            <b>{size || ''}</b>
            <i
              class={results.status === 'incomplete' ? 'muted' : 'good'}
              style={{ height: height(size - failing) }}
            />
            <i class="bad" style={{ height: height(failing) }} />
            <span>{bin}</span>
          </div>
        ))}
      </div>
    </section>
  )
}

function Breakdown({ results, cases }: ReportView): JSX.Element {
  const groups = breakdown(cases)
  const rest = groups.slice(GROUPS_IN_VIEW)
  return (
    <section class="card breakdown">
      <h2>By format and tag</h2>
      <GroupTable groups={groups.slice(0, GROUPS_IN_VIEW)} results={results} />
      {rest.length > 0 && (
        <details class="printed">
          <summary>{count(rest.length, 'more group')}</summary>
          <GroupTable groups={rest} results={results} />
        </details>
      )}
    </section>
  )
}

function GroupTable({ groups, results }: { groups: Group[] } & Pick<ReportView, 'results'>): JSX.Element {
  const minScore = results.gate.min_score
  const toneOf = ({ graded, cases, score }: Group): string =>
    graded < cases ? 'muted' : isBelow(score ?? 0, minScore) ? 'bad' : 'good'
  return (
    <table>
      <thead>
        <tr>
          <th>Group</th>
          <th class="number">Cases</th>
          <th class="number">{rateName(results)}</th>
          <th colSpan={2}>Score</th>
        </tr>
      </thead>
      <tbody>
        {groups.map((group) => (
          <tr>
            <th scope="row">
              <bdi>{group.name}</bdi> <span class="muted">{group.kind}</span>
            </th>
            <td class="number">{gradedShare(group) ?? group.cases}</td>
            <td class="number">{shownRate(group.syntaxRate)}</td>
            <td class="bar">
              <i class={toneOf(group)} style={{ width: `${((group.score ?? 0) * 10).toFixed(1)}%` }} />
            </td>
            <td class="number">{shownScore(group.score, minScore)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function ConfusionMatrix({ results }: Pick<ReportView, 'results'>): JSX.Element | null {
  const labels = classify(results)?.labels ?? []
  if (labels.length === 0) return null
  const isTaken = labels.some(({ label }) => label.toLowerCase() === 'other')
  return (
    <section class="card matrix" tabIndex={0} aria-label="Confusion matrix">
      <h2>
        Confusion matrix <span class="muted">a row for each expected label, a column for each output</span>
      </h2>
      <table class={labels.length > LABELS_ACROSS_PAPER ? 'wide' : undefined}>
        <thead>
          <tr>
            <th scope="col">Expected</th>
            {labels.map(({ label }) => (
              <th scope="col">
                <span>{label}</span>
              </th>
            ))}
            <th scope="col" title="Outputs that are none of the labels">
              <span>{isTaken ? 'other (no label)' : 'other'}</span>
            </th>
            <th scope="col">Precision</th>
            <th scope="col">Recall</th>
          </tr>
        </thead>
        <tbody>
          {labels.map(({ label, outputs, precision, recall }, row) => (
            <tr>
              <th scope="row">{label}</th>
              {outputs.map((times, column) => (
                <td class={times === 0 ? 'muted' : row === column ? 'passed' : 'failed'}>{times}</td>
              ))}
              <td>{shownRate(precision)}</td>
              <td>{shownRate(recall)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
