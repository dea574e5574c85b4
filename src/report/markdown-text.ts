import { oneLine, shorten } from '../input/words.js'
import { joined, type Maybe } from './plain-text.js'

export const ICONS = { passed: '✅', failed: '❌', worse: '🔻', incomplete: '⚠️', skipped: '⏭️' }

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '|': '&#124;' }

// oxlint-disable-next-line no-control-regex
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g

/** Untrusted text for a line or a table cell. A zero-width space keeps GitHub from linking or mentioning. */
export function inline(text: string, length = 400): string {
  return oneLine(text, length)
    .replace(CONTROLS, '')
    .replace(/@|#|:(?=\/\/)|\bwww(?=\.)|\bGH(?=-\d)/gi, '$&\u200b')
    .replace(/[\\`*_[\]~]|\$(?!\d)|^[#+-]/g, '\\$&')
    .replace(/[&<>|]/g, (character) => ENTITIES[character] ?? '')
}

/** The same, with its line breaks kept. */
export function paragraph(text: string, length: number): string {
  const lines = shorten(text.trim(), length).split('\n')
  return lines.map((line) => inline(line, length)).join('<br>')
}

/** The same inside an HTML tag such as <summary>, where a backslash escapes nothing. */
export function insideTag(text: string, length: number): string {
  return inline(text, length).replace(/\\(.)/g, '$1')
}

/** An id or a name: as code when that is safe in a table, and as text otherwise. */
export function name(text: string): string {
  return /^[\w./-]{1,60}$/.test(text) ? `\`${text}\`` : inline(text, 60)
}

/** Untrusted text in a fence that is longer than any run of backticks in it. */
export function fenced(text: string, language: string, length: number): string {
  const shown = shorten(text.replace(CONTROLS, '').trimEnd(), length)
  const longestRun = (shown.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2)
  const fence = '`'.repeat(longestRun + 1)
  return `${fence}${language}\n${shown}\n${fence}`
}

export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`
}

export function tableRow(cells: string[]): string {
  return `| ${cells.join(' | ')} |`
}

/** `alignment` has an `l` or an `r` for each column. */
export function table(header: string[], alignment: string, rows: string[]): string {
  const rules = Array.from(alignment, (side) => (side === 'r' ? '--:' : ':--'))
  return [tableRow(header), tableRow(rules), ...rows].join('\n')
}

/** Renders items in order for as long as they fit in `bytes`. */
export function whileFitting<T>(items: T[], bytes: number, render: (item: T) => string): string[] {
  const rendered: string[] = []
  let room = bytes
  for (const item of items) {
    const text = render(item)
    if ((room -= Buffer.byteLength(text) + 2) < 0) break
    rendered.push(text)
  }
  return rendered
}

export function blocks(texts: Maybe<string>[]): string {
  return joined('\n\n', texts)
}

export function bullets(texts: string[], bytes: number): string {
  const lines = whileFitting(texts, bytes, (text) => `- ${inline(text, 600)}`)
  const leftOut = texts.length - lines.length
  return joined('\n', [...lines, leftOut > 0 && `- and ${leftOut} more, in the report`])
}
