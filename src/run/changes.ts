// What a pull request changed in the suite's files, in the user's terms. It can raise the score by changing how
// that is measured, so edits to the cases and to the gate are named too.
import { isDeepStrictEqual } from 'node:util'
import type { BaseCommit } from '../candidate/base-commit.js'
import type { Snapshot } from '../candidate/snapshot.js'
import type { PlannedCase } from '../grade/rubric.js'
import { groupBy } from '../input/group.js'
import { asText, fieldKey, valueAt } from '../input/values.js'
import { count, listOf, oneLine } from '../input/words.js'
import type { Note } from '../results/gate.js'
import type { Config } from '../settings/config.js'
import { writtenChecks } from '../suite/filled-settings.js'
import { SETTINGS, type Setting, type SettingKey } from '../settings/schema.js'
import type { Case } from '../suite/case.js'
import { isInputField } from '../suite/fields.js'
import { asksTheSame, instructionsOf } from '../suite/pairing.js'
import { hasWantedTag, isSelected } from '../suite/selection.js'
import type { Environment } from '../program/environment.js'
import { editedCheckerFiles } from './checker-changes.js'

interface Versions {
  commit: BaseCommit
  /** The base's settings as it had them, with its own judge and gate. */
  own: Config
  /** The variables that its workflow set otherwise. */
  environment: Environment
  base: Snapshot
  head: Snapshot
  /** The base's row of each case that it had, by the head's id. */
  earlier: Map<string, Case>
  /** Of both sides, as each reads only the files that it uses. */
  cases: PlannedCase[]
}

export async function describeChanges(versions: Versions): Promise<{ changes: string[]; notes: Note[] }> {
  const groups = (await changedCases(versions)).filter(({ ids }) => ids.length > 0)
  const grading = SETTINGS.filter(({ key, role }) => role !== 'side' || key === 'checks').flatMap((setting) =>
    changedSetting(setting, versions),
  )
  const edited = await editedCheckerFiles(versions.commit, versions.head.files, versions.cases)
  const checker = edited.length > 0 ? [`checker: ${listOf(edited)}`] : []
  grading.push(...checker)
  const messages = [
    ...(grading.length > 0 ? [`This changes how the suite is graded or gated: ${grading.join('; ')}.`] : []),
    ...overriddenEdits(versions.own, versions.head.suite.config),
    ...groups.map(({ what, ids }) => `${what} (${count(ids.length, 'case')}): ${listOf(ids)}.`),
  ]
  const counts = [...groupBy(groups, ({ noun }) => [noun])].map(([noun, alike]) =>
    count(new Set(alike.flatMap(({ ids }) => ids)).size, `${noun} case`),
  )
  const variables = versions.base.candidate.runsCode ? Object.keys(versions.environment) : []
  return {
    changes: [
      ...SETTINGS.flatMap((setting) => changedSetting(setting, versions)),
      ...checker,
      ...changedIncludes(versions),
      ...changedParameters(versions),
      ...unsentChanges(versions),
      ...(variables.length > 0 ? [`env: ${listOf(variables)}`] : []),
      ...changedVars(versions),
      ...changedColumns(versions),
      ...counts,
    ],
    notes: messages.map((message) => ({ kind: 'suite-changed', message })),
  }
}

// A change to these is told by its effect: on the cases, on a variable, or on what the candidate reports.
const TOLD_ELSEWHERE: SettingKey[] = [
  'config',
  'name',
  'suite',
  'suites',
  'dataset',
  'vars',
  'model',
  'maxTokens',
  'effort',
]

function changedSetting(setting: Setting, { own, base, head }: Versions): string[] {
  const { key, name } = setting
  const [before, after] = [own.settings[key], head.suite.config.settings[key]]
  if (key === 'checks') {
    const [was, is] = [base, head].map(({ suite }) => [suite.checks, writtenChecks(suite.config).templates])
    return isDeepStrictEqual(was, is) ? [] : [name]
  }
  if (name in base.candidate.settings && name in head.candidate.settings) {
    const [was, is] = [base.candidate.settings[name], head.candidate.settings[name]]
    if (was === is) return []
    if (TOLD_ELSEWHERE.includes(key)) return [describeSetting(setting, was, is)]
    return [before === after ? `${name}: ${show(after)}` : describeSetting(setting, before, after)]
  }
  return TOLD_ELSEWHERE.includes(key) || isDeepStrictEqual(before, after)
    ? []
    : [describeSetting(setting, before, after)]
}

/** A shell command in a workflow can hold a secret, and a list or a map is too long for a line. */
function describeSetting({ name, kind }: Setting, before: unknown, after: unknown): string {
  const isShown = kind.placeholder !== 'shell' && [before, after].every((value) => typeof value !== 'object')
  return isShown ? `${name}: ${show(before)} → ${show(after)}` : name
}

function show(value: unknown): string {
  return value === undefined
    ? 'unset'
    : oneLine(typeof value === 'string' ? value : JSON.stringify(value), 80)
}

function changedIncludes({ base, head }: Versions): string[] {
  const edited = [...(head.candidate.included ?? [])].flatMap(([file, text]) =>
    (base.candidate.included?.get(file) ?? text) === text ? [] : [file],
  )
  return edited.length > 0 ? [`included: ${listOf(edited)}`] : []
}

function changedParameters({ base, head }: Versions): string[] {
  const [before, after] = [base.candidate.parameters, head.candidate.parameters]
  if (!before || !after) return []
  return Object.keys({ ...before, ...after })
    .filter((name) => !isDeepStrictEqual(before[name], after[name]))
    .map((name) => `${name}: ${show(before[name])} → ${show(after[name])}`)
}

/** The code and values that differ between the sides, and that one of them does not send. */
export function unsentChanges({ base, head }: Pick<Versions, 'base' | 'head'>): string[] {
  const [before, after] = [base.candidate.shipped, head.candidate.shipped]
  if (!before || !after) return []
  return [...new Set([...after.keys(), ...before.keys()])].filter((name) => {
    const [was, is] = [before.get(name), after.get(name)]
    return was?.digest !== is?.digest && [was, is].some((own) => own?.isSent === false)
  })
}

function overriddenEdits(own: Config, { given, fromFile, file }: Config): string[] {
  return SETTINGS.filter(
    ({ key }) =>
      key in given &&
      key in fromFile &&
      ![own.fromFile[key], given[key]].some((value) => isDeepStrictEqual(value, fromFile[key])),
  ).map(
    ({ name }) => `The edit to ${name} in ${file} has no effect, as the ${name} input or flag overrides it.`,
  )
}

function changedVars({ base: { suite: before }, head: { suite: after } }: Versions): string[] {
  const written = new Map(
    [before, after].flatMap(({ config }) =>
      [...(config.settings.vars ?? [])].map((entry) => [fieldKey(entry[0]), entry] as const),
    ),
  )
  const names = [...written].flatMap(([key, [name, value]]) => {
    const [was, is] = [before, after].map(({ vars }) => vars.get(key))
    // An image or a PDF is text only by its name, and JSON by its content's digest.
    if (asText(was) === asText(is) && JSON.stringify(was) === JSON.stringify(is)) return []
    return asText(valueAt(value, ['file'])) || (/^file:\/\/(.+)/.exec(asText(value))?.[1] ?? name)
  })
  return names.length > 0 ? [`vars: ${listOf(names)}`] : []
}

function changedColumns({ base, head }: Versions): string[] {
  const [before = [], after = []] = [base, head].map(({ suite }) =>
    [...new Set(suite.cases.flatMap(({ fields }) => [...fields.keys()]))].filter(isInputField),
  )
  const moves = [
    ...before.filter((key) => !after.includes(key)).map((key) => `−${key}`),
    ...after.filter((key) => !before.includes(key)).map((key) => `+${key}`),
  ]
  return moves.length > 0 ? [`columns: ${listOf(moves)}`] : []
}

interface CaseGroup {
  what: string
  noun: 'new' | 'removed' | 'skipped' | 'edited'
  ids: string[]
}

async function changedCases(versions: Versions): Promise<CaseGroup[]> {
  const { base, head, earlier } = versions
  const { config, cases } = head.suite
  const read = [...base.candidate.variables, ...head.candidate.variables]
  const differ = (before: Case, after: Case, ...keys: (keyof Case)[]): boolean =>
    keys.some((key) => !isDeepStrictEqual(before[key], after[key]))
  const where = (
    what: string,
    noun: CaseGroup['noun'],
    test: (before: Case, after: Case) => boolean,
  ): CaseGroup => ({
    what,
    noun,
    ids: cases.flatMap((after) => {
      const before = earlier.get(after.id)
      return before && before !== after && test(before, after) ? [after.id] : []
    }),
  })
  const kept = new Set(earlier.values())
  return [
    {
      what: 'Added',
      noun: 'new',
      ids: cases.flatMap(({ id, skip }) => (skip || earlier.has(id) ? [] : [id])),
    },
    where('No longer skipped', 'new', (before, after) => before.skip && !after.skip),
    {
      what: 'Removed',
      noun: 'removed',
      ids: base.suite.cases.flatMap((own) => (kept.has(own) ? [] : [own.id])),
    },
    where('Newly skipped', 'skipped', (before, after) => after.skip && !before.skip),
    where(
      'No longer selected by tags',
      'skipped',
      (before, after) => hasWantedTag(before, config) && !hasWantedTag(after, config),
    ),
    where('No longer required', 'edited', (before, after) => before.required && !after.required),
    where('Now required', 'edited', (before, after) => after.required && !before.required),
    where('Task edited', 'edited', (before, after) => !asksTheSame(before, after, read)),
    where(
      'System prompt or tools edited',
      'edited',
      (before, after) => !isDeepStrictEqual(instructionsOf(before), instructionsOf(after)),
    ),
    where('Criteria or reference edited', 'edited', (before, after) =>
      differ(before, after, 'criteria', 'expected'),
    ),
    where('Checks or format edited', 'edited', (before, after) =>
      differ(before, after, 'checks', 'format', 'dialect'),
    ),
    {
      what: 'File edited, which both sides get unless it is in vars',
      noun: 'edited',
      ids: await casesOfEditedFiles(versions),
    },
  ]
}

async function casesOfEditedFiles({ commit, head, cases }: Versions): Promise<string[]> {
  const users = groupBy(cases, ({ testCase }) => [...testCase.files.values()].map(({ facts }) => facts.name))
  const ids = new Set<string>()
  for (const [file, own] of users) {
    const bytes = await head.files.read(file)
    if (bytes && (await commit.differs(file, bytes))) for (const { testCase } of own) ids.add(testCase.id)
  }
  return [...ids]
}

/** The required cases of the base that the head deletes, skips, deselects or makes optional. */
export function droppedRequired({ own, base, head, earlier }: Omit<Versions, 'cases'>): string[] {
  const { cases, config } = head.suite
  const later = new Map(cases.map((after) => [earlier.get(after.id), after]))
  return base.suite.cases.flatMap((before) => {
    const after = later.get(before)
    const isKept = after?.required && isSelected(after, config)
    return before.required && isSelected(before, own) && !isKept ? [(after ?? before).id] : []
  })
}
