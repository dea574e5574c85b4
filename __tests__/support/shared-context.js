// Suites whose cases share 20,000 tokens of system prompt, and what their input is billed.
const HANDBOOK = 'Refunds take 5 days. Exchanges are free. '.repeat(2000).slice(0, 80_000)

// Dollars per million input tokens. On both models a read costs a tenth of that, and a write a quarter more.
const INPUT_PRICES = { 'claude-haiku-5-5': 0.1, 'claude-sonnet-5-6': 2 }

export function sharedContextSuite({
  inVariable = false,
  hasTask = true,
  size = 30,
  settings = 'checklist: true',
}) {
  const field = hasTask ? 'task' : 'order'
  return {
    'dualgrade.yml': [
      'dataset: cases.json\nprompt: prompt.md\nsystem: system.md\nformat: text',
      inVariable ? 'vars: {handbook: {file: handbook.md}}' : '',
      settings,
    ].join('\n'),
    'handbook.md': HANDBOOK,
    'system.md': `Answer from this handbook.\n\n${inVariable ? '{{handbook}}' : HANDBOOK}`,
    'prompt.md': `A customer writes: {{${field}}}`,
    'cases.json': Array.from({ length: size }, (_, n) => ({
      [field]: `When is order ${n} refunded?`,
      ...(hasTask && { criteria: 'Gives the number of days.' }),
    })),
  }
}

/** The stand-in's bill for input, as a share of what the same tokens cost uncached. */
export function billedShare(billed) {
  const total = (read, write) =>
    billed.reduce(
      (sum, usage) =>
        sum +
        INPUT_PRICES[usage.model] *
          (usage.input_tokens +
            read * (usage.cache_read_input_tokens ?? 0) +
            write * (usage.cache_creation_input_tokens ?? 0)),
      0,
    )
  return total(0.1, 1.25) / total(1, 1)
}
