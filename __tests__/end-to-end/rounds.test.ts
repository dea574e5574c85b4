import { expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { CARELESS, LIMIT, merged, mergedWith } from '../support/drop.js'
import { jsonCases, suiteOf } from '../support/fixtures.js'

const AUTO = 'repeats: auto'

it('proves a drop on three cases at the first look, and a rerun makes no call', async () => {
  const world = await merged(3, 3, AUTO)
  world.write(CARELESS)
  const run = await world.action(LIMIT)
  expect(run.results).toMatchObject({
    status: 'failed',
    repeats: 9,
    comparison: { verdict: 'worse', rounds: 9, broken: [] },
  })
  expect(run.comment).toContain('Worse than the base')
  expect(run.stdout).toMatch(/usually \S+ \(108 calls\), and at worst \S+ \(804 calls\)/)
  expect(run.warnings).toBe('')
  expect(world.api.served).toHaveLength(108)
  expect((await world.action(LIMIT)).results.comparison).toEqual(run.results.comparison)
  expect(world.api.served).toHaveLength(108)
})

it('ignores samples that the cache holds beyond the deciding look', async () => {
  const world = await merged(5, 0, AUTO)
  world.write(CARELESS)
  await world.action({ repeats: 5 })
  world.api.judge = () => 1
  await world.action({ repeats: 10 })
  const { results, comment } = await world.action(LIMIT)
  expect(results).toMatchObject({
    status: 'passed',
    summary: { score: 10 },
    comparison: { verdict: 'not-worse', rounds: 5 },
  })
  expect(comment).toContain('Not worse than the base')
})

it('draws no base for an unchanged prompt, and more rounds only near min-score', async () => {
  const world = await merged(10, 0, AUTO)
  expect((await world.action(LIMIT)).results.repeats).toBe(3)
  expect(world.api.served).toHaveLength(60)
  const close = await world.action({ ...LIMIT, 'min-score': 10 })
  expect(close.results).toMatchObject({ status: 'passed', repeats: 20, comparison: { delta: 0 } })
  expect(close.comment).toContain('within noise of the threshold')
})

it('passes after the last look, and says that it cannot tell', async () => {
  let verdicts = 0
  // The head scores 10 and 1 in turn, and the base always 6: a drop of exactly the limit, with much noise.
  const world = await mergedWith(
    suiteOf(
      jsonCases(50, () => ({ format: 'text' })),
      `${AUTO}\nmin-score: 0`,
    ),
    {
      model: (prompt) => prompt,
      judge: ({ output }) => (output.startsWith('Carelessly') ? (verdicts++ % 2 ? 10 : 1) : 6),
    },
  )
  world.write(CARELESS)
  const { results, comment } = await world.action(LIMIT)
  expect(results).toMatchObject({ status: 'passed', comparison: { verdict: 'unclear', rounds: 4 } })
  expect(comment).toMatch(/Cannot tell .* still inconclusive after 4 rounds/)
})

it('names a broken case, and the search for it changes no row or rule', async () => {
  const world = await merged(30, 1, AUTO)
  world.api.judge = ({ output }) => (output === '"good"' ? 10 : 2)
  world.write(CARELESS)
  const { results, comment } = await world.action(LIMIT)
  expect(results).toMatchObject({ status: 'passed', repeats: 1, comparison: { broken: ['case-0'] } })
  expect(results.results).toHaveLength(30)
  // Two outputs for each case, one verdict where they are equal, and five more pairs for the broken one.
  expect(world.api.served).toHaveLength(91 + 5 * 4)
  expect(comment).toContain('Broken (1 case)')

  let calls = 0
  world.api.intercept = () => {
    if (++calls > 91) throw apiError(401)
  }
  expect((await world.action({ ...LIMIT, cache: false })).results).toMatchObject({
    status: 'passed',
    summary: { errors: 0 },
    notes: [expect.stringContaining('The search for broken cases was not finished (1 case): case-0.')],
  })
})

it('is incomplete when max-cost is reached before the verdict is clear', async () => {
  const world = await merged(3, 3, AUTO)
  world.write(CARELESS)
  const { results } = await world.action({ ...LIMIT, 'max-cost': 0.18, concurrency: 1 })
  expect(results.status).toBe('incomplete')
  expect(results.reason_kinds[0]).toBe('cost-cap')
})

it('an errored sample drops only its pair, and its case counts once toward max-errors', async () => {
  const world = await merged(3, 3, AUTO)
  world.write(CARELESS)
  let refusals = 0
  world.api.intercept = ({ messages }) => {
    if (/^Carelessly.*0$/.test(messages[0].content) && refusals++ < 2) throw apiError(400)
  }
  const { results } = await world.action({ ...LIMIT, 'max-errors': 1 })
  expect(results).toMatchObject({
    status: 'failed',
    summary: { errors: 1, score: 8.5 },
    comparison: { delta: -1.5 },
  })
  expect(results.comparison.cases).toHaveLength(3)
})

it('says so when an error ended the rounds', async () => {
  const world = await merged(3, 3, AUTO)
  world.write(CARELESS)
  let verdicts = 0
  world.api.judge = () => (verdicts++ % 2 ? 10 : 2)
  world.api.model = (prompt) => JSON.stringify(prompt)
  world.api.intercept = ({ messages }) => {
    if (/^Carelessly.*0$/.test(messages[0].content)) throw apiError(400)
  }
  expect((await world.action(LIMIT)).comment).toContain('Errors ended the comparison after 9 rounds.')
})

it('warns that rounds cannot prove drift on a few cases', async () => {
  const world = await merged(1, 0, `${AUTO}\njudge-model: none`)
  const { results } = await world.action({ ...LIMIT, 'badge-branch': 'badges' }, { event: 'schedule' })
  expect(results.warnings).toEqual([expect.stringContaining('On a schedule, max-regression can never fail')])
})

it('works through batches', async () => {
  const world = await merged(13, 13, `${AUTO}\nbatch: true`)
  world.write(CARELESS)
  expect((await world.action(LIMIT)).results.comparison).toMatchObject({ verdict: 'worse', rounds: 2 })
  expect(world.api.received).toEqual([])
})

it('grades stored outputs once', async () => {
  const world = await mergedWith(
    suiteOf(
      jsonCases(2, () => ({ out: '"good"' })),
      `${AUTO}\noutput-field: out`,
    ),
  )
  expect((await world.action()).results.results).toHaveLength(2)
})

it('runs both commands in rounds', async () => {
  const program = (word) => ({ 'app.sh': `echo '"${word}"'` })
  const world = await mergedWith({
    'dualgrade.yml': `dataset: a.json\ncommand: sh app.sh\n${AUTO}`,
    'a.json': jsonCases(3),
    ...program('good'),
  })
  world.commit()
  world.write(program('worse'))
  const { results } = await world.cli(['run', '--base', 'HEAD', '--max-regression', '0.5'])
  expect(results).toMatchObject({ status: 'failed', comparison: { verdict: 'worse', rounds: 9 } })
})
