import { listOf, strip } from '../../input/words.js'
import {
  checkFits,
  checkNames,
  checksSteps,
  filterChecks,
  runChecks,
  wantedCalls,
  type CheckName,
  type Checks,
} from '../../suite/checks.js'
import type { RunChecker } from '../../suite/command-check.js'
import type { StepsSubject } from '../../suite/check.js'
import { callsInSteps, positionOf } from '../../suite/steps.js'
import type { Tool, ToolCall } from '../../suite/tools.js'
import { endsInCalls, withCalls, type Output } from '../output.js'
import { alignedPart, describePart, gradedPart, insideFence, type Code } from './extract.js'
import { FORMATS, FREE_TEXT } from './formats.js'
import type { Parsers } from './parsers.js'
import { describeProblem, positionAt, type Highlights, type Position, type Problem } from './problem.js'
import { notOnlyCode } from './prose.js'
import { referenceMismatch } from './reference.js'
import { INPUT_CHECKS, isChecked, type SyntaxRules } from './rules.js'
import type { Inspection } from './worker.js'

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

const CUT_OFF: Partial<Record<Output['stop'], string>> = {
  'max-tokens':
    'The output was cut off at max-tokens. Raise it, or the max_tokens of your program: thinking counts toward it too.',
  'context-limit': "The output was cut off at the model's context limit. Shorten the prompt.",
}

/** Rules with `checks.command` need `runChecker`. */
export async function gradeSyntax(
  output: Output & StepsSubject,
  rules: SyntaxRules,
  parsers: Parsers,
  runChecker?: RunChecker,
): Promise<Syntax> {
  const graded = gradedPart(output.text, rules)
  const hasCalls = Boolean(output.calls) || checksSteps(rules.checks) || checksOnlyForCalls(rules).length > 0
  const find = hasCalls ? findWithCalls : findProblem
  const cutOff = CUT_OFF[output.stop]
  const early: Problem | undefined = cutOff
    ? { kind: 'truncated', message: cutOff }
    : output.unfinished
      ? { kind: 'check', message: output.unfinished }
      : await runChecks('steps', rules.checks, output)
  const { problem: found, highlights } = early
    ? { problem: early }
    : await find(output, graded, rules, parsers)
  const problem =
    found ??
    (await forbiddenCall(output, rules, parsers)) ??
    (await runChecks('last', rules.checks, { ...output, code: graded?.code ?? '', runChecker })) ??
    null
  const score = problem ? 0 : rules.format === FREE_TEXT && !rules.isOnlyScore && !hasCalls ? null : 10
  const hasVerdict = score !== null || isChecked(rules) || rules.extract !== undefined
  return {
    score,
    isValid: hasVerdict ? !problem : undefined,
    problem,
    highlights,
    part: graded && graded.code !== strip(output.text).code ? [graded.start, graded.end] : undefined,
  }
}

/** Those that the case's format gives nothing to read. */
function checksOnlyForCalls({ checks, format }: SyntaxRules): CheckName[] {
  return INPUT_CHECKS.filter((name) => checks[name] && !checkFits(name, { format }))
}

/**
 * A reply that calls a tool is held to every check, but to the case's format only for a check that needs it.
 * The text that a command ends with is held to both, and its calls to the checks that forbid a text.
 */
async function findWithCalls(
  output: Output & StepsSubject,
  graded: Code | undefined,
  rules: SyntaxRules,
  parsers: Parsers,
): Promise<Inspection> {
  const { checks } = rules
  const hasOwnAnswer = !endsInCalls(output) && (rules.format !== FREE_TEXT || output.text.trim() !== '')
  const isText = !output.calls || hasOwnAnswer
  const [needsCall] = checksOnlyForCalls(rules)
  if (needsCall && !output.calls)
    return { problem: { kind: 'check', message: `The ${needsCall} check failed: it called no tool.` } }
  const onCalls: CheckName[] = ['calls', ...checksOnlyForCalls(rules)]
  if (!isText || wantedCalls(checks).length > 0) onCalls.push('fields')
  if (!isText) onCalls.push('schema')
  const onInput = filterChecks(checks, (_, name) => onCalls.includes(name))
  const problem = await callsProblem(output, onInput, parsers)
  if (problem) return { problem }

  const rest = filterChecks(checks, ({ stage }, name) => stage === 'parsed' && !onCalls.includes(name))
  if (isText) return findProblem(output, graded, { ...rules, checks: rest }, parsers)
  const onAnswer = filterChecks(rest, ({ fits }) => fits)
  if (checkNames(onAnswer).length > 0 || rules.reference !== undefined) {
    const found = await findProblem(output, graded, { ...rules, checks: onAnswer }, parsers)
    if (found.problem) return found
  }
  const onText = filterChecks(rest, ({ fits }) => !fits)
  if (checkNames(onText).length === 0) return {}
  return parsers.inspect(searchedText(output), { ...rules, format: FREE_TEXT, checks: onText })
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
  if (!graded && strip(output.text).code) {
    const message = `The reply has no ${describePart(rules.extract ?? '')}. Tell the prompt to put its answer in one, or change extract.`
    return { problem: { kind: 'missing-answer', message } }
  }
  if (!graded?.code && endsInCalls(output)) {
    const called = listOf(output.calls?.map(({ name }) => name) ?? [])
    const message = `The reply calls ${called}, and has no answer for the case's reference or checks.`
    return { problem: { kind: 'check', message } }
  }
  if (!graded?.code) {
    const message = `${isRefusal ? 'The model refused, and gave no output' : 'The output is empty'}. Check what the prompt asks for this case.`
    return { problem: { kind: 'empty', message } }
  }
  if (isRefusal && !(format && rules.onlyCode)) {
    const message =
      'The model refused part of the way through, so its text does not count. Check what the prompt asks for this case.'
    return { problem: { kind: 'empty', message } }
  }
  const mismatch = referenceMismatch(graded.code, rules)
  if (mismatch) return { problem: mismatch }
  if (!isChecked({ ...rules, reference: undefined })) return {}

  const inspect = async (found: Code, partRules: SyntaxRules): Promise<Inspection> => {
    const part = rules.format === 'yaml' ? alignedPart(found, output.text) : found
    return withinOutput(await parsers.inspect(part.code, partRules), output.text, part)
  }
  if (!format || !rules.onlyCode) return inspect(graded, rules)

  const inside = insideFence(graded, rules.format)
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

/** The first of: a call that does not fit its tool, and the wrong arguments. */
async function callsProblem(
  { calls = [], tools, steps }: StepsSubject,
  { calls: wanted, fields, schema }: Checks,
  parsers: Parsers,
): Promise<Problem | undefined> {
  // Stored outputs may come without their tools.
  for (const call of tools ? calls : []) {
    const message = await invalidCall(call, tools ?? [], parsers)
    if (message) return { kind: 'invalid-call', message, ...positionOf(call, steps) }
  }
  const subject = wantedCalls({ calls: wanted })[0] ?? calls[0]?.name
  const problemWith = async (call: ToolCall, checks: Checks): Promise<Problem | undefined> => {
    const problem = await checkInput(call.input, checks, parsers)
    return problem && { ...problem, ...positionOf(call, steps) }
  }
  const problemsWith = (checks: Checks): Promise<(Problem | undefined)[]> =>
    Promise.all(calls.filter(({ name }) => name === subject).map((call) => problemWith(call, checks)))
  const misfit = schema && (await problemsWith({ schema })).find(Boolean)
  const mismatches = fields ? await problemsWith({ fields }) : []
  const problem = misfit ?? (mismatches.every(Boolean) ? mismatches[0] : undefined)
  return problem && { ...problem, message: `It called ${subject} with the wrong input. ${problem.message}` }
}

async function forbiddenCall(
  { calls = [], steps }: StepsSubject,
  rules: SyntaxRules,
  parsers: Parsers,
): Promise<Problem | undefined> {
  const checks = filterChecks(rules.checks, ({ forbids }) => forbids)
  for (const call of checkNames(checks).length === 0 ? [] : steps ? callsInSteps(steps) : calls) {
    const text = searchedText({ text: '', calls: [call] })
    const { problem } = await parsers.inspect(text, { ...rules, format: FREE_TEXT, checks })
    if (problem)
      return { ...problem, message: `It called ${call.name}. ${problem.message}`, ...positionOf(call, steps) }
  }
  return undefined
}

/** What the checks on text read. Arguments are written without JSON's escapes, so that a check finds their values. */
function searchedText({ text, calls }: Pick<Output, 'text' | 'calls'>): string {
  const written = withCalls('', calls).replace(
    /\\(?:u[\da-f]{4}|["\\bfnrt])/g,
    (escape) => JSON.parse(`"${escape}"`) as string,
  )
  return [text.trim(), written].filter(Boolean).join('\n\n')
}

async function invalidCall(
  { name, input }: ToolCall,
  tools: Tool[],
  parsers: Parsers,
): Promise<string | undefined> {
  const tool = tools.find((offered) => offered.name === name)
  if (!tool)
    return `It called ${name}, which is not one of the tools: ${listOf(tools.map((own) => own.name))}.`
  const problem = tool.input_schema && (await checkInput(input, schemaCheckOf(tool), parsers))
  return problem && `The call of ${name} does not fit its input_schema. ${problem.message}`
}

/** The API reads a tool's schema in one way, whatever draft its `$schema` names. */
export function schemaCheckOf({ input_schema: schema }: Tool): Checks {
  return { schema: [JSON.stringify({ ...schema, $schema: undefined })] }
}

async function checkInput(input: unknown, checks: Checks, parsers: Parsers): Promise<Problem | undefined> {
  const rules = { format: 'json', dialect: undefined, checks, onlyCode: false, allowFences: false }
  return (await parsers.inspect(JSON.stringify(input ?? null), rules)).problem
}
