import { formatName, FREE_TEXT } from '../grade/syntax/formats.js'
import { asFields, fieldKey, valueAt, type Fields, type Value } from '../input/values.js'
import { unpackCell } from '../input/json.js'
import { checkFits } from '../suite/checks.js'
import { MODEL_WRITTEN } from '../suite/datasets/row.js'
import type { Project } from '../candidate/head.js'
import { FIELD_ALIASES } from '../suite/fields.js'
import type { CaseSpec } from './case-spec.js'
import type { CaseDraft, Scenario } from './drafts.js'

/** Lays a draft out like `example`, a row that the dataset already has: the same names, nested the same way. */
export function rowOf(
  draft: CaseDraft,
  scenario: Scenario,
  { structured, inputs }: CaseSpec,
  { suite, prompt }: Project,
  example: Fields,
): Fields {
  const { config, cases } = suite
  const renames = new Map(
    Object.entries(config.settings.fields ?? {}).map(([ours, theirs]) => [fieldKey(ours), theirs]),
  )
  const nestKey = [...example.keys()].find((key) => FIELD_ALIASES.nested.includes(fieldKey(key)))
  const exampleNest = asFields(unpackCell(example.get(nestKey ?? '')))
  const row: Fields = new Map()
  const nest: Fields = new Map()

  function put(key: string, value: Value | undefined, aliases = [key]): void {
    if (value === undefined) return
    const names = [renames.get(key) ?? key, ...aliases].map(fieldKey)
    const spelling = (fields: Fields): string | undefined =>
      names.map((name) => [...fields.keys()].find((known) => fieldKey(known) === name)).find(Boolean)
    const nested = spelling(exampleNest)
    if (nestKey && nested && inputs.includes(key)) row.set(nestKey, nest.set(nested, value))
    else row.set(spelling(example) ?? renames.get(key) ?? key, value)
  }

  put('scenario', scenario.text)
  put('task_description', draft.task_description ?? valueAt(cases[0]?.fields, ['task_description']))
  for (const key of inputs) {
    const value = structured.includes(key) ? unpackCell(draft.inputs[key]) : draft.inputs[key]
    put(
      key,
      value,
      key === 'task' ? FIELD_ALIASES.task.filter((alias) => !inputs.includes(alias) || alias === key) : [key],
    )
  }
  const format = draft.format.toLowerCase()
  const isImplied =
    format ===
    (config.settings.format?.toLowerCase() ?? (prompt.variables.includes('format') ? '' : FREE_TEXT))
  put('format', isImplied ? undefined : format)
  if (!inputs.includes('dialect'))
    put('dialect', cases.findLast((testCase) => (testCase.format ?? format) === format)?.dialect)
  put('solution_criteria', draft.criteria, FIELD_ALIASES.criteria)
  put('tags', [MODEL_WRITTEN, ...(scenario.kind ? ['adversarial', scenario.kind] : [])])

  const checks = (['matches', 'rejects', 'defines'] as const).filter(
    (name) => checkFits(name, { format: formatName(format) }) && draft[name].length > 0,
  )
  put('checks', checks.length > 0 ? new Map(checks.map((name) => [name, draft[name]])) : undefined)
  return row
}
