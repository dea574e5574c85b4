// Results that several of the report's tests render.
import { renderHtml } from '../../src/report/html/page.js'
import { COMMENT_BYTES, renderMarkdown } from '../../src/report/markdown.js'
import { baselineOf, resultsOf } from '../support/results.js'

export const htmlOf = (results) => [...renderHtml(results)].join('')
export const commentOf = (results) => renderMarkdown(results, { bytes: COMMENT_BYTES })

export const times = (size, row = (_index) => ({})) => Array.from({ length: size }, (_, index) => row(index))

export const trendOf = (statuses) =>
  statuses.map((status, day) => ({ time: `2026-01-${day + 10}`, status, score: 9 - day / 10 }))

const ROWS = [
  { judge: 10, tags: ['easy'] },
  {
    syntax: 0,
    format: 'python',
    tags: ['easy'],
    output: 'x = = 1\ny = (',
    problem: {
      kind: 'syntax',
      message: 'invalid syntax',
      line: 1,
      column: 5,
      further_errors: [{ line: 2, column: 5 }],
    },
  },
  { judge: 3, tags: ['easy'], output: '{"animal": "zebra"}', why: 'First line.\nSecond line.' },
  {
    syntax: 0,
    judge: 4,
    problem: { kind: 'check', message: 'A field differs.', differences: [{ field: 'total', expected: '3' }] },
  },
  { error: 'The API failed.' },
]

/** A failed run with most of what a report can show. */
export const typical = async () => ({
  ...(await resultsOf(ROWS, { baseline: baselineOf([9, 10, 6.5, 2]), settings: { maxErrors: 1 } })),
  trend: trendOf(['passed', 'incomplete', 'failed']),
  warnings: ['Mind this.'],
  notes: ['Note this.'],
})

/** 15 JSON and 12 YAML cases, of which the first three were graded. */
export function threeGraded(settings = {}, kind = 'outage') {
  const rows = times(27, (index) => ({
    format: index < 15 ? 'json' : 'yaml',
    ...(index < 3 ? { judge: 10 } : { error: 'Stopped.', error_kind: kind }),
  }))
  return resultsOf(rows, { settings })
}

/** One case in many rounds, with five distinct outputs. */
export async function inRounds() {
  const rows = times(67, (repeat) => ({
    id: 'case-0',
    repeat,
    output: `"answer ${repeat % 5}"`,
    judge: repeat === 41 ? 2 : 9,
  }))
  return { ...(await resultsOf(rows, { baseline: baselineOf([10]) })), in_rounds: true, repeats: 67 }
}

export const said = (role, text) => ({ role, parts: [{ type: 'text', text }] })

/** One reply with these calls, each a name, arguments and a result. The results come back last first. */
export function stepsWith(calls, id = '') {
  const uses = calls.map(([name, input], index) => ({ type: 'tool_use', id: `${id}${index}`, name, input }))
  const results = calls.map(([, , content], index) => ({
    type: 'tool_result',
    tool_use_id: `${id}${index}`,
    content,
  }))
  return [
    { role: 'assistant', parts: uses },
    { role: 'user', parts: results.toReversed() },
  ]
}

/** One case in three repeats with the same output. The second refunds too much, which the base did not. */
export async function refundAgent() {
  const stepsFor = (amount, id) => [
    said('system', 'You handle refunds.'),
    said('user', 'Please refund order 7.'),
    ...stepsWith(
      [
        ['get_order', { order: 7 }, '{"total":20}'],
        ['get_policy', {}, 'Refund at most the total.'],
      ],
      id,
    ),
    ...stepsWith([['refund', { order: 7, amount }, 'Refunded.']], id),
    ...(amount > 20 ? stepsWith([['close_account', {}, 'Closed.']], id) : []),
    said('assistant', 'Done.'),
  ]
  const problem = { kind: 'check', message: 'The amount is 2000, not 20.', step: 2, call: 1 }
  const rows = times(3, (repeat) => ({
    id: 'case-0',
    repeat,
    format: 'text',
    output: 'Done.',
    steps: stepsFor(repeat === 1 ? 2000 : 20, repeat),
    ...(repeat === 1 && { syntax: 0, problem }),
  }))
  const results = await resultsOf(rows, { settings: { repeats: 3 }, baseline: baselineOf([10]) })
  results.comparison.cases[0].base_steps = stepsFor(20, 'base')
  return { ...results, source: 'command' }
}

export function classifier() {
  const rows = times(36, (index) => {
    const label = `billing_question_${index % 18}`
    return { format: 'text', output: label, expected: label }
  })
  return resultsOf(rows).then((results) => ({ ...results, models: { model: 'a', judge: 'none' } }))
}

export async function against(baseSteps, row) {
  const results = await resultsOf([{ judge: 1, ...row }], { baseline: baselineOf([10]) })
  results.comparison.cases[0].base_steps = baseSteps
  return results
}
