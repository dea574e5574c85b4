import type { Claude } from '../claude/claude.js'
import { askJudge, EMPTY_JUDGEMENT, judgeRequest, type JudgeInput, type Judgement } from './judge.js'
import { codeOf } from './syntax/code.js'
import { gradeSyntax, type Output, type Syntax } from './syntax/grade-syntax.js'
import type { Parsers } from './syntax/parsers.js'
import type { SyntaxRules } from './syntax/rules.js'

/** How a case's outputs are graded. */
export interface Rubric {
  judgeInput: JudgeInput
  rules: SyntaxRules
}

export interface Grader {
  claude: Claude
  parsers: Parsers
  judgeModel: string
}

export interface Grade {
  judgement: Judgement
  syntax: Syntax
  score: number
}

export async function gradeOutput(
  output: Output,
  { judgeInput, rules }: Rubric,
  repeat: number,
  grader: Grader,
): Promise<Grade> {
  const { code } = codeOf(output.text, rules)
  const [judgement, syntax] = await bothSettled(
    code
      ? askJudge(grader.claude, judgeRequest(grader.judgeModel, judgeInput, code), repeat)
      : Promise.resolve(EMPTY_JUDGEMENT),
    gradeSyntax(output, rules, grader.parsers),
  )
  return { judgement, syntax, score: blend(judgement.score, syntax.score) }
}

export function blend(judgeScore: number, syntaxScore: number | null): number {
  return syntaxScore === null ? judgeScore : (judgeScore + syntaxScore) / 2
}

/** Like Promise.all, but a parser's failure does not abandon a judge call that is being paid for. */
async function bothSettled<A, B>(first: Promise<A>, second: Promise<B>): Promise<[A, B]> {
  await Promise.allSettled([first, second])
  return Promise.all([first, second])
}
