import { parseAllDocuments } from 'yaml'
import { messageOf } from '../../../input/faults.js'
import { NO_CODE, type Parser } from '../parser.js'
import { positionAt } from '../problem.js'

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
      // Any prose is a YAML string.
      return {
        values,
        notCode: values.some((value) => typeof value !== 'object')
          ? 'plain text, not a map or a list'
          : undefined,
      }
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
