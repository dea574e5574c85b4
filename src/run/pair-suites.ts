// Which suite of the base a suite of the head is, or was split from.
import { pathAt, type BaseCommit } from '../candidate/base-commit.js'
import { loadSnapshot, type Snapshot } from '../candidate/snapshot.js'
import { ignoreBadInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { matchUniquely } from '../input/group.js'
import { datasetPaths, type Config } from '../settings/config.js'
import { hasSeveral, nameOf, readProject, type Project } from '../settings/project.js'
import { inputKey } from '../suite/pairing.js'
import type { BaseSuites } from './base-suites.js'
import { isSameSuite, ownFileOf } from './suite-runs.js'

/** The keys by which a suite pairs, strictest first. The prompt and model tell apart suites that share a dataset. */
function keysOf({ settings }: Config, datasets = datasetPaths(settings)): string[] {
  const parts = [
    datasets.toSorted(),
    [settings.prompt, settings.system, settings.function, settings.command],
    settings.model,
  ]
  return datasets.length > 0 ? [3, 2, 1].map((length) => JSON.stringify(parts.slice(0, length))) : []
}

/** The base's version of each suite, by the head's name: one of `suites`, or what its own file said. */
export async function pairSuites(
  commit: BaseCommit,
  head: Project,
  { project: base, stepOf }: BaseSuites,
): Promise<Map<string, Config>> {
  if (base && !hasSeveral(head) && !hasSeveral(base)) return new Map([[nameOf(head.root), base.root]])
  const earlier = [...stepOf.keys()].map((config) => ({ id: nameOf(config), config, keys: keysOf(config) }))
  const items: typeof earlier = []
  for (const config of head.suites) {
    const id = nameOf(config)
    const isKept = id !== '' && earlier.some((own) => own.id === id)
    const atBase = async (file: string): Promise<string> =>
      isKept ? file : ((await pathAt(commit, file)) ?? file)
    const datasets = await Promise.all(datasetPaths(config.settings).map(atBase))
    items.push({ id, config, keys: keysOf(config, datasets) })
  }
  const byKey = [0, 1, 2].map((index) => (item: { keys: string[] }) => item.keys[index])
  const matches = matchUniquely(items, earlier, [
    ({ id }) => id || undefined,
    ...byKey,
    ({ config }) => ownFileOf(config),
  ])
  const paired = new Map([...matches].map(([{ id }, { config }]) => [id, config]))
  for (const { id, config } of items) {
    const isKnown = paired.has(id) || earlier.some((own) => isSameSuite(own.config, config))
    if (!base || isKnown || !config.file || config.file === head.root.file) continue
    // Another job may have run this file at the base.
    const file = await pathAt(commit, config.file)
    if (file) paired.set(id, (await readProject(commit.files, { ...base.root.given, config: file })).root)
  }
  return paired
}

/** A suite of the base whose cases have moved to new suites. */
interface Split {
  from: Config
  /** For each suite that has some of its cases now, by name, the ids of those that are compared in the others. */
  movedIds: Map<string, Set<string>>
  /** Whether each of its cases is in one of those suites. */
  isWhole: boolean
}

interface Tree {
  files: Files
  suites: Config[]
}

/** A case has moved when a new suite has it and its own suite no longer does. A copy is no move. */
export async function findSplits(head: Tree, base: Tree, earlier: Map<string, Config>): Promise<Split[]> {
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
    const parts = paired ? [paired, ...takers] : takers
    const taken = [...new Set(parts.flatMap(([, ids]) => [...ids]))]
    const movedIds = new Map(parts.map(([name, ids]) => [name, new Set(taken.filter((id) => !ids.has(id)))]))
    return takers.length > 0 ? [{ from, movedIds, isWhole: taken.length === cases.length }] : []
  })
}

/** Bad input is left to the suite's own plan. */
async function loadAll({ files, suites }: Tree): Promise<Snapshot[]> {
  const loaded = await Promise.all(suites.map((own) => loadSnapshot(files, own).catch(ignoreBadInput)))
  return loaded.filter((own) => own !== undefined)
}
