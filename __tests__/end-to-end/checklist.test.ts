import { expect, it } from 'vitest'
import { CARELESS, dropScript, mergedWith } from '../support/drop.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { png } from '../support/media.js'
import { HOSTILE } from '../support/results.js'

const CHECKLIST = 'checklist: true\ncriteria: [Polite.]'
const unmetIf = (test) => (criterion) => (test(criterion) ? 'not-met' : 'met')

it('stores each verdict with its criterion, and one that is not met caps the score', async () => {
  const replies = [
    { score: 10, verdicts: unmetIf((criterion) => criterion === 'Brief.') },
    { score: 3, verdicts: ['not-met', 'not-met'] },
    { score: 7, verdicts: ['met', 'unsure'], doubts_reference: true },
    { score: 9, doubts_reference: true },
  ]
  const cases = jsonCases(4, (index) => ({ criteria: ['Brief.'], expected: index === 3 ? '1' : undefined }))
  const world = await worldWith(suiteOf(cases, CHECKLIST), { judge: ({ task }) => replies[task.at(-1)] })
  const { results, comment, outputs } = await world.action({ batch: true })
  expect(results.results.map((row) => row.model_score)).toEqual([5, 3, 7, 9])
  expect(results.results[0].judge.criteria).toEqual([
    { criterion: 'Brief.', evidence: 'Seen to be not-met.', verdict: 'not-met' },
    { criterion: 'Polite.', evidence: 'Seen to be met.', verdict: 'met' },
  ])
  expect(comment).toContain('fail most: "Brief." (2 of 4 outputs), "Polite." (1 of 4 outputs).')
  expect(comment).toContain('unsure of 1 case: case-2.')
  expect(comment).toContain('doubts the reference of 1 case: case-3.')
  expect(world.read(outputs['report-path'])).toMatch(/✗ not met.*\? unsure.*doubts the reference:/s)
})

it('asks again when a criterion is skipped or invented, and never scores such a reply', async () => {
  const replies = [[], ['met', 'met'], ['maybe'], ['met']]
  const world = await worldWith(suiteOf(jsonCases(2), CHECKLIST), {
    judge: ({ task }) => ({ verdicts: task === 'Task 0' ? replies.shift() : [] }),
  })
  const { results } = await world.cli(['run'])
  expect(replies).toEqual([])
  expect(results.results).toMatchObject([
    { model_score: 9 },
    { score: null, error: expect.stringContaining('it gave 0 verdicts, not 1') },
  ])
})

it('a case needs no criteria, and audit tests this judge', async () => {
  const world = await worldWith(suiteOf(jsonCases(2), 'checklist: true'), {
    judge: () => ({ score: 7, unsure: true }),
  })
  const { results, stdout } = await world.cli(['run'])
  expect(results.results[0]).toMatchObject({ model_score: 7, judge: { criteria: [], unsure: true } })
  expect(stdout).toContain('unsure of 2 cases')

  // Only the cap marks these down.
  world.api.judge = ({ output }) => ({ score: 10, verdicts: unmetIf(() => output !== '{"a": 1}') })
  expect((await world.cli(['audit', '--criteria', 'Right.'])).code).toBe(0)
})

it('names the criteria that newly fail against the base, as text', async () => {
  const cases = jsonCases(3, () => ({ criteria: [HOSTILE, 'Never met.'] }))
  const world = await mergedWith(suiteOf(cases, CHECKLIST), {
    ...dropScript(2),
    judge: ({ output }) => ({ verdicts: [output === '"good"' ? 'met' : 'not-met', 'not-met', 'not-met'] }),
  })
  world.write(CARELESS)
  const { results, comment, outputs } = await world.action({ repeats: 2 })
  expect(results.comparison.cases.map((pair) => pair.newly_unmet)).toEqual([
    ['Polite.'],
    ['Polite.'],
    undefined,
  ])
  expect(comment).toContain('newly fail against the base: "Polite." (case-0, case-1).')
  expect(comment + world.read(outputs['report-path'])).not.toContain('<img src=x')
})

it('turning it on is told to the reviewer, and is no drift', async () => {
  const world = await mergedWith(suiteOf(jsonCases(1)))
  const nightly = () => world.action({ 'badge-branch': 'badges' }, { event: 'schedule' })
  await nightly()
  world.write(suiteOf(jsonCases(1), 'checklist: true'))
  expect((await world.action()).comment).toContain('checklist from false to true')
  expect((await nightly()).results.comparison.changed).toEqual(['judge'])
})

it("a shared image comes before a case's own", async () => {
  const cases = jsonCases(2, (index) => ({ photo: `file://${index}.png` }))
  const world = await worldWith({
    ...suiteOf(cases, `${CHECKLIST}\nvars: {logo: {file: logo.png}}`, '{{task}} {{photo}} {{logo}}'),
    'logo.png': png(10),
    '0.png': png(20),
    '1.png': png(30),
  })
  await world.cli(['run'])
  const [first, second] = world.api.servedTo('judge').map(({ messages }) => messages[0].content)
  expect(first.map(({ type }) => type)).toEqual(['text', 'text', 'image', 'text', 'image', 'text'])
  expect(first.slice(0, 3)).toEqual(second.slice(0, 3))
  expect(first[4]).not.toEqual(second[4])
})
