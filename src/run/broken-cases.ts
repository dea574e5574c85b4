import type { PlannedCase } from '../grade/rubric.js'
import { isGraded, type Sample } from '../results/sample.js'
import { isBelow } from '../results/statistics.js'
import type { Samples } from './samples.js'

export const LOSSES_TO_BREAK = 6
const MIN_LOSS = 3

/** The cases that lose three points or more in each of their first six pairs. A mean can hide a few of them. */
export async function findBrokenCases(head: Samples, base: Samples, cases: PlannedCase[]): Promise<string[]> {
  let suspects = cases
  for (let rounds = 1; rounds <= LOSSES_TO_BREAK; rounds++) {
    const scoresIn = (samples: Sample[]): Map<string, number> =>
      new Map(
        samples
          .filter(isGraded)
          .flatMap(({ caseId, repeat, score }) => (repeat === rounds - 1 ? [[caseId, score]] : [])),
      )
    const after = scoresIn(await head.upTo(rounds, suspects))
    const before = scoresIn(await base.upTo(rounds, suspects))
    suspects = suspects.filter(({ testCase: { id } }) => {
      const [was, is] = [before.get(id), after.get(id)]
      return was !== undefined && is !== undefined && !isBelow(was - is, MIN_LOSS)
    })
  }
  return suspects.map(({ testCase }) => testCase.id)
}
