import type { JSX } from 'preact'
import type { ResultRow } from '../../results/format.js'
import { transcript } from '../../suite/messages.js'
import type { ToolCall } from '../../suite/tools.js'
import { describeProblem, type Problem } from '../../grade/syntax/problem.js'
import { describePlace } from '../../input/faults.js'
import { shownOutput, titleOf, type CaseView } from '../view.js'
import { Checklist } from './checklist.js'
import { CaseFiles } from './case-files.js'
import { Diff } from './diff.js'
import { Output } from './output.js'
import { CaseText } from './shared-texts.js'

/** The texts of a case that may hold a passage which other cases share. */
export function textsOf(view: CaseView): Record<'title' | 'prompt' | 'criteria' | 'reference', string> {
  return {
    title: titleOf(view),
    prompt: transcript(view.rows[0]?.prompt ?? []),
    criteria: view.worst.criteria.join('\n'),
    reference: view.worst.expected ?? '',
  }
}

export function CaseBody({
  view,
  anchor,
  isHighlighted,
}: {
  view: CaseView
  anchor: string
  isHighlighted: boolean
}): JSX.Element {
  const { worst, rows, baseOutput } = view
  const { title, prompt, criteria, reference } = textsOf(view)
  return (
    <div class="body">
      <p class="task">
        <CaseText text={title} />
      </p>
      <p class="muted">
        {[describePlace({ file: worst.file, line: worst.line ?? undefined }), ...worst.tags].join(' · ')} ·{' '}
        <a href={`#${anchor}`}>Link to this case</a>
      </p>
      {rows[0]?.files && <CaseFiles files={rows[0].files} />}
      {rows.map((row) => (
        <Repeat
          row={row}
          newlyUnmet={view.newlyUnmet}
          isOneOfMany={rows.length > 1}
          isHighlighted={isHighlighted}
        />
      ))}
      {baseOutput !== null && (
        <>
          <h3>Change from the base output</h3>
          <Diff before={baseOutput} after={shownOutput(worst)} />
        </>
      )}
      <Folded title="Prompt as sent" text={prompt} />
      <Folded title="Criteria" text={criteria} />
      <Folded title="Reference answer" text={reference} />
    </div>
  )
}

function Repeat({
  row,
  newlyUnmet,
  isOneOfMany,
  isHighlighted,
}: {
  row: ResultRow
  newlyUnmet: string[]
  isOneOfMany: boolean
  isHighlighted: boolean
}): JSX.Element {
  const { judge, problem } = row
  return (
    <div class="pair">
      <div>
        <h3>
          {isOneOfMany ? `Repeat ${row.repeat + 1}: score ${row.score ?? 'none'}` : 'Output'}
          {row.graded_part && ' (the marked part was graded)'}
          {row.refused && ' (refused)'}
        </h3>
        {(row.tool_calls ? row.output?.trim() : row.output !== null) && (
          <Output row={row} isHighlighted={isHighlighted} />
        )}
        {row.tool_calls?.map((call) => (
          <Call call={call} />
        ))}
        {problem && <ProblemNote problem={problem} />}
        {row.error !== null && <p class="callout incomplete">{row.error}</p>}
      </div>
      {judge && (
        <div>
          <h3>Judge: {row.model_score}</h3>
          <p>{judge.justification}</p>
          <Checklist row={row} newlyUnmet={newlyUnmet} />
          <ul>
            {judge.weaknesses.map((text) => (
              <li class="weakness">{text}</li>
            ))}
            {judge.strengths.map((text) => (
              <li class="strength">{text}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  )
}

function Call({ call: { name, input, reply } }: { call: ToolCall }): JSX.Element {
  return (
    <div class="call">
      <p>
        <span class="muted">{reply === undefined ? 'Tool call' : `Tool call in reply ${reply + 1}`}</span>{' '}
        <b>
          <code>{name}</code>
        </b>
      </p>
      <pre>{JSON.stringify(input, null, 2)}</pre>
    </div>
  )
}

function ProblemNote({ problem }: { problem: Problem }): JSX.Element {
  const further = problem.further_errors?.map(({ line }) => line)
  return (
    <div class="callout failed">
      <b>{problem.kind}</b> {describeProblem(problem)}
      {further && <p>There are more errors on line {further.join(', ')}.</p>}
      {problem.differences && (
        <table>
          <tr>
            <th>Field</th>
            <th>Expected</th>
            <th>Found</th>
          </tr>
          {problem.differences.map(({ field, expected, actual }) => (
            <tr>
              <td>{field}</td>
              <td>{expected}</td>
              <td>{actual ?? 'missing'}</td>
            </tr>
          ))}
        </table>
      )}
    </div>
  )
}

function Folded({ title, text }: { title: string; text: string }): JSX.Element | null {
  if (!text) return null
  return (
    <details>
      <summary>{title}</summary>
      <pre>
        <CaseText text={text} />
      </pre>
    </details>
  )
}
