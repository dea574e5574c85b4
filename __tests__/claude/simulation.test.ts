import { APIConnectionError, APIError } from '@anthropic-ai/sdk'
import { expect, it, vi } from 'vitest'
import { RequestQueue } from '../../src/claude/request-queue.js'
import { REPLY_LIMIT_MS } from '../../src/claude/send.js'
import { withDeadline } from '../../src/input/deadline.js'
import { after, never, useFakeClock } from '../support/fake-clock.js'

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

/** One run against an API that is down for up to a minute in every ten. Gives its errors. */
async function simulate(random, cases, seen) {
  const pick = (items) => items[Math.floor(random() * items.length)]
  const [offset, length, outage] = [
    Date.now() + random() * 300_000,
    random() * 60_000,
    pick([...FAULTS, never]),
  ]
  const isDown = () => Date.now() >= offset && (Date.now() - offset) % 600_000 < length
  async function serve() {
    const [seconds, fails] = [1 + random() * 199, random() < 0.05]
    if (!isDown()) await after(fails && random() < 0.5 ? 0.1 : seconds)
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
    Array.from({ length: cases }, () => call('model').then(() => call('judge'))),
  )
  return outcomes.flatMap(({ reason }) => reason?.message ?? [])
}

it('grades every case of 200 runs with calls of 1 to 200 s, 5% failures and outages of up to a minute', async () => {
  useFakeClock()
  const random = seeded(2026)
  vi.spyOn(Math, 'random').mockImplementation(random)
  const seen = { outages: 0, failures: 0 }
  const errors = []
  for (let run = 0; run < 200; run++) {
    const running = simulate(random, 20, seen)
    await vi.runAllTimersAsync()
    errors.push(...(await running))
  }
  expect(errors).toEqual([])
  expect(seen.failures).toBeGreaterThan(300)
  expect(seen.outages).toBeGreaterThan(1000)
})
