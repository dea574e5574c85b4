import path from 'node:path'
import { distance } from 'fastest-levenshtein'
import { ignoreBadInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { MIN_SIMILARITY, similarity } from '../input/similarity.js'
import { CONFIG_FILES, datasetPaths, loadConfig, type Config } from '../settings/config.js'
import type { Layer } from '../settings/layer.js'
import type { Case } from '../suite/case.js'
import { questionOf } from '../suite/pairing.js'
import type { Suite } from '../suite/suite.js'
import { loadBaseProject } from './base-columns.js'
import type { MakeCopy } from '../program/copy/base-copy.js'
import { splitReference } from '../prompt/source/reference.js'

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

const NO_FILES: Files = { read: async () => undefined, match: async () => [] }

/** The base's settings under today's inputs or flags, whose paths the base may know by other names. */
export async function loadBaseConfig(base: BaseCommit, today: Files, suite: Suite): Promise<Config> {
  const { given, file } = suite.config
  const places = given.config ? [given.config] : CONFIG_FILES
  const found = await Promise.all(places.map((place) => has(base.files, place)))
  const config =
    !file || found.includes(true)
      ? await underInputs(given, base, today)
      : ((await movedSettings(file, base, today, suite)) ??
        // Any other settings file of the base belongs to another suite.
        (await underInputs({ ...given, config: undefined }, base, today, NO_FILES)))
  return withMovedInputs(config, base, today, suite)
}

export async function has(files: Files, written: string): Promise<boolean> {
  return Boolean(await files.read(splitReference(written).file)) || (await files.match(written)).length > 0
}

async function underInputs(
  given: Layer,
  base: BaseCommit,
  today: Files,
  settingsFiles = base.files,
): Promise<Config> {
  const { fromFile } = await loadConfig(settingsFiles, given)
  return loadConfig(settingsFiles, await withEarlierPaths(given, fromFile, base, today))
}

/** `own` is what the base's file sets. A removed file that it names is taken for the one that is named today. */
async function withEarlierPaths(todays: Layer, own: Layer, base: BaseCommit, today: Files): Promise<Layer> {
  const earlierName = async (file: string, ownNames: (string | undefined)[]): Promise<string | undefined> => {
    if (await has(base.files, file)) return file
    const removed = await base.removed()
    const name = ownNames.find((other) => other && removed.includes(splitReference(other).file))
    return name ?? movedFrom(file, base, today)
  }

  const layer = { ...todays }
  const datasets: string[] = []
  for (const file of datasetPaths(todays)) {
    const ownNames = datasetPaths(own).filter((name) => !datasets.includes(name))
    // A file that is new to the list has no cases at the base.
    const name = await earlierName(file, ownNames)
    if (name) datasets.push(name)
  }
  if (datasets.length > 0) layer.dataset = Array.isArray(todays.dataset) ? datasets : datasets[0]
  for (const key of ['prompt', 'system', 'tools'] as const) {
    const file = todays[key]
    if (!file) continue
    const name = await earlierName(file, [own[key]])
    if (name) layer[key] = name
    // A new system prompt or new tools are a change to measure. A new prompt is a new suite.
    else if (key !== 'prompt' && !file.startsWith('../')) delete layer[key]
  }
  return layer
}

/** Settings files all look alike, so the one that moved is the removed one whose suite is most like today's. */
async function movedSettings(
  file: string,
  base: BaseCommit,
  today: Files,
  suite: Suite,
): Promise<Config | undefined> {
  const { given, settings } = suite.config
  const endings = [file, ...CONFIG_FILES].map((name) => path.extname(name))
  const removed = (await base.removed()).filter((name) => endings.includes(path.extname(name)))
  const keptPrompt = settings.prompt && (await has(base.files, settings.prompt)) ? settings.prompt : undefined
  const suites: { config: Config; shared: number }[] = []
  for (const name of nearestTo(file, removed)) {
    const config = await underInputs({ ...given, config: name }, base, today).catch(ignoreBadInput)
    if (!config || Object.keys(config.fromFile).length === 0) continue
    // Under today's inputs, any settings file would seem to have today's cases.
    const own = { ...config, settings: { ...config.settings, ...config.fromFile } }
    const { prompt } = config.fromFile
    const isOtherPrompt =
      keptPrompt && prompt && splitReference(prompt).file !== splitReference(keptPrompt).file
    if (!isOtherPrompt) suites.push({ config, shared: await sharedCases(base.files, own, suite) })
  }
  return suites.filter(({ shared }) => shared > 0).toSorted((a, b) => b.shared - a.shared)[0]?.config
}

/** How many of today's cases a suite of the base has, or 0 if under half. Ids do not count: any suite may use 1, 2, 3. */
async function sharedCases(files: Files, config: Config, { cases }: Suite): Promise<number> {
  const base = await loadBaseProject(files, config, cases).catch(ignoreBadInput)
  if (!base) return 0
  const asked = (testCase: Case): string => questionOf(testCase, base.prompt.variables)
  const earlier = new Set(base.suite.cases.map(asked))
  const shared = cases.filter((testCase) => earlier.has(asked(testCase))).length
  return shared >= MIN_SIMILARITY * Math.min(cases.length, base.suite.cases.length) ? shared : 0
}

/** If the base has today's prompt file but names no prompt, its workflow named it. Today's settings stand in. */
async function withMovedInputs(
  config: Config,
  base: BaseCommit,
  today: Files,
  suite: Suite,
): Promise<Config> {
  const todays = suite.config.fromFile
  if (config.settings.prompt || config.settings.outputField || !todays.prompt) return config
  const fromFile = { ...(await withEarlierPaths(todays, {}, base, today)), ...config.fromFile }
  const standIn = { ...config, fromFile, settings: { ...config.settings, ...fromFile, ...config.given } }
  const isSameSuite =
    (await has(base.files, todays.prompt)) || (await sharedCases(base.files, standIn, suite)) > 0
  return isSameSuite ? standIn : config
}

/** Like git, takes a removed file with at least half the same content for the same file. */
export async function movedFrom(
  written: string,
  base: BaseCommit,
  today: Files,
): Promise<string | undefined> {
  const [removed, { file, name: symbol }] = [await base.removed(), splitReference(written)]
  const words = wordsOf(await today.read(file))
  const scored = await Promise.all(
    nearestTo(file, removed).map(async (name) => {
      const content = await base.files.read(name).catch(() => undefined)
      return { name: symbol ? `${name}#${symbol}` : name, score: similarity(words, wordsOf(content)) }
    }),
  )
  return scored.filter(({ score }) => score >= MIN_SIMILARITY).toSorted((a, b) => b.score - a.score)[0]?.name
}

/** By their names, and then by their whole paths. */
function nearestTo(file: string, others: string[]): string[] {
  const nameDistance = (other: string): number => distance(path.basename(file), path.basename(other))
  return others
    .toSorted((a, b) => nameDistance(a) - nameDistance(b) || distance(file, a) - distance(file, b))
    .slice(0, MAX_RENAMES_TRIED)
}

function wordsOf(bytes: Uint8Array | undefined): string[] {
  return new TextDecoder().decode(bytes?.subarray(0, 100_000)).toLowerCase().match(/\S+/g) ?? []
}
