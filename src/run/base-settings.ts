// The settings that the base had: its own file, under its own workflow's inputs.
import type { BaseCommit, BaseStep, Invocation } from '../candidate/base-commit.js'
import { ignoreBadInput, InputError, messageOf, throwIfAny } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { listOf, oneLine } from '../input/words.js'
import { notCompared, unmeasured, type Note } from '../results/gate.js'
import { acceptedFileOf, type Entry } from '../settings/accepted.js'
import { CONFIG_FILES, datasetPaths, type Config } from '../settings/config.js'
import { hasSeveral, readProject, type Project } from '../settings/project.js'
import { programSetting, SETTINGS, type Settings } from '../settings/schema.js'
import { distinctSuites, findSplits, nameOf, pairSuites, pathAt, runsSuite } from './pair-suites.js'
import { addedEntries, type Acceptable } from './plan-accepted.js'

interface BaseSuite {
  /** Undefined when `notes` say why there is no comparison. */
  own?: Config
  notes: Note[]
  /** The variables that its workflow set otherwise. */
  environment?: BaseStep['environment'] | undefined
  /** The ids of its cases that have moved to other suites. */
  movedIds?: Set<string> | undefined
}

export interface BaseProject extends Acceptable {
  commit: BaseCommit
  /** The base's version of a suite. Throws if it is bad input. */
  suiteFor(config: Config): BaseSuite
}

/** What the base ran, or why that is not known. */
type Ran = { project?: Project; notes: Note[] }

const SIDE_SETTINGS = SETTINGS.filter(({ role }) => role === 'side')
const NEW_SUITE = notCompared('the suite is new.')
const SEVERAL_ORIGINS = unmeasured(
  'This suite takes its cases from several suites of the base, so it has no one base. To measure a change, move the cases in a pull request of their own.',
)

/** `entries` are the head's acceptances. Whatever goes wrong becomes a note on each suite. */
export async function readBaseProject(
  commit: BaseCommit,
  head: Project,
  files: Files,
  entries: Entry[],
): Promise<BaseProject> {
  try {
    const { suites, ...paired } = await pairWithBase(commit, head, files)
    const added = await addedEntries(entries, commit, [head.root, ...suites].map(acceptedFileOf))
    return { ...paired, commit, added }
  } catch (error) {
    return { commit, added: [], removed: [], suiteFor: () => ({ notes: [whyUnusable(error)] }) }
  }
}

/** Only bad input in a commit that was read shows that there is nothing to compare with. */
export function whyUnusable(error: unknown): Note {
  if (!(error instanceof InputError))
    return { kind: 'baseline', message: `The base commit could not be read: ${messageOf(error)}` }
  const reason = oneLine(error.message.split('\n')[0] ?? '', 300)
  return notCompared(`the suite is new, or cannot run at the base. There, ${reason}`)
}

type Paired = Pick<BaseProject, 'removed' | 'suiteFor'> & { suites: Config[] }

async function pairWithBase(commit: BaseCommit, head: Project, files: Files): Promise<Paired> {
  const invocation = await commit.invocation(head.root.given)
  const step = invocation.kind === 'step' ? invocation : undefined
  const { project, notes } = await readRan(commit, invocation, head.root)
  const stepOf = new Map(project?.suites.map((own) => [own, step]))
  const names = project?.suites.map(nameOf) ?? []
  // One step with `suites` may replace several jobs, or a matrix.
  const mayReplace = hasSeveral(head) && head.suites.some((own) => !names.includes(nameOf(own)))
  for (const other of (mayReplace && (await step?.removedSteps?.())) || []) {
    const ran = await readProject(commit.files, other.given).catch(ignoreBadInput)
    for (const own of ran?.suites ?? []) stepOf.set(own, other)
  }
  const suites = distinctSuites([...stepOf.keys()])
  if (!project && suites.length === 0) return { suites, removed: [], suiteFor: () => ({ notes }) }

  const earlier = await pairSuites(commit, head, project, suites)
  const splits = await findSplits({ files, suites: head.suites }, { files: commit.files, suites }, earlier)
  const { suite: selection } = head.root.settings
  const steps = selection && (await step?.selections?.())
  const isRemoved = (own: Config): boolean => {
    const parts = splits.find(({ from, isWhole }) => from === own && isWhole)?.movedIds
    const later = head.suites.filter((one) => earlier.get(nameOf(one)) === own || parts?.has(nameOf(one)))
    if (!steps) return !selection && later.length === 0
    // Under a selection, other steps may run the other suites.
    const isRun = (later.length > 0 ? later : [own]).some((one) => runsSuite(steps.head, one))
    return runsSuite(steps.base, own) && !isRun
  }
  return {
    suites: [...suites, ...earlier.values()],
    // A base with no dataset had no suite.
    removed: suites.filter((own) => own.settings.dataset && isRemoved(own)),
    suiteFor(config) {
      const name = nameOf(config)
      throwIfAny(project?.faults.get(name) ?? [])
      const [split, ...others] = splits.filter(({ movedIds }) => movedIds.has(name))
      if (others.length > 0) return { notes: [SEVERAL_ORIGINS] }
      const own = earlier.get(name) ?? split?.from
      if (!own) return { notes: project ? [NEW_SUITE] : notes }
      const movedIds = split?.movedIds.get(name)
      const ranBy = stepOf.get(own) ?? step
      if (!ranBy) return { own: withOwnFlags(config, own), notes, movedIds }
      const unknown = unknownsOf(ranBy, own).map(unmeasured)
      return unknown.length > 0
        ? { notes: unknown }
        : { own, notes: [], environment: ranBy.environment, movedIds }
    },
  }
}

/** With no step, the base also gets the flags that only this suite has. Its name there is known only after pairing. */
function withOwnFlags({ given }: Config, base: Config): Config {
  const further = Object.fromEntries(Object.entries(given).filter(([key]) => !(key in base.given)))
  return { ...base, settings: { ...base.settings, ...further } }
}

function unknownsOf({ unknown, unknownVariables }: BaseStep, { settings }: Config): string[] {
  if (unknown.length > 0 || unknownVariables.length === 0 || !programSetting(settings)) return unknown
  return [
    `The workflow's env has changed ${listOf(unknownVariables)}, whose value at the base cannot be known. To measure the change, first merge a pull request that writes that value in the workflow.`,
  ]
}

async function readRan(commit: BaseCommit, invocation: Invocation, { given, file }: Config): Promise<Ran> {
  if (invocation.kind === 'new-suite') return { notes: [NEW_SUITE] }
  if (invocation.kind === 'step') {
    if (invocation.unknown.length > 0) return { notes: invocation.unknown.map(unmeasured) }
    return { project: await readProject(commit.files, invocation.given), notes: [] }
  }
  // With no step to read, the head's inputs or flags stand in. Their files are followed where git reports a rename.
  const layer = { ...given }
  const paths = await Promise.all(datasetPaths(given).map((own) => pathAt(commit, own)))
  const datasets = paths.filter((own) => own !== undefined)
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
    return { notes: [unmeasured(message)] }
  }
  const borrowed = SIDE_SETTINGS.filter(({ key }) => key in given && key !== 'config' && key !== 'name')
  const message = `No workflow step of the base could be read, so it ran with this run's ${listOf(borrowed.map(({ name }) => name))}.`
  return { project, notes: borrowed.length > 0 ? [{ kind: 'borrowed-inputs', message }] : [] }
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
