import type { JSX } from 'preact'
import type { ResultRow } from '../../results/format.js'
import { Text } from './text.js'

const VERDICTS = {
  met: { label: '✓ met', tone: 'good' },
  'not-met': { label: '✗ not met', tone: 'bad' },
  unsure: { label: '? unsure', tone: 'unsure' },
}

export function Checklist({
  judge,
  newlyUnmet,
}: {
  judge: NonNullable<ResultRow['judge']>
  newlyUnmet: string[]
}): JSX.Element {
  return (
    <>
      {judge.criteria?.map(({ criterion, verdict, evidence }) => (
        <div class="criterion">
          <b class={VERDICTS[verdict].tone}>{VERDICTS[verdict].label}</b>
          <div>
            <p dir="auto">
              {criterion}
              {verdict === 'not-met' && newlyUnmet.includes(criterion) && <b class="bad"> (newly fails)</b>}
            </p>
            <Text>{evidence}</Text>
          </div>
        </div>
      ))}
      {judge.unsure && (
        <p class="callout incomplete">The judge could not confirm that this output is right.</p>
      )}
      {judge.doubts_reference && (
        <p class="callout incomplete">The judge doubts the reference: check it, below.</p>
      )}
    </>
  )
}
