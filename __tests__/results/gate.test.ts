import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { headline } from '../../src/report/headline.js'
import { renderHtml } from '../../src/report/html/page.js'
import { formatNearThreshold, percent } from '../../src/results/figures.js'
import { marginOf, scoresAround, signFlipPValue } from '../../src/results/statistics.js'
import { baselineOf, resultsOf } from '../support/results.js'

const times = (size, item) => Array.from({ length: size }, () => item)
const DOWN = { error: 'Down.' }

it.each([
  ['a score equal to the minimum', [{ judge: 6 }], {}, 'passed'],
  [
    'a mean that equals it but for floating point',
    [...times(9, { judge: 6 }), { judge: 8 }],
    { minScore: 8.1 },
    'passed',
  ],
  ['a score under it', [{ judge: 5 }], {}, 'failed'],
  ['one broken output', [...times(9, {}), { syntax: 0 }], {}, 'passed'],
  [
    'one broken output under min-syntax-rate',
    [...times(9, {}), { syntax: 0 }],
    { minSyntaxRate: 1 },
    'failed',
  ],
  ['free text under min-syntax-rate', [{}, { syntax: null }], { minSyntaxRate: 1 }, 'passed'],
  ['a required case under the minimum', [...times(9, {}), { judge: 5, required: true }], {}, 'failed'],
  [
    'a required case that is broken',
    [{}, { judge: 10, syntax: 0, required: true }],
    { minScore: 5 },
    'failed',
  ],
  ['an error', [{}, DOWN], {}, 'incomplete'],
  ['an error beside a low score', [{ judge: 1 }, DOWN], {}, 'incomplete'],
  ['a tolerated error', [{}, DOWN], { maxErrors: 1 }, 'passed'],
  ['an error in a required case', [{}, { ...DOWN, required: true }], { maxErrors: 1 }, 'incomplete'],
  ['nothing but tolerated errors', [DOWN], { maxErrors: 1 }, 'incomplete'],
  ['an error in one repeat', [{ id: 'a' }, { id: 'a', ...DOWN }], {}, 'incomplete'],
  [
    'one broken repeat of a required case',
    [...times(9, { id: 'a', required: true }), { id: 'a', required: true, syntax: 0 }],
    {},
    'failed',
  ],
])('the gate on %s', async (_what, rows, settings, status) => {
  expect((await resultsOf(rows, { settings })).status).toBe(status)
})

it.each([
  [5, 10, 0.5, 'failed'],
  [4, 10, 0.5, 'passed'],
  [5, 10, 1, 'passed'],
  [5, 10, undefined, 'passed'],
])(
  '%i cases that fall from %i to 9 under max-regression %s end %s',
  async (size, before, maxRegression, status) => {
    const results = await resultsOf(times(size, { judge: 8 }), {
      settings: { maxRegression },
      baseline: baselineOf(times(size, before)),
    })
    expect(results.status).toBe(status)
  },
)

it('a case with an errored repeat has no score', async () => {
  const { summary } = await resultsOf([{ id: 'a', judge: 2 }, { id: 'a', ...DOWN }, {}], {
    settings: { maxErrors: 1 },
  })
  expect(summary).toMatchObject({ score: 9.5, errors: 1 })
})

it.each([
  [times(5, { judge: 7 }), { maxRegression: 0.5 }, 'failed: the score dropped by 1.5, and the limit is 0.5'],
  [[{ judge: 5 }], {}, 'failed: 7.5/10 is below the minimum of 8'],
  [
    [...times(9, {}), { syntax: 0 }],
    { minSyntaxRate: 1 },
    'failed: 90% of the outputs have valid syntax, and the minimum is 100%',
  ],
  [[...times(9, {}), { judge: 5, required: true }], {}, 'failed: a required case failed'],
  [[{}, DOWN], {}, 'incomplete: 1 of 2 cases not graded'],
])(
  'the headline gives the deciding rule, and the colour follows the verdict: %#',
  async (rows, settings, text) => {
    const results = await resultsOf(rows, { settings, baseline: baselineOf(times(5, 10)) })
    expect(headline(results)).toBe(`Dualgrade ${text}`)
    expect([...renderHtml(results)].join('')).not.toContain('big good')
  },
)

it('a displayed figure is never on the wrong side of its threshold', () => {
  expect([
    formatNearThreshold(7.96, 8),
    formatNearThreshold(7.5, 8),
    formatNearThreshold(8.04, 8.03),
    percent(0.9999),
  ]).toEqual(['7.96', '7.5', '8.04', '99.99%'])
  fc.assert(
    fc.property(
      fc.integer({ min: 100, max: 900 }),
      fc.integer({ min: -500, max: 500 }),
      (hundredths, offset) => {
        const threshold = hundredths / 100
        expect(Number(formatNearThreshold(threshold + offset / 7919, threshold)) < threshold).toBe(offset < 0)
      },
    ),
  )
})

describe('statistics', () => {
  it('the sign-flip test agrees with trying every flip', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -54, max: 54 }), { minLength: 1, maxLength: 9 }), (sixths) => {
        const totals = sixths.reduce((sums, step) => sums.flatMap((sum) => [sum + step, sum - step]), [0])
        const asLow = totals.filter((total) => total <= totals[0]).length / totals.length
        expect(signFlipPValue(sixths.map((step) => step / 6))).toBeCloseTo(asLow, 12)
      }),
    )
  })

  it('and is near the binomial tail, 0.0092, for 400 changes of one size', () => {
    expect(signFlipPValue([...times(224, -1), ...times(176, 1)])).toBeCloseTo(0.0092, 2)
  })

  it("the interval is Student's", () => {
    expect(scoresAround(5, marginOf([4, 5, 6])).map((bound) => bound.toFixed(2))).toEqual(['2.52', '7.48'])
    expect(marginOf([5])).toBe(Infinity)
  })
})
