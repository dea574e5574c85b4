// Jinja's filters and tests. The filters of text have their own file.
import { Numeral } from '../../input/values.js'
import {
  asField,
  Builtin,
  caseValues,
  Cell,
  defined,
  isEmpty,
  isText,
  isTrue,
  itemsOf,
  json,
  mapOf,
  Markup,
  Missing,
  MissingError,
  text,
  unpacked,
  type Data,
  type Named,
} from './data.js'
import { countSteps, RenderError } from './limits.js'
import { callMethod } from './methods.js'
import { calculate, float, integer, numeric, numericOf, round, toFixed, whole } from './numbers.js'
import { arithmetic, compare, equals, groups, memberOf, order, range, sequenceOf } from './operators.js'
import { operationIn, takes, type Operation } from './signature.js'
import { marginOf, TEXT_FILTERS } from './text-filters.js'
import { join, reverse } from './text.js'

type Key = (item: Data) => Data

/** Reads `attribute="user.name"` of an item. */
function attributeOf(path: Data, fallback: Data = null): Key {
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

const orDefault = takes('default_value? boolean?', (value, fallback = '', replacesFalse = false) =>
  value instanceof Missing || (isTrue(replacesFalse) && !isTrue(value) && !(value instanceof Cell))
    ? fallback
    : value,
)

/**
 * Nothing is escaped for HTML. Jinja2 sorts the keys, but a case's own value on one line stays as written.
 * Other arguments, such as `ensure_ascii`, are ignored.
 */
const toJson: Operation = (value, [first], named) => {
  const indent = first ?? named.get('indent') ?? null
  if (indent === null) return json(value, { isSorted: !caseValues.has(value as object) })
  return json(value, { isSorted: true, indent: marginOf(indent) })
}

/** Python also reads "+5", "5." and "1_000" as numbers. */
function readNumber(value: Data): bigint | number | undefined {
  if (typeof value !== 'string') return numericOf(defined(value))
  return numericOf(value.trim().replace(/^\+(?!-)|(?<=\d)_(?=\d)|(?<=^[-+]?\d+)\.$/g, ''))
}

function toInteger(value: Data, fallback: Data = 0, base: Data = 10): Data {
  const prefix = { 2: '0b', 8: '0o', 16: '0x' }[whole(base)]
  if (prefix && (typeof value === 'string' || value instanceof Cell)) {
    const digits = prefix + text(value).trim().toLowerCase().replace(prefix, '')
    if (!Number.isNaN(Number(digits))) return integer(BigInt(digits))
  }
  const number = readNumber(value)
  if (number === undefined) return fallback
  return integer(typeof number === 'bigint' ? number : BigInt(Math.trunc(number)))
}

function fileSize(value: Data, binary: Data = false): string {
  const [bytes, base] = [Number(numeric(value)), isTrue(binary) ? 1024 : 1000]
  if (bytes < base) return bytes === 1 ? '1 Byte' : `${Math.trunc(bytes)} Bytes`
  let power = 1
  while (power < 8 && bytes >= base ** (power + 1)) power++
  const unit = isTrue(binary) ? `${'KMGTPEZY'[power - 1]}iB` : `${'kMGTPEZY'[power - 1]}B`
  return `${toFixed(bytes / base ** power, 1)} ${unit}`
}

const mapAttribute = takes('attribute default?', (value, path = null, fallback) =>
  itemsOf(value).map(attributeOf(path, fallback)),
)

const FILTERS: Record<string, Operation> = {
  ...TEXT_FILTERS,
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
  default: orDefault,
  d: orDefault,
  tojson: toJson,
  // Its name in promptfoo.
  dump: toJson,
  pprint: takes('', (value) =>
    json(value, { isSorted: true, indent: '    ', hasTrailingComma: true, nullText: 'none' }),
  ),
  attr: takes('name', (value, name = '') => {
    const member = memberOf(value, name)
    return member === undefined ? new Missing(text(name)) : asField(member)
  }),
  bool: takes('', isTrue),
  int: takes('default? base?', toInteger),
  float: takes('default?', (value, fallback = float(0)) => {
    const number = readNumber(value)
    return number === undefined ? fallback : float(Number(number))
  }),
  abs: takes('', (value) => {
    const number = numeric(value)
    return typeof number === 'number' ? float(Math.abs(number)) : integer(number < 0 ? -number : number)
  }),
  round: takes('precision? method?', (value, digits = 0, method = 'common') =>
    round(numeric(value), whole(digits), text(method)),
  ),
  filesizeformat: takes('binary?', fileSize),
  map: (value, [name, ...rest], named) =>
    name === undefined
      ? mapAttribute(value, [], named)
      : itemsOf(value).map((item) => applyFilter(text(name), item, rest, named)),
}

export function applyFilter(name: string, value: Data, positional: Data[], named: Named): Data {
  return operationIn(FILTERS, name, 'filter')(value, positional, named)
}

const is = (check: (value: Data) => Data): Operation => takes('', check)
const isNumber = (value: Data): boolean => typeof value === 'number' || value instanceof Numeral
const isInteger = (value: Data): boolean => isNumber(value) && typeof numericOf(value) === 'bigint'
const isMarkup = (value: Data): boolean => value instanceof Markup
const isSequence = (value: Data): boolean => isText(value) || Array.isArray(value) || value instanceof Map
const hasRemainder = (value: Data, divisor: Data, remainder: number): boolean =>
  !isEmpty(value) && equals(calculate('%', numeric(value), numeric(divisor)), remainder)

/** Each operator, with its other names. */
const COMPARISONS = ['== eq equalto', '!= ne', '< lt lessthan', '<= le', '> gt greaterthan', '>= ge', 'in']

const TESTS: Record<string, Operation> = {
  defined: is((value) => !(value instanceof Missing)),
  undefined: is((value) => value instanceof Missing),
  none: is((value) => value === null),
  boolean: is((value) => typeof value === 'boolean'),
  true: is((value) => value === true),
  false: is((value) => value === false),
  number: is((value) => isNumber(value) || typeof value === 'boolean'),
  integer: is(isInteger),
  int: is(isInteger),
  float: is((value) => isNumber(value) && typeof numericOf(value) === 'number'),
  string: is(isText),
  safe: is(isMarkup),
  escaped: is(isMarkup),
  test: is((value) => Object.hasOwn(TESTS, text(value))),
  filter: is((value) => Object.hasOwn(FILTERS, text(value))),
  mapping: is((value) => value instanceof Map),
  sequence: is(isSequence),
  iterable: is(isSequence),
  callable: is((value) => value instanceof Builtin && value.call !== undefined),
  lower: is((value) => callMethod(text(value), 'islower', [], new Map())),
  upper: is((value) => callMethod(text(value), 'isupper', [], new Map())),
  odd: is((value) => hasRemainder(value, 2, 1)),
  even: is((value) => hasRemainder(value, 2, 0)),
  divisibleby: takes('num', (value, divisor = 1) => hasRemainder(value, divisor, 0)),
  sameas: takes('other', (value, other) => value === other),
  startingwith: takes('prefix', (value, prefix = '') => text(value).startsWith(text(prefix))),
  endingwith: takes('suffix', (value, suffix = '') => text(value).endsWith(text(suffix))),
}
for (const names of COMPARISONS.map((line) => line.split(' ')))
  for (const name of names)
    TESTS[name] = takes('other', (value, other = null) => compare(names[0] ?? '', value, other))

export function applyTest(name: string, value: Data, positional: Data[], named: Named): boolean {
  return isTrue(operationIn(TESTS, name, 'test')(value, positional, named))
}
