// Which suite of the base a suite of the head is, or was split from.
import type { BaseCommit } from '../candidate/base-commit.js'
import { loadSnapshot, type Snapshot } from '../candidate/snapshot.js'
import { ignoreBadInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { matchUniquely } from '../input/group.js'
import { splitReference } from '../prompt/source/reference.js'
import { CONFIG_FILE, CONFIG_FILES, datasetPaths, type Config, type Layer } from '../settings/config.js'
import { hasSeveral, readProject, type Project } from '../settings/project.js'
import { inputKey } from '../suite/pairing.js'

export const nameOf = ({ settings }: Config): string => settings.name ?? ''

/** Whether any step with these inputs runs this suite, as one of `suites` or from its own file. */
export function runsSuite(steps: Layer[], own: Config): boolean {
  return steps.some(({ config, suite }) => {
    const reads = ({ file = CONFIG_FILE }: Config): boolean =>
      (config ? [config] : CONFIG_FILES).includes(file)
    return reads(own.root ?? own) ? (suite?.includes(nameOf(own)) ?? true) : reads(own)
  })
}

/** The base's path of a file, a glob or a `file#NAME`. Undefined if it has none. */
export async function pathAt({ files, renames }: BaseCommit, written: string): Promise<string | undefined> {
  const { file, name } = splitReference(written)
  if ((await files.read(file)) || (await files.match(written)).length > 0) return written
  const earlier = (await renames()).get(file)
  return earlier && name ? `${earlier}#${name}` : earlier
}

/** The keys by which a suite pairs, strictest first. The prompt and model tell apart suites that share a dataset. */
function keysOf({ settings }: Config, datasets = datasetPaths(settings)): string[] {
  const parts = [
    datasets.toSorted(),
    [settings.prompt, settings.system, settings.function, settings.command],
    settings.model,
  ]
  return datasets.length > 0 ? [3, 2, 1].map((length) => JSON.stringify(parts.slice(0, length))) : []
}

/** Several steps may run the same suite. */
export function distinctSuites(suites: Config[]): Config[] {
  const keys = suites.map((own) => `${nameOf(own)} ${keysOf(own)[0]}`)
  return suites.filter((_, index) => keys.indexOf(keys[index] ?? '') === index)
}

/** The base's version of each suite, by the head's name: one of `suites`, or what its own file said. */
export async function pairSuites(
  commit: BaseCommit,
  head: Project,
  base: Project | undefined,
  suites: Config[],
): Promise<Map<string, Config>> {
  if (base && !hasSeveral(head) && !hasSeveral(base)) return new Map([[nameOf(head.root), base.root]])
  const earlier = suites.map((config) => ({ id: nameOf(config), config, keys: keysOf(config) }))
  const items: typeof earlier = []
  for (const config of head.suites) {
    const id = nameOf(config)
    const isKept = earlier.some((own) => own.id === id)
    const atBase = async (file: string): Promise<string> =>
      isKept ? file : ((await pathAt(commit, file)) ?? file)
    const datasets = await Promise.all(datasetPaths(config.settings).map(atBase))
    items.push({ id, config, keys: keysOf(config, datasets) })
  }
  const byKey = [0, 1, 2].map((index) => (item: { keys: string[] }) => item.keys[index])
  const matches = matchUniquely(items, earlier, [({ id }) => id, ...byKey])
  const paired = new Map([...matches].map(([{ id }, { config }]) => [id, config]))
  for (const { id, config } of items) {
    if (!base || paired.has(id) || !config.file || config.file === head.root.file) continue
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
