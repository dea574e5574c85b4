import type { BaseCommit } from '../candidate/base-commit.js'
import type { Candidate } from '../candidate/candidate.js'
import { loadSnapshot, type Snapshot } from '../candidate/snapshot.js'
import type { PlannedCase } from '../grade/rubric.js'
import { digest, shortDigest } from '../input/digest.js'
import { throwIfAny } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { asJson } from '../input/values.js'
import { driftBaseline, type Recorded } from '../results/drift.js'
import type { Note } from '../results/gate.js'
import type { HistoryEntry } from '../results/history.js'
import type { Config } from '../settings/config.js'
import { AUTO, NO_JUDGE } from '../settings/kinds.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import type { Case } from '../suite/case.js'
import { withFilledCriteria } from '../suite/filled-settings.js'
import { selectCases } from '../suite/selection.js'
import type { Suite } from '../suite/suite.js'
import { planBase, type Base } from './plan-base.js'
import { planCases } from './plan-cases.js'
import { checkPlan, refuseOversizedRequests, tooFewCasesWarning } from './plan-checks.js'
import { noBaseNotes, refuseUnallowedCode } from './pull-request-rules.js'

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
  readonly notes: Note[]
  readonly warnings: string[]
  readonly options: Pick<PlanOptions, 'commit' | 'minSamples'>
}

export interface PlanOptions {
  base?: BaseCommit | undefined
  /** Compared with in place of a base. `failure` says why it could not be read. */
  history?: { entries: HistoryEntry[]; failure?: string | undefined } | undefined
  /** The commit under test, as the history would record it. */
  commit?: string | undefined
  /** In a workflow, a settings file runs code only under `allow-command`. */
  isInWorkflow?: boolean
  /** Narrows the cases that the settings select. */
  select?: ((cases: Case[], suite: Suite) => Case[]) | undefined
  /** In rounds, the fewest samples to take of a case, by its id. */
  minSamples?: Map<string, number> | undefined
}

export async function loadPlan(files: Files, config: Config, options: PlanOptions = {}): Promise<Plan> {
  const warnings: string[] = []
  const warn = (message: string): void => void warnings.push(message)
  if (options.isInWorkflow) refuseUnallowedCode(config)
  const head = await loadSnapshot(files, config, { warn })
  const { suite, candidate } = head
  const selected = selectCases(suite)
  const testCases = await withFilledCriteria(files, suite, options.select?.(selected, suite) ?? selected)
  const unread = await readCaseFiles(files, testCases, candidate.variables, warn)
  throwIfAny([...unread.values()].flat())
  const cases = planCases(head, testCases, warn)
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
  if (other.cases) refuseOversizedRequests(other.cases, candidate, config.settings)
  return { ...own, changes: [], ...other }
}

async function otherSide(
  head: Snapshot,
  cases: PlannedCase[],
  { base, history, isInWorkflow = false }: PlanOptions,
): Promise<Partial<Plan> & Pick<Plan, 'notes'>> {
  if (base) return { baseRef: base.ref, ...(await planBase(base, head, cases, isInWorkflow)) }
  if (history?.failure) return { notes: [{ kind: 'baseline', message: history.failure }] }
  return history ? driftBaseline(history.entries, cases) : { notes: noBaseNotes(head.suite.config) }
}

function fingerprintOf(cases: PlannedCase[], { vars }: Suite): string {
  const perCase = cases.map(({ testCase, criteria, rules, files }) =>
    digest([asJson(testCase.fields), criteria, rules, ...files.map(({ facts }) => facts.sha256)]),
  )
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
