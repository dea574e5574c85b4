import { parseAllDocuments } from 'yaml'
import { messageOf } from '../../../input/faults.js'
import { NO_CODE, type Parser } from '../parser.js'
import { positionAt } from '../problem.js'
import { asExplanation, isSentence } from '../prose.js'

/** Any prose is a YAML string, a lead-in with a colon is a key with no value, and a closing note is a pair. */
function proseIn(value: unknown, code: string): string | undefined {
  if (typeof value !== 'object' || value === null) return 'plain text, not a map or a list'
  const entries: [string, unknown][] = Object.entries(value)
  const leadIn = entries.find(
    ([key, inner]) => inner === null && isSentence(key) && key.split(' ').length > 4,
  )
  if (leadIn) return asExplanation(leadIn[0])
  const [key = '', text] = entries.at(-1) ?? []
  const isNote =
    /^(Note|Explanation)$/.test(key) && code.includes(`\n\n${key}:`) && /^[a-z]/.test(entries[0]?.[0] ?? '')
  return isNote && typeof text === 'string' ? asExplanation(`${key}: ${text}`) : undefined
}

export const parser: Parser = {
  async parse(code) {
    const documents = parseAllDocuments(code, { prettyErrors: false, merge: true, logLevel: 'error' })
    const [error] = documents.flatMap(({ errors }) => errors)
    if (error?.code === 'RESOURCE_EXHAUSTION') throw error
    if (error) return { error: { message: error.message, ...positionAt(code, error.pos[0]) } }

    try {
      const values = documents
        .map((document): unknown => document.toJS({ maxAliasCount: 10_000 }))
        .filter((value) => value !== null)
      if (values.length === 0) return { notCode: NO_CODE }
      return { values, notCode: values.map((value) => proseIn(value, code)).find(Boolean) }
    } catch (failure) {
      const alias = /^Unresolved alias.*: (.*)/.exec(messageOf(failure))?.[1]
      if (alias === undefined && !messageOf(failure).startsWith('Merge')) throw failure
      return {
        error: {
          message: messageOf(failure),
          ...positionAt(code, Math.max(code.indexOf(alias ? `*${alias}` : '<<'), 0)),
        },
      }
    }
  },
}
