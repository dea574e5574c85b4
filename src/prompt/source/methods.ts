// The operations on strings that are read.
import { strip, SPACE } from '../../template/python-text.js'
import { constantOf, entriesOf, refuse, Text, textOf, type Lazy, type Reading } from './reading.js'

export const MAX_TEXT_LENGTH = 2_000_000

export const PYTHON_FUNCTIONS = new Map([
  ['textwrap.dedent', dedent],
  ['inspect.cleandoc', cleandoc],
])

export function reindent(argument: Reading, apply: (text: string) => string): Text | undefined {
  if (argument.kind !== 'text') return undefined
  if (UNUSUAL_INDENT.test(argument.text.shown))
    refuse(argument, 'is indented with white space that versions of Python treat differently')
  return Text.edit([argument.text], apply)
}

export function repeat(reading: Reading, times: Reading | undefined): Text | undefined {
  if (times?.kind !== 'scalar' || !/^\d+$/.test(times.printed)) return undefined
  const text = textOf(reading)
  if (text.shown.length * Number(times.value) > MAX_TEXT_LENGTH) refuse(reading, 'is repeated too often')
  return Text.edit([text], (value) => value.repeat(Number(times.value)))
}

/** The result of a method of a Python string, or nothing when it is not one that is read. */
export function pythonMethod(
  method: string,
  receiver: Reading,
  args: Lazy[],
  keywords?: Reading,
): Text | undefined {
  if (receiver.kind !== 'text') return undefined
  if (method === 'format') return format(receiver, args, keywords)
  if (keywords?.kind === 'object' && (keywords.entries.size > 0 || keywords.rest)) return undefined
  const [first, second, third] = args.map((argument) => argument())
  const constant = constantOf(first)
  if (method === 'join' && first) return join(first, receiver.text)
  if (/^[lr]?strip$/.test(method) && (!first || constant !== undefined))
    return Text.edit([receiver.text], (text) =>
      strip(text, constant, method !== 'rstrip', method !== 'lstrip'),
    )
  if (method === 'replace' && constant && second && !third)
    return Text.edit([receiver.text, textOf(second)], (text, value) => text.split(constant).join(value))
  return undefined
}

export function javaScriptMethod(method: string, receiver: Reading, args: Lazy[]): Text | undefined {
  const [first, second] = args.map((argument) => argument())
  if (method === 'join' && (!first || first.kind === 'text'))
    return join(receiver, first?.text ?? new Text([',']))
  if (receiver.kind !== 'text') return undefined
  if (method === 'trim' || method === 'trimStart' || method === 'trimEnd')
    return Text.edit([receiver.text], (text) => text[method]())
  if (method === 'concat') return Text.join([receiver.text, ...args.map((argument) => textOf(argument()))])
  if (method === 'repeat') return repeat(receiver, first)
  if ((method !== 'replace' && method !== 'replaceAll') || !first || !second) return undefined
  const pattern = constantOf(first) ?? literalPattern(first.name)
  if (pattern === undefined) return undefined
  // The built-in method, so that a `$&` in the value means what it means to the program.
  return Text.edit([receiver.text, textOf(second)], (text, value) => text[method](pattern, value))
}

/** A pattern such as `/\{task\}/g` that matches one fixed text. Any other could take for ever to run. */
export function literalPattern(written: string): RegExp | undefined {
  const [, source, flags] = /^\/((?:[\w <>%@#:-]|\\[^\w\s]|\{(?!\d)|\})+)\/(g?)$/.exec(written) ?? []
  return source === undefined ? undefined : new RegExp(source, flags)
}

function join(list: Reading, separator: Text): Text | undefined {
  if (list.kind !== 'list') return undefined
  const items = list.items.map((item) => item())
  const isPrinted = items.every(({ kind }) => kind === 'text' || kind === 'unknown')
  return isPrinted ? Text.join(items.map(textOf), separator) : undefined
}

/** `template.format(...)`. With `**values` that are not written out, a field is the case's variable of that name. */
function format(template: Reading, args: Lazy[], keywords: Reading | undefined): Text {
  const named = keywords?.kind === 'object' ? keywords : undefined
  let position = 0
  return substitute(template, /(\{\{|\}\}|\{[^{}]*\}|[{}])/, (token) => {
    if (token === '{{' || token === '}}') return new Text([token.charAt(0)])
    const [, field, path = '', suffix = ''] =
      /^\{([\p{L}\p{N}_]*)([.[][^!:]*)?(?:!s)?([!:].*)?\}$/u.exec(token) ?? []
    if (field === undefined) refuse(template, `has a "${token}" that format() rejects`)
    const argument = /^\d*$/.test(field)
      ? args[field ? Number(field) : position++]
      : named?.entries.get(field)
    const value: Reading | undefined =
      argument?.() ?? (named?.rest && { kind: 'unknown', name: field, place: template.place })
    if (!value) refuse(template, `gets no value for ${token}`)
    if (!path && !suffix) return textOf(value)
    if (value.kind !== 'unknown') refuse(template, `formats a value in ${token}`)
    return textOf({
      ...value,
      fallback: undefined,
      code: suffix ? () => ({ isInput: false, digest: `${value.code?.().digest}${suffix}` }) : value.code,
      name: value.name + path.replace(/\[(\D[^\]]*)\]/g, '["$1"]') + suffix,
    })
  })
}

/** `template % values` */
export function percentFormat(template: Reading, values: Reading): Text {
  const args = values.kind === 'list' && values.isTuple ? [...values.items] : [() => values]
  return substitute(template, /(%(?:\([^()]*\))?.?)/s, (token) => {
    if (token === '%%') return new Text(['%'])
    const [, key, conversion] = /^%(?:\((.*)\))?([sd])$/s.exec(token) ?? []
    if (!conversion) refuse(template, `formats a value with "${token}"`)
    const value = (key === undefined ? args.shift() : entriesOf(values).get(key))?.()
    if (!value) refuse(template, `gets no value for ${token}`)
    if (conversion === 'd' && !/^-?\d+$/.test(textOf(value).constant ?? ''))
      refuse(template, `formats a value with "${token}"`)
    return textOf(value)
  })
}

/** `token` must have one group, around all of it. */
function substitute(template: Reading, token: RegExp, fill: (token: string) => Text): Text {
  const source = constantOf(template) ?? refuse(template, 'is formatted after values were put into it')
  return Text.join(
    source.split(token).map((part, index) => (index % 2 === 1 ? fill(part) : new Text([part]))),
  )
}

/** Versions of Python disagree on whether white space other than spaces and tabs is indentation. */
const UNUSUAL_INDENT = new RegExp(String.raw`(?:^|\n)[ \t]*(?![ \t\n])[${SPACE}]`)

/** textwrap.dedent */
function dedent(text: string): string {
  const lines = text.split('\n').map((line) => (/^[ \t]+$/.test(line) ? '' : line))
  const indents = lines.filter(Boolean).map((line) => /^[ \t]*/.exec(line)?.[0] ?? '')
  let margin = indents[0] ?? ''
  for (const indent of indents) while (!indent.startsWith(margin)) margin = margin.slice(0, -1)
  return lines.map((line) => line.slice(margin.length)).join('\n')
}

/** inspect.cleandoc */
function cleandoc(text: string): string {
  const [first = '', ...rest] = expandTabs(text).split('\n')
  const indents = rest.map((line) => line.search(/[^ ]/)).filter((indent) => indent >= 0)
  const margin = indents.length > 0 ? indents.reduce((a, b) => Math.min(a, b)) : 0
  return strip([first.replace(/^ +/, ''), ...rest.map((line) => line.slice(margin))].join('\n'), '\n')
}

function expandTabs(text: string): string {
  let column = 0
  return Array.from(text, (point) => {
    const width = point === '\t' ? 8 - (column % 8) : 1
    column = point === '\n' || point === '\r' ? 0 : column + width
    return point === '\t' ? ' '.repeat(width) : point
  }).join('')
}
