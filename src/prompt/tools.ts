import { canForceTool } from '../claude/models.js'
import { readText, type Files } from '../input/files.js'
import { badInput } from '../input/faults.js'
import { asFields, type Fields } from '../input/values.js'
import { parseYaml } from '../input/yaml.js'
import type { Config } from '../settings/config.js'
import { remarkOnOthers, type Remark } from '../suite/read-transcript.js'
import { parseJson } from '../input/json.js'
import { readToolSet, refuseUnknownTool, type ToolSet } from '../suite/tools.js'

/** The tools of the `tools` setting, or else the prompt's own. */
export async function loadTools(
  files: Files,
  config: Config,
  own: ToolSet | undefined,
  warn: Remark,
): Promise<ToolSet | undefined> {
  const file = config.settings.tools
  if (!file) return own
  const remarks = new Set<string>(own ? ["it is sent in place of the prompt's own tools."] : [])
  const request = asRequest(await readText(files, file, config.placeOf('tools')), file)
  const remark = (text: string): void => void remarks.add(text)
  const set = readToolSet(request, { file }, remark)
  if (!set)
    throw badInput('this file has no tools. Write a list of {name, description, input_schema}.', { file })
  remarkOnOthers(request, TOOL_KEYS, 'this file', remark)
  for (const text of remarks) warn(`${file}: ${text}`)

  const choice = set.choice ?? own?.choice
  if (choice?.name) refuseUnknownTool(choice.name, set.tools, 'tool_choice', own?.place)
  return { ...set, choice }
}

const TOOL_KEYS = ['tools', 'functions', 'tool_choice', 'function_call', 'parallel_tool_calls']

/** The file holds a list of tools, one tool, or `tools` with any `tool_choice`. */
function asRequest(text: string, file: string): Fields {
  const value = /\.json$/i.test(file) ? parseJson(text, file).value : parseYaml(text, file).documents[0]
  const fields = asFields(value)
  return fields.has('tools') || fields.has('functions') ? fields : new Map([['tools', value ?? null]])
}

/** Newer models refuse a request that forces a call. */
export function toolSetForModel(
  set: ToolSet | undefined,
  model: string,
  remark: Remark,
): ToolSet | undefined {
  if (!set?.choice || ['auto', 'none'].includes(set.choice.type) || canForceTool(model)) return set
  const { name: _name, ...choice } = set.choice
  remark(
    `tool_choice is sent as "auto", because ${model} cannot be forced to call a tool. To require a call, set checks.calls.`,
  )
  return { ...set, choice: { ...choice, type: 'auto' } }
}

/** For the history's fingerprint, and for showing what changed. */
export function describeTools(set: ToolSet | undefined): string {
  if (!set) return ''
  const choice = set.choice ? `\n[tool_choice] ${JSON.stringify(set.choice)}\n` : ''
  return `\n${set.tools.map(describeTool).join('')}${choice}`
}

function describeTool({ name, ...tool }: ToolSet['tools'][number]): string {
  const lines = Object.entries(tool).map(
    ([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value, null, 2)}\n`,
  )
  return `\n[tool ${name}]\n${lines.join('')}`
}
