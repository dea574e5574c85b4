import type { Settings } from '../settings/schema.js'
import { isRegionalBedrockId, modelName } from './models.js'

/** US dollars per million tokens, as `prices` in dualgrade.yml gives them. */
type Price = NonNullable<Settings['prices']>[string]

type FullPrice = Record<keyof Price, number>

export interface Tokens {
  /** All of it, with what the prompt cache read and wrote. */
  input: number
  output: number
  cacheRead?: number | undefined
  /** Written for five minutes. */
  cacheWrite?: number | undefined
  cacheWriteHour?: number | undefined
}

// Whole ids only: claude-opus-5 is a prefix of claude-opus-5-6, at another price.
const PRICES: [Price, string[]][] = [
  [{ input: 0.1, output: 0.5 }, ['claude-haiku-5-5']],
  [{ input: 1, output: 5 }, ['claude-haiku-4-5']],
  [{ input: 2, output: 10, 'cache-read': 0.1 }, ['claude-sonnet-5-6', 'claude-sonnet-5-5']],
  [{ input: 2, output: 10 }, ['claude-sonnet-5']],
  [{ input: 3, output: 15 }, ['claude-sonnet-4-6', 'claude-sonnet-4-5', 'claude-sonnet-4']],
  [{ input: 4, output: 20, 'cache-read': 0.2 }, ['claude-opus-5-6', 'claude-opus-5-5']],
  [
    { input: 5, output: 25 },
    ['claude-opus-5', 'claude-opus-4-8', 'claude-opus-4-7', 'claude-opus-4-6', 'claude-opus-4-5'],
  ],
  [{ input: 8, output: 40, 'cache-read': 0.2 }, ['claude-fable-5-2']],
  [{ input: 10, output: 50, 'cache-read': 0.25 }, ['claude-fable-5-1', 'claude-mythos-5-1']],
  [{ input: 10, output: 50 }, ['claude-fable-5', 'claude-mythos-5']],
  [{ input: 15, output: 75 }, ['claude-opus-4-1', 'claude-opus-4']],
]

const LONG_PROMPT = { model: 'claude-haiku-5-5', overTokens: 100_000, price: { input: 0.5, output: 2.5 } }

const REGIONAL_FACTOR = 1.1

export interface Pricing {
  /** From dualgrade.yml; they win over the built-in prices. */
  prices?: Record<string, Price> | undefined
  batch: boolean
  /** Calls go to one region of a cloud, whatever the model's id says. */
  isRegional?: boolean | undefined
}

export function priceOf(
  model: string,
  prices: Pricing['prices'] = {},
  inputTokens = 0,
  isRegional = false,
): FullPrice | undefined {
  const id = modelName(model)
  const isLong = id === LONG_PROMPT.model && inputTokens > LONG_PROMPT.overTokens
  const listed = isLong ? LONG_PROMPT.price : PRICES.find(([, models]) => models.includes(id))?.[0]
  const own = Object.hasOwn(prices, model) ? prices[model] : undefined
  // One price of the user's stands for short prompts, and must not hide the higher one for long prompts.
  if (own && !(isLong && own.input < LONG_PROMPT.price.input)) return withCachePrices(own)
  return listed && withCachePrices(isRegional || isRegionalBedrockId(model) ? regionalPrice(listed) : listed)
}

function regionalPrice({ input, output, 'cache-read': read }: Price): Price {
  const raise = (dollars: number): number => Number((dollars * REGIONAL_FACTOR).toFixed(6))
  return { input: raise(input), output: raise(output), 'cache-read': read && raise(read) }
}

/** No model charges more than a tenth of its input price for a read. */
function withCachePrices(price: Price): FullPrice {
  return {
    ...price,
    'cache-read': price['cache-read'] ?? price.input / 10,
    'cache-write': price['cache-write'] ?? price.input * 1.25,
    'cache-write-1h': price['cache-write-1h'] ?? price.input * 2,
  }
}

/** Whether any part of a price is lower than the built-in one. */
export function isUnderListPrice(model: string, price: Price): boolean {
  const given = withCachePrices(price)
  return Object.entries(priceOf(model) ?? {}).some(([key, listed]) => given[key as keyof Price] < listed)
}

/** Dollars, or null when the price is unknown. `answeredBy` is a model that wrote the reply in place of `asked`. */
export function costOf(asked: string, tokens: Tokens, pricing: Pricing, answeredBy?: string): number | null {
  const { prices = {}, batch, isRegional } = pricing
  // A deployment or a gateway's alias always answers under another name, and the user has said what it costs.
  const model = !answeredBy || (Object.hasOwn(prices, asked) && !priceOf(asked)) ? asked : answeredBy
  const price = priceOf(model, prices, tokens.input, isRegional || isRegionalBedrockId(asked))
  if (!price) return null
  const { input, output, cacheRead = 0, cacheWrite = 0, cacheWriteHour = 0 } = tokens
  const perMillion =
    (input - cacheRead - cacheWrite - cacheWriteHour) * price.input +
    cacheRead * price['cache-read'] +
    cacheWrite * price['cache-write'] +
    cacheWriteHour * price['cache-write-1h'] +
    output * price.output
  return (perMillion / 1e6) * (batch ? 0.5 : 1)
}
