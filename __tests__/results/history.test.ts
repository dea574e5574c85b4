import { expect, it } from 'vitest'
import { reasonNotToRecord } from '../../src/results/drift.js'
import { appendToHistory, entryFor, parseHistory } from '../../src/results/history.js'
import { resultsOf } from '../support/results.js'

const [passed, failed] = await Promise.all([resultsOf([{}]), resultsOf([{ judge: 1 }])])
const record = (runs, text = '') =>
  runs.reduce(
    (history, results, run) =>
      appendToHistory(history, entryFor(results, { commit: 'abc', event: 'schedule', run: `run-${run}` })),
    text,
  )

it('keeps per-case scores for the last five runs, and for the last that passed', () => {
  const history = parseHistory(record([passed, passed, ...Array.from({ length: 7 }, () => failed)]))
  expect(history.flatMap((entry, run) => (entry.case_scores ? [run] : []))).toEqual([1, 4, 5, 6, 7, 8])
  expect(history[0].score).toBe(9.5)
})

it('keeps a line that it cannot read', () => {
  const foreign = '{"version": 2}\nnot JSON\n'
  const history = record([passed], foreign)
  expect(history.startsWith(foreign)).toBe(true)
  expect(parseHistory(history)).toHaveLength(1)
})

it('records a run once, however often its write is tried', () => {
  expect(parseHistory(record([passed], record([passed])))).toHaveLength(1)
})

it('reads a line that names no event', () => {
  expect(parseHistory(appendToHistory('', entryFor(passed, { commit: 'abc', run: '1' })))).toHaveLength(1)
})

it.each([
  ['nothing has changed', {}, {}, true],
  ['a minimum that the night had met is lowered', {}, { min_score: 4 }, true],
  ['the minimum that failed the night is lowered', { min_score: 8 }, { min_score: 5 }, false],
  ['the model has changed', {}, { models: { model: 'other', judge: 'other' } }, false],
])('a push that passes after a red night and a red push: %s', (_what, ofNight, ofPush, isHidden) => {
  const entry = (results, event, fields = {}) => ({
    ...entryFor(results, { commit: 'abc', run: '1', event }),
    min_score: 5,
    ...fields,
  })
  const history = [entry(passed, 'schedule'), entry(failed, 'schedule', ofNight), entry(failed, 'push')]
  expect(reasonNotToRecord(history, entry(passed, 'push', ofPush), passed) !== undefined).toBe(isHidden)
})
