import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import net from 'node:net'
import tls from 'node:tls'
import { expect, it, onTestFinished } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { API_KEY } from '../support/anthropic.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { startProxy } from '../support/proxy.js'

const SUITE = suiteOf(jsonCases(1), 'cache: false')

/** Serves the world's API over TLS with the self-signed gateway.pem, and gives the port. */
async function startGateway(world) {
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout gateway.key -out gateway.pem -subj /CN=gateway -addext subjectAltName=DNS:gateway.localhost,IP:127.0.0.1'
  execFileSync('openssl', request.split(' '), { cwd: world.workspace, stdio: 'pipe' })
  const server = tls.createServer(
    { key: world.read('gateway.key'), cert: world.read('gateway.pem') },
    (client) => {
      const api = net.connect(new URL(world.api.origin).port, '127.0.0.1').on('error', () => client.destroy())
      client.on('error', () => api.destroy())
      client.pipe(api).pipe(client)
    },
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return server.address().port
}

it('stops at an untrusted certificate, with a remedy that works', async () => {
  const world = await worldWith(SUITE)
  const flags = ['run', '--base-url', `https://127.0.0.1:${await startGateway(world)}`]
  const { code, stdout } = await world.cli(flags)
  expect([code, stdout]).toEqual([3, expect.stringContaining('set NODE_EXTRA_CA_CERTS')])
  expect((await world.startCli(flags, { env: { NODE_EXTRA_CA_CERTS: 'gateway.pem' } })).code).toBe(0)
})

it('reaches an https address through HTTPS_PROXY', async () => {
  const [world, proxy] = await Promise.all([worldWith(SUITE), startProxy()])
  onTestFinished(() => proxy.close())
  const host = `gateway.localhost:${await startGateway(world)}`
  const { code } = await world.startCli(['run', '--base-url', `https://${host}`], {
    env: { HTTPS_PROXY: proxy.url, NO_PROXY: 'other.localhost', NODE_EXTRA_CA_CERTS: 'gateway.pem' },
  })
  expect(proxy.tunnels).toContain(host)
  expect(code).toBe(0)
})

it.each([
  ['an input', (world) => world.action({ 'workspace-id': 'wrkspc_1' })],
  ['a flag', (world) => world.cli(['run', '--workspace-id', 'wrkspc_1'])],
  ['a variable', (world) => world.cli(['run'], { env: { ANTHROPIC_WORKSPACE_ID: 'wrkspc_1' } })],
])('sends a key with the workspace that %s names', async (_how, start) => {
  const world = await worldWith(SUITE, {
    intercept(_request, headers) {
      if (headers['anthropic-workspace-id'] !== 'wrkspc_1') throw apiError(400, 'A workspace is required')
    },
  })
  const { code, stdout, stderr } = await start(world)
  expect(stdout + stderr).toContain('Dualgrade passed')
  expect(code).toBe(0)
})

it('signs in with ANTHROPIC_AUTH_TOKEN when there is no key', async () => {
  const seen = new Set()
  const world = await worldWith(SUITE, { intercept: (_, headers) => void seen.add(headers.authorization) })
  const { stdout, stderr } = await world.cli(['run'], {
    env: { ANTHROPIC_API_KEY: '', ANTHROPIC_AUTH_TOKEN: API_KEY },
  })
  expect(stdout + stderr).toContain('Dualgrade passed')
  expect(seen).toEqual(new Set([`Bearer ${API_KEY}`]))
})

it('a password in base-url is bad input, and is not shown', async () => {
  const world = await worldWith(SUITE)
  const run = await world.action({ 'base-url': world.api.origin.replace('//', '//ci:hunter2@') })
  expect(run.comment + run.stdout + run.summary).not.toContain('hunter2')
  expect(run.comment).toContain('no user name or password')
  expect(run.outputs['report-path']).toBeFalsy()
})
