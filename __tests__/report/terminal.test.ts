import { describe, expect, it } from 'vitest'
import { outcomesOf, sinceLastRun, withCasesNotRun } from '../../src/report/last-run.js'
import { NO_PAINT } from '../../src/report/plain-text.js'
import { renderTerminal } from '../../src/report/terminal.js'
import { baselineOf, resultsOf } from '../support/results.js'

const shown = async (rows) => renderTerminal(await resultsOf(rows), { width: 80, paint: NO_PAINT })
const fault = (line, column) => ({ syntax: 0, problem: { kind: 'syntax', message: 'bad', line, column } })

describe('the worst outputs', () => {
  it('are the three lowest that fell short, with their faults', async () => {
    const text = await shown([{}, ...[4, 1, 3, 2].map((judge) => ({ judge, why: `Worth ${judge}.` }))])
    expect(text.match(/(?<=── )case-\d/g)).toEqual(['case-2', 'case-4', 'case-3'])
    expect(text).toContain('── case-2 scored 5.5, at cases.json:3\nTask: Task 2\n│ {}\nJudge (1): Worth 1.')
    expect(await shown([{}])).not.toContain('──')
  })

  it('point at a fault far down an output, or far along a line', async () => {
    const tall = await shown([{ output: `${'ok\n'.repeat(40)}a ! b${'\nok'.repeat(40)}`, ...fault(41, 3) }])
    expect(tall).toMatch(/┆ 36 lines before\n(│ ok\n)+│ a ! b\n│ {3}\^\n(│ ok\n)+┆ 35 more lines/)
    const lines = (await shown([{ output: `${'x'.repeat(500)}!y`, ...fault(1, 501) }])).split('\n')
    const at = lines.findIndex((line) => line.endsWith('x!y'))
    expect(lines[at + 1].indexOf('^')).toBe(lines[at].indexOf('!'))
  })

  it('cannot steer a terminal or a runner', async () => {
    const text = '\u001b[2J\r::error::x\n::error::x ##[error]x'
    const printed = await shown([{ judge: 1, output: text, task: text, why: text, file: text }])
    expect(printed).not.toContain('\u001b')
    expect(printed).not.toMatch(/\r|^\s*::|##\[/m)
  })
})

describe('since the last run', () => {
  const judged = (...scores) => resultsOf(scores.map((judge) => (judge ? { judge } : { error: 'Down.' })))

  it('names the cases that moved, and never counts an error as a score', async () => {
    const last = outcomesOf(await judged(9, 2, 10, 2, 9, null, 9))
    expect(sinceLastRun(await judged(1, 10, 8, 4, 9, 9, null), last)).toEqual([
      'Since the last run: ±0 over 5 cases. 1 case had no score then.',
      '  Newly failing: case-0 (−4.0)',
      '  Worse: case-2 (−1.0)',
      '  Fixed: case-1 (+4.0)',
      '  Better: case-3 (+1.0)',
    ])
    expect(sinceLastRun(await judged(9), [])).toEqual([])
  })

  it('does not call a case fixed when its text, its judge or its repeats changed', async () => {
    const [last, now] = [outcomesOf(await judged(2)), await judged(10)]
    const changes = [
      { repeats: 3 },
      { models: { ...now.models, judge: 'none' } },
      { results: [{ ...now.results[0], task: 'An easier task' }] },
      { results: [{ ...now.results[0], criteria: ['Anything'] }] },
    ]
    for (const change of changes)
      expect(sinceLastRun({ ...now, ...change }, last)).toEqual([
        'Not compared with the last run: 1 case whose text, checks, judge or repeats changed.',
      ])
  })

  it('a partial run keeps the other cases that are still in the suite', async () => {
    const last = outcomesOf(await judged(2, 2, 2))
    const partial = withCasesNotRun(await judged(10), { outcomes: last }, new Set(['case-0', 'case-1']))
    expect(sinceLastRun(partial, last)).toEqual([
      'Since the last run: +4.0 over 1 case.',
      '  Fixed: case-0 (+4.0)',
      'Not run, and fell short last time: case-1.',
    ])
    expect(sinceLastRun(await judged(10, 2), outcomesOf(partial))).toEqual([
      'Since the last run: no score changed.',
    ])
  })

  it('a case falls short when it is failed, ungraded, regressed or broken', async () => {
    const rows = [{}, {}, {}, { judge: 1 }, { error: 'Down.' }]
    const results = await resultsOf(rows, { baseline: baselineOf([9.5, 10, 9.5]) })
    const outcomes = outcomesOf({ ...results, comparison: { ...results.comparison, broken: ['case-2'] } })
    expect(outcomes.filter((outcome) => !outcome.fell_short).map(({ id }) => id)).toEqual(['case-0'])
  })
})
