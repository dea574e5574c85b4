// A pull request can edit the settings file, the cases and the files that they name. These rules keep it
// from loosening what the workflow sets, and tell the reviewer of any other change to the grading.
// The settings that the file may not hold at all are marked in settings/schema.ts.
import { isDeepStrictEqual } from 'node:util'
import { loadBaseProject } from '../candidate/base-columns.js'
import type { BaseCommit } from '../candidate/base-config.js'
import { isUnderListPrice } from '../claude/prices.js'
import type { PlannedCase } from '../grade/rubric.js'
import { digest } from '../input/digest.js'
import { badInput, InputError, messageOf } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { groupBy } from '../input/group.js'
import { asText } from '../input/values.js'
import { count, listOf, oneLine } from '../input/words.js'
import type { Note } from '../results/comparison.js'
import type { Config } from '../settings/config.js'
import { SETTINGS, type SettingKey } from '../settings/schema.js'
import type { Case } from '../suite/case.js'
import { earlierVersions } from '../suite/pairing.js'
import { hasWantedTag } from '../suite/selection.js'
import type { Suite } from '../suite/suite.js'

/** The settings file cannot escape the workflow's max-regression by turning the comparison off. */
export function wantsComparison({ settings, given }: Config): boolean {
  return settings.compare !== false || given.maxRegression !== undefined
}

/** A pull request cannot choose its own base in the settings file. */
export function chooseBase({ settings, given }: Config, baseOfEvent?: string): string | undefined {
  return given.compare === false ? undefined : (given.base ?? baseOfEvent ?? settings.base)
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

// The prompt and the model are left out: the comparison itself measures those.
const GRADING_SETTINGS: SettingKey[] = [
  'dataset',
  'outputField',
  'command',
  'setup',
  'commandTimeout',
  'judgeModel',
  'format',
  'dialect',
  'criteria',
  'checklist',
  'extract',
  'allowFences',
  'onlyCode',
  'fields',
  'minScore',
  'minSyntaxRate',
  'maxRegression',
  'maxErrors',
  'maxCost',
  'prices',
  'repeats',
  'compare',
  'base',
  'cache',
  'comment',
]

/** A pull request can raise the score by changing how it is measured. These notes tell the reviewer. */
export async function reviewChanges(
  baseFiles: Files,
  baseConfig: Config,
  suite: Suite,
  variables: string[],
): Promise<Note[]> {
  const messages: string[] = []
  const isNew = !baseConfig.settings.dataset && !baseConfig.settings.prompt
  if (isNew) return []
  const [earlierFile, file] = [baseConfig.file, suite.config.file]
  if (earlierFile && file && earlierFile !== file)
    messages.push(`The settings file moved from ${earlierFile} to ${file}.`)
  try {
    messages.push(...changedSettings(baseConfig, suite.config))
    const base = await loadBaseProject(baseFiles, baseConfig, suite.cases)
    const renames = [...base.renames].map(([before, after]) => `${before} to ${after}`)
    if (renames.length > 0) messages.push(`Columns renamed: ${listOf(renames)}.`)
    for (const key of ['checks', 'vars'] as const) {
      if (differ(base.suite, suite, [key]))
        messages.push(
          `The ${key} for all cases changed, in the settings file or a file that it names. The comparison uses today's on both sides, so it does not measure this.`,
        )
    }
    messages.push(...changedCases(base.suite.cases, suite, [...variables, ...base.prompt.variables]))
    messages.push(...changedLoggedRequests(base.suite.cases, suite.cases))
  } catch (error) {
    // A suite that is new, or was broken, has no earlier cases to lose.
    if (!(error instanceof InputError))
      messages.push(`Changes to the cases could not be checked: ${messageOf(error)}`)
  }
  return messages.map((message) => ({ kind: 'suite-changed', message }))
}

/** Both sides get today's files, so the comparison cannot show that a case's file was made easier. */
export async function reviewFiles(base: BaseCommit, today: Files, cases: PlannedCase[]): Promise<Note[]> {
  const users = groupBy(cases, ({ testCase }) => [...testCase.files.values()].map(({ facts }) => facts.name))
  const edited: string[] = []
  try {
    for (const file of users.keys()) {
      const bytes = await today.read(file)
      if (bytes && (await base.differs(file, bytes))) edited.push(file)
    }
  } catch (error) {
    return [
      {
        kind: 'suite-changed',
        message: `Changes to the cases' files could not be checked: ${messageOf(error)}`,
      },
    ]
  }
  if (edited.length === 0) return []
  const ids = new Set(edited.flatMap((file) => users.get(file) ?? []).map(({ testCase }) => testCase.id))
  const message = `File edited (${count(ids.size, 'case')}): ${listOf([...ids])}. The comparison uses today's ${listOf(edited)} on both sides, so it does not measure this.`
  return [{ kind: 'suite-changed', message }]
}

function differ<T>(before: T, after: T, keys: (keyof T)[]): boolean {
  return keys.some((key) => !isDeepStrictEqual(before[key], after[key]))
}

function changedSettings({ settings: before }: Config, { settings: after }: Config): string[] {
  const show = (value: unknown): string =>
    value === undefined ? 'unset' : oneLine(JSON.stringify(value), 80)
  const changes = SETTINGS.filter(
    ({ key }) => GRADING_SETTINGS.includes(key) && differ(before, after, [key]),
  ).map(({ key, name }) => `${name} from ${show(before[key])} to ${show(after[key])}`)
  return changes.length > 0
    ? [`The settings file changes how the suite is graded or gated: ${changes.join('; ')}.`]
    : []
}

const turnsOf = ({ messages }: Case): Case['messages'] => messages?.filter(({ role }) => role !== 'system')

/** Cases are paired by their turns, as an id that is derived changes with the system prompt. */
function changedLoggedRequests(baseCases: Case[], cases: Case[]): string[] {
  const setupOf = ({ messages, fields }: Case): string =>
    digest([
      messages?.filter(({ role }) => role === 'system'),
      ['system', 'tools', 'functions', 'tool_choice'].map((name) => asText(fields.get(name))),
    ])
  const earlier = groupBy(baseCases, (before) => (before.messages ? [digest(turnsOf(before))] : []))
  const ids = cases
    .filter(
      (after) =>
        after.messages &&
        earlier.get(digest(turnsOf(after)))?.every((before) => setupOf(before) !== setupOf(after)),
    )
    .map(({ id }) => id)
  if (ids.length === 0) return []
  return [
    `A case's own system prompt or tools edited (${count(ids.length, 'case')}): ${listOf(ids)}. The comparison uses today's on both sides, so it does not measure this. To compare them, move them to the system and tools settings.`,
  ]
}

function changedCases(baseCases: Case[], { cases, config }: Suite, variables: string[]): string[] {
  const inputs = variables.filter((name) => !['format', 'dialect', 'expected'].includes(name))
  const asked = (testCase: Case): unknown[] => [
    testCase.task,
    turnsOf(testCase),
    inputs.map((name) => asText(testCase.fields.get(name))),
  ]
  const changes: [string, (before: Case, after: Case) => boolean][] = [
    ['Newly skipped', (before, after) => after.skip && !before.skip],
    [
      'No longer selected by tags',
      (before, after) => hasWantedTag(before, config) && !hasWantedTag(after, config),
    ],
    ['No longer required', (before, after) => before.required && !after.required],
    ['Task edited', (before, after) => !isDeepStrictEqual(asked(before), asked(after))],
    ['Criteria or reference edited', (before, after) => differ(before, after, ['criteria', 'expected'])],
    ['Checks or format edited', (before, after) => differ(before, after, ['checks', 'format', 'dialect'])],
  ]

  const earlier = earlierVersions(cases, baseCases, inputs)
  const kept = new Set(earlier.values())
  const removed = baseCases.filter((before) => !kept.has(before))
  const where = (test: (before: Case, after: Case) => boolean): Case[] =>
    cases.filter((after) => {
      const before = earlier.get(after.id)
      return before && test(before, after)
    })
  const groups: [string, Case[]][] = [
    ['Removed or reworded', removed],
    [
      removed.length > 0 ? 'Added or reworded' : 'Added',
      cases.filter(({ id, skip }) => !skip && !earlier.has(id)),
    ],
    ...changes.map(([what, test]): [string, Case[]] => [what, where(test)]),
  ]
  return groups
    .filter(([, group]) => group.length > 0)
    .map(([what, group]) => `${what} (${count(group.length, 'case')}): ${listOf(group.map(({ id }) => id))}.`)
}
