import path from 'node:path'
import { buffer } from 'node:stream/consumers'
import { logLine } from '../report/plain-text.js'
import {
  checkOutput,
  outputsToCheck,
  withChecker,
  withParsers,
  type OutputToCheck,
  type Verdict,
} from '../run/syntax-only.js'
import type { Checker } from '../grade/execution.js'
import { refuseMissingSteps } from '../grade/stored-output.js'
import { formatName, FORMATS } from '../grade/syntax/formats.js'
import type { Parsers } from '../grade/syntax/parsers.js'
import { describeProblem, type Problem } from '../grade/syntax/problem.js'
import { isChecked, rulesFor } from '../grade/syntax/rules.js'
import { badInput } from '../input/faults.js'
import { decodeText, diskFiles, readText, type Files } from '../input/files.js'
import { count } from '../input/words.js'
import type { Config } from '../settings/config.js'
import { loadSnapshot } from '../candidate/snapshot.js'
import { checkNames, filterChecks } from '../suite/checks.js'
import { writtenChecks } from '../suite/filled-settings.js'
import { readSuiteChecks } from '../suite/suite.js'
import { terminalCommandHost } from './host.js'
import { openSuites, type Flags } from './project.js'
import { EXIT_CODES, print, warn } from './terminal.js'
import { onlySuite } from '../settings/project.js'

const STANDARD_INPUT = '-'

export async function check(paths: string[], flags: Flags): Promise<number> {
  const namesDataset = flags.outputField !== undefined && paths.length > 0
  const { files, project } = await openSuites(namesDataset ? { ...flags, dataset: paths.join('\n') } : flags)
  // Files can be checked without a suite.
  const config = paths.length > 0 && flags.suite === undefined ? project.root : onlySuite(project)
  const isDataset =
    namesDataset ||
    (paths.length === 0 && (config.settings.outputField !== undefined || flags.dataset !== undefined))

  const verdicts = await withParsers(async (parsers): Promise<Verdict[]> => {
    const outputs = await (isDataset
      ? fromDataset(files, config, parsers)
      : fromFiles(paths, config, parsers))
    const checkAll = (checker?: Checker): Promise<Verdict[]> =>
      Promise.all(outputs.map((output) => checkOutput(output, parsers, checker)))
    // Only a checker needs Ctrl-C to be caught, so that its processes are ended.
    if (!outputs.some(({ checkerContext }) => checkerContext)) return checkAll()
    return withChecker(terminalCommandHost(config.settings), config.settings.concurrency, checkAll)
  })
  print(flags.json ? JSON.stringify(verdicts, null, 2) : renderVerdicts(verdicts))
  return verdicts.some(({ problem }) => problem) ? EXIT_CODES.failed : EXIT_CODES.passed
}

async function fromDataset(files: Files, config: Config, parsers: Parsers): Promise<OutputToCheck[]> {
  if (config.settings.outputField === undefined)
    throw badInput('name the field that holds the outputs, with --output-field.')
  const outputs = await outputsToCheck(await loadSnapshot(files, config, { warn }), parsers, warn)
  if (outputs.some(({ rules, tools }) => tools || isChecked(rules) || rules.extract)) return outputs
  throw badInput('no case has a format with a parser, or a check, so nothing can be checked. Set --format.')
}

async function fromFiles(paths: string[], config: Config, parsers: Parsers): Promise<OutputToCheck[]> {
  if (paths.length === 0 && process.stdin.isTTY) throw badInput('name a file to check, or pipe one in.')
  const files = diskFiles(process.cwd())
  const all = await readSuiteChecks(files, config)
  const { command: _command, ...checks } = filterChecks(all, ({ usesExpected }) => !usesExpected)
  const leftOut = checkNames(all).filter((name) => !(name in checks))
  for (const name of [...leftOut, ...writtenChecks(config).templates.map((check) => check.name)])
    warn(`checks.${name} needs a case, so it is not applied to a file. Check a dataset, with --output-field.`)
  const fault = await parsers.validate(checks)
  if (fault) throw badInput(fault, config.placeOf('checks'))

  const outputs: OutputToCheck[] = []
  for (const written of paths.length > 0 ? paths : [STANDARD_INPUT]) {
    const isPiped = written === STANDARD_INPUT
    const file = isPiped ? 'stdin' : written
    const own = { format: formatOf(file, config), dialect: undefined, checks: {}, place: { file } }
    const rules = rulesFor(own, checks, config.settings)
    const text = isPiped ? decodeText(await buffer(process.stdin), file) : await readText(files, file)
    refuseMissingSteps(text, rules, { file })
    outputs.push({ id: file, file, text, rules })
  }
  return outputs
}

/** The flag, else the file's extension, else dualgrade.yml. */
function formatOf(file: string, { given, settings }: Config): string {
  const extension = path.extname(file).slice(1)
  const format = given.format ?? (FORMATS.has(formatName(extension)) ? extension : settings.format)
  if (format !== undefined && FORMATS.has(formatName(format))) return format
  const cause = format === undefined ? 'its format is not known' : `there is no parser for "${format}"`
  throw badInput(`${cause}. Set --format to one of: ${[...FORMATS.keys()].join(', ')}.`, { file })
}

/** A line for each problem, in the `file:line:column` form that editors follow, and then the totals. */
function renderVerdicts(verdicts: Verdict[]): string {
  const problems = verdicts.flatMap((verdict) =>
    verdict.problem ? [logLine(problemLine(verdict, verdict.problem))] : [],
  )
  const unparsed = verdicts.filter(({ checked, problem }) => !problem && !checked).length
  const valid = `${verdicts.length - problems.length - unparsed} of ${count(verdicts.length, 'output')} valid`
  const rest = unparsed > 0 ? `; ${unparsed} in a format with no parser` : ''
  return [...problems, `${valid}${rest}.`].join('\n')
}

function problemLine({ id, file, line }: Verdict, problem: Problem): string {
  if (line !== undefined) return `${file}:${line}: ${id}: ${problem.kind}: ${describeProblem(problem)}`
  return `${[file, problem.line, problem.column].filter(Boolean).join(':')}: ${problem.kind}: ${problem.message}`
}
