import { expect, it } from 'vitest'
import { caseResults } from '../../src/results/case-results.js'
import { compare, pair } from '../../src/results/comparison.js'
import { fromRow } from '../../src/results/rows.js'
import { jsonCases, suiteOf } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'
import { rowOf } from '../support/results.js'

/** One side, from each case's scores in round after round. */
const side = (output, cases) =>
  caseResults(
    cases.flatMap((scores, index) =>
      scores.map((score, repeat) => fromRow(rowOf({ score, output, repeat }, index))),
    ),
    true,
  )
const alike = (size, scores) => Array.from({ length: size }, () => scores)

it.each([
  [6, 1, true],
  [6, 4, false],
  [7, 4, true],
])('%i cases that all drop, with %i looks: proven is %s', (size, looks, regressed) => {
  const pairs = pair(side('"new"', alike(size, [8])), side('"old"', alike(size, [10])))
  expect(compare(pairs, { maxRegression: 0.5, looks })).toMatchObject({ p_value: 2 ** -size, regressed })
})

it("a case's change leaves out the rounds that only the head was drawn for", () => {
  const pairs = pair(side('"new"', [[9, 9, 0, 0]]), side('"old"', [[10, 10]]))
  expect(compare(pairs, { looks: 4 })).toMatchObject({ delta: -1, cases: [{ delta: -1 }] })
})

it('the same output is no change, whatever it scored', () => {
  expect(pair(side('"same"', [[3]]), side(' "same"\n', [[10]]))).toMatchObject([{ delta: 0 }])
})

it('gains on new cases hide no drop on the others', () => {
  const pairs = pair(side('"new"', alike(12, [8])), side('"old"', [...alike(8, [10]), ...alike(4, [0])]))
  const newIds = new Set(['case-8', 'case-9', 'case-10', 'case-11'])
  expect(compare(pairs, { maxRegression: 0.5 })).toMatchObject({ regressed: false })
  expect(compare(pairs, { maxRegression: 0.5, newIds })).toMatchObject({
    regressed: true,
    delta: -2,
    base_score: 10,
  })
})

it('min-score is not settled at a look whose score lies on the other side from the one that is shown', async () => {
  // The head scores about 9 in its first round, 3 in the second, and 10 from then on.
  // The comparison takes two rounds, after which the head stands at 6.
  const seen = new Map()
  const scoreOf = (side, task) => {
    const round = seen.get(side + task) ?? 0
    seen.set(side + task, round + 1)
    return side === 'New' ? [10 - (Number(task) % 2) * 2, 3][round] : [8 + (Number(task) % 2) * 2, 10][round]
  }
  const suite = (word) =>
    suiteOf(
      jsonCases(25, () => ({ format: 'text' })),
      'repeats: auto',
      `${word} {{task}}`,
    )
  const { run } = await pullRequest(suite('Old'), suite('New'), {
    model: (prompt) => prompt,
    judge: ({ output }) => scoreOf(...output.split(' Task ')) ?? 10,
  })
  const results = await run({ minScore: 6.9, maxRegression: 0.2 })
  expect(results.comparison.rounds).toBe(2)
  expect(results.repeats).toBeGreaterThan(2)
  expect(results.reason_kinds).toEqual(['max-regression'])
})
