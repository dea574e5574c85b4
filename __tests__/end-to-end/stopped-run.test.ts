import { expect, it, vi } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { asking, commandSuite, lightProgram } from '../support/programs.js'

it.skipIf(process.platform === 'win32').each([
  ['prompt', suiteOf(jsonCases(5), 'concurrency: 3')],
  ['program', { ...commandSuite('node app.mjs', 5, 'concurrency: 3'), 'app.mjs': lightProgram(asking('')) }],
])('a stopped run of a %s counts the calls that were under way', async (_, files) => {
  const world = await worldWith(files, { intercept: () => new Promise(() => {}) })
  const run = world.startCli(['run'])
  await vi.waitFor(() => expect(world.api.received).toHaveLength(3), 30_000)
  run.child.kill('SIGINT')
  const { results, stdout } = await run
  expect(results.usage.model).toMatchObject({ calls: 3, abandoned_calls: 3 })
  expect(stdout).toMatch(/leaves\s+out\s+3\s+calls/)
})
