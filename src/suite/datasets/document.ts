import { describePlace, faultsOf, throwIfAny, type Fault } from '../../input/faults.js'
import { asFields, asList, asText, fieldKey, valueAt, type Fields, type Value } from '../../input/values.js'
import { isMessageList, ROLES } from '../read-transcript.js'
import { rowOfSkillEval } from './skill.js'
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
  const { value, itemLines, keyLines } = parseJson(text, context.file, 1, (items) =>
    refuseTooMany(items, context.file),
  )
  const lineOf: LineOf = (parent, key) => {
    if (Array.isArray(parent)) return itemLines.get(parent)?.[Number(key)]
    return parent === value ? keyLines.get(String(key)) : undefined
  }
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
  const isTurn = (item: Value): boolean => ROLES.has(asText(valueAt(item, ['role'])))
  if (isMessageList(document) && document.some(isTurn)) return [{ value: document, place: { file, line: 1 } }]
  if (Array.isArray(document)) return rowsOf(document)

  const root = asFields(document)
  const [listKey, ...otherLists] = caseListKeys(root)
  for (const key of otherLists.filter((other) => asList(root.get(other)).length > 0)) {
    const place = describePlace({ file, line: lineOf(root, key) })
    warn(`${place}: the cases are read from "${listKey}", and "${key}" is not read.`)
  }
  if (isPromptfooConfig(root) || (listKey && root.has('defaultTest')))
    return rowsOfConfig(root, listKey ?? 'tests', lineOf, context)
  if (listKey) {
    refuseSharedFields(root, lineOf, file)
    const rows = rowsOf(asList(root.get(listKey)))
    if (root.has('skill_name'))
      return rows.map((row) => rowOfSkillEval(row, asText(root.get('skill_name')), context))
    return root.has('evaluators')
      ? rows.map((row) => ({ ...row, evaluators: asList(root.get('evaluators')) }))
      : rows
  }
  return [{ value: document, place: { file, line: lineOf(root, [...root.keys()][0] ?? '') ?? 1 } }]
}

const SETTING_OF_KEY = new Map([
  ['criteria', 'criteria'],
  ['solution_criteria', 'criteria'],
  ['checks', 'checks'],
  ['assert', 'checks and criteria'],
  ['vars', 'vars'],
])

/** A key beside the list reaches no case. Most such keys only describe the file, but these would change a grade. */
function refuseSharedFields(root: Fields, lineOf: LineOf, file: string): void {
  throwIfAny(
    [...root.keys()].flatMap((key) => {
      const setting = SETTING_OF_KEY.get(fieldKey(key))
      const message = `"${key}" is beside the list of cases, where it applies to none. Move it into each case, or to ${setting} in dualgrade.yml.`
      return setting ? [{ file, line: lineOf(root, key), message }] : []
    }),
  )
}
