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
