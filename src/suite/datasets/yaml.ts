import { listOf } from '../../input/words.js'
import { parseYaml } from '../../input/yaml.js'
import { rowsOfDocument } from './document.js'
import { refuseTooMany, type ReadContext, type Row } from './row.js'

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
