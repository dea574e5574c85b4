import path from 'node:path'
import { distance } from 'fastest-levenshtein'
import type { Files } from '../input/files.js'
import { groupBy } from '../input/group.js'
import { CONFIG_FILES, loadConfig, type Config } from '../settings/config.js'

export interface BaseCommit {
  ref: string
  files: Files
  /** Its files that the working tree no longer has. */
  removed(): Promise<string[]>
}

const MAX_RENAMES_TRIED = 30
const MIN_SIMILARITY = 0.5

/** The base's settings under today's inputs or flags, whose paths the base may know by other names. */
export async function loadBaseConfig(base: BaseCommit, today: Files, { given }: Config): Promise<Config> {
  const isMissing = async (file: string): Promise<boolean> =>
    !(await base.files.read(file)) && (await base.files.match(file)).length === 0
  const earlierName = async (file: string, ownNames: (string | undefined)[]): Promise<string | undefined> => {
    const removed = await base.removed()
    return removed.find((name) => ownNames.includes(name)) ?? mostSimilar(file, removed, base.files, today)
  }

  const layer = { ...given }
  let files = base.files
  if (given.config && (await isMissing(given.config))) {
    layer.config = await earlierName(given.config, CONFIG_FILES)
    // A settings file that is still there today belongs to another suite.
    if (!layer.config) files = { ...files, read: async () => undefined }
  }
  const { fromFile } = await loadConfig(files, layer)
  for (const key of ['dataset', 'prompt', 'system'] as const) {
    const file = given[key]
    if (!file || !(await isMissing(file))) continue
    const name = await earlierName(file, [fromFile[key]])
    if (name) layer[key] = name
    // A new system prompt is a change to measure. A new prompt or dataset is a new suite.
    else if (key === 'system' && !file.startsWith('../')) delete layer.system
  }
  return loadConfig(files, layer)
}

/** Like git, takes a removed file with at least half the same content for the same file. */
async function mostSimilar(
  file: string,
  removed: string[],
  base: Files,
  today: Files,
): Promise<string | undefined> {
  const words = wordsOf(await today.read(file))
  const nameDistance = (other: string): number => distance(path.basename(file), path.basename(other))
  const nearest = removed.toSorted((a, b) => nameDistance(a) - nameDistance(b)).slice(0, MAX_RENAMES_TRIED)
  const scored = await Promise.all(
    nearest.map(async (name) => {
      const content = await base.read(name).catch(() => undefined)
      return { name, score: similarity(words, wordsOf(content)) }
    }),
  )
  return scored.filter(({ score }) => score >= MIN_SIMILARITY).toSorted((a, b) => b.score - a.score)[0]?.name
}

function wordsOf(bytes: Uint8Array | undefined): string[] {
  return new TextDecoder().decode(bytes?.subarray(0, 100_000)).toLowerCase().match(/\S+/g) ?? []
}

function similarity(a: string[], b: string[]): number {
  const unmatched = groupBy(a, (word) => [word])
  const shared = b.filter((word) => unmatched.get(word)?.pop()).length
  return (2 * shared) / (a.length + b.length || 1)
}
