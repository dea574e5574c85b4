import { badInput } from '../../input/faults.js'
import { asFields, asList, type Value } from '../../input/values.js'
import { parseYaml, type YamlFile } from '../../input/yaml.js'
import { caseListKey, refuseTooMany, withDefaultTest, type ReadContext, type Row } from './row.js'

export function readYaml(text: string, { file }: ReadContext): Row[] {
  // Parsing YAML is slow, so an oversized list is refused on its dashes alone.
  refuseTooMany(text.match(/^- /gm)?.length ?? 0, file)
  const yaml = parseYaml(text, file)
  return yaml.documents.flatMap((document) => rowsOfDocument(document, yaml, file))
}

function rowsOfDocument(document: Value, yaml: YamlFile, file: string): Row[] {
  const rowsOf = (list: Value[]): Row[] =>
    list.map((value, index) => ({ value, place: { file, line: yaml.lineOf(list, index) } }))
  if (Array.isArray(document)) return rowsOf(document)

  const root = asFields(document)
  const listKey = caseListKey(root)
  if (listKey) return withDefaultTest(rowsOf(asList(root.get(listKey))), root, file)
  if (root.has('tests')) {
    const place = { file, line: yaml.lineOf(root, 'tests') }
    throw badInput('"tests" must list the cases themselves. Point dataset at the files that it names.', place)
  }
  return [{ value: document, place: { file, line: yaml.lineOf(root, [...root.keys()][0] ?? '') ?? 1 } }]
}
