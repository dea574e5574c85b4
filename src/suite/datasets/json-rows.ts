import { faultsOf, throwIfAny, type Fault } from '../../input/faults.js'
import { rowsOfDocument } from './document.js'
import { parseJson } from '../../input/json.js'
import { refuseTooMany, type LineOf, type ReadContext, type Row } from './row.js'

export function readJson(text: string, context: ReadContext): Row[] {
  const { value, itemLines } = parseJson(text, context.file, 1, (items) => refuseTooMany(items, context.file))
  const lineOf: LineOf = (list, index) =>
    Array.isArray(list) ? itemLines.get(list)?.[Number(index)] : undefined
  return value === undefined ? [] : rowsOfDocument(value, lineOf, context)
}

export function readJsonLines(text: string, { file }: ReadContext): Row[] {
  const lines = text.split('\n')
  refuseTooMany(lines.filter((line) => /^\s*\{/.test(line)).length, file)
  const rows: Row[] = []
  const faults: Fault[] = []
  lines.forEach((source, index) => {
    try {
      const { value } = parseJson(source, file, index + 1)
      if (value !== undefined) rows.push({ value, place: { file, line: index + 1 } })
    } catch (error) {
      faults.push(...faultsOf(error))
      if (faults.length > 1000) throwIfAny(faults)
    }
  })
  throwIfAny(faults)
  return rows
}
