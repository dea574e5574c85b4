import { throwIfAny, type Fault } from '../../../input/faults.js'
import { listOf } from '../../../input/words.js'
import { RECORDS_SEARCHED_FOR_HEADER } from '../columns.js'
import { refuseTooMany, type ReadContext, type TableRecord } from '../row.js'
import { childOf, eachElement, isTrue, type XmlElement } from './xml.js'

const MAX_COLUMNS = 16_384

interface SheetContext extends ReadContext {
  textOf(cell: XmlElement): string
  /** Counts toward the size limit. One shared string can fill many cells. */
  addSize(bytes: number): void
}

/** The rows of a sheet that are not blank. A row's line is its number. */
export function readSheet(xml: string, context: SheetContext): TableRecord[] {
  const { file, warn } = context
  const records = new Map<number, TableRecord>()
  const faults: Fault[] = []
  const [hidden, errors]: [string[], string[]] = [[], []]
  let [line, textSize] = [0, 0]

  function put(cells: string[], column: number, text: string): void {
    // The XML's own size has been counted, so only text beyond that is added.
    const before = Math.max(textSize, xml.length)
    textSize += text.length + Math.max(0, column - cells.length) * 8
    context.addSize(Math.max(textSize, xml.length) - before)
    while (cells.length < column) cells.push('')
    cells[column] = text
  }

  function readRow({ attributes, children }: XmlElement): void {
    line = Number(attributes.r ?? line + 1)
    const cells: string[] = []
    let column = -1
    for (const cell of children.filter(({ name }) => name === 'c')) {
      const { r: address, t: type } = cell.attributes
      column = address ? positionOf(address).column : column + 1
      const text = context.textOf(cell)
      if (text) put(cells, column, text)
      if (type === 'e') errors.push(`${address ?? line} (${text})`)
      if (!text && childOf(cell, 'f') && !(type === 'str' && childOf(cell, 'v'))) {
        const message = `the formula in ${address ?? 'this row'} has no saved value. Open the file in a spreadsheet program, and save it.`
        faults.push({ file, line, message })
      }
    }
    if (!cells.some((cell) => cell.trim())) return
    if (isTrue(attributes.hidden)) hidden.push(String(line))
    records.set(line, { cells, line })
    refuseTooMany(records.size - RECORDS_SEARCHED_FOR_HEADER, file)
  }

  /** A cell that is merged over several rows is shown beside each, but stored in the first. */
  function fillMerged({ attributes: { ref = '' } }: XmlElement): void {
    const [first, last] = ref.split(':').map(positionOf)
    const text = first && records.get(first.row)?.cells[first.column]
    if (!first || !last || !text) return
    for (let row = first.row + 1; row <= Math.min(last.row, line); row++) {
      const cells = records.get(row)?.cells
      if (cells) put(cells, first.column, text)
      else context.addSize(1)
    }
  }

  eachElement(xml, ['row', 'mergeCell'], (element) =>
    (element.name === 'row' ? readRow : fillMerged)(element),
  )
  throwIfAny(faults)
  if (hidden.length > 0)
    warn(`${file}: row ${listOf(hidden)} is hidden, but is read. To leave a case out, give it "skip".`)
  if (errors.length > 0) warn(`${file}: a formula's error is read as text in ${listOf(errors)}.`)
  return [...records.values()]
}

/** `B3` is column 1 of row 3. */
function positionOf(address: string): { column: number; row: number } {
  const [, letters = '', row] = /^([A-Z]+)(\d+)$/.exec(address) ?? []
  const column = Array.from(letters).reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0) - 1
  if (column < 0 || column >= MAX_COLUMNS) throw new Error(`${address} is not the address of a cell`)
  return { column, row: Number(row) }
}
