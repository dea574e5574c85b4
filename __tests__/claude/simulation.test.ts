import { APIConnectionError, APIError } from '@anthropic-ai/sdk'
import { expect, it, vi } from 'vitest'
import { RequestQueue } from '../../src/claude/request-queue.js'
import { REPLY_LIMIT_MS } from '../../src/claude/api.js'
import { withDeadline } from '../../src/input/deadline.js'
import { after, never, useFakeClock } from '../support/fake-clock.js'
import { STATED_SECONDS } from '../support/stated-limits.js'

function seeded(seed) {
  let state = seed
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
}

const refused = (status, headers = {}) =>
  Promise.reject(new APIError(status, undefined, 'Scripted', new Headers(headers)))
const FAULTS = [
  () => refused(500),
  () => refused(529),
  () => refused(429, { 'retry-after': '20' }),
  () => Promise.reject(new APIConnectionError({})),
]

/** One run against an API that is down for `length` ms in every ten minutes. */
async function simulate(random, { length, faults }, seen) {
  const pick = (items) => items[Math.floor(random() * items.length)]
  const [offset, outage] = [Date.now() + random() * 300_000, pick(faults)]
  const isDown = () => Date.now() >= offset && (Date.now() - offset) % 600_000 < length
  let lastCallEnd = offset
  async function serve() {
    const [seconds, fails] = [1 + random() * 199, random() < 0.05]
    const isServed = !isDown()
    if (isServed) await after(fails && random() < 0.5 ? 0.1 : seconds)
    if (isServed) lastCallEnd = Math.max(lastCallEnd, Date.now())
    // An outage also takes the calls that end during it.
    if (isDown()) return (seen.outages++, outage())
    return fails ? (seen.failures++, pick(FAULTS)()) : 'a reply'
  }
  const queue = new RequestQueue({
    concurrency: pick([2, 4, 16]),
    toleratedErrors: 0,
    secrets: new Set(),
    isReachable: async () => !isDown(),
    log() {},
  })
  const call = (role) =>
    queue.run((cancel) => withDeadline({ limitMs: REPLY_LIMIT_MS, cancel }, serve), { role })
  const outcomes = await Promise.allSettled(
    Array.from({ length: 20 }, () => call('model').then(() => call('judge'))),
  )
  const errors = outcomes.flatMap(({ reason }) => reason?.message ?? [])
  // A call that was under way and ends in an error shows that the API was still working.
  return { errors, secondsDown: (Date.now() - (outage === never ? offset : lastCallEnd)) / 1000 }
}

async function simulateRuns(count, outageFor) {
  useFakeClock()
  const random = seeded(2026)
  vi.spyOn(Math, 'random').mockImplementation(random)
  const seen = { outages: 0, failures: 0 }
  const runs = []
  while (runs.length < count) {
    const running = simulate(random, outageFor(random), seen)
    await vi.runAllTimersAsync()
    runs.push(await running)
  }
  return { runs, seen }
}

it('grades every case of 200 runs with calls of 1 to 200 s, 5% failures and outages of up to a minute', async () => {
  const { runs, seen } = await simulateRuns(200, (random) => ({
    length: random() * 60_000,
    faults: [...FAULTS, never],
  }))
  expect(runs.flatMap(({ errors }) => errors)).toEqual([])
  expect(seen.failures).toBeGreaterThan(300)
  expect(seen.outages).toBeGreaterThan(1000)
})

it.each([
  ['errors', FAULTS, STATED_SECONDS.outage],
  ['silence', [never], STATED_SECONDS.silence],
])(
  'a lasting outage of %s that starts in mid-run ends each of 50 runs in the time that the docs state',
  async (_kind, faults, limit) => {
    const { runs } = await simulateRuns(50, () => ({ length: Infinity, faults }))
    const stopped = runs.filter(({ errors }) => errors.length > 0)
    expect(stopped.length).toBeGreaterThan(45)
    expect(Math.max(...stopped.map(({ secondsDown }) => secondsDown))).toBeLessThanOrEqual(limit)
  },
)
