import { charactersOf, SPACE } from '../python-text.js'
import { isAbsent, isText, isTrue, itemsOf, mapOf, Markup, text, type Data } from './data.js'
import { percentFormat } from './format.js'
import { RenderError } from './limits.js'
import { optionalText, TEXT_METHODS } from './methods.js'
import { whole } from './numbers.js'
import { takes, type Operation } from './signature.js'
import { capitalize, center, escape, firstCharacters, join, repeat, split, splitLines, wrap } from './text.js'

const TITLE_WORD = new RegExp(String.raw`[^-${SPACE}({[<]+`, 'g')
const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\xa0' }))

function stripTags(value: string): string {
  const plain = split(value.replace(/<!--.*?-->|<[^>]*>/gs, '')).join(' ')
  return plain.replace(/&(?:#(\d{1,5})|#(x[\da-f]{1,5})|([a-z]+));/gi, (typed, decimal, hex, name) => {
    const symbol = name ? ENTITIES.get(name) : String.fromCodePoint(Number(decimal ?? `0${hex}`))
    if (symbol === undefined) throw new RenderError(`striptags does not know ${typed}`)
    return symbol
  })
}

function truncate(
  value: string,
  size: Data = 255,
  cuts: Data = false,
  mark: Data = '...',
  extra?: Data,
): string {
  const [length, cutsWords, end, leeway] = [whole(size), isTrue(cuts), text(mark), whole(extra ?? 5)]
  const room = length - charactersOf(end).length
  if (room < 0) throw new RenderError(`truncate needs a length of at least ${length - room}`, 'template')
  if (charactersOf(value).length <= length + leeway) return value
  const kept = firstCharacters(value, room)
  return (cutsWords || !kept.includes(' ') ? kept : kept.slice(0, kept.lastIndexOf(' '))) + end
}

export const marginOf = (width: Data): string =>
  typeof width === 'string' ? width : repeat(' ', whole(width))

function indent(
  value: string,
  width: Data = 4,
  indentsFirst: Data = false,
  indentsBlank: Data = false,
): string {
  const margin = marginOf(width)
  const isIndented = (line: string, index: number): boolean =>
    index === 0 ? isTrue(indentsFirst) : isTrue(indentsBlank) || line !== ''
  return splitLines(`${value}\n`)
    .map((line, index) => (isIndented(line, index) ? text(margin) + line : line))
    .join('\n')
}

function quote(value: Data): string {
  const hex = (symbol: string): string => `%${symbol.charCodeAt(0).toString(16).toUpperCase()}`
  return encodeURIComponent(text(value).toWellFormed()).replace(/[!'()*]/g, hex)
}

const ON_TEXT: Record<string, Operation<string>> = {
  upper: TEXT_METHODS.upper,
  lower: TEXT_METHODS.lower,
  capitalize: TEXT_METHODS.capitalize,
  trim: TEXT_METHODS.strip,
  replace: TEXT_METHODS.replace,
  split: TEXT_METHODS.split,
  lines: TEXT_METHODS.splitlines,
  title: takes('', (value) => value.replace(TITLE_WORD, capitalize)),
  center: takes('width?', (value, width = 80) => center(value, whole(width))),
  string: takes('', (value) => value),
  safe: takes('', (value) => new Markup(value)),
  forceescape: takes('', (value) => new Markup(escape(value))),
  striptags: takes('', stripTags),
  wordcount: takes('', (value) => value.match(/[\p{L}\p{N}_]+/gu)?.length ?? 0),
  format: (value, positional, named) => percentFormat(value, named.size > 0 ? named : positional),
  truncate: takes('length? killwords? end? leeway?', truncate),
  indent: takes('width? first? blank?', indent),
  wordwrap: takes(
    'width? break_long_words? wrapstring? break_on_hyphens?',
    (value, width = 79, breaksWords = true, lineEnd = null, breaksHyphens = true) => {
      const separator = optionalText(lineEnd) ?? '\n'
      const wrapLine = (line: string): string =>
        join(wrap(line, whole(width), isTrue(breaksWords), isTrue(breaksHyphens)), separator)
      return join(splitLines(value).map(wrapLine), separator)
    },
  ),
}

const escapeOnce = takes('', (value) => (value instanceof Markup ? value : new Markup(escape(text(value)))))

export const TEXT_FILTERS: Record<string, Operation> = {
  e: escapeOnce,
  escape: escapeOnce,
  urlencode: takes('', (value) => {
    if (isText(value) || !(value instanceof Map || Array.isArray(value)))
      return quote(value).replaceAll('%2F', '/')
    const pairs = [...value].map((pair) => itemsOf(pair).map(quote).join('='))
    return pairs.join('&').replaceAll('%20', '+')
  }),
  xmlattr: takes('autospace?', (value, startsWithSpace = true) => {
    const attributes = [...mapOf(value)]
      .filter(([, item]) => !isAbsent(item))
      .map(([name, item]) => ` ${escape(text(name))}="${escape(text(item))}"`)
    return attributes.join('').slice(isTrue(startsWithSpace) ? 0 : 1)
  }),
}
for (const [name, filter] of Object.entries(ON_TEXT))
  TEXT_FILTERS[name] = (value, positional, named) => filter(text(value), positional, named)
