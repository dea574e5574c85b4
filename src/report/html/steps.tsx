import type { ComponentChildren, JSX } from 'preact'
import { count, oneLine } from '../../input/words.js'
import type { ResultRow } from '../../results/format.js'
import { stepsOf, type Step, type StepCall } from '../../suite/steps.js'
import { textOfBlocks, type Transcript } from '../../suite/transcript.js'
import type { SharedTexts } from '../shared-texts.js'
import { argumentsOf, isFailingCall, partingStep, replyOf, resultOf } from '../steps.js'
import { anchorOf, linkPassages } from './text.js'

// What is in view of a long text: up to 12 lines and 600 characters, ending between words.
const START_OF_TEXT = /^(?:[^\n]*\n){0,11}[^\n]*/
const MAX_LENGTH_IN_VIEW = 600

/** The sample that another is shown beside. */
export interface OtherSteps {
  name: string
  steps: Transcript
}

interface StepsProps {
  row: ResultRow
  /** The repeats that took these steps. */
  whose: string
  other: OtherSteps | undefined
  isOpen: boolean
  shared: SharedTexts
}

/** A sample as numbered steps, and the other's beside them from the step at which they part. */
export function Steps({ row, whose, other, isOpen, shared }: StepsProps): JSX.Element | null {
  const [own, others] = [stepsOf(row.steps ?? []), stepsOf(other?.steps ?? [])]
  if (own.length === 0) return null
  const parting = (other && partingStep(own, others)) ?? Infinity
  const isParted = parting !== Infinity
  const failed = row.problem?.step
  const anchor = (number: number): string => `${anchorOf(row.id)}/${row.repeat + 1}/${number}`
  const link = (number: number): JSX.Element => <a href={`#${anchor(number)}`}>step {number}</a>
  const rows = Array.from({ length: Math.max(own.length, isParted ? others.length : 0) }, (_, index) => (
    <div class={index < parting ? undefined : 'pair'} id={anchor(index + 1)}>
      <StepBox steps={own} whose={index < parting ? '' : whose} {...{ index, row, shared }} />
      {index >= parting && <StepBox steps={others} whose={other?.name ?? ''} {...{ index, shared }} />}
    </div>
  ))
  return (
    <details class="steps" open={isOpen}>
      <summary>
        {count(own.filter(({ reply }) => reply).length, 'step')} of {whose}
      </summary>
      <p>
        {failed !== undefined && <b class="bad">It went wrong at {link(failed)}. </b>}
        {isParted && (
          <>
            It parts from {other?.name} at {link(parting + 1)}.
          </>
        )}
      </p>
      {rows}
    </details>
  )
}

interface StepBoxProps {
  steps: Step[]
  index: number
  whose: string
  /** Absent for the other sample. */
  row?: ResultRow
  shared: SharedTexts
}

function StepBox({ steps, index, whose, row, shared }: StepBoxProps): JSX.Element {
  const step = steps[index]
  const title = `Step ${index + 1}${whose && ` of ${whose}`}`
  if (!step) return <div class="muted">{index === steps.length && `${title}: none, it had ended.`}</div>
  const isFailed = row?.problem?.step === index + 1
  const reply = replyOf(step)
  return (
    <div class={`step ${isFailed ? 'failed' : row ? '' : 'other'}`}>
      <h4>
        {step.reply ? title : 'With no reply'}
        {isFailed && <b class="bad"> ✗ went wrong here</b>}
      </h4>
      {isFailed && <p class="bad">{oneLine(row.problem?.message ?? '', 300)}</p>}
      {step.given.map(({ role, parts }) =>
        role === 'system' ? (
          <details>
            <summary>System prompt</summary>
            <pre dir="auto">{linkPassages(textOfBlocks(parts), shared)}</pre>
          </details>
        ) : (
          <Said text={textOfBlocks(parts)} shared={shared}>
            {role === 'user' ? 'User' : 'An earlier reply, as given'}
          </Said>
        ),
      )}
      {reply !== '' && (
        <Said text={reply} shared={shared}>
          Reply
        </Said>
      )}
      {step.calls.map((call, position) => (
        <Call {...{ call, shared }} isFailed={!!row && isFailingCall(row, index, position)} />
      ))}
    </div>
  )
}

function Call({
  call,
  isFailed,
  shared,
}: {
  call: StepCall
  isFailed: boolean
  shared: SharedTexts
}): JSX.Element {
  return (
    <div class="call-and-result">
      <Said text={argumentsOf(call)} shared={shared}>
        Call <code class="text">{call.name}</code>
        {isFailed && <b class="bad"> ✗ this call</b>}
      </Said>
      {call.result ? (
        <Said text={resultOf(call)} shared={shared}>
          {call.result.is_error ? 'Its result, an error' : 'Its result'}
        </Said>
      ) : (
        <p class="said">No result was sent to the model.</p>
      )}
    </div>
  )
}

/** A text under its label. Most of a long one is folded. */
function Said({
  text,
  shared,
  children,
}: {
  text: string
  shared: SharedTexts
  children: ComponentChildren
}): JSX.Element {
  const [first, ...linked] = linkPassages(text, shared) as [string, ...(string | JSX.Element)[]]
  const most = START_OF_TEXT.exec(first.slice(0, MAX_LENGTH_IN_VIEW))?.[0] ?? ''
  const isWhole = most === first && linked.length === 0
  const start = most === first ? most : most.replace(/[\p{L}\p{N}\p{Cs}]{1,40}$/u, '')
  const dir = /^\s*[[{]/.test(text) ? 'ltr' : 'auto'
  return (
    <div class="said">
      <p>{children}</p>
      <pre class="text" dir={dir}>
        {start}
        {!isWhole && '…'}
      </pre>
      {!isWhole && (
        <details>
          <summary>{count(text.length - start.length, 'more character')}</summary>
          <pre class="text" dir={dir}>
            {first.slice(start.length)}
            {linked}
          </pre>
        </details>
      )}
    </div>
  )
}
