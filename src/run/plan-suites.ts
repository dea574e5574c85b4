import { loadSnapshot, type Snapshot } from '../candidate/snapshot.js'
import { faultsOf, throwIfAny, type Fault } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { suggestion } from '../input/words.js'
import type { Outcome, Removed } from '../results/outcome.js'
import { acceptedFileBeside, readAccepted, type Entry } from '../settings/accepted.js'
import type { Config } from '../settings/config.js'
import { hasSeveral, type Project } from '../settings/project.js'
import { rulesNeedingBase } from '../settings/schema.js'
import { isSelected, refuseUnknownSelection } from '../suite/selection.js'
import { readBaseSettings } from './base-settings.js'
import { addedEntries } from './plan-accepted.js'
import { planSuite, type Plan, type PlanOptions } from './plan.js'
import { refuseUnallowedCode } from './pull-request-rules.js'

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
  const faults: Fault[] = []
  const collect =
    (config: Config) =>
    (error: unknown): void => {
      const where = hasSeveral(project) ? ` (suite: ${config.settings.name})` : ''
      faults.push(...faultsOf(error).map((fault) => ({ ...fault, message: fault.message + where })))
    }
  const loaded: Loaded[] = []
  for (const config of configs)
    await load(files, config, shared).then((own) => loaded.push(own), collect(config))
  if (faults.length === 0) refuseUnknownSelection(loaded.map(({ head }) => head.suite))
  // `only` and `tags` may select nothing of some suites.
  const selecting = loaded.filter(({ head: { suite } }) =>
    suite.cases.some((own) => isSelected(own, suite.config)),
  )
  const { only, tags } = project.root.settings
  const chosen = (only ?? tags) && selecting.length > 0 ? selecting : loaded

  const baseSettings = shared.base && readBaseSettings(shared.base, project, files)
  // A suite whose base cannot be read says so itself.
  const gone = (await baseSettings?.catch(() => undefined))?.removed ?? []
  const removed = project.root.settings.suite ? [] : await describeRemoved(files, project, gone, shared)
  const plans: Plan[] = []
  for (const { head, warnings } of chosen) {
    const { config } = head.suite
    const options = { ...shared, ...optionsOf(config), baseSettings }
    await planSuite(head, warnings, options).then((plan) => plans.push(plan), collect(config))
  }
  throwIfAny(faults)
  const planned = plans.map(({ suite }) => suite.config.settings.name)
  const notRun = project.suites.flatMap(({ settings: { name } }) =>
    name && !planned.includes(name) ? name : [],
  )
  return {
    plans,
    warnings: [...new Set(plans.flatMap(({ warnings }) => warnings))],
    outcome: {
      name: project.root.settings.name ?? null,
      isSeveral: hasSeveral(project),
      removed,
      not_run: notRun,
    },
  }
}

/** One suite by itself, with no base. */
export async function loadPlan(files: Files, config: Config): Promise<Plan> {
  const { head, warnings } = await load(files, config, {})
  refuseUnknownSelection([head.suite])
  return planSuite(head, warnings, { baseSettings: undefined })
}

interface Loaded {
  head: Snapshot
  warnings: string[]
}

async function load(files: Files, config: Config, { isInWorkflow }: PlanOptions): Promise<Loaded> {
  if (isInWorkflow) refuseUnallowedCode(config)
  const warnings: string[] = []
  return { head: await loadSnapshot(files, config, { warn: (message) => warnings.push(message) }), warnings }
}

/** Nothing measures what a removed suite tested, so it needs an acceptance if a rule needed its base. */
async function describeRemoved(
  files: Files,
  project: Project,
  gone: Config[],
  options: PlanOptions,
): Promise<Removed[]> {
  const { base: commit, findObstacle } = options
  if (!commit || (gone.length === 0 && !hasSeveral(project))) return []
  const file = acceptedFileBeside(project.root.file)
  const entries = (await readAccepted(files, file)) ?? []
  const added = await addedEntries(entries, { commit, settingsFile: gone[0]?.root?.file }).catch(() => [])
  const nameOf = ({ settings }: Config): string => settings.name ?? 'unnamed'
  if (hasSeveral(project)) refuseUnknownSuites(added, [...project.suites, ...gone].map(nameOf))
  const obstacle = gone.length > 0 ? await findObstacle?.() : undefined
  return gone.map((own) => {
    const name = nameOf(own)
    const entry = added.find(({ acceptance }) => acceptance.suite === name && acceptance.unmeasured)
    const reason = obstacle ? undefined : entry?.acceptance.reason
    const hasRule = [own, project.root].some(({ settings }) => rulesNeedingBase(settings).length > 0)
    const offer =
      hasRule && reason === undefined
        ? { entry: { suite: name, unmeasured: true }, file, obstacle }
        : undefined
    return { name, reason, offer }
  })
}

function refuseUnknownSuites(added: Entry[], names: string[]): void {
  const faults = added.flatMap(({ acceptance: { suite }, place }) => {
    if (suite === undefined)
      return [{ ...place, message: 'this entry must say which suite it is for. Add "suite:" with its name.' }]
    return names.includes(suite)
      ? []
      : [
          {
            ...place,
            message: `there is no suite "${suite}", here or at the base.${suggestion(suite, names)}`,
          },
        ]
  })
  throwIfAny(faults)
}
