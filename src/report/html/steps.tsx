import { count, oneLine } from '../../input/words.js'
import type { ResultRow } from '../../results/format.js'
import { stepsOf, type Step, type StepCall } from '../../suite/steps.js'
import { textOfBlocks, type Transcript } from '../../suite/transcript.js'
import { h, type Html } from '../markup.js'
import { callKey, firstDifference, isFailingCall } from '../steps.js'
import { anchorOf, folded, linkPassages, text } from './parts.js'
import type { SharedTexts } from './shared-texts.js'

// What is in view of a long text: up to 12 lines and 600 characters, ending between words.
const START_OF_TEXT = /^(?:[^\n]*\n){0,11}[^\n]*/
const MAX_LENGTH_IN_VIEW = 600

/** A sample, or the one that it is shown beside, which has no `row`. */
export interface Side {
  name: string
  steps: Transcript
  row?: ResultRow
}

function replyOf({ reply }: Step): string {
  return textOfBlocks(reply?.parts.filter(({ type }) => !/tool_(use|result)$/.test(type))).trim()
}

function resultOf({ result }: StepCall): string {
  return textOfBlocks(result?.content)
}

function argumentsOf({ input = {} }: StepCall): string {
  const compact = JSON.stringify(input)
  return compact.length <= 60 ? compact : JSON.stringify(input, null, 2)
}

/** All that the steps show. It leaves out the ids of calls, which differ between samples that did the same. */
export function textsOf(steps: Transcript = []): string[] {
  return stepsOf(steps).flatMap((step) => [
    ...step.given.map(({ parts }) => textOfBlocks(parts)),
    replyOf(step),
    ...step.calls.flatMap((call) => [call.name, argumentsOf(call), resultOf(call)]),
  ])
}

/**
 * The index of the first step in which two samples did something else, or else got other results. The words
 * around a call differ in nearly every sample, so they do not count.
 */
function partingStep(own: Step[], other: Step[]): number | undefined {
  const action = (step: Step): unknown => (step.calls.length > 0 ? step.calls.map(callKey) : replyOf(step))
  return (
    firstDifference(own, other, action) ?? firstDifference(own, other, ({ calls }) => calls.map(resultOf))
  )
}

/** A sample as numbered steps, and the other's beside them from the step at which they part. */
export function stepList(
  side: Required<Side>,
  other: Side | undefined,
  isOpen: boolean,
  shared: SharedTexts,
): Html {
  const own = stepsOf(side.steps)
  const others = stepsOf(other?.steps ?? [])
  const { row } = side
  if (own.length === 0) return null
  const parting = other && partingStep(own, others)
  const failed = row.problem?.step
  const anchor = (number: number): string => `${anchorOf(row.id)}/${row.repeat + 1}/${number}`
  const link = (number: number): Html => <a href={`#${anchor(number)}`}>step {number}</a>
  const length = Math.max(own.length, parting === undefined ? 0 : others.length)
  const rows = Array.from({ length }, (_, index) => {
    const isParted = index >= (parting ?? Infinity)
    return (
      <div class={isParted && 'pair'} id={anchor(index + 1)}>
        {stepBox(own, index, isParted ? side : { row }, shared)}
        {isParted && other && stepBox(others, index, other, shared)}
      </div>
    )
  })
  const links = (
    <p>
      {failed !== undefined && <b class="bad">It went wrong at {link(failed)}. </b>}
      {parting !== undefined && [`It parts from ${other?.name} at `, link(parting + 1), '.']}
    </p>
  )
  const title = `${count(own.filter(({ reply }) => reply).length, 'step')} of ${side.name}`
  return folded(title, [links, rows], 'steps', isOpen)
}

function stepBox(steps: Step[], index: number, { name, row }: Partial<Side>, shared: SharedTexts): Html {
  const step = steps[index]
  const title = `Step ${index + 1}${name ? ` of ${name}` : ''}`
  if (!step) return <div class="muted">{index === steps.length && `${title}: none, it had ended.`}</div>
  const problem = row?.problem?.step === index + 1 && row.problem
  const reply = replyOf(step)
  const given = step.given.map(({ role, parts }) =>
    role === 'system'
      ? folded('System prompt', <pre dir="auto">{linkPassages(textOfBlocks(parts), shared)}</pre>)
      : said(role === 'user' ? 'User' : 'An earlier reply, as given', textOfBlocks(parts), shared),
  )
  return (
    <div class={`step ${problem ? 'failed' : row ? '' : 'other'}`}>
      <h4>
        {step.reply ? title : 'With no reply'}
        {problem && <b class="bad"> ✗ went wrong here</b>}
      </h4>
      {problem && <p class="bad">{oneLine(problem.message, 300)}</p>}
      {given}
      {reply && said('Reply', reply, shared)}
      {step.calls.map((call, position) => callBox(call, isFailingCall(row, index, position), shared))}
    </div>
  )
}

function callBox(call: StepCall, isFailed: boolean, shared: SharedTexts): Html {
  const label = ['Call ', <code class="text">{call.name}</code>, isFailed && <b class="bad"> ✗ this call</b>]
  const result =
    call.result && said(call.result.is_error ? 'Its result, an error' : 'Its result', resultOf(call), shared)
  return (
    <div class="call-and-result">
      {said(label, argumentsOf(call), shared)}
      {result ?? <p class="said">No result was sent to the model.</p>}
    </div>
  )
}

/** A text under its label. Most of a long one is folded. */
function said(label: Html, content: string, shared: SharedTexts): Html {
  const [first, ...linked] = linkPassages(content, shared) as [string, ...Html[]]
  const most = START_OF_TEXT.exec(first.slice(0, MAX_LENGTH_IN_VIEW))?.[0] ?? ''
  const isCut = most !== first || linked.length > 0
  const start = most === first ? most : most.replace(/[\p{L}\p{N}\p{Cs}]{1,40}$/u, '')
  const dir = /^\s*[[{]/.test(content) ? 'ltr' : 'auto'
  const rest = [first.slice(start.length), linked]
  return (
    <div class="said">
      <p>{label}</p>
      {text('pre', isCut ? `${start}…` : start, dir)}
      {isCut && folded(count(content.length - start.length, 'more character'), text('pre', rest, dir))}
    </div>
  )
}
