import type { BaseCommit, StepEdits } from '../candidate/base-commit.js'
import type { Candidate } from '../candidate/candidate.js'
import type { Snapshot } from '../candidate/snapshot.js'
import type { PlannedCase } from '../grade/rubric.js'
import type { Recorded } from '../results/drift.js'
import type { Accepted, Results } from '../results/format.js'
import type { Note } from '../results/gate.js'
import type { HistoryEntry } from '../results/history.js'
import type { Config } from '../settings/config.js'
import { AUTO, NO_JUDGE } from '../settings/kinds.js'
import type { Case } from '../suite/case.js'
import type { Suite } from '../suite/suite.js'

/** A suite and its candidate, with the cases as it is asked them and graded on them. */
export interface Side {
  readonly suite: Suite
  readonly candidate: Candidate
  /** With what the judge must see of the other sides'. */
  readonly cases: PlannedCase[]
}

/** The head, and all else that a run needs from files. It is checked before anything is spent, and never altered. */
export interface Plan extends Side {
  readonly gate: Results['gate']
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
  /** A file of acceptances that this change writes in the wrong place. */
  readonly unreadAccepted?: string | undefined
  readonly notes: Note[]
  readonly warnings: string[]
  readonly options: PlanOptions
}

/** What the base or the history adds to a plan. */
export type OtherSide = Partial<Plan> & Pick<Plan, 'notes'>

/** The base as it shipped. `cases` has its version of each of the head's that it can answer, under the head's id. */
export interface Base extends Side {
  /** Those that it is sampled on. For the others it would give the head's own samples. */
  changedCases: PlannedCase[]
  /** The cases that it has no row for, and those whose row asked something else. */
  newIds: Set<string>
  editedIds: Set<string>
  /** What earlier steps of the job did to the head. The base's copy has no such edits. */
  stepEdits?: StepEdits | undefined
}

/** A suite as each side has it. */
export interface Versions {
  commit: BaseCommit
  /** The base's settings as it had them, with its own judge and gate. */
  own: Config
  base: Snapshot
  head: Snapshot
  /** The base's row of each case that it had, by the head's id. */
  earlier: Map<string, Case>
  /** Of both sides, as each reads only the files that it uses. */
  cases: PlannedCase[]
  /** The files that several cases name, and that differ between the sides. */
  changedFiles: Set<string>
  /** The head's ids of the cases for which each side gets its own version of those. */
  ownFileIds: Set<string>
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
export function usesRounds({ suite, candidate }: Side): boolean {
  return suite.config.settings.repeats === AUTO && candidate.mostRounds > 1
}

/** Whether it needs credentials. */
export function makesCalls(plan: Plan): boolean {
  const asksModel = ({ candidate, cases }: Side): boolean =>
    cases.some(({ testCase }) => candidate.forecast(testCase).replies > 0)
  return plan.suite.config.settings.judgeModel !== NO_JUDGE || [plan, plan.base ?? []].flat().some(asksModel)
}
