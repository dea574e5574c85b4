import type { Asker } from '../claude/claude.js'
import { errorInfo, type ErrorInfo } from '../input/run-error.js'
import { askJudge, EMPTY_JUDGEMENT, judgeRequest, type Judgement } from './judge.js'
import type { Output } from './output.js'
import type { Rubric } from './rubric.js'
import { codeOf } from './syntax/code.js'
import { gradeSyntax, type Syntax } from './syntax/grade-syntax.js'
import type { Parsers } from './syntax/parsers.js'

export interface Grader {
  claude: Asker
  parsers: Parsers
  judgeModel: string
}

export interface Grade {
  judgement: Judgement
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
  { judgeInput, rules }: Rubric,
  repeat: number,
  grader: Grader,
): Promise<Grade | NoGrade> {
  const { code } = codeOf(output.text, rules)
  // Both are awaited, so that a parser's failure does not abandon a judge call that is being paid for.
  const [judged, parsed] = await Promise.allSettled([
    code
      ? askJudge(grader.claude, judgeRequest(grader.judgeModel, judgeInput, code), repeat)
      : EMPTY_JUDGEMENT,
    gradeSyntax(output, rules, grader.parsers),
  ])
  if (parsed.status === 'rejected') return { error: errorInfo(parsed.reason) }
  const syntax = parsed.value
  if (judged.status === 'rejected') return { syntax, error: errorInfo(judged.reason) }
  return { judgement: judged.value, syntax, score: blend(judged.value.score, syntax.score) }
}

export function blend(judgeScore: number, syntaxScore: number | null): number {
  return syntaxScore === null ? judgeScore : (judgeScore + syntaxScore) / 2
}
