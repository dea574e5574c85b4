import { readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { classify } from '../../src/results/classification.js'
import { LIMIT, mergedWith } from '../support/drop.js'
import { planOf, refusalOf, suiteOf, worldWith } from '../support/fixtures.js'
import { ROOT } from '../support/world.js'

const NONE = 'judge-model: none'
const labelled = (pairs, settings = '') =>
  suiteOf(
    pairs.map(([expected, says], index) => ({ task: `${index}:${says}`, says, expected })),
    `${NONE}\n${settings}`,
    '{{task}}',
  )
const echo = { model: (prompt) => prompt.replace(/^\d+:/, '') }
const PAIRS = [
  ['Spam', ' SPAM\n'],
  ['spam', 'ham'],
  ['spam', 'ham'],
  ['ham', 'ham'],
  ['ham', '<img src=x> @octocat'],
]

it('scores labels with no judge call, and reports the confusions', async () => {
  const world = await worldWith(labelled(PAIRS, 'max-cost: 1'), echo)
  const { results, outputs, comment } = await world.action()
  expect(world.api.servedTo('judge')).toEqual([])
  expect(results.results.map(({ score }) => score)).toEqual([10, 0, 0, 10, 0])
  expect(results.results[0]).toMatchObject({ model_score: null, judge: null, syntax_score: 10 })
  expect(outputs).toMatchObject({ status: 'failed', score: '4', 'model-score': '' })
  expect(Number(outputs.cost)).toBeGreaterThan(0)
  expect(comment).toContain('accuracy 40%')
  expect(comment).toContain('"Spam" answered as "ham" (2), "ham" answered as something that is no label (1).')
  expect(comment).not.toContain('Judge')
  expect(classify(results).labels).toEqual([
    { label: 'ham', outputs: [1, 0, 1], precision: 1 / 3, recall: 1 / 2 },
    { label: 'Spam', outputs: [2, 1, 0], precision: 1, recall: 1 / 3 },
  ])
  expect(world.read(outputs['report-path'])).toContain('Confusion matrix')
  expect(world.read(outputs['report-path'])).not.toContain('<img src=x')
  expect(world.read(outputs['junit-path'])).toContain('Scored 0.0. Expected')
})

it('any item of a list is right, and a case that wants a call is not in the accuracy', async () => {
  const cases = [
    { expected: ['Paris', 'Paris, France'], out: 'paris, france' },
    { expected: ['Rome'], out: 'Paris' },
    { expected: 'Found', checks: { calls: 'find' }, out: { type: 'tool_use', name: 'find' } },
  ]
  const world = await worldWith({
    'dualgrade.yml': `dataset: cases.json\noutput-field: out\n${NONE}`,
    'cases.json': cases,
  })
  const { results } = await world.cli(['run'])
  expect(results.results.map(({ score }) => score)).toEqual([10, 0, 10])
  expect(classify(results)).toMatchObject({
    correct: 1,
    total: 2,
    labels: [{ label: 'Paris' }, { label: 'Rome' }],
  })
})

it('works with repeats, batches and the history, and stored outputs need no call', async () => {
  const world = await worldWith(labelled(PAIRS, 'repeats: 2\nmin-score: 0'), echo)
  const nightly = () => world.action({ 'badge-branch': 'badges', batch: true }, { event: 'schedule' })
  await nightly()
  const { results } = await nightly()
  expect(results).toMatchObject({ comparison: { against: 'history', delta: 0 }, models: { judge: 'none' } })
  expect(classify(results)).toMatchObject({ correct: 4, total: 10 })
  const stored = await world.cli(['run', '--output-field', 'says'])
  expect(stored.results.summary).toMatchObject({ score: 4, cost_usd: 0 })
})

it('a drop in accuracy fails against the base', async () => {
  const pairs = Array.from({ length: 6 }, () => ['spam', 'spam'])
  const world = await mergedWith(labelled(pairs, 'min-score: 0'), echo)
  world.write({ 'prompt.md': '{{task}}!' })
  expect((await world.action(LIMIT)).outputs).toMatchObject({ status: 'failed', delta: '-10' })
})

it('a parser or a check is the score', async () => {
  const cases = [
    { task: '{}', format: 'json' },
    { task: '{', format: 'json' },
    { task: 'a b', checks: { contains: 'a' } },
    { task: 'b', expected: 'b', checks: { contains: 'a' } },
  ]
  const world = await worldWith(suiteOf(cases, NONE, '{{task}}'), echo)
  expect((await world.cli(['run'])).results.results.map(({ score }) => score)).toEqual([10, 0, 10, 0])
})

it('refuses a case with nothing to check, and warns of what is not applied', async () => {
  for (const row of [{}, { criteria: 'Polite.' }, { format: 'haiku' }])
    expect(await refusalOf(suiteOf([{ task: 'A', ...row }], NONE, '{{task}}'))).toContain('nothing to check')
  const { warnings } = await planOf(
    suiteOf([{ task: 'A', format: 'json', expected: '1', criteria: 'B' }], NONE),
  )
  expect(warnings).toEqual([expect.stringContaining('criteria'), expect.stringContaining('"expected"')])
})

it('the estimate has no judge, and audit and generate say that they need one', async () => {
  const world = await worldWith(labelled(PAIRS))
  expect((await world.cli(['run', '--dry-run'])).stdout).toMatch(
    /5 cases. Estimated cost: \$[\d.]+ \(5 calls\)/,
  )
  for (const command of ['audit', 'generate'])
    expect((await world.cli([command])).stderr).toMatch(/judge-model is none.*--judge-model/)
  expect(world.api.served).toEqual([])
})

it('the classifier example passes when the model is right', async () => {
  const folder = path.join(ROOT, 'examples/classifier')
  const lines = readFileSync(path.join(folder, 'cases.csv'), 'utf8').split('\n')
  const labelOf = (prompt) =>
    lines
      .find((line) => line.includes(/<ticket>\n(.*)/.exec(prompt)[1]))
      .split(',')
      .at(-1)
  const world = await worldWith({}, { model: (prompt) => `Plainly so. <label>${labelOf(prompt)}</label>` })
  const { code, stdout, stderr } = await world.cli(['run', '--config', path.join(folder, 'dualgrade.yml')])
  expect(stderr).not.toContain('Warning')
  expect([code, stdout]).toEqual([0, expect.stringContaining('accuracy 100%')])
})
