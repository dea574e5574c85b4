import { once } from 'node:events'
import http from 'node:http'
import { expect, it, onTestFinished, vi } from 'vitest'
import { githubFetch } from '../../src/action/github-fetch.js'
import { startProxy } from '../support/proxy.js'

async function serve(handle) {
  const server = http.createServer(handle)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return (server.address() as any).port
}

it('closes a request at its deadline, so that it cannot arrive after its retry', async () => {
  const deadline = new AbortController()
  let isClosed = false
  const port = await serve(({ socket }) => {
    socket.on('close', () => (isClosed = true))
    deadline.abort()
  })
  const request = { method: 'POST', headers: {}, body: '{}', signal: deadline.signal }
  githubFetch(`http://127.0.0.1:${port}`, request).catch(() => {})
  await vi.waitFor(() => expect(isClosed).toBe(true), 10_000)
})

it('goes through a proxy that is named with no scheme', async () => {
  const [port, proxy] = await Promise.all([serve((_, response) => response.end('Hello')), startProxy()])
  onTestFinished(() => proxy.close())
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('http_proxy', proxy.url.replace('http://', '').replace('127.0.0.1', 'localhost'))
  vi.stubEnv('no_proxy', 'other.localhost')
  const reply: any = await githubFetch(`http://github.localhost:${port}`, { method: 'GET', headers: {} })
  expect([await reply.text(), proxy.tunnels]).toEqual(['Hello', [`github.localhost:${port}`]])
})
