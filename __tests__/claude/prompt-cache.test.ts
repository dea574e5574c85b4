import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { Claude } from '../../src/claude/claude.js'
import { FIRST_CALL_WAIT_MS } from '../../src/claude/prompt-cache.js'
import { RunError } from '../../src/input/run-error.js'
import { apiError } from '../support/anthropic-rules.js'
import { API_KEY, startAnthropic } from '../support/anthropic.js'

const MARK = { type: 'ephemeral' }
const LONG = 'word '.repeat(1600)
const isMarked = (request) => JSON.stringify(request).includes('cache_control')
const requestOf = (content, rest = {}) => ({
  model: 'claude-sonnet-5-6',
  max_tokens: 100,
  system: LONG,
  messages: [{ role: 'user', content }],
  ...rest,
})
const cases = (size, rest = {}) => Array.from({ length: size }, (_, n) => requestOf(`Case ${n}`, rest))

async function connect(script = {}, settings = {}) {
  const api = await startAnthropic({ latency: 5, ...script })
  onTestFinished(() => api.close())
  const logged = []
  const claude = new Claude({
    connection: { credentials: { apiKey: API_KEY }, baseUrl: api.origin, secrets: new Set() },
    settings: { concurrency: 8, batch: false, promptCache: true, maxErrors: 0, repeats: 1, ...settings },
    cache: NO_CACHE,
    log: (message) => logged.push(message),
  })
  const askAll = (requests, repeats = [0]) =>
    Promise.allSettled(
      requests.flatMap((request) =>
        repeats.map((repeat) => claude.ask({ role: 'model', request, repeat, read: (value) => ({ value }) })),
      ),
    )
  const callsThat = (kind) => api.billed.filter((usage) => usage[`cache_${kind}_input_tokens`] > 0).length
  const use = () => ({ writes: callsThat('creation'), reads: callsThat('read') })
  return { api, claude, askAll, use, logged }
}

afterEach(() => vi.useRealTimers())

describe('marks', () => {
  it('go on the last shared block, which one call writes and the rest read', async () => {
    const { api, askAll, use } = await connect()
    const example = [
      { role: 'user', content: 'An example' },
      { role: 'assistant', content: 'Its answer' },
    ]
    await askAll(cases(10).map((request) => ({ ...request, messages: [...example, ...request.messages] })))
    expect(use()).toEqual({ writes: 1, reads: 9 })
    expect(api.mostInFlight).toBeGreaterThan(1)
    expect(api.served[0]).toMatchObject({
      system: LONG,
      messages: [
        example[0],
        { content: [{ type: 'text', text: 'Its answer', cache_control: MARK }] },
        { content: 'Case 0' },
      ],
    })
  })

  it('go on shared tools', async () => {
    const { api, askAll, use } = await connect()
    await askAll(
      cases(3, {
        system: undefined,
        tools: [{ name: 'a', description: LONG, input_schema: { type: 'object' } }],
      }),
    )
    expect(use()).toEqual({ writes: 1, reads: 2 })
    expect(api.served[0].tools[0].cache_control).toEqual(MARK)
  })

  it("also cover a case's own long text when it is repeated, and each text is written once", async () => {
    const { api, askAll } = await connect()
    await askAll([requestOf(`a${LONG}`), requestOf(`b${LONG}`)], [0, 1, 2])
    const written = api.billed.map((usage) => usage.cache_creation_input_tokens).filter(Boolean)
    expect(written).toEqual([4000, 2000])
  })

  it.each([
    ['a single request', cases(1), {}],
    ['a short shared text', cases(4, { system: 'Be brief.' }), {}],
    ["a text under the model's minimum", cases(4, { model: 'claude-haiku-4-5' }), {}],
    ['texts that differ', cases(4).map((request, n) => ({ ...request, system: n + LONG })), {}],
    ['different efforts', ['low', 'high'].map((effort) => requestOf('A', { output_config: { effort } })), {}],
    ['a request with its own', cases(4, { cache_control: MARK }), {}],
    ['prompt-cache: false', cases(4), { promptCache: false }],
  ])('are not added, and no call waits, for %s', async (_name, requests, settings) => {
    const { promise: allArrived, resolve } = withResolvers()
    let arrived = 0
    const intercept = () => (++arrived === requests.length ? resolve() : allArrived)
    const { api, askAll } = await connect({ intercept }, settings)
    await askAll(requests)
    expect(api.served).toEqual(expect.arrayContaining(requests))
  })
})

function withResolvers() {
  let resolve
  return { promise: new Promise((settle) => (resolve = settle)), resolve: () => resolve() }
}

describe('a later round', () => {
  it('reads what the first wrote, even with one request', async () => {
    const { askAll, use } = await connect()
    await askAll(cases(3))
    await askAll(cases(1), [1])
    expect(use()).toEqual({ writes: 1, reads: 3 })
  })

  it('writes once more after the entry has expired', async () => {
    vi.useFakeTimers({ toFake: ['Date'] })
    const { askAll, use } = await connect()
    await askAll(cases(4))
    vi.setSystemTime(Date.now() + 301_000)
    await askAll(cases(4), [1])
    expect(use()).toEqual({ writes: 2, reads: 6 })
  })
})

describe('the first call', () => {
  it.each([400, 500])('is replaced by another while it fails with %i', async (status) => {
    const intercept = async (request) => {
      if (request.messages[0].content === 'Case 0')
        throw apiError(status, 'Failed', { headers: { 'retry-after-ms': '1' } })
    }
    const { askAll, use, logged } = await connect({ intercept })
    const outcomes = await askAll(cases(6))
    expect(outcomes.filter((outcome) => outcome.status === 'rejected')).toEqual([outcomes[0]])
    expect(use()).toEqual({ writes: 1, reads: 4 })
    expect(logged).toEqual([])
  })

  it('holds the rest for a limited time, and a stop ends the wait', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    const hanging = withResolvers()
    const intercept = async ({ messages: [{ content }] }) => {
      if (!content.endsWith(' 0')) return
      hanging.resolve()
      await new Promise(() => {})
    }
    const { api, claude, askAll } = await connect({ intercept })
    const [first, rest] = [askAll(cases(1)), askAll(cases(4).slice(1))]
    await hanging.promise
    expect(api.served).toEqual([])
    vi.advanceTimersByTime(FIRST_CALL_WAIT_MS)
    expect((await rest).map(({ status }) => status)).toEqual(Array(3).fill('fulfilled'))

    const others = askAll(cases(3, { system: `Another ${LONG}` }))
    await vi.waitUntil(() => api.received.length === 5)
    claude.stop(new RunError('interrupted', 'Stopped.'))
    expect([...(await first), ...(await others)].map(({ reason }) => reason.kind)).toEqual(
      Array(4).fill('interrupted'),
    )
  })
})

it.each([400, 403, 422])('goes on without marks when the endpoint answers them with %i', async (status) => {
  const intercept = async (request) => {
    if (isMarked(request)) throw apiError(status, 'Not supported')
  }
  const { api, askAll, logged } = await connect({ intercept })
  await askAll(cases(6))
  expect(api.served).toEqual(expect.arrayContaining(cases(6)))
  expect(api.received).toHaveLength(7)
  expect(logged).toEqual([expect.stringContaining('goes on without them')])
})
