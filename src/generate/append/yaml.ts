import { isMap, isNode, isSeq, parseAllDocuments, stringify, type YAMLSeq } from 'yaml'
import { asPlain } from '../../input/values.js'
import { isCaseListKey } from '../../suite/datasets/row.js'
import { indentAt, indented, intoBrackets, linesAt, type Appender } from './text.js'

const asYaml = (value: unknown): string => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false })

export const appendYaml: Appender = (text, rows) => {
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
