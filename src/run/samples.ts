import type { Candidate } from '../candidate/candidate.js'
import type { PlannedCase } from '../grade/rubric.js'
import { groupBy } from '../input/group.js'
import type { RunError } from '../input/run-error.js'
import { isUngraded, type Sample } from '../results/sample.js'
import { sample } from './sample.js'
import type { Session } from './session.js'

/** The samples that one candidate has so far. Asking for more draws only those that are missing. */
export class Samples {
  /** Set when the session was stopped while some of these were being drawn. */
  stoppedBy: RunError | undefined
  private readonly byCase = new Map<string, Sample[]>()

  constructor(
    private readonly session: Session,
    readonly candidate: Candidate,
  ) {}

  get all(): Sample[] {
    return [...this.byCase.values()].flat()
  }

  /** The first `rounds` samples of each of these cases. */
  async upTo(rounds: number, cases: PlannedCase[]): Promise<Sample[]> {
    const drawn = ({ testCase }: PlannedCase): Sample[] => this.byCase.get(testCase.id) ?? []
    const missing = cases.filter(
      (planned) => this.candidate.inputs.has(planned.testCase.id) && drawn(planned).length < rounds,
    )
    for (const [first, group] of groupBy(missing, (planned) => [String(drawn(planned).length)])) {
      const fresh = await sample(this.session, this.candidate, group, rounds, Number(first))
      if (fresh.some(isUngraded)) this.stoppedBy ??= this.session.claude.stopped
      for (const [id, own] of groupBy(fresh, ({ caseId }) => [caseId]))
        this.byCase.set(id, this.byCase.get(id)?.concat(own) ?? own)
    }
    return cases.flatMap((planned) => drawn(planned).slice(0, rounds))
  }
}
