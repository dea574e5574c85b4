// A pull request that edits a file which a case's field names.
import { expect, it } from 'vitest'
import { jsonCases, suiteOf } from '../support/fixtures.js'
import { grade, GREEN, RED } from '../support/verdicts.js'

const cases = (extra = (_index) => ({})) =>
  jsonCases(8, (index) => ({ doc: `file://${index < 7 ? 'guide' : 'own'}.md`, ...extra(index) }))
const SUITE = { ...suiteOf(cases(), '', '{{doc}} {{task}}'), 'guide.md': 'Be brief.', 'own.md': 'A lease.' }

it.each([
  ['Be short.', { status: 'passed', comparison: { delta: 0 } }],
  ['Be careless.', { ...RED, comparison: { delta: -1.3125 } }],
])('the base keeps its version of a file that cases share: %s', async (guide, verdict) => {
  const results = await grade(SUITE, { 'guide.md': guide })
  expect(results).toMatchObject({ ...verdict, changes: ['files: guide.md'], notes: [] })
  expect(results.sent).toEqual(expect.arrayContaining(['Be brief. Task 0', `${guide} Task 0`]))
})

it("both sides get one case's own file, and the comment says so", async () => {
  const results = await grade(SUITE, { 'own.md': 'A careless lease.' })
  expect(results).toMatchObject({
    ...GREEN,
    changes: ['files: own.md'],
    notes: ["Not compared, as both sides get this run's version: own.md."],
  })
  expect(results.sent).toHaveLength(8)
  expect(results.comment).not.toContain('No change')
})

it('a case whose answer is edited with a shared file gets the new file on both sides', async () => {
  const edited = cases((index) => (index ? {} : { criteria: 'Says 1300.' }))
  const results = await grade(SUITE, { 'cases.json': edited, 'guide.md': 'The rent is 1300.' })
  expect(results).toMatchObject({ status: 'passed', comparison: { delta: 0 } })
  expect(results.sent).toContain('Be brief. Task 1')
  expect(results.sent).not.toContain('Be brief. Task 0')
})

it('a shared file is compared when only one of its cases is selected', async () => {
  const results = await grade(
    SUITE,
    { 'guide.md': 'Be careless.' },
    { inputs: { only: ['case-0'], repeats: 1 } },
  )
  expect(results.comparison.delta).toBe(-1.5)
})
