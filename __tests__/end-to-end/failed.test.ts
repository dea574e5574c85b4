import { expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'

const idsOf = ({ results }) => results.results.map(({ id }) => id)

it('--failed runs what fell short, through partial runs and from a downloaded file', async () => {
  const model = (prompt) => (/^Write.*[12]$/.test(prompt) ? '{"a": }' : '{}')
  const world = await worldWith(suiteOf(), { model })
  const early = await world.cli(['run', '--failed'])
  expect([early.code, early.stderr]).toEqual([2, expect.stringContaining('Run without --failed first')])

  const first = await world.cli(['run'])
  expect(first.stdout).toContain('│ {"a": }\n│       ^\nParser (syntax)')
  world.write({ 'download.json': first.results, 'prompt.md': 'Give {{format}} for: {{task}}' })

  const one = await world.cli(['run', '--failed', '--only', 'case-0,case-1'])
  expect(one.stdout).toContain('Fixed: case-1 (+5.0)\nNot run, and fell short last time: case-2.')
  expect(idsOf(await world.cli(['run', '--failed']))).toEqual(['case-2'])
  const none = await world.cli(['run', '--failed'])
  expect([none.code, none.stdout]).toEqual([0, expect.stringContaining('No case fell short')])

  world.write({ 'cases.json': jsonCases(2) })
  const some = await world.cli(['run', '--failed', 'download.json'])
  expect(idsOf(some)).toEqual(['case-1'])
  expect(some.stderr).toContain('1 case that fell short in download.json cannot be run: case-2.')
  world.write({ 'cases.json': jsonCases(1) })
  expect((await world.cli(['run', '--failed', 'download.json'])).code).toBe(2)
}, 120_000)

it('--help groups the flags, and lists a switch once', async () => {
  const { stdout } = await (await worldWith()).cli(['run', '--help'])
  expect(stdout).toMatch(/\nGate:\n {2}--min-score/)
  expect(stdout.match(/--(\[no-\]|no-)?cache /g)).toEqual(['--[no-]cache '])
})
