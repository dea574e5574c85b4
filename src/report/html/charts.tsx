import { groupBy } from '../../input/group.js'
import { count } from '../../input/words.js'
import { classify } from '../../results/classification.js'
import type { Results } from '../../results/format.js'
import { isBelow } from '../../results/statistics.js'
import { breakdown, ofGraded, shownRate } from '../figures.js'
import { h, type Html } from '../markup.js'
import { joined } from '../plain-text.js'
import { trendChart } from '../trend.js'
import { isAtFault, viewCases } from '../view.js'
import { cells, folded, muted, namedRow, section, table } from './parts.js'

const GROUPS_IN_VIEW = 20
const LABELS_ACROSS_PAPER = 4

export function charts(results: Results): Html {
  const { summary, trend, gate } = results
  return [
    confusionMatrix(results),
    summary.score !== null && (
      <div class="pair">
        {histogram(results)}
        {groupTable(results)}
      </div>
    ),
    trend.length > 1 && section('card trend', 'Trend', trendChart(trend, gate.min_score)),
  ]
}

function histogram(results: Results): Html {
  const { status, gate, comparison } = results
  const byScore = groupBy(viewCases(results), ({ score }) =>
    score === null ? [] : [Math.floor(score + 1e-9)],
  )
  const bins = Array.from({ length: 11 }, (_, score) => byScore.get(score) ?? [])
  const tallest = Math.max(...bins.map(({ length }) => length))
  const bar = (tone: string, size: number): Html => (
    <i class={tone} style={`height:${((size / tallest) * 6).toFixed(2)}rem`} />
  )
  const bars = bins.map((cases, score) => (
    <div>
      <b>{cases.length || ''}</b>
      {bar(status === 'incomplete' ? 'muted' : 'good', cases.length - cases.filter(isAtFault).length)}
      {bar('bad', cases.filter(isAtFault).length)}
      <span>{score}</span>
    </div>
  ))
  const sizes = bins.map(({ length }, score) => length && `${count(length, 'case')} from ${score}`)
  const key = `red is under ${gate.min_score}, ${comparison?.regressed ? 'worse than before, ' : ''}or failed syntax or a check`
  const chart = (
    <div class="histogram" role="img" aria-label={joined(', ', sizes)}>
      {bars}
    </div>
  )
  return section('card', [ofGraded(results) ? 'Graded cases' : 'Cases', ' by score ', muted(key)], chart)
}

function groupTable(results: Results): Html {
  const { header, groups } = breakdown(results)
  const headings = [
    <th>{header[0]}</th>,
    cells('th', header.slice(1, 3), 'number'),
    <th colspan="2">{header[3]}</th>,
  ]
  const rows = groups.map(({ name, kind, isPartial, score, cells: figures }) => {
    const tone = isBelow(score ?? 0, results.gate.min_score) ? 'bad' : 'good'
    const bar = <i class={isPartial ? 'muted' : tone} style={`width:${((score ?? 0) * 10).toFixed(1)}%`} />
    const others = cells('td', figures, 'number').toSpliced(2, 0, <td class="bar">{bar}</td>)
    return namedRow([<bdi>{name}</bdi>, ' ', muted(kind)], others)
  })
  const rest = rows.slice(GROUPS_IN_VIEW)
  return section('card breakdown', 'By format and tag', [
    table(headings, rows.slice(0, GROUPS_IN_VIEW)),
    rest.length > 0 && folded(count(rest.length, 'more group'), table(headings, rest), 'printed'),
  ])
}

function confusionMatrix(results: Results): Html {
  const labels = classify(results)?.labels ?? []
  if (labels.length === 0) return null
  const other = labels.some(({ label }) => label.toLowerCase() === 'other') ? 'other (no label)' : 'other'
  const given = [
    ...labels.map(({ label }) => <span>{label}</span>),
    <span title="Outputs that are none of the labels">{other}</span>,
  ]
  const headings = ['Expected', ...given, 'Precision', 'Recall'].map((name) => <th scope="col">{name}</th>)
  const rows = labels.map(({ label, outputs, precision, recall }, row) => {
    const toneAt = (column: number): string => (row === column ? 'passed' : 'failed')
    const counts = outputs.map((times, column) => <td class={times ? toneAt(column) : 'muted'}>{times}</td>)
    return namedRow(label, [counts, cells('td', [precision, recall].map(shownRate))])
  })
  return (
    <section class="card matrix" tabindex="0" aria-label="Confusion matrix">
      <h2>Confusion matrix {muted('a row for each expected label, a column for each output')}</h2>
      {table(headings, rows, labels.length > LABELS_ACROSS_PAPER ? 'wide' : undefined)}
    </section>
  )
}
