import { expect, it, onTestFinished } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { startServer } from '../support/server.js'

// Less than the two minutes after which the action gives up on the service.
const PATIENT = { timeout: 80_000 }
const never = () => new Promise(() => {})

it('comments and gives the verdict while the save and the uploads hang, and then obeys a cancel', async () => {
  const world = await worldWith(suiteOf(jsonCases(1)), { judge: () => 2 })
  const hung = []
  const service = await startServer(({ url }) => {
    const method = url.pathname.split('/').at(-1)
    return method === 'GetCacheEntryDownloadURL' ? { body: { ok: false } } : (hung.push(method), never())
  })
  onTestFinished(() => service.close())
  const running = world.startAction({}, { env: { ACTIONS_RESULTS_URL: service.origin } })
  onTestFinished(() => void running.child.kill('SIGKILL'))
  await expect.poll(() => new Set(hung), PATIENT).toEqual(new Set(['CreateArtifact', 'CreateCacheEntry']))
  await expect.poll(() => world.github.comments, PATIENT).toHaveLength(1)
  running.child.kill('SIGINT')
  const { comment, errors, warnings, outputs, commands } = await running
  expect([comment, errors]).toEqual([expect.stringContaining('failed'), expect.stringContaining('failed')])
  expect(warnings).toMatch(/could not be uploaded/)
  expect(warnings).toMatch(/cache could not be saved/)
  const gaveUpAt = commands.findIndex(({ message }) => /could not be (uploaded|saved)/.test(message))
  expect(commands.findLastIndex(({ name }) => name === 'error')).toBeLessThan(gaveUpAt)
  expect(outputs).toMatchObject({ status: 'failed', 'report-url': '' })
})

// Windows has no signals: killing a process there ends it outright.
it.skipIf(process.platform === 'win32').each([
  ['the base is read', '/repos/'],
  ['the comment is posted', '/issues/'],
])('a cancel while GitHub hangs as %s keeps the results and what was paid for', async (_when, route) => {
  const world = await worldWith(suiteOf(jsonCases(1)))
  world.merge()
  const running = world.startAction({ artifacts: 'none' })
  await new Promise((resolve) => {
    world.github.before = ({ url }) => url.pathname.includes(route) && (resolve(undefined), never())
  })
  running.child.kill('SIGINT')
  // A runner kills the step after ten seconds. This has room for a busy machine, but not for a request's 30 s.
  const timer = setTimeout(() => running.child.kill('SIGKILL'), 25_000)
  const { code, results } = await running
  clearTimeout(timer)
  expect(code).not.toBeNull()
  expect(results?.summary.cases).toBe(1)

  world.github.before = () => {}
  expect((await world.startAction({ artifacts: 'none' })).code).toBe(0)
  expect(world.api.served).toHaveLength(2)
})

it('uploads zipped artifacts, or none', async () => {
  const world = await worldWith(suiteOf(jsonCases(1), 'cache: false'))
  expect((await world.startAction({ artifacts: 'none' })).outputs['report-url']).toBe('')
  expect(world.service.artifacts).toEqual([])
  const { comment, outputs } = await world.startAction({ artifacts: 'zipped' })
  expect(world.service.artifacts.map(({ type }) => type)).toEqual(['application/zip', 'application/zip'])
  expect(comment).toContain(`(${outputs['report-url']})`)
})

it("restores a leg's own cache from the default branch, and not a sibling's from the pull request", async () => {
  const world = await worldWith(suiteOf(jsonCases(1)))
  await world.startAction({ artifacts: 'none', model: 'claude-sonnet-5' }, { event: 'push' })
  const [own] = world.service.caches.splice(0)
  await world.startAction({ artifacts: 'none', compare: false })
  world.service.caches.unshift(own)
  const { results } = await world.startAction({ artifacts: 'none', compare: false, model: 'claude-sonnet-5' })
  expect(results.usage.model).toMatchObject({ calls: 0, saved_calls: 1 })
})
