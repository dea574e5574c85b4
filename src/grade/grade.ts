import type { Asker } from '../claude/claude.js'
import { errorInfo, type ErrorInfo } from '../input/run-error.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { askJudge, lowestJudgement } from './judge.js'
import type { Judgement } from './judgement.js'
import { withCalls, type Output } from './output.js'
import { withCallNote, type Rubric } from './rubric.js'
import { gradedPart } from './syntax/extract.js'
import { gradeSyntax, type Syntax } from './syntax/grade-syntax.js'
import type { Parsers } from './syntax/parsers.js'

export interface Grader {
  claude: Asker
  parsers: Parsers
  judgeModel: string
}

export interface Grade {
  /** Undefined when judge-model is none. */
  judgement: Judgement | undefined
  syntax: Syntax
  score: number
}

/** The syntax verdict is kept when only the judge failed. */
export interface NoGrade {
  syntax?: Syntax | undefined
  error: ErrorInfo
}

export async function gradeOutput(
  output: Output,
  rubric: Rubric,
  repeat: number,
  grader: Grader,
): Promise<Grade | NoGrade> {
  // Both are awaited, so that a parser's failure does not abandon a judge call that is being paid for.
  const [judged, parsed] = await Promise.allSettled([
    judgeOutput(output, rubric, repeat, grader),
    gradeSyntax(output, rubric.rules, grader.parsers),
  ])
  if (parsed.status === 'rejected') return { error: errorInfo(parsed.reason) }
  const syntax = parsed.value
  if (judged.status === 'rejected') return { syntax, error: errorInfo(judged.reason) }
  const judgement = judged.value
  return { judgement, syntax, score: judgement ? blend(judgement.score, syntax.score) : (syntax.score ?? 0) }
}

async function judgeOutput(
  output: Output,
  { judgeInput, rules }: Rubric,
  repeat: number,
  grader: Grader,
): Promise<Judgement | undefined> {
  if (grader.judgeModel === NO_JUDGE) return undefined
  const part = gradedPart(output.text, rules)?.code
  const code = output.calls ? withCalls(part ?? '', output.calls) : part
  if (!code)
    return lowestJudgement(code === undefined ? 'The reply has no answer to judge.' : 'The output is empty.')
  return askJudge(grader.claude, grader.judgeModel, withCallNote(judgeInput, output), code, repeat)
}

export function blend(judgeScore: number, syntaxScore: number | null): number {
  return syntaxScore === null ? judgeScore : (judgeScore + syntaxScore) / 2
}
