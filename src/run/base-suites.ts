// The suites that the base had, each with the inputs of the step that ran it.
import type {
  BaseCommit,
  BaseStep,
  Invocation,
  OtherSteps,
  Selection,
  WorkflowStep,
} from '../candidate/base-commit.js'
import { ignoreBadInput } from '../input/faults.js'
import { listOf } from '../input/words.js'
import { splitReference } from '../prompt/source/reference.js'
import { notCompared, unmeasured, type Note } from '../results/gate.js'
import { CONFIG_FILE, CONFIG_FILES, datasetPaths, type Config } from '../settings/config.js'
import { hasSeveral, readProject, replacingSetting, type Project } from '../settings/project.js'
import { SIDE_SETTINGS } from '../settings/schema.js'

/** The base's settings file under this step's inputs there, or why that is not known. */
type OwnProject = { project?: Project; notes: Note[] }

export interface BaseSuites extends OwnProject {
  step: WorkflowStep | undefined
  /** Those of `project`, and those that other steps have given up. */
  stepOf: Map<Config, BaseStep | undefined>
  /** Those that this step ran. */
  selected: Config[]
}

export const NEW_SUITE = notCompared('the suite is new.')

export const nameOf = ({ settings }: Config): string => settings.name ?? ''

/** Whether both have the same name under `suites`, in the same file. */
export function isSameSuite(a: Config, b: Config): boolean {
  return a.root !== undefined && a.root.file === b.root?.file && nameOf(a) === nameOf(b)
}

export async function readBaseSuites(commit: BaseCommit, head: Project): Promise<BaseSuites> {
  const invocation = await commit.invocation(head.root.given)
  const step = invocation.kind === 'no-step' ? undefined : invocation
  const { project, notes } = await readOwnProject(commit, invocation, head)
  const selected = project && step?.kind !== 'new-step' ? selectedIn(project) : []

  // A suite that this step did not run may have moved here from another job.
  const mayHaveMoved = hasSeveral(head)
    ? selectedIn(head).some((own) => !selected.map(nameOf).includes(nameOf(own)))
    : step?.kind === 'new-step'
  const moved = await readGivenUp(commit, head, (mayHaveMoved && (await step?.others?.())?.earlier) || [])
  const unmoved = project?.suites.filter((own) => ![...moved.keys()].some((one) => isSameSuite(own, one)))
  const ofStep = [...selected, ...(unmoved ?? [])].map((own) => [own, step] as const)
  return { ...(project && { project }), notes, step, selected, stepOf: withoutCopies([...ofStep, ...moved]) }
}

/** The base's suites that no longer check pull requests. `later` has the head's suites that each has become. */
export async function findDropped(
  later: Map<Config, Config[]>,
  step: WorkflowStep | undefined,
  root: Config,
): Promise<Config[]> {
  const { settings } = root
  // With no selection, this step runs all of the head's suites.
  const doubtful = [...later].filter(([, now]) => settings.suite ?? now.length === 0)
  const steps = doubtful.length > 0 ? await step?.others?.() : undefined
  const isDropped = ([own, now]: [Config, Config[]]): boolean => {
    if (!steps) return !settings.suite
    // A suite that has left this settings file may have a job for its own file.
    const head = now.length > 0 ? steps.head : steps.head.filter((one) => !readsFile(one, root))
    const isLost = (counts: (one: Selection) => boolean): boolean =>
      runsSuite(steps.base.filter(counts), own) &&
      !(now.length > 0 ? now : [own]).some((one) => runsSuite(head.filter(counts), one))
    return isLost(() => true) || isLost(({ isConditional }) => !isConditional)
  }
  return doubtful.filter(isDropped).map(([own]) => own)
}

function selectedIn({ root, suites }: Project): Config[] {
  return suites.filter((own) => root.settings.suite?.includes(nameOf(own)) ?? true)
}

/** The suites of other steps that this one may have taken over. */
async function readGivenUp(
  commit: BaseCommit,
  head: Project,
  steps: OtherSteps['earlier'],
): Promise<Map<Config, BaseStep>> {
  // A step with no `suites` takes only a suite whose own file it names, and which it does not rename.
  const isTaken = (own: Config, kept: string[] | undefined): boolean =>
    hasSeveral(head)
      ? !kept?.includes(nameOf(own))
      : own.root !== undefined && own.file === head.root.file && ['', nameOf(own)].includes(nameOf(head.root))
  const stepOf = new Map<Config, BaseStep>()
  for (const step of steps.filter(({ kept }) => kept ?? !hasSeveral(head))) {
    const project = await readProject(commit.files, step.given).catch(ignoreBadInput)
    for (const own of project ? selectedIn(project) : []) if (isTaken(own, step.kept)) stepOf.set(own, step)
  }
  return stepOf
}

/** Several steps may have run a suite in the same way. */
function withoutCopies(suites: (readonly [Config, BaseStep | undefined])[]): BaseSuites['stepOf'] {
  const keys = suites.map(([{ file, settings }, step]) =>
    JSON.stringify([file, step?.environment, SIDE_SETTINGS.map(({ key }) => settings[key])]),
  )
  return new Map(suites.filter((_, index) => keys.indexOf(keys[index] ?? '') === index))
}

/** Whether any of these steps runs this suite, as one of `suites` or from its own file. */
function runsSuite(steps: Selection[], own: Config): boolean {
  return steps.some((step) =>
    readsFile(step, own.root ?? own) ? (step.suite?.includes(nameOf(own)) ?? true) : readsFile(step, own),
  )
}

function readsFile({ config }: Selection, { file = CONFIG_FILE }: Config): boolean {
  return (config ? [config] : CONFIG_FILES).includes(file)
}

async function readOwnProject(commit: BaseCommit, step: Invocation, head: Project): Promise<OwnProject> {
  if (step.kind === 'no-step') return readWithHeadInputs(commit, head.root)
  if (step.unknown.length > 0) return { notes: step.unknown.map(unmeasured) }
  if (step.kind === 'step') return { project: await readProject(commit.files, step.given), notes: [] }
  // A new job for suites that the base has is compared under its own inputs.
  const notes = [step.ambiguity ? unmeasured(step.ambiguity) : NEW_SUITE]
  if (!hasSeveral(head) || replacingSetting(step.given)) return { notes }
  const project = await readProject(commit.files, step.given).catch(ignoreBadInput)
  return project && hasSeveral(project) ? { project, notes } : { notes }
}

/** With no step to read, the head's inputs or flags stand in. Their files are followed where git reports a rename. */
async function readWithHeadInputs(commit: BaseCommit, { given, file }: Config): Promise<OwnProject> {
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

/** The base's path of a file, a glob or a `file#NAME`. Undefined if it has none. */
export async function pathAt({ files, renames }: BaseCommit, written: string): Promise<string | undefined> {
  const { file, name } = splitReference(written)
  if ((await files.read(file)) || (await files.match(written)).length > 0) return written
  const earlier = (await renames()).get(file)
  return earlier && name ? `${earlier}#${name}` : earlier
}
