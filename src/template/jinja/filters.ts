import {
  asField,
  Cell,
  defined,
  isTrue,
  itemsOf,
  json,
  Missing,
  text,
  caseValues,
  type Data,
  type Named,
} from './data.js'
import { attributeOf, LIST_FILTERS } from './list-filters.js'
import { memberOf } from './members.js'
import { float, fromNumeric, integer, numeric, numericOf, round, toFixed, whole } from './numbers.js'
import { operationIn, takes, type Operation } from './signature.js'
import { TEXT_FILTERS } from './text-filters.js'
import { repeat } from './text.js'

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
  return json(value, {
    isSorted: true,
    indent: typeof indent === 'string' ? indent : repeat(' ', whole(indent)),
  })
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
  ...LIST_FILTERS,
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
    return fromNumeric(typeof number === 'number' ? Math.abs(number) : number < 0 ? -number : number)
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

export const isFilter = (name: string): boolean => Object.hasOwn(FILTERS, name)
