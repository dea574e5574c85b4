// A case as the model writes it, and the row of a dataset that it becomes.
import * as z from 'zod/mini'
import { objectSchema, STRING, STRINGS } from '../claude/structured.js'
import { formatName, FREE_TEXT } from '../grade/syntax/formats.js'
import { unpackCell } from '../input/json.js'
import { asFields, fieldKey, jsonOrUndefined, type Fields, type Value } from '../input/values.js'
import { checkFits } from '../suite/checks.js'
import { MODEL_WRITTEN } from '../suite/datasets/row.js'
import { FIELD_ALIASES } from '../suite/fields.js'
import type { CaseSpec } from './case-spec.js'

export interface Scenario {
  text: string
  /** The kind of adversarial case, if it is one. */
  kind: string | undefined
}

const texts = z.array(z.string())

export const draftReply = z.object({
  inputs: z.record(z.string(), z.string()),
  task_description: z.optional(z.string()),
  format: z.string(),
  criteria: texts,
  reference_query: z.optional(z.string()),
  matches: texts,
  rejects: texts,
  defines: texts,
})

export type Draft = z.infer<typeof draftReply>

const TASK_HELP = 'One sentence for the grader: what the application is asked to do with the inputs.'
const QUERY_HELP =
  'When the reply is SQL, one correct SQLite query, and otherwise empty. It is run on a small database of this schema and must return rows, so filter only on values that are sure to occur. Return only the columns that the inputs ask for, and use ORDER BY only if they ask for an order.'

export function draftSchema(spec: CaseSpec): Record<string, unknown> {
  return objectSchema({
    format: { ...STRING, enum: spec.formats },
    inputs: objectSchema(Object.fromEntries(spec.inputs.map((key) => [key, STRING]))),
    ...(spec.needsTaskDescription && { task_description: { ...STRING, description: TASK_HELP } }),
    criteria: STRINGS,
    ...(spec.suite.checks.rows && { reference_query: { ...STRING, description: QUERY_HELP } }),
    matches: STRINGS,
    rejects: STRINGS,
    defines: STRINGS,
  })
}

/** Lays a draft out like `example`, a row that the dataset already has: the same names, nested the same way. */
export function rowOf(draft: Draft, scenario: Scenario, spec: CaseSpec, example: Fields): Fields {
  const { inputs, suite, candidate } = spec
  const { settings } = suite.config
  const nestKey = [...example.keys()].find((key) => FIELD_ALIASES.nested.includes(fieldKey(key)))
  const exampleNest = asFields(unpackCell(example.get(nestKey ?? '')))
  const row: Fields = new Map()
  const nest: Fields = new Map()

  function put(key: string, value: Value | undefined, aliases = [key]): void {
    if (value === undefined) return
    const name = Object.entries(settings.fields ?? {}).find(([ours]) => fieldKey(ours) === key)?.[1] ?? key
    const spelling = (fields: Fields): string | undefined =>
      [name, ...aliases].flatMap((one) =>
        [...fields.keys()].filter((own) => fieldKey(own) === fieldKey(one)),
      )[0]
    const nested = spelling(exampleNest)
    if (nestKey && nested && inputs.includes(key)) row.set(nestKey, nest.set(nested, value))
    else row.set(spelling(example) ?? name, value)
  }

  put('scenario', scenario.text)
  put('task_description', draft.task_description ?? suite.cases[0]?.fields.get('task_description'))
  const taskAliases = FIELD_ALIASES.task.filter((alias) => alias === 'task' || !inputs.includes(alias))
  for (const key of inputs)
    put(key, valueOf(key, draft.inputs[key], spec), key === 'task' ? taskAliases : [key])
  const format = draft.format.toLowerCase()
  const implied = settings.format?.toLowerCase() ?? (candidate.variables.includes('format') ? '' : FREE_TEXT)
  if (format !== implied) put('format', format)
  if (!inputs.includes('dialect'))
    put('dialect', suite.cases.findLast((testCase) => (testCase.format ?? format) === format)?.dialect)
  put('solution_criteria', draft.criteria, FIELD_ALIASES.criteria)
  put('expected', draft.reference_query || undefined, FIELD_ALIASES.expected)
  put('tags', [MODEL_WRITTEN, ...(scenario.kind ? ['adversarial', scenario.kind] : [])])
  const checks = (['matches', 'rejects', 'defines'] as const).filter(
    (name) => checkFits(name, { format: formatName(format) }) && draft[name].length > 0,
  )
  if (checks.length > 0) put('checks', new Map(checks.map((name) => [name, draft[name]])))
  return row
}

function valueOf(key: string, text: string | undefined, { typed, structured }: CaseSpec): Value | undefined {
  const scalar = typed.includes(key) ? jsonOrUndefined(text ?? '') : undefined
  if (typeof scalar === 'number' || typeof scalar === 'boolean') return scalar
  return structured.includes(key) ? unpackCell(text) : text
}
