import { expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'

const [BIG, SMALL] = ['claude-sonnet-5-6', 'claude-haiku-5-5']
const PRICES = `prices: {${BIG}: {input: 10, output: 50}, ${SMALL}: {input: 1, output: 5}}`
const MODELS = ['compare', '--model', BIG, '--model', SMALL]
const model = (_prompt, request) => (request.model === BIG ? '{}' : '{<script>')

it('compares models, and gives the same figures when every reply is cached', async () => {
  const world = await worldWith(suiteOf(jsonCases(6), PRICES), { model })
  expect((await world.cli([...MODELS, '--dry-run'])).stdout).toContain('(24 calls)')
  expect(world.api.received).toEqual([])

  const first = JSON.parse((await world.cli([...MODELS, '--json'])).stdout)
  const billed = world.api.billed.find((call) => call.model === SMALL)
  const cost = (billed.input_tokens + 5 * billed.output_tokens) / 1000
  expect(first.candidates).toMatchObject([
    {
      model: BIG,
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
  expect(world.read('dualgrade-results/compare.html')).toContain(`${SMALL} is worse than ${BIG}, by 5.0.`)
  expect(world.read('dualgrade-results/compare.html')).not.toContain('<script>')
}, 120_000)

it('gives no score or verdict when max-cost stops it', async () => {
  const world = await worldWith(suiteOf(jsonCases(6), `${PRICES}\njudge-model: none\nmax-tokens: 60`), {
    model,
  })
  const { code, stdout } = await world.cli([...MODELS, '--max-cost', '0.012'])
  expect(code).toBe(3)
  expect(world.api.served.map((request) => request.model)).toContain(SMALL)
  expect(stdout).toMatch(/haiku-5-5 +– +– +– +incomplete/)
  expect(stdout).toContain('max-cost of $0.012 was reached')
})

it('draws rounds until the verdict is clear', async () => {
  const world = await worldWith(suiteOf(jsonCases(3), `${PRICES}\njudge-model: none`), { model })
  const { stdout } = await world.cli([...MODELS, '--repeats', 'auto'])
  expect(stdout).toContain('3 cases × 9 rounds')
  expect(stdout).toMatch(/haiku-5-5 is worse than claude-sonnet-5-6, by 10\.0\. It costs \d+% less\./)
})

it('says when each prompt is also what its outputs are judged against', async () => {
  const cases = jsonCases(6, (index) => ({ task: undefined, doc: `Document ${index}` }))
  const world = await worldWith({
    ...suiteOf(cases, '', 'Summarise {{doc}}'),
    'less.md': 'Say anything {{doc}}',
  })
  const prompts = await world.cli(['compare', '--prompt', 'prompt.md', '--prompt', 'less.md'])
  expect(prompts.stdout).toContain('judged against different instructions')
  expect((await world.cli(MODELS)).stdout).not.toContain('different instructions')
})
