import { listOf } from '../../input/words.js'
import { NO_CALLS, wantedCalls, type Checks } from '../../suite/checks.js'
import type { Tool, ToolCall } from '../../suite/tools.js'
import { withCalls, type Output } from '../output.js'
import type { Parsers } from './parsers.js'
import type { Problem } from './problem.js'

/** The first of: the wrong tools, a call that does not fit its tool, and the wrong arguments. */
export async function callsProblem(
  { calls = [], tools }: Output,
  { calls: wanted, fields, schema }: Checks,
  parsers: Parsers,
): Promise<Problem | undefined> {
  const failure = wanted && callsFailure(wanted, calls)
  if (failure) {
    const absent = tools && absentTool({ calls: wanted }, tools)
    const hint = absent ? ` No tool named ${absent} was offered.` : ''
    return { kind: 'check', message: `The calls check failed: ${failure}.${hint}` }
  }
  // Stored outputs may come without their tools.
  for (const call of tools ? calls : []) {
    const message = await invalidCall(call, tools ?? [], parsers)
    if (message) return { kind: 'invalid-call', message }
  }
  const subject = wanted?.[0] ?? calls[0]?.name
  const inputs = calls.filter(({ name }) => name === subject).map(({ input }) => input)
  const problemsWith = (checks: Checks): Promise<(Problem | undefined)[]> =>
    Promise.all(inputs.map((input) => checkInput(input, checks, parsers)))
  const misfit = schema && (await problemsWith({ schema })).find(Boolean)
  if (misfit) return { ...misfit, message: `It called ${subject} with the wrong input. ${misfit.message}` }
  const problems = fields ? await problemsWith({ fields }) : []
  return problems.every(Boolean) ? problems[0] : undefined
}

/** A tool that must be called, but is not among these. */
export function absentTool(checks: Checks, tools: Tool[]): string | undefined {
  return wantedCalls(checks).find((name) => tools.every((tool) => tool.name !== name))
}

/** What the checks on text read. Arguments are written without JSON's escapes, so that a check finds their values. */
export function searchedText({ text, calls }: Output): string {
  const written = withCalls('', calls).replace(
    /\\(?:u[\da-f]{4}|["\\bfnrt])/g,
    (escape) => JSON.parse(`"${escape}"`) as string,
  )
  return [text.trim(), written].filter(Boolean).join('\n\n')
}

function callsFailure(wanted: string[], calls: ToolCall[]): string | undefined {
  const made = listOf(calls.map(({ name }) => name)) || 'no tool'
  if (wanted[0] === NO_CALLS) return calls.length > 0 ? `expected no call, but it called ${made}` : undefined
  if (isMadeInOrder(wanted, calls)) return undefined
  const isOutOfOrder = isMadeInOrder(
    wanted,
    calls.map(({ name, input }) => ({ name, input })),
  )
  return `expected ${listOf(wanted)}${isOutOfOrder ? ' in that order' : ''}, but it called ${made}`
}

/** Each name takes the earliest unused call that is not in an earlier reply than the name before it. */
function isMadeInOrder(wanted: string[], calls: ToolCall[]): boolean {
  const unused = [...calls]
  let earliest = 0
  return wanted.every((wantedName) => {
    const index = unused.findIndex(({ name, reply = 0 }) => name === wantedName && reply >= earliest)
    if (index >= 0) earliest = unused.splice(index, 1)[0]?.reply ?? 0
    return index >= 0
  })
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
