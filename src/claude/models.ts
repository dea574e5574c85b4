// Model ids on each provider, and what each model accepts.
import type { Settings } from '../settings/schema.js'

const MIN_CACHED_TOKENS: [RegExp, number][] = [
  [/claude-(haiku-4-5|opus-4-[56])/, 4096],
  [/claude-opus-4-7/, 2048],
  [/claude-(haiku-5-5|sonnet-5-[56]\b|opus-5|fable-5|mythos-5)/, 512],
]

/** The shortest prefix that the prompt cache keeps. Where that is not published, it is taken to be Sonnet 5's. */
export function minCachedTokens(model: string): number {
  return MIN_CACHED_TOKENS.find(([models]) => models.test(model))?.[1] ?? 1024
}

/** The clouds retire models later, and on dates of their own. */
export function isRetired(model: string, provider: Settings['provider']): boolean {
  return (
    provider === 'anthropic' &&
    /^claude-(instant|[123]\b|sonnet-4(-[05])?(-\d{8}|-latest)?$|opus-4(-[01])?(-\d{8}|-latest)?$)/.test(
      model,
    )
  )
}

/** From the 5.1 and 5.5 models on, except Haiku 5.5, `tool_choice` may only be `auto` or `none`. */
export function canForceTool(model: string): boolean {
  return model.includes('claude-haiku-5-5') || !/claude-[a-z]+-(5-\d\b|[6-9])/.test(model)
}

interface ModelOptions {
  model: string
  maxTokens: number
  effort?: unknown
}

/** Why the API would refuse every request with these options. */
export function modelFault({ model, maxTokens, effort }: ModelOptions): string | undefined {
  if (!model.includes('claude-haiku-4-5')) return undefined
  if (effort) return `${model} does not take effort. Remove effort, or set another model.`
  return maxTokens > 64_000
    ? `${model} writes 64000 tokens at most, and max-tokens is ${maxTokens}. Lower it, or set another model.`
    : undefined
}

// Such as us.anthropic.claude-haiku-4-5-20251001-v1:0, which can also end an ARN.
const BEDROCK_ID = /^(?:arn:[^/]+\/)?(?:([a-z-]+)\.)?anthropic\.(claude-.+?)(?:-v\d+(?::\w+)*)?$/
// The ARN of an application inference profile or of provisioned throughput does not name its model.
const BEDROCK_ARN = /^arn:aws[\w-]*:bedrock:/

// The clouds know these only by their dates.
const DATES: Record<string, string> = {
  'claude-haiku-4-5': '20251001',
  'claude-sonnet-4-5': '20250929',
  'claude-opus-4-5': '20251101',
  'claude-opus-4-1': '20250805',
}

export function isBedrockId(model: string): boolean {
  return BEDROCK_ID.test(model) || BEDROCK_ARN.test(model)
}

/** The Anthropic API's id for a cloud's id. Any other name is returned as it is. */
export function anthropicId(model: string): string {
  return BEDROCK_ID.exec(model)?.[2] ?? model.replace(/^(claude-.+?)(?:-v\d+)?@(\d{8})$/, '$1-$2')
}

/** The model that an id names, without a gateway's prefix, a cloud's wording or a date. */
export function modelName(model: string): string {
  const id = anthropicId(model.slice(model.lastIndexOf('/') + 1))
  return id.startsWith('claude-') ? id.replaceAll('.', '-').replace(/-(\d{8}|latest|0)$/, '') : model
}

/** A prompt that ships on Bedrock can be tested on the Anthropic API. The clouds map ids as they send them. */
export function modelOnProvider(model: string | undefined, provider: string): string | undefined {
  return model && provider === 'anthropic' && isBedrockId(model) ? anthropicId(model) : model
}

export function isRegionalBedrockId(model: string): boolean {
  const match = BEDROCK_ID.exec(model)
  return match !== null && match[1] !== 'global'
}

export function bedrockId(model: string): string {
  if (isBedrockId(model) || !model.startsWith('claude-')) return model
  const id = withDate(anthropicId(model))
  const version = /-\d{8}$/.test(id) ? '-v1:0' : id === 'claude-opus-4-6' ? '-v1' : ''
  return `global.anthropic.${id}${version}`
}

export function vertexId(model: string): string {
  return model.includes('@') ? model : withDate(anthropicId(model)).replace(/-(\d{8})$/, '@$1')
}

function withDate(id: string): string {
  return Object.hasOwn(DATES, id) ? `${id}-${DATES[id]}` : id
}
