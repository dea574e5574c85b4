import type { PlannedCase } from '../grade/rubric.js'
import { groupBy } from '../input/group.js'
import type { RunError } from '../input/run-error.js'
import { caseResults } from '../results/case-results.js'
import { isUngraded, type Sample } from '../results/sample.js'
import { sample, type Side } from './sample.js'
import type { Session } from './session.js'

/** The samples that one side has so far. Asking for more draws only those that are missing. */
export class Sampler {
  /** Set when the session was stopped while some of these were being drawn. */
  stoppedBy: RunError | undefined
  private readonly cases: Map<string, PlannedCase>
  private readonly drawn = new Map<string, Sample[]>()

  /** `twin` already has the samples of some cases, as this side would send the same requests for them. */
  constructor(
    private readonly session: Session,
    readonly side: Side,
    private readonly twin?: { sampler: Sampler; ids: Set<string> },
  ) {
    this.cases = new Map(side.cases.map((planned) => [planned.testCase.id, planned]))
  }

  get ids(): string[] {
    return [...this.cases.keys()]
  }

  get all(): Sample[] {
    return [...this.drawn.values()].flat()
  }

  /** The first `rounds` samples of each of these cases. */
  async upTo(rounds: number, ids = this.ids): Promise<Sample[]> {
    const ownerOf = (id: string): Sampler => (this.twin?.ids.has(id) ? this.twin.sampler : this)
    const drawn = (id: string): Sample[] => ownerOf(id).drawn.get(id) ?? []
    const missing = ids.filter((id) => ownerOf(id) === this && drawn(id).length < rounds)
    for (const [first, group] of groupBy(missing, (id) => [drawn(id).length])) {
      const cases = group.flatMap((id) => this.cases.get(id) ?? [])
      const fresh = await sample(this.session, { ...this.side, cases }, rounds, first)
      if (fresh.some(isUngraded)) this.stoppedBy ??= this.session.claude.stopped
      for (const [id, own] of groupBy(fresh, ({ caseId }) => [caseId]))
        this.drawn.set(id, [...drawn(id), ...own])
    }
    return ids.flatMap((id) => drawn(id).slice(0, rounds))
  }

  /** The run is then incomplete, whatever further rounds would show. */
  hasFailed(maxErrors: number): boolean {
    return (
      this.stoppedBy !== undefined || caseResults(this.all).filter(({ error }) => error).length > maxErrors
    )
  }
}

/**
 * Draws the sides in turn, up to one look after another, for as long as `unsettled` gives the id of any case.
 * It sees only the samples up to that look, so that a fuller cache cannot change a verdict.
 */
export async function sampleUntil(
  sides: Sampler[],
  ids: string[],
  looks: number[],
  unsettled: (samples: Sample[][], rounds: number) => string[] | Promise<string[]>,
): Promise<void> {
  let open = ids
  for (const rounds of looks) {
    if (open.length === 0) return
    const samples: Sample[][] = []
    for (const side of sides) samples.push(await side.upTo(rounds, open))
    open = await unsettled(samples, rounds)
  }
}
