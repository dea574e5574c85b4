// What the page and the comment say of a sample's steps.
import { count } from '../input/words.js'
import type { ResultRow } from '../results/format.js'
import { stepsOf, type Step, type StepCall } from '../suite/steps.js'
import { textOfBlocks } from '../suite/transcript.js'
import { runsOf } from './diff-lines.js'
import { inline, name } from './markdown-text.js'
import type { CaseView } from './view.js'

const MAX_CALLS_IN_FULL = 8
const CALLS_AROUND_CHANGE = 2

export function replyOf({ reply }: Step): string {
  return textOfBlocks(reply?.parts.filter(({ type }) => type !== 'tool_use')).trim()
}

export function resultOf({ result }: StepCall): string {
  return textOfBlocks(result?.content)
}

export function argumentsOf({ input = {} }: Pick<StepCall, 'input'>): string {
  const compact = JSON.stringify(input)
  return compact.length <= 60 ? compact : JSON.stringify(input, null, 2)
}

/** All that a step shows. It leaves out the ids of calls, which differ between samples that did the same. */
export function textsOf(step: Step): string[] {
  return [
    ...step.given.map(({ parts }) => textOfBlocks(parts)),
    replyOf(step),
    ...step.calls.flatMap((call) => [call.name, argumentsOf(call), resultOf(call)]),
  ]
}

export function isFailingCall({ problem }: ResultRow, step: number, call: number): boolean {
  return problem?.step === step + 1 && problem.call === call + 1
}

function firstDifference<T>(own: T[], other: T[], keyOf: (item: T) => unknown): number | undefined {
  const [a = [], b = []] = [own, other].map((items) => items.map((item) => JSON.stringify(keyOf(item))))
  return [...(a.length > b.length ? a : b).keys()].find((index) => a[index] !== b[index])
}

const callKey = (call: StepCall): unknown => [call.name, call.input]

/**
 * The index of the first step in which two samples did something else, or else got other results. The words
 * around a call differ in nearly every sample, so they do not count.
 */
export function partingStep(own: Step[], other: Step[]): number | undefined {
  return (
    firstDifference(own, other, (step) =>
      step.calls.length > 0 ? step.calls.map(callKey) : replyOf(step),
    ) ?? firstDifference(own, other, ({ calls }) => calls.map(resultOf))
  )
}

/** Markdown: each side's calls on a line. The first that differs and the one that failed have their arguments. */
export function callLines({ worst, baseSteps }: CaseView): string | false {
  const [before = [], after = []] = [baseSteps, worst.steps].map((steps = []) =>
    stepsOf(steps).flatMap(({ calls }, step) =>
      calls.map((call, index) => ({
        ...call,
        failedAt: steps === worst.steps && isFailingCall(worst, step, index) && step + 1,
      })),
    ),
  )
  if (before.length + after.length === 0) return false
  const parting = baseSteps && firstDifference(before, after, callKey)
  const lineOf = (calls: typeof after): string => {
    const matters = (call: (typeof after)[number]): boolean =>
      call === calls[parting ?? -1] || !!call.failedAt
    const isShown = (call: (typeof after)[number]): boolean => matters(call) || call === calls.at(-1)
    const context = calls.length > MAX_CALLS_IN_FULL ? CALLS_AROUND_CHANGE : MAX_CALLS_IN_FULL
    const parts = runsOf(calls, context, isShown).flatMap(({ isFolded, lines }) =>
      isFolded
        ? `_${count(lines.length, 'call')}_`
        : lines.map((call) => {
            const input = matters(call) ? ` ${inline(JSON.stringify(call.input ?? {}), 100)}` : ''
            return `${name(call.name)}${input}${call.failedAt ? ` **(step ${call.failedAt}, failed)**` : ''}`
          }),
    )
    return parts.join(' → ') || 'none'
  }
  return parting === undefined
    ? `**Calls:** ${lineOf(after)}`
    : `**Calls before:** ${lineOf(before)}<br>**Calls after:** ${lineOf(after)}`
}
