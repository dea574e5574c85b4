import type { Asker } from '../claude/claude.js'
import { buildRequest, type Request } from '../claude/request.js'
import { delimited, type Section } from '../claude/sections.js'
import { objectSchema, readStructured, STRUCTURED_TOKENS } from '../claude/structured.js'
import { CHECKLIST_SCHEMA, readChecklist } from './checklist/reply.js'
import { checklistMessages } from './checklist/request.js'
import { withAttachments } from './judge-attachments.js'
import { JUDGE_INSTRUCTIONS } from './judge-instructions.js'
import { FINDINGS, plainJudgement, SCORE, type JudgeInput, type Judgement } from './judgement.js'

// The score comes last, after the evidence.
const SCHEMA = objectSchema({ ...FINDINGS, score: SCORE })

/** For an output with nothing in it to ask the judge about. */
export function lowestJudgement(justification: string): Judgement {
  return { strengths: [], weaknesses: [], justification, score: 1 }
}

export function judgeRequest(model: string, judgeInput: JudgeInput, output: string): Request {
  if (judgeInput.checklist) {
    const messages = checklistMessages(judgeInput, judgeInput.checklist, output)
    return buildRequest(messages, { model, maxTokens: STRUCTURED_TOKENS, schema: CHECKLIST_SCHEMA })
  }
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
    withAttachments(
      [
        { role: 'system', content: JUDGE_INSTRUCTIONS },
        { role: 'user', content },
      ],
      judgeInput.attachments,
    ),
    { model, maxTokens: STRUCTURED_TOKENS, schema: SCHEMA },
  )
}

export function askJudge(
  claude: Asker,
  model: string,
  judgeInput: JudgeInput,
  output: string,
  repeat: number,
): Promise<Judgement> {
  const { checklist } = judgeInput
  const request = judgeRequest(model, judgeInput, output)
  return claude.ask<Judgement>({
    role: 'judge',
    request,
    repeat,
    read: (reply) =>
      checklist ? readChecklist(reply, judgeInput, checklist) : readStructured(reply, plainJudgement),
  })
}
