/** What `condition && item` gives. */
export type Maybe<T> = T | false | '' | 0 | null | undefined

export function present<T>(items: Maybe<T>[]): T[] {
  return items.filter(Boolean) as T[]
}

/** Joins the parts that are present. */
export function joined(separator: string, parts: Maybe<string>[]): string {
  return present(parts).join(separator)
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

// oxlint-disable-next-line no-control-regex
const CONTROLS = /[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g

/**
 * Untrusted text as one line of a terminal or a workflow log. A runner reads `::` at the start of a line,
 * and `##[` anywhere in one, as a command; a terminal does the same with control characters.
 */
export function logLine(text: string): string {
  return text
    .replace(CONTROLS, ' ')
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1: ')
}

export function logLines(text: string, prefix = ''): string {
  const lines = text.split('\n').map((line) => logLine(prefix + line))
  return lines.join('\n')
}

export type Paint = (colour: 'red' | 'green' | 'yellow' | 'dim' | 'bold', text: string) => string

export const NO_PAINT: Paint = (_colour, text) => text

export const COLOURS = { passed: 'green', failed: 'red', incomplete: 'yellow', skipped: 'yellow' } as const

/** Blocks of lines, with a blank line between those that have any. */
export function paragraphs(blocks: Maybe<Maybe<string>[]>[]): string {
  const texts = present(blocks).map((lines) => joined('\n', lines))
  return joined('\n\n', texts)
}

/** Lines of aligned columns. `alignment` has an `l` or an `r` for each. */
export function columns(rows: string[][], alignment: string): string[] {
  const widths = Array.from(alignment, (_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  )
  const pad = (cell: string, column: number): string =>
    cell[alignment[column] === 'r' ? 'padStart' : 'padEnd'](widths[column] ?? 0)
  return rows.map((row) => logLine(row.map(pad).join('  ').trimEnd()))
}
