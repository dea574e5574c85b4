import { arithmetic } from './arithmetic.js'
import {
  asField,
  defined,
  isText,
  isTrue,
  itemsOf,
  json,
  mapOf,
  Missing,
  MissingError,
  text,
  unpacked,
  type Data,
} from './data.js'
import { countSteps, RenderError } from './limits.js'
import { groups, memberOf, range, sequenceOf } from './members.js'
import { numericOf, whole } from './numbers.js'
import { equals, order } from './comparison.js'
import { takes, type Operation } from './signature.js'
import { applyTest } from './tests.js'
import { join, reverse } from './text.js'

type Key = (item: Data) => Data

/** Reads `attribute="user.name"` of an item. */
export function attributeOf(path: Data, fallback: Data = null): Key {
  const steps = path === null ? [] : text(path).split('.')
  return (item) =>
    steps.reduce((object, step) => {
      const value = memberOf(object, /^\d+$/.test(step) ? Number(step) : step)
      return value === undefined ? (fallback ?? new Missing(undefined)) : value
    }, item)
}

function sortKey(path: Data, isCaseSensitive: Data, fallback: Data = null): Key {
  const read = attributeOf(path, fallback)
  return (item) => {
    const value = defined(read(item))
    return typeof value === 'string' && !isTrue(isCaseSensitive) ? text(value).toLowerCase() : value
  }
}

function sorted(items: Data[], key: Key, isReversed: Data = false): Data[] {
  const sign = isTrue(isReversed) ? -1 : 1
  return items
    .map((item) => ({ item, key: key(item) }))
    .toSorted((a, b) => sign * order(a.key, b.key, true))
    .map(({ item }) => item)
}

const orMissing = (value: Data | undefined): Data =>
  value === undefined ? new Missing('item in the list') : value

const extreme = (isLargest: boolean): Operation =>
  takes('case_sensitive? attribute?', (value, isCaseSensitive = false, path = null) =>
    orMissing(sorted(itemsOf(value), sortKey(path, isCaseSensitive), isLargest)[0]),
  )

function selecting(keeps: boolean, hasAttribute: boolean): Operation {
  return (value, positional, named) => {
    const read = attributeOf(hasAttribute ? (positional[0] ?? null) : null)
    const [test, ...rest] = positional.slice(Number(hasAttribute))
    // As in `item.count > 2`, text that looks like a number is compared with a number as one.
    const subject: Key = (item) =>
      hasAttribute && typeof rest[0] === 'number' ? asField(read(item)) : read(item)
    const passes = (item: Data): boolean =>
      test === undefined ? isTrue(read(item)) : applyTest(text(test), subject(item), rest, named)
    return itemsOf(value).filter((item) => passes(item) === keeps)
  }
}

function groupBy(value: Data, path: Data = null, fallback: Data = null, isCaseSensitive: Data = false): Data {
  const key = sortKey(path, isCaseSensitive, fallback)
  const result: [Data, Data[]][] = []
  for (const item of sorted(itemsOf(value), key)) {
    const members = result.at(-1)?.[1]
    if (members && equals(key(members[0] as Data), key(item))) members.push(item)
    else result.push([attributeOf(path, fallback)(item), [item]])
  }
  for (const group of result) groups.add(group)
  return result
}

function unique(value: Data, isCaseSensitive: Data = false, path: Data = null): Data {
  const [read, seen] = [sortKey(path, isCaseSensitive), new Set<string>()]
  return itemsOf(value).filter((item) => {
    const key = read(item)
    const identity = String((isText(key) ? undefined : numericOf(key)) ?? json(key))
    return !seen.has(identity) && seen.add(identity)
  })
}

function positive(value: Data): number {
  if (whole(value) < 1) throw new RenderError('the count must be at least 1')
  return whole(value)
}

function filled(items: Data[], length: number, filler: Data): Data[] {
  return filler === null ? items : [...items, ...range(items.length, length, 1).map(() => filler)]
}

const length = takes('', (value) => sequenceOf(value).length)

export const LIST_FILTERS: Record<string, Operation> = {
  length,
  count: length,
  first: takes('', (value) => orMissing(sequenceOf(value).at(0))),
  last: takes('', (value) => orMissing(sequenceOf(value).at(-1))),
  list: takes('', (value) => {
    const items = sequenceOf(value)
    countSteps(items.length)
    return Array.from<Data>(items)
  }),
  reverse: takes('', (value) => (isText(value) ? reverse(text(value)) : itemsOf(value).toReversed())),
  join: takes('d? attribute?', (value, separator = '', path = null) => {
    const items = itemsOf(value).map(attributeOf(path))
    // An attribute that no item has is more likely misspelt than optional.
    if (path !== null && items.length > 0 && items.every((item) => item instanceof Missing))
      throw new MissingError(text(path))
    return join(items.map(text), text(separator))
  }),
  sum: takes('attribute? start?', (value, path = null, start = 0) =>
    itemsOf(value)
      .map(attributeOf(path))
      .reduce((total, item) => arithmetic('+', total, item), start),
  ),
  min: extreme(false),
  max: extreme(true),
  sort: takes(
    'reverse? case_sensitive? attribute?',
    (value, isReversed, isCaseSensitive = false, paths = null) => {
      const keys = (paths === null ? [null] : text(paths).split(',')).map((path) =>
        sortKey(path && path.trim(), isCaseSensitive),
      )
      return sorted(itemsOf(value), (item) => keys.map((key) => key(item)), isReversed)
    },
  ),
  dictsort: takes('case_sensitive? by? reverse?', (value, isCaseSensitive = false, by = 'key', isReversed) =>
    sorted([...mapOf(value)], sortKey(Number(by === 'value'), isCaseSensitive), isReversed),
  ),
  items: takes('', (value) => (value instanceof Missing ? [] : [...mapOf(value)])),
  unique: takes('case_sensitive? attribute?', unique),
  groupby: takes('attribute default? case_sensitive?', groupBy),
  chain(value, others) {
    const parts = [value, ...others].map(unpacked)
    return parts.every((part) => part instanceof Map)
      ? new Map(parts.flatMap((part) => [...mapOf(part)]))
      : parts.flatMap(itemsOf)
  },
  select: selecting(true, false),
  reject: selecting(false, false),
  selectattr: selecting(true, true),
  rejectattr: selecting(false, true),
  batch: takes('linecount fill_with?', (value, count = 1, filler = null) => {
    const [items, size] = [itemsOf(value), positive(count)]
    return range(0, items.length, size).map((start) => filled(items.slice(start, start + size), size, filler))
  }),
  slice: takes('slices fill_with?', (value, count = 1, filler = null) => {
    const [items, parts] = [itemsOf(value), positive(count)]
    const size = Math.floor(items.length / parts)
    const startOf = (part: number): number => part * size + Math.min(part, items.length % parts)
    return range(0, parts, 1).map((part) =>
      filled(items.slice(startOf(part), startOf(part + 1)), size + 1, filler),
    )
  }),
}
