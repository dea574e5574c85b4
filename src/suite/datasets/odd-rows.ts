import { quote } from '../../input/words.js'
import { filledCells, type ReadContext, type TableRecord } from './row.js'

const TOTAL =
  /^(?:(?:grand |sub-?)?totals?|sum|average|avg|mean|count|overall|summe|gesamt)(?: (?:cases|rows|tests|score))?:?(?: \(?[\d.,%]+(?: (?:cases|rows|tests))?\)?)?$/i
const FIGURE = /^(?:[-+(]?\p{Sc}? ?\d[\d.,'/:\s]*(?:%|\p{Sc}|\p{L}{1,6})?\)?|[-–—]|n\/a|=.*)$/iu
const UNIT =
  /^(?:text|string|str|number|int(?:eger)?|float|bool(?:ean)?|date|list|units?|required|optional|[kmc]?[gml]|lbs?|ft|m?s|sec(?:onds)?|min(?:utes)?|h|hours|days|years|[kmg]b|tokens|chars|words|points|pcs|usd|eur|gbp|%|°[cf]|\p{Sc}|yyyy-mm-dd)$/iu
const IN_BRACKETS = /^[([][^"'()[\],]{1,20}[)\]]$/

/** Rows that are probably not cases. They are read all the same, since a guess must not drop a case. */
export function warnOfOddRows(records: TableRecord[], { file, warn }: ReadContext): void {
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

/**
 * A quote that was never closed makes one cell of all lines up to the next quote. Then each line has a whole row's
 * separators. A separator in prose has a space after it.
 */
export function swallowsRows({ cells }: TableRecord, delimiter: string): boolean {
  if (cells.length < 2 || !cells.some((cell) => cell.includes('\n'))) return false
  const lines = cells.join(delimiter).split('\n').filter(Boolean)
  const separators = (line: string): number =>
    line.split(delimiter).filter((part, index) => index > 0 && !part.startsWith(' ')).length
  const isGreeting = cells.length === 2 && lines.slice(0, -1).every((line) => line.endsWith(delimiter))
  return lines.length > 1 && !isGreeting && lines.every((line) => separators(line) === cells.length - 1)
}
