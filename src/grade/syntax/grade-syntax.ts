import type { Output } from '../output.js'
import { insideFence, strip, type Code } from './code.js'
import { describePart, gradedPart } from './extract.js'
import { FORMATS, FREE_TEXT } from './formats.js'
import type { Inspection } from './inspect.js'
import type { Parsers } from './parsers.js'
import { describeProblem, positionAt, type Highlights, type Position, type Problem } from './problem.js'
import { notOnlyCode } from './prose.js'
import { referenceMismatch } from './reference.js'
import { isChecked, type SyntaxRules } from './rules.js'

export interface Syntax {
  /** Null for free text with no problem. */
  score: 10 | 0 | null
  /** For the syntax rate. Undefined for free text with no check and no problem. */
  isValid: boolean | undefined
  problem: Problem | null
  highlights: Highlights | undefined
  /** Where the graded part starts and ends, when it is not the whole output. */
  part?: [start: number, end: number] | undefined
}

export async function gradeSyntax(output: Output, rules: SyntaxRules, parsers: Parsers): Promise<Syntax> {
  const graded = gradedPart(output.text, rules)
  const { problem = null, highlights } = await findProblem(output, graded, rules, parsers)
  const score = problem ? 0 : rules.format === FREE_TEXT && !rules.isOnlyScore ? null : 10
  const hasVerdict = score !== null || isChecked(rules) || rules.extract !== undefined
  return {
    score,
    isValid: hasVerdict ? !problem : undefined,
    problem,
    highlights,
    part: graded && graded.code !== strip(output.text).code ? [graded.start, graded.end] : undefined,
  }
}

/** The first kind of problem that fits, in the order that the docs give. */
async function findProblem(
  output: Output,
  graded: Code | undefined,
  rules: SyntaxRules,
  parsers: Parsers,
): Promise<Inspection> {
  const format = FORMATS.get(rules.format)
  const isRefusal = output.stop === 'refused'
  if (output.stop === 'max-tokens' || output.stop === 'context-limit') {
    const message =
      output.stop === 'max-tokens'
        ? 'The output was cut off at max-tokens. Raise it: thinking counts toward it too.'
        : "The output was cut off at the model's context limit. Shorten the prompt."
    return { problem: { kind: 'truncated', message } }
  }
  if (!graded && strip(output.text).code) {
    const message = `The reply has no ${describePart(rules.extract ?? '')}. Tell the prompt to put its answer in one, or change extract.`
    return { problem: { kind: 'missing-answer', message } }
  }
  if (!graded?.code) {
    const message = `${isRefusal ? 'The model refused, and gave no output' : 'The output is empty'}. Check what the prompt asks for this case.`
    return { problem: { kind: 'empty', message } }
  }
  const mismatch = referenceMismatch(graded.code, rules.reference)
  if (mismatch) return { problem: mismatch }
  if (!isChecked({ ...rules, reference: undefined })) return {}

  const inspect = async (part: Code, partRules: SyntaxRules): Promise<Inspection> =>
    withinOutput(await parsers.inspect(part.code, partRules), output.text, part)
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

/** Moves positions from the code to the whole output, which may have other text before it. */
function withinOutput(
  { problem, highlights }: Inspection,
  output: string,
  { start, indent = 0 }: Code,
): Inspection {
  if (start === 0) return { problem, highlights }
  const origin = positionAt(output, start)
  const move = ({ line, column }: Position): Position => ({
    line: line + origin.line - 1,
    column: line === 1 ? column + origin.column - 1 : column + indent,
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
      indent > 0
        ? undefined
        : highlights &&
          Object.fromEntries(
            Object.entries(highlights).map(([kind, spans]) => [kind, spans.map((offset) => offset + start)]),
          ),
  }
}
