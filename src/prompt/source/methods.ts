import { strip, SPACE } from '../../template/python-text.js'
import { format } from './python-format.js'
import { constantOf, refuse, textOf, type Lazy, type Reading } from './reading.js'
import { Text } from './text.js'

export const MAX_TEXT_LENGTH = 2_000_000

export interface Call {
  method: string
  receiver: Reading
  args: Lazy[]
  keywords: Reading | undefined
}

export const PYTHON_FUNCTIONS = new Map([
  ['textwrap.dedent', dedent],
  ['inspect.cleandoc', cleandoc],
])

const TRIMS = new Map<string, (text: string) => string>([
  ['trim', (text) => text.trim()],
  ['trimStart', (text) => text.trimStart()],
  ['trimEnd', (text) => text.trimEnd()],
])

export function reindent(argument: Reading, apply: (text: string) => string): Text {
  const text = textOf(argument)
  if (UNUSUAL_INDENT.test(text.shown))
    refuse(argument, 'is indented with white space that versions of Python treat differently')
  return Text.edit([text], apply)
}

export function repeat(reading: Reading, times: Reading | undefined): Text | undefined {
  if (times?.kind !== 'scalar' || !/^\d+$/.test(times.printed)) return undefined
  const text = textOf(reading)
  if (text.shown.length * Number(times.value) > MAX_TEXT_LENGTH) refuse(reading, 'is repeated too often')
  return Text.edit([text], (value) => value.repeat(Number(times.value)))
}

/** The result of a method of a Python string, or nothing when it is not one that is read. */
export function pythonMethod({ method, receiver, args, keywords }: Call): Text | undefined {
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

export function javaScriptMethod({ method, receiver, args }: Call): Text | undefined {
  const [first, second] = args.map((argument) => argument())
  if (method === 'join' && (!first || first.kind === 'text'))
    return join(receiver, first?.text ?? new Text([',']))
  if (receiver.kind !== 'text') return undefined
  const trim = TRIMS.get(method)
  if (trim) return Text.edit([receiver.text], trim)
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
