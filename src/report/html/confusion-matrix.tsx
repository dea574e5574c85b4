import type { JSX } from 'preact'
import { classify } from '../../results/classification.js'
import { percent } from '../../results/figures.js'
import type { ReportView } from '../view.js'

const shown = (share: number | null): string => (share === null ? '–' : percent(share))

export function ConfusionMatrix({ results }: Pick<ReportView, 'results'>): JSX.Element | null {
  const labels = classify(results)?.labels ?? []
  if (labels.length === 0) return null
  const isTaken = labels.some(({ label }) => label.toLowerCase() === 'other')
  return (
    <section class="card matrix" tabIndex={0} aria-label="Confusion matrix">
      <h2>
        Confusion matrix <span class="muted">a row for each expected label, a column for each output</span>
      </h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Expected</th>
            {labels.map(({ label }) => (
              <th scope="col">{label}</th>
            ))}
            <th scope="col" title="Outputs that are none of the labels">
              {isTaken ? 'other (no label)' : 'other'}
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
              <td>{shown(precision)}</td>
              <td>{shown(recall)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
