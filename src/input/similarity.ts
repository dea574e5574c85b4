import { groupBy } from './group.js'

export const MIN_SIMILARITY = 0.5

/** The share of their items that two lists have in common, in any order. */
export function similarity(a: string[], b: string[]): number {
  const unmatched = groupBy(a, (word) => [word])
  const shared = b.filter((word) => unmatched.get(word)?.pop()).length
  return (2 * shared) / (a.length + b.length || 1)
}
