// Which suite of the base a suite of the head is, or was split from.
import { loadSnapshot, type Snapshot } from '../candidate/snapshot.js'
import { ignoreBadInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { datasetPaths, type Config } from '../settings/config.js'
import { inputKey, matchItems } from '../suite/pairing.js'

/** The base's path of a file. Undefined if it has none. */
type PathAtBase = (file: string) => Promise<string | undefined>

/** The base's version of each suite, by the head's name. The prompt and model tell apart suites that share a dataset. */
export async function pairSuites(
  head: Config[],
  base: Config[],
  pathAtBase: PathAtBase,
): Promise<Map<string, Config>> {
  const isKept = (config: Config): boolean => base.some((own) => nameOf(own) === nameOf(config))
  const pathsOf = (config: Config): Promise<string[]> =>
    Promise.all(datasetPaths(config.settings).map(async (file) => (await pathAtBase(file)) ?? file))
  const items = await Promise.all(
    head.map(async (own) => itemOf(own, isKept(own) ? undefined : await pathsOf(own))),
  )
  const keys = [3, 2, 1].map(
    (length) =>
      ({ parts }: Item) =>
        parts && JSON.stringify(parts.slice(0, length)),
  )
  const matches = matchItems(
    items,
    base.map((own) => itemOf(own)),
    keys,
  )
  return new Map([...matches].map(([name, { config }]) => [name, config]))
}

interface Item {
  id: string
  config: Config
  /** The dataset, what answers, and the model. Undefined with no dataset. */
  parts: unknown[] | undefined
}

function itemOf(config: Config, datasets = datasetPaths(config.settings)): Item {
  const { prompt, system, function: name, command, model } = config.settings
  const parts = [datasets.toSorted(), [prompt, system, name, command], model]
  return { id: nameOf(config), config, parts: datasets.length > 0 ? parts : undefined }
}

export const nameOf = ({ settings }: Config): string => settings.name ?? ''

/** Equal for a suite that several steps run. */
export const suiteKey = (config: Config): string => JSON.stringify([nameOf(config), itemOf(config).parts])

/** A suite of the base whose cases have moved to new suites. */
export interface Split {
  from: Config
  /** The ids of its cases that each suite has now, by the head's name. The suite that it pairs with is one of them. */
  parts: Map<string, Set<string>>
  /** Whether each of its cases is in one of the parts. */
  isWhole: boolean
}

interface Side {
  files: Files
  suites: Config[]
}

/** A case has moved when a new suite has it and its own suite no longer does. A copy is no move. */
export async function findSplits(head: Side, base: Side, earlier: Map<string, Config>): Promise<Split[]> {
  const isNew = (name: string): boolean => !earlier.has(name)
  if (!head.suites.map(nameOf).some(isNew)) return []
  const [heads = [], bases = []] = await Promise.all([head, base].map(loadAll))
  return bases.flatMap(({ suite: { config: from, cases }, candidate: { variables } }) => {
    // Ids say nothing here, as unrelated suites often number their cases alike.
    const idsIn = ({ suite }: Snapshot): Set<string> => {
      const keys = new Set(suite.cases.flatMap((own) => inputKey(own, variables) ?? []))
      return new Set(cases.filter((own) => keys.has(inputKey(own, variables) ?? '')).map(({ id }) => id))
    }
    const all = heads.map((own) => [nameOf(own.suite.config), idsIn(own)] as const)
    const paired = all.find(([name]) => earlier.get(name) === from)
    const takers = all.filter(([name, ids]) => isNew(name) && [...ids].some((id) => !paired?.[1].has(id)))
    const parts = new Map(paired ? [paired, ...takers] : takers)
    const isWhole = cases.every(({ id }) => [...parts.values()].some((ids) => ids.has(id)))
    return takers.length > 0 ? [{ from, parts, isWhole }] : []
  })
}

/** Bad input is left to the suite's own plan. */
async function loadAll({ files, suites }: Side): Promise<Snapshot[]> {
  const loaded = await Promise.all(suites.map((own) => loadSnapshot(files, own).catch(ignoreBadInput)))
  return loaded.filter((own) => own !== undefined)
}

/** The ids of the base's cases that only other parts have. They are compared there. */
export function movedElsewhere({ parts }: Split, name: string): Set<string> {
  return new Set([...parts.values()].flatMap((ids) => [...ids].filter((id) => !parts.get(name)?.has(id))))
}
