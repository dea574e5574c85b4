import { RunError } from '../../input/run-error.js'

const EARLY_CASES = 8

/** Notices a command that fails on everything. Cases count in the order of their start, since failures end sooner. */
export class EarlyFailures {
  private readonly early = new Map<string, RunError | undefined>()
  private hasSucceeded = false

  /** Throws when the sample is not worth starting. */
  start(caseId: string): void {
    if (this.hasSucceeded || this.early.has(caseId)) return
    if (this.early.size < EARLY_CASES) return void this.early.set(caseId, undefined)
    const [first, ...others] = this.early.values()
    if (!first || others.some((other) => other?.message !== first.message)) return
    const message = `Not run, as the first ${EARLY_CASES} cases all failed alike. ${first.message}`
    throw new RunError(first.kind, message)
  }

  end(caseId: string, error: RunError | undefined): void {
    if (!error) this.hasSucceeded = true
    else if (this.early.has(caseId)) this.early.set(caseId, error)
  }
}
