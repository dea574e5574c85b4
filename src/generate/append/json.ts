import { parseTree } from 'jsonc-parser'
import { asJson, asPlain } from '../../input/values.js'
import { isCaseListKey } from '../../suite/datasets/row.js'
import { intoBrackets, linesAt, type Appender } from './text.js'

export const appendJsonLines: Appender = (text, rows) => [
  linesAt(text, text.length, rows.map((row) => `${asJson(row)}\n`).join('')),
]

export const appendJson: Appender = (text, rows) => {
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
