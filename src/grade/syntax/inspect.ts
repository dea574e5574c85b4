import { failedCheck } from './checks/run.js'
import { FORMATS } from './formats.js'
import { once } from './loading.js'
import type { Parser, SyntaxFault } from './parser.js'
import type { Highlights, Problem } from './problem.js'
import { notOnlyCode, proseAround, proseOpening } from './prose.js'
import type { SyntaxRules } from './rules.js'

export interface Inspection {
  problem?: Problem | undefined
  highlights?: Highlights | undefined
}

const MAX_FURTHER_ERRORS = 5

const PARSERS = new Map<string, () => Promise<{ parser: Parser }>>([
  ['python', once(() => import('./formats/python.js'))],
  ['json', once(() => import('./formats/json.js'))],
  ['regex', once(() => import('./formats/regex.js'))],
  ['sql', once(() => import('./formats/sql.js'))],
  ['yaml', once(() => import('./formats/yaml.js'))],
  ['toml', once(() => import('./formats/toml.js'))],
  ['xml', once(() => import('./formats/xml.js'))],
  ['javascript', once(() => import('./formats/javascript.js'))],
  ['jsx', once(() => import('./formats/jsx.js'))],
  ['typescript', once(() => import('./formats/typescript.js'))],
  ['bash', once(() => import('./formats/bash.js'))],
])

export async function parserFor(format: string): Promise<Parser | undefined> {
  return (await PARSERS.get(format)?.())?.parser
}

/** Parses code, applies the only-code rules and runs the checks. Positions are within `code`. */
export async function inspect(code: string, rules: SyntaxRules): Promise<Inspection> {
  const [format, parser] = [FORMATS.get(rules.format), await parserFor(rules.format)]
  if (!format || !parser) return { problem: await failedCheck(code, [], rules) }

  const wrapping = rules.onlyCode ? (proseOpening(code) ?? parser.wrapping?.(code)) : undefined
  // A pattern that reads like a sentence may still be the answer. Its example strings decide.
  if (wrapping && !rules.checks.matches) return { problem: notOnlyCode(wrapping, format) }

  const parsed = await parser.parse(code, rules.dialect)
  const found =
    'error' in parsed ? proseAround(code, parsed.error.line ?? 1, parser.keywords) : parsed.notCode
  if (rules.onlyCode && found) return { problem: notOnlyCode(found, format) }

  const problem =
    'error' in parsed
      ? await syntaxProblem(code, parsed.error, parser)
      : await failedCheck(code, parsed.values ?? [], rules)
  return {
    problem: problem && wrapping ? notOnlyCode(wrapping, format) : problem,
    highlights: await parser.highlight?.(code),
  }
}

async function syntaxProblem(code: string, error: SyntaxFault, parser: Parser): Promise<Problem> {
  const further = error.line ? await parser.furtherErrors?.(code, error.line) : undefined
  return {
    kind: 'syntax',
    ...error,
    further_errors: further?.length ? further.slice(0, MAX_FURTHER_ERRORS) : undefined,
  }
}
