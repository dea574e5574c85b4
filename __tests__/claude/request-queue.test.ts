import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, onTestFinished } from 'vitest'
import { splitIntoBatches } from '../../src/claude/batch-api.js'
import { NO_CACHE } from '../../src/claude/cache.js'
import { Claude } from '../../src/claude/claude.js'
import { priceOf } from '../../src/claude/prices.js'
import { buildRequest } from '../../src/claude/request.js'
import { askJudge } from '../../src/grade/judge.js'
import { apiError } from '../support/anthropic-rules.js'
import { API_KEY, startAnthropic } from '../support/anthropic.js'

const judge = (claude, repeat) =>
  askJudge(claude, 'claude-sonnet-5-6', { task: 'A task', variables: [], criteria: [] }, 'An output', repeat)

async function connect(script) {
  const api = await startAnthropic(script)
  onTestFinished(() => api.close())
  const claude = new Claude({
    connection: { credentials: { apiKey: API_KEY }, baseUrl: api.origin, secrets: new Set() },
    settings: { concurrency: 8, batch: false, maxErrors: 0, repeats: 1 },
    cache: NO_CACHE,
    log() {},
  })
  const request = buildRequest([{ role: 'user', content: 'Hello' }], {
    model: 'claude-haiku-5-5',
    maxTokens: 100,
  })
  const askMany = (size) =>
    Promise.allSettled(
      Array.from({ length: size }, (_, repeat) =>
        claude.ask({ role: 'model', request, repeat, read: (value) => ({ value }) }),
      ),
    )
  return { api, claude, askMany }
}

it('stops paying a judge that never gives a verdict', async () => {
  const { api, claude } = await connect({ judge: () => ({ text: 'No.', stop_reason: 'refusal' }) })
  await Promise.allSettled(Array.from({ length: 300 }, (_, repeat) => judge(claude, repeat)))
  expect(claude.stopped.message).toContain('Try another judge-model')
  expect(api.served.length).toBeLessThan(120)
})

it('slows all requests after a rate limit, and speeds up again', async () => {
  const inFlightAtArrival = []
  let inFlight = 0
  const { askMany } = await connect({
    async intercept() {
      const arrival = inFlightAtArrival.push(++inFlight)
      await sleep(50)
      inFlight--
      if (arrival <= 8) throw apiError(429, 'Slow down', { headers: { 'retry-after-ms': '100' } })
    },
  })
  await askMany(80)
  expect(inFlightAtArrival).toHaveLength(88)
  expect(Math.max(...inFlightAtArrival.slice(8, 16))).toBeLessThan(8)
  expect(Math.max(...inFlightAtArrival.slice(40))).toBeGreaterThan(4)
})

it('asks the judge again after each kind of bad verdict, with more room after a cut-off one', async () => {
  const replies = [
    { text: '{"score": 9', stop_reason: 'max_tokens' },
    { score: 9, stop_reason: 'refusal' },
    'Nine.',
    11,
    7.5,
    0,
    7,
  ]
  const { api, claude } = await connect({ judge: () => replies.shift() })
  expect((await judge(claude, 0)).score).toBe(7)
  expect(api.served[1].max_tokens).toBeGreaterThan(api.served[0].max_tokens)
})

it.each([
  [{ requests: 2, bytes: 1000 }, [2, 2, 1]],
  [{ requests: 100, bytes: 50 }, [3, 2]],
])('splits batches at the limits %j', (limits, sizes) => {
  const items = Array.from({ length: 5 }, () => ({ call: { request: { messages: [] } } }))
  expect(splitIntoBatches(items, limits).map(({ length }) => length)).toEqual(sizes)
})

it("a price of the user's does not hide the higher one for long prompts", () => {
  const prices = { 'claude-haiku-5-5': { input: 0.1, output: 0.5 } }
  expect(priceOf('claude-haiku-5-5', prices, 200_000).input).toBe(0.5)
})
