// What goes into a judge and what comes out, for both the plain judge and the checklist judge.
import * as z from 'zod/mini'
import type { Section } from '../claude/structured.js'
import type { Attachment } from '../input/attachment.js'

/** All that the judge is told of a case. The syntax verdict and any label are not in it. */
export interface JudgeInput {
  task: string | undefined
  /** Only for a case that does not say itself what was asked. */
  prompt: string | undefined
  variables: [name: string, text: string][]
  format: string | undefined
  criteria: string[]
  expected: string | undefined
  /** The images and PDFs that the texts name. */
  attachments?: Attachment[]
  /** Set under `judge-steps`, for a sample that has steps. */
  steps?: Section[]
  /** Set when the checklist judge is used. */
  checklist?: SharedInput | undefined
}

/**
 * What the checklist judge is told first, because other cases share it. It goes by where a text comes from,
 * and not by comparing cases, so that adding or selecting cases changes no other case's request.
 */
export interface SharedInput {
  variables: [name: string, text: string][]
  /** The suite's. They are the last of a case's criteria. */
  criteria: string[]
  /** A long system prompt, when the judge sees the prompt or the conversation. */
  system: string | undefined
}

/** Whether a shared text is worth giving once. A shorter one is easier to read where it stands, and costs little. */
export const isLong = (text: string): boolean => text.length >= 1000

export const VERDICTS = ['met', 'not-met', 'unsure'] as const

const criterionVerdict = z.object({ criterion: z.string(), evidence: z.string(), verdict: z.enum(VERDICTS) })

export type CriterionVerdict = z.infer<typeof criterionVerdict>

const texts = z.array(z.string())
export const REASONS = { strengths: texts, weaknesses: texts, justification: z.string() }

/** A judgement without its score. It is part of the results format. Only the checklist judge gives the last three. */
export const findingsSchema = z.object({
  ...REASONS,
  /** In the order of the case's criteria. */
  criteria: z.optional(z.array(criterionVerdict)),
  /** It could neither confirm the output nor show a fault. */
  unsure: z.optional(z.boolean()),
  doubts_reference: z.optional(z.boolean()),
})

export type Judgement = z.infer<typeof findingsSchema> & { score: number }
