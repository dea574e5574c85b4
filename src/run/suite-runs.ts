// Which step runs which suite, over all workflows and on both sides.
import { isDeepStrictEqual } from 'node:util'
import { COVERAGE, pathAt, type AnyStep, type BaseCommit } from '../candidate/base-commit.js'
import { ignoreBadInput } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { memoize } from '../input/memoize.js'
import { datasetPaths, type Config } from '../settings/config.js'
import { nameOf, readProject, selectedIn } from '../settings/project.js'

interface Run {
  config: Config
  step: AnyStep
}

type Sides<T> = Record<'base' | 'head', T[]>

/** What the workflows' steps run. Most pull requests need none of it, so it is read on first use. */
export class SuiteRuns {
  private steps: Promise<Sides<AnyStep>> | undefined
  private runs: Promise<Sides<Run>> | undefined

  constructor(
    private readonly listSteps: () => Promise<Sides<AnyStep>>,
    private readonly commit: BaseCommit,
    private readonly files: Files,
  ) {}

  /** The base's runs that no other step continues on as many pull requests. Of one suite's, those that ran most often. */
  async discontinued(): Promise<Run[]> {
    const { base, head } = await this.readRuns()
    const others = head.filter(({ step }) => step.isPaired && !step.isRunning)
    const ended = base.filter(({ config, step }) => highestCoverage(others, [config]) < step.coverage)
    return ended.filter(({ config, step }) => step.coverage === highestCoverage(ended, [config]))
  }

  /** The highest coverage among one side's steps that run this suite. With no such step, it is less than `never`. */
  async coverageOf(suite: Config, side: 'base' | 'head'): Promise<number> {
    return highestCoverage((await this.readRuns())[side], [suite])
  }

  /**
   * Whether a suite of the base checks fewer pull requests now. A step that reads its settings file reports that,
   * or any step if none does. `later` are the running step's suites that it has become.
   */
  async isDropped(own: Config, later: Config[]): Promise<boolean> {
    if (later.some((one) => isSameSuite(one, own)) && (await this.hasSameSteps())) return false
    const { base, head } = await this.readRuns()
    const readers = head.filter(({ config }) => rootFileOf(config) === rootFileOf(own))
    if (readers.length > 0 && !readers.some(({ step }) => step.isRunning)) return false

    const successors = [own, ...later]
    for (const { config, step } of head) {
      if (step.isRunning || highestCoverage(base, [config]) >= COVERAGE.never) continue
      // A new job has the suite if it has its settings file, or the dataset of one that has left.
      const datasets = await Promise.all(
        datasetPaths(config.settings).map((file) => pathAt(this.commit, file)),
      )
      const hasDataset = later.length === 0 && datasets.join() === datasetPaths(own.settings).join()
      if (hasDataset || (config.file !== undefined && config.file === ownFileOf(own))) successors.push(config)
    }
    return Math.max(COVERAGE.never, highestCoverage(head, successors)) < highestCoverage(base, [own])
  }

  private async hasSameSteps(): Promise<boolean> {
    const { base, head } = await (this.steps ??= this.listSteps())
    const selections = (steps: AnyStep[]): unknown[] =>
      steps.map(({ given, coverage }) => [given.config, given.suite, coverage])
    return isDeepStrictEqual(selections(base), selections(head))
  }

  private async readRuns(): Promise<Sides<Run>> {
    const { base, head } = await (this.steps ??= this.listSteps())
    const read = async (): Promise<Sides<Run>> => ({
      base: await runsOf(base, this.commit.files),
      head: await runsOf(head, this.files),
    })
    return (this.runs ??= read())
  }
}

async function runsOf(steps: AnyStep[], files: Files): Promise<Run[]> {
  const runs: Run[] = []
  for (const step of steps) {
    const project = await readProject(files, step.given).catch(ignoreBadInput)
    for (const config of project ? selectedIn(project) : []) runs.push({ config, step })
  }
  return runs
}

/** Among the runs of these suites. With no such run, it is less than `never`. */
function highestCoverage(runs: Run[], suites: Config[]): number {
  const own = runs.filter(({ config }) => suites.some((one) => isSameSuite(one, config)))
  return Math.max(...own.map(({ step }) => step.coverage))
}

const rootFileOf = (config: Config): string | undefined => (config.root ?? config).file

/** Under `suites` a name is enough. Otherwise several jobs can share a settings file, and differ in their dataset. */
const identityOf = memoize((own: Config) =>
  JSON.stringify([rootFileOf(own), nameOf(own), own.root ? null : datasetPaths(own.settings)]),
)

export const isSameSuite = (a: Config, b: Config): boolean => identityOf(a) === identityOf(b)

/** The settings file that describes this suite and no other. */
export function ownFileOf({ file, root, given }: Config): string | undefined {
  return file === root?.file || given.dataset ? undefined : file
}
