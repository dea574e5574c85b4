// The worker thread, where parsers and checks can be timed and killed. It is given one task at a time.
import { parentPort } from 'node:worker_threads'
import { LimitError, LoadError, once, tell } from '../../engines/loading.js'
import { databaseFiles } from '../../engines/rows/files.js'
import { messageOf } from '../../input/faults.js'
import { checkNames, CHECKS, runChecks, type Checks } from '../../suite/checks.js'
import type { ExpectedFinding } from '../../suite/check.js'
import { FORMATS } from './formats.js'
import type { Parser } from './parser.js'
import type { Highlights, Problem } from './problem.js'
import { notOnlyCode, proseAround, proseOpening } from './prose.js'
import type { SyntaxRules } from './rules.js'

export type ParserTask =
  | ({ type: 'inspect'; code: string } & SyntaxRules)
  | { type: 'validate'; checks: Checks; schemaName: string }
  | { type: 'try-expected'; checks: Checks; expected: string | undefined }

export interface Inspection {
  problem?: Problem | undefined
  highlights?: Highlights | undefined
}

const PARSERS = new Map<string, () => Promise<Parser>>([
  ['python', once(() => import('./formats/python.js'))],
  ['json', once(() => import('./formats/json.js'))],
  ['regex', once(() => import('./formats/regex.js'))],
  ['sql', once(() => import('./formats/sql.js'))],
  ['yaml', once(() => import('./formats/yaml.js'))],
  ['toml', once(() => import('./formats/toml.js'))],
  ['xml', once(() => import('./formats/xml.js'))],
  ['javascript', once(async () => (await import('./formats/script.js')).javascript)],
  ['jsx', once(async () => (await import('./formats/script.js')).jsx)],
  ['typescript', once(async () => (await import('./formats/script.js')).typescript)],
  ['bash', once(() => import('./formats/bash.js'))],
])

export function main(): void {
  parentPort?.on('message', ({ task, databases = [] }) => {
    for (const [digest, bytes] of databases) databaseFiles.set(digest, bytes)
    tell({ type: 'running' })
    perform(task).then(
      (result) => tell({ type: 'done', result }),
      (error: unknown) => {
        const failure = error instanceof LimitError ? 'gave-up' : 'crashed'
        tell({ type: error instanceof LoadError ? 'unavailable' : failure, reason: messageOf(error) })
      },
    )
  })
}

async function perform(task: ParserTask): Promise<Inspection | ExpectedFinding> {
  if (task.type === 'inspect') return inspect(task.code, task)
  const finding: ExpectedFinding = {}
  for (const name of checkNames(task.checks)) {
    const [check, wanted = []] = [CHECKS[name], task.checks[name]]
    if (task.type === 'try-expected') Object.assign(finding, await check.tryExpected?.(wanted, task.expected))
    const fault = task.type === 'validate' && (await check.validate?.(wanted, task.schemaName))
    if (fault) finding.fault = finding.fault ? `${finding.fault} ${fault}` : fault
  }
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

  const { error, notCode, values } = await parser.parse(code, rules.dialect)
  const found = error ? proseAround(code, error.line ?? 1, parser.keywords) : notCode
  if (rules.onlyCode && found) return { problem: notOnlyCode(found, format) }

  const further = error?.line ? await parser.furtherErrors?.(code, error.line) : undefined
  const problem: Problem | undefined = error
    ? { kind: 'syntax', ...error, further_errors: further?.length ? further : undefined }
    : await check(values)
  return {
    problem: problem && wrapping ? notOnlyCode(wrapping, format) : problem,
    highlights: await parser.highlight?.(code),
  }
}
