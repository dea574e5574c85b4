import { charactersOf, strip } from '../python-text.js'
import {
  Builtin,
  defined,
  describe,
  Missing,
  isTrue,
  itemsOf,
  mapOf,
  text,
  typedText,
  caseValues,
  type Data,
  type DataMap,
  type Named,
} from './data.js'
import { braceFormat } from './format.js'
import { RenderError } from './limits.js'
import { whole } from './numbers.js'
import { entryOf, equals } from './operators.js'
import { operationIn, takes, type Operation } from './signature.js'
import { capitalize, center, join, pad, replace, split, splitLines } from './text.js'

export const optionalText = (value: Data): string | undefined => (value === null ? undefined : text(value))

const stripping = (atStart: boolean, atEnd: boolean): Operation<string> =>
  takes('chars?', (value, chars = null) => strip(value, optionalText(chars), atStart, atEnd))
const splitting = (fromEnd: boolean): Operation<string> =>
  takes('sep? maxsplit?', (value, separator = null, limit = -1) =>
    split(value, optionalText(separator), whole(limit), fromEnd),
  )
const padding = (align: string): Operation<string> =>
  takes('width fillchar?', (value, width = 0, fill = ' ') => pad(value, whole(width), align, text(fill)))
const matching = (pattern: RegExp): Operation<string> => takes('', (value) => pattern.test(value))
const affix = (method: 'startsWith' | 'endsWith'): Operation<string> =>
  takes('affix', (value, given = '') =>
    (Array.isArray(given) ? given : [given]).some((part) => value[method](text(part))),
  )
const finding = (method: 'indexOf' | 'lastIndexOf'): Operation<string> =>
  takes('sub', (value, part = '') => {
    const index = value[method](text(part))
    return index < 0 ? index : charactersOf(value.slice(0, index)).length
  })

export const TEXT_METHODS = {
  upper: takes('', (value) => value.toUpperCase()),
  lower: takes('', (value) => value.toLowerCase()),
  capitalize: takes('', capitalize),
  title: takes('', (value) => value.replace(/\p{Cased}+/gu, capitalize)),
  strip: stripping(true, true),
  lstrip: stripping(true, false),
  rstrip: stripping(false, true),
  split: splitting(false),
  rsplit: splitting(true),
  splitlines: takes('keepends?', (value, keepsEnds = false) => splitLines(value, isTrue(keepsEnds))),
  partition: takes('sep', (value, separator = '') => {
    const [before = '', after] = split(value, text(separator), 1)
    return after === undefined ? [before, '', ''] : [before, separator, after]
  }),
  join: takes('items', (value, items = []) => join(itemsOf(items).map(text), value)),
  replace: takes('old new count?', (value, old = '', fresh = '', limit = null) =>
    replace(value, text(old), text(fresh), whole(limit ?? -1)),
  ),
  removeprefix: takes('prefix', (value, part = '') =>
    value.startsWith(text(part)) ? value.slice(text(part).length) : value,
  ),
  removesuffix: takes('suffix', (value, part = '') =>
    value.endsWith(text(part)) ? value.slice(0, value.length - text(part).length) : value,
  ),
  startswith: affix('startsWith'),
  endswith: affix('endsWith'),
  find: finding('indexOf'),
  rfind: finding('lastIndexOf'),
  count: takes('sub', (value, part = '') =>
    text(part) ? split(value, text(part)).length - 1 : charactersOf(value).length + 1,
  ),
  ljust: padding('<'),
  rjust: padding('>'),
  center: takes('width fillchar?', (value, width = 0, fill = ' ') => center(value, whole(width), text(fill))),
  zfill: takes('width', (value, width = 0) => {
    const sign = /^[-+]?/.exec(value)?.[0] ?? ''
    return sign + pad(value.slice(sign.length), whole(width) - sign.length, '>', '0')
  }),
  format: braceFormat,
  islower: takes('', (value) => /\p{Ll}/u.test(value) && !/[\p{Lu}\p{Lt}]/u.test(value)),
  isupper: takes('', (value) => /\p{Lu}/u.test(value) && !/[\p{Ll}\p{Lt}]/u.test(value)),
  isspace: takes('', (value) => value !== '' && strip(value) === ''),
  isascii: matching(/^\p{ASCII}*$/u),
  isdigit: matching(/^\p{Nd}+$/u),
  isnumeric: matching(/^\p{N}+$/u),
  isalpha: matching(/^\p{L}+$/u),
  isalnum: matching(/^[\p{L}\p{N}]+$/u),
} satisfies Record<string, Operation<string>>

/** A case's values are shared between renders, so only the template's own can change. */
function changing<Subject extends object>(
  change: (subject: Subject, value: Data) => unknown,
): Operation<Subject> {
  return takes('value', (subject, value = null) => {
    if (caseValues.has(subject))
      throw new RenderError("a case's list or map cannot be changed. Copy it with .copy()", 'template')
    change(subject, value)
    return null
  })
}

const MAP_METHODS: Record<string, Operation<DataMap>> = {
  items: takes('', (map) => [...map]),
  keys: takes('', (map) => [...map.keys()]),
  values: takes('', (map) => [...map.values()]),
  get: takes('key default?', (map, key = null, fallback = null) => {
    const entry = entryOf(map, key)
    return entry === undefined ? fallback : entry
  }),
  copy: takes('', (map) => new Map(map)),
  update: changing((map, other) => mapOf(other).forEach((value, key) => map.set(key, value))),
}

const LIST_METHODS: Record<string, Operation<Data[]>> = {
  count: takes('value', (list, value = null) => list.filter((item) => equals(item, value)).length),
  index: takes('value', (list, value = null) => {
    const index = list.findIndex((item) => equals(item, value))
    if (index < 0) throw new RenderError(`${describe(value)} is not in the list`)
    return index
  }),
  copy: takes('', (list) => [...itemsOf(list)]),
  append: changing((list, value) => list.push(value)),
  extend: changing((list, values) => itemsOf(values).forEach((value) => list.push(value))),
}

export function callMethod(subject: Data, name: string, positional: Data[], named: Named): Data {
  const apply = <Subject>(table: Record<string, Operation<Subject>>, value: Subject): Data =>
    operationIn(table, name, 'method')(value, positional, named)
  if (subject instanceof Builtin) return invoke(subject.member(name) ?? new Missing(name), positional, named)
  if (Array.isArray(subject) && Object.hasOwn(LIST_METHODS, name)) return apply(LIST_METHODS, subject)
  if (Object.hasOwn(MAP_METHODS, name)) return apply(MAP_METHODS, mapOf(subject))
  if (typedText(subject) === undefined) throw new RenderError(`${describe(subject)} has no method "${name}"`)
  return apply(TEXT_METHODS, text(subject))
}

export function invoke(callee: Data, positional: Data[], named: Named): Data {
  if (callee instanceof Builtin && callee.call) return callee.call(positional, named)
  throw new RenderError(`${describe(defined(callee))} cannot be called`, 'template')
}
