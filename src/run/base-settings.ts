// The settings that the base had: its own file, under its own workflow's inputs.
import type { BaseCommit, BaseStep } from '../candidate/base-commit.js'
import { ignoreBadInput, InputError } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { groupBy } from '../input/group.js'
import { listOf } from '../input/words.js'
import type { Environment } from '../program/environment.js'
import { splitReference } from '../prompt/source/reference.js'
import { notCompared, type Note } from '../results/gate.js'
import { CONFIG_FILES, datasetPaths, type Config } from '../settings/config.js'
import { hasSeveral, readProject, type Project } from '../settings/project.js'
import { programSetting, SETTINGS, type Settings } from '../settings/schema.js'
import { findSplits, movedElsewhere, nameOf, pairSuites, suiteKey } from './pair-suites.js'

interface BaseSuite {
  /** Undefined when `notes` say why there is no comparison. */
  own?: Config
  notes: Note[]
  /** The variables that its workflow set otherwise. */
  environment?: Environment | undefined
  /** The ids of its cases that have moved to other suites. */
  movedIds?: Set<string> | undefined
}

export interface BaseSettings {
  /** The base's version of a suite. Throws if it is bad input. */
  of(config: Config): BaseSuite
  /** The suites that the head no longer has. */
  removed: Config[]
}

const SIDE_SETTINGS = SETTINGS.filter(({ role }) => role === 'side')

const unmeasured = (message: string): Note => ({ kind: 'unmeasured', message })

/** A step of the base, and the suites that it ran. */
interface Ran {
  step: BaseStep | undefined
  project: Project
}

export async function readBaseSettings(
  commit: BaseCommit,
  head: Project,
  files: Files,
): Promise<BaseSettings> {
  const invocation = await commit.invocation(head.root.given)
  const step = invocation.kind === 'step' ? invocation : undefined
  const { project, notes } =
    invocation.kind === 'no-step'
      ? await underHeadInputs(commit, head.root)
      : await underOwnInputs(commit, step)
  const isKept = (config: Config): boolean => project?.suites.map(nameOf).includes(nameOf(config)) ?? false
  // One step with `suites` may replace several jobs, or a matrix.
  const replaced = hasSeveral(head) && !head.suites.every(isKept) ? await readRemovedSteps(commit, step) : []
  const steps = project ? [{ step, project }, ...replaced] : replaced
  const suites = [
    ...groupBy(
      steps.flatMap((ran) => ran.project.suites),
      (own) => [suiteKey(own)],
    ).values(),
  ].flatMap((alike) => alike.slice(0, 1))
  if (steps.length === 0) return { of: () => ({ notes }), removed: [] }

  const earlier = await findVersions(commit, head, project, suites)
  const splits = await findSplits({ files, suites: head.suites }, { files: commit.files, suites }, earlier)
  const kept = [...earlier.values(), ...splits.filter(({ isWhole }) => isWhole).map(({ from }) => from)]
  return {
    // A base with no dataset had no suite.
    removed: suites.filter((own) => own.settings.dataset && !kept.includes(own)),
    of(config) {
      const name = nameOf(config)
      const faults = project?.faults.get(name)
      if (faults) throw new InputError(faults)
      const [split, ...others] = splits.filter(({ parts }) => parts.has(name))
      if (others.length > 0) return { notes: [unmeasured(SEVERAL_ORIGINS)] }
      const own = earlier.get(name) ?? split?.from
      if (!own) return { notes: project ? [NEW_SUITE] : notes }
      const ranBy = steps.find((ran) => ran.project.suites.includes(own))?.step ?? step
      const unknown = unknownsOf(ranBy, own)
      if (unknown.length > 0) return { notes: unknown.map(unmeasured) }
      const movedIds = split && movedElsewhere(split, name)
      const asRun = ranBy ? own : withFlagsOf(config, own, head.root)
      return { own: asRun, notes: project ? notes : [], environment: ranBy?.environment, movedIds }
    },
  }
}

const NEW_SUITE = notCompared('the suite is new.')
const SEVERAL_ORIGINS =
  'This suite takes its cases from several suites of the base, so it has no one base. To measure a change, move the cases in a pull request of their own.'

/** `--failed` gives one suite further flags, which are no change from the base. */
function withFlagsOf({ given }: Config, base: Config, root: Config): Config {
  const further = Object.fromEntries(Object.entries(given).filter(([key]) => !(key in root.given)))
  return { ...base, given: { ...base.given, ...further }, settings: { ...base.settings, ...further } }
}

function unknownsOf(step: BaseStep | undefined, { settings }: Config): string[] {
  const { unknown = [], unknownVariables = [] } = step ?? {}
  if (unknown.length > 0 || unknownVariables.length === 0 || !programSetting(settings)) return unknown
  return [
    `The workflow's env has changed ${listOf(unknownVariables)}, whose value at the base cannot be known. To measure the change, first merge a pull request that writes that value in the workflow.`,
  ]
}

async function readRemovedSteps(commit: BaseCommit, own: BaseStep | undefined): Promise<Ran[]> {
  const read: Ran[] = []
  for (const step of (await own?.removedSteps?.()) ?? []) {
    const project = await readProject(commit.files, step.given).catch(ignoreBadInput)
    if (project) read.push({ step, project })
  }
  return read
}

/** The base's version of each suite, by the head's name: one of `suites`, or what its own file said. */
async function findVersions(
  commit: BaseCommit,
  head: Project,
  base: Project | undefined,
  suites: Config[],
): Promise<Map<string, Config>> {
  if (base && !hasSeveral(head) && !hasSeveral(base)) return new Map([[nameOf(head.root), base.root]])
  const earlier = await pairSuites(head.suites, suites, (file) => pathAt(commit, file))
  if (!base) return earlier
  // Another job may have run this file at the base.
  for (const config of head.suites) {
    const id = nameOf(config)
    const file =
      !earlier.has(id) && config.file !== head.root.file && config.file && (await pathAt(commit, config.file))
    if (file) earlier.set(id, (await readProject(commit.files, { ...base.root.given, config: file })).root)
  }
  return earlier
}

async function underOwnInputs(
  commit: BaseCommit,
  step: BaseStep | undefined,
): Promise<{ project?: Project; notes: Note[] }> {
  if (!step) return { notes: [NEW_SUITE] }
  if (step.unknown.length > 0) return { notes: step.unknown.map(unmeasured) }
  return { project: await readProject(commit.files, step.given), notes: [] }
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
