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
import { callsMade, isCallTo, type StepsSubject } from '../../suite/steps.js'
import type { Tool } from '../../suite/tools.js'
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

type Subject = Output & StepsSubject
type Found = Problem | undefined

const CUT_OFF: Partial<Record<Output['stop'], string>> = {
  'max-tokens':
    'The output was cut off at max-tokens. Raise it, or the max_tokens of your program: thinking counts toward it too.',
  'context-limit': "The output was cut off at the model's context limit. Shorten the prompt.",
}

const failure = (kind: Problem['kind'], message: string): Inspection => ({ problem: { kind, message } })

/** Rules with `checks.command` need `runChecker`. */
export async function gradeSyntax(
  output: Subject,
  rules: SyntaxRules,
  parsers: Parsers,
  runChecker?: RunChecker,
): Promise<Syntax> {
  const graded = gradedPart(output.text, rules)
  const { problem: found, highlights } = await inspectOutput(output, rules, parsers)
  const problem =
    found ??
    (await forbiddenCall(output, rules, parsers)) ??
    (await runChecks('last', rules.checks, { ...output, code: graded?.code ?? '', runChecker })) ??
    null
  const isUnscored = !problem && rules.format === FREE_TEXT && !rules.isOnlyScore && !hasCalls(output, rules)
  const hasVerdict = !isUnscored || isChecked(rules) || rules.extract !== undefined
  return {
    score: problem ? 0 : isUnscored ? null : 10,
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

function hasCalls({ calls }: Output, rules: SyntaxRules): boolean {
  return Boolean(calls) || checksSteps(rules.checks) || checksOnlyForCalls(rules).length > 0
}

async function inspectOutput(output: Subject, rules: SyntaxRules, parsers: Parsers): Promise<Inspection> {
  const cutOff = CUT_OFF[output.stop]
  if (cutOff) return failure('truncated', cutOff)
  if (output.unfinished) return failure('check', output.unfinished)
  const problem = await runChecks('steps', rules.checks, output)
  if (problem) return { problem }
  return (hasCalls(output, rules) ? inspectWithCalls : inspectText)(output, rules, parsers)
}

/**
 * A reply that calls a tool is held to every check, but to the case's format only for a check that needs it.
 * The text that a command ends with is held to both, and its calls to the checks that forbid a text.
 */
async function inspectWithCalls(output: Subject, rules: SyntaxRules, parsers: Parsers): Promise<Inspection> {
  const { checks } = rules
  const hasOwnAnswer = !endsInCalls(output) && (rules.format !== FREE_TEXT || output.text.trim() !== '')
  const isText = !output.calls || hasOwnAnswer
  const onCalls = checksOnlyForCalls(rules)
  if (onCalls[0] && callsMade(output).length === 0)
    return failure('check', `The ${onCalls[0]} check failed: it called no tool.`)
  if (!isText || wantedCalls(checks).length > 0) onCalls.push('fields')
  if (!isText) onCalls.push('schema')
  const onInput = filterChecks(checks, (_, name) => name === 'calls' || onCalls.includes(name))
  const problem = (await invalidCall(output, parsers)) ?? (await wrongInput(output, onInput, parsers))
  if (problem) return { problem }

  const rest = filterChecks(checks, ({ stage }, name) => stage === 'parsed' && !onCalls.includes(name))
  if (isText) return inspectText(output, { ...rules, checks: rest }, parsers)
  const onAnswer = filterChecks(rest, ({ fits }) => fits)
  if (checkNames(onAnswer).length > 0 || rules.reference !== undefined) {
    const found = await inspectText(output, { ...rules, checks: onAnswer }, parsers)
    if (found.problem) return found
  }
  const onText = filterChecks(rest, ({ fits }) => !fits)
  return { problem: await checkText(searchedText(output), onText, parsers) }
}

/** The first kind of problem that fits, in the order that the docs give. */
async function inspectText(output: Output, rules: SyntaxRules, parsers: Parsers): Promise<Inspection> {
  const graded = gradedPart(output.text, rules)
  const codeFormat = rules.onlyCode && FORMATS.get(rules.format)
  const isRefusal = output.stop === 'refused'
  const empty = (what: string): Inspection =>
    failure('empty', `${what}. Check what the prompt asks for this case.`)
  if (!graded && strip(output.text).code) {
    const message = `The reply has no ${describePart(rules.extract ?? '')}. Tell the prompt to put its answer in one, or change extract.`
    return failure('missing-answer', message)
  }
  if (!graded?.code && endsInCalls(output)) {
    const called = listOf(output.calls?.map(({ name }) => name) ?? [])
    return failure(
      'check',
      `The reply calls ${called}, and has no answer for the case's reference or checks.`,
    )
  }
  if (!graded?.code) return empty(isRefusal ? 'The model refused, and gave no output' : 'The output is empty')
  if (isRefusal && !codeFormat)
    return empty('The model refused part of the way through, so its text does not count')
  const mismatch = referenceMismatch(graded.code, rules)
  if (mismatch) return { problem: mismatch }
  if (!isChecked({ ...rules, reference: undefined })) return {}

  const inspect = async (found: Code, partRules: SyntaxRules): Promise<Inspection> => {
    const part = rules.format === 'yaml' ? alignedPart(found, output.text) : found
    return withinOutput(await parsers.inspect(part.code, partRules), output.text, part)
  }
  const inside = codeFormat && insideFence(graded, rules.format)
  if (inside) {
    const { problem, highlights } = await inspect(inside, { ...rules, onlyCode: false, checks: {} })
    const parses = problem ? `does not parse (${describeProblem(problem)})` : 'parses'
    const verdict = inside.code ? `The code inside ${parses}` : 'It is empty'
    const message = `The output is a Markdown code fence. ${verdict}. Tell the prompt not to use fences, or set allow-fences.`
    return { ...failure('fenced', message), highlights }
  }
  return isRefusal && codeFormat ? { problem: notOnlyCode('a refusal', codeFormat) } : inspect(graded, rules)
}

/** Moves positions from the code to the whole output, which may have other text before it. */
function withinOutput(found: Inspection, output: string, { start, indent = 0 }: Code): Inspection {
  if (start === 0) return found
  const origin = positionAt(output, start)
  const move = ({ line = 1, column = 1 }: Partial<Position>): Position => ({
    line: line + origin.line - 1,
    column: line === 1 ? column + origin.column - 1 : column + indent,
  })
  const { problem, highlights } = found
  const place = problem?.line ? { ...move(problem), further_errors: problem.further_errors?.map(move) } : {}
  const spans = Object.entries(highlights ?? {}).map(([kind, all]) => [kind, all.map((at) => at + start)])
  return {
    problem: problem && { ...problem, ...place },
    highlights: highlights && indent === 0 ? Object.fromEntries(spans) : undefined,
  }
}

async function invalidCall(output: Subject, parsers: Parsers): Promise<Found> {
  const { tools } = output
  // Stored outputs may come without their tools.
  if (!tools) return undefined
  for (const call of callsMade(output).filter(({ isServer }) => !isServer)) {
    const invalid = (message: string): Problem => ({ kind: 'invalid-call', message, ...call.position })
    const tool = tools.find(({ name }) => name === call.name)
    if (!tool)
      return invalid(
        `It called ${call.name}, which is not one of the tools: ${listOf(tools.map(({ name }) => name))}.`,
      )
    const problem = tool.input_schema && (await checkInput(call.input, schemaCheckOf(tool), parsers))
    if (problem) return invalid(`The call of ${call.name} does not fit its input_schema. ${problem.message}`)
  }
}

/** Every call of the first tool that is wanted must fit `schema`, and one of them must have `fields`. */
async function wrongInput(output: Subject, all: Checks, parsers: Parsers): Promise<Found> {
  const calls = callsMade(output)
  const tool = wantedCalls(all)[0] ?? (output.calls ?? calls)[0]?.name
  const problemsWith = (checks: Checks): Promise<Found[]> =>
    Promise.all(
      calls
        .filter((call) => isCallTo(tool, call))
        .map(async (call) => {
          const problem = await checkInput(call.input, checks, parsers)
          return problem && { ...problem, ...call.position }
        }),
    )
  const misfit = all.schema && (await problemsWith({ schema: all.schema })).find(Boolean)
  const mismatches = all.fields ? await problemsWith({ fields: all.fields }) : []
  const problem = misfit ?? (mismatches.every(Boolean) ? mismatches[0] : undefined)
  return problem && { ...problem, message: `It called ${tool} with the wrong input. ${problem.message}` }
}

async function forbiddenCall(output: Subject, rules: SyntaxRules, parsers: Parsers): Promise<Found> {
  const checks = filterChecks(rules.checks, ({ forbids }) => forbids)
  if (checkNames(checks).length === 0) return undefined
  for (const call of callsMade(output)) {
    const problem = await checkText(searchedText({ text: '', calls: [call] }), checks, parsers)
    if (problem)
      return { ...problem, message: `It called ${call.name}. ${problem.message}`, ...call.position }
  }
}

/** What the checks on text read. Arguments are written without JSON's escapes, so that a check finds their values. */
function searchedText({ text, calls }: Pick<Output, 'text' | 'calls'>): string {
  const unescape = (escape: string): string => JSON.parse(`"${escape}"`) as string
  const written = withCalls('', calls).replace(/\\(?:u[\da-f]{4}|["\\bfnrt])/g, unescape)
  return [text.trim(), written].filter(Boolean).join('\n\n')
}

/** The API reads a tool's schema in one way, whatever draft its `$schema` names. */
export function schemaCheckOf({ input_schema: schema }: Tool): Checks {
  return { schema: [JSON.stringify({ ...schema, $schema: undefined })] }
}

function checkInput(input: unknown, checks: Checks, parsers: Parsers): Promise<Found> {
  return checkText(JSON.stringify(input ?? null), checks, parsers, 'json')
}

async function checkText(text: string, checks: Checks, parsers: Parsers, format = FREE_TEXT): Promise<Found> {
  if (checkNames(checks).length === 0) return undefined
  const rules = { format, dialect: undefined, checks, onlyCode: false, allowFences: false }
  return (await parsers.inspect(text, rules)).problem
}
