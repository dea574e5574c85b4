import { asPlain, type Fields } from '../../input/values.js'
import type { ReadContext } from '../../suite/datasets/row.js'

export interface Insertion {
  at: number
  text: string
}

/** Gives what to insert, in order. Nothing is ever removed. */
export type Appender = (text: string, rows: Fields[], context: ReadContext) => Insertion[]

/** Whole lines, at an offset that may follow a line with no end. */
export function linesAt(text: string, at: number, lines: string): Insertion {
  return { at, text: at === 0 || /[\r\n]/.test(text.charAt(at - 1)) ? lines : `\n${lines}` }
}

export function indented(lines: string, indent: string): string {
  return lines.replace(/[^\n]+/g, `${indent}$&`)
}

/** The white space that starts the line on which an offset lies. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? ''
}

/** A list between square brackets, by its offsets. */
export interface Brackets {
  open: number
  close: number
  last: { start: number; end: number } | undefined
}

export function intoBrackets(text: string, rows: Fields[], { open, close, last }: Brackets): Insertion[] {
  const lastText = last && text.slice(last.start, last.end)
  const outer = indentAt(text, open)
  const indent =
    (last && indentAt(text, last.start).length > outer.length && indentAt(text, last.start)) || `${outer}  `
  const step = lastText?.includes('\n') === false ? undefined : indent.slice(outer.length)
  const items = indented(rows.map((row) => JSON.stringify(asPlain(row), null, step)).join(',\n'), indent)

  // After any comment that follows the last item.
  const at = text.slice(0, close).trimEnd().length
  const comma = last && !/^\s*,/.test(text.slice(last.end, close)) ? [{ at: last.end, text: ',' }] : []
  return [...comma, { at, text: `\n${items}${text.slice(at, close).includes('\n') ? '' : `\n${outer}`}` }]
}
