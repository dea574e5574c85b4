import type { JSX } from 'preact'
import { groupBy } from '../../input/group.js'
import { count } from '../../input/words.js'
import { sampleFallsShort } from '../../results/case-results.js'
import type { ResultRow, Results } from '../../results/format.js'
import { isGraded } from '../../results/sample.js'
import { sampleName, shownOutput, shownScore, type CaseView } from '../view.js'
import { Sample } from './sample.js'

const OUTPUTS_IN_VIEW = 3

export interface CaseProps {
  view: CaseView
  results: Results
  isHighlighted: boolean
}

type Alike = [worst: ResultRow, ...others: ResultRow[]]

/** Each distinct output once, by its worst sample. The worst few are in view, and the rest are folded. */
export function Samples({ view, results, isHighlighted }: CaseProps): JSX.Element {
  const { rows, worst, newlyUnmet } = view
  if (rows.length === 1) return <Sample row={worst} title="Output" {...{ newlyUnmet, isHighlighted }} />

  const worstFirst = rows.toSorted((a, b) => (a.score ?? -1) - (b.score ?? -1))
  const distinct = [
    ...groupBy(worstFirst, (row) => [`${row.error}\n${shownOutput(row)}`]).values(),
  ] as Alike[]
  const samples = distinct.map((alike, rank) => (
    <Sample
      row={alike[0]}
      title={titleOf(alike, rows.length, results)}
      newlyUnmet={newlyUnmet}
      isHighlighted={isHighlighted && rank < OUTPUTS_IN_VIEW}
    />
  ))
  const minScore = results.gate.min_score
  const folded = samples.slice(OUTPUTS_IN_VIEW)
  return (
    <>
      <h3>Scores of {count(rows.length, results.in_rounds ? 'round' : 'repeat')}, in order</h3>
      <p class="strip">
        {view.samples.map((sample) => (
          <i class={statusOf(sample, minScore)}>
            {shownScore(isGraded(sample) ? sample.score : null, minScore)}{' '}
          </i>
        ))}
      </p>
      {samples.slice(0, OUTPUTS_IN_VIEW)}
      {folded.length > 0 && (
        <details>
          <summary>{count(folded.length, 'more distinct output')}</summary>
          {folded}
        </details>
      )}
    </>
  )
}

function statusOf(sample: CaseView['samples'][number], minScore: number): CaseView['status'] {
  if (!isGraded(sample)) return 'incomplete'
  return sampleFallsShort(sample, minScore) ? 'failed' : 'passed'
}

function titleOf([worst, ...others]: Alike, total: number, results: Results): string {
  const score =
    worst.score === null ? 'not graded' : `score ${shownScore(worst.score, results.gate.min_score)}`
  const name = sampleName(worst, results)
  if (others.some((row) => row.score !== worst.score))
    return `Output of ${name}, the worst of ${others.length + 1} with this output: ${score}`
  const unit = results.in_rounds ? 'round' : 'repeat'
  if (others.length + 1 === total) return `Output of every ${unit}: ${score}`
  const alike = others.length > 0 ? ` and ${count(others.length, `other ${unit}`)}` : ''
  return `Output of ${name}${alike}: ${score}`
}
