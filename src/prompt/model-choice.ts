import { isBedrockId } from '../claude/models.js'
import { badInput } from '../input/faults.js'
import { asFields, asText, valueAt, type Fields } from '../input/values.js'
import { UNSENT_PARAMETERS } from '../suite/conversation.js'

/** The model that a prompt file names, and what of its settings cannot be honoured. */
export interface ModelChoice {
  model?: string
  maxTokens?: number
  notApplied: string[]
}

// As promptfoo, LiteLLM and Genkit write them.
const PROVIDER_PREFIX =
  /^(anthropic|bedrock|vertex(_?ai)?|azure(_ai)?)[/:]((messages|chat|converse|invoke)[/:])?/i
const TOKEN_LIMIT = /^max_?(output_?|completion_?)?tokens$/i
const SAMPLING = /^(temperature|top_?[pk]|seed)$/i

export function readModelChoice(header: Fields, file: string): ModelChoice {
  const written = header.get('model')
  const namePaths = [['id'], ['configuration', 'name'], ['configuration', 'azure_deployment']]
  const name = asText(
    written instanceof Map ? namePaths.map((path) => valueAt(written, path)).find(Boolean) : written,
  )
  const parameters = [
    ...[...header].filter(
      ([key]) => TOKEN_LIMIT.test(key) || SAMPLING.test(key) || UNSENT_PARAMETERS.includes(key),
    ),
    ...[
      header.get('modelParameters'),
      valueAt(written, ['options']),
      valueAt(written, ['parameters']),
    ].flatMap((map) => [...asFields(map)]),
  ]

  const id = name.trim().replace(PROVIDER_PREFIX, '')
  const choice: ModelChoice = {
    model: /^claude-./i.test(id) || isBedrockId(id) ? id : undefined,
    notApplied: [],
  }
  const isForeign = name !== '' && !choice.model
  if (isForeign)
    choice.notApplied.push(`the model ${name} and its token limit are not applied: Dualgrade runs Claude.`)
  for (const [key, value] of parameters) {
    if (SAMPLING.test(key)) choice.notApplied.push(`${key} is not applied: the API no longer accepts it.`)
    else if (!TOKEN_LIMIT.test(key))
      choice.notApplied.push(`${key} is not applied: Dualgrade has no such setting.`)
    else if (!isForeign) {
      choice.maxTokens = Number(asText(value))
      if (!Number.isInteger(choice.maxTokens) || choice.maxTokens < 1)
        throw badInput(`${key} must be a whole number.`, { file })
    }
  }
  if (header.has('evaluators')) {
    choice.notApplied.push(
      'evaluators are not applied: the judge and the parser grade. Write them as criteria or checks.',
    )
  }
  if (asText(header.get('responseFormat')) === 'json_object') {
    choice.notApplied.push(
      'responseFormat json_object is not applied: Claude needs a schema. Set "format: json" to check the syntax.',
    )
  }
  return choice
}
