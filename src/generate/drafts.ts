import * as z from 'zod/mini'
import type { Snapshot } from '../candidate/snapshot.js'
import {
  askStructured,
  objectSchema,
  STRING,
  STRINGS,
  type StructuredQuestion,
} from '../claude/structured.js'
import { formatName, FREE_TEXT } from '../grade/syntax/formats.js'
import { unpackCell } from '../input/json.js'
import { asFields, fieldKey, jsonOrUndefined, valueAt, type Fields, type Value } from '../input/values.js'
import type { Session } from '../run/session.js'
import { checkFits } from '../suite/checks.js'
import { MODEL_WRITTEN } from '../suite/datasets/row.js'
import { FIELD_ALIASES } from '../suite/fields.js'
import type { CaseSpec } from './case-spec.js'
import { ANGLES, PLANNING_INSTRUCTIONS, WRITING_INSTRUCTIONS } from './instructions.js'

export interface Scenario {
  text: string
  /** The kind of adversarial case, if it is one. */
  kind: string | undefined
}

const texts = z.array(z.string())

const draftSchema = z.object({
  inputs: z.record(z.string(), z.string()),
  task_description: z.optional(z.string()),
  format: z.string(),
  criteria: texts,
  reference_query: z.optional(z.string()),
  matches: texts,
  rejects: texts,
  defines: texts,
})

/** A case as the model wrote it, not yet checked. */
export type CaseDraft = z.infer<typeof draftSchema>

export interface Author {
  session: Session
  spec: CaseSpec
  /** Keeps a later pass from getting the cached replies of an earlier one. */
  pass: number
}

/** A reply that is of no use fails `isWorthCaching`, so that a rerun asks again. */
function ask<T>(
  { session, spec, pass }: Author,
  question: Omit<StructuredQuestion<T>, 'model' | 'repeat'>,
): Promise<T> {
  const sections = [...spec.sections, ...question.sections]
  return askStructured(session.claude, { ...question, sections, model: session.judgeModel, repeat: pass })
}

export async function planScenarios(
  author: Author,
  wanted: number,
  kind: string | undefined,
  taken: string[],
): Promise<Scenario[]> {
  const { scenarios } = await ask(author, {
    instructions: PLANNING_INSTRUCTIONS,
    sections: [
      ['taken', taken.join('\n') || undefined],
      ['angle', ANGLES.get(kind ?? '')],
      ['wanted', `${wanted} scenarios`],
    ],
    schema: objectSchema({ scenarios: STRINGS }),
    reply: z.object({ scenarios: texts }),
    isWorthCaching: (plan) => plan.scenarios.length > 0,
  })
  return scenarios.slice(0, wanted).map((text) => ({ text, kind }))
}

export function writeDraft(
  author: Author,
  { text, kind }: Scenario,
  isUsable: (draft: CaseDraft) => Promise<boolean>,
): Promise<CaseDraft> {
  const { inputs, formats, needsTaskDescription, needsQuery } = author.spec
  const description = {
    ...STRING,
    description: 'One sentence for the grader: what the application is asked to do with the inputs.',
  }
  const query = {
    ...STRING,
    description:
      'When the reply is SQL, one correct SQLite query, and otherwise empty. It is run on a small database of this schema and must return rows, so filter only on values that are sure to occur. Return only the columns that the inputs ask for, and use ORDER BY only if they ask for an order.',
  }
  return ask(author, {
    instructions: WRITING_INSTRUCTIONS,
    sections: [
      ['angle', ANGLES.get(kind ?? '')],
      ['scenario', text],
    ],
    schema: objectSchema({
      format: { ...STRING, enum: formats },
      inputs: objectSchema(Object.fromEntries(inputs.map((key) => [key, STRING]))),
      ...(needsTaskDescription && { task_description: description }),
      criteria: STRINGS,
      ...(needsQuery && { reference_query: query }),
      matches: STRINGS,
      rejects: STRINGS,
      defines: STRINGS,
    }),
    reply: draftSchema,
    isWorthCaching: isUsable,
  })
}

/** Lays a draft out like `example`, a row that the dataset already has: the same names, nested the same way. */
export function rowOf(
  draft: CaseDraft,
  scenario: Scenario,
  { structured, typed, inputs }: CaseSpec,
  { suite, candidate }: Snapshot,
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
    const text = draft.inputs[key]
    const scalar = typed.includes(key) ? jsonOrUndefined(text ?? '') : undefined
    const isScalar = typeof scalar === 'number' || typeof scalar === 'boolean'
    const value = isScalar ? scalar : structured.includes(key) ? unpackCell(text) : text
    put(
      key,
      value,
      key === 'task' ? FIELD_ALIASES.task.filter((alias) => !inputs.includes(alias) || alias === key) : [key],
    )
  }
  const format = draft.format.toLowerCase()
  const isImplied =
    format ===
    (config.settings.format?.toLowerCase() ?? (candidate.variables.includes('format') ? '' : FREE_TEXT))
  put('format', isImplied ? undefined : format)
  if (!inputs.includes('dialect'))
    put('dialect', cases.findLast((testCase) => (testCase.format ?? format) === format)?.dialect)
  put('solution_criteria', draft.criteria, FIELD_ALIASES.criteria)
  put('expected', draft.reference_query || undefined, FIELD_ALIASES.expected)
  put('tags', [MODEL_WRITTEN, ...(scenario.kind ? ['adversarial', scenario.kind] : [])])

  const checks = (['matches', 'rejects', 'defines'] as const).filter(
    (name) => checkFits(name, { format: formatName(format) }) && draft[name].length > 0,
  )
  put('checks', checks.length > 0 ? new Map(checks.map((name) => [name, draft[name]])) : undefined)
  return row
}
