import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { Claude } from '../../src/claude/claude.js'
import { createClient, endpointOf } from '../../src/claude/connection.js'
import { costOf } from '../../src/claude/prices.js'
import { anthropicId, bedrockId, vertexId } from '../../src/claude/models.js'
import { proxyFor } from '../../src/claude/proxy.js'
import { buildRequest } from '../../src/claude/request.js'
import { credentialsIn, signIn } from '../../src/claude/sign-in.js'
import { objectSchema } from '../../src/claude/structured.js'
import { askJudge } from '../../src/grade/judge.js'
import { configOf } from '../../src/settings/config.js'
import { API_KEY, startAnthropic } from '../support/anthropic.js'
import { AWS_KEYS, BEDROCK_KEY, startCloud } from '../support/clouds.js'
import { jsonCases, planOf, refusalOf, suiteOf } from '../support/fixtures.js'
import { png } from '../support/media.js'
import { startProxy } from '../support/proxy.js'
import { Refusal, startServer } from '../support/server.js'

async function closing(starting) {
  const server = await starting
  onTestFinished(() => server.close())
  return server
}

const connect = (given, variables, credentials = credentialsIn(variables)) =>
  signIn(configOf(given).settings, variables, new Set(), () => credentials)

async function claudeWith(given, variables, credentials?) {
  const connection = await connect(given, variables, credentials)
  return new Claude({ connection, settings: configOf(given).settings, cache: NO_CACHE, log() {}, warn() {} })
}

function ask(claude, options = {}) {
  const request = buildRequest([{ role: 'user', content: 'Hello' }], {
    model: 'claude-haiku-5-5',
    maxTokens: 100,
    ...options,
  })
  return claude.ask({ role: 'model', request, repeat: 0, read: ({ text }) => ({ value: text }) })
}

const AWS = { ...AWS_KEYS, AWS_REGION: 'us-east-1' }
const GOOGLE = {
  CLOUDSDK_AUTH_ACCESS_TOKEN: 'dummy-google-token',
  CLOUD_ML_REGION: 'global',
  GCLOUD_PROJECT: 'acme',
}
const ARN = 'arn:aws:bedrock:us-east-1:123456789012:inference-profile/us.anthropic.claude-haiku-5-5'

describe('model ids', () => {
  it.each([
    ['claude-sonnet-5-6', 'global.anthropic.claude-sonnet-5-6', 'claude-sonnet-5-6'],
    ['claude-haiku-4-5', 'global.anthropic.claude-haiku-4-5-20251001-v1:0', 'claude-haiku-4-5@20251001'],
    [
      'claude-haiku-4-5@20251001',
      'global.anthropic.claude-haiku-4-5-20251001-v1:0',
      'claude-haiku-4-5@20251001',
    ],
    [ARN, ARN, 'claude-haiku-5-5'],
    ['my-deployment', 'my-deployment', 'my-deployment'],
  ])('%s is sent to Bedrock as %s and to Vertex AI as %s', (model, bedrock, vertex) => {
    expect([bedrockId(model), vertexId(model)]).toEqual([bedrock, vertex])
  })

  it.each([
    ['global.anthropic.claude-haiku-4-5-20251001-v1:0', false, 6],
    ['eu.anthropic.claude-haiku-4-5-20251001-v1:0', false, 6.6],
    ['claude-haiku-4-5@20251001', false, 6],
    ['claude-haiku-4-5', true, 6.6],
  ])('%s, regional %s, costs %d', (model, isRegional, dollars) => {
    expect(costOf(model, { input: 1e6, output: 1e6 }, { batch: false, isRegional })).toBeCloseTo(dollars)
  })

  it('a prompt file may name a model of a cloud', async () => {
    const files = suiteOf(jsonCases(1), '', `---\nmodel: bedrock/${ARN}\n---\n{{task}}`)
    expect((await planOf(files, { provider: 'bedrock' })).candidate.model).toBe(ARN)
    expect((await planOf(files)).candidate.model).toBe(anthropicId(ARN))
  })

  it('a cloud has no batches, and may still serve a retired model', async () => {
    expect(await refusalOf(suiteOf(), { provider: 'vertex', batch: true })).toContain('Set batch to false')
    expect(await refusalOf(suiteOf(), { provider: 'vertex', model: 'claude-opus-4-1' })).toBe(
      'It was accepted.',
    )
  })
})

describe('a cloud', () => {
  async function cloudFor(provider, variables) {
    const cloud = await closing(startCloud(await closing(startAnthropic())))
    const baseUrl = cloud.origin + (provider === 'vertex' ? '/v1' : '')
    return { cloud, claude: await claudeWith({ provider, baseUrl }, variables) }
  }

  it('has cache keys of its own for each region', async () => {
    const baseUrl = 'http://127.0.0.1:9'
    const connections = await Promise.all([
      connect({ baseUrl }, { ANTHROPIC_API_KEY: API_KEY }),
      connect({ baseUrl, provider: 'bedrock' }, AWS),
      connect({ baseUrl, provider: 'bedrock' }, { ...AWS, AWS_REGION: 'eu-west-1' }),
      connect({ baseUrl, provider: 'vertex' }, GOOGLE),
      connect({ baseUrl, provider: 'vertex' }, { ...GOOGLE, CLOUD_ML_REGION: 'us-east5' }),
    ])
    expect(endpointOf(connections[0])).toBe(baseUrl)
    expect(new Set(connections.map(endpointOf)).size).toBe(5)
  })

  it.each([
    ['bedrock', AWS_KEYS, 'Set AWS_REGION'],
    ['bedrock', { ...AWS, AWS_SECRET_ACCESS_KEY: '' }, 'only one of the two keys'],
    ['vertex', { ...GOOGLE, CLOUD_ML_REGION: '' }, 'Set CLOUD_ML_REGION'],
    ['vertex', { ...GOOGLE, GCLOUD_PROJECT: '' }, 'Set ANTHROPIC_VERTEX_PROJECT_ID'],
  ])('%s says what is missing', async (provider, variables, remedy) => {
    const { credentials } = await connect({ provider, baseUrl: 'http://127.0.0.1:9' }, variables)
    expect(credentials.missing).toContain(remedy)
  })

  it('Foundry names the remedy when there is no Azure CLI', async () => {
    const PATH = mkdtempSync(path.join(tmpdir(), 'dualgrade-'))
    onTestFinished(() => rmSync(PATH, { recursive: true }))
    const { credentials } = await connect({ provider: 'foundry', baseUrl: 'http://127.0.0.1:9' }, { PATH })
    expect(credentials.missing).toContain('Run azure/login just before this step')
  })

  it.each([100, 20_000])(
    'stops with the cause when credentials stay refused (%d tokens)',
    async (maxTokens) => {
      const { cloud, claude } = await cloudFor('vertex', GOOGLE)
      await expect(ask(claude, { maxTokens })).rejects.toMatchObject({
        kind: 'fatal',
        message: expect.stringContaining(
          'Vertex AI refused the credentials (401: The token has expired: Bearer ***)',
        ),
      })
      expect(cloud.requests).toHaveLength(2)
    },
  )

  it.each([
    ['forbidden', true, { message: 'No access to the model' }, {}],
    ['rejected', false, '<html>Blocked</html>', { 'content-type': 'text/html' }],
  ])('a 403 is %s, and stops the run: %s', async (kind, stops, body, headers) => {
    const { cloud, claude } = await cloudFor('bedrock', AWS)
    cloud.beforeCall = () => {
      throw new Refusal(403, body, headers)
    }
    await expect(ask(claude)).rejects.toMatchObject({ kind })
    expect(claude.stopped !== undefined).toBe(stops)
  })

  it('Bedrock takes an API key and an ARN, and its 400 for an unknown model is understood', async () => {
    const { claude } = await cloudFor('bedrock', {
      AWS_BEARER_TOKEN_BEDROCK: BEDROCK_KEY,
      AWS_REGION: 'us-east-1',
    })
    expect(await ask(claude, { model: ARN })).toBe('An answer.')
    await expect(ask(claude, { model: 'nonsense' })).rejects.toMatchObject({ kind: 'unknown-model' })
  })

  it('without structured output the judge works, and a prompt with a schema is not reworded', async () => {
    const { cloud, claude } = await cloudFor('bedrock', AWS)
    cloud.refusesSchemas = true
    const input = { task: 'A task', variables: [], criteria: [] }
    for (const repeat of [0, 1])
      expect((await askJudge(claude, 'claude-sonnet-5-6', input, 'An output', repeat)).score).toBe(9)
    expect(cloud.requests).toHaveLength(3)
    await expect(ask(claude, { schema: objectSchema({}) })).rejects.toThrow('The prompt has an output schema')
  })

  it.each([
    ['bedrock', [4e6], /^cases.json.* the request .* Bedrock's limit of 3.75 MB .* Scale 0.png down/],
    ['bedrock', Array(5).fill(3.2e6), /21.3 MB, and Bedrock's limit is 20 MB/],
    ['foundry', [4e6], /accepted/],
  ])('%s has its own limits on images of %j bytes', async (provider, sizes, message) => {
    const files = {
      ...Object.fromEntries(sizes.map((size, index) => [`${index}.png`, png(28, 28, size)])),
      'dualgrade.yml': 'dataset: cases.json\nprompt: prompt.txt',
      'prompt.txt': sizes.map((_, index) => `{{image${index}}}`).join(' '),
      'cases.json': [Object.fromEntries(sizes.map((_, index) => [`image${index}`, `file://${index}.png`]))],
    }
    expect(await refusalOf(files, { provider })).toMatch(message)
  })

  it('is not sent an Anthropic key in a custom header', async () => {
    const variables = { ...AWS, ANTHROPIC_CUSTOM_HEADERS: `x-api-key: ${API_KEY}` }
    await expect(connect({ provider: 'bedrock' }, variables)).rejects.toThrow('holds an Anthropic key')
  })
})

describe('the Anthropic API', () => {
  it.each([
    [{ workspaceId: 'wrkspc_1' }, 'wrkspc_2', 'wrkspc_1'],
    [{}, 'wrkspc_2', 'wrkspc_2'],
    [{}, ' ', undefined],
  ])('gets ANTHROPIC_AUTH_TOKEN, and the workspace of %j or %j', async (given, variable, header) => {
    const seen = []
    const api = await closing(startAnthropic({ intercept: (_, headers) => void seen.push(headers) }))
    const variables = {
      ANTHROPIC_AUTH_TOKEN: API_KEY,
      ANTHROPIC_BASE_URL: api.origin,
      ANTHROPIC_WORKSPACE_ID: variable,
    }
    await ask(await claudeWith(given, variables))
    expect(seen[0]['anthropic-workspace-id']).toBe(header)
  })

  it('refuses a password in ANTHROPIC_BASE_URL without showing it', async () => {
    await expect(connect({}, { ANTHROPIC_BASE_URL: 'http://ci:hunter2@127.0.0.1:9' })).rejects.toThrow(
      /^ANTHROPIC_BASE_URL must be an http or https URL with no user name or password\.$/,
    )
  })

  it("fetches a batch's results through the gateway", async () => {
    const paths = []
    const gateway = await closing(
      startServer(({ url }) => {
        paths.push(url.pathname)
        return { body: { results_url: 'http://127.0.0.1:9/v1/messages/batches/b1/results' } }
      }),
    )
    const connection = await connect({ baseUrl: `${gateway.origin}/claude` }, { ANTHROPIC_API_KEY: API_KEY })
    await createClient(connection).messages.batches.results('b1')
    expect(paths.at(-1)).toBe('/claude/v1/messages/batches/b1/results')
  })
})

describe('a gateway', () => {
  it("that echoes its headers has its credentials redacted, and not the team's name", async () => {
    const headers =
      'X-Portkey-Api-Key: gateway-key-1\r\nHelicone-Auth: Bearer gateway-key-2\r\nx-portkey-team: platform'
    const echo = { status: 400, body: { error: { message: 'gateway-key-1 gateway-key-2 platform' } } }
    const gateway = await closing(startServer(() => echo))
    const variables = { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_CUSTOM_HEADERS: headers }
    await expect(ask(await claudeWith({ baseUrl: gateway.origin }, variables))).rejects.toThrow(
      '(400: *** *** platform)',
    )
  })
})

describe('a proxy', () => {
  it('carries the calls', async () => {
    const [api, proxy] = await Promise.all([closing(startAnthropic()), closing(startProxy())])
    // The proxy leads every name to loopback.
    const baseUrl = api.origin.replace('127.0.0.1', 'gateway.localhost')
    const variables = { ANTHROPIC_API_KEY: API_KEY, http_proxy: proxy.url }
    expect(await ask(await claudeWith({ baseUrl }, variables))).toBe('An answer.')
    expect(proxy.tunnels).toContain(new URL(baseUrl).host)
  })

  // Over plain HTTP the SDK exchanges a token only with loopback, which is never proxied.
  it('would carry the token exchange, which uses the same fetch', async () => {
    const api = await closing(startAnthropic())
    const federation = {
      federationRuleId: 'fdrl_test',
      organizationId: 'org',
      identityTokenProvider: async () => 'jwt',
    }
    const connection = await connect({ baseUrl: api.origin }, {}, { federation })
    const fetch = vi.fn<typeof globalThis.fetch>(connection.fetch)
    await createClient({ ...connection, fetch }).get('/v1/models')
    expect(fetch.mock.calls.map(([url]) => new URL(url).pathname)).toEqual(['/v1/oauth/token', '/v1/models'])
  })

  it.each(['localhost', '127.0.0.1', '127.1.2.3', '0.0.0.0', '[::1]'])('is not used for %s', (host) => {
    expect(proxyFor(`http://${host}:4000`, { HTTP_PROXY: 'socks5://proxy' })).toBeUndefined()
  })

  it.each([
    ['', true],
    ['*', false],
    ['example.com', false],
    ['other.org, .EXAMPLE.com', false],
    ['*.example.com', false],
    ['api.example.com:443', false],
    ['api.example.com:8443', true],
    ['ample.com', true],
  ])('with NO_PROXY %j is used: %s', (NO_PROXY, isUsed) => {
    const proxy = proxyFor('https://api.example.com/v1', { HTTPS_PROXY: 'proxy:8080', NO_PROXY })
    expect(proxy).toBe(isUsed ? 'http://proxy:8080' : undefined)
  })

  it.each([
    ['HTTP_PROXY', 'http'],
    ['HTTPS_PROXY', 'https'],
  ])(
    'in %s that refuses its password stops the run at once',
    async (name, scheme) => {
      const proxy = await closing(startProxy())
      const variables = { ANTHROPIC_API_KEY: API_KEY, [name]: proxy.url.replace('proxy-password', 'wrong') }
      await expect(
        ask(await claudeWith({ baseUrl: `${scheme}://gateway.localhost:1234` }, variables)),
      ).rejects.toMatchObject({
        kind: 'fatal',
        message: expect.stringContaining('The proxy refused the connection (407)'),
      })
    },
    20_000,
  )

  it('that is not HTTP is bad input', async () => {
    await expect(connect({}, { HTTPS_PROXY: 'socks5://ci:hunter2@proxy' })).rejects.toThrow(
      /^HTTPS_PROXY must be/,
    )
  })
})
