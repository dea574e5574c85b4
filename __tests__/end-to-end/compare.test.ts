import { expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'

const PRICES = 'prices: {big: {input: 10, output: 50}, small: {input: 1, output: 5}}'
const MODELS = ['compare', '--model', 'big', '--model', 'small']
const model = (_prompt, request) => (request.model === 'big' ? '{}' : '{<script>')

it('compares models, and gives the same figures when every reply is cached', async () => {
  const world = await worldWith(suiteOf(jsonCases(6), PRICES), { model })
  expect((await world.cli([...MODELS, '--dry-run'])).stdout).toContain('(24 calls)')
  expect(world.api.received).toEqual([])

  const first = JSON.parse((await world.cli([...MODELS, '--json'])).stdout)
  const billed = world.api.billed.find((call) => call.model === 'small')
  const cost = (billed.input_tokens + 5 * billed.output_tokens) / 1000
  expect(first.candidates).toMatchObject([
    {
      model: 'big',
      prompt: 'prompt.md',
      score: 9.5,
      delta: 0,
      verdict: 'reference',
      latency: { samples: 6 },
    },
    { score: 4.5, delta: -5, verdict: 'worse', syntax_rate: 0, cost_per_1000_usd: expect.closeTo(cost, 6) },
  ])
  expect(JSON.parse((await world.cli([...MODELS, '--json'])).stdout).candidates).toEqual(first.candidates)
  expect(world.api.served).toHaveLength(24)
  expect(world.read('dualgrade-results/compare.html')).toContain('small is worse than big, by 5.0.')
  expect(world.read('dualgrade-results/compare.html')).not.toContain('<script>')
}, 120_000)

it('gives no score or verdict when max-cost stops it', async () => {
  const world = await worldWith(suiteOf(jsonCases(6), PRICES), { model })
  const { code, stdout } = await world.cli([...MODELS, '--max-cost', '0.01'])
  expect(code).toBe(3)
  expect(stdout).toMatch(/small +– +– +– +incomplete/)
  expect(stdout).toContain('max-cost of $0.01 was reached')
})

it('draws rounds until the verdict is clear', async () => {
  const world = await worldWith(suiteOf(jsonCases(3), `${PRICES}\njudge-model: none`), { model })
  const { stdout } = await world.cli([...MODELS, '--repeats', 'auto'])
  expect(stdout).toContain('3 cases × 9 rounds')
  expect(stdout).toMatch(/small is worse than big, by 10\.0\. It costs \d+% less\./)
})
