// Makes the plans: the head of each suite, and then what it is compared with.
import { loadSnapshot, type Snapshot } from '../candidate/snapshot.js'
import type { PlannedCase } from '../grade/rubric.js'
import { digest, shortDigest } from '../input/digest.js'
import { faultsOf, throwIfAny, type Fault } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { asJson } from '../input/values.js'
import { driftBaseline } from '../results/drift.js'
import type { Outcome } from '../results/outcome.js'
import { gateOf } from '../results/rules.js'
import { acceptedFileOf, readAccepted } from '../settings/accepted.js'
import type { Config } from '../settings/config.js'
import { hasSeveral, type Project } from '../settings/project.js'
import { rulesNeedingBase } from '../settings/schema.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import { withFilledCriteria } from '../suite/filled-settings.js'
import { isSelected, refuseUnknownSelection, selectCases } from '../suite/selection.js'
import type { Suite } from '../suite/suite.js'
import { readBaseProject, type BaseProject } from './base-settings.js'
import { describeRemoved, findUnread, planAccepted, refuseUnknownSuites } from './plan-accepted.js'
import { planBase } from './plan-base.js'
import { planCases } from './plan-cases.js'
import { checkPlan, refuseOversizedRequests, warnOfTooFewCases } from './plan-checks.js'
import type { OtherSide, Plan, PlanOptions } from './plan.js'
import { noBaseNotes, refuseUnallowedChecker, refuseUnallowedCode } from './pull-request-rules.js'

export interface Planned {
  plans: Plan[]
  /** Those of all plans, each once. */
  warnings: string[]
  /** All of it that is known before the suites are graded. */
  outcome: Omit<Outcome, 'suites'>
}

/** Plans these suites of a project, or reports the faults of all of them. The base's settings are read once. */
export async function planSuites(
  files: Files,
  project: Project,
  configs: Config[],
  shared: PlanOptions = {},
  optionsOf: (config: Config) => PlanOptions = () => ({}),
): Promise<Planned> {
  const { only, tags, name = null } = project.root.settings
  const faults: Fault[] = []
  const collect = (config: Config) => (error: unknown) => {
    const where = hasSeveral(project) ? ` (suite: ${config.settings.name})` : ''
    faults.push(...faultsOf(error).map((fault) => ({ ...fault, message: fault.message + where })))
  }
  const heads: Head[] = []
  for (const config of configs)
    await loadHead(files, config, shared).then((head) => heads.push(head), collect(config))
  if (faults.length === 0) refuseUnknownSelection(heads.map(({ suite }) => suite))
  // `only` and `tags` may select nothing of some suites.
  const selecting = heads.filter(({ suite }) => suite.cases.some((own) => isSelected(own, suite.config)))

  const entries = (await readAccepted(files, acceptedFileOf(project.root))) ?? []
  const base = shared.base && (await readBaseProject(shared.base, project, files, entries))
  if (base) refuseUnknownSuites(base, project)
  const plans: Plan[] = []
  for (const head of (only ?? tags) && selecting.length > 0 ? selecting : heads) {
    const { config } = head.suite
    const options = { ...shared, ...optionsOf(config) }
    await planSuite(head, options, base).then((plan) => plans.push(plan), collect(config))
  }
  throwIfAny(faults)

  const unread = plans.find(({ unreadAccepted }) => unreadAccepted)?.unreadAccepted
  const removed = base ? await describeRemoved(base, project, shared, unread) : []
  const named = [...plans.map(({ suite }) => suite.config.settings), ...removed].map((own) => own.name)
  const notRun = project.suites
    .flatMap((own) => own.settings.name ?? [])
    .filter((own) => !named.includes(own))
  return {
    plans,
    warnings: [...new Set(plans.flatMap(({ warnings }) => warnings))],
    outcome: { name, isSeveral: hasSeveral(project), removed, not_run: notRun },
  }
}

/** One suite by itself, for a command that wants no base. */
export async function loadPlan(files: Files, config: Config): Promise<Plan> {
  const head = await loadHead(files, config, {})
  refuseUnknownSelection([head.suite])
  await readAccepted(files, acceptedFileOf(config))
  return { ...(await planSuite(head, {})), notes: [] }
}

type Head = Snapshot & { warnings: string[] }

async function loadHead(files: Files, config: Config, { isInWorkflow }: PlanOptions): Promise<Head> {
  if (isInWorkflow) refuseUnallowedCode(config)
  const warnings: string[] = []
  return { ...(await loadSnapshot(files, config, { warn: (message) => warnings.push(message) })), warnings }
}

async function planSuite(head: Head, options: PlanOptions, base?: BaseProject): Promise<Plan> {
  const { files, suite, candidate, warnings } = head
  const warn = (message: string): void => void warnings.push(message)
  const selected = selectCases(suite)
  const testCases = await withFilledCriteria(files, suite, options.select?.(selected, suite) ?? selected)
  const unread = await readCaseFiles(files, testCases, candidate.variables, warn)
  throwIfAny([...unread.values()].flat())
  const cases = planCases(head, testCases, warn)
  if (options.isInWorkflow) refuseUnallowedChecker(suite.config, cases)
  checkPlan({ suite, candidate, cases }, warn)

  const datasetFingerprint = fingerprintOf(cases, suite)
  const gate = gateOf(suite.config.settings)
  const own = { suite, candidate, cases, gate, datasetFingerprint, changes: [], notes: [], warnings, options }
  warnOfTooFewCases(own, warn)
  if (!base) return { ...own, ...planWithoutBase(suite.config, cases, options) }

  const { headIds, ...other } = await planBase(base, head, cases, options)
  const withBaseInputs = other.cases?.filter((planned, index) => planned !== cases[index]) ?? []
  refuseOversizedRequests({ ...own, cases: withBaseInputs })
  const { accepted, notes } = await planAccepted(base.added, suite.config, headIds, options)
  // A base that cannot be read is already among the notes.
  const unreadAccepted = await findUnread(head, base.commit).catch(() => undefined)
  return {
    ...own,
    ...other,
    baseRef: base.commit.ref,
    accepted,
    unreadAccepted,
    notes: [...notes, ...other.notes],
  }
}

function planWithoutBase(config: Config, cases: PlannedCase[], { history }: PlanOptions): OtherSide {
  if (!history) return { notes: noBaseNotes(config) }
  if (history.failure) return { notes: [{ kind: 'baseline', message: history.failure }] }
  const { recorded, notes } = driftBaseline(history.entries, cases)
  const unapplied = rulesNeedingBase({ ...config.settings, maxRegression: undefined })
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
