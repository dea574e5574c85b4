import type { Output } from '../output.js'
import { codeOf, insideFence, type Code } from './code.js'
import { FORMATS, FREE_TEXT } from './formats.js'
import type { Inspection } from './inspect.js'
import type { Parsers } from './parsers.js'
import { describeProblem, positionAt, type Highlights, type Position, type Problem } from './problem.js'
import { notOnlyCode } from './prose.js'
import { isChecked, type SyntaxRules } from './rules.js'

export interface Syntax {
  /** Null for free text with no problem. */
  score: 10 | 0 | null
  /** For the syntax rate. Undefined for free text with no check and no problem. */
  isValid: boolean | undefined
  problem: Problem | null
  highlights: Highlights | undefined
}

export async function gradeSyntax(output: Output, rules: SyntaxRules, parsers: Parsers): Promise<Syntax> {
  const { problem = null, highlights } = await findProblem(output, rules, parsers)
  const score = problem ? 0 : rules.format === FREE_TEXT ? null : 10
  return { score, isValid: score !== null || isChecked(rules) ? !problem : undefined, problem, highlights }
}

/** The first kind of problem that fits, in the order that the docs give. */
async function findProblem(output: Output, rules: SyntaxRules, parsers: Parsers): Promise<Inspection> {
  const graded = codeOf(output.text, rules)
  const format = FORMATS.get(rules.format)
  const isRefusal = output.stop === 'refused'
  if (output.stop === 'max-tokens' || output.stop === 'context-limit') {
    const message =
      output.stop === 'max-tokens'
        ? 'The output was cut off at max-tokens. Raise it: thinking counts toward it too.'
        : "The output was cut off at the model's context limit. Shorten the prompt."
    return { problem: { kind: 'truncated', message } }
  }
  if (!graded.code) {
    const message = `${isRefusal ? 'The model refused, and gave no output' : 'The output is empty'}. Check what the prompt asks for this case.`
    return { problem: { kind: 'empty', message } }
  }
  if (!isChecked(rules)) return {}

  const inspect = async (part: Code, partRules: SyntaxRules): Promise<Inspection> =>
    withinOutput(await parsers.inspect(part.code, partRules), output.text, part.start)
  if (!format || !rules.onlyCode) return inspect(graded, rules)

  const inside = insideFence(graded)
  if (inside) {
    const { problem, highlights } = await inspect(inside, { ...rules, onlyCode: false, checks: {} })
    const verdict = !inside.code
      ? 'It is empty'
      : problem
        ? `The code inside does not parse (${describeProblem(problem)})`
        : 'The code inside parses'
    const message = `The output is a Markdown code fence. ${verdict}. Tell the prompt not to use fences, or set allow-fences.`
    return { problem: { kind: 'fenced', message }, highlights }
  }
  return isRefusal ? { problem: notOnlyCode('a refusal', format) } : inspect(graded, rules)
}

/** Moves positions from the code to the whole output, which may start with blank lines or a fence. */
function withinOutput({ problem, highlights }: Inspection, output: string, start: number): Inspection {
  if (start === 0) return { problem, highlights }
  const origin = positionAt(output, start)
  const move = ({ line, column }: Position): Position => ({
    line: line + origin.line - 1,
    column: line === 1 ? column + origin.column - 1 : column,
  })
  return {
    problem: problem?.line
      ? {
          ...problem,
          ...move({ line: problem.line, column: problem.column ?? 1 }),
          further_errors: problem.further_errors?.map(move),
        }
      : problem,
    highlights:
      highlights &&
      Object.fromEntries(
        Object.entries(highlights).map(([kind, spans]) => [kind, spans.map((offset) => offset + start)]),
      ),
  }
}
