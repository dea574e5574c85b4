import type { JSX } from 'preact'
import { describeProblem, type Problem } from '../../grade/syntax/problem.js'
import type { ResultRow } from '../../results/format.js'
import type { ToolCall } from '../../suite/tools.js'
import { Output } from './output.js'
import { ComparedRows } from './rows.js'

const VERDICTS = {
  met: { label: '✓ met', tone: 'good' },
  'not-met': { label: '✗ not met', tone: 'bad' },
  unsure: { label: '? unsure', tone: 'unsure' },
}

interface SampleProps {
  row: ResultRow
  title: string
  newlyUnmet: string[]
  isHighlighted: boolean
  /** They take the place of the list of calls. */
  steps?: JSX.Element | undefined
}

/** One output, beside what the judge made of it. */
export function Sample({ row, title, newlyUnmet, isHighlighted, steps }: SampleProps): JSX.Element {
  const { judge, problem, tool_calls: calls } = row
  return (
    <div class={judge ? 'sample pair' : 'sample'}>
      <div>
        <h3>
          {title}
          {row.graded_part && ' (the marked part was graded)'}
          {row.refused && ' (refused)'}
        </h3>
        {problem && <ProblemNote problem={problem} />}
        {row.error !== null && <p class="callout incomplete text">{row.error}</p>}
        {(calls ? row.output?.trim() : row.output !== null) && (
          <Output row={row} isHighlighted={isHighlighted} />
        )}
        {!steps && calls?.map((call) => <Call call={call} />)}
      </div>
      <Judgement row={row} newlyUnmet={newlyUnmet} />
      {steps}
    </div>
  )
}

function Judgement({ row, newlyUnmet }: Pick<SampleProps, 'row' | 'newlyUnmet'>): JSX.Element | null {
  const { judge } = row
  if (!judge) return null
  const finding = (kind: string, text: string): JSX.Element => (
    <li class={`${kind} text`} dir="auto">
      {text}
    </li>
  )
  return (
    <div>
      <h3>Judge: {row.model_score}</h3>
      <Text>{judge.justification}</Text>
      {judge.criteria?.map(({ criterion, verdict, evidence }) => (
        <div class="criterion">
          <b class={VERDICTS[verdict].tone}>{VERDICTS[verdict].label}</b>
          <div>
            <p dir="auto">
              <span class="text">{criterion}</span>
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
      <ul>
        {judge.weaknesses.map((text) => finding('weakness', text))}
        {judge.strengths.map((text) => finding('strength', text))}
      </ul>
    </div>
  )
}

/** The search reads the class `text`. */
function Text({ children }: { children: string }): JSX.Element {
  return (
    <p class="text" dir="auto">
      {children}
    </p>
  )
}

function Call({ call: { name, input, reply } }: { call: ToolCall }): JSX.Element {
  return (
    <div class="call">
      <p>
        <span class="muted">{reply === undefined ? 'Tool call' : `Tool call in step ${reply + 1}`}</span>{' '}
        <b>
          <code class="text">{name}</code>
        </b>
      </p>
      <pre class="text">{JSON.stringify(input, null, 2)}</pre>
    </div>
  )
}

function ProblemNote({ problem }: { problem: Problem }): JSX.Element {
  const further = problem.further_errors?.map(({ line }) => line)
  return (
    <div class="callout failed">
      <b>{problem.kind}</b> <span class="text">{describeProblem(problem)}</span>
      {further && <p>There are more errors on line {further.join(', ')}.</p>}
      {problem.rows && <ComparedRows {...problem.rows} />}
      {problem.printed && <pre class="text">{problem.printed}</pre>}
      {problem.differences && (
        <table>
          <tr>
            <th>Field</th>
            <th>Expected</th>
            <th>Found</th>
          </tr>
          {problem.differences.map(({ field, expected, actual }) => (
            <tr>
              <td class="text">{field}</td>
              <td class="text" dir="auto">
                {expected}
              </td>
              <td dir="auto">{actual ?? 'missing'}</td>
            </tr>
          ))}
        </table>
      )}
    </div>
  )
}
