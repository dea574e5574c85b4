import type { PlannedCase } from '../grade/rubric.js'
import { count, listOf } from '../input/words.js'
import type { Note } from '../results/comparison.js'
import { LOSSES_TO_BREAK, MIN_LOSS } from '../results/looks.js'
import { isGraded, isUngraded, type Sample } from '../results/sample.js'
import { isBelow } from '../results/statistics.js'
import type { Samples } from './samples.js'

/** The cases that lose three points or more in each of their first six pairs. A mean can hide a few of them. */
export async function findBrokenCases(
  head: Samples,
  base: Samples,
  cases: PlannedCase[],
): Promise<{ broken: string[]; notes: Note[] }> {
  let suspects = cases
  const unsettled: string[] = []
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
      if (was === undefined || is === undefined) unsettled.push(id)
      return was !== undefined && is !== undefined && !isBelow(was - is, MIN_LOSS)
    })
  }
  const broken = suspects.map(({ testCase }) => testCase.id)
  const failed = [...head.all, ...base.all].filter(isUngraded).find(({ caseId }) => caseId === unsettled[0])
  if (!failed) return { broken, notes: [] }
  const message = `The search for broken cases was not finished (${count(unsettled.length, 'case')}): ${listOf(unsettled)}. ${failed.error.message}`
  return { broken, notes: [{ kind: 'caveat', message }] }
}
