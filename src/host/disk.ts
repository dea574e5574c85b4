import { access, constants, mkdir, rm } from 'node:fs/promises'
import path from 'node:path'
import type { Results } from '../results/format.js'
import { withGap } from '../results/gate.js'
import { badInput, InputError, messageOf } from '../input/faults.js'
import { replaceFile } from '../input/replace-file.js'
import { RESULT_FILES, resultFileName, suitesFileName, type ResultFileKind } from '../report/files.js'
import type { Previews } from '../report/previews.js'
import { renderOutcomeHtml } from '../report/html/suites.js'
import { overallStatus, type Outcome, type SuitesFile } from '../results/outcome.js'
import type { Project } from '../settings/project.js'

/** Finds out before any money is spent that the results could not be kept. */
export async function prepareOutputFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true })
    await access(folder, constants.W_OK)
  } catch (error) {
    throw badInput(`output-dir cannot be written to (${messageOf(error)}). Name another folder.`)
  }
}

/** For `catch`. After a crash, an earlier run's verdict must not be read as this one's. Bad input ran nothing. */
export async function discardResults(
  error: unknown,
  folder: string,
  { root, suites }: Project,
): Promise<never> {
  if (!(error instanceof InputError)) {
    await Promise.all([root, ...suites].map(({ settings }) => removeResultFiles(folder, settings.name)))
    await rm(path.join(folder, suitesFileName(root.settings.name)), { force: true }).catch(() => {})
  }
  throw error
}

async function removeResultFiles(folder: string, name: Results['name'] | undefined): Promise<void> {
  await Promise.allSettled(
    ORDER.map((kind) => rm(path.join(folder, resultFileName(kind, name)), { force: true })),
  )
}

export interface Written {
  /** Incomplete when a file could not be written. */
  results: Results
  /** Only results.json was written, and `results` has no rows to show. */
  isHurried?: boolean
  paths: Partial<Record<ResultFileKind, string>>
}

const ORDER: ResultFileKind[] = ['results', 'junit', 'report']

// A runner kills a job ten seconds after a cancel, and the reports of more rows take longer than that.
const MAX_ROWS_WHEN_INTERRUPTED = 20_000

const HURRIED_NOTE =
  'To stop quickly, this large run wrote only results.json. "dualgrade report" renders the other files from it.'

export interface WrittenOutcome extends Omit<Written, 'results'> {
  outcome: Outcome
  /** Of several suites, each one's results file. */
  resultFiles: string[]
}

/** Several suites each have their results and JUnit files, and share the report and suites.json. */
export async function writeOutcome(
  outcome: Outcome,
  folder: string,
  previews?: Previews,
): Promise<WrittenOutcome> {
  const [first] = outcome.suites
  if (!outcome.isSeveral && first) {
    const { results, ...written } = await writeResultFiles(first, folder, previews)
    return { ...written, outcome: { ...outcome, suites: [results] }, resultFiles: [] }
  }
  const isHurried = isInHurry(outcome.suites)
  const writeSuites = (suites: Results[]): Promise<Written[]> =>
    Promise.all(
      suites.map((results) =>
        writeFiles(results, folder, previews, isHurried ? ['results'] : ['results', 'junit']),
      ),
    )
  const each = await writeSuites(outcome.suites)
  const whole = {
    ...outcome,
    suites: each.map(({ results }) => (isHurried ? withoutRows(results) : results)),
  }
  const resultFiles = each.flatMap(({ paths }) => paths.results ?? [])
  const [list = '', report = ''] = [suitesFileName(outcome.name), resultFileName('report', outcome.name)].map(
    (name) => path.join(folder, name),
  )
  try {
    await rm(report, { force: true })
    if (!isHurried) replaceFile(report, renderOutcomeHtml(whole, previews))
    replaceFile(list, `${JSON.stringify(listOfSuites(whole, each), null, 2)}\n`)
    return { outcome: whole, isHurried, resultFiles, paths: { results: list, ...(!isHurried && { report }) } }
  } catch (error) {
    await Promise.allSettled([list, report].map((file) => rm(file, { force: true })))
    const gap = { kind: 'not-written', message: whyNotWritten(`The report or ${list}`, error) } as const
    const again = await writeSuites(each.map(({ results }) => withGap(results, gap)))
    return { outcome: { ...outcome, suites: again.map(({ results }) => results) }, resultFiles, paths: {} }
  }
}

function listOfSuites(outcome: Outcome, written: Written[]): SuitesFile {
  const { name, removed, not_run: notRun, local_command: command } = outcome
  const suites = written.map(({ results, paths }) => ({
    name: results.name ?? '',
    status: results.status,
    score: results.summary.score,
    results: paths.results && path.basename(paths.results),
    junit: paths.junit && path.basename(paths.junit),
  }))
  return {
    version: 1,
    status: overallStatus(outcome),
    name,
    local_command: command,
    suites,
    removed,
    not_run: notRun,
  }
}

function isInHurry(suites: Results[]): boolean {
  const rows = suites.reduce((total, { results }) => total + results.length, 0)
  return (
    rows > MAX_ROWS_WHEN_INTERRUPTED &&
    suites.some(({ reason_kinds: kinds }) => kinds?.includes('interrupted'))
  )
}

function withoutRows(results: Results): Results {
  return { ...results, results: [], notes: [...results.notes, HURRIED_NOTE] }
}

export async function writeResultFiles(
  results: Results,
  folder: string,
  previews?: Previews,
): Promise<Written> {
  if (!isInHurry([results])) return writeFiles(results, folder, previews, ORDER)
  const written = await writeFiles(results, folder, previews, ['results'])
  return { ...written, isHurried: true, results: withoutRows(written.results) }
}

/** Writes results.json first, in case the process is about to be killed. No file is left with another verdict. */
async function writeFiles(
  results: Results,
  folder: string,
  previews: Previews | undefined,
  kinds: ResultFileKind[],
): Promise<Written> {
  const pathOf = (kind: ResultFileKind): string => path.join(folder, resultFileName(kind, results.name))
  // After a failure, this also makes room to write the others again with the new status.
  if (kinds.length < ORDER.length) await removeResultFiles(folder, results.name)
  for (const kind of kinds) {
    try {
      replaceFile(pathOf(kind), RESULT_FILES[kind].render(results, previews))
    } catch (error) {
      const incomplete = withGap(results, {
        kind: 'not-written',
        message: whyNotWritten(pathOf(kind), error),
      })
      return writeFiles(
        incomplete,
        folder,
        previews,
        kinds.filter((other) => other !== kind),
      )
    }
  }
  return { results, paths: Object.fromEntries(kinds.map((kind) => [kind, pathOf(kind)])) }
}

const LACKS_ROOM: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it is larger than this system allows',
}

function whyNotWritten(file: string, error: unknown): string {
  const cause = LACKS_ROOM[(error as NodeJS.ErrnoException).code ?? '']
  return cause
    ? `${file} could not be written: ${cause}. Make room, or set output-dir to another disk.`
    : `${file} could not be written: ${messageOf(error)}. Check that path, or set output-dir to another folder.`
}
