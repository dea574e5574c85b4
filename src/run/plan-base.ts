import type { Candidate } from '../candidate/candidate.js'
import type { Snapshot } from '../candidate/snapshot.js'
import { isRetired } from '../claude/models.js'
import { priceOf } from '../claude/prices.js'
import type { PlannedCase } from '../grade/rubric.js'
import { throwIfAny } from '../input/faults.js'
import { count, listOf, oneLine } from '../input/words.js'
import { notCompared, unmeasured, type Note } from '../results/gate.js'
import { MIN_CASES_FOR_TEST } from '../results/statistics.js'
import type { Config } from '../settings/config.js'
import { programSetting } from '../settings/schema.js'
import { readCaseFiles } from '../suite/attachments/read.js'
import { wordsInTemplates } from '../suite/filled-settings.js'
import { keepsOwnFiles, pairCases } from '../suite/pairing.js'
import { planBaseCases } from './base-cases.js'
import { whyUnusable, type BaseProject } from './base-settings.js'
import { describeChanges, unsentChanges } from './changes.js'
import { onBothSides } from './generated-files.js'
import { loadBase } from './load-base.js'
import { planCases } from './plan-cases.js'
import type { OtherSide, PlanOptions, Versions } from './plan.js'
import { ALLOW_COMMAND, unallowedCode, wantsComparison } from './pull-request-rules.js'

/** `headIds` gives the head's id for that of a case on either side. A case that is gone keeps its own. */
type PlannedBase = OtherSide & { headIds?: Map<string, string> }

/** Loads and checks the base's version of a suite. Whatever goes wrong there becomes a note. */
export async function planBase(
  project: BaseProject,
  head: Snapshot,
  cases: PlannedCase[],
  options: PlanOptions,
): Promise<PlannedBase> {
  const planned = await readBase(project, head, cases, options).catch((error: unknown): PlannedBase => ({
    notes: [whyUnusable(error)],
  }))
  if (wantsComparison(head.suite.config)) return planned
  // What else the pull request changed is still pointed out.
  const edits = planned.notes.filter(({ kind }) => kind === 'suite-changed')
  const off = notCompared('compare is false in the settings file.')
  return { changes: planned.changes ?? [], notes: [off, ...edits] }
}

async function readBase(
  project: BaseProject,
  head: Snapshot,
  cases: PlannedCase[],
  { isInWorkflow }: PlanOptions,
): Promise<PlannedBase> {
  const { commit } = project
  const found = await loadBase(project, head, cases)
  if (Array.isArray(found)) return { notes: found }
  const { own, config, loaded, files, generated, changedFiles, notes, movedIds } = found
  const kept = loaded.suite.cases.filter(({ id }) => !movedIds?.has(id))
  const isAsLoaded = changedFiles.size === 0 && !movedIds
  const base = isAsLoaded ? loaded : { ...loaded, files, suite: { ...loaded.suite, cases: kept } }
  const { earlier, ownFileIds } = await pairRows({ commit, base, head, changedFiles })
  const versions = { commit, own, base, head, earlier, cases, changedFiles, ownFileIds }
  const headIds = new Map([
    ...base.suite.cases.map(({ id }) => [id, id] as const),
    ...[...earlier].map(([id, row]) => [row.id, id] as const),
    ...head.suite.cases.map(({ id }) => [id, id] as const),
  ])
  const obstacle = whyNotRunnable(base.candidate, config, isInWorkflow)
  if (obstacle) {
    const review = await describeChanges(versions)
    return { ...review, headIds, notes: [obstacle, ...review.notes] }
  }

  const { headCases, faults, ...planned } = await planBaseCases(versions)
  const review = await describeChanges({ ...versions, cases: [...cases, ...planned.cases] })
  const [fault] = faults.values()
  const why = `the base cannot answer ${count(faults.size, 'case')}: ${listOf([...faults.keys()])}. There, ${oneLine(fault ?? '', 200)}`
  const needed = Math.min(MIN_CASES_FOR_TEST, base.suite.cases.length, cases.length)
  if (faults.size > 0 && planned.cases.length < needed) {
    await refuseBadBase(base)
    const message = `Too few cases can be compared, as ${why} Give the cases ids first, or change them in a pull request of their own.`
    return { ...review, headIds, notes: [unmeasured(message), ...review.notes] }
  }
  const all = [...notSent(unsentChanges(versions)), ...review.notes, ...onBothSides([...generated]), ...notes]
  if (faults.size > 0) all.push({ kind: 'partly-compared', message: `Left out of the comparison, as ${why}` })
  const stepEdits = await commit.stepEdits()
  return { ...review, headIds, base: { ...planned, stepEdits }, cases: headCases, notes: all }
}

async function pairRows({
  commit,
  base,
  head,
  changedFiles,
}: Pick<Versions, 'commit' | 'base' | 'head' | 'changedFiles'>): Promise<
  Pick<Versions, 'earlier' | 'ownFileIds'>
> {
  const ownFileIds = new Set<string>()
  let earlier = pairCases(head, base, changedFiles)
  if (changedFiles.size === 0) return { earlier, ownFileIds }
  // GitHub cannot list the renames of a very large change, so they are asked for only when needed.
  if ([base, head].every(({ suite }) => suite.cases.length > earlier.size))
    earlier = pairCases(head, base, changedFiles, await commit.renames())
  const read = [
    ...base.candidate.variables,
    ...head.candidate.variables,
    ...wordsInTemplates(head.suite.config),
  ]
  for (const is of head.suite.cases) {
    const was = earlier.get(is.id)
    if (was && keepsOwnFiles(was, is, changedFiles, read)) ownFileIds.add(is.id)
  }
  return { earlier, ownFileIds }
}

function notSent(names: string[]): Note[] {
  const message = `This changes ${listOf(names)}, which a setting or a case's value replaces, so the change was not tested. To measure it, first merge a pull request that tests the code with "function".`
  return names.length > 0 ? [unmeasured(message)] : []
}

function whyNotRunnable({ model }: Candidate, config: Config, isInWorkflow = false): Note | undefined {
  const { maxCost, prices, provider } = config.settings
  if (model && isRetired(model, provider)) return notCompared(`the base's model ${model} is retired.`)
  if (model && maxCost !== undefined && !priceOf(model, prices))
    return unmeasured(`The base cannot be run under max-cost: give the price of ${model} in dualgrade.yml.`)
  if (isInWorkflow && unallowedCode(config))
    return unmeasured(
      `The base could not be graded: its settings file has a ${programSetting(config.settings)} or setup. ${ALLOW_COMMAND}`,
    )
  return undefined
}

/** Throws if the base could not have run its own cases either. */
async function refuseBadBase(base: Snapshot): Promise<void> {
  const cases = base.suite.cases.filter(({ skip }) => !skip)
  const [faults = []] = (await readCaseFiles(base.files, cases, base.candidate.variables, () => {})).values()
  throwIfAny(faults)
  planCases(base, cases, () => {})
}
