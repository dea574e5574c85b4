import { NO_CODE, PLAIN_WORDS, type Parsed, type SyntaxFault } from '../parser.js'
import { positionAt } from '../problem.js'

/** The part of a syntax tree that acorn and Babel have in common. */
export interface ScriptNode {
  type: string
  expression?: ScriptNode | boolean | null
  expressions?: ScriptNode[]
  body?: unknown
  operator?: string
  left?: ScriptNode
  right?: ScriptNode
}

/**
 * JavaScript and TypeScript can each be read in more than one way, such as a module or a script. The text is
 * valid if any reading accepts it; otherwise the one that got furthest gives the error.
 */
export function parseScript(code: string, readings: (() => unknown[])[]): Parsed {
  let furthest: (SyntaxFault & { offset: number }) | undefined
  for (const read of readings) {
    try {
      return { notCode: notCode(read() as ScriptNode[]) }
    } catch (error) {
      if (!(error instanceof SyntaxError) || error.message.startsWith('Not enough stack')) throw error
      const offset = (error as { pos?: number }).pos ?? 0
      if (furthest && furthest.offset >= offset) continue
      furthest = { offset, message: error.message.replace(/ \(\d+:\d+\)$/, ''), ...positionAt(code, offset) }
    }
  }
  const { message = '', line = 1, column = 1 } = furthest ?? {}
  return { error: { message, line, column } }
}

function notCode(statements: ScriptNode[]): string | undefined {
  const [first] = statements
  if (!first) return NO_CODE
  const opensWithWord = typeof first.expression === 'object' && first.expression?.type === 'Identifier'
  return opensWithWord || statements.every(isEnglish) ? PLAIN_WORDS : undefined
}

/** "Sure", "Done, thanks", "Note: important" and "written in JavaScript" all parse. */
function isEnglish(node: ScriptNode | boolean | null | undefined): boolean {
  if (typeof node !== 'object' || !node) return false
  if (/^(Identifier|(String|Numeric)?Literal|EmptyStatement|Directive)$/.test(node.type)) return true
  if (node.type === 'LabeledStatement') return isEnglish(node.body as ScriptNode)
  if (node.type === 'SequenceExpression') return node.expressions?.every(isEnglish) ?? false
  if (node.operator === 'in') return isEnglish(node.left) && isEnglish(node.right)
  return (
    /^(ExpressionStatement|TSNonNullExpression|TSAsExpression)$/.test(node.type) && isEnglish(node.expression)
  )
}
