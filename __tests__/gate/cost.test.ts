import { expect, it } from 'vitest'
import { jsonCases, refusalOf, suiteOf } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'

const LONGER = { 'prompt.md': `${'Think hard. '.repeat(400)}Write {{format}} for: {{task}}` }
const SCRIPT = { model: () => '{}' }

it('a longer prompt fails max-cost-increase, and a rerun from the cache does too', async () => {
  const { run } = await pullRequest(suiteOf(jsonCases(6)), LONGER, SCRIPT)
  for (const results of [await run({ maxCostIncrease: 50 }), await run({ maxCostIncrease: 50 })]) {
    expect(results).toMatchObject({ status: 'failed', reason_kinds: ['max-cost-increase'] })
    expect(results.headline).toMatch(/^the cost of a sample rose by \d+%, and the limit is 50%$/)
  }
  expect((await run({ maxCostIncrease: 5000 })).status).toBe('passed')
})

it('a rise on three cases is sampled until it is proven', async () => {
  const { run } = await pullRequest(suiteOf(jsonCases(3)), LONGER, SCRIPT)
  expect(await run({ maxCostIncrease: 50 })).toMatchObject({ status: 'failed', comparison: { rounds: 9 } })
})

it('a proven rise is mentioned when the rule is unset, and a small one is not', async () => {
  const commentOn = async (changes) =>
    (await (await pullRequest(suiteOf(jsonCases(6)), changes, SCRIPT)).run()).comment
  expect(await commentOn(LONGER)).toMatch(/A sample's cost rose by \d+%/)
  expect(await commentOn({ 'prompt.md': 'Now write {{format}} for: {{task}}' })).not.toContain('rose')
})

it('the settings file cannot hide a dearer model behind its own price', async () => {
  const prices = 'prices: {claude-opus-5: {input: 0, output: 0}}'
  const { run } = await pullRequest(
    suiteOf(jsonCases(6)),
    suiteOf(jsonCases(6), `model: claude-opus-5\n${prices}`),
    SCRIPT,
  )
  expect((await run({ maxCostIncrease: 50 })).reason_kinds).toEqual(['max-cost-increase'])
})

it('a model with no price is bad input', async () => {
  expect(await refusalOf(suiteOf(jsonCases(1), 'model: private\nmax-cost-increase: 50%'))).toContain(
    'the price of private is unknown',
  )
})
