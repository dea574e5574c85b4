import path from 'node:path'
import { distance } from 'fastest-levenshtein'
import { badInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { groupBy } from '../input/group.js'
import { CONFIG_FILES, datasetPaths, loadConfig, type Config } from '../settings/config.js'
import { earlierVersions } from '../suite/pairing.js'
import type { Suite } from '../suite/suite.js'
import type { MakeCopy } from './copy/base-copy.js'
import { loadProject } from './head.js'
import { splitReference } from './source/reference.js'

export interface BaseCommit {
  ref: string
  files: Files
  /** Its files that the working tree no longer has. */
  removed(): Promise<string[]>
  /** Writes it to disk, to run its command. `folder` is relative to the root of `files`. */
  copy: MakeCopy
  /** Whether it has this file with other content. The file is not downloaded. */
  differs(file: string, bytes: Uint8Array): Promise<boolean>
}

const MAX_RENAMES_TRIED = 30
export const MIN_SIMILARITY = 0.5

/** The base's settings under today's inputs or flags, whose paths the base may know by other names. */
export async function loadBaseConfig(base: BaseCommit, today: Files, suite: Suite): Promise<Config> {
  const { given } = suite.config
  const earlierName = async (
    written: string,
    ownNames: (string | undefined)[],
  ): Promise<string | undefined> => {
    const removed = await base.removed()
    const own = ownNames.find((other) => other && removed.includes(splitReference(other).file))
    return own ?? movedFrom(written, base, today)
  }

  const layer = { ...given }
  let files = base.files
  if (given.config && !(await has(base.files, given.config))) {
    layer.config = await earlierName(given.config, CONFIG_FILES)
    // A settings file that is still there today belongs to another suite.
    if (!layer.config) files = { ...files, read: async () => undefined }
  }
  const { fromFile } = await loadConfig(files, layer)
  const datasets: string[] = []
  for (const file of datasetPaths(given)) {
    const ownNames = datasetPaths(fromFile).filter((name) => !datasets.includes(name))
    // A file that is new to the list has no cases at the base.
    const name = (await has(base.files, file)) ? file : await earlierName(file, ownNames)
    if (name) datasets.push(name)
  }
  if (datasets.length > 0) layer.dataset = Array.isArray(given.dataset) ? datasets : datasets[0]
  for (const key of ['prompt', 'system', 'tools'] as const) {
    const file = given[key]
    if (!file || (await has(base.files, file))) continue
    const name = await earlierName(file, [fromFile[key]])
    if (name) layer[key] = name
    // A new system prompt or new tools are a change to measure. A new prompt is a new suite.
    else if ((key === 'system' || key === 'tools') && !file.startsWith('../')) delete layer[key]
  }
  const config = await loadConfig(files, layer)
  if (layer.config && layer.config !== given.config) await refuseOtherSuite(base.files, config, suite)
  return withMovedInputs(config, suite.config, base.files)
}

export async function has(files: Files, written: string): Promise<boolean> {
  return Boolean(await files.read(splitReference(written).file)) || (await files.match(written)).length > 0
}

/** Settings files all look alike, so one counts as moved only if the two suites share a case. */
async function refuseOtherSuite(files: Files, config: Config, today: Suite): Promise<void> {
  const { suite, prompt } = await loadProject(files, config, () => {})
  if (earlierVersions(today.cases, suite.cases, prompt.variables).size === 0)
    throw badInput(`there is no settings file ${today.config.given.config}.`)
}

/** If the base has today's prompt file but names no prompt, its workflow named it. Today's settings stand in. */
async function withMovedInputs(config: Config, { fromFile: today }: Config, files: Files): Promise<Config> {
  const { prompt, outputField } = config.settings
  if (prompt || outputField || !today.prompt || !(await has(files, today.prompt))) return config
  const fromFile = { ...today, ...config.fromFile }
  for (const key of ['system', 'tools'] as const)
    if (fromFile[key] && !(await has(files, fromFile[key]))) delete fromFile[key]
  return { ...config, fromFile, settings: { ...config.settings, ...fromFile, ...config.given } }
}

/** Like git, takes a removed file with at least half the same content for the same file. */
export async function movedFrom(
  written: string,
  base: BaseCommit,
  today: Files,
): Promise<string | undefined> {
  const [removed, { file, name: symbol }] = [await base.removed(), splitReference(written)]
  const words = wordsOf(await today.read(file))
  const nameDistance = (other: string): number => distance(path.basename(file), path.basename(other))
  const nearest = removed.toSorted((a, b) => nameDistance(a) - nameDistance(b)).slice(0, MAX_RENAMES_TRIED)
  const scored = await Promise.all(
    nearest.map(async (name) => {
      const content = await base.files.read(name).catch(() => undefined)
      return { name: symbol ? `${name}#${symbol}` : name, score: similarity(words, wordsOf(content)) }
    }),
  )
  return scored.filter(({ score }) => score >= MIN_SIMILARITY).toSorted((a, b) => b.score - a.score)[0]?.name
}

function wordsOf(bytes: Uint8Array | undefined): string[] {
  return new TextDecoder().decode(bytes?.subarray(0, 100_000)).toLowerCase().match(/\S+/g) ?? []
}

export function similarity(a: string[], b: string[]): number {
  const unmatched = groupBy(a, (word) => [word])
  const shared = b.filter((word) => unmatched.get(word)?.pop()).length
  return (2 * shared) / (a.length + b.length || 1)
}
