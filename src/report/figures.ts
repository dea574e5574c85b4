// The figures of a run, and of its groups of cases.
import { groupBy } from '../input/group.js'
import { count } from '../input/words.js'
import { syntaxRate } from '../results/case-results.js'
import { classify } from '../results/classification.js'
import { percent } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { meanOfKnown } from '../results/statistics.js'
import { joined, present, type Maybe } from './plain-text.js'
import { sampleUnit, shownScore, viewCases, type CaseView } from './view.js'
import { memoize } from '../input/memoize.js'

export type Figure = [label: string, value: string, ...notes: Maybe<string>[]]

/** "of 3 graded", when some cases were not. */
export function ofGraded(results: Results): string | undefined {
  const graded = viewCases(results).filter(({ score }) => score !== null).length
  return graded < results.summary.cases ? `of ${graded} graded` : undefined
}

export function scoreFigures(results: Results): Record<'judge' | 'rate' | 'interval', Maybe<Figure>> {
  const { summary, gate, status } = results
  const bounds =
    status !== 'incomplete' && summary.interval?.map((bound) => shownScore(bound, gate.min_score))
  const judge = summary.model_score?.toFixed(1)
  return {
    judge: judge && ['Judge', judge, ofGraded(results) ?? 'mean, 1 to 10'],
    rate: rateFigure(results),
    interval: bounds && ['95% interval', bounds.join(' to '), `minimum ${gate.min_score}`],
  }
}

function rateFigure(results: Results): Maybe<Figure> {
  const { correct = 0, total } = classify(results) ?? {}
  if (total) return ['Accuracy', percent(correct / total), `${correct} of ${total}`]
  const { summary, gate, results: rows } = results
  if (summary.syntax_rate === null) return undefined
  // The rate counts the outputs that the judge did not score, too.
  const checked = rows.filter((row) => row.syntax_score !== null || row.syntax_valid).length
  return [
    'Valid syntax',
    percent(summary.syntax_rate, gate.min_syntax_rate),
    `of ${count(checked, 'output')}`,
  ]
}

export function samplingText(results: Results): string | false {
  return results.repeats > 1 && `× ${results.repeats} ${sampleUnit(results)}s`
}

export function sizeText(results: Results): string {
  return joined(' ', [count(results.summary.cases, 'case'), samplingText(results)])
}

/** When some cases were not graded, the score and the syntax rate say what they are of. */
export function figuresLine(results: Results): string {
  const { summary, gate } = results
  if (summary.score === null) return ''
  const partial = ofGraded(results)
  const { judge, rate, interval } = scoreFigures(results)
  const score: Maybe<Figure> = partial && ['Score', shownScore(summary.score, gate.min_score), partial]
  const figures = present([score, judge, rate, interval]).map(([label, value, note]) =>
    joined(' ', [label.toLowerCase(), value, partial && ['Score', 'Valid syntax'].includes(label) && note]),
  )
  return [sizeText(results), ...figures].join(' · ')
}

/** What the syntax rate measures in this suite. */
export function rateName(results: Results): string {
  const graded = results.results.filter(({ score }) => score !== null)
  return classify(results)?.total === graded.length ? 'Accuracy' : 'Valid syntax'
}

export function shownRate(share: number | null): string {
  return share === null ? '–' : percent(share)
}

/** Its score and syntax rate are those of its graded cases. */
export interface Group {
  kind: 'format' | 'tag'
  name: string
  isPartial: boolean
  score: number | null
  cells: [cases: string, rate: string, score: string]
}

/** The score by format, then by tag, each with the lowest first. */
export const breakdown = memoize((results: Results): { header: string[]; groups: Group[] } => {
  const groupsBy = (kind: Group['kind'], keysOf: (view: CaseView) => string[]): Group[] => {
    const groups = [...groupBy(viewCases(results), keysOf)].map(([name, cases]): Group => {
      const graded = cases.filter(({ score }) => score !== null)
      const isPartial = graded.length < cases.length
      const score = meanOfKnown(graded.map((own) => own.score))
      const size = isPartial ? `${graded.length} of ${cases.length} graded` : String(cases.length)
      const rate = shownRate(syntaxRate(graded))
      return { kind, name, isPartial, score, cells: [size, rate, shownScore(score, results.gate.min_score)] }
    })
    return groups.toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0))
  }
  return {
    header: ['Group', 'Cases', rateName(results), 'Score'],
    groups: [
      ...groupsBy('format', ({ worst }) => [worst.format]),
      ...groupsBy('tag', ({ worst }) => worst.tags),
    ],
  }
})
