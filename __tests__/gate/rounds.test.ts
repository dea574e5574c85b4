import { expect, it } from 'vitest'
import { estimateRun } from '../../src/run/estimate.js'
import { apiError } from '../support/anthropic-rules.js'
import { CARELESS, dropScript, mergedWith } from '../support/drop.js'
import { jsonCases, suiteOf } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'

const AUTO = 'repeats: auto'
const NO_JUDGE = 'judge-model: none'
const LIMIT = { maxRegression: 0.5 }
const careless = (size, spoiled, settings = AUTO) =>
  pullRequest(suiteOf(jsonCases(size), settings), CARELESS, dropScript(spoiled))

it('proves a drop on three cases at the first look, and a rerun makes no call', async () => {
  const { run, api } = await careless(3, 3)
  const results = await run(LIMIT)
  expect(results).toMatchObject({
    status: 'failed',
    repeats: 9,
    warnings: [],
    comparison: { verdict: 'worse', rounds: 9, broken: [] },
  })
  expect(results.comment).toContain('Worse than the base')
  expect(estimateRun(results.plan)).toMatchObject({ usual: { calls: 111 }, worst: { calls: 804 } })
  expect(api.served).toHaveLength(108)
  expect((await run(LIMIT)).comparison).toEqual(results.comparison)
  expect(api.served).toHaveLength(108)
})

it('the estimate allows for the search for broken cases', async () => {
  const { run } = await careless(4, 0, '')
  expect(estimateRun((await run()).plan)).toMatchObject({ usual: { calls: 16 }, worst: undefined })
  expect(estimateRun((await run({ maxBroken: 0 })).plan)).toMatchObject({
    usual: { calls: 20 },
    worst: { calls: 320 },
  })
})

it('ignores samples that the cache holds beyond the deciding look', async () => {
  const { run, api } = await careless(5, 0)
  await run({ repeats: 5 })
  api.judge = () => 1
  await run({ repeats: 6 })
  const results = await run(LIMIT)
  expect(results).toMatchObject({
    status: 'passed',
    summary: { score: 10 },
    comparison: { verdict: 'not-worse', rounds: 5 },
  })
  expect(results.comment).toContain('Not worse than the base')
})

it('draws no base for an unchanged prompt, and more rounds only near min-score', async () => {
  const { run, api } = await pullRequest(suiteOf(jsonCases(10), `${AUTO}\n${NO_JUDGE}`))
  expect((await run(LIMIT)).repeats).toBe(3)
  expect(api.served).toHaveLength(30)
  const close = await run({ ...LIMIT, minScore: 10 })
  expect(close).toMatchObject({ status: 'passed', repeats: 20, comparison: { delta: 0 } })
  expect(close.comment).toContain('within noise of the threshold')
})

it('passes after the last look, and says that it cannot tell', async () => {
  const draws = new Map()
  // Each case of the head is valid every other time, and 11 of the base's 20 always are: a drop of exactly the limit, with much noise.
  const model = (prompt) => {
    const number = Number(/\d*$/.exec(prompt))
    draws.set(prompt, (draws.get(prompt) ?? number) + 1)
    return (prompt.startsWith('Carelessly') ? draws.get(prompt) % 2 : number < 11) ? '{}' : '{'
  }
  const suite = suiteOf(jsonCases(20), `${AUTO}\n${NO_JUDGE}\nmin-score: 0`)
  const results = await (await pullRequest(suite, CARELESS, { model })).run(LIMIT)
  expect(results).toMatchObject({
    status: 'passed',
    comparison: { delta: -0.5, verdict: 'unclear', rounds: 10 },
  })
  expect(results.comment).toMatch(/Cannot tell .* still inconclusive after 10 rounds/s)
})

it('names a broken case without max-broken, and the search for it changes no row or rule', async () => {
  const { run, api } = await careless(30, 1)
  api.judge = ({ output }) => (output === '"good"' ? 10 : 2)
  const results = await run(LIMIT)
  expect(results).toMatchObject({ status: 'passed', repeats: 1, comparison: { broken: ['case-0'] } })
  expect(results.results).toHaveLength(30)
  // Two outputs for each case, one verdict where they are equal, and six more pairs for the broken one.
  expect(api.served).toHaveLength(91 + 6 * 4)
  expect(results.comment).toContain('**Broken:** `case-0`')

  let calls = 0
  api.intercept = () => (++calls > 91 ? Promise.reject(apiError(401)) : undefined)
  expect(await run({ ...LIMIT, cache: false })).toMatchObject({
    status: 'passed',
    summary: { errors: 0 },
    notes: [expect.stringContaining('The search for broken cases was not finished (1 case): case-0.')],
  })
})

it('is incomplete when max-cost is reached before the verdict is clear', async () => {
  const results = await (await careless(3, 3)).run({ ...LIMIT, maxCost: 0.18, concurrency: 1 })
  expect([results.status, results.reason_kinds[0]]).toEqual(['incomplete', 'cost-cap'])
})

it('an errored sample drops only its pair, and its case counts once toward max-errors', async () => {
  const { run, api } = await careless(3, 3)
  let refusals = 0
  api.intercept = ({ messages }) => {
    if (/^Carelessly.*0$/.test(messages[0].content) && refusals++ < 2) throw apiError(400)
  }
  const results = await run({ ...LIMIT, maxErrors: 1 })
  expect(results).toMatchObject({
    status: 'failed',
    summary: { errors: 1, score: 8.5 },
    comparison: { delta: -1.5 },
  })
  expect(results.comparison.cases).toHaveLength(3)
})

it('draws no further, and gives no verdict, once errors have made the run incomplete', async () => {
  const { run, api } = await careless(3, 3)
  let verdicts = 0
  api.judge = () => (verdicts++ % 2 ? 10 : 2)
  api.model = (prompt) => JSON.stringify(prompt)
  api.intercept = ({ messages }) => {
    if (/^Carelessly.*0$/.test(messages[0].content)) throw apiError(400)
  }
  const results = await run(LIMIT)
  expect(results).toMatchObject({ status: 'incomplete', repeats: 9 })
  expect(results.comment).not.toMatch(/worse than/i)
})

it('warns that rounds cannot prove drift on a few cases', async () => {
  const { run } = await careless(1, 0, `${AUTO}\n${NO_JUDGE}`)
  const { warnings } = await run(LIMIT, { base: undefined, history: { entries: [] } })
  expect(warnings).toEqual([expect.stringContaining('On a schedule, max-regression can never fail')])
})

it('works through batches', async () => {
  const { run, api } = await careless(13, 13, `${AUTO}\nbatch: true`)
  expect((await run(LIMIT)).comparison).toMatchObject({ verdict: 'worse', rounds: 2 })
  expect(api.received).toEqual([])
})

it('grades stored outputs once', async () => {
  const { run } = await pullRequest(
    suiteOf(
      jsonCases(2, () => ({ out: '"good"' })),
      `${AUTO}\noutput-field: out`,
    ),
  )
  expect((await run()).results).toHaveLength(2)
})

it('runs both commands in rounds', async () => {
  const program = (word) => ({ 'app.sh': `echo '${word}'` })
  const world = await mergedWith({
    'dualgrade.yml': `dataset: a.json\ncommand: sh app.sh\n${AUTO}\n${NO_JUDGE}\nmin-score: 0`,
    'a.json': jsonCases(3),
    ...program('{}'),
  })
  world.commit()
  world.write(program('{'))
  const { results } = await world.cli(['run', '--base', 'HEAD', '--max-regression', '0.5'])
  expect(results).toMatchObject({ status: 'failed', comparison: { verdict: 'worse', rounds: 9 } })
})
