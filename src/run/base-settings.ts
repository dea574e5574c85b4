// The settings that the base had: its own file, under its own workflow's inputs.
import type { BaseCommit } from '../candidate/base-commit.js'
import type { Snapshot } from '../candidate/snapshot.js'
import { listOf } from '../input/words.js'
import type { Environment } from '../program/environment.js'
import { splitReference } from '../prompt/source/reference.js'
import { notCompared, type Note } from '../results/gate.js'
import { CONFIG_FILES, datasetPaths, loadConfig, type Config } from '../settings/config.js'
import { programSetting } from '../settings/program.js'
import { SETTINGS, type Settings } from '../settings/schema.js'

export interface BaseSettings {
  /** As the base had them. Undefined when `notes` say why there is no comparison. */
  own?: Config
  /** The variables that its workflow set otherwise. */
  environment: Environment
  notes: Note[]
}

const SIDE_SETTINGS = SETTINGS.filter(({ role }) => role === 'side')

export async function readBaseSettings(commit: BaseCommit, head: Snapshot): Promise<BaseSettings> {
  const { given } = head.suite.config
  const invocation = await commit.invocation(given)
  if (invocation.kind === 'new-suite') return { environment: {}, notes: [notCompared('the suite is new.')] }
  if (invocation.kind === 'no-step')
    return { environment: {}, ...(await underHeadInputs(commit, head.suite.config)) }

  const { environment, unknownVariables } = invocation
  const unknown = [...invocation.unknown]
  const own = unknown.length > 0 ? undefined : await loadConfig(commit.files, invocation.given)
  if (programSetting(own?.settings) && unknownVariables.length > 0)
    unknown.push(
      `The workflow's env has changed ${listOf(unknownVariables)}, whose value at the base cannot be known. To measure the change, first merge a pull request that writes that value in the workflow.`,
    )
  if (unknown.length > 0 || !own)
    return { environment, notes: unknown.map((message) => ({ kind: 'unmeasured', message })) }
  return { own, environment, notes: [] }
}

/** With no step to read, the head's inputs or flags stand in. Their files are followed where git reports a rename. */
async function underHeadInputs(
  commit: BaseCommit,
  { given, file }: Config,
): Promise<Omit<BaseSettings, 'environment'>> {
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
  const own = await loadConfig(commit.files, layer)
  const hasSuite = datasets.length > 0 || own.fromFile.dataset !== undefined
  if (hasSuite && lacking.length > 0) {
    const message = `The base has no ${listOf(lacking)}, and what it had in that place cannot be seen. Name the file in dualgrade.yml on both sides.`
    return { notes: [{ kind: 'unmeasured', message }] }
  }
  const borrowed = SIDE_SETTINGS.filter(({ key }) => key in given && key !== 'config' && key !== 'name')
  const message = `No workflow step of the base could be read, so it ran with this run's ${listOf(borrowed.map(({ name }) => name))}.`
  return { own, notes: borrowed.length > 0 ? [{ kind: 'borrowed-inputs', message }] : [] }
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
