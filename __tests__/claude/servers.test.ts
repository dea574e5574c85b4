// Servers and clouds that differ from the Anthropic API.
import { describe, expect, it, onTestFinished } from 'vitest'
import { Claude } from '../../src/claude/claude.js'
import { endpointOf } from '../../src/claude/connection.js'
import { canForceTool, minCachedTokens } from '../../src/claude/models.js'
import { priceOf } from '../../src/claude/prices.js'
import { buildRequest } from '../../src/claude/request.js'
import { credentialsIn, signIn } from '../../src/claude/sign-in.js'
import { objectSchema } from '../../src/claude/structured.js'
import { askJudge, judgeRequest } from '../../src/grade/judge.js'
import { digest } from '../../src/input/digest.js'
import { costText } from '../../src/report/cost.js'
import { configOf } from '../../src/settings/config.js'
import { API_KEY, eventsOf, startAnthropic } from '../support/anthropic.js'
import { AWS_KEYS, startCloud } from '../support/clouds.js'
import { startServer } from '../support/server.js'

const HAIKU = 'claude-haiku-5-5'
const SONNET = 'claude-sonnet-5-6'
const VARIABLES = {
  ...AWS_KEYS,
  ANTHROPIC_API_KEY: API_KEY,
  AWS_REGION: 'us-east-1',
  CLOUDSDK_AUTH_ACCESS_TOKEN: 'dummy-google-token',
  CLOUD_ML_REGION: 'global',
  GCLOUD_PROJECT: 'acme',
}

async function closing(starting) {
  const server = await starting
  onTestFinished(() => server.close())
  return server
}

/** A run. Those that are given the same `cache` follow one another. */
async function runWith(given, cache = new Map()) {
  const settings = { ...configOf({}).settings, promptCache: false, ...given }
  const connection = await signIn(settings, VARIABLES, new Set(), () => credentialsIn(VARIABLES))
  const claude = new Claude({ connection, settings, cache, log() {}, warn() {} })
  return Object.assign(claude, { endpoint: endpointOf(connection) })
}

/** A server that accepts any request. `answer` gives the reply's text, and any of its other fields. */
async function serverThat(answer) {
  const requests = []
  const { origin } = await closing(
    startServer(({ json }) => {
      const request = json()
      const { text = 'Hi', ...fields } = answer(request, requests.push(request))
      const usage = { input_tokens: 1000, output_tokens: 100 }
      const content = [{ type: 'text', text }]
      const message = { model: request.model, content, stop_reason: 'end_turn', usage, ...fields }
      if (!request.stream) return { body: message }
      return { body: eventsOf(message), headers: { 'content-type': 'text/event-stream' } }
    }),
  )
  return { baseUrl: origin, requests }
}

const hello = (model, options = {}) =>
  buildRequest([{ role: 'user', content: 'Hello' }], { model, maxTokens: 100, ...options })
const ask = (claude, request, repeat = 0) =>
  claude.ask({ role: 'model', request, repeat, read: ({ text }) => ({ value: text }) })
const relay = (claude, model, version?) =>
  claude.relay.createMessage({
    body: hello(model),
    headers: version ? { 'anthropic-version': version } : {},
    repeat: 0,
    occurrence: 0,
  })

describe('a server that ignores the output schema', () => {
  const INPUT = { task: 'A task', variables: [], criteria: [] }
  const JUDGEMENT = JSON.stringify({ strengths: [], weaknesses: [], justification: 'Fine.', score: 8 })
  const isInWords = ({ system }) => JSON.stringify(system ?? '').includes('JSON Schema')
  const judge = (claude, output = 'An output') => askJudge(claude, SONNET, INPUT, output, 0)

  it.each([
    ['prose', { text: 'I give it 8.' }],
    ['a bare number', { text: '8' }],
    ['JSON of another shape', { text: '{"rating": 8}' }],
    ['prose that is cut off', { text: 'Well, well, well', stop_reason: 'max_tokens' }],
  ])('is asked in words after %s, for the rest of the run, and not at all on a rerun', async (_, first) => {
    const fenced = { text: `Here:\n\`\`\`json\n${JUDGEMENT}\n\`\`\`` }
    const { baseUrl, requests } = await serverThat((request) => (isInWords(request) ? fenced : first))
    const cache = new Map()
    for (const calls of [4, 0]) {
      const claude = await runWith({ baseUrl, concurrency: 1 }, cache)
      const judgements = await Promise.all(['a', 'b', 'c'].map((output) => judge(claude, output)))
      expect(judgements.map(({ score }) => score)).toEqual([8, 8, 8])
      expect(claude.usage.judge.calls).toBe(calls)
    }
    expect(requests.map(isInWords)).toEqual([false, true, true, true])
  })

  it('blames the judge when words do not help either', async () => {
    const { baseUrl } = await serverThat(() => ({ text: 'qwerty' }))
    await expect(judge(await runWith({ baseUrl }))).rejects.toThrow(
      'its reply was not JSON, although it was asked for JSON in words. Try another judge-model.',
    )
  })

  it('never rewords the prompt under test', async () => {
    const { baseUrl, requests } = await serverThat((request) => ({
      text: isInWords(request) ? JUDGEMENT : 'No.',
    }))
    const claude = await runWith({ baseUrl })
    await judge(claude)
    const request = hello(SONNET, { schema: objectSchema({ a: { type: 'string' } }) })
    await ask(claude, request)
    expect(requests.at(-1)).toEqual(request)
  })

  it.each([
    { text: '{"strengths": [', stop_reason: 'max_tokens' },
    { text: '', stop_reason: 'max_tokens' },
    { text: 'I cannot', stop_reason: 'refusal' },
    { text: '{"str', stop_reason: 'schema_enforcement_failed' },
  ])('is not suspected after %j', async (first) => {
    const { baseUrl, requests } = await serverThat((_, number) =>
      number === 1 ? first : { text: JUDGEMENT },
    )
    await judge(await runWith({ baseUrl }))
    const { max_tokens: _room, ...unchanged } = judgeRequest(SONNET, INPUT, 'An output')
    expect(requests[1]).toMatchObject(unchanged)
  })
})

describe('a reply from another model than was asked for', () => {
  const OPUS_COST = (1000 * 4 + 100 * 20) / 1e6
  const reportOf = ({ usage }) => costText({ usage, models: { model: HAIKU, judge: 'none' } })

  it.each([
    ['a prompt', (claude) => ask(claude, hello(HAIKU))],
    ['a program', (claude) => relay(claude, HAIKU)],
  ])('is priced and reported as that model for %s, and from the cache too', async (_, call) => {
    const { baseUrl } = await serverThat(() => ({ model: 'claude-opus-5-6' }))
    const cache = new Map()
    for (const cost of [OPUS_COST, 0]) {
      const claude = await runWith({ baseUrl }, cache)
      await call(claude)
      expect(claude.usage.model.cost_usd).toBeCloseTo(cost, 9)
      expect(reportOf(claude)).toContain(`claude-opus-5-6 answered in place of ${HAIKU}.`)
    }
  })

  it.each([
    [HAIKU, 'tiny.gguf', {}, null],
    [HAIKU, 'tiny.gguf', { 'tiny.gguf': { input: 0, output: 0 } }, 0],
    ['my-deployment', 'claude-opus-5-6', {}, OPUS_COST],
    ['my-deployment', 'claude-opus-5-6', { 'my-deployment': { input: 1, output: 0 } }, 0.001],
  ])('%s, answered by %s with the prices %j, costs %s', async (asked, model, prices, cost) => {
    const { baseUrl } = await serverThat(() => ({ model }))
    const claude = await runWith({ baseUrl, prices })
    await ask(claude, hello(asked))
    expect(claude.usage.model.cost_usd).toBe(cost)
  })

  it.each([`${HAIKU}-20261101`, 'anthropic/claude-haiku-5.5', `bedrock/us.anthropic.${HAIKU}`, undefined])(
    '%s is no other model',
    async (model) => {
      const claude = await runWith(await serverThat(() => ({ model })))
      await ask(claude, hello(HAIKU))
      expect(reportOf(claude)).not.toContain('in place of')
    },
  )

  it.each([
    ['tiny.gguf', `the price of tiny.gguf, which answered in place of ${HAIKU}, is unknown`],
    ['claude-opus-5-6', 'max-cost of $0.007 was reached'],
  ])('%s does not get past max-cost', async (model, message) => {
    const { baseUrl, requests } = await serverThat(() => ({ model }))
    const claude = await runWith({ baseUrl, maxCost: 0.007 })
    await ask(claude, hello(HAIKU))
    await expect(ask(claude, hello(HAIKU), 1)).rejects.toThrow(message)
    expect([requests.length, claude.stopped?.kind]).toEqual([1, 'cost-cap'])
  })
})

describe('the API version', () => {
  async function onCloud(provider) {
    const cloud = await closing(startCloud(await closing(startAnthropic())))
    cloud.tokens.add(VARIABLES.CLOUDSDK_AUTH_ACCESS_TOKEN)
    const baseUrl = cloud.origin + (provider === 'vertex' ? '/v1' : '')
    return { cloud, claude: await runWith({ provider, baseUrl }) }
  }

  it.each([
    ['claude-haiku-4-5', 100, 'bedrock-2023-05-31'],
    ['claude-sonnet-4-6', 20_000, 'bedrock-2023-05-31'],
    ['claude-opus-4-6', 100, 'bedrock-2023-05-31'],
    [
      'arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-sonnet-4-6',
      100,
      'bedrock-2023-05-31',
    ],
    [SONNET, 100, '2026-10-21'],
  ])('for %s on Bedrock, with %d tokens, is %s', async (model, maxTokens, version) => {
    const { cloud, claude } = await onCloud('bedrock')
    expect(await ask(claude, hello(model, { maxTokens }))).toBe('An answer.')
    expect(cloud.versions).toEqual([version])
  })

  it.each([
    ['bedrock', HAIKU, '2023-06-01', 'bedrock-2023-05-31'],
    ['bedrock', 'claude-haiku-4-5', '2026-10-21', 'bedrock-2023-05-31'],
    ['vertex', HAIKU, '2023-06-01', 'vertex-2023-10-16'],
    ['vertex', HAIKU, '2026-10-21', '2026-10-21'],
  ])('of a program on %s, for %s, goes from %s to %s', async (provider, model, given, sent) => {
    const { cloud, claude } = await onCloud(provider)
    await relay(claude, model, given)
    expect(cloud.versions).toEqual([sent])
  })

  it.each([
    ['2023-06-01', '2026-10-21'],
    ['2026-10-21', '2023-06-01'],
  ])('keeps the replies to %s and %s apart, in a run and in the cache', async (...versions) => {
    const { baseUrl } = await serverThat((_, number) => ({ id: number }))
    const cache = new Map()
    for (const calls of [2, 0]) {
      const claude = await runWith({ baseUrl }, cache)
      const ids = []
      for (const version of versions) ids.push((await relay(claude, HAIKU, version)).value.id)
      expect([ids, claude.usage.model.calls]).toEqual([[1, 2], calls])
    }
  })

  it.each([undefined, '2026-10-21', '2023-06-01'])(
    '%s still finds a reply that was stored with no version',
    async (version) => {
      const cache = new Map()
      const claude = await runWith(await serverThat(() => ({})), cache)
      const key = digest(['relayed-message', claude.endpoint, digest([hello(HAIKU), undefined]), 0, 0])
      cache.set(key, { value: { id: 'stored' }, at: '2026-12-30' })
      expect((await relay(claude, HAIKU, version)).value.id).toBe('stored')
    },
  )
})

describe('what is known of each model', () => {
  it.each([
    ['claude-sonnet-4-5-20250929', 3],
    ['claude-sonnet-4-5@20250929', 3],
    ['global.anthropic.claude-opus-4-1-20250805-v1:0', 15],
    ['claude-opus-5-6-20261221', 4],
    ['claude-opus-5-20260724', 5],
    ['claude-opus-5-9-20270101', undefined],
  ])('%s has the input price %s', (model, input) => {
    expect(priceOf(model)?.input).toBe(input)
  })

  it('a program may call a dated id under max-cost', async () => {
    const { baseUrl } = await serverThat(() => ({}))
    const claude = await runWith({ baseUrl, maxCost: 1 })
    await relay(claude, 'claude-sonnet-4-5-20250929')
    expect(claude.usage.model.cost_usd).toBeCloseTo(0.0045, 9)
  })

  it.each([
    ['claude-sonnet-5-5', 0.1, 512],
    [SONNET, 0.1, 512],
    [`eu.anthropic.${SONNET}`, 0.11, 512],
    ['claude-opus-5-6', 0.2, 512],
    ['claude-sonnet-5', 0.2, 1024],
  ])('%s reads the prompt cache at $%d, from %d tokens', (model, price, minimum) => {
    expect([priceOf(model)['cache-read'], minCachedTokens(model)]).toEqual([price, minimum])
  })

  it('Haiku 5.5 can be forced to call a tool, and Sonnet 5.5 cannot', () => {
    expect([HAIKU, `us.anthropic.${HAIKU}`, 'claude-sonnet-5-5'].map(canForceTool)).toEqual([
      true,
      true,
      false,
    ])
  })
})
