// What the page and the comment both need of a sample's steps.
import type { ResultRow } from '../results/format.js'
import type { StepCall } from '../suite/steps.js'

export function isFailingCall(row: ResultRow | undefined, step: number, call: number): boolean {
  return row?.problem?.step === step + 1 && row.problem.call === call + 1
}

export function firstDifference<T>(own: T[], other: T[], keyOf: (item: T) => unknown): number | undefined {
  const [a = [], b = []] = [own, other].map((items) => items.map((item) => JSON.stringify(keyOf(item))))
  return [...(a.length > b.length ? a : b).keys()].find((index) => a[index] !== b[index])
}

export const callKey = (call: StepCall): unknown => [call.name, call.input]
