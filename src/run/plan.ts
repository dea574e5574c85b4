import type { BaseCommit } from '../candidate/base-commit.js'
import type { Candidate } from '../candidate/candidate.js'
import type { PlannedCase } from '../grade/rubric.js'
import type { Recorded } from '../results/drift.js'
import type { Accepted } from '../results/format.js'
import type { Note } from '../results/gate.js'
import type { HistoryEntry } from '../results/history.js'
import { AUTO, NO_JUDGE } from '../settings/kinds.js'
import type { Case } from '../suite/case.js'
import type { Suite } from '../suite/suite.js'

/** All that a run needs from files, read and checked before anything is spent. It is never altered. */
export interface Plan {
  readonly suite: Suite
  readonly head: Candidate
  /** With what the judge must see of the base's. */
  readonly cases: PlannedCase[]
  /** For the history, which tells a change of the cases from drift by it. */
  readonly datasetFingerprint: string
  /** The commit that the run is to be compared with, also if that turns out to be impossible. */
  readonly baseRef?: string | undefined
  readonly base?: Base | undefined
  /** On a schedule, the run of the history that it is compared with. */
  readonly recorded?: Recorded | undefined
  /** What differs from the base, in the user's terms. */
  readonly changes: string[]
  /** The required cases that this change deletes, skips or makes optional. */
  readonly droppedRequired?: string[] | undefined
  readonly accepted?: Accepted | undefined
  readonly notes: Note[]
  readonly warnings: string[]
  readonly options: PlanOptions
}

/** What the base or the history adds to a plan. */
export type OtherSide = Partial<Plan> & Pick<Plan, 'notes'>

/** The base as it shipped. */
export interface Base {
  suite: Suite
  candidate: Candidate
  /** Its version of each of the head's cases that it can answer, under the head's id. */
  cases: PlannedCase[]
  /** Those that it is sampled on. For the others it would give the head's own samples. */
  changedCases: PlannedCase[]
  /** The cases that it has no row for, and those whose row asked something else. */
  newIds: Set<string>
  editedIds: Set<string>
}

export interface PlanOptions {
  base?: BaseCommit | undefined
  /** Compared with in place of a base. `failure` says why it could not be read. */
  history?: { entries: HistoryEntry[]; failure?: string | undefined } | undefined
  /** The commit under test, as the history would record it. */
  commit?: string | undefined
  /** In a workflow, a settings file runs code only under `allow-command`. */
  isInWorkflow?: boolean
  /** Gives the reason why no acceptance counts in this run, if there is one. */
  findObstacle?: () => Promise<string | undefined>
  /** Narrows the cases that the settings select. */
  select?: ((cases: Case[], suite: Suite) => Case[]) | undefined
  /** In rounds, the fewest samples to take of a case, by its id. */
  minSamples?: Map<string, number> | undefined
}

/** Whether the number of samples depends on what they show. */
export function usesRounds({ suite, head }: Pick<Plan, 'suite' | 'head'>): boolean {
  return suite.config.settings.repeats === AUTO && head.mostRounds > 1
}

/** Whether it needs credentials. */
export function makesCalls({ suite, head, cases, base }: Plan): boolean {
  const asksModel = (candidate: Candidate, own: PlannedCase[]): boolean =>
    own.some(({ testCase }) => candidate.forecast(testCase).replies > 0)
  if (suite.config.settings.judgeModel !== NO_JUDGE || asksModel(head, cases)) return true
  return base !== undefined && asksModel(base.candidate, base.cases)
}
