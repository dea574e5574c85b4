// The suites that the base had, each with the inputs of the step that ran it.
import {
  COVERAGE,
  pathAt,
  type BaseCommit,
  type BaseStep,
  type Invocation,
  type WorkflowStep,
} from '../candidate/base-commit.js'
import { ignoreBadInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { listOf } from '../input/words.js'
import { unmeasured, type Note } from '../results/gate.js'
import { CONFIG_FILES, datasetPaths, type Config } from '../settings/config.js'
import {
  hasSeveral,
  nameOf,
  readProject,
  replacingSetting,
  selectedIn,
  type Project,
} from '../settings/project.js'
import { SIDE_SETTINGS } from '../settings/schema.js'
import { isSameSuite, SuiteRuns } from './suite-runs.js'

/** The base's settings file under this step's inputs there, or why that is not known. */
type OwnProject = { project?: Project | undefined; notes: Note[] }

export interface BaseSuites extends OwnProject {
  step: WorkflowStep | undefined
  /** Those of `project`, and those that other steps no longer run. */
  stepOf: Map<Config, BaseStep | undefined>
  /** Undefined when no workflow can be read. */
  runs: SuiteRuns | undefined
}

export async function readBaseSuites(commit: BaseCommit, head: Project, files: Files): Promise<BaseSuites> {
  const invocation = await commit.invocation(head.root.given)
  const step = invocation.kind === 'no-step' ? undefined : invocation
  const { project, notes } = await readOwnProject(commit, invocation, head.root, files)
  const selected = project ? selectedIn(project) : []
  const runs = step?.allSteps && new SuiteRuns(step.allSteps, commit, files)
  const known = { project, notes, step, runs }
  const underOwnStep = (suites: Config[]): SuiteAndStep[] => suites.map((own) => [own, step])

  const ranAll = hasSeveral(head)
    ? selectedIn(head).every((own) => selected.map(nameOf).includes(nameOf(own)))
    : step?.kind !== 'new-step'
  if (ranAll || !step) return { ...known, stepOf: new Map(underOwnStep(project?.suites ?? [])) }

  // A suite that this step did not run may have moved here from another job.
  const moved = ((await runs?.discontinued()) ?? []).flatMap(({ config, step: other }): SuiteAndStep[] =>
    selected.some((own) => isSameSuite(own, config)) ? [] : [[config, other]],
  )
  const ran = [...underOwnStep(selected), ...moved]
  const mayBeOld = hasSeveral(head)
    ? !replacingSetting(head.root.given)
    : runs && (await runs.coverageOf(head.root, 'base')) === COVERAGE.never
  const further = mayBeOld ? await readUnderHeadInputs(commit, head, step) : undefined
  const rest = (further ?? underOwnStep(project?.suites ?? [])).filter(
    ([own]) => !ran.some(([other]) => isSameSuite(own, other)),
  )
  return { ...known, notes: further ? [] : notes, stepOf: withoutCopies([...ran, ...rest]) }
}

type SuiteAndStep = [suite: Config, step: BaseStep | undefined]

/** A suite of the base that has not moved here from another step gets this run's inputs. */
async function readUnderHeadInputs(
  commit: BaseCommit,
  head: Project,
  own: BaseStep,
): Promise<SuiteAndStep[] | undefined> {
  if (own.unknown.length > 0) return undefined
  const given = { ...head.root.given, config: own.given.config }
  const project = await readProject(commit.files, given).catch(ignoreBadInput)
  if (!project || hasSeveral(project) !== hasSeveral(head)) return undefined
  return project.suites.map((suite) => [suite, { given, environment: {}, unknown: [], unknownVariables: [] }])
}

/** Several steps may have run a suite in the same way. */
function withoutCopies(suites: SuiteAndStep[]): BaseSuites['stepOf'] {
  const keys = suites.map(([{ file, settings }, step]) =>
    JSON.stringify([file, step?.environment, SIDE_SETTINGS.map(({ key }) => settings[key])]),
  )
  return new Map(suites.filter((_, index) => keys.indexOf(keys[index] ?? '') === index))
}

async function readOwnProject(
  commit: BaseCommit,
  step: Invocation,
  head: Config,
  files: Files,
): Promise<OwnProject> {
  if (step.kind === 'no-step') return readWithHeadInputs(commit, head, files)
  const unknown = step.kind === 'step' ? step.unknown : [step.ambiguity ?? []].flat()
  if (step.kind === 'new-step' || unknown.length > 0) return { notes: unknown.map(unmeasured) }
  return { project: await readProject(commit.files, step.given), notes: [] }
}

/** With no step to read, the head's inputs or flags stand in. Their files are followed where git reports a rename. */
async function readWithHeadInputs(
  commit: BaseCommit,
  { given, file }: Config,
  files: Files,
): Promise<OwnProject> {
  const isNewFile = file !== undefined && !(await pathAt(commit, file))
  for (const usual of isNewFile && given.config ? CONFIG_FILES : []) {
    const message = `${file} is new and ${usual} is gone, but git reports no rename, so the base's settings are not known. To measure the change, move the file in a pull request of its own.`
    if ((await commit.files.read(usual)) && !(await files.read(usual)))
      return { notes: [unmeasured(message)] }
  }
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
