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

it('matches verdicts to criteria by number, and asks again when one is judged twice', async () => {
  const entry = (number, verdict) => ({ number, evidence: 'Seen.', verdict })
  const replies = [
    [entry(1, 'met'), entry(1, 'met')],
    [entry(0, 'met'), entry(1, 'met')],
    [entry(2, 'not-met'), entry(1, 'met')],
  ]
  const cases = jsonCases(1, () => ({ criteria: ['Brief.'] }))
  const world = await worldWith(suiteOf(cases, CHECKLIST), {
    judge: () => ({ score: 9, criteria: replies.shift() }),
  })
  const { results } = await world.cli(['run'])
  expect(replies).toEqual([])
  expect(results.results[0].judge.criteria).toEqual([
    { criterion: 'Brief.', evidence: 'Seen.', verdict: 'not-met' },
    { criterion: 'Polite.', evidence: 'Seen.', verdict: 'met' },
  ])
})

// Release 148e3a6 wrote this for the suite below. Its checklist judge did not number the verdicts.
const RELEASED_RUN =
  '{"version":1,"time":"2026-12-30T05:42:36.493Z","commit":"5465b6126e7d0e7a45dbcf2609c172439dbbdfd5","event":"schedule","run":"1-f4b5481d","status":"passed","models":{"model":"claude-haiku-5-5","judge":"claude-sonnet-5-6"},"fingerprints":{"prompt":"f35d75380a71","dataset":"4c085f43e77a","judge":"0ad453683ac7"},"layout_fingerprint":"2b748f5d726f","cases":6,"errors":0,"score":10,"model_score":10,"syntax_rate":1,"cost_usd":0.0120848,"min_score":8,"case_scores":[["case-0",10],["case-1",10],["case-2",10],["case-3",10],["case-4",10],["case-5",10]],"case_questions":["5dd98d1ae9f6","9a676e420590","4bdba68f7a5d","fe0d3ef933dd","b3673ee24a10","227432bd5936"]}'

it('a drop since a run with the earlier instructions is a change of the judge, and no drift', async () => {
  const world = await worldWith(suiteOf(jsonCases(6), CHECKLIST), { judge: () => 7 })
  world.github.branches.set('badges', world.github.commit({ 'history.jsonl': `${RELEASED_RUN}\n` }))
  const inputs = { 'badge-branch': 'badges', 'max-regression': 0.5 }
  const { results, summary } = await world.action(inputs, { event: 'schedule' })
  expect(results.comparison).toMatchObject({ against: 'history', changed: ['judge'], delta: -1.5 })
  expect(summary).toContain('Changed: judge')
  expect(summary).not.toMatch(/drift/i)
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
  expect((await world.action()).comment).toContain('checklist: false → true')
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

it("the order of the checklist judge's verdicts cannot change a score", async () => {
  const verdicts = ['not-met', 'met']
  const world = await worldWith(suiteOf(jsonCases(2), 'checklist: true\ncriteria: [Polite., Brief.]'), {
    judge: ({ task }) => ({ verdicts: task === 'Task 0' ? verdicts : verdicts.toReversed() }),
  })
  expect((await world.cli(['run'])).results.results.map((row) => row.model_score)).toEqual([5, 5])
})
