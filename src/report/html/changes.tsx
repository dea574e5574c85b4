import type { JSX } from 'preact'
import type { Results } from '../../results/format.js'
import {
  BROKEN_MEANS,
  changesText,
  comparisonText,
  evidenceText,
  riseText,
  singleCases,
} from '../comparison-text.js'
import { newlyFailing, quoteCriterion } from '../criteria.js'
import { Diff } from './diff.js'
import { CaseLinks } from './text.js'

const MAX_CRITERIA = 3
const DIFF_ROWS_IN_VIEW = 10

export function Changes({ results }: { results: Results }): JSX.Element | null {
  const { comparison, source } = results
  const text = [comparisonText, evidenceText, changesText, riseText]
    .map((textOf) => textOf(results))
    .filter(Boolean)
    .join(' ')
  if (!text && !comparison?.prompts) return null
  const { prompts } = comparison ?? {}
  const criteria = newlyFailing(results)
  const subject = source === 'command' ? " in the program's requests" : ' in the prompt'
  return (
    <section class="card changes">
      <h2>What changed{prompts && subject}</h2>
      {prompts && <Diff {...prompts} context={1} rowsInView={DIFF_ROWS_IN_VIEW} />}
      {singleCases(results).map(([title, ids]) => (
        <p>
          <b
            class={title === 'Mended' ? 'good' : 'bad'}
            title={title === 'Broken' ? BROKEN_MEANS : undefined}
          >
            {title}
          </b>
          : <CaseLinks ids={ids} most={8} />
        </p>
      ))}
      {criteria.slice(0, MAX_CRITERIA).map(({ criterion, ids }) => (
        <p>
          <b class="bad">Newly fails</b> <bdi>{quoteCriterion(criterion)}</bdi> <CaseLinks ids={ids} />
        </p>
      ))}
      {criteria.length > MAX_CRITERIA && <p>The cases name {criteria.length - MAX_CRITERIA} more.</p>}
      <p>{text}</p>
    </section>
  )
}
