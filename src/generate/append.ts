import { parseTree, type Node } from 'jsonc-parser'
import Papa from 'papaparse'
import { isCollection, isMap, isNode, isSeq, parseAllDocuments, stringify } from 'yaml'
import { badInput, ignoreBadInput } from '../input/faults.js'
import { asFields, asJson, asList, asPlain, asText, fieldKey, isBlank, type Fields } from '../input/values.js'
import { datasetFormat, isWorkbook, readRows, type DatasetFormat } from '../suite/datasets/read.js'
import { isCaseListKey, type ReadContext, type Row } from '../suite/datasets/row.js'
import { findHeader, FORMULA } from '../suite/datasets/table.js'

type Insertion = [at: number, text: string]

/** The offsets at which a node starts and ends. */
type Span = [start: number, end: number, ...more: number[]]

/** Gives what to insert, in order. Nothing is ever removed. */
type Appender = (text: string, rows: Fields[], context: ReadContext) => Insertion[]

/** Whole lines, at an offset that may follow a line with no end. */
function addLines(text: string, lines: string, at = text.length): Insertion[] {
  return [[at, at === 0 || /[\r\n]/.test(text.charAt(at - 1)) ? lines : `\n${lines}`]]
}

const indented = (lines: string, indent: string): string => lines.replace(/[^\n]+/g, `${indent}$&`)

/** The white space that starts the line on which an offset lies. */
function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? ''
}

/** Adds to a list between square brackets, in the style of its last item. */
function intoBrackets(text: string, rows: Fields[], [open, end]: Span, last?: Span | null): Insertion[] {
  const outer = indentAt(text, open)
  const step = (last && indentAt(text, last[0]).slice(outer.length)) || '  '
  const isOneLine = last && !text.slice(last[0], last[1]).includes('\n')
  const items = rows.map((row) => JSON.stringify(asPlain(row), null, isOneLine ? 0 : step)).join(',\n')
  const comma: Insertion[] = last && !/^\s*,/.test(text.slice(last[1], end)) ? [[last[1], ',']] : []
  // After any comment that follows the last item.
  const at = text.slice(0, end - 1).trimEnd().length
  const closing = text.slice(at, end).includes('\n') ? '' : `\n${outer}`
  return [...comma, [at, `\n${indented(items, outer + step)}${closing}`]]
}

const appendJson: Appender = (text, rows) => {
  const root = parseTree(text, [], { allowTrailingComma: true })
  if (!root) return addLines(text, `${JSON.stringify(asPlain(rows), null, 2)}\n`)
  const named = root.children?.find(
    ({ children: [key, value] = [] }) => isCaseListKey(String(key?.value)) && value?.type === 'array',
  )
  const list = root.type === 'array' ? root : named?.children?.[1]
  const last = list?.children?.at(-1)
  const spanOf = ({ offset, length }: Node): Span => [offset, offset + length]
  return list ? intoBrackets(text, rows, spanOf(list), last && spanOf(last)) : []
}

const asYaml = (value: Fields | Fields[]): string =>
  stringify(asPlain(value), { lineWidth: 0, aliasDuplicateObjects: false })

const appendYaml: Appender = (text, rows) => {
  const root = parseAllDocuments(text).findLast(({ contents }) => isCollection(contents))?.contents
  if (!root) return addLines(text, asYaml(rows))
  const list = isMap(root)
    ? root.items.find(({ key, value }) => isCaseListKey(String(key)) && isSeq(value))?.value
    : root
  // Each document is one case.
  if (!isSeq(list)) return addLines(text, rows.map((row) => `---\n${asYaml(row)}`).join(''))
  if (list.flow) return intoBrackets(text, rows, list.range, list.items.filter(isNode).at(-1)?.range)
  return addLines(text, indented(asYaml(rows), indentAt(text, list.range[0])), list.range[1])
}

const appendTable: Appender = (text, rows, context) => {
  const header = findHeader(text.replace(/\r\n?/g, '\n'), context)
  const delimiter = header?.delimiter ?? (/\.tsv$/i.test(context.file) ? '\t' : ',')
  const line = (cells: string[]): string => Papa.unparse([cells], { delimiter, escapeFormulae: FORMULA })

  const records = rows.map(cellsOf)
  const old = header?.cells.map(fieldKey) ?? []
  const keys = new Set(records.flatMap((cells) => [...cells.keys()]))
  const added = [...keys].filter((key) => !old.includes(key))
  // The reader lets a row stop short at `tags`, so the old rows can stay as they are.
  if (header) added.sort((a, b) => Number(b === 'tags') - Number(a === 'tags'))
  const body = records.map((cells) => line([...old, ...added].map((key) => cells.get(key) ?? ''))).join('\n')
  if (!header) return addLines(text, `${line(added)}\n${body}\n`)
  const headerEnd = [...text.matchAll(/\r\n?|\n/g)][header.lastLine - 1]?.index ?? text.length
  return [[headerEnd, added.length > 0 ? delimiter + line(added) : ''], ...addLines(text, `${body}\n`)]
}

function cellsOf(row: Fields): Map<string, string> {
  const cells = new Map<string, string>()
  for (const [name, value] of row) {
    const key = fieldKey(name)
    if (key === 'checks') asFields(value).forEach((list, check) => cells.set(`checks.${check}`, asText(list)))
    else cells.set(key, key === 'tags' ? asList(value).map(asText).join(', ') : asText(value))
  }
  return cells
}

const APPENDERS: Record<DatasetFormat, Appender> = {
  json: appendJson,
  jsonl: (text, rows) => addLines(text, rows.map((row) => `${asJson(row)}\n`).join('')),
  yaml: appendYaml,
  table: appendTable,
}

/** The file with the rows added. What it had stays as it was typed: comments, line ends and byte-order mark. */
export function appendRows(bytes: Uint8Array, rows: Fields[], context: ReadContext): string {
  const { file } = context
  if (isWorkbook(file))
    throw badInput(
      `cases cannot be added to a workbook, since rewriting it could lose its formulas and formatting. Name a text file after it, as in dataset: [${file}, more-cases.yml].`,
      { file },
    )
  const before = readRows(bytes, context)
  const whole = Buffer.from(bytes).toString()
  const mark = whole.startsWith('\ufeff') ? '\ufeff' : ''
  let text = whole.slice(mark.length)
  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n'
  for (const [at, added] of APPENDERS[datasetFormat(file, text)](text, rows, context).toReversed())
    text = text.slice(0, at) + added.replace(/\r?\n/g, lineEnd) + text.slice(at)
  if (readsBack(text, before, rows.length, context)) return mark + text
  throw badInput('cases cannot be added to it as it is laid out. Make it a plain list of cases.', { file })
}

function readsBack(text: string, before: Row[], added: number, context: ReadContext): boolean | undefined {
  // A table's old rows gain empty cells under its new columns.
  const content = ({ value }: Row): string =>
    asJson(new Map([...asFields(value)].filter(([, cell]) => !isBlank(cell))))
  try {
    const after = readRows(Buffer.from(text), context).map(content)
    return after.length === before.length + added && before.every((row, at) => content(row) === after[at])
  } catch (error) {
    return ignoreBadInput(error)
  }
}
