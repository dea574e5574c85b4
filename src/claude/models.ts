/** US dollars per million tokens. */
export interface Price {
  input: number
  output: number
}

export interface Tokens {
  input: number
  output: number
}

// Whole ids only: claude-opus-5 is a prefix of claude-opus-5-6, at another price.
const PRICES: [Price, string[]][] = [
  [{ input: 0.1, output: 0.5 }, ['claude-haiku-5-5']],
  [{ input: 1, output: 5 }, ['claude-haiku-4-5', 'claude-haiku-4-5-20251001']],
  [{ input: 2, output: 10 }, ['claude-sonnet-5-6', 'claude-sonnet-5-5', 'claude-sonnet-5']],
  [{ input: 3, output: 15 }, ['claude-sonnet-4-6']],
  [{ input: 4, output: 20 }, ['claude-opus-5-6', 'claude-opus-5-5']],
  [
    { input: 5, output: 25 },
    [
      'claude-opus-5',
      'claude-opus-4-8',
      'claude-opus-4-7',
      'claude-opus-4-6',
      'claude-opus-4-5',
      'claude-opus-4-5-20251101',
    ],
  ],
  [{ input: 8, output: 40 }, ['claude-fable-5-2']],
  [{ input: 10, output: 50 }, ['claude-fable-5-1', 'claude-fable-5', 'claude-mythos-5-1', 'claude-mythos-5']],
]

const LONG_PROMPT = { model: 'claude-haiku-5-5', overTokens: 100_000, price: { input: 0.5, output: 2.5 } }

export interface Pricing {
  /** From dualgrade.yml; they win over the built-in prices. */
  prices?: Record<string, Price> | undefined
  batch: boolean
}

export function priceOf(model: string, prices: Pricing['prices'] = {}, inputTokens = 0): Price | undefined {
  if (Object.hasOwn(prices, model)) return prices[model]
  const isLong = model === LONG_PROMPT.model && inputTokens > LONG_PROMPT.overTokens
  return isLong ? LONG_PROMPT.price : PRICES.find(([, models]) => models.includes(model))?.[0]
}

/** Dollars, or null when the model's price is unknown. */
export function costOf(model: string, tokens: Tokens, { prices, batch }: Pricing): number | null {
  const price = priceOf(model, prices, tokens.input)
  return price
    ? ((tokens.input * price.input + tokens.output * price.output) / 1e6) * (batch ? 0.5 : 1)
    : null
}

export function isRetired(model: string): boolean {
  return /^claude-(instant|[123]\b|sonnet-4(-[05])?(-\d{8}|-latest)?$|opus-4(-[01])?(-\d{8}|-latest)?$)/.test(
    model,
  )
}

/** From the 5.1 and 5.5 models on, `tool_choice` may only be `auto` or `none`. */
export function canForceTool(model: string): boolean {
  return !/claude-[a-z]+-(5-\d\b|[6-9])/.test(model)
}
