import { expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { CARELESS, merged } from '../support/drop.js'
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

it('--failed keeps the stricter rules of that run, until a flag replaces them', async () => {
  const world = await worldWith(suiteOf(jsonCases(1), 'max-errors: 2'), { judge: () => 8 })
  await world.cli([
    'run',
    '--min-score',
    '9.5',
    '--min-syntax-rate',
    '1',
    '--max-errors',
    '0',
    '--report-only',
  ])
  const again = await world.cli(['run', '--failed'])
  expect([again.code, again.results.gate.min_score]).toEqual([1, 9.5])
  expect(again.stderr).toContain('Using --min-score 9.5 --min-syntax-rate 1 --max-errors 0, as that run did.')
  world.write({ 'download.json': again.results })
  expect((await world.cli(['run', '--failed', '--min-score', '9'])).code).toBe(0)

  world.write(suiteOf(jsonCases(1), 'min-score: 10'))
  expect((await world.cli(['run', '--failed', 'download.json'])).results.gate.min_score).toBe(10)
})

it('--failed compares with the base of a run that failed on max-regression', async () => {
  const world = await worldWith(suiteOf(jsonCases(6)), {
    model: (prompt) => JSON.stringify(prompt),
    judge: ({ output }) => (output.includes('Write') ? 10 : 7),
  })
  const base = world.commit()
  world.write({ 'prompt.md': 'Give {{format}} for: {{task}}' })
  await world.cli(['run', '--base', 'HEAD', '--max-regression', '0.5'])
  const again = await world.cli(['run', '--failed'])
  expect(again.code).toBe(1)
  expect(again.results).toMatchObject({
    reason_kinds: ['max-regression'],
    comparison: { ref: base },
    notes: [],
  })
  const alone = await world.cli(['run', '--failed', '--no-compare'])
  expect([alone.code, alone.stdout]).toEqual([0, expect.stringContaining('(not compared)')])
})

it('--failed keeps the base and its rule through a partial run', async () => {
  const world = await merged(7)
  world.commit()
  world.write(CARELESS)
  world.commit()
  await world.cli(['run', '--base', 'HEAD~1', '--max-regression', '0.5'])
  for (const flags of [[], ['--base', 'HEAD']])
    expect((await world.cli(['run', '--only', 'case-0', ...flags])).code).toBe(0)
  const again = await world.cli(['run', '--failed'])
  expect([again.code, again.results.reason_kinds]).toEqual([1, ['max-regression']])
  expect(again.stdout).toContain('their drop and p-value do not hold for the suite')
})

it('--failed draws as many rounds as that run, so a rare fault is not taken for fixed', async () => {
  const draws = new Map()
  const settings = 'repeats: auto\nmin-syntax-rate: 1\nconcurrency: 1'
  const world = await worldWith(suiteOf(jsonCases(10), settings), {
    model(prompt) {
      const round = draws.set(prompt, (draws.get(prompt) ?? 0) + 1).get(prompt)
      if (/[012]$/.test(prompt)) return round === 12 ? '{' : '7'
      // The others keep the score near the minimum, so that the run draws all its rounds.
      return round % 2 ? '2' : '10'
    },
    judge: ({ output }) => Number(output) || 7,
  })
  expect((await world.cli(['run'])).results.repeats).toBe(20)
  const again = await world.cli(['run', '--failed'])
  expect([again.code, again.results.repeats]).toEqual([1, 20])
})

it('does not call a case fixed when its check was removed', async () => {
  const world = await worldWith(suiteOf(jsonCases(1, () => ({ checks: { contains: 'total' } }))))
  expect((await world.cli(['run'])).code).toBe(1)
  world.write({ 'cases.json': jsonCases(1) })
  expect((await world.cli(['run'])).stdout).toContain('Not compared with the last run: 1 case')
})

it('--help groups the flags, and lists a switch once', async () => {
  const { stdout } = await (await worldWith()).cli(['run', '--help'])
  expect(stdout).toMatch(/\nGate:\n {2}--min-score/)
  expect(stdout.match(/--(\[no-\]|no-)?cache /g)).toEqual(['--[no-]cache '])
})

it.each([
  ["today's calls, keeps its base", ({ messages }) => /^Carelessly.*[1-5]$/.test(messages[0].content), 1],
  ["the base's calls, asks for a whole run", ({ messages }) => /^Write.*5$/.test(messages[0].content), 2],
])('--failed, after a run that stopped in %s', async (_, isRefused, code) => {
  const world = await merged(6, 6, 'max-regression: 0.5\nconcurrency: 1')
  const base = world.commit()
  world.write(CARELESS)
  world.api.intercept = (request) => {
    if (isRefused(request)) throw apiError(401)
  }
  expect((await world.cli(['run', '--base', base])).code).toBe(3)
  world.api.intercept = () => {}
  expect((await world.cli(['run', '--failed'])).code).toBe(code)
})
