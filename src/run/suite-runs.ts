// Which step runs which suite, over all workflows and on both sides.
import { pathAt, type AnyStep, type BaseCommit, type WorkflowStep } from '../candidate/base-commit.js'
import { ignoreBadInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { datasetPaths, type Config } from '../settings/config.js'
import { nameOf, readProject, selectedIn } from '../settings/project.js'

interface Run {
  config: Config
  step: AnyStep
}

export type Runs = Record<'base' | 'head', Run[]>

/** Undefined when no workflow can be read. */
export async function readRuns(
  step: WorkflowStep | undefined,
  base: Files,
  head: Files,
): Promise<Runs | undefined> {
  const steps = await step?.allSteps?.()
  return steps && { base: await runsOf(steps.base, base), head: await runsOf(steps.head, head) }
}

async function runsOf(steps: AnyStep[], files: Files): Promise<Run[]> {
  const runs: Run[] = []
  for (const step of steps) {
    const project = await readProject(files, step.given).catch(ignoreBadInput)
    for (const config of project ? selectedIn(project) : []) runs.push({ config, step })
  }
  return runs
}

const rootFileOf = (config: Config): string | undefined => (config.root ?? config).file

/** Under `suites` a name is enough. Otherwise several jobs can share a settings file, and differ in their dataset. */
export function isSameSuite(a: Config, b: Config): boolean {
  const [first, second] = [a, b].map((own) =>
    JSON.stringify([rootFileOf(own), nameOf(own), own.root ? null : datasetPaths(own.settings)]),
  )
  return first === second
}

/** The settings file that describes this suite and no other. */
export function ownFileOf({ file, root, given }: Config): string | undefined {
  return file === root?.file || given.dataset ? undefined : file
}

/** The base's runs that no other step of the head goes on with, on as many pull requests. */
export function givenUp({ base, head }: Runs = { base: [], head: [] }): Run[] {
  const others = head.filter(({ step }) => !step.isRunning)
  return base.filter(
    (was) =>
      !others.some((is) => is.step.coverage >= was.step.coverage && isSameSuite(is.config, was.config)),
  )
}

/**
 * Whether a suite of the base checks fewer pull requests now, and the running step is the one to say so.
 * `later` are the suites of its own settings that this one has become.
 */
export async function isDropped(
  own: Config,
  later: Config[],
  { base, head }: Runs,
  commit: BaseCommit,
): Promise<boolean> {
  const readers = head.filter(({ config }) => rootFileOf(config) === rootFileOf(own))
  if (readers.length > 0 && !readers.some(({ step }) => step.isRunning)) return false

  const heirs = [own, ...later]
  for (const { config, step } of head) {
    if (step.isRunning || base.some((was) => isSameSuite(was.config, config))) continue
    // A new job has the suite if it has its settings file, or the dataset of one that has left.
    const datasets = await Promise.all(datasetPaths(config.settings).map((file) => pathAt(commit, file)))
    const hasDataset = later.length === 0 && datasets.join() === datasetPaths(own.settings).join()
    if (hasDataset || (config.file !== undefined && config.file === ownFileOf(own))) heirs.push(config)
  }
  const coverageOf = (runs: Run[], suites: Config[]): number =>
    Math.max(
      0,
      ...runs
        .filter(({ config }) => suites.some((one) => isSameSuite(one, config)))
        .map(({ step }) => step.coverage),
    )
  return coverageOf(head, heirs) < coverageOf(base, [own])
}
