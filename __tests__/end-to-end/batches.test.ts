import { expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'

const script = {
  model: (prompt) => JSON.stringify(prompt),
  judge: ({ task, output }) => (output.includes(`${task}"`) ? (Number(task.slice(5)) % 9) + 2 : 1),
}
const sizesOf = (api) => [...api.batches.values()].map(({ role, results }) => [role, results.length])

it('gives the scores of a direct run at half the price, sending errored and expired items again', async () => {
  const world = await worldWith(suiteOf(jsonCases(30), 'cache: false'), script)
  const direct = (await world.cli(['run'])).results
  const faults = ['errored', 'expired']
  world.api.batchFault = () => faults.pop()
  const { results: batched, stderr } = await world.cli(['run', '--batch'])
  expect(batched.results).toEqual(direct.results.map((row) => ({ ...row, seconds: undefined })))
  expect(batched.summary.cost_usd).toBeCloseTo(direct.summary.cost_usd / 2, 10)
  expect(world.api.served).toHaveLength(120)
  expect(stderr).toContain('Batch msgbatch_1: 30 of 30 requests done.')
})

it('remembers an open batch at batch-timeout, also on a schedule, and the next run pays for nothing twice', async () => {
  const world = await worldWith(suiteOf(jsonCases(30)), {
    ...script,
    isBatchDone: ({ role }) => role === 'model',
  })
  const first = await world.action({ batch: true, 'batch-timeout': '3s' }, { event: 'schedule' })
  expect(first.outputs.status).toBe('incomplete')
  expect(first.errors).toContain('batch-timeout was reached')
  world.api.isBatchDone = () => true
  const second = await world.action({ batch: true }, { event: 'schedule' })
  expect(second.results.summary.errors).toBe(0)
  expect(sizesOf(world.api)).toEqual([
    ['model', 30],
    ['judge', 30],
  ])

  await world.action({ batch: true }, { event: 'schedule' })
  expect(world.api.batches.size).toBe(4)
})

it('picks up the batch of a run that was killed', async () => {
  const world = await worldWith(suiteOf(jsonCases(30), 'batch: true'), script)
  const killed = world.startCli(['run'])
  world.api.isBatchDone = () => !killed.child.kill('SIGKILL')
  await killed
  world.api.isBatchDone = () => true
  expect((await world.cli(['run'])).results.summary.errors).toBe(0)
  expect(world.api.served).toHaveLength(60)
})

it('keeps under max-cost', async () => {
  const world = await worldWith(suiteOf(jsonCases(30), 'batch: true'), script)
  const { code, results } = await world.cli(['run', '--max-cost', '0.06'])
  expect(code).toBe(3)
  expect(results.summary.cost_usd).toBeLessThanOrEqual(0.06)
  expect(results.summary.errors).toBeLessThan(30)
})

it('counts a batch that it picks up against max-cost', async () => {
  const world = await worldWith(
    suiteOf(jsonCases(100), 'batch: true\nmodel: claude-opus-5\nmax-tokens: 1000\nmax-cost: 0.5'),
    {
      model: () => JSON.stringify('x'.repeat(4000)),
      isBatchDone: () => false,
    },
  )
  await world.cli(['run', '--batch-timeout', '1s'])
  world.api.isBatchDone = () => true
  const { cost_usd: cost } = (await world.cli(['run'])).results.summary
  expect(cost).toBeGreaterThan(0.4)
  expect(cost).toBeLessThanOrEqual(0.5)
})

it('keeps an open batch through a run of a part of the suite', async () => {
  const world = await worldWith(suiteOf(jsonCases(30), 'batch: true'), {
    ...script,
    isBatchDone: () => false,
  })
  await world.cli(['run', '--batch-timeout', '1s'])
  world.api.isBatchDone = () => true
  await world.cli(['run', '--only', 'case-1'])
  await world.cli(['run'])
  expect(world.api.served).toHaveLength(60)
})

it('finds a batch whose answer was lost, and does not send it again', async () => {
  const world = await worldWith(suiteOf(jsonCases(30), 'batch: true'), {
    ...script,
    afterBatch: () => 'drop',
  })
  expect((await world.cli(['run'])).results.summary.errors).toBe(0)
  expect(world.api.served).toHaveLength(60)
})

it('stops when the API does not know a batch that it has just accepted', async () => {
  const world = await worldWith(suiteOf(jsonCases(3), 'batch: true'), {
    isBatchDone() {
      throw apiError(404)
    },
  })
  expect((await world.cli(['run'])).stdout).toContain('Check that base-url supports batches')
  expect(world.api.batches.size).toBe(1)
})

it('gives a judge that is cut off more room, however many cases share its batch', async () => {
  const world = await worldWith(suiteOf(jsonCases(120), 'batch: true'), {
    judge: (_, request) => (request.max_tokens > 8192 ? 9 : { text: '', stop_reason: 'max_tokens' }),
  })
  expect((await world.cli(['run'])).code).toBe(0)
})
