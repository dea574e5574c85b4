import { hash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { roleOf } from '../support/anthropic.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { Refusal } from '../support/server.js'

const scoreOf = ({ task }) => (Number(task.slice(5)) % 10) + 1

it('with 30% of requests failing, 200 cases get the scores of a clean run', async () => {
  const world = await worldWith(suiteOf(jsonCases(200), 'cache: false'), { judge: scoreOf })
  const clean = (await world.cli(['run'])).results

  // By request and attempt, so that the faults are the same whatever the order of arrival.
  const [attempts, faults] = [new Map(), new Map()]
  const quickly = { headers: { 'retry-after-ms': '1' } }
  world.api.intercept = (request) => {
    const key = JSON.stringify(request)
    attempts.set(key, (attempts.get(key) ?? 0) + 1)
    const roll = hash('sha256', `${attempts.get(key)} ${key}`, 'buffer').readUInt32BE() % 100
    const kinds = [429, 500, 529, 'drop', ...(roleOf(request) === 'judge' ? ['junk'] : [])]
    const fault = roll < 30 ? kinds[roll % kinds.length] : undefined
    faults.set(key, fault)
    if (typeof fault === 'number') throw apiError(fault, 'Scripted failure', quickly)
    return fault
  }
  world.api.judge = (sections, request) =>
    faults.get(JSON.stringify(request)) === 'junk' ? '{"score": ' : scoreOf(sections)
  const stormy = (await world.cli(['run'])).results
  expect(world.api.received.length - 400).toBeGreaterThan(500)
  expect(stormy.summary.errors).toBe(0)
  expect(stormy.results).toEqual(clean.results.map((row) => ({ ...row, seconds: expect.any(Number) })))
})

describe('a fault that every call would meet stops the run, with its remedy', () => {
  it('a wrong key', async () => {
    const world = await worldWith(suiteOf(jsonCases(1000)))
    const run = await world.cli(['run'], { env: { ANTHROPIC_API_KEY: 'sk-ant-wrong' } })
    expect(run.code).toBe(3)
    expect(run.stdout).toContain('Check anthropic-api-key or ANTHROPIC_API_KEY.')
    expect(world.api.received.length).toBeLessThanOrEqual(16)
  })

  it.each([
    ['an unknown model', apiError(404, 'model: claude-nope'), 'Check model'],
    ['a spend limit', apiError(429, 'Limit', { code: 'enforced_spend_limit_reached' }), 'Raise the limit'],
    ['no credit', apiError(400, 'Your credit balance is too low'), 'add credit'],
    [
      'an hour of retry-after',
      apiError(429, 'Later', { headers: { 'retry-after': '3600' } }),
      'a wait of 3600 s',
    ],
  ])('%s', async (_what, refusal, remedy) => {
    const world = await worldWith(suiteOf(jsonCases(100)), { intercept: () => Promise.reject(refusal) })
    const run = await world.cli(['run', '--max-errors', '100', '--report-only'])
    expect(run.code).toBe(3)
    expect(run.stdout).toContain(remedy)
    expect(world.api.received.length).toBeLessThanOrEqual(16)
  })
})

it('max-errors tolerates an error, which is shown and stays out of the mean', async () => {
  const world = await worldWith(suiteOf(), {
    intercept({ messages }) {
      if (messages[0].content.endsWith('Task 1')) throw apiError(400, 'prompt is too long')
    },
  })
  expect((await world.cli(['run'])).code).toBe(3)
  const run = await world.cli(['run', '--max-errors', '1'])
  expect(run.code).toBe(0)
  expect(run.stdout).toContain('passed: 9.5/10 meets the minimum of 8 (1 of 3 cases not graded)')
})

it('free text that a refusal cut short fails as a refusal, and is not judged as an answer', async () => {
  const world = await worldWith(suiteOf([{ task: 'Explain', format: 'text' }]), {
    model: () => ({ text: 'First, take', stop_reason: 'refusal' }),
  })
  const { results } = await world.cli(['run'])
  expect([results.status, world.api.servedTo('judge').length]).toEqual(['failed', 0])
  expect(results.results[0]).toMatchObject({ refused: true, model_score: 1 })
})

// Windows has no signals: killing a process there ends it outright.
it.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
  '%s, even repeated, leaves partial results',
  async (signal) => {
    const world = await worldWith(suiteOf(jsonCases(200), 'concurrency: 2'), { latency: 10 })
    const running = world.startCli(['run'])
    world.api.intercept = () => {
      if (world.api.servedTo('judge').length < 60) return undefined
      running.child.kill(signal)
      setImmediate(() => running.child.kill(signal))
      return new Promise(() => {})
    }
    const { code, results } = await running
    expect([code, results.status, results.reasons[0]]).toEqual([3, 'incomplete', 'The run was interrupted.'])
    expect(results.summary).toMatchObject({ cases: 200, score: 9.5 })
    expect(results.summary.errors).toBeGreaterThan(100)
  },
)

describe('cost', () => {
  it('never passes max-cost, and the run keeps what it has', async () => {
    const world = await worldWith(suiteOf(jsonCases(200)), { latency: 2 })
    const { code, results } = await world.cli(['run', '--max-cost', '0.15'])
    expect(code).toBe(3)
    expect(results.reasons[0]).toContain('max-cost of $0.15 was reached')
    expect(results.summary.cost_usd).toBeLessThanOrEqual(0.15)
    expect(results.summary.score).toBe(9.5)
    expect(results.usage.model.calls + results.usage.judge.calls).toBe(world.api.served.length)
  })

  it('counts a dropped call at its worst case, as it may have been billed', async () => {
    let drops = 0
    const intercept = (request) => (request.model.includes('sonnet') && drops++ < 3 ? 'drop' : undefined)
    const world = await worldWith(suiteOf(jsonCases(1)), { intercept })
    expect((await world.cli(['run', '--max-cost', '0.15'])).results.reason_kinds).toEqual(['cost-cap'])
    expect(drops).toBe(1)
  })

  it('cannot be hidden from the cap by a lower price in dualgrade.yml', async () => {
    const world = await worldWith(suiteOf(jsonCases(1), 'prices: {claude-sonnet-5-6: {input: 2, output: 0}}'))
    expect((await world.action({ 'max-cost': 1 })).errors).toContain('under its list price')
    expect(world.api.received).toEqual([])
  })

  it('waits for calls in flight when only their worst case is in the way', async () => {
    const world = await worldWith(suiteOf(jsonCases(10)), { latency: 5 })
    expect((await world.cli(['run', '--max-cost', '0.15'])).code).toBe(0)
  })

  it('is unknown for an unknown model, which refuses a cap until it is given a price', async () => {
    const world = await worldWith(suiteOf(jsonCases(1), 'model: private-model\ncache: false'))
    expect((await world.cli(['run', '--max-cost', '1'])).stderr).toContain(
      'the price of private-model is unknown',
    )
    expect(world.api.received).toEqual([])
    expect((await world.cli(['run'])).results.summary.cost_usd).toBeNull()
    world.write(
      suiteOf(jsonCases(1), 'model: private-model\nprices: {private-model: {input: 0, output: 1000000}}'),
    )
    const { model } = (await world.cli(['run'])).results.usage
    expect(model.cost_usd).toBe(model.output_tokens)
  })
})

it('streams an output whose limit is too high to wait for', async () => {
  const world = await worldWith(suiteOf(jsonCases(1), 'max-tokens: 64000'))
  expect((await world.cli(['run'])).results.results[0].output).toBe('{"a": 1}')
  expect(world.api.served[0].stream).toBe(true)
})

describe('the syntax rate', () => {
  it('counts a broken output whose judge call failed', async () => {
    const world = await worldWith(suiteOf(jsonCases(3), 'max-errors: 1\nmin-syntax-rate: 1'), {
      model: (prompt) => (prompt.endsWith('0') ? '{broken' : '{}'),
      intercept({ messages }) {
        if (messages[0].content.includes('{broken')) throw apiError(400)
      },
    })
    const { results } = await world.cli(['run'])
    expect(results).toMatchObject({ status: 'failed', summary: { syntax_rate: 2 / 3, errors: 1 } })
    expect(results.reason_kinds).toEqual(['min-syntax-rate'])
    expect(results.results[0]).toMatchObject({ score: null, syntax_score: 0, error_kind: 'rejected' })
  })

  it('counts free text that has checks, pass or fail', async () => {
    const cases = jsonCases(20, (index) => ({
      format: 'text',
      checks: { contains: 'yes' },
      out: index ? 'yes' : 'no',
    }))
    const world = await worldWith(suiteOf(cases, 'output-field: out'))
    const { results, stdout } = await world.cli(['run'])
    expect(results.summary.syntax_rate).toBe(0.95)
    expect(stdout).toContain('valid syntax 95%')
    expect(results.results[1]).toMatchObject({ syntax_score: null, score: 9 })
    expect((await world.cli(['check'])).stdout).toContain('19 of 20 outputs valid.')
    expect((await world.cli(['run', '--min-syntax-rate', '0.95'])).code).toBe(0)
    expect((await world.cli(['run', '--min-syntax-rate', '0.96'])).code).toBe(1)
  })
})

describe("a firewall's 403", () => {
  it.each([['<html>Blocked</html>'], ['Forbidden'], [{ message: 'Forbidden' }]])(
    'on one case is one error: %j',
    async (body) => {
      const world = await worldWith(suiteOf(jsonCases(4), 'max-errors: 1\nconcurrency: 1'))
      world.api.intercept = ({ messages }) => {
        if (messages[0].content.endsWith('Task 0')) throw new Refusal(403, body)
      }
      const { results } = await world.cli(['run'])
      expect(results).toMatchObject({ status: 'passed', summary: { errors: 1 } })
      expect(results.results[0].error).toContain('firewall')
    },
  )

  it('on every call stops the run soon, although each page differs', async () => {
    const world = await worldWith(suiteOf(jsonCases(50), 'concurrency: 1'))
    world.api.intercept = () =>
      Promise.reject(new Refusal(403, `<html>Ray ${world.api.received.length}</html>`))
    const { code, results } = await world.cli(['run'])
    expect([code, results.reasons[0]]).toEqual([3, expect.stringContaining('firewall')])
    expect(world.api.received.length).toBeLessThan(10)
  })
})
