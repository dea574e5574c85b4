import { expect, it } from 'vitest'
import { worldWith } from '../support/fixtures.js'
import { commandSuite, lightProgram } from '../support/programs.js'
import { billedShare, sharedContextSuite } from '../support/shared-context.js'

const hasMarks = (requests) => JSON.stringify(requests).includes('cache_control')

it.each([
  { inVariable: false, hasTask: true },
  { inVariable: false, hasTask: false },
  { inVariable: true, hasTask: true },
  { inVariable: true, hasTask: false },
])('bills 30 cases that share 20,000 tokens at most a fifth of the input price: %j', async (options) => {
  const world = await worldWith(sharedContextSuite(options), { latency: 10 })
  const { code } = await world.cli(['run'])
  expect(code).toBe(0)
  expect(world.api.billed).toHaveLength(60)
  expect(billedShare(world.api.billed)).toBeLessThanOrEqual(0.2)
})

it('writes once for each side of a comparison, and gives the saving in the comment', async () => {
  const files = sharedContextSuite({ hasTask: false, size: 5 })
  const world = await worldWith(files, { latency: 10 })
  world.merge()
  world.write({ 'system.md': `Be kind. ${files['system.md']}` })
  const { comment, results } = await world.action()
  const writes = world.api.billed.map((usage) => usage.cache_creation_input_tokens).filter(Boolean)
  expect(writes).toHaveLength(4)
  expect(results.usage.model.cache_write_tokens + results.usage.judge.cache_write_tokens).toBe(
    writes.reduce((total, tokens) => total + tokens),
  )
  expect(results.base.usage.judge.cache_read_tokens).toBeGreaterThan(4 * 20_000)
  expect(comment).toMatch(/Prompt caching saved \\?\$0\.\d+/)
})

it("stores a reply under the unmarked request, and leaves the default judge's request as it was", async () => {
  const world = await worldWith(sharedContextSuite({ inVariable: true, size: 3, settings: '' }))
  await world.cli(['run'])
  expect(hasMarks(world.api.servedTo('model'))).toBe(true)
  expect(hasMarks(world.api.servedTo('judge'))).toBe(false)
  await world.cli(['run', '--no-prompt-cache'])
  expect(world.api.served).toHaveLength(6)
})

it('adds no mark to a batch', async () => {
  const world = await worldWith(sharedContextSuite({ size: 3 }))
  await world.cli(['run', '--batch'])
  expect(world.api.served).toHaveLength(6)
  expect(hasMarks(world.api.served)).toBe(false)
})

it.skipIf(process.platform === 'win32')(
  "adds no mark to a command's calls, and prices the command's own",
  async () => {
    const program = lightProgram(`
const text = 'word '.repeat(8000)
await post({ ...request(input.task), system: text })
const system = [{ type: 'text', text, cache_control: { type: 'ephemeral', ttl: '1h' } }]
console.log((await post({ ...request('json ' + input.task), system })).content.at(-1).text)`)
    const world = await worldWith({
      ...commandSuite('node app.mjs', 3, 'concurrency: 1'),
      'app.mjs': program,
    })
    const { model } = (await world.cli(['run'])).results.usage
    expect(world.api.servedTo('model').filter(hasMarks)).toHaveLength(3)
    expect(model).toMatchObject({
      cache_read_tokens: 20_000,
      cache_write_tokens: 0,
      cache_write_1h_tokens: 10_000,
    })
    expect(model.prompt_cache_saved_usd).toBeCloseTo((20_000 * 0.09 - 10_000 * 0.1) / 1e6, 9)
  },
)
