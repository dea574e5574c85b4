import * as z from 'zod/mini'
import type { Reply } from '../../claude/request.js'
import { objectSchema, readStructured, STRING } from '../../claude/structured.js'
import { count } from '../../input/words.js'
import { FINDINGS, plainJudgement, SCORE, VERDICTS, type JudgeInput, type Judgement } from '../judgement.js'
import type { SharedInput } from './shared.js'

// The same for any number of criteria: another schema would miss the API's prompt cache.
export const CHECKLIST_SCHEMA = objectSchema({
  criteria: {
    type: 'array',
    items: objectSchema({ evidence: STRING, verdict: { type: 'string', enum: VERDICTS } }),
  },
  ...FINDINGS,
  unsure: { type: 'boolean' },
  doubts_reference: { type: 'boolean' },
  score: SCORE,
})

const checklistReply = z.extend(plainJudgement, {
  criteria: z.array(z.object({ evidence: z.string(), verdict: z.enum(VERDICTS) })),
  unsure: z.optional(z.boolean()),
  doubts_reference: z.optional(z.boolean()),
})

const MAX_SCORE_WITH_UNMET = 5

export function readChecklist(
  reply: Reply,
  { criteria, expected }: JudgeInput,
  shared: SharedInput,
): { value: Judgement } | { invalid: string } {
  const reading = readStructured(reply, checklistReply)
  if ('invalid' in reading) return reading
  const { criteria: asked, score, unsure, doubts_reference: doubts, ...findings } = reading.value
  if (asked.length !== criteria.length)
    return { invalid: `it gave ${count(asked.length, 'verdict')}, not ${criteria.length}` }

  // The judge is given the suite's criteria first, and a case lists them last.
  const verdicts = [...asked.slice(shared.criteria.length), ...asked.slice(0, shared.criteria.length)]
  const hasUnmet = verdicts.some(({ verdict }) => verdict === 'not-met')
  return {
    value: {
      ...findings,
      criteria: verdicts.map((verdict, index) => ({ criterion: criteria[index] ?? '', ...verdict })),
      unsure: unsure || undefined,
      doubts_reference: (doubts && expected !== undefined) || undefined,
      score: hasUnmet ? Math.min(score, MAX_SCORE_WITH_UNMET) : score,
    },
  }
}
