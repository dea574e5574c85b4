import { describePlace, faultsOf, throwIfAny, type Fault } from '../../input/faults.js'
import { asFields, asList, type Value } from '../../input/values.js'
import { isPromptfooConfig, rowsOfConfig } from '../promptfoo/config.js'
import { caseListKeys, refuseTooMany, type LineOf, type ReadContext, type Row } from './row.js'
import { parseJson } from '../../input/json.js'
import { listOf } from '../../input/words.js'
import { parseYaml } from '../../input/yaml.js'

const MAX_WARNINGS = 10

export function readYaml(text: string, context: ReadContext): Row[] {
  const { file, warn } = context
  // Parsing YAML is slow, so an oversized list is refused on its dashes alone.
  refuseTooMany(text.match(/^- /gm)?.length ?? 0, file)
  const { documents, lineOf, lostText } = parseYaml(text, file)
  for (const { line, message } of lostText.slice(0, MAX_WARNINGS)) warn(`${file}:${line}: ${message}`)
  const otherLines = lostText.slice(MAX_WARNINGS).map(({ line }) => String(line))
  if (otherLines.length > 0) warn(`${file}: text also needs quotes on line ${listOf(otherLines)}.`)
  return documents.flatMap((document) => rowsOfDocument(document, lineOf, context))
}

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

/** The cases of a JSON or YAML document: a list, a map around a list, a promptfooconfig, or one case. */
function rowsOfDocument(document: Value, lineOf: LineOf, context: ReadContext): Row[] {
  const { file, warn } = context
  const rowsOf = (list: Value[]): Row[] =>
    list.map((value, index) => ({ value, place: { file, line: lineOf(list, index) } }))
  if (Array.isArray(document)) return rowsOf(document)

  const root = asFields(document)
  const [listKey, ...otherLists] = caseListKeys(root)
  for (const key of otherLists.filter((other) => asList(root.get(other)).length > 0)) {
    const place = describePlace({ file, line: lineOf(root, key) })
    warn(`${place}: the cases are read from "${listKey}", and "${key}" is not read.`)
  }
  if (isPromptfooConfig(root) || (listKey && root.has('defaultTest')))
    return rowsOfConfig(root, listKey ?? 'tests', lineOf, context)
  if (listKey) return rowsOf(asList(root.get(listKey)))
  return [{ value: document, place: { file, line: lineOf(root, [...root.keys()][0] ?? '') ?? 1 } }]
}
