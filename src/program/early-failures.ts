import { RunError } from '../input/run-error.js'

const EARLY_CASES = 8

/** Stops a command that fails on everything. Cases count in the order of their start, since failures end sooner. */
export class EarlyFailures {
  private readonly early = new Map<string, RunError | undefined>()
  private readonly running = new Set<Promise<unknown>>()
  private hasSucceeded = false

  /** Makes a sample, or throws if the first cases have all failed with the same message. */
  async unlessAllFail<T extends object>(caseId: string, work: () => Promise<T>): Promise<T> {
    if (this.early.size < EARLY_CASES && !this.early.has(caseId)) this.early.set(caseId, undefined)
    // A sample that is still running may yet succeed.
    if (this.sharedError()) await Promise.allSettled(this.running)
    const shared = this.sharedError()
    if (shared)
      throw new RunError(
        shared.kind,
        `Not run, as the first ${EARLY_CASES} cases all failed alike. ${shared.message}`,
      )

    const sample = work().then((result) => {
      if (!('error' in result)) this.hasSucceeded = true
      else if (this.early.has(caseId)) this.early.set(caseId, result.error as RunError)
      return result
    })
    this.running.add(sample)
    return sample.finally(() => this.running.delete(sample))
  }

  private sharedError(): RunError | undefined {
    if (this.hasSucceeded || this.early.size < EARLY_CASES) return undefined
    const [first, ...others] = this.early.values()
    return others.every((other) => other?.message === first?.message) ? first : undefined
  }
}
