import { expect, it, onTestFinished, vi } from 'vitest'
import { Relay } from '../../src/program/relay/server.js'

it('takes a check of the connection for no fault, and warns of a call without the key', async () => {
  const [warn, onRefusal] = [vi.fn<() => void>(), vi.fn<() => void>()]
  const relay = await new Relay(warn).listen()
  onTestFinished(() => relay.close())
  const key = relay.admit({
    createMessage: vi.fn<() => never>(),
    countTokens: vi.fn<() => never>(),
    onRefusal,
  })
  const statusOf = async (method, path, headers = {}) =>
    (await fetch(relay.url + path, { method, headers })).status

  expect(await statusOf('HEAD', '/api/hello')).toBe(404)
  expect(await statusOf('HEAD', '/', { 'x-api-key': key })).toBe(404)
  expect(await statusOf('GET', '/health')).toBe(404)
  expect([warn.mock.calls, onRefusal.mock.calls]).toEqual([[], []])

  expect(await statusOf('POST', '/v1/messages')).toBe(401)
  expect(warn.mock.calls).toEqual([[expect.stringContaining('lacks the ANTHROPIC_API_KEY')]])
  expect(onRefusal).toHaveBeenCalledOnce()
})

it('does not blame a running sample for a late call of one that has ended', async () => {
  const onRefusal = vi.fn<() => void>()
  const relay = await new Relay(() => {}).listen()
  onTestFinished(() => relay.close())
  const ended = relay.admit({})
  relay.revoke(ended)
  relay.admit({ onRefusal })
  const { status } = await fetch(`${relay.url}/v1/messages`, {
    method: 'POST',
    headers: { 'x-api-key': ended },
  })
  expect([status, onRefusal.mock.calls]).toEqual([401, []])
})
