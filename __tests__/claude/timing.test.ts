import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { buildRequest } from '../../src/claude/request.js'
import { evaluateAll } from '../../src/run/evaluate.js'
import { INTERRUPTED } from '../../src/run/session.js'
import { after, eventStream, failure, fakeClaude, message, never, ok, timed } from '../support/fake-clock.js'
import { jsonCases, planOf, suiteOf } from '../support/fixtures.js'
import { STATED_SECONDS } from '../support/stated-limits.js'

const failAfter = (seconds, status) => after(seconds).then(() => failure(status))
const dropped = () => Promise.reject(new TypeError('fetch failed', { cause: { code: 'ECONNRESET' } }))

/** A whole run of the tasks "Task 0", "Task 1" and so on. `answer` is the model, and the judge gives 9. */
async function fakeRun(size, settings, answer, judgeSeconds = 0) {
  const cases = jsonCases(size, () => ({ format: 'text' }))
  const plan = await planOf(suiteOf(cases, settings, '{{task}}'))
  const text = JSON.stringify({ strengths: [], weaknesses: [], justification: 'Fine.', score: 9 })
  const isTask = (asked) => asked.startsWith('Task')
  const verdict = () => after(judgeSeconds).then(() => ok({ content: [{ type: 'text', text }] }))
  const { connection, sent } = fakeClaude((request) => (isTask(request.text) ? answer(request) : verdict()))
  const host = { connection, interruption: new AbortController().signal, log() {}, showProgress() {} }
  const { value, error, seconds } = await timed(evaluateAll([plan], host).then(([{ results }]) => results))
  if (error) throw error
  const { status, reasons, summary } = value
  return { status, reasons, errors: summary.errors, calls: sent.filter(isTask).length, seconds }
}

describe('a run passes', () => {
  const PASSED = { status: 'passed', reasons: [], errors: 0 }

  it('after two retries, when two of 16 calls of 150 s fail', async () => {
    const run = await fakeRun(16, '', ({ text, attempt }) => {
      if (attempt === 1 && text === 'Task 0') return failAfter(2, 529)
      return attempt === 1 && text === 'Task 1' ? failAfter(115, 500) : after(150).then(() => ok())
    })
    expect(run).toMatchObject({ ...PASSED, calls: 18 })
  })

  it('with one error under max-errors, when one case of 20 always gets a 500', async () => {
    const run = await fakeRun(20, 'max-errors: 1', ({ text }) =>
      text === 'Task 7' ? failAfter(3, 500) : ok(),
    )
    expect(run).toMatchObject({ ...PASSED, errors: 1 })
    expect(run.seconds).toBeLessThan(150)
  })

  it('after waiting out two rate limits of a minute', async () => {
    const run = await fakeRun(1, '', ({ attempt }) =>
      attempt <= 2 ? failure(429, 'Slow down', { 'retry-after': '60' }) : ok(),
    )
    expect(run).toMatchObject({ ...PASSED, seconds: expect.closeTo(120, -1) })
  })
})

it.each([24, 40, 104])('keeps all 16 slots busy to the end of %i slow cases', async (size) => {
  const run = await fakeRun(size, '', () => after(100).then(() => ok()), 100)
  const rounds = Math.ceil((size * 2) / 16)
  expect(run).toMatchObject({ status: 'passed', seconds: expect.closeTo(rounds * 100, -1) })
})

describe('a long wait is logged', () => {
  it.each([
    ['for slow calls', () => after(150).then(() => ok()), 'no reply in 30 s, with 16 calls open.'],
    ['between retries', dropped, 'Trying again after'],
  ])('%s', async (_when, answer, line) => {
    const { askMany, logged } = fakeClaude(answer)
    await askMany(16)
    expect(logged.length).toBeGreaterThan(2)
    expect(logged[0]).toContain(line)
  })
})

describe('a healthy API', () => {
  it.each([
    [1, 1],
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

  it('does not add up two short outages for a call that waited in the queue between them', async () => {
    const start = Date.now()
    const isDown = () => (Date.now() - start) % 600_000 < 65_000
    const { askMany } = fakeClaude(() => (isDown() ? failure(500) : after(180).then(() => ok())), {
      concurrency: 1,
    })
    expect((await askMany(6)).errors).toEqual([])
  })

  it('does not add up two hangs of a call that got an answer between them', async () => {
    const attempts = [never, () => failure(500), never, ok]
    const { askMany } = fakeClaude(({ attempt }) => attempts[attempt - 1]())
    expect((await askMany(1)).errors).toEqual([])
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

describe('a lasting fault ends the run within a few minutes', () => {
  const { outage, hungCalls, silence } = STATED_SECONDS

  it.each([
    ['529 at once', () => failure(529), outage],
    ['500 after 3 s', () => failAfter(3, 500), outage],
    ['500 after 25 s', () => failAfter(25, 500), outage],
    ['dropped connections', dropped, outage],
    ['429 with a wait of a minute', () => failure(429, 'Slow down', { 'retry-after': '60' }), outage],
    ['504 after a minute, six times', () => failAfter(60, 504), 6 * 60],
    ['calls that hang while the API answers others', never, hungCalls],
  ])('%s', async (_what, answer, limit) => {
    const { claude, askMany, logged } = fakeClaude(answer)
    const { errors, seconds } = await askMany(40)
    expect(errors).toHaveLength(40)
    expect(claude.stopped.message).toContain('The API is unavailable')
    expect(seconds).toBeGreaterThanOrEqual(120)
    expect(seconds).toBeLessThanOrEqual(limit)
    expect(logged.length).toBeGreaterThan(2)
  })

  it('everything hangs', async () => {
    const { claude, askMany } = fakeClaude(never, { probe: never })
    expect((await askMany(40)).seconds).toBeLessThan(silence)
    expect(claude.stopped.message).toContain('The API is unavailable: it has not answered in 2 minutes')
  })

  it("everything hangs from 200 s on, and a call's deadline falls in the silence", async () => {
    const silentFrom = Date.now() + 200_000
    const { askMany } = fakeClaude(never, {
      probe: async () => (Date.now() < silentFrom ? Response.json({ data: [] }) : never()),
    })
    expect((await askMany(4)).seconds - 200).toBeLessThan(silence)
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
