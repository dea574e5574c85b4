/** Groups items by their keys, in the order in which the keys first appear. An item may have several. */
export function groupBy<T, Key = string>(items: T[], keysOf: (item: T) => Key[]): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key)
      if (group) group.push(item)
      else groups.set(key, [item])
    }
  }
  return groups
}

/** What two versions of a thing must have in common. Undefined matches nothing. */
export type MatchKey<T> = (item: T, side: 'head' | 'base') => string | undefined

/** The base's version of each of the head's items, by each key in turn. A match is exact, and unique among those left. */
export function matchUniquely<T, Earlier extends T>(
  head: T[],
  base: Earlier[],
  keys: MatchKey<T>[],
): Map<T, Earlier> {
  const matches = new Map<T, Earlier>()
  let [unmatched, left] = [head, base]
  for (const keyOf of keys) {
    const earlier = groupBy(left, (item) => [keyOf(item, 'base') ?? []].flat())
    for (const [key, [item, ...others]] of groupBy(unmatched, (own) => [keyOf(own, 'head') ?? []].flat())) {
      const [match, ...rivals] = earlier.get(key) ?? []
      if (item && match && others.length + rivals.length === 0) matches.set(item, match)
    }
    const taken = new Set(matches.values())
    unmatched = unmatched.filter((item) => !matches.has(item))
    left = left.filter((item) => !taken.has(item))
    if (unmatched.length === 0 || left.length === 0) break
  }
  return matches
}
