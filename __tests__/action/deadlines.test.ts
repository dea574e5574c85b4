import { mkdtempSync, rmSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import * as cache from '@actions/cache'
import * as core from '@actions/core'
import { getOctokit } from '@actions/github'
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { restoreFiles } from '../../src/action/actions-cache.js'
import { identityTokenProvider } from '../../src/action/credentials.js'
import { connectToGitHub } from '../../src/action/github.js'
import { never, timed, useFakeClock } from '../support/fake-clock.js'

vi.mock('@actions/core')
vi.mock('@actions/github', () => ({ getOctokit: vi.fn<() => unknown>() }))
vi.mock('@actions/cache', () => ({
  isFeatureAvailable: () => true,
  restoreCache: vi.fn<() => unknown>(),
  saveCache: vi.fn<() => unknown>(),
}))

let cancel: AbortController
beforeEach(() => {
  useFakeClock()
  vi.resetAllMocks()
  cancel = new AbortController()
  onTestFinished(() => void vi.unstubAllEnvs())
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
  let folder: string
  beforeEach(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'deadlines-'))
    vi.stubEnv('GITHUB_WORKSPACE', folder)
    vi.stubEnv('TMPDIR', folder)
    onTestFinished(() => rmSync(folder, { recursive: true }))
  })
  const restore = (given = {}) => restoreFiles(folder, ['replies'], { settings: {}, given }, cancel.signal)

  /** Files are read in real time, so the clock only moves once the client has been called. */
  async function hanging(method, start) {
    const called = new Promise((resolve) => method.mockImplementation(() => (resolve(undefined), never())))
    const running = start()
    await called
    return async (seconds) => {
      await vi.advanceTimersByTimeAsync(seconds * 1000)
      await running
      return core.warning.mock.calls.join()
    }
  }

  it('has two minutes to restore, and a late restore cannot reach the workspace', async () => {
    const warningsAfter = await hanging(cache.restoreCache, restore)
    expect(await warningsAfter(120)).toBe('The cache could not be restored: no answer in 120 s')
    expect(core.info).toHaveBeenCalledWith(expect.stringContaining('Waiting for the cache'))
    expect(process.env.GITHUB_WORKSPACE).not.toBe(folder)
  })

  it('is not waited for after a cancel', async () => {
    const warningsAfter = await hanging(cache.restoreCache, restore)
    cancel.abort()
    expect(await warningsAfter(0.01)).toContain('could not be restored')
  })

  it.each([
    [120, false],
    [5, true],
  ])('has %i s to save (cancelled: %s)', async (seconds, isCancelled) => {
    const save = await restore()
    await writeFile(path.join(folder, 'replies'), 'new')
    if (isCancelled) cancel.abort()
    expect(await (await hanging(cache.saveCache, save))(seconds)).toContain('could not be saved')
  })

  it('keeps apart the legs that differ in any input that changes requests', async () => {
    cache.restoreCache.mockResolvedValue('a key')
    const legs = [
      {},
      { extract: 'answer' },
      { checklist: true },
      { tools: 'a' },
      { command: 'a' },
      { provider: 'vertex' },
    ]
    for (const given of legs) await restore(given)
    expect(new Set(cache.restoreCache.mock.calls.map(([, key]) => key)).size).toBe(legs.length)
  })
})
