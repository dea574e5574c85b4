// The settings that the base had: its own file, under its own workflow's inputs.
import type { BaseCommit } from '../candidate/base-commit.js'
import { InputError } from '../input/faults.js'
import { listOf } from '../input/words.js'
import type { Environment } from '../program/environment.js'
import { splitReference } from '../prompt/source/reference.js'
import { notCompared, type Note } from '../results/gate.js'
import { CONFIG_FILES, datasetPaths, type Config } from '../settings/config.js'
import { programSetting } from '../settings/program.js'
import { hasSeveral, readProject, type Project } from '../settings/project.js'
import { SETTINGS, type Settings } from '../settings/schema.js'
import { matchItems } from '../suite/pairing.js'

export interface BaseSettings {
  /** The base's version of a suite. Undefined when `notes` say why there is no comparison. Throws if it is bad input. */
  of(config: Config): { own?: Config; notes: Note[] }
  /** The variables that its workflow set otherwise. */
  environment: Environment
  /** The suites that the head no longer has. */
  removed: Config[]
}

const SIDE_SETTINGS = SETTINGS.filter(({ role }) => role === 'side')

const unmeasured = (message: string): Note => ({ kind: 'unmeasured', message })

export async function readBaseSettings(commit: BaseCommit, head: Project): Promise<BaseSettings> {
  const without = (notes: Note[]): BaseSettings => ({ of: () => ({ notes }), environment: {}, removed: [] })
  const invocation = await commit.invocation(head.root.given)
  if (invocation.kind === 'new-suite') return without([notCompared('the suite is new.')])
  const step = invocation.kind === 'step' ? invocation : undefined
  if (step?.unknown.length) return without(step.unknown.map(unmeasured))
  const { project, notes } = step
    ? { project: await readProject(commit.files, step.given), notes: [] }
    : await underHeadInputs(commit, head.root)
  if (!project) return without(notes)

  const earlier = await pairSuites(commit, head, project)
  const { environment = {}, unknownVariables = [] } = step ?? {}
  const unknownEnvironment = `The workflow's env has changed ${listOf(unknownVariables)}, whose value at the base cannot be known. To measure the change, first merge a pull request that writes that value in the workflow.`
  return {
    environment,
    // A base with no dataset had no suite.
    removed: project.suites.filter((own) => own.settings.dataset && ![...earlier.values()].includes(own)),
    of({ settings: { name = '' } }) {
      const [own, faults] = [earlier.get(name), project.faults.get(name)]
      if (faults) throw new InputError(faults)
      if (!own) return { notes: [notCompared('the suite is new.')] }
      const isUnknown = programSetting(own.settings) !== undefined && unknownVariables.length > 0
      return isUnknown ? { notes: [unmeasured(unknownEnvironment)] } : { own, notes }
    },
  }
}

/** The base's version of each suite, by the head's name: by name, by the path of the dataset, or by its own file. */
async function pairSuites(commit: BaseCommit, head: Project, base: Project): Promise<Map<string, Config>> {
  if (!hasSeveral(head) && !hasSeveral(base)) return new Map([[head.root.settings.name ?? '', base.root]])
  const itemOf = (
    config: Config,
    datasets = datasetPaths(config.settings),
  ): { id: string; config: Config; datasets: string } => ({
    id: config.settings.name ?? '',
    config,
    datasets: datasets.toSorted().join('\n'),
  })
  const isKept = (config: Config): boolean =>
    base.suites.some(({ settings }) => settings.name === config.settings.name)
  const pathsAtBase = (config: Config): Promise<string[]> =>
    Promise.all(datasetPaths(config.settings).map(async (file) => (await pathAt(commit, file)) ?? file))
  const items = await Promise.all(
    head.suites.map(async (own) => itemOf(own, isKept(own) ? [] : await pathsAtBase(own))),
  )
  const matches = matchItems(
    items,
    base.suites.map((own) => itemOf(own)),
    [({ datasets }) => datasets || undefined],
  )
  const earlier = new Map([...matches].map(([name, { config }]) => [name, config]))
  // Another job may have run this file at the base.
  for (const { id, config } of items) {
    const file =
      !earlier.has(id) && config.file !== head.root.file && config.file && (await pathAt(commit, config.file))
    if (file) earlier.set(id, (await readProject(commit.files, { ...base.root.given, config: file })).root)
  }
  return earlier
}

/** With no step to read, the head's inputs or flags stand in. Their files are followed where git reports a rename. */
async function underHeadInputs(
  commit: BaseCommit,
  { given, file }: Config,
): Promise<{ project?: Project; notes: Note[] }> {
  const layer = { ...given }
  const datasets = (await Promise.all(datasetPaths(given).map((own) => pathAt(commit, own)))).filter(
    (own) => own !== undefined,
  )
  // A file that is new to the list has no cases at the base.
  if (datasets.length > 0) layer.dataset = datasets
  if (file) layer.config = (await pathAt(commit, file)) ?? given.config
  if (layer.config && !given.config && CONFIG_FILES.includes(layer.config)) delete layer.config
  // A function's file may be one that setup builds.
  if (given.function) layer.function = (await pathAt(commit, given.function)) ?? given.function
  const lacking: string[] = []
  for (const key of ['prompt', 'system', 'tools'] as const) {
    const written = given[key]
    const earlier = written && (await pathAt(commit, written))
    if (earlier) layer[key] = earlier
    else if (written) lacking.push(`${written}, which the ${key} input or flag names`)
  }
  const project = await readProject(commit.files, layer)
  const hasSuite = datasets.length > 0 || project.suites.some(({ fromFile }) => fromFile.dataset)
  if (hasSuite && lacking.length > 0) {
    const message = `The base has no ${listOf(lacking)}, and what it had in that place cannot be seen. Name the file in dualgrade.yml on both sides.`
    return { notes: [{ kind: 'unmeasured', message }] }
  }
  const borrowed = SIDE_SETTINGS.filter(({ key }) => key in given && key !== 'config' && key !== 'name')
  const message = `No workflow step of the base could be read, so it ran with this run's ${listOf(borrowed.map(({ name }) => name))}.`
  return { project, notes: borrowed.length > 0 ? [{ kind: 'borrowed-inputs', message }] : [] }
}

/** The base's path of a file, a glob or a `file#NAME`. Undefined if it has none. */
async function pathAt({ files, renames }: BaseCommit, written: string): Promise<string | undefined> {
  const { file, name } = splitReference(written)
  if ((await files.read(file)) || (await files.match(written)).length > 0) return written
  const earlier = (await renames()).get(file)
  return earlier && name ? `${earlier}#${name}` : earlier
}

/** The base's own side, under the head's judge, gate and limits. */
export function configForBase(own: Config, { settings: head }: Config): Config {
  const side = Object.fromEntries(SIDE_SETTINGS.map(({ key }) => [key, own.settings[key]])) as Settings
  const settings = {
    ...head,
    ...side,
    // What a copy lacks is first noticed in a pull request, which must be able to supply it.
    setup: side.setup ?? head.setup,
    // Under the stricter reading the base could score 0 on every case, and that gain would hide a drop.
    allowFences: side.allowFences || head.allowFences,
    onlyCode: side.onlyCode && head.onlyCode,
  }
  return { ...own, settings }
}
