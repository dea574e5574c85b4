import type { CriterionVerdict } from '../grade/judgement.js'
import { groupBy } from '../input/group.js'
import { isGraded, type Sample } from './sample.js'
import { isBelow, mean } from './statistics.js'

/** For each criterion that the checklist judge ruled on, the share of a case's samples that did not meet it. */
export type UnmetShares = Map<string, number>

export function isUnmet({ verdict }: CriterionVerdict): boolean {
  return verdict === 'not-met'
}

export function unmetShares(samples: Sample[]): UnmetShares | undefined {
  const verdicts = samples.filter(isGraded).flatMap(({ judgement }) => judgement?.criteria ?? [])
  if (verdicts.length === 0) return undefined
  return new Map(
    [...groupBy(verdicts, ({ criterion }) => [criterion])].map(([criterion, own]) => [
      criterion,
      mean(own.map((verdict) => Number(isUnmet(verdict)))),
    ]),
  )
}

// With repeats, one more failure among several is noise.
const HALF = 0.5

/** Those that the base mostly met, and that now fail in at least half of the samples more. */
export function newlyUnmet(
  before: UnmetShares | undefined,
  after: UnmetShares | undefined,
): string[] | undefined {
  const criteria = [...(after ?? [])].flatMap(([criterion, share]) => {
    const earlier = before?.get(criterion) ?? 1
    return earlier < HALF && !isBelow(share - earlier, HALF) ? [criterion] : []
  })
  return criteria.length > 0 ? criteria : undefined
}
