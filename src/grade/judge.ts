import * as z from 'zod/mini'
import type { Asker } from '../claude/claude.js'
import { buildRequest, type Request } from '../claude/request.js'
import { delimited, type Section } from '../claude/sections.js'
import { objectSchema, readStructured, STRING, STRINGS } from '../claude/structured.js'
import { JUDGE_INSTRUCTIONS } from './judge-instructions.js'

/** All that the judge is told of a case. The syntax verdict and any label are not in it. */
export interface JudgeInput {
  task: string | undefined
  /** Only for a case that does not say itself what was asked. */
  prompt: string | undefined
  variables: [name: string, text: string][]
  format: string | undefined
  criteria: string[]
  expected: string | undefined
}

const judgement = z.object({
  strengths: z.array(z.string()),
  weaknesses: z.array(z.string()),
  justification: z.string(),
  score: z.int().check(z.gte(1), z.lte(10)),
})

export type Judgement = z.infer<typeof judgement>

// The score comes last, after the evidence. An enum bounds it, as the API refuses `minimum` and `maximum`.
const SCHEMA = objectSchema({
  strengths: STRINGS,
  weaknesses: STRINGS,
  justification: STRING,
  score: { type: 'integer', enum: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
})

// A verdict takes a few hundred tokens. The rest is room for thinking.
const JUDGE_TOKENS = 8192

/** For an output with nothing in it to ask the judge about. */
export function lowestJudgement(justification: string): Judgement {
  return { strengths: [], weaknesses: [], justification, score: 1 }
}

export function judgeRequest(model: string, judgeInput: JudgeInput, output: string): Request {
  const content = delimited([
    ['task', judgeInput.task],
    ['prompt', judgeInput.prompt],
    ...judgeInput.variables.map(([name, text]): Section => ['variable', `${name}: ${text}`]),
    ['format', judgeInput.format],
    ['criteria', judgeInput.criteria.map((criterion) => `- ${criterion}`).join('\n') || undefined],
    ['reference', judgeInput.expected],
    ['output', output],
  ])
  return buildRequest(
    [
      { role: 'system', content: JUDGE_INSTRUCTIONS },
      { role: 'user', content },
    ],
    { model, maxTokens: JUDGE_TOKENS, schema: SCHEMA },
  )
}

export function askJudge(claude: Asker, request: Request, repeat: number): Promise<Judgement> {
  return claude.ask({ role: 'judge', request, repeat, read: (reply) => readStructured(reply, judgement) })
}
