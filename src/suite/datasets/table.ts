import Papa from 'papaparse'
import { throwIfAny } from '../../input/faults.js'
import { fieldKey } from '../../input/values.js'
import { count, listOf } from '../../input/words.js'
import { bodyOf, chooseHeader, RECORDS_SEARCHED_FOR_HEADER, rowsOfTable } from './columns.js'
import { filledCells, MAX_CASES, MODEL_WRITTEN, type ReadContext, type Row, type TableRecord } from './row.js'

interface CsvRecord extends TableRecord {
  lastLine: number
  /** `stray` quotes stand undoubled inside a quoted cell. */
  quoteFault: 'stray' | 'unclosed' | undefined
}

interface Header extends CsvRecord {
  delimiter: string
}

/** A spreadsheet would run such a cell, so `generate` puts an apostrophe before it. A number is safe. */
export const FORMULA = /^(?![+-]\d+(?:\.\d+)?$)'*[=+\-@\t\r]/

/** Reads CSV with commas or semicolons, and TSV. */
export function readTable(text: string, context: ReadContext): Row[] {
  const { file, warn } = context
  const header = findHeader(text, context)
  if (!header) return []
  const most = MAX_CASES + RECORDS_SEARCHED_FOR_HEADER + 1
  const records = splitRecords(withoutPadding(text, header), header.delimiter, most)
  const names = header.cells.map((cell) => cell.trim())
  const body = bodyOf(records, header, file)
  throwIfAny(
    body.flatMap((record) => {
      const message = faultOf(record, header)
      return message ? [{ file, line: record.line, message }] : []
    }),
  )
  const tagsColumn = names.findIndex((name) => fieldKey(name) === 'tags')
  for (const record of body)
    if (record.cells[tagsColumn]?.includes(MODEL_WRITTEN)) record.cells = record.cells.map(withoutApostrophe)
  const rows = rowsOfTable(records, header, context)

  const linesWhere = (test: (record: CsvRecord) => unknown): string =>
    listOf(body.filter(test).map(({ line }) => String(line)))
  // `generate` adds its columns after `tags` and leaves the older, shorter rows as they are.
  const width = tagsColumn > 0 ? tagsColumn : names.findLastIndex(Boolean) + 1
  const short = linesWhere(({ cells }) => cells.length < width)
  if (short) warn(`${file}: fewer cells than columns on line ${short}. The missing cells are read as empty.`)
  const stray = linesWhere(({ quoteFault }) => quoteFault)
  if (stray) warn(`${file}: quotes inside a cell are not doubled on line ${stray}. They are read as text.`)
  const joined = linesWhere((record) => swallowsRows(record, header.delimiter))
  if (joined)
    warn(
      `${file}: a quoted cell on line ${joined} holds what look like whole rows. They are read as one case. If they are rows, close the quote.`,
    )
  return rows
}

/** A header typed as `task, format` shows that a space after a separator is not part of the cell. */
function withoutPadding(text: string, { cells, delimiter }: Header): string {
  if (cells.length < 2 || !cells.slice(1).every((cell) => cell.startsWith(' '))) return text
  const quotedOrPadding = new RegExp(`([${delimiter}]|^) *("[^"]*(?:""[^"]*)*")?`, 'gm')
  return text.replace(quotedOrPadding, '$1$2')
}

function withoutApostrophe(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell
}

function faultOf({ cells, line, lastLine, quoteFault }: CsvRecord, header: Header): string | undefined {
  const names = header.cells.map((cell) => cell.trim())
  // Stray quotes have one reading only if the row still fills its columns, and swallowed no other line.
  const isPlain = quoteFault === 'stray' && line === lastLine && cells.length === names.length
  if (quoteFault && !isPlain)
    return 'a quoted cell is not closed properly. Put the whole cell in quotes, and double each quote inside it.'
  const width = names.findLastIndex(Boolean) + 1
  if (cells.slice(width).every((cell) => cell.trim() === '')) return undefined
  const columns = `${count(width, 'column')} (${listOf(names.filter(Boolean))})`
  return `this row has ${cells.length} cells, but the header has ${columns}. Put quotes around a cell that has ${JSON.stringify(header.delimiter)} in it.`
}

/** The header decides the delimiter, since the cells below it are prose and code, full of every separator. */
export function findHeader(text: string, context: ReadContext): Header | undefined {
  const delimiters = /\.tsv$/i.test(context.file) ? ['\t', ',', ';'] : [',', ';', '\t', '|']
  const start = text.slice(0, 200_000)
  const candidates = delimiters
    .flatMap((delimiter) =>
      splitRecords(start, delimiter, RECORDS_SEARCHED_FOR_HEADER).map((record) => ({ ...record, delimiter })),
    )
    .filter(({ quoteFault }) => !quoteFault)
    .toSorted((a, b) => a.line - b.line || filledCells(b).length - filledCells(a).length)
  return chooseHeader(candidates, context)
}

/** The first records that are not blank. */
function splitRecords(text: string, delimiter: string, most: number): CsvRecord[] {
  const records: CsvRecord[] = []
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

/**
 * A quote that was never closed makes one cell of all lines up to the next quote. Then each line has a whole row's
 * separators. A separator in prose has a space after it.
 */
function swallowsRows({ cells }: TableRecord, delimiter: string): boolean {
  if (cells.length < 2 || !cells.some((cell) => cell.includes('\n'))) return false
  const lines = cells.join(delimiter).split('\n').filter(Boolean)
  const separators = (line: string): number =>
    line.split(delimiter).filter((part, index) => index > 0 && !part.startsWith(' ')).length
  const isGreeting = cells.length === 2 && lines.slice(0, -1).every((line) => line.endsWith(delimiter))
  return lines.length > 1 && !isGreeting && lines.every((line) => separators(line) === cells.length - 1)
}
