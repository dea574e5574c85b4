import { parseTree } from 'jsonc-parser'
import Papa from 'papaparse'
import { isMap, isNode, isSeq, parseAllDocuments, stringify, type YAMLSeq } from 'yaml'
import { badInput, InputError } from '../input/faults.js'
import {
  asFields,
  asJson,
  asList,
  asPlain,
  asText,
  fieldKey,
  isBlank,
  type Fields,
  type Value,
} from '../input/values.js'
import { datasetFormat, isWorkbook, readRows, type DatasetFormat } from '../suite/datasets/read.js'
import { isCaseListKey, type ReadContext, type Row } from '../suite/datasets/row.js'
import { findHeader, FORMULA } from '../suite/datasets/table.js'

interface Insertion {
  at: number
  text: string
}

/** Gives what to insert, in order. Nothing is ever removed. */
type Appender = (text: string, rows: Fields[], context: ReadContext) => Insertion[]

/** Whole lines, at an offset that may follow a line with no end. */
function linesAt(text: string, at: number, lines: string): Insertion {
  return { at, text: at === 0 || /[\r\n]/.test(text.charAt(at - 1)) ? lines : `\n${lines}` }
}

function indented(lines: string, indent: string): string {
  return lines.replace(/[^\n]+/g, `${indent}$&`)
}

/** The white space that starts the line on which an offset lies. */
function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? ''
}

/** A list between square brackets, by its offsets. */
interface Brackets {
  open: number
  close: number
  last: { start: number; end: number } | undefined
}

function intoBrackets(text: string, rows: Fields[], { open, close, last }: Brackets): Insertion[] {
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

const appendJsonLines: Appender = (text, rows) => [
  linesAt(text, text.length, rows.map((row) => `${asJson(row)}\n`).join('')),
]

const appendJson: Appender = (text, rows) => {
  const root = parseTree(text, [], { allowTrailingComma: true })
  if (!root) return [linesAt(text, text.length, `${JSON.stringify(asPlain(rows), null, 2)}\n`)]
  const named = root.children?.find(
    ({ children: [key, value] = [] }) => isCaseListKey(String(key?.value)) && value?.type === 'array',
  )
  const list = root.type === 'array' ? root : named?.children?.[1]
  if (!list) return []
  const last = list.children?.at(-1)
  return intoBrackets(text, rows, {
    open: list.offset,
    close: list.offset + list.length - 1,
    last: last && { start: last.offset, end: last.offset + last.length },
  })
}

const asYaml = (value: unknown): string => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false })

const appendYaml: Appender = (text, rows) => {
  const root = parseAllDocuments(text).findLast(
    ({ contents }) => isSeq(contents) || isMap(contents),
  )?.contents
  if (!root) return [linesAt(text, text.length, asYaml(asPlain(rows)))]
  const list = isMap(root)
    ? root.items.find(({ key, value }) => isCaseListKey(String(key)) && isSeq(value))?.value
    : root
  // Each document is one case.
  if (!isSeq(list))
    return [linesAt(text, text.length, rows.map((row) => `---\n${asYaml(asPlain(row))}`).join(''))]

  const [start, end] = list.range ?? [0, 0]
  if (list.flow) return intoBrackets(text, rows, { open: start, close: end - 1, last: lastItem(list) })
  return [linesAt(text, end, indented(asYaml(asPlain(rows)), indentAt(text, start)))]
}

function lastItem({ items }: YAMLSeq): { start: number; end: number } | undefined {
  const last = items.at(-1)
  return isNode(last) && last.range ? { start: last.range[0], end: last.range[1] } : undefined
}

const appendTable: Appender = (text, rows, context) => {
  const header = findHeader(text.replace(/\r\n?/g, '\n'), context)
  const delimiter = header?.delimiter ?? (/\.tsv$/i.test(context.file) ? '\t' : ',')
  const line = (cells: string[]): string => Papa.unparse([cells], { delimiter, escapeFormulae: FORMULA })

  const records = rows.map(cellsOf)
  const old = header?.cells.map(fieldKey) ?? []
  const missing = [...new Set(records.flatMap((cells) => [...cells.keys()]))].filter(
    (key) => !old.includes(key),
  )
  // The reader lets a row stop short at `tags`, so the old rows can stay as they are.
  const added = header ? missing.toSorted((a, b) => Number(b === 'tags') - Number(a === 'tags')) : missing
  const body = records
    .map((cells) => `${line([...old, ...added].map((key) => cells.get(key) ?? ''))}\n`)
    .join('')
  if (!header) return [linesAt(text, text.length, `${line(added)}\n${body}`)]

  const headerEnd = [...text.matchAll(/\r\n?|\n/g)][header.lastLine - 1]?.index ?? text.length
  return [
    { at: headerEnd, text: added.length > 0 ? delimiter + line(added) : '' },
    linesAt(text, text.length, body),
  ]
}

function cellsOf(row: Fields): Map<string, string> {
  const cells = (key: string, value: Value): [string, string][] => {
    if (key === 'checks') return [...asFields(value)].map(([name, list]) => [`checks.${name}`, asText(list)])
    return [[key, key === 'tags' ? asList(value).map(asText).join(', ') : asText(value)]]
  }
  return new Map([...row].flatMap(([name, value]) => cells(fieldKey(name), value)))
}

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
