import { describePlace } from '../../input/faults.js'
import { asFields, asList, type Value } from '../../input/values.js'
import { isPromptfooConfig, rowsOfConfig } from '../promptfoo/config.js'
import { caseListKeys, type LineOf, type ReadContext, type Row } from './row.js'

/** The cases of a JSON or YAML document: a list, a map around a list, a promptfooconfig, or one case. */
export function rowsOfDocument(document: Value, lineOf: LineOf, context: ReadContext): Row[] {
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
