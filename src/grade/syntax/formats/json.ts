import { parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser'
import { messageOf } from '../../../input/faults.js'
import type { Parsed } from '../parser.js'
import { positionAt } from '../problem.js'

/** RFC 8259, as JSON.parse reads it. */
export function parse(code: string): Parsed {
  try {
    return { values: [JSON.parse(code)] }
  } catch (error) {
    // JSON.parse gives no position for many errors, and words them differently in each Node version.
    const errors: ParseError[] = []
    parseTree(code, errors, { disallowComments: true })
    if (!errors[0]) return { error: { message: messageOf(error) } }
    const { error: kind, offset, length } = errors[0]
    const what = printParseErrorCode(kind).replace(/\B[A-Z]/g, ' $&')
    const found = code.slice(offset, offset + Math.min(length, 20)) || 'the end'
    return { error: { message: `${what.toLowerCase()} at ${found}`, ...positionAt(code, offset) } }
  }
}
