import { access, constants, mkdir, rm } from 'node:fs/promises'
import path from 'node:path'
import { badInput, InputError, messageOf } from '../input/faults.js'
import { replaceFile, type Content } from '../input/replace-file.js'
import { RESULT_FILES, resultFileName, suitesFileName, type ResultFileKind } from '../report/files.js'
import { renderOutcomeHtml } from '../report/html/page.js'
import type { Previews } from '../report/previews.js'
import type { Results } from '../results/format.js'
import { withGap } from '../results/gate.js'
import { overallStatus, type Outcome, type SuitesFile } from '../results/outcome.js'
import type { Project } from '../settings/project.js'

interface ResultFile {
  kind: ResultFileKind
  name: string
  /** Undefined for a file that several suites share. */
  suite?: Results
  render: () => Content
}

interface Written {
  /** Incomplete when a file could not be written. */
  outcome: Outcome
  /** Of several suites, the files that they share. */
  paths: Partial<Record<ResultFileKind, string>>
}

/** Is given each file as soon as it is written. After a failure, it is given the final files once more. */
type Share = (kind: ResultFileKind, file: string) => Promise<unknown> | undefined

// The results come first, in case the process is about to be killed.
const KINDS: ResultFileKind[] = ['results', 'junit', 'report']

// A runner kills a job ten seconds after a cancel, and the reports of more rows take longer than that.
const MAX_ROWS_WHEN_INTERRUPTED = 20_000

const HURRIED_NOTE =
  'To stop quickly, this large run wrote only results.json. "dualgrade report" renders the other files from it.'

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
export async function discardResults(error: unknown, folder: string, project: Project): Promise<never> {
  const names = [project.root, ...project.suites].map(({ settings }) => settings.name)
  const files = names.flatMap((name) => KINDS.map((kind) => resultFileName(kind, name)))
  if (!(error instanceof InputError)) await removeFiles(folder, [...files, suitesFileName(names[0])])
  throw error
}

function removeFiles(folder: string, names: string[]): Promise<unknown> {
  return Promise.allSettled(names.map((name) => rm(path.join(folder, name), { force: true })))
}

/** When a file fails, the others are written again as incomplete, so that none is left with another verdict. */
export async function writeOutcome(
  outcome: Outcome,
  folder: string,
  previews?: Previews,
  share?: Share,
): Promise<Written> {
  const isHurried =
    outcome.suites.reduce((total, { results }) => total + results.length, 0) > MAX_ROWS_WHEN_INTERRUPTED &&
    outcome.suites.some(({ reason_kinds: kinds }) => kinds?.includes('interrupted'))
  const all = filesOf(outcome, () => true, previews)
  const wanted = new Set(all.flatMap(({ kind, name }) => (!isHurried || kind === 'results' ? name : [])))
  const pathOf = ({ name }: ResultFile): string => path.join(folder, name)
  const names = all.map(({ name }) => name)
  const shared: ReturnType<Share>[] = []

  async function write(current: Outcome, isCleared = false): Promise<Outcome> {
    for (const file of filesOf(current, (name) => wanted.has(name), previews)) {
      try {
        if (!wanted.has(file.name)) continue
        replaceFile(pathOf(file), file.render())
        if (!isHurried && !isCleared) shared.push(share?.(file.kind, pathOf(file)))
      } catch (error) {
        for (const reading of shared) await reading
        // The disk may lack room for an earlier file and its replacement together.
        await removeFiles(folder, names)
        if (!isCleared) return write(current, true)
        wanted.delete(file.name)
        const message = `${pathOf(file)} could not be written: ${messageOf(error)}. Make room or check that path, or set output-dir to another folder.`
        const marked = (own: Results): Results =>
          file.suite && file.suite !== own ? own : withGap(own, { kind: 'not-written', message })
        return write({ ...current, suites: current.suites.map(marked) }, true)
      }
    }
    if (isCleared && !isHurried)
      for (const file of all) if (wanted.has(file.name)) void share?.(file.kind, pathOf(file))
    return current
  }

  // A run in a hurry must not leave an earlier run's reports beside its results.
  const stale = names.filter((name) => !wanted.has(name))
  await removeFiles(folder, stale)
  const { suites } = await write(outcome)
  const written = all.filter(({ name }) => wanted.has(name))
  const isMain = ({ suite }: ResultFile): boolean => !outcome.isSeveral || !suite
  const withoutRows = (own: Results): Results => ({
    ...own,
    results: [],
    notes: [...own.notes, HURRIED_NOTE],
  })
  return {
    outcome: { ...outcome, suites: isHurried ? suites.map(withoutRows) : suites },
    paths: Object.fromEntries(written.filter(isMain).map((file) => [file.kind, pathOf(file)])),
  }
}

/** Several suites each have their results and JUnit files, and share the report and suites.json. */
function filesOf(outcome: Outcome, isWritten: (name: string) => boolean, previews?: Previews): ResultFile[] {
  const { name, isSeveral, suites } = outcome
  const own = KINDS.filter((kind) => !isSeveral || kind !== 'report').flatMap((kind) =>
    suites.map((suite) => {
      const render: ResultFile['render'] = () => RESULT_FILES[kind].render(suite, previews)
      return { kind, name: resultFileName(kind, suite.name), suite, render }
    }),
  )
  if (!isSeveral) return own
  return [
    ...own,
    {
      kind: 'report',
      name: resultFileName('report', name),
      render: () => renderOutcomeHtml(outcome, previews),
    },
    { kind: 'results', name: suitesFileName(name), render: () => listOfSuites(outcome, isWritten) },
  ]
}

function listOfSuites(outcome: Outcome, isWritten: (name: string) => boolean): string {
  const { name, removed, not_run, local_command } = outcome
  const suites = outcome.suites.map(({ name: own, status, summary }) => {
    const [results, junit] = KINDS.map((kind) => [resultFileName(kind, own)].find(isWritten))
    return { name: own ?? '', status, score: summary.score, results, junit }
  })
  const list: SuitesFile = {
    version: 1,
    status: overallStatus(outcome),
    name,
    local_command,
    suites,
    removed,
    not_run,
  }
  return `${JSON.stringify(list, null, 2)}\n`
}
