import type { ParserPlugin } from '@babel/parser'
import { babelParser } from '../engines/babel.js'
import type { Parser } from '../parser.js'

const PLUGINS: ParserPlugin[] = ['typescript', 'decorators-legacy', 'decoratorAutoAccessors']

// `<T>value` is a cast in .ts and a tag in .tsx.
export const parser: Parser = babelParser([
  { allowUndeclaredExports: true, plugins: PLUGINS },
  { allowUndeclaredExports: true, plugins: [...PLUGINS, 'jsx'] },
])
