import { badInput } from '../../input/faults.js'
import { fieldKey } from '../../input/values.js'
import { quote } from '../../input/words.js'
import { filledCells, refuseTooMany, type ReadContext, type Row, type TableRecord } from './row.js'

export const RECORDS_SEARCHED_FOR_HEADER = 20

/** The first row that names a known field, or else the first with several cells. */
export function chooseHeader<T extends TableRecord>(rows: T[], { knownFields }: ReadContext): T | undefined {
  const namesField = ({ cells }: TableRecord): boolean =>
    cells.some((cell) => knownFields.has(fieldKey(cell)))
  return rows.find(namesField) ?? rows.find((record) => filledCells(record).length > 1) ?? rows[0]
}

/** The records below the header, without any repeat of it. */
export function bodyOf<T extends TableRecord>(records: T[], header: TableRecord, file: string): T[] {
  const below = records.filter(({ line }) => line > header.line)
  refuseTooMany(below.length, file)
  return below.filter(({ cells }) => cells.some((cell, index) => cell.trim() !== header.cells[index]?.trim()))
}

/** Names the cells of a CSV file or a sheet by its header. */
export function rowsOfTable(records: TableRecord[], header: TableRecord, context: ReadContext): Row[] {
  const { file, warn } = context
  const names = header.cells.map((cell) => cell.trim())
  const keys = names.map(fieldKey)
  const repeated = names.find((name, index) => name && keys.indexOf(fieldKey(name)) < index)
  if (repeated)
    throw badInput(`the column "${repeated}" appears twice. Rename one.`, { file, line: header.line })
  const title = records.find(({ line, cells }) => line < header.line && !cells[0]?.startsWith('sep='))
  if (title) {
    const text = quote(title.cells.find((cell) => cell.trim()) ?? '')
    warn(`${file}:${title.line}: ${text} is taken for a title. The header is line ${header.line}.`)
  }
  const body = bodyOf(records, header, file)
  warnOfUnnamedColumn(body, names, context)
  warnOfOddRows(body, context)
  return body.map(({ cells, line }) => ({
    value: new Map(names.flatMap((name, index) => (name ? [[name, cells[index] ?? '']] : []))),
    place: { file, line },
  }))
}

/** Row numbers, as pandas writes them, are no loss. */
function warnOfUnnamedColumn(body: TableRecord[], names: string[], { file, warn }: ReadContext): void {
  for (const { cells, line } of body) {
    const lost = cells.find((cell, index) => !names[index] && (index > 0 ? /\S/ : /[^\d\s]/).test(cell))
    if (lost)
      return warn(`${file}:${line}: ${quote(lost)} is not read, since its column has no name. Give it one.`)
  }
}

const TOTAL =
  /^(?:(?:grand |sub-?)?totals?|sum|average|avg|mean|count|overall|summe|gesamt)(?: (?:cases|rows|tests|score))?:?(?: \(?[\d.,%]+(?: (?:cases|rows|tests))?\)?)?$/i
const FIGURE = /^(?:[-+(]?\p{Sc}? ?\d[\d.,'/:\s]*(?:%|\p{Sc}|\p{L}{1,6})?\)?|[-–—]|n\/a|=.*)$/iu
const UNIT =
  /^(?:text|string|str|number|int(?:eger)?|float|bool(?:ean)?|date|list|units?|required|optional|[kmc]?[gml]|lbs?|ft|m?s|sec(?:onds)?|min(?:utes)?|h|hours|days|years|[kmg]b|tokens|chars|words|points|pcs|usd|eur|gbp|%|°[cf]|\p{Sc}|yyyy-mm-dd)$/iu
const IN_BRACKETS = /^[([][^"'()[\],]{1,20}[)\]]$/

/** Rows that are probably not cases. They are read all the same, since a guess must not drop a case. */
function warnOfOddRows(records: TableRecord[], { file, warn }: ReadContext): void {
  const [first, second] = records
  const last = records.at(-1)
  if (!first || !second || !last) return
  const remark = (record: TableRecord, what: string): void =>
    warn(
      `${file}:${record.line}: ${quote(filledCells(record).join(', '))} looks like a row of ${what}, but is read as a case. Delete the row if it is not one.`,
    )
  if (isUnits(first) && !isUnits(second)) remark(first, 'units')
  if (isTotals(last, records.slice(0, -1))) remark(last, 'totals')
}

function isUnits(record: TableRecord): boolean {
  return filledCells(record).every(
    (cell) =>
      UNIT.test(cell) || /^[-–]$/.test(cell) || (IN_BRACKETS.test(cell) && /\p{L}|%|\p{Sc}/u.test(cell)),
  )
}

/** It has a label such as "Total", or only figures where the other rows have text. */
function isTotals(record: TableRecord, others: TableRecord[]): boolean {
  const words = (row: TableRecord): string[] => filledCells(row).filter((cell) => !FIGURE.test(cell))
  const labels = words(record)
  if (labels.length > 0) return labels.every((label) => TOTAL.test(label))
  return !record.cells[0]?.trim() && others.every((other) => words(other).length > 0)
}
