import { parse, type ParserPlugin } from '@babel/parser'
import { parseScript } from '../engines/script.js'
import type { Parser } from '../parser.js'

// `<T>value` is a cast in .ts and a tag in .tsx.
const VARIANTS: ParserPlugin[][] = [['typescript'], ['typescript', 'jsx']]

function statements(code: string, variant: ParserPlugin[]): unknown[] {
  const plugins: ParserPlugin[] = [...variant, 'decorators-legacy', 'decoratorAutoAccessors']
  const { program } = parse(code, { sourceType: 'unambiguous', allowUndeclaredExports: true, plugins })
  return [...program.directives, ...program.body]
}

export const parser: Parser = {
  parse: async (code) =>
    parseScript(
      code,
      VARIANTS.map((variant) => () => statements(code, variant)),
    ),
}
