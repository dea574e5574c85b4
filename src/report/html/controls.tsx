import type { JSX } from 'preact'
import { oneLine } from '../../input/words.js'
import { doubtsReference, isUnsure } from '../criteria.js'
import { isRegressed, type CaseView, type ReportView } from '../view.js'

const STATES: [label: string, test: (view: CaseView) => boolean][] = [
  ['Failing', ({ status }) => status === 'failed'],
  ['Grades disagree', ({ gradesDisagree }) => gradesDisagree],
  ['Regressed', isRegressed],
  ['Broken', ({ isBroken }) => isBroken],
  ['Judge unsure', ({ rows }) => rows.some(isUnsure)],
  ['Reference doubted', ({ rows }) => rows.some(doubtsReference)],
  ['Pass sometimes', ({ passesSometimes }) => passesSometimes !== undefined],
  ['Not graded', ({ status }) => status === 'incomplete'],
  ['Passing', ({ status }) => status === 'passed'],
]

const keyOf = (filter: string, value: string): string =>
  `${filter}:${encodeURIComponent(value.toWellFormed())}`

export const SKIPPED_KEY = keyOf('Show', 'Skipped')

/** The options that a case matches, with a space between them. */
export function keysOf(view: CaseView): string {
  return [
    ...STATES.flatMap(([label, test]) => (test(view) ? [keyOf('Show', label)] : [])),
    keyOf('Format', view.worst.format),
    ...view.worst.tags.map((tag) => keyOf('Tag', tag)),
  ].join(' ')
}

/** Hidden until the script runs, as they would do nothing without it. */
export function Controls({ results, cases }: ReportView): JSX.Element {
  const states = STATES.flatMap(([label, test]) => (cases.some(test) ? [label] : []))
  const formats = [...new Set(cases.map(({ worst }) => worst.format))].toSorted()
  const tags = [...new Set(cases.flatMap(({ worst }) => worst.tags))].toSorted()
  return (
    <div id="controls" role="search" hidden>
      <input id="search" type="search" placeholder="Search the cases" aria-label="Search" />
      <Filter
        name="Show"
        all="All cases"
        values={results.skipped_cases.length > 0 ? [...states, 'Skipped'] : states}
      />
      {formats.length > 1 && <Filter name="Format" all="All formats" values={formats} />}
      {tags.length > 0 && <Filter name="Tag" all="All tags" values={tags} />}
      <select id="sort" aria-label="Sort">
        <option value="">Worst first</option>
        <option value="score">Lowest score</option>
        <option value="-score">Highest score</option>
        {results.comparison && <option value="-delta">Most improved</option>}
        <option value="position">Dataset order</option>
      </select>
    </div>
  )
}

function Filter({ name, all, values }: { name: string; all: string; values: string[] }): JSX.Element {
  return (
    <select class="filter" aria-label={name}>
      <option value="">{all}</option>
      {values.map((value) => (
        <option value={keyOf(name, value)}>{oneLine(value, 30)}</option>
      ))}
    </select>
  )
}
