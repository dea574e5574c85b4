import { badInput, InputError } from '../../input/faults.js'
import { asFields, asJson, isBlank, type Fields } from '../../input/values.js'
import { datasetFormat, isWorkbook, readRows, type DatasetFormat } from '../../suite/datasets/read.js'
import type { ReadContext, Row } from '../../suite/datasets/row.js'
import { appendJson, appendJsonLines } from './json.js'
import { appendTable } from './table.js'
import type { Appender } from './text.js'
import { appendYaml } from './yaml.js'

const APPENDERS: Record<DatasetFormat, Appender> = {
  json: appendJson,
  jsonl: appendJsonLines,
  yaml: appendYaml,
  table: appendTable,
}

/** The file with the rows added. What it had stays as it was typed: comments, line ends and byte-order mark. */
export function appendRows(bytes: Uint8Array, rows: Fields[], context: ReadContext): string {
  if (isWorkbook(context.file)) {
    throw badInput(
      `cases cannot be added to a workbook, since rewriting it could lose its formulas and formatting. Name a text file after it, as in dataset: [${context.file}, more-cases.yml].`,
      { file: context.file },
    )
  }
  const before = readRows(bytes, context)
  const whole = Buffer.from(bytes).toString()
  const text = whole.replace(/^\ufeff/, '')
  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n'
  const insertions = APPENDERS[datasetFormat(context.file, text)](text, rows, context)
  const appended = insertions
    .toReversed()
    .reduce(
      (result, { at, text: added }) =>
        result.slice(0, at) + added.replace(/\r?\n/g, lineEnd) + result.slice(at),
      text,
    )

  if (!readsBack(appended, before, rows.length, context)) {
    throw badInput('cases cannot be added to this file as it is laid out. Make it a plain list of cases.', {
      file: context.file,
    })
  }
  return whole.slice(0, whole.length - text.length) + appended
}

function readsBack(text: string, before: Row[], added: number, context: ReadContext): boolean {
  // A table's old rows gain empty cells under its new columns.
  const content = ({ value }: Row): string =>
    asJson(new Map([...asFields(value)].filter(([, cell]) => !isBlank(cell))))
  try {
    const after = readRows(Buffer.from(text), context).map(content)
    return (
      after.length === before.length + added && before.every((row, index) => content(row) === after[index])
    )
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}
