import { readFile } from 'node:fs/promises'
import type * as ShSyntax from 'sh-syntax'
import { bundlePath } from '../../../input/bundle-path.js'
import { messageOf } from '../../../input/faults.js'
import { importVendored } from '../../../input/vendored.js'
import { once } from '../../../engines/loading.js'
import { NO_CODE, type Parsed } from '../parser.js'
import { positionAt } from '../problem.js'
import { asExplanation, BACKTICKS, FENCE_AND_TEXT, isSentence, isWords, OPENING_WORD } from '../prose.js'

const shSyntax = once(async () => {
  const { getProcessor, ParseError } = await importVendored<typeof ShSyntax>('sh-syntax/lib/index.js')
  const compiled = await WebAssembly.compile(await readFile(bundlePath('vendor/sh-syntax/main.wasm')))
  return {
    ParseError,
    process: getProcessor((imports: WebAssembly.Imports) => WebAssembly.instantiate(compiled, imports)),
  }
})

// Any sentence is a valid command, so the sign of prose is a first word that no command has as its name.
const MARKDOWN = /^(?:(?:[-*+•]|\d+\.) |\*\*|-{3,}$)/
const PUNCTUATED = /^(?:\p{L}+[:,.!?]|\p{Lu}\p{Ll}+(?: \p{Ll}+)+:)(?: |$)/u
const SHELL_PROMPT = /^(?:[\w.-]+@[\w.-]+:\S*[$#]|[$%]) /

function notCommand(line: string, code: string): string | undefined {
  if (line.startsWith('```')) return FENCE_AND_TEXT
  if (/^`[^`]+`$/.test(line)) return BACKTICKS
  if (SHELL_PROMPT.test(line)) return "a shell's prompt before the command"
  const [name = ''] = /^\w+/.exec(line) ?? []
  if (name && new RegExp(String.raw`function ${name}\b|\b${name} ?\(\)`).test(code)) return undefined
  const hasSign = [MARKDOWN, PUNCTUATED, OPENING_WORD].some((sign) => sign.test(line))
  return hasSign || isSentence(line) || isWords(line, code) ? asExplanation(line) : undefined
}

// A subscript whose quotes and brackets are closed.
const KEY = /(?:[^[\](){}"'`\n]|"[^"\n]*"|'[^'\n]*'|\[[^[\]\n]*\]|\([^()\n]*\)|\{[^{}\n]*\})+/.source
const SUBSCRIPT = new RegExp(String.raw`(?<=\w\[)${KEY}(?=\])|(?<=[\s(]\[)${KEY}(?=\]\+?=)`, 'g')

/** `text` is `code`, or a copy of the same length. */
async function parseAs(text: string, code: string): Promise<Parsed> {
  const { process, ParseError } = await shSyntax()
  try {
    const lines = code.split('\n')
    const starts = (await process(text)).Stmts.map(({ Pos }) => lines[Pos.Line - 1]?.trim() ?? '')
    if (starts.length === 0) return { notCode: NO_CODE }
    return { notCode: starts.map((line) => notCommand(line, code)).find(Boolean) }
  } catch (error) {
    // Syntax of another shell, such as zsh, has its place only in the message.
    const [, line, column, message] = /^(\d+):(\d+): (.+)/.exec(messageOf(error)) ?? []
    if (message) return { error: { message, line: Number(line), column: Number(column) } }
    if (!(error instanceof ParseError) || !error.Pos) throw error
    const offset = Buffer.from(text).toString('utf8', 0, error.Pos.Offset).length
    return { error: { message: error.message, ...positionAt(code, offset) } }
  }
}

export async function parse(code: string): Promise<Parsed> {
  const parsed = await parseAs(code, code)
  if (!parsed.error) return parsed
  // The parser reads every subscript as arithmetic, but the key of an associative array may be any text.
  const plainKeys = code.replace(SUBSCRIPT, (key) => '_'.repeat(key.length))
  return plainKeys === code ? parsed : parseAs(plainKeys, code)
}
