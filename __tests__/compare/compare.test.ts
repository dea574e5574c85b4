import { describe, expect, it } from 'vitest'
import { isSettled } from '../../src/compare/compare.js'
import { loadEntrants } from '../../src/compare/plan.js'
import { fromRow } from '../../src/results/rows.js'
import { loadConfig } from '../../src/settings/project.js'
import { jsonCases, judgeInputsOf, memoryFiles, suiteOf } from '../support/fixtures.js'
import { rowOf } from '../support/results.js'
import { caseResults } from '../../src/results/case-results.js'
import { pair } from '../../src/results/comparison.js'
import { weighBothWays } from '../../src/results/significance.js'

describe('the candidates', () => {
  const FILES = {
    ...suiteOf(jsonCases(2, () => ({ notes: 'file://notes.txt' }))),
    'notes.txt': 'The notes',
    'long.md': '{{task}} {{notes}}',
    'wrong.md': '{{task}} {{missing}}',
  }
  async function plansOf(models, prompts, given = {}) {
    const files = memoryFiles(FILES)
    return loadEntrants(files, await loadConfig(files, given), { models, prompts })
  }

  it('are every combination, and the judge is told the same of each', async () => {
    const plans = await plansOf(['a', 'b'], ['prompt.md', 'long.md'])
    expect(plans.map(({ name }) => name)).toEqual([
      'a with prompt.md',
      'a with long.md',
      'b with prompt.md',
      'b with long.md',
    ])
    expect(plans.map(({ candidate }) => candidate.model)).toEqual(['a', 'a', 'b', 'b'])
    const told = judgeInputsOf
    expect(told(plans[0])[0].variables).toEqual([['notes', 'The notes']])
    expect(told(plans[3])).toEqual(told(plans[0]))
  })

  it('have no note that a rule lacks its base', async () => {
    const [{ alone }] = await plansOf(['a', 'b'], [], { maxRegression: 0.5, maxBroken: 0 })
    expect(alone.notes).toEqual([])
  })

  it.each([
    [['a'], [], {}, 'needs two candidates'],
    [['a', 'a'], [], {}, 'a is named twice'],
    ['abcdefghijklm'.split(''), [], {}, 'the limit is 12'],
    [[], ['prompt.md', 'wrong.md'], {}, '(candidate: wrong.md)'],
    [['claude-haiku-5-5', 'b'], [], { maxCost: 1 }, 'the price of b is unknown'],
    [['a=b', 'c'], [], {}, 'is for a function or a command'],
    [[], ['prompt.md', 'long.md'], { command: 'app' }, 'builds its own prompt'],
    [['a=', 'b'], [], { command: 'app' }, 'neither a model nor old=new'],
  ])('are refused before any call (%#)', async (models, prompts, given, message) => {
    await expect(plansOf(models, prompts, given)).rejects.toThrow(message)
  })
})

describe('the difference', () => {
  const side = (scores, output) =>
    caseResults(
      scores.map((judge, index) =>
        fromRow(rowOf(judge ? { judge, syntax: null, output } : { error: 'Down.' }, index)),
      ),
    )
  const from5 = (scores) =>
    weighBothWays(
      pair(
        side(scores, 'New'),
        side(
          scores.map(() => 5),
          'Old',
        ),
      ),
      {},
    )

  it.each([
    [Array(6).fill(7), 'better'],
    [Array(6).fill(3), 'worse'],
    [Array(5).fill(3), 'unclear'],
    [Array(5).fill(5), 'unclear'],
    [Array(30).fill(5), 'not-worse'],
    [[1, 9, 1, 9, 1, 9, 1, 9], 'unclear'],
  ])('of %j from 5 is %s', (scores, verdict) => {
    expect(from5(scores).verdict).toBe(verdict)
  })

  it('has a t interval, and leaves out a case with an error', () => {
    expect(from5([6, 7, 8, 6, 7, 8, null])).toMatchObject({
      delta: 2,
      interval: [expect.closeTo(1.061, 2), expect.closeTo(2.939, 2)],
    })
    expect(pair(side([null]), side([5]))).toEqual([])
  })

  it('is not certain because a few cases tie', () => {
    expect(from5(Array(12).fill(5)).interval[0]).toBeLessThan(-1)
  })

  it('is not settled while a gain could still be proven', () => {
    expect(isSettled({ verdict: 'not-worse', delta: 0.8, interval: null })).toBe(false)
    expect(isSettled({ verdict: 'not-worse', delta: 0.1, interval: null })).toBe(true)
  })
})
