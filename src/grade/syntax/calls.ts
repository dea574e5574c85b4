import { listOf } from '../../input/words.js'
import type { Checks } from '../../suite/checks.js'
import type { Tool, ToolCall } from '../../suite/tools.js'
import { withCalls, type Output } from '../output.js'
import type { Parsers } from './parsers.js'
import type { Problem } from './problem.js'

/** The first of: a call that does not fit its tool, and the wrong arguments. */
export async function callsProblem(
  { calls = [], tools }: Output,
  { calls: wanted, fields, schema }: Checks,
  parsers: Parsers,
): Promise<Problem | undefined> {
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

/** What the checks on text read. Arguments are written without JSON's escapes, so that a check finds their values. */
export function searchedText({ text, calls }: Output): string {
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
