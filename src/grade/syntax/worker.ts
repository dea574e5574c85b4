// The worker thread, where parsers and checks can be timed and killed. It is given one task at a time.
import { parentPort } from 'node:worker_threads'
import { LoadError, once, tell } from '../../engines/loading.js'
import { receiveDatabases, type DatabaseFiles } from '../../engines/rows/files.js'
import { messageOf } from '../../input/faults.js'
import { checkNames, CHECKS, runChecks, type Checks } from '../../suite/checks.js'
import type { ExpectedFinding } from '../../suite/check.js'
import { FORMATS } from './formats.js'
import type { Parser, SyntaxFault } from './parser.js'
import type { Highlights, Problem } from './problem.js'
import { notOnlyCode, proseAround, proseOpening } from './prose.js'
import type { SyntaxRules } from './rules.js'

export type ParserTask =
  | { type: 'warm'; format: string; dialect: string | undefined }
  | { type: 'inspect'; code: string; rules: SyntaxRules }
  | { type: 'validate'; checks: Checks; schemaName: string }
  | { type: 'try-expected'; checks: Checks; expected: string | undefined }

export interface ParserMessage {
  task: ParserTask
  databases: DatabaseFiles
}

export interface Inspection {
  problem?: Problem | undefined
  highlights?: Highlights | undefined
}

const MAX_FURTHER_ERRORS = 5

const PARSERS = new Map<string, () => Promise<Parser>>([
  ['python', once(async () => (await import('./formats/python.js')).parser)],
  ['json', once(async () => (await import('./formats/json.js')).parser)],
  ['regex', once(async () => (await import('./formats/regex.js')).parser)],
  ['sql', once(async () => (await import('./formats/sql.js')).parser)],
  ['yaml', once(async () => (await import('./formats/yaml.js')).parser)],
  ['toml', once(async () => (await import('./formats/toml.js')).parser)],
  ['xml', once(async () => (await import('./formats/xml.js')).parser)],
  ['javascript', once(async () => (await import('./formats/javascript.js')).parser)],
  ['jsx', once(async () => (await import('./formats/babel.js')).jsx)],
  ['typescript', once(async () => (await import('./formats/babel.js')).typescript)],
  ['bash', once(async () => (await import('./formats/bash.js')).parser)],
])

export function main(): void {
  parentPort?.on('message', ({ task, databases }: ParserMessage) => {
    receiveDatabases(databases)
    tell({ type: 'running' })
    perform(task).then(
      (result) => tell({ type: 'done', result }),
      (error: unknown) =>
        tell({ type: error instanceof LoadError ? 'unavailable' : 'crashed', reason: messageOf(error) }),
    )
  })
}

async function perform(task: ParserTask): Promise<unknown> {
  if (task.type === 'inspect') return inspect(task.code, task.rules)
  if (task.type === 'validate') return validate(task.checks, task.schemaName)
  if (task.type === 'try-expected') return tryExpected(task.checks, task.expected)
  await (await PARSERS.get(task.format)?.())?.warm?.(task.dialect)
  return undefined
}

async function validate(checks: Checks, schemaName: string): Promise<string | null> {
  const faults = []
  for (const name of checkNames(checks))
    faults.push(await CHECKS[name].validate?.(checks[name] ?? [], schemaName))
  return faults.filter(Boolean).join(' ') || null
}

async function tryExpected(checks: Checks, expected: string | undefined): Promise<ExpectedFinding> {
  const finding: ExpectedFinding = {}
  for (const name of checkNames(checks))
    Object.assign(finding, await CHECKS[name].tryExpected?.(checks[name] ?? [], expected))
  return finding
}

/** Parses code, applies the only-code rules and runs the checks. Positions are within `code`. */
async function inspect(code: string, rules: SyntaxRules): Promise<Inspection> {
  const [format, parser] = [FORMATS.get(rules.format), await PARSERS.get(rules.format)?.()]
  const check = (values: unknown[] = []): Promise<Problem | undefined> =>
    runChecks('parsed', rules.checks, { ...rules, code, values })
  if (!format || !parser) return { problem: await check() }

  const wrapping = rules.onlyCode ? (proseOpening(code) ?? parser.wrapping?.(code)) : undefined
  // A pattern that reads like a sentence may still be the answer. Its example strings decide.
  if (wrapping && !rules.checks.matches) return { problem: notOnlyCode(wrapping, format) }

  const parsed = await parser.parse(code, rules.dialect)
  const found =
    'error' in parsed ? proseAround(code, parsed.error.line ?? 1, parser.keywords) : parsed.notCode
  if (rules.onlyCode && found) return { problem: notOnlyCode(found, format) }

  const problem =
    'error' in parsed ? await syntaxProblem(code, parsed.error, parser) : await check(parsed.values)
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
