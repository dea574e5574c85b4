import { readFile } from 'node:fs/promises'
import type * as ShSyntax from 'sh-syntax'
import { bundlePath } from '../../../input/bundle-path.js'
import { messageOf } from '../../../input/faults.js'
import { importVendored } from '../../../input/vendored.js'
import { once } from '../loading.js'
import { NO_CODE, type Parser } from '../parser.js'
import { positionAt } from '../problem.js'
import { asExplanation, FENCE_AND_TEXT, isSentence } from '../prose.js'

const shSyntax = once(async () => {
  const { getProcessor, ParseError } = await importVendored<typeof ShSyntax>('sh-syntax/lib/index.js')
  const compiled = await WebAssembly.compile(await readFile(bundlePath('vendor/sh-syntax/main.wasm')))
  return {
    ParseError,
    process: getProcessor((imports: WebAssembly.Imports) => WebAssembly.instantiate(compiled, imports)),
  }
})

// Any sentence is a valid command, so this is a best effort: no real command is called "this" or "please".
const LOWER_CASE_SENTENCE = /^(?:this|that|these|the|here|it|i|you|we|please|sorry|note:) [a-z]/

export const parser: Parser = {
  warm: shSyntax,
  async parse(code) {
    const { process, ParseError } = await shSyntax()
    try {
      const lines = code.split('\n')
      const starts = (await process(code)).Stmts.map(({ Pos }) => lines[Pos.Line - 1]?.trim() ?? '')
      if (starts.length === 0) return { notCode: NO_CODE }
      if (starts.some((line) => line.startsWith('```'))) return { notCode: FENCE_AND_TEXT }
      const sentence = starts.find((line) => isSentence(line) || LOWER_CASE_SENTENCE.test(line))
      return { notCode: sentence && asExplanation(sentence) }
    } catch (error) {
      // Syntax of another shell, such as zsh, has its place only in the message.
      const [, line, column, message] = /^(\d+):(\d+): (.+)/.exec(messageOf(error)) ?? []
      if (message) return { error: { message, line: Number(line), column: Number(column) } }
      if (!(error instanceof ParseError) || !error.Pos) throw error
      const offset = Buffer.from(code).toString('utf8', 0, error.Pos.Offset).length
      return { error: { message: error.message, ...positionAt(code, offset) } }
    }
  },
}
