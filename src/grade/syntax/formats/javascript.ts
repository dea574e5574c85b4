import { parse } from 'acorn'
import { parseScript } from './script.js'
import type { Parser } from '../parser.js'

const SOURCE_TYPES = ['module', 'commonjs'] as const

export const parser: Parser = {
  parse: async (code) =>
    parseScript(
      code,
      SOURCE_TYPES.map((sourceType) => () => parse(code, { ecmaVersion: 'latest', sourceType }).body),
    ),
}
