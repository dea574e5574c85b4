import Papa from 'papaparse'
import { asFields, asList, asText, fieldKey, type Fields, type Value } from '../../input/values.js'
import { findHeader, FORMULA } from '../../suite/datasets/table.js'
import { linesAt, type Appender } from './text.js'

export const appendTable: Appender = (text, rows, context) => {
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
