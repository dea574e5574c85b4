// What each model accepts.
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
