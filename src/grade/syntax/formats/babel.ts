import { parse, type ParserOptions, type ParserPlugin } from '@babel/parser'
import type { Parser } from '../parser.js'
import { parseScript } from './script.js'

/** A parser that accepts a text if Babel does under any of these options. */
function babelParser(variants: ParserOptions[]): Parser {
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

export const jsx = babelParser([{ plugins: ['jsx'] }])

const PLUGINS: ParserPlugin[] = ['typescript', 'decorators-legacy', 'decoratorAutoAccessors']

// `<T>value` is a cast in .ts and a tag in .tsx.
export const typescript = babelParser([
  { allowUndeclaredExports: true, plugins: PLUGINS },
  { allowUndeclaredExports: true, plugins: [...PLUGINS, 'jsx'] },
])
