import { chmodSync, readdirSync, statSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { API_KEY } from '../support/anthropic.js'
import { AWS_KEYS, FOUNDRY_KEY, startCloud } from '../support/clouds.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { commandSuite, lightProgram } from '../support/programs.js'
import { startProxy } from '../support/proxy.js'
import { ROOT } from '../support/world.js'

/** A world with a cloud, and for each provider what its login action leaves. */
async function withCloud(files, script = {}, host = '127.0.0.1') {
  const world = await worldWith(files, script)
  const cloud = await startCloud(world.api)
  onTestFinished(() => cloud.close())
  const origin = cloud.origin.replace('127.0.0.1', host)
  world.write({
    'google.json': JSON.stringify(cloud.googleCredentials).replaceAll(cloud.origin, origin),
    'bin/az': `#!/bin/sh\n"${process.execPath}" -e "fetch('${cloud.origin}/entra').then((r) => r.text()).then(console.log)"\n`,
  })
  chmodSync(path.join(world.workspace, 'bin/az'), 0o755)
  const env = {
    bedrock: { ...AWS_KEYS, AWS_REGION: 'us-east-1', ANTHROPIC_BEDROCK_BASE_URL: origin },
    vertex: {
      GOOGLE_APPLICATION_CREDENTIALS: path.join(world.workspace, 'google.json'),
      GOOGLE_CLOUD_PROJECT: 'acme',
      CLOUD_ML_REGION: 'global',
      ANTHROPIC_VERTEX_BASE_URL: `${origin}/v1`,
    },
    foundry: {
      PATH: path.join(world.workspace, 'bin'),
      ANTHROPIC_FOUNDRY_BASE_URL: `${origin}/anthropic/`,
    },
  }
  return { world, cloud, env }
}

describe.skipIf(process.platform === 'win32')('a cloud', () => {
  it.each([
    ['bedrock', '/model/global.anthropic.claude-haiku-5-5/invoke-with-response-stream'],
    [
      'vertex',
      '/v1/projects/acme/locations/global/publishers/anthropic/models/claude-haiku-5-5:streamRawPredict',
    ],
    ['foundry', '/anthropic/v1/messages'],
  ])(
    '%s grades a pull request from dist/ alone, through a proxy, and never gets the Anthropic key',
    async (provider, route) => {
      // A loopback address would be reached directly.
      const { world, cloud, env } = await withCloud(
        suiteOf(jsonCases(2), 'max-tokens: 20000'),
        {},
        'cloud.localhost',
      )
      world.useCopyOfDist()
      const proxy = await startProxy()
      onTestFinished(() => proxy.close())
      const NO_PROXY = [world.github, world.service].map(({ origin }) => new URL(origin).host).join()
      // Tokens expire in mid-run.
      let calls = 0
      cloud.beforeCall = () => ++calls === 3 && cloud.tokens.clear()

      const run = await world.startAction(
        { provider, 'base-url': '', 'max-cost': 5, compare: false, cache: false },
        { env: { ...env[provider], ANTHROPIC_API_KEY: API_KEY, HTTP_PROXY: proxy.url, NO_PROXY } },
      )
      expect([run.errors, run.outputs.status]).toEqual(['', 'passed'])
      expect(run.comment).toContain('Dualgrade passed')
      expect(run.results.usage.judge.cost_usd).toBeGreaterThan(0)
      expect(cloud.requests.map((request) => request.path)).toContain(route)
      expect(cloud.issued).toBe(provider === 'bedrock' ? 0 : 2)
      expect(JSON.stringify(cloud.requests)).not.toContain(API_KEY)
      expect(proxy.tunnels).toContain(`cloud.localhost:${new URL(cloud.origin).port}`)
    },
  )

  it("takes a command's calls, and its credentials reach neither the command nor the results", async () => {
    const program = `console.log(JSON.stringify({ reply: await ask('json'), names: Object.keys(process.env) }))`
    const { world, cloud, env } = await withCloud(
      {
        ...commandSuite('node app.mjs', 1, 'checklist: true\ncriteria: Is JSON.'),
        'app.mjs': lightProgram(program),
      },
      { model: () => `The key is ${AWS_KEYS.AWS_SECRET_ACCESS_KEY}` },
    )
    cloud.refusesSchemas = true
    const run = await world.startCli(['run', '--provider', 'bedrock'], {
      env: { ...env.bedrock, COPY: AWS_KEYS.AWS_SESSION_TOKEN },
    })
    expect(run.code).toBe(0)
    const { reply, names } = JSON.parse(run.results.results[0].output)
    expect(reply).toBe('The key is ***')
    expect(names.filter((name) => /^AWS_.*(KEY|TOKEN)|^COPY/.test(name))).toEqual([])
    expect(cloud.requests[0].path).toBe('/model/global.anthropic.claude-haiku-5-5/invoke')
    expect(run.stderr).toContain('asked for plain JSON')
  })

  it('writes cases where structured output is refused', async () => {
    const { world, cloud, env } = await withCloud(suiteOf(), {
      planner: () => ({ scenarios: ['A list of colours'] }),
      writer: () => ({
        inputs: { task: 'List three colours' },
        format: 'json',
        criteria: ['Has three.'],
        matches: [],
        rejects: [],
        defines: [],
      }),
    })
    cloud.refusesSchemas = true
    const run = await world.startCli(['generate', '--count', '1', '--provider', 'foundry'], {
      env: { ...env.foundry, ANTHROPIC_FOUNDRY_API_KEY: FOUNDRY_KEY },
    })
    expect([run.code, run.stderr]).toEqual([0, expect.stringContaining('plain JSON')])
    expect(world.read('cases.json')).toContain('List three colours')
  })

  it('reads an AWS profile, and without any credentials is bad input before a call', async () => {
    const { world, cloud } = await withCloud(suiteOf(jsonCases(1)))
    const flags = ['run', '--provider', 'bedrock', '--base-url', cloud.origin]
    const refused = await world.startCli(flags, { env: { AWS_REGION: 'us-east-1' } })
    expect([refused.code, cloud.requests]).toEqual([2, []])
    expect(refused.stderr).toContain('Run aws-actions/configure-aws-credentials first')

    const keys = Object.entries(AWS_KEYS).map(([name, value]) => `${name.toLowerCase()} = ${value}`)
    world.write({ '../.aws/credentials': `[evals]\n${keys.join('\n')}\n` })
    const run = await world.startCli(flags, { env: { AWS_REGION: 'us-east-1', AWS_PROFILE: 'evals' } })
    expect(run.code).toBe(0)
  })
})

it('stored outputs with no judge need no key', async () => {
  const world = await worldWith({
    'dualgrade.yml': 'dataset: cases.json\noutput-field: output\njudge-model: none',
    'cases.json': jsonCases(2, () => ({ output: '{}' })),
  })
  expect((await world.startCli(['run'], { env: { ANTHROPIC_API_KEY: '' } })).code).toBe(0)
  expect((await world.startAction({ 'anthropic-api-key': '' })).outputs.status).toBe('passed')
})

it('dist/, which holds the packages of all three clouds, is under 40 MB', () => {
  const dist = path.join(ROOT, 'dist')
  const sizes = readdirSync(dist, { recursive: true }).map((name) => statSync(path.join(dist, name)).size)
  expect(sizes.reduce((total, size) => total + size)).toBeLessThan(40e6)
})
