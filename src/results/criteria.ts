import type { CriterionVerdict } from '../grade/judgement.js'
import { groupBy } from '../input/group.js'
import { isGraded, type Sample } from './sample.js'
import { isBelow } from './statistics.js'

export function isUnmet({ verdict }: CriterionVerdict): boolean {
  return verdict === 'not-met'
}

/** For each criterion that the checklist judge ruled on, the share of a case's samples that did not meet it. */
function unmetShares(samples: Sample[]): Map<string, number> {
  const verdicts = samples.filter(isGraded).flatMap(({ judgement }) => judgement?.criteria ?? [])
  const groups = [...groupBy(verdicts, ({ criterion }) => [criterion])]
  return new Map(groups.map(([criterion, own]) => [criterion, own.filter(isUnmet).length / own.length]))
}

// With repeats, one more failure among several is noise.
const HALF = 0.5

/** The criteria that the base mostly met, and that now fail in at least half of the samples more. */
export function newlyUnmet(base: Sample[] = [], head: Sample[] = []): string[] | undefined {
  const before = unmetShares(base)
  const criteria = [...unmetShares(head)].flatMap(([criterion, share]) => {
    const earlier = before.get(criterion) ?? 1
    return earlier < HALF && !isBelow(share - earlier, HALF) ? [criterion] : []
  })
  return criteria.length > 0 ? criteria : undefined
}
