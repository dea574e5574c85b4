import type { RowsExcerpt } from '../../engines/rows/difference.js'
import { describeProblem, type Problem } from '../../grade/syntax/problem.js'
import { count } from '../../input/words.js'
import type { ResultRow } from '../../results/format.js'
import type { ToolCall } from '../../suite/tools.js'
import { h, type Html } from '../markup.js'
import { output } from './output.js'
import { cells, muted, table, text } from './parts.js'

const VERDICTS = {
  met: <b class="good">✓ met</b>,
  'not-met': <b class="bad">✗ not met</b>,
  unsure: <b class="unsure">? unsure</b>,
}

interface Options {
  newlyUnmet?: string[] | undefined
  isHighlighted?: boolean
  /** They take the place of the list of calls. */
  steps?: Html
}

/** One output, beside what the judge made of it. */
export function sample(row: ResultRow, title: string, options: Options = {}): Html {
  const { judge, problem, error, tool_calls: calls } = row
  const { newlyUnmet = [], isHighlighted = true, steps } = options
  return (
    <div class={judge ? 'sample pair' : 'sample'}>
      <div>
        <h3>
          {title}
          {row.graded_part && ' (the marked part was graded)'}
          {row.refused && ' (refused)'}
        </h3>
        {problem && problemNote(problem)}
        {error !== null && <p class="callout incomplete text">{error}</p>}
        {(calls ? row.output?.trim() : row.output !== null) && output(row, isHighlighted)}
        {steps === undefined && calls?.map(toolCall)}
      </div>
      {judgement(row, newlyUnmet)}
      {steps}
    </div>
  )
}

function judgement({ judge, model_score: score }: ResultRow, newlyUnmet: string[]): Html {
  if (!judge) return null
  const criteria = judge.criteria?.map(({ criterion, verdict, evidence }) => (
    <div class="criterion">
      {VERDICTS[verdict]}
      <div>
        <p dir="auto">
          <span class="text">{criterion}</span>
          {verdict === 'not-met' && newlyUnmet.includes(criterion) && <b class="bad"> (newly fails)</b>}
        </p>
        {text('p', evidence)}
      </div>
    </div>
  ))
  const findings = (kind: string, items: string[]): Html =>
    items.map((item) => text('li', item, 'auto', `${kind} text`))
  return (
    <div>
      <h3>Judge: {score}</h3>
      {text('p', judge.justification)}
      {criteria}
      {judge.unsure && (
        <p class="callout incomplete">The judge could not confirm that this output is right.</p>
      )}
      {judge.doubts_reference && (
        <p class="callout incomplete">The judge doubts the reference: check it, below.</p>
      )}
      <ul>
        {findings('weakness', judge.weaknesses)}
        {findings('strength', judge.strengths)}
      </ul>
    </div>
  )
}

function toolCall({ name, input, reply }: ToolCall): Html {
  const label = muted(reply === undefined ? 'Tool call' : `Tool call in step ${reply + 1}`)
  return (
    <div class="call">
      <p>
        {label}{' '}
        <b>
          <code class="text">{name}</code>
        </b>
      </p>
      <pre class="text">{JSON.stringify(input, null, 2)}</pre>
    </div>
  )
}

function problemNote(problem: Problem): Html {
  const { kind, rows, printed, differences } = problem
  const further = problem.further_errors?.map(({ line }) => line)
  const fields = differences?.map(({ field, expected, actual }) => (
    <tr>
      {text('td', field)}
      {text('td', expected)}
      <td dir="auto">{actual ?? 'missing'}</td>
    </tr>
  ))
  return (
    <div class="callout failed">
      <b>{kind}</b> <span class="text">{describeProblem(problem)}</span>
      {further && <p>There are more errors on line {further.join(', ')}.</p>}
      {rows && (
        <div class="result-rows">
          {rowTable('Expected', rows.expected)}
          {rowTable('Returned', rows.actual)}
        </div>
      )}
      {printed && <pre class="text">{printed}</pre>}
      {fields && table(cells('th', ['Field', 'Expected', 'Found']), fields)}
    </div>
  )
}

/** What the reference or the output returned under a `rows` check. */
function rowTable(title: string, { columns, total, rows }: RowsExcerpt): Html {
  const caption = `${title}: ${count(total, 'row')}${rows.length < total ? `, ${rows.length} shown` : ''}`
  const lines = rows.map(({ number, values, differs }) => (
    <tr>
      {differs ? <td class="bad">{number} ✗</td> : <td class="muted">{number}</td>}
      {values.map((value) => text('td', value))}
    </tr>
  ))
  return table([<th>Row</th>, columns.map((name) => <th dir="auto">{name}</th>)], lines, undefined, caption)
}
