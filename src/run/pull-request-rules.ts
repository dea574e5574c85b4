import { isDeepStrictEqual } from 'node:util'
import { InputError, messageOf } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { count, listOf, oneLine } from '../input/words.js'
import { loadConfig, type Config } from '../settings/config.js'
import { SETTINGS, type SettingKey } from '../settings/schema.js'
import type { Case } from '../suite/case.js'
import { loadSuite, type Suite } from '../suite/suite.js'

// The prompt and the model are left out: the comparison itself measures those.
const GRADING_SETTINGS: SettingKey[] = [
  'dataset',
  'outputField',
  'judgeModel',
  'format',
  'dialect',
  'criteria',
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

const CASE_CHANGES: [string, (before: Case, after: Case) => boolean][] = [
  ['Newly skipped', (before, after) => after.skip && !before.skip],
  ['No longer required', (before, after) => before.required && !after.required],
  ['Task edited', (before, after) => before.task !== after.task],
  ['Criteria or reference edited', (before, after) => differ(before, after, ['criteria', 'expected'])],
  ['Checks or format edited', (before, after) => differ(before, after, ['checks', 'format', 'dialect'])],
]

function differ<T>(before: T, after: T, keys: (keyof T)[]): boolean {
  return keys.some((key) => !isDeepStrictEqual(before[key], after[key]))
}

/** A change can raise the score by moving the yardstick. These notes tell the reviewer when it was moved. */
export async function reviewChanges(baseFiles: Files, suite: Suite): Promise<string[]> {
  const notes: string[] = []
  try {
    const baseConfig = await loadConfig(baseFiles, suite.config.given)
    const isNew = !baseConfig.settings.dataset && !baseConfig.settings.prompt
    if (isNew) return notes
    notes.push(...changedSettings(baseConfig, suite.config))
    const base = await loadSuite(baseFiles, baseConfig, () => {})
    for (const key of ['checks', 'vars'] as const) {
      if (differ(base, suite, [key]))
        notes.push(
          `The ${key} for all cases changed, in the settings file or a file that it names. The comparison uses today's on both sides, so it does not measure this.`,
        )
    }
    notes.push(...changedCases(base.cases, suite.cases))
  } catch (error) {
    // A suite that is new, or was broken, has no earlier cases to lose.
    if (!(error instanceof InputError))
      notes.push(`Changes to the cases could not be checked: ${messageOf(error)}`)
  }
  return notes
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

function changedCases(baseCases: Case[], cases: Case[]): string[] {
  const today = new Map(cases.map((testCase) => [testCase.id, testCase]))
  const where = (test: (before: Case, after: Case) => boolean): Case[] =>
    baseCases.filter((before) => {
      const after = today.get(before.id)
      return after && test(before, after)
    })
  const groups: [string, Case[]][] = [
    ['Removed or reworded', baseCases.filter(({ id }) => !today.has(id))],
    ...CASE_CHANGES.map(([what, test]): [string, Case[]] => [what, where(test)]),
  ]
  return groups
    .filter(([, group]) => group.length > 0)
    .map(([what, group]) => `${what} (${count(group.length, 'case')}): ${listOf(group.map(({ id }) => id))}.`)
}
