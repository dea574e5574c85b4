// A pull request can edit the settings file. These rules keep it from loosening what the workflow sets.
// The settings that the file may not hold at all are marked in settings/schema.ts.
import { isUnderListPrice } from '../claude/prices.js'
import type { PlannedCase } from '../grade/rubric.js'
import { badInput } from '../input/faults.js'
import type { Note } from '../results/gate.js'
import type { Config } from '../settings/config.js'
import { programSetting, rulesNeedingBase } from '../settings/schema.js'

/** The settings file cannot escape a rule of the workflow by turning the comparison off. */
export function wantsComparison({ settings, given }: Config): boolean {
  return settings.compare !== false || rulesNeedingBase(given).length > 0
}

/** A pull request cannot choose its own base in the settings file. */
export function chooseBase({ settings, given }: Config, baseOfEvent?: string): string | undefined {
  return given.compare === false ? undefined : (given.base ?? baseOfEvent ?? settings.base)
}

export function noBaseNotes({ settings, given }: Config): Note[] {
  const rules = rulesNeedingBase(settings)
  if (rules.length === 0) return []
  const cause =
    given.compare === false
      ? 'compare is false'
      : 'this run has no base, and only a scheduled run with a badge-branch is compared with the history'
  const message = `${rules.join(' and ')} ${rules.length > 1 ? 'are' : 'is'} not applied: ${cause}.`
  return [{ kind: 'not-compared', message }]
}

/** The settings file cannot loosen the workflow's max-cost by lowering a price. */
export function refuseLooserCap(config: Config): void {
  if (config.given.maxCost === undefined) return
  const [model] =
    Object.entries(config.settings.prices ?? {}).find(([name, price]) => isUnderListPrice(name, price)) ?? []
  if (model === undefined) return
  throw badInput(
    `prices has ${model} under its list price, which would loosen a max-cost that is set outside this file. Remove the price, or set max-cost here.`,
    config.placeOf('prices'),
  )
}

export const ALLOW_COMMAND = 'Add "allow-command: true" to the workflow, after reading SECURITY.md.'
const NEEDS_ALLOWING = `runs code with this job's rights, and the action runs it only when the workflow allows that. ${ALLOW_COMMAND}`

/** The setting by which the file would run code that the workflow has not allowed. */
export function unallowedCode({ settings, placeOf }: Config): 'function' | 'command' | 'setup' | undefined {
  if (settings.allowCommand || !programSetting(settings)) return undefined
  return (['function', 'command', 'setup'] as const).find((key) => placeOf(key))
}

export function refuseUnallowedCode(config: Config): void {
  const key = unallowedCode(config)
  if (key) throw badInput(`${key} ${NEEDS_ALLOWING}`, config.placeOf(key))
}

/** The base needs no such rule, as it is graded with the head's checker. */
export function refuseUnallowedChecker({ settings, placeOf }: Config, cases: PlannedCase[]): void {
  const testCase = cases.find(({ rules }) => rules.checks.command)?.testCase
  if (settings.allowCommand || !testCase) return
  const place = testCase.checks.command ? testCase.place : placeOf('checks')
  throw badInput(`checks.command ${NEEDS_ALLOWING}`, place)
}
