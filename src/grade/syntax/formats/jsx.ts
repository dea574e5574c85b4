import { parse } from '@babel/parser'
import { parseScript } from '../engines/script.js'
import type { Parser } from '../parser.js'

function statements(code: string): unknown[] {
  const { program } = parse(code, { sourceType: 'unambiguous', plugins: ['jsx'] })
  return [...program.directives, ...program.body]
}

export const parser: Parser = {
  parse: async (code) => parseScript(code, [() => statements(code)]),
}
