import { isBedrockId } from '../claude/models.js'
import { badInput } from '../input/faults.js'
import { asFields, asText, valueAt, type Fields, type Value } from '../input/values.js'
import type { Remark } from '../suite/read-transcript.js'

/** The parts of a request that change a reply, and that Dualgrade cannot send. */
// prettier-ignore
export const UNSENT_PARAMETERS = [
  'stop_sequences', 'stop', 'thinking', 'reasoning_effort', 'output_config', 'output_format', 'response_format',
  'mcp_servers', 'container', 'context_management', 'betas', 'frequency_penalty', 'presence_penalty', 'logit_bias',
]

// As promptfoo, LiteLLM and Genkit write them.
const PROVIDER_PREFIX =
  /^(anthropic|bedrock|vertex(_?ai)?|azure(_ai)?)[/:]((messages|chat|converse|invoke)[/:])?/i
const TOKEN_LIMIT = /^max_?(output_?|completion_?)?tokens$/i
const SAMPLING = /^(temperature|top_?[pk]|seed)$/i
const NAME_PATHS = [['id'], ['configuration', 'name'], ['configuration', 'azure_deployment']]

export function claudeModel(name: string): string | undefined {
  const id = name.trim().replace(PROVIDER_PREFIX, '')
  return /^claude-./i.test(id) || isBedrockId(id) ? id : undefined
}

export function tokenLimit(key: string, value: Value | undefined, file: string): number {
  const limit = Number(asText(value))
  if (!Number.isInteger(limit) || limit < 1) throw badInput(`${key} must be a whole number.`, { file })
  return limit
}

/** The model that a prompt file names. It remarks on the settings that cannot be honoured. */
export function readModelChoice(
  header: Fields,
  file: string,
  remark: Remark,
): { model?: string; maxTokens?: number } {
  const written = header.get('model')
  const name = asText(
    written instanceof Map ? NAME_PATHS.map((path) => valueAt(written, path)).find(Boolean) : written,
  )
  const maps = [
    header.get('modelParameters'),
    valueAt(written, ['options']),
    valueAt(written, ['parameters']),
  ]
  const parameters = [...header]
    .filter(([key]) => TOKEN_LIMIT.test(key) || SAMPLING.test(key) || UNSENT_PARAMETERS.includes(key))
    .concat(maps.flatMap((map) => [...asFields(map)]))

  const model = claudeModel(name)
  if (name && !model) remark(`the model ${name} and its token limit are not applied: Dualgrade runs Claude.`)
  let maxTokens: number | undefined
  for (const [key, value] of parameters) {
    if (SAMPLING.test(key)) remark(`${key} is not applied: the API no longer accepts it.`)
    else if (!TOKEN_LIMIT.test(key)) remark(`${key} is not applied: Dualgrade has no such setting.`)
    else if (model || !name) maxTokens = tokenLimit(key, value, file)
  }
  if (header.has('evaluators'))
    remark('evaluators are not applied: the judge and the parser grade. Write them as criteria or checks.')
  if (asText(header.get('responseFormat')) === 'json_object')
    remark(
      'responseFormat json_object is not applied: Claude needs a schema. Set "format: json" to check the syntax.',
    )
  return { model, maxTokens }
}
