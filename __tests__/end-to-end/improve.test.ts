import { expect, it } from 'vitest'
import { suiteOf, worldWith } from '../support/fixtures.js'

const PROMPT = '\uFEFFAnswer.\r\n{task}\r\n'
const CASES = Array.from({ length: 30 }, (_, index) => ({ id: `c${index}`, task: `Question ${index}` }))

const worldOf = (cases = CASES) =>
  worldWith(suiteOf(cases, '', PROMPT), {
    model: (prompt) => prompt,
    judge: ({ output }) => (output.includes('Give reasons') ? 9 : 5),
    proposer: () => ({ edits: [{ find: 'Answer.', replace: 'Answer.\nGive reasons.' }] }),
  })

it('proves an edit, and then writes it without another call', async () => {
  const world = await worldOf()
  const first = await world.cli(['improve'])
  expect(first.stderr).toContain('15 cases to learn from, and 15 held out. Estimate: up to 303 calls')
  expect(first.stdout).toMatch(/\+Give reasons\.[^]*Score +5\.00 +9\.00[^]*Cost \$[^]*The edit is proven/)
  expect([first.code, world.read('prompt.md')]).toEqual([0, PROMPT])

  const calls = world.api.served.length
  const second = await world.cli(['improve', '--write'])
  expect([second.code, world.api.served.length]).toEqual([0, calls])
  expect(world.read('prompt.md')).toBe('\uFEFFAnswer.\r\nGive reasons.\r\n{task}\r\n')
})

it('writes nothing in a dry run, at the cost cap, or without a proof', async () => {
  const world = await worldOf(CASES.slice(0, 4))
  const dry = await world.cli(['improve', '--write', '--dry-run'], { env: { ANTHROPIC_API_KEY: '' } })
  expect([dry.code, world.api.served.length]).toEqual([0, 0])
  const capped = await world.cli(['improve', '--write', '--max-cost', '0.02'])
  expect([capped.code, capped.stdout]).toEqual([3, expect.stringContaining('max-cost of $0.02 was reached')])
  const few = await world.cli(['improve', '--write'])
  expect([few.code, few.stdout]).toEqual([1, expect.stringContaining('The edit is not proven.')])
  expect(world.read('prompt.md')).toBe(PROMPT)
})

it('writes nothing when it is interrupted, or the file changes meanwhile', async () => {
  const world = await worldOf()
  const stopped = world.startCli(['improve', '--write'])
  world.api.intercept = async () => world.api.served.length > 70 && stopped.child.kill('SIGINT')
  expect([(await stopped).code, world.read('prompt.md')]).toEqual([3, PROMPT])

  world.api.intercept = async () => world.write({ 'prompt.md': 'Mine. {task}' })
  const { code, stderr } = await world.cli(['improve', '--write'])
  expect(stderr).toContain('prompt.md changed during the run, so nothing was written')
  expect([code, world.read('prompt.md')]).toEqual([3, 'Mine. {task}'])
})
