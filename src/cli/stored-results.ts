import { createReadStream, existsSync } from 'node:fs'
import path from 'node:path'
import { text as readText } from 'node:stream/consumers'
import { badInput, messageOf } from '../input/faults.js'
import { jsonOrUndefined } from '../input/values.js'
import { resultFileName, suitesFileName } from '../report/files.js'
import type { Results } from '../results/format.js'
import { suitesFile, type Outcome, type SuitesFile } from '../results/outcome.js'
import { parseResults } from '../results/read.js'
import { hasSeveral, selectSuites, type Project } from '../settings/project.js'
import { outputFolder } from './project.js'
import { warn } from './terminal.js'

// Not through `Files`: results may be over the size limit for datasets, and may have more bytes than a string has room for.
function readWhole(file: string): Promise<string> {
  return readText(createReadStream(file)).catch((error: unknown) => {
    throw badInput(`the file cannot be read (${messageOf(error)}). Name the results.json of a run.`, { file })
  })
}

export async function readResults(file: string): Promise<Results> {
  return parseResults(await readWhole(file), file)
}

/** Results, with the file that they came from. */
export type StoredOutcome = Outcome & { fileOf: Map<Results, string> }

type Listed = Omit<Outcome, 'suites' | 'isSeveral'>

// Longer text is a run's results, which should not be parsed twice.
const MAX_LIST_LENGTH = 1_000_000

function listIn(text: string): SuitesFile | undefined {
  return text.length > MAX_LIST_LENGTH ? undefined : suitesFile.safeParse(jsonOrUndefined(text)).data
}

/** A suite's results, or a suites.json with the results that lie beside it. `wanted` are names of suites. */
export async function readOutcome(file: string, wanted?: string[]): Promise<StoredOutcome> {
  const text = await readWhole(file)
  const list = listIn(text)
  if (!list) {
    const results = parseResults(text, file)
    return outcomeOf(new Map([[results, file]]), { name: results.name, removed: [] }, false)
  }
  const names = [...list.suites, ...list.removed].map(({ name }) => name)
  const unknown = wanted?.find((name) => !names.includes(name))
  if (unknown) throw badInput(`it has no suite "${unknown}". Its suites are: ${names.join(', ')}.`, { file })
  const isWanted = ({ name }: { name: string }): boolean => wanted?.includes(name) ?? true
  const files = list.suites
    .filter(isWanted)
    .map(({ name, results = resultFileName('results', name) }) => path.join(path.dirname(file), results))
  return outcomeOf(await readAll(files), { ...list, removed: list.removed.filter(isWanted) })
}

/** The named file, or else the latest results of each selected suite, which may be of different runs. */
export async function readStored(
  project: Project,
  named: string | undefined,
  remedy: string,
): Promise<StoredOutcome> {
  const { settings } = project.root
  if (named) return readOutcome(named, settings.suite)
  const inFolder = (name: string): string => path.join(outputFolder(settings), name)
  const files = selectSuites(project).map((own) => inFolder(resultFileName('results', own.settings.name)))
  const found = files.filter((file) => existsSync(file))
  if (!found[0]) throw badInput(`there is no ${files[0]}. ${remedy}, or name the results.json of a run.`)
  if (!hasSeveral(project)) return readOutcome(found[0])
  for (const file of files) if (!found.includes(file)) warn(`There is no ${file}, so that suite is left out.`)
  const listFile = inFolder(suitesFileName(settings.name))
  const list = existsSync(listFile) && !settings.suite ? listIn(await readWhole(listFile)) : undefined
  return outcomeOf(await readAll(found), { name: settings.name ?? null, removed: [], ...list, not_run: [] })
}

async function readAll(files: string[]): Promise<StoredOutcome['fileOf']> {
  return new Map(await Promise.all(files.map(async (file) => [await readResults(file), file] as const)))
}

function outcomeOf(fileOf: StoredOutcome['fileOf'], list: Listed, isSeveral = true): StoredOutcome {
  return { ...list, isSeveral, suites: [...fileOf.keys()], fileOf }
}
