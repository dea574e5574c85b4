import { expect, it, onTestFinished, vi } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { startServer } from '../support/server.js'

it('comments and gives the verdict while the uploads hang, and then obeys a cancel', async () => {
  const world = await worldWith(suiteOf(jsonCases(1)), { judge: () => 2 })
  const hung = await startServer(() => new Promise(() => {}))
  onTestFinished(() => hung.close())
  const running = world.action({ cache: false }, { env: { ACTIONS_RESULTS_URL: hung.origin } })
  await vi.waitUntil(() => world.github.comments.length > 0, { timeout: 100_000 })
  running.child.kill('SIGINT')
  const { comment, errors, warnings, outputs } = await running
  expect([comment, errors]).toEqual([expect.stringContaining('failed'), expect.stringContaining('failed')])
  expect(warnings).toContain('could not be uploaded')
  expect(outputs).toMatchObject({ status: 'failed', 'report-url': '' })
})

it('uploads zipped artifacts, or none', async () => {
  const world = await worldWith(suiteOf(jsonCases(1), 'cache: false'))
  expect((await world.action({ artifacts: 'none' })).outputs['report-url']).toBe('')
  expect(world.service.artifacts).toEqual([])
  const { comment, outputs } = await world.action({ artifacts: 'zipped' })
  expect(world.service.artifacts.map(({ type }) => type)).toEqual(['application/zip', 'application/zip'])
  expect(comment).toContain(`(${outputs['report-url']})`)
})

it("restores a leg's own cache from the default branch, and not a sibling's from the pull request", async () => {
  const world = await worldWith(suiteOf(jsonCases(1)))
  await world.action({ artifacts: 'none', model: 'claude-sonnet-5' }, { event: 'push' })
  const [own] = world.service.caches.splice(0)
  await world.action({ artifacts: 'none', compare: false })
  world.service.caches.unshift(own)
  const { results } = await world.action({ artifacts: 'none', compare: false, model: 'claude-sonnet-5' })
  expect(results.usage.model).toMatchObject({ calls: 0, saved_calls: 1 })
})
