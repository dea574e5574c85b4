// What the Messages API refuses on current models.
import { contentFault } from './anthropic-content.js'
import { mediaFault } from './anthropic-media.js'
import { Refusal } from './server.js'

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  529: 'overloaded_error',
}

export function apiError(status, message = 'Scripted failure', { headers, code } = {}) {
  const error = { type: ERROR_TYPES[status] ?? 'api_error', message, details: code && { error_code: code } }
  return new Refusal(status, { type: 'error', error, request_id: 'req_1' }, headers)
}

const MODELS = /^(claude-(haiku-[45]-5|sonnet-(4-6|5|5-[56])|opus-(4-6|5|5-[56]))|private-model)$/
const FIELDS = new Set([
  'model',
  'max_tokens',
  'messages',
  'system',
  'output_config',
  'stream',
  'metadata',
  'tools',
  'tool_choice',
  'cache_control',
  'stop_sequences',
  'thinking',
])
const UNSUPPORTED = [
  'minimum',
  'maximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'maxItems',
  'oneOf',
  'not',
  'nullable',
]

export function validate(request) {
  const { model, max_tokens: maxTokens, messages, output_config: config } = request
  const extra = Object.keys(request).find((field) => !FIELDS.has(field))
  if (extra) throw apiError(400, `${extra}: Extra inputs are not permitted`)
  if (!MODELS.test(model)) throw apiError(404, `model: ${model}`)
  if (!Number.isInteger(maxTokens) || maxTokens < 1) throw apiError(400, 'max_tokens: Field required')
  if (messages.at(-1)?.role !== 'user') throw apiError(400, 'The conversation must end with a user message.')
  for (const { role } of messages) {
    if (role !== 'user' && role !== 'assistant') throw apiError(400, `Unexpected role "${role}"`)
  }
  const fault = contentFault(request) ?? mediaFault(request)
  if (fault) throw apiError(400, fault)
  if (config?.effort && model === 'claude-haiku-4-5')
    throw apiError(400, 'This model does not support effort.')
  if (config?.format) validateSchema(config.format.schema)
}

function validateSchema(schema) {
  const keyword = UNSUPPORTED.find((name) => name in schema)
  if (keyword) throw apiError(400, `output_config.format.schema: "${keyword}" is not supported`)
  if (schema.type === 'object' && schema.additionalProperties !== false) {
    throw apiError(400, 'output_config.format.schema: "additionalProperties" must be false')
  }
  for (const inner of [...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), schema.items]) {
    if (inner) validateSchema(inner)
  }
}
