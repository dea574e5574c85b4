import type { Verdict } from '../run/syntax-only.js'
import { describeProblem, type Problem } from '../grade/syntax/problem.js'
import { count } from '../input/words.js'
import { logLine } from './plain-text.js'

/** A line for each problem, in the `file:line:column` form that editors follow, and then the totals. */
export function renderVerdicts(verdicts: Verdict[]): string {
  const problems = verdicts.flatMap((verdict) =>
    verdict.problem ? [logLine(problemLine(verdict, verdict.problem))] : [],
  )
  const unparsed = verdicts.filter(({ checked, problem }) => !problem && !checked).length
  const valid = `${verdicts.length - problems.length - unparsed} of ${count(verdicts.length, 'output')} valid`
  return [...problems, `${valid}${unparsed > 0 ? `; ${unparsed} in a format with no parser` : ''}.`].join(
    '\n',
  )
}

function problemLine({ id, file, line }: Verdict, problem: Problem): string {
  if (line !== undefined) return `${file}:${line}: ${id}: ${problem.kind}: ${describeProblem(problem)}`
  return `${[file, problem.line, problem.column].filter(Boolean).join(':')}: ${problem.kind}: ${problem.message}`
}
