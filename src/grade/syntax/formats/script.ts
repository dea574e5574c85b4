// JavaScript, JSX and TypeScript.
import type { ParserOptions, ParserPlugin } from '@babel/parser'
import { once } from '../../../engines/loading.js'
import type { Parsed, Parser } from '../parser.js'
import { positionAt } from '../problem.js'
import { ANSWER_TAGS, BACKTICKS, FENCE_AND_TEXT, proseAmong, type Statement } from '../prose.js'

/** The part of a syntax tree that acorn and Babel have in common. */
interface ScriptNode {
  type: string
  start: number
  end: number
  expression?: ScriptNode
  body?: ScriptNode
  label?: { name: string }
  quasi?: ScriptNode
}

/** One way to read a text into its statements. */
type Reading = (code: string) => Promise<unknown[]>

const acorn = once(() => import('acorn'))
const babel = once(() => import('@babel/parser'))

function byAcorn(sourceType: 'module' | 'commonjs'): Reading {
  return async (code) => (await acorn()).parse(code, { ecmaVersion: 'latest', sourceType }).body
}

function byBabel(options: ParserOptions): Reading {
  return async (code) => {
    const { program } = (await babel()).parse(code, { sourceType: 'unambiguous', ...options })
    return [...program.directives, ...program.body]
  }
}

const PLUGINS: ParserPlugin[] = ['typescript', 'decorators-legacy', 'decoratorAutoAccessors']

export const javascript = parserOf(byAcorn('module'), byAcorn('commonjs'))
export const jsx = parserOf(byBabel({ plugins: ['jsx'] }))
// `<T>value` is a cast in .ts and a tag in .tsx.
export const typescript = parserOf(
  byBabel({ allowUndeclaredExports: true, plugins: PLUGINS }),
  byBabel({ allowUndeclaredExports: true, plugins: [...PLUGINS, 'jsx'] }),
)

/** The text is valid if any reading accepts it. Otherwise the one that got furthest gives the error. */
function parserOf(...readings: Reading[]): Parser {
  async function parse(code: string): Promise<Parsed> {
    let furthest = { message: '', offset: -1 }
    for (const read of readings) {
      try {
        return { notCode: notCode((await read(code)) as ScriptNode[], code) }
      } catch (error) {
        if (!(error instanceof SyntaxError) || error.message.startsWith('Not enough stack')) throw error
        const offset = (error as { pos?: number }).pos ?? 0
        if (offset > furthest.offset)
          furthest = { offset, message: error.message.replace(/ \(\d+:\d+\)$/, '') }
      }
    }
    return { error: { message: furthest.message, ...positionAt(code, furthest.offset) } }
  }
  return { parse }
}

function notCode(nodes: ScriptNode[], code: string): string | undefined {
  if (ANSWER_TAGS.test(code)) return 'tags around the code'
  if (code.includes('```') && hasFence(nodes, code)) return FENCE_AND_TEXT
  const statements = nodes
    .filter(({ type }) => type !== 'EmptyStatement')
    .map((node) => ({ kind: kindOf(node, code), text: code.slice(node.start, node.end) }))
  if (statements.some(({ text }) => /^`[^`]*`;?$/.test(text) && !text.includes('${'))) return BACKTICKS
  return proseAmong(statements, code)
}

/** A fence parses as an empty template with another straight after it. */
function hasFence(node: unknown, code: string): boolean {
  if (typeof node !== 'object' || !node) return false
  const { quasi } = node as ScriptNode
  if (quasi && code.startsWith('```', quasi.start - 2)) return true
  return Object.values(node).some((child) => hasFence(child, code))
}

function kindOf({ type, expression, label, body }: ScriptNode, code: string): Statement['kind'] {
  if (label && body) {
    const isTarget = new RegExp(String.raw`\b(?:break|continue) +${label.name}\b`).test(code)
    const namesLoop = /^[^A-Z]/.test(label.name) && /^(?:For|While|DoWhile|Block)/.test(body.type)
    return isTarget || namesLoop || label.name === '$' ? 'other' : 'label'
  }
  if (type === 'Directive') return 'literal'
  if (type !== 'ExpressionStatement' || !expression) return 'other'
  // TypeScript reads "Sure!" as an assertion on a name.
  const inner = expression.type === 'TSNonNullExpression' ? expression.expression : expression
  if (inner?.type === 'Identifier') return 'name'
  const isLiteral = /^(?:String|Numeric|Boolean|Null)?Literal$/.test(expression.type)
  return isLiteral && code[expression.start] !== '/' ? 'literal' : 'expression'
}
