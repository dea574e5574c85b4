import * as z from 'zod/mini'
import { buildRequest } from '../claude/request.js'
import { delimited, type Section } from '../claude/sections.js'
import { objectSchema, readStructured, STRING, STRINGS } from '../claude/structured.js'
import type { Session } from '../run/session.js'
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
  matches: texts,
  rejects: texts,
  defines: texts,
})

/** A case as the model wrote it, not yet checked. */
export type Draft = z.infer<typeof draftSchema>

export interface Author {
  session: Session
  spec: CaseSpec
  /** Keeps a later round from getting the cached replies of an earlier one. */
  round: number
}

interface Assignment<T> {
  instructions: string
  sections: Section[]
  schema: Record<string, unknown>
  reply: z.ZodMiniType<T>
  /** A reply that is of no use is not cached, so that a rerun asks again. */
  isUsable: (value: T) => boolean | Promise<boolean>
}

const AUTHOR_TOKENS = 8192

function assign<T>(
  { session, spec, round }: Author,
  { instructions, sections, schema, reply, isUsable }: Assignment<T>,
): Promise<T> {
  const request = buildRequest(
    [
      { role: 'system', content: instructions },
      { role: 'user', content: delimited([...spec.sections, ...sections]) },
    ],
    { model: session.judgeModel, maxTokens: AUTHOR_TOKENS, schema },
  )
  return session.claude.ask({
    role: 'judge',
    request,
    repeat: round,
    read: (answer) => readStructured(answer, reply),
    isWorthCaching: isUsable,
  })
}

export async function planScenarios(
  author: Author,
  wanted: number,
  kind: string | undefined,
  taken: string[],
): Promise<Scenario[]> {
  const { scenarios } = await assign(author, {
    instructions: PLANNING_INSTRUCTIONS,
    sections: [
      ['taken', taken.join('\n') || undefined],
      ['angle', ANGLES.get(kind ?? '')],
      ['wanted', `${wanted} scenarios`],
    ],
    schema: objectSchema({ scenarios: STRINGS }),
    reply: z.object({ scenarios: texts }),
    isUsable: (plan) => plan.scenarios.length > 0,
  })
  return scenarios.slice(0, wanted).map((text) => ({ text, kind }))
}

export function writeDraft(
  author: Author,
  { text, kind }: Scenario,
  isUsable: (draft: Draft) => Promise<boolean>,
): Promise<Draft> {
  const { inputs, formats, needsTaskDescription } = author.spec
  const description = {
    ...STRING,
    description: 'One sentence for the grader: what the application is asked to do with the inputs.',
  }
  return assign(author, {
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
      matches: STRINGS,
      rejects: STRINGS,
      defines: STRINGS,
    }),
    reply: draftSchema,
    isUsable,
  })
}
