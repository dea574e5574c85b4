// What a pull request changed in the suite's files, in the user's terms. It can raise the score by changing how
// that is measured, so edits to the cases and to the gate are named too.
import { isDeepStrictEqual } from 'node:util'
import { groupBy } from '../input/group.js'
import { asText, fieldKey, valueAt } from '../input/values.js'
import { count, listOf, oneLine } from '../input/words.js'
import type { Config } from '../settings/config.js'
import { writtenChecks } from '../suite/filled-settings.js'
import { SETTINGS, type Setting, type SettingKey } from '../settings/schema.js'
import type { Case } from '../suite/case.js'
import { isInputField } from '../suite/fields.js'
import { asBaseReads, asksTheSame, instructionsOf } from '../suite/pairing.js'
import { hasWantedTag, isSelected } from '../suite/selection.js'
import { changedCaseFiles, editedCheckerFiles } from './changed-files.js'
import type { OtherSide, Versions } from './plan.js'

export async function describeChanges(versions: Versions): Promise<OtherSide> {
  const { base, head, own } = versions
  const groups = changedCases(versions).filter(([, , ids]) => ids.length > 0)
  const counts = [...groupBy(groups, ([, noun]) => [noun])].map(([noun, alike]) =>
    count(new Set(alike.flatMap(([, , ids]) => ids)).size, `${noun} case`),
  )
  const checker = listed('checker', await editedCheckerFiles(versions))
  const { files, onBothSides } = await changedCaseFiles(versions)
  const gradingSettings = SETTINGS.filter(({ key, role }) => role !== 'side' || key === 'checks')
  const grading = [...gradingSettings.flatMap((setting) => changedSetting(setting, versions)), ...checker]
  const messages = [
    ...(grading.length > 0 ? [`This changes how the suite is graded or gated: ${grading.join('; ')}.`] : []),
    ...overriddenEdits(own, head.suite.config),
    ...groups.map(([what, , ids]) => `${what} (${count(ids.length, 'case')}): ${listOf(ids)}.`),
    ...listed("Not compared, as both sides get this run's version", onBothSides).map((text) => `${text}.`),
  ]
  return {
    changes: [
      ...SETTINGS.flatMap((setting) => changedSetting(setting, versions)),
      ...checker,
      ...listed('included', editedIncludes(versions)),
      ...changedParameters(versions),
      ...unsentChanges(versions),
      ...listed('env', base.candidate.copy?.environment ?? []),
      ...listed('vars', changedVars(versions)),
      ...listed('files', files),
      ...listed('columns', changedColumns(versions)),
      ...counts,
    ],
    droppedRequired: droppedRequired(versions),
    notes: messages.map((message) => ({ kind: 'suite-changed', message })),
  }
}

function listed(what: string, names: string[]): string[] {
  return names.length > 0 ? [`${what}: ${listOf(names)}`] : []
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
  if (TOLD_ELSEWHERE.includes(key) || isDeepStrictEqual(before, after)) return []
  return [describeSetting(setting, before, after)]
}

/** A shell command in a workflow can hold a secret, and a list or a map is too long for a line. */
function describeSetting({ name, kind }: Setting, before: unknown, after: unknown): string {
  const isShown = kind.placeholder !== 'shell' && [before, after].every((value) => typeof value !== 'object')
  return isShown ? `${name}: ${show(before)} → ${show(after)}` : name
}

function show(value: unknown): string {
  if (value === undefined) return 'unset'
  return oneLine(typeof value === 'string' ? value : JSON.stringify(value), 80)
}

function editedIncludes({ base, head }: Versions): string[] {
  return [...(head.candidate.included ?? [])].flatMap(([file, text]) =>
    (base.candidate.included?.get(file) ?? text) === text ? [] : [file],
  )
}

function changedParameters({ base, head }: Versions): string[] {
  const [before, after] = [base.candidate.parameters, head.candidate.parameters]
  if (!before || !after) return []
  return Object.keys({ ...before, ...after })
    .filter((name) => !isDeepStrictEqual(before[name], after[name]))
    .map((name) => `${name}: ${show(before[name])} → ${show(after[name])}`)
}

/** The code and values that differ between the sides, and that one of them does not send. */
export function unsentChanges({ base, head }: Versions): string[] {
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
  return [...written].flatMap(([key, [name, value]]) => {
    const [was, is] = [before, after].map(({ vars }) => vars.get(key))
    // An image or a PDF is text only by its name, and JSON by its content's digest.
    if (asText(was) === asText(is) && JSON.stringify(was) === JSON.stringify(is)) return []
    return asText(valueAt(value, ['file'])) || (/^file:\/\/(.+)/.exec(asText(value))?.[1] ?? name)
  })
}

function changedColumns({ base, head }: Versions): string[] {
  const [before = [], after = []] = [base, head].map(({ suite }) =>
    [...new Set(suite.cases.flatMap(({ fields }) => [...fields.keys()]))].filter(isInputField),
  )
  return [
    ...before.filter((key) => !after.includes(key)).map((key) => `−${key}`),
    ...after.filter((key) => !before.includes(key)).map((key) => `+${key}`),
  ]
}

type Group = [what: string, noun: string, ids: string[]]

function changedCases({ base, head, earlier, ownFileIds }: Versions): Group[] {
  const { config, cases } = head.suite
  const read = [...base.candidate.variables, ...head.candidate.variables]
  const reread = cases.filter((is) => (earlier.get(is.id) ?? is) !== is)
  const where = (test: (was: Case, is: Case) => boolean): string[] =>
    reread.filter((is) => test(earlier.get(is.id) ?? is, is)).map(({ id }) => id)
  const differingIn = (pick: (own: Case) => unknown): string[] =>
    where((was, is) => !isDeepStrictEqual(pick(was), pick(is)))
  const losing = (has: (own: Case) => boolean): string[] => where((was, is) => has(was) && !has(is))
  const isAskedAnew = (was: Case, is: Case): boolean =>
    !ownFileIds.has(is.id) && !asksTheSame(was, asBaseReads(was, is), read)
  const kept = new Set(earlier.values())
  return [
    ['Added', 'new', cases.filter(({ id, skip }) => !skip && !earlier.has(id)).map(({ id }) => id)],
    ['No longer skipped', 'new', losing((own) => own.skip)],
    ['Removed', 'removed', base.suite.cases.filter((own) => !kept.has(own)).map(({ id }) => id)],
    ['Newly skipped', 'skipped', losing((own) => !own.skip)],
    ['No longer selected by tags', 'skipped', losing((own) => hasWantedTag(own, config))],
    ['No longer required', 'edited', losing((own) => own.required)],
    ['Now required', 'edited', losing((own) => !own.required)],
    ['Task edited', 'edited', where(isAskedAnew)],
    ['System prompt or tools edited', 'edited', differingIn(instructionsOf)],
    ['Criteria or reference edited', 'edited', differingIn((own) => [own.criteria, own.expected])],
    ['Checks or format edited', 'edited', differingIn((own) => [own.checks, own.format, own.dialect])],
  ]
}

/** The required cases of the base that the head deletes, skips, deselects or makes optional. */
function droppedRequired({ own, base, head, earlier }: Versions): string[] {
  const { cases, config } = head.suite
  const later = new Map(cases.map((after) => [earlier.get(after.id), after]))
  return base.suite.cases.flatMap((before) => {
    const after = later.get(before)
    const isKept = after?.required && isSelected(after, config)
    return before.required && isSelected(before, own) && !isKept ? [(after ?? before).id] : []
  })
}
