import * as core from '@actions/core'
import { getOctokit } from '@actions/github'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { restoreFiles } from '../../src/action/storage/cache-entries.js'
import { identityTokenProvider } from '../../src/action/credentials.js'
import { connectToGitHub } from '../../src/action/github.js'
import { never, timed, useFakeClock } from '../support/fake-clock.js'

vi.mock('@actions/core')
vi.mock('@actions/github', () => ({ getOctokit: vi.fn<() => unknown>() }))

let cancel: AbortController
beforeEach(() => {
  useFakeClock()
  vi.resetAllMocks()
  cancel = new AbortController()
})

describe('GitHub', () => {
  async function connect(fetch) {
    const real = await vi.importActual('@actions/github')
    getOctokit.mockImplementation((token) =>
      real.getOctokit(token, { baseUrl: 'http://127.0.0.1:1', request: { fetch } }),
    )
    const github = connectToGitHub('token', { repo: { owner: 'octo', repo: 'app' } }, cancel.signal)
    return () => timed(github.call('contents: read', (octokit) => octokit.rest.repos.get(github.repo)))
  }

  it('costs a minute when it hangs, and ten seconds for each later request', async () => {
    const call = await connect(never)
    expect(await call()).toMatchObject({ seconds: 61, error: { message: 'no answer in 30 s' } })
    expect((await call()).seconds).toBe(10)
  })

  it('is not waited for after a cancel', async () => {
    const call = await connect(never)
    setTimeout(() => cancel.abort(), 5000)
    expect((await call()).seconds).toBe(6.5)
    expect((await call()).seconds).toBe(0)
  })

  it('still takes the comment of a cancelled run', async () => {
    const call = await connect(async () => Response.json({}))
    cancel.abort()
    expect((await call()).value.status).toBe(200)
  })

  it('has a minute to give an OIDC token', async () => {
    core.getIDToken.mockImplementation(never)
    expect(await timed(identityTokenProvider())).toMatchObject({
      seconds: 60,
      error: { kind: 'fatal' },
    })
  })
})

describe('the cache service', () => {
  const storage = { call: vi.fn<() => unknown>(), stop: vi.fn<() => unknown>() }
  const restore = (given = {}) =>
    restoreFiles(storage, 'folder', ['replies'], { settings: {}, given }, cancel.signal)
  const warnings = () => core.warning.mock.calls.join()

  it('has two minutes to restore, and is then stopped', async () => {
    storage.call.mockImplementation(never)
    expect((await timed(restore())).seconds).toBe(120)
    expect(warnings()).toBe('The cache could not be restored: no answer in 120 s')
    expect(core.info).toHaveBeenCalledWith(expect.stringContaining('Waiting for the cache'))
    expect(storage.stop).toHaveBeenCalledOnce()
  })

  it('is not waited for after a cancel', async () => {
    storage.call.mockImplementation(never)
    setTimeout(() => cancel.abort(), 5000)
    expect((await timed(restore())).seconds).toBe(5)
    expect(warnings()).toContain('could not be restored')
  })

  it.each([
    [120, false],
    [5, true],
  ])('has %i s to save (cancelled: %s)', async (seconds, isCancelled) => {
    storage.call.mockResolvedValueOnce([]).mockImplementation(never)
    const save = await restore()
    if (isCancelled) cancel.abort()
    expect((await timed(save())).seconds).toBe(seconds)
    expect(warnings()).toContain('could not be saved')
  })

  it('keeps apart the legs that differ in any input that changes requests', async () => {
    storage.call.mockResolvedValue([])
    const legs = [
      {},
      { extract: 'answer' },
      { checklist: true },
      { tools: 'a' },
      { command: 'a' },
      { provider: 'vertex' },
    ]
    for (const given of legs) await restore(given)
    expect(new Set(storage.call.mock.calls.map(([, , [entry]]) => entry.variant)).size).toBe(legs.length)
  })
})
