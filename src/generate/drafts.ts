import * as z from 'zod/mini'
import {
  askStructured,
  objectSchema,
  STRING,
  STRINGS,
  type StructuredQuestion,
} from '../claude/structured.js'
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
  const { inputs, formats, needsTaskDescription } = author.spec
  const description = {
    ...STRING,
    description: 'One sentence for the grader: what the application is asked to do with the inputs.',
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
      matches: STRINGS,
      rejects: STRINGS,
      defines: STRINGS,
    }),
    reply: draftSchema,
    isWorthCaching: isUsable,
  })
}
