import { parseAllDocuments } from 'yaml'
import { messageOf } from '../../../input/faults.js'
import { NO_CODE, type Parsed } from '../parser.js'
import { positionAt } from '../problem.js'
import { asExplanation, isSentence, OPENING_WORD } from '../prose.js'

const REMARK = /^(?:Notes?|Explanation|Usage|Example|Output|Important|Tip)$/

/** Any prose is a YAML string, and a line of it with a colon is a key. */
function proseIn(value: unknown, code: string): string | undefined {
  if (typeof value !== 'object' || value === null) return 'plain text, not a map or a list'
  const entries: [string, unknown][] = Object.entries(value)
  const phrases = entries.filter(([key]) => key.includes(' '))
  const hasLowerCaseKeys = entries.every(
    ([key]) => !/^[A-Z]/.test(key) || key.includes(' ') || REMARK.test(key),
  )

  const prose = entries.find(([key, inner], index) => {
    const words = key.split(' ').length
    if (!/^\p{Lu}/u.test(key) || !(code.startsWith(key) || code.includes(`\n${key}`))) return false
    // A sentence to the reader. A table of translations has many such keys.
    if (inner === null && words > 4 && isSentence(key)) return true
    if (phrases.length === 1 && words > 2 && OPENING_WORD.test(key)) return true
    if (entries.length === 1) return /^(?:Note|Explanation)$/.test(key) && typeof inner === 'string'
    // A label that is set apart from keys of another style.
    const isApart = code.includes(`\n\n${key}:`) || (index === 0 && inner === null)
    const isOutnumbered = phrases.length * 2 <= entries.length
    return isApart && hasLowerCaseKeys && (REMARK.test(key) || (words > 1 && isOutnumbered))
  })
  return prose && asExplanation(`${prose[0]}:`)
}

export function parse(code: string): Parsed {
  const documents = parseAllDocuments(code, { prettyErrors: false, merge: true, logLevel: 'error' })
  const [error] = documents.flatMap(({ errors }) => errors)
  if (error?.code === 'RESOURCE_EXHAUSTION') throw error
  if (error) return { error: { message: error.message, ...positionAt(code, error.pos[0]) } }

  try {
    const values = documents
      .map((document): unknown => document.toJS({ maxAliasCount: 10_000 }))
      .filter((value) => value !== null)
    if (values.length === 0) return { notCode: NO_CODE }
    return { values, notCode: values.map((value) => proseIn(value, code.replaceAll('\r', ''))).find(Boolean) }
  } catch (failure) {
    const message = messageOf(failure)
    const alias = /^Unresolved alias.*: (.*)/.exec(message)?.[1]
    if (alias === undefined && !message.startsWith('Merge')) throw failure
    return { error: { message, ...positionAt(code, Math.max(code.indexOf(alias ? `*${alias}` : '<<'), 0)) } }
  }
}
