import { expect, it } from 'vitest'
import { CostMeter } from '../../src/claude/cost-meter.js'
import { costOf, isUnderListPrice } from '../../src/claude/prices.js'
import { readReply } from '../../src/claude/request.js'
import { costText } from '../../src/report/cost.js'
import { billOf } from '../../src/run/estimate.js'
import { planOf, refusalOf, suiteOf } from '../support/fixtures.js'
import { sharedContextSuite } from '../support/shared-context.js'

const { tokens } = readReply({
  content: [],
  usage: {
    input_tokens: 1e6,
    output_tokens: 0,
    cache_read_input_tokens: 10e6,
    cache_creation_input_tokens: 3e6,
    cache_creation: { ephemeral_5m_input_tokens: 2e6, ephemeral_1h_input_tokens: 1e6 },
  },
})

it.each([
  ['claude-sonnet-5-6', {}, 2 + 10 * 0.1 + 2 * 2.5 + 4],
  ['claude-opus-5-6', {}, 4 + 10 * 0.2 + 2 * 5 + 8],
  ['claude-haiku-5-5', {}, 0.5 + 10 * 0.05 + 2 * 0.625 + 1],
  ['claude-sonnet-5-6', { batch: true }, 6],
  ['mine', { prices: { mine: { input: 2, output: 9 } } }, 13],
  [
    'mine',
    { prices: { mine: { input: 1, output: 9, 'cache-read': 0, 'cache-write': 3, 'cache-write-1h': 7 } } },
    14,
  ],
])('prices reads and both kinds of write on %s with %j', (model, pricing, cost) => {
  expect(costOf(model, tokens, pricing)).toBeCloseTo(cost, 9)
})

it('finds a cache price that is under the list price', () => {
  const listed = { input: 3, output: 15, 'cache-read': 0.3, 'cache-write': 3.75, 'cache-write-1h': 6 }
  expect(isUnderListPrice('claude-sonnet-4-6', listed)).toBe(false)
  expect(isUnderListPrice('claude-opus-5-6', { input: 4, output: 20 })).toBe(false)
  for (const key of Object.keys(listed))
    expect(isUnderListPrice('claude-sonnet-4-6', { ...listed, [key]: listed[key] - 0.01 })).toBe(true)
})

it.each([
  [undefined, 0.2],
  [{ type: 'ephemeral' }, 0.25],
  [{ type: 'ephemeral', ttl: '1h' }, 0.4],
])('reserves a write for the mark %j', async (mark, worst) => {
  const system = [{ type: 'text', text: 'x'.repeat(100_000), cache_control: mark }]
  const call = { request: { model: 'claude-sonnet-5-6', max_tokens: 1, system, messages: [] } }
  await new CostMeter({}, worst + 0.01).reserve(call)
  await expect(new CostMeter({}, worst).reserve(call)).rejects.toMatchObject({ kind: 'cost-cap' })
})

it.each([
  [
    'claude-sonnet-5-6',
    tokens,
    'Prompt caching saved $16.00 (10,000,000 tokens read, 2,000,000 tokens written for five minutes, 1,000,000 tokens written for an hour).',
  ],
  [
    'claude-sonnet-5-6',
    { input: 2e6, output: 0, cacheRead: 0, cacheWrite: 2e6 },
    'Prompt caching added $1.00 (2,000,000 tokens written for five minutes).',
  ],
  ['mine', { input: 9, output: 0, cacheRead: 9 }, 'Prompt caching: 9 tokens read.'],
])('reports what prompt caching did to the bill of %s', (model, used, sentence) => {
  const meter = new CostMeter({}, undefined)
  meter.record({ role: 'model', request: { model } }, { tokens: used })
  expect(meter.usage.model.input_tokens).toBe(used.input)
  expect(costText({ usage: meter.usage, models: { model, judge: 'none' } })).toContain(sentence)
})

it("refuses a lower cache price under a workflow's cap", async () => {
  const files = suiteOf(undefined, 'prices: {claude-sonnet-5-6: {input: 2, output: 10, cache-write-1h: 2}}')
  expect(await refusalOf(files, { maxCost: 1 })).toContain('under its list price')
  expect(await refusalOf(files)).toBe('It was accepted.')
})

it('estimates one write and then reads, and counts on no read at the highest', async () => {
  const files = sharedContextSuite({ size: 10, settings: 'repeats: 2' })
  const estimateCost = (plan) => ({
    likely: billOf(plan, 2).cost,
    highest: billOf(plan, 2, { isLongest: true, readsCache: false }).cost,
  })
  const [marked, plain] = [
    estimateCost(await planOf(files)),
    estimateCost(await planOf(files, { promptCache: false })),
  ]
  const systemPrompt = (80_000 / 3.5) * 0.1e-6
  expect((plain.likely - marked.likely) / systemPrompt).toBeCloseTo(19 * 0.9 - 0.25, 1)
  expect((marked.highest - plain.highest) / systemPrompt).toBeCloseTo(0.25, 2)
})
