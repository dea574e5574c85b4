import Papa from 'papaparse'
import { throwIfAny, type Fault } from '../../input/faults.js'
import { fieldKey } from '../../input/values.js'
import { count, listOf, quote } from '../../input/words.js'
import { MAX_CASES, MODEL_WRITTEN, refuseTooMany, type ReadContext, type Row } from './row.js'

export interface TableRecord {
  cells: string[]
  line: number
  lastLine: number
  /** `stray` quotes stand undoubled inside a quoted cell. */
  quoteFault: 'stray' | 'unclosed' | undefined
}

export interface Header extends TableRecord {
  delimiter: string
}

const RECORDS_SEARCHED_FOR_HEADER = 20

/** A spreadsheet would run such a cell, so `generate` puts an apostrophe before it. A number is safe. */
export const FORMULA = /^(?![+-]\d+(?:\.\d+)?$)'*[=+\-@\t\r]/

/** Reads CSV with commas or semicolons, and TSV. */
export function readTable(text: string, context: ReadContext): Row[] {
  const { file, warn } = context
  const header = findHeader(text, context)
  if (!header) return []
  const records = splitRecords(
    withoutPadding(text, header),
    header.delimiter,
    MAX_CASES + RECORDS_SEARCHED_FOR_HEADER + 1,
  )
  refuseTooMany(records.filter(({ line }) => line > header.line).length, file)

  const names = header.cells.map((cell) => cell.trim())
  const faults: Fault[] = names
    .filter((name, index) => name && names.findIndex((other) => fieldKey(other) === fieldKey(name)) < index)
    .map((name) => ({ file, line: header.line, message: `the column "${name}" appears twice. Rename one.` }))
  const tagsColumn = names.findIndex((name) => fieldKey(name) === 'tags')
  const rows: Row[] = []
  const shortLines: string[] = []
  const strayLines: string[] = []
  for (const record of records) {
    const { cells, line } = record
    if (line <= header.line || cells.every((cell, index) => cell.trim() === names[index])) continue
    const message = faultOf(record, names, header.delimiter)
    if (message) faults.push({ file, line, message })
    if (record.quoteFault) strayLines.push(String(line))
    if (cells.length < columnsExpected(names, tagsColumn)) shortLines.push(String(line))
    const values = cells[tagsColumn]?.includes(MODEL_WRITTEN) ? cells.map(withoutApostrophe) : cells
    const named = names
      .map((name, index): [string, string] => [name, values[index] ?? ''])
      .filter(([name]) => name)
    rows.push({ value: new Map(named), place: { file, line } })
  }
  throwIfAny(faults)

  const title = records.find(({ line, cells }) => line < header.line && !cells[0]?.startsWith('sep='))
  if (title) {
    warn(
      `${file}:${title.line}: ${quote(title.cells[0] ?? '')} is taken for a title. The header is line ${header.line}.`,
    )
  }
  if (shortLines.length > 0) {
    warn(
      `${file}: fewer cells than columns on line ${listOf(shortLines)}. The missing cells are read as empty.`,
    )
  }
  if (strayLines.length > 0) {
    warn(
      `${file}: quotes inside a cell are not doubled on line ${listOf(strayLines)}. They are read as text.`,
    )
  }
  return rows
}

/** A header typed as `task, format` shows that a space after a separator is not part of the cell. */
function withoutPadding(text: string, { cells, delimiter }: Header): string {
  if (cells.length < 2 || !cells.slice(1).every((cell) => cell.startsWith(' '))) return text
  const quotedOrPadding = new RegExp(`([${delimiter}]|^) *("[^"]*(?:""[^"]*)*")?`, 'gm')
  return text.replace(quotedOrPadding, '$1$2')
}

/** `generate` adds its columns after `tags` and leaves the older, shorter rows as they are. */
function columnsExpected(names: string[], tagsColumn: number): number {
  return tagsColumn > 0 ? tagsColumn : names.findLastIndex(Boolean) + 1
}

function withoutApostrophe(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell
}

function faultOf(
  { cells, line, lastLine, quoteFault }: TableRecord,
  names: string[],
  delimiter: string,
): string | undefined {
  // Stray quotes have one reading only if the row still fills its columns, and swallowed no other line.
  const isPlain = quoteFault === 'stray' && line === lastLine && cells.length === names.length
  if (quoteFault && !isPlain) {
    return 'a quoted cell is not closed properly. Put the whole cell in quotes, and double each quote inside it.'
  }
  const width = names.findLastIndex(Boolean) + 1
  if (cells.slice(width).every((cell) => cell.trim() === '')) return undefined
  const columns = `${count(width, 'column')} (${listOf(names.filter(Boolean))})`
  return `this row has ${cells.length} cells, but the header has ${columns}. Put quotes around a cell that has ${JSON.stringify(delimiter)} in it.`
}

/**
 * The header decides the delimiter, since the cells below it are prose and code, full of every separator.
 * It is the first row that names a known field, or else the first with several cells.
 */
export function findHeader(text: string, { file, knownFields }: ReadContext): Header | undefined {
  const delimiters = /\.tsv$/i.test(file) ? ['\t', ',', ';'] : [',', ';', '\t', '|']
  const start = text.slice(0, 200_000)
  const filled = ({ cells }: TableRecord): number => cells.filter((cell) => cell.trim()).length
  const candidates = delimiters
    .flatMap((delimiter) =>
      splitRecords(start, delimiter, RECORDS_SEARCHED_FOR_HEADER).map((record) => ({ ...record, delimiter })),
    )
    .filter(({ quoteFault }) => !quoteFault)
    .toSorted((a, b) => a.line - b.line || filled(b) - filled(a))
  const namesField = ({ cells }: TableRecord): boolean =>
    cells.some((cell) => knownFields.has(fieldKey(cell)))
  return candidates.find(namesField) ?? candidates.find((record) => filled(record) > 1) ?? candidates[0]
}

/** The first records that are not blank. */
function splitRecords(text: string, delimiter: string, most: number): TableRecord[] {
  const records: TableRecord[] = []
  let [line, cursor] = [1, 0]
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors, meta }, parser) {
      const source = text.slice(cursor, meta.cursor)
      const breaks = source.split('\n').length - 1
      const lastLine = line + breaks - (source.endsWith('\n') ? 1 : 0)
      const isUnclosed = errors.some(({ code }) => code === 'MissingQuotes')
      const quoteFault = isUnclosed ? 'unclosed' : errors.length > 0 ? 'stray' : undefined
      if (cells.some((cell) => cell.trim())) records.push({ cells, line, lastLine, quoteFault })
      line += breaks
      cursor = meta.cursor
      if (records.length >= most) parser.abort()
    },
  })
  return records
}
