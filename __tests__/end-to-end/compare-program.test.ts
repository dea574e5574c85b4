import { expect, it } from 'vitest'
import { worldWith } from '../support/fixtures.js'
import { commandSuite, lightProgram } from '../support/programs.js'

const [OWN, BIG, OLD] = ['claude-haiku-5-5', 'claude-sonnet-5-6', 'claude-haiku-4-5']
const SETTINGS = `judge-model: none\nprices: {${BIG}: {input: 10, output: 50}}`
const compare = (...models) => ['compare', ...models.flatMap((model) => ['--model', model])]
const worldOf = (body) =>
  worldWith(
    { ...commandSuite('node app.mjs', 2, SETTINGS), 'app.mjs': lightProgram(body) },
    { model: (_prompt, request) => (request.model === BIG ? '{}' : '{broken') },
  )
const modelsSent = ({ api }) => api.served.map(({ model }) => model).toSorted()

it("replaces a program's model, and prices and caches the replaced request", async () => {
  const world = await worldOf(
    "console.log((await post({ ...request(input.task), output_config: { effort: 'low' } })).content?.at(-1).text)",
  )
  const { candidates } = JSON.parse((await world.cli([...compare(OWN, BIG), '--json'])).stdout)
  const billed = world.api.billed.find(({ model }) => model === BIG)
  const cost = (10 * billed.input_tokens + 50 * billed.output_tokens) / 1000
  expect(candidates).toMatchObject([
    { model: OWN, syntax_rate: 0 },
    { model: BIG, syntax_rate: 1, cost_per_1000_usd: expect.closeTo(cost, 6) },
  ])

  const { code, stdout } = await world.cli(compare(BIG, OLD))
  expect(code).toBe(3)
  expect(stdout).toMatch(/does not support effort.*Only the model was replaced/s)
  expect(modelsSent(world)).toEqual([OWN, OWN, BIG, BIG])
})

it('asks which of several models to replace, before it sends the second', async () => {
  const world = await worldOf(
    `await post({ ...request('Plan ' + input.task), model: '${OLD}' })\nconsole.log(await ask(input.task))`,
  )
  const unclear = await world.cli(compare(BIG, 'claude-opus-5'))
  expect(unclear.code).toBe(2)
  expect(unclear.stderr).toContain(`uses several models: ${OLD}, ${OWN}`)
  expect(modelsSent(world)).toEqual([BIG])

  const { candidates } = JSON.parse((await world.cli([...compare(`${OWN}=${BIG}`), '--json'])).stdout)
  expect(candidates).toMatchObject([{ syntax_rate: 0 }, { model: BIG, syntax_rate: 1 }])
  expect(modelsSent(world)).toEqual([OLD, OLD, OWN, OWN, BIG, BIG, BIG])

  const unused = await world.cli(compare(`claude-opus-5=${BIG}`))
  expect(unused).toMatchObject({ code: 2, stderr: expect.stringContaining('never calls claude-opus-5') })
})

it('refuses a program that makes no call through the relay', async () => {
  const { code, stderr } = await (await worldOf("console.log('{}')")).cli(compare(OWN, BIG))
  expect([code, stderr]).toEqual([2, expect.stringContaining('its model cannot be replaced')])
})
