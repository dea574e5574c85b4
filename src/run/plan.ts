import type { BaseCommit } from '../candidate/base-commit.js'
import type { Candidate } from '../candidate/candidate.js'
import type { Snapshot } from '../candidate/snapshot.js'
import type { PlannedCase } from '../grade/rubric.js'
import { digest, shortDigest } from '../input/digest.js'
import { throwIfAny } from '../input/faults.js'
import { asJson } from '../input/values.js'
import { driftBaseline, type Recorded } from '../results/drift.js'
import type { Note } from '../results/gate.js'
import type { HistoryEntry } from '../results/history.js'
import { AUTO, NO_JUDGE } from '../settings/kinds.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import type { Case } from '../suite/case.js'
import { withFilledCriteria } from '../suite/filled-settings.js'
import { selectCases } from '../suite/selection.js'
import type { Suite } from '../suite/suite.js'
import { planBase, type Base } from './plan-base.js'
import { planCases } from './plan-cases.js'
import { checkPlan, refuseOversizedRequests, tooFewCasesWarning } from './plan-checks.js'
import { noBaseNotes, refuseUnallowedChecker } from './pull-request-rules.js'
import type { Accepted } from '../results/format.js'
import { acceptedFileOf, readAccepted } from '../settings/accepted.js'
import { rulesNeedingBase } from '../settings/schema.js'
import { planAccepted, type AcceptanceObstacle } from './plan-accepted.js'
import type { BaseSettings } from './base-settings.js'

/** All that a run needs from files, read and checked before anything is spent. It is never altered. */
export interface Plan {
  readonly suite: Suite
  readonly head: Candidate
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
  readonly options: Pick<PlanOptions, 'commit' | 'minSamples' | 'findObstacle'>
}

export interface PlanOptions {
  base?: BaseCommit | undefined
  /** Compared with in place of a base. `failure` says why it could not be read. */
  history?: { entries: HistoryEntry[]; failure?: string | undefined } | undefined
  /** The commit under test, as the history would record it. */
  commit?: string | undefined
  /** In a workflow, a settings file runs code only under `allow-command`. */
  isInWorkflow?: boolean
  /** Without it, every new acceptance counts. */
  findObstacle?: AcceptanceObstacle
  /** Narrows the cases that the settings select. */
  select?: ((cases: Case[], suite: Suite) => Case[]) | undefined
  /** In rounds, the fewest samples to take of a case, by its id. */
  minSamples?: Map<string, number> | undefined
}

/** `baseSettings` are read once for all suites, and are given if `base` is. */
type SuiteOptions = PlanOptions & { baseSettings: Promise<BaseSettings> | undefined }

export async function planSuite(head: Snapshot, warnings: string[], options: SuiteOptions): Promise<Plan> {
  const warn = (message: string): void => void warnings.push(message)
  const { files, suite, candidate } = head
  const selected = selectCases(suite)
  const testCases = await withFilledCriteria(files, suite, options.select?.(selected, suite) ?? selected)
  const unread = await readCaseFiles(files, testCases, candidate.variables, warn)
  throwIfAny([...unread.values()].flat())
  const cases = planCases(head, testCases, warn)
  if (options.isInWorkflow) refuseUnallowedChecker(suite.config, cases)
  checkPlan(head, cases, warn)
  const few = tooFewCasesWarning(head, cases, options.history !== undefined)
  if (few) warn(few)

  const own = {
    suite,
    head: candidate,
    cases,
    datasetFingerprint: fingerprintOf(cases, suite),
    warnings,
    options,
  }
  const other = await otherSide(head, cases, options)
  const withBaseInputs = other.cases?.filter((planned, index) => planned !== cases[index]) ?? []
  refuseOversizedRequests(withBaseInputs, candidate, suite.config.settings)
  return { ...own, changes: [], ...other }
}

async function otherSide(
  head: Snapshot,
  cases: PlannedCase[],
  { base: commit, baseSettings, history, isInWorkflow = false, findObstacle }: SuiteOptions,
): Promise<Partial<Plan> & Pick<Plan, 'notes'>> {
  const entries = (await readAccepted(head.files, acceptedFileOf(head.suite.config))) ?? []
  if (commit && baseSettings) {
    const { facts, ...planned } = await planBase(commit, baseSettings, head, cases, isInWorkflow)
    const isUnread = planned.notes.some(({ kind }) => kind === 'baseline')
    const { accepted, notes } = await planAccepted(
      isUnread ? [] : entries,
      head,
      { commit, ...facts },
      findObstacle,
    )
    return { ...planned, baseRef: commit.ref, accepted, notes: [...notes, ...planned.notes] }
  }
  if (history?.failure) return { notes: [{ kind: 'baseline', message: history.failure }] }
  if (!history) return { notes: noBaseNotes(head.suite.config) }
  const { recorded, notes } = driftBaseline(history.entries, cases)
  const unapplied = rulesNeedingBase({ ...head.suite.config.settings, maxRegression: undefined })
  const message = `Not applied on a schedule, as the history has only scores: ${unapplied.join(', ')}.`
  return { recorded, notes: unapplied.length > 0 ? [...notes, { kind: 'caveat', message }] : notes }
}

function fingerprintOf(cases: PlannedCase[], { vars }: Suite): string {
  const perCase = cases.map(({ testCase, criteria, rules, files }) => {
    const further = [...files.map(({ facts }) => facts.sha256), ...(testCase.user ? [testCase.user] : [])]
    return digest([asJson(testCase.fields), criteria, rules, ...further])
  })
  return shortDigest([perCase.toSorted(), asJson(vars)])
}

/** Whether the number of samples depends on what they show. */
export function usesRounds({ suite, head }: Pick<Plan, 'suite' | 'head'>): boolean {
  return suite.config.settings.repeats === AUTO && !head.isFixed
}

/** Whether it needs credentials. */
export function makesCalls({ suite, head, base }: Plan): boolean {
  return suite.config.settings.judgeModel !== NO_JUDGE || !head.isFixed || base?.candidate.isFixed === false
}
