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

it('--failed keeps the repeats of that run, names what it has no result for, and refuses another suite', async () => {
  let calls = 0
  const world = await worldWith(suiteOf(jsonCases(1)), { model: () => (++calls === 2 ? '{' : '{}') })
  world.write({ 'download.json': (await world.cli(['run', '--repeats', '2'])).results })
  world.write({ 'cases.json': jsonCases(2) })
  const again = await world.cli(['run', '--failed'])
  expect([again.code, again.results.repeats]).toEqual([1, 2])
  expect(again.stdout).toContain('no score changed')
  expect(again.stderr).toContain('has no result for 1 case of this suite')
  expect((await world.cli(['run', '--failed', '--repeats', '1'])).results.repeats).toBe(1)

  const other = await world.cli(['run', '--name', 'other', '--failed', 'download.json'])
  expect([other.code, other.stderr]).toEqual([2, expect.stringContaining('this one is named "other"')])
}, 120_000)

it('--help groups the flags, and lists a switch once', async () => {
  const { stdout } = await (await worldWith()).cli(['run', '--help'])
  expect(stdout).toMatch(/\nGate:\n {2}--min-score/)
  expect(stdout.match(/--(\[no-\]|no-)?cache /g)).toEqual(['--[no-]cache '])
})
