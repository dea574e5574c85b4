import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { buildRequest } from '../../src/claude/request.js'
import { INTERRUPTED } from '../../src/run/session.js'
import { after, eventStream, failure, fakeClaude, message, never, ok, timed } from '../support/fake-clock.js'

const failAfter = (seconds, status) => after(seconds).then(() => failure(status))
const dropped = () => Promise.reject(new TypeError('fetch failed', { cause: { code: 'ECONNRESET' } }))

describe('a healthy API', () => {
  it('is not taken for down when two of 16 long calls fail', async () => {
    const { askMany, sent, logged } = fakeClaude(({ text, attempt }) => {
      if (attempt === 1 && text === '0') return failAfter(2, 529)
      return attempt === 1 && text === '1' ? failAfter(115, 500) : after(150).then(() => ok())
    })
    expect((await askMany(16)).errors).toEqual([])
    expect(sent).toHaveLength(18)
    expect(logged[0]).toContain('Waiting for the API: no reply in 30 s, with 16 calls open.')
  })

  it.each([
    [1, 1],
    [1, 16],
    [3, 16],
  ])('fails only the %i calls that always get a 500, at concurrency %i', async (maxErrors, concurrency) => {
    const { claude, askMany } = fakeClaude(
      ({ text }) => (Number(text) >= 20 - maxErrors ? failAfter(3, 500) : ok()),
      { maxErrors, concurrency },
    )
    const { errors, seconds } = await askMany(20)
    expect(errors.map(({ kind }) => kind)).toEqual(Array(maxErrors).fill('outage'))
    expect(claude.stopped).toBeUndefined()
    expect(seconds).toBeLessThan(150)
  })

  it('is waited for through two rate limits of a minute', async () => {
    const { askMany } = fakeClaude(({ attempt }) =>
      attempt <= 2 ? failure(429, 'Slow down', { 'retry-after': '60' }) : ok(),
    )
    expect(await askMany(1)).toEqual({ errors: [], seconds: 120 })
  })

  it('survives a minute of silence during long calls', async () => {
    const start = Date.now()
    const isSilent = () => Math.abs(Date.now() - start - 110_000) < 30_000
    const { askMany } = fakeClaude(() => after(280).then(() => ok()), {
      probe: async () => (isSilent() ? never() : Response.json({ data: [] })),
    })
    expect((await askMany(4)).errors).toEqual([])
  })

  it('does not count the wait for max-cost toward a deadline', async () => {
    const { askMany, sent } = fakeClaude(() => after(200).then(() => ok()), { maxCost: 0.005 })
    expect(await askMany(4, { maxTokens: 8000 })).toEqual({ errors: [], seconds: 800 })
    expect(sent).toHaveLength(4)
  })
})

describe('a lasting fault ends the run within the time in docs/gate.md', () => {
  it.each([
    ['529 at once', () => failure(529), 3],
    ['500 after 3 s', () => failAfter(3, 500), 3],
    ['500 after 25 s', () => failAfter(25, 500), 3],
    ['dropped connections', dropped, 3],
    ['429 with a wait of a minute', () => failure(429, 'Slow down', { 'retry-after': '60' }), 3],
    ['504 after a minute', () => failAfter(60, 504), 6],
    ['calls that hang while the API answers others', never, 10],
  ])('%s', async (_what, answer, minutes) => {
    const { claude, askMany, logged } = fakeClaude(answer)
    const { errors, seconds } = await askMany(40)
    expect(errors).toHaveLength(40)
    expect(claude.stopped.message).toContain('The API is unavailable')
    expect(seconds).toBeGreaterThanOrEqual(120)
    expect(seconds).toBeLessThanOrEqual(minutes * 60)
    expect(logged.length).toBeGreaterThan(2)
  })

  it('everything hangs', async () => {
    const { claude, askMany } = fakeClaude(never, { probe: never })
    expect((await askMany(40)).seconds).toBeLessThan(150)
    expect(claude.stopped.message).toContain('The API is unavailable: it has not answered in 2 minutes')
  })

  it('only the judge is down', async () => {
    const { claude, ask, askMany } = fakeClaude(({ text }) =>
      text.startsWith('judge') ? failure(500) : after(20).then(() => ok()),
    )
    const judging = Promise.allSettled([1, 2, 3].map((index) => ask(`judge ${index}`, { role: 'judge' })))
    expect((await askMany(400)).errors.length).toBeGreaterThan(100)
    await judging
    expect(claude.stopped.message).toContain('no call to the judge has succeeded')
  })

  it.each(['direct', 'relayed'])('a %s stream only sends pings', async (how) => {
    const { claude, ask } = fakeClaude(() =>
      eventStream((send) => {
        send({ type: 'message_start', message: message({ content: [] }) })
        for (let seconds = 20; seconds < 600; seconds += 20)
          void after(seconds).then(() => send({ type: 'ping' }))
      }),
    )
    const body = buildRequest([{ role: 'user', content: 'Hi' }], {
      model: 'claude-haiku-5-5',
      maxTokens: 20_000,
    })
    const { error, seconds } = await timed(
      how === 'direct'
        ? ask('Hi', { maxTokens: 20_000 })
        : claude.relay.createMessage({ body, headers: {}, repeat: 0, occurrence: 0 }),
    )
    expect([error.kind, seconds]).toEqual(['outage', 600])
    expect(error.message).toContain('no answer in 600 s')
  })
})

it('obeys a cancel while calls hang or wait', async () => {
  const { claude, askMany } = fakeClaude(({ text }) =>
    text === '0' ? failure(429, '', { 'retry-after': '90' }) : never(),
  )
  setTimeout(() => claude.stop(INTERRUPTED), 5000)
  const { errors, seconds } = await askMany(20)
  expect(new Set(errors)).toEqual(new Set([INTERRUPTED]))
  expect(seconds).toBeCloseTo(5, 1)
})

describe('a batch', () => {
  const batch = () => ({
    id: 'msgbatch_1',
    processing_status: 'in_progress',
    request_counts: { processing: 2, succeeded: 0, errored: 0, canceled: 0, expired: 0 },
  })
  function batchClaude(answer) {
    const folder = mkdtempSync(path.join(tmpdir(), 'batch-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    return fakeClaude(answer, {
      batch: true,
      batchTimeout: 6,
      batchStateFile: path.join(folder, 'open.json'),
    })
  }

  it('says how long it has waited, about once a minute', async () => {
    const created = new Date().toISOString()
    const { askMany, logged } = batchClaude(() => Response.json({ ...batch(), created_at: created }))
    await askMany(2)
    expect(logged.at(-1)).toMatch(/waited [56] minutes for 2 requests/)
    expect(logged.length).toBeLessThan(9)
  })

  it('obeys a cancel while its upload hangs', async () => {
    const { claude, askMany } = batchClaude(never)
    setTimeout(() => claude.stop(INTERRUPTED), 5000)
    expect(await askMany(2)).toEqual({ errors: [INTERRUPTED, INTERRUPTED], seconds: 8 })
  })
})
