import { parse, type ParserOptions } from '@babel/parser'
import type { Parser } from '../parser.js'
import { parseScript } from './script.js'

/** A parser that accepts a text if Babel does under any of these options. */
export function babelParser(variants: ParserOptions[]): Parser {
  const statements = (code: string, options: ParserOptions): unknown[] => {
    const { program } = parse(code, { sourceType: 'unambiguous', ...options })
    return [...program.directives, ...program.body]
  }
  return {
    parse: async (code) =>
      parseScript(
        code,
        variants.map((options) => () => statements(code, options)),
      ),
  }
}
