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
export interface StoredOutcome extends Outcome {
  fileOf: Map<Results, string>
}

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
    return {
      name: results.name,
      isSeveral: false,
      removed: [],
      suites: [results],
      fileOf: new Map([[results, file]]),
    }
  }
  const unknown = wanted?.find((name) => ![...list.suites, ...list.removed].some((own) => own.name === name))
  if (unknown)
    throw badInput(
      `it has no suite "${unknown}". Its suites are: ${list.suites.map(({ name }) => name).join(', ')}.`,
      { file },
    )
  const isWanted = ({ name }: { name: string }): boolean => wanted?.includes(name) ?? true
  const files = list.suites
    .filter(isWanted)
    .map(({ name, results = resultFileName('results', name) }) => path.join(path.dirname(file), results))
  return severalIn(files, { ...list, removed: list.removed.filter(isWanted) })
}

async function severalIn(
  files: string[],
  list: Pick<Outcome, 'name' | 'removed' | 'not_run' | 'local_command'>,
): Promise<StoredOutcome> {
  const fileOf = new Map(
    await Promise.all(files.map(async (file) => [await readResults(file), file] as const)),
  )
  return {
    name: list.name,
    removed: list.removed,
    not_run: list.not_run,
    local_command: list.local_command,
    isSeveral: true,
    suites: [...fileOf.keys()],
    fileOf,
  }
}

/** The latest results of each selected suite, in the output folder. Suites may have been run at different times. */
export async function readLatest(project: Project, remedy: string): Promise<StoredOutcome> {
  const { settings } = project.root
  const inFolder = (name: string): string => path.join(outputFolder(settings), name)
  const files = selectSuites(project).map((config) =>
    inFolder(resultFileName('results', config.settings.name)),
  )
  const found = files.filter((file) => existsSync(file))
  if (!found[0]) throw badInput(`there is no ${files[0]}. ${remedy}, or name the results.json of a run.`)
  if (!hasSeveral(project)) return readOutcome(found[0])
  for (const file of files) if (!found.includes(file)) warn(`There is no ${file}, so that suite is left out.`)
  const listFile = inFolder(suitesFileName(settings.name))
  const list = existsSync(listFile) && !settings.suite ? listIn(await readWhole(listFile)) : undefined
  return severalIn(found, { name: settings.name ?? null, removed: [], ...list, not_run: [] })
}
