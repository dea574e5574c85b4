import { describe, expect, it, vi } from 'vitest'
import { RequestQueue } from '../../src/claude/request-queue.js'
import { gradeOutput } from '../../src/grade/grade.js'
import { askJudge } from '../../src/grade/judge.js'
import { API_KEY } from '../support/anthropic.js'
import {
  after,
  eventStream,
  failure,
  fakeClaude,
  message,
  ok,
  timed,
  useFakeClock,
} from '../support/fake-clock.js'
import { jsonCases, planOf, refusalOf, suiteOf } from '../support/fixtures.js'

const STREAMED = { maxTokens: 20_000 }
const INPUT = { task: 'A task', variables: [], criteria: [] }
const html = () => new Response('<html>Sign in</html>', { headers: { 'content-type': 'text/html' } })

describe('the same rejection of every call', () => {
  it('stops the run after a few judge calls, before most outputs are bought', async () => {
    const { claude, ask, sent } = fakeClaude(({ text }) =>
      text.startsWith('judge') ? failure(400, 'Retention is required') : after(5).then(() => ok()),
    )
    const grade = (_, index) => ask(index).then(() => ask(`judge ${index}`, { role: 'judge' }))
    await timed(Promise.allSettled(Array.from({ length: 200 }, grade)))
    const judged = sent.filter((text) => text.startsWith('judge')).length
    expect(judged).toBeLessThanOrEqual(16)
    expect(sent.length - judged).toBeLessThan(50)
    expect(claude.stopped.message).toMatch(/calls to the judge failed alike.*Retention is required/)
  })

  it.each([
    ['for the base', 400, { mayLackModel: true }, {}],
    ["for the base's unknown model", 404, { mayLackModel: true }, {}],
    ['within max-errors', 400, {}, { maxErrors: 20 }],
  ])('does not stop it %s', async (_when, status, options, settings) => {
    const { claude, askMany } = fakeClaude(() => failure(status, 'model: no'), settings)
    expect((await askMany(20, options)).errors).toHaveLength(20)
    expect(claude.stopped).toBeUndefined()
  })
})

describe("a gateway's own refusal", () => {
  // As a rejection of the base's requests, a used-up budget would give a pass that is "not compared".
  it.each([
    [400, 'Budget has been exceeded! Current cost: 10.1, Max budget: 10', 'budget is used up'],
    [429, 'ExceededBudget: End User=ci over budget.', 'budget is used up'],
    [404, 'Not found', '/v1/messages is added'],
  ])('stops the run at once, also for the base: %i %s', async (status, said, remedy) => {
    const { claude, askMany, sent } = fakeClaude(() => failure(status, said))
    await askMany(1, { mayLackModel: true })
    expect(claude.stopped).toMatchObject({ kind: 'fatal', message: expect.stringContaining(remedy) })
    expect(sent).toHaveLength(1)
  })

  it.each([
    [403, 'rejected'],
    [405, 'outage'],
    [413, 'rejected'],
  ])('as a web page with status %i ends its call as: %s', async (status, kind) => {
    const { askMany } = fakeClaude(() => new Response('<html>Not now</html>', { status }))
    expect((await askMany(1, { mayLackModel: true })).errors).toMatchObject([{ kind }])
  })
})

describe('a fault inside a stream', () => {
  const whole = () =>
    eventStream((send, stream) => {
      send({ type: 'message_start', message: message() })
      send({ type: 'message_stop' })
      stream.close()
    })
  const inside = (type) => (send) => send({ type: 'error', error: { type, message: 'Scripted' } })

  it('is final for an invalid request', async () => {
    const { askMany, sent } = fakeClaude(() => eventStream(inside('invalid_request_error')))
    expect((await askMany(1, STREAMED)).errors).toMatchObject([{ kind: 'rejected' }])
    expect(sent).toHaveLength(1)
  })

  it.each([
    ['an overload', inside('overloaded_error')],
    ['an early end', (_send, stream) => stream.close()],
    [
      'a dropped connection',
      (_send, stream) => stream.error(new TypeError('terminated', { cause: { code: 'UND_ERR_SOCKET' } })),
    ],
  ])('is retried for %s', async (_what, fault) => {
    const start = (send, stream) => {
      send({ type: 'message_start', message: message() })
      fault(send, stream)
    }
    const { askMany, sent } = fakeClaude(({ attempt }) => (attempt <= 4 ? eventStream(start) : whole()))
    expect((await askMany(1, STREAMED)).errors).toEqual([])
    expect(sent).toHaveLength(5)
  })
})

it.each([
  ['HTML', html, {}],
  ['HTML in place of a stream', html, STREAMED],
  ['no usage', () => ok({ usage: undefined }), {}],
  ['broken JSON', () => new Response('<p>', { headers: { 'content-type': 'application/json' } }), {}],
])('stops soon at a 200 with %s', async (_what, answer, options) => {
  const { claude, askMany } = fakeClaude(answer)
  expect((await askMany(3, options)).seconds).toBeLessThan(2)
  expect(claude.stopped.message).toContain('This endpoint is not the Messages API')
})

it('retries a page of HTML from an endpoint that has worked', async () => {
  const { askMany } = fakeClaude(({ text, attempt }) => (text === '1' && attempt < 6 ? html() : ok()))
  expect((await askMany(2)).errors).toEqual([])
})

it('never retries an exception of its own', async () => {
  useFakeClock()
  const queue = new RequestQueue({ concurrency: 1, toleratedErrors: 0, secrets: new Set() })
  const request = vi.fn<() => Promise<never>>(() =>
    Promise.reject(new TypeError('Cannot read properties of undefined')),
  )
  const { error } = await timed(queue.run(request))
  expect(request).toHaveBeenCalledOnce()
  expect(error.kind).toBe('fatal')
})

it.each(['DEPTH_ZERO_SELF_SIGNED_CERT', 'SELF_SIGNED_CERT_IN_CHAIN', 'UNABLE_TO_VERIFY_LEAF_SIGNATURE'])(
  'stops at once at %s',
  async (code) => {
    const cause = Object.assign(new Error('untrusted'), { code })
    const { askMany, sent } = fakeClaude(() => Promise.reject(new TypeError('fetch failed', { cause })))
    expect((await askMany(1)).errors[0].message).toContain('NODE_EXTRA_CA_CERTS')
    expect(sent).toHaveLength(1)
  },
)

it.each([
  ['an error', (text) => failure(400, text)],
  ['a page', (text) => new Response(text)],
  ['a connection error', (text) => Promise.reject(new Error(text))],
])('redacts a key in %s before it shortens the text', async (_what, answer) => {
  const { askMany, logged } = fakeClaude(() => answer(`${'x'.repeat(280)} ${API_KEY} and more`))
  const [error] = (await askMany(1)).errors
  expect(error.message).toContain('***')
  expect([error.message, ...logged].join()).not.toContain('sk-ant')
})

it.each([
  ['cyber', 0],
  ['bio', 20],
])('asks a judge that refuses for %s twice, and counts %i tokens', async (category, tokens) => {
  const { claude, sent } = fakeClaude(() =>
    ok({ content: [], stop_reason: 'refusal', stop_details: { type: 'refusal', category } }),
  )
  const { error } = await timed(askJudge(claude, 'claude-sonnet-5-6', INPUT, 'An output', 0))
  expect(error.message).toMatch(new RegExp(`category: ${category}.*another judge-model`))
  expect([sent.length, claude.usage.judge.input_tokens]).toEqual([2, tokens])
})

it.each(['claude-sonnet-5-6', 'none'])(
  'grades free text that a refusal cut short as a refusal, with the judge %s',
  async (judgeModel) => {
    const plan = await planOf(
      suiteOf([{ task: 'Explain', format: 'text', expected: 'First,' }], `judge-model: ${judgeModel}`),
    )
    const rubric = { judgeInput: INPUT, rules: plan.cases[0].rules }
    const grade = await gradeOutput({ text: 'First,', stop: 'refused' }, rubric, 0, { judgeModel })
    expect(grade.score).toBeLessThan(1)
    expect(grade.syntax.problem.message).toContain('refused')
  },
)

it.each([
  ['effort: low', 'does not take effort'],
  ['max-tokens: 128000', 'writes 64000 tokens at most'],
])('refuses %s on Haiku 4.5 before any call', async (setting, cause) => {
  expect(await refusalOf(suiteOf(jsonCases(1), `model: claude-haiku-4-5\n${setting}`))).toContain(cause)
})

it('warns once of a deprecated model', async () => {
  const { askMany, warned } = fakeClaude(() => ok())
  const onConsole = vi.spyOn(console, 'warn')
  await askMany(5, { model: 'claude-opus-4-5' })
  expect(warned).toEqual([expect.stringContaining('is deprecated')])
  expect(onConsole).not.toHaveBeenCalled()
})
