import { printParseErrorCode, visit } from 'jsonc-parser'
import { messageOf } from '../../../input/faults.js'
import type { Parser, SyntaxFault } from '../parser.js'
import { positionAt } from '../problem.js'

/** RFC 8259, as JSON.parse reads it. */
export const parser: Parser = {
  async parse(code) {
    try {
      return { values: [JSON.parse(code)] }
    } catch (error) {
      return { error: locate(code) ?? { message: messageOf(error) } }
    }
  },
}

/** JSON.parse gives no position for many errors, and words them differently in each Node version. */
function locate(code: string): SyntaxFault | undefined {
  const faults: SyntaxFault[] = []
  visit(
    code,
    {
      onError(errorCode, offset, length) {
        if (faults.length > 0) return
        const what = printParseErrorCode(errorCode)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
        const found = length > 0 ? `at ${code.slice(offset, offset + Math.min(length, 20))}` : 'at the end'
        faults.push({ message: `${what} ${found}`, ...positionAt(code, offset) })
      },
    },
    { disallowComments: true },
  )
  return faults[0]
}
