import { expect, it, onTestFinished } from 'vitest'
import { startWorld } from '../support/world.js'

it("runs with the workflow's inputs, names its commit, and keeps that comment from an older run", async () => {
  const world = await startWorld({ 'b.json': [{ task: 'Give a list', format: 'json', answer: '[]' }] })
  onTestFinished(() => world.close())
  world.workflow({
    with: { dataset: '${{ matrix.suite }}.json', 'output-field': '${{ env.FIELD }}', 'judge-model': 'none' },
    env: { FIELD: 'answer' },
    matrix: { suite: ['a', 'b'] },
  })
  const newer = await world.startAction({}, { matrix: { suite: 'b' }, runId: 2 })
  expect(newer.results).toMatchObject({ status: 'passed', commit: newer.head })

  const older = await world.startAction({}, { matrix: { suite: 'a' }, runId: 1 })
  expect(older.errors).toContain('a.json')
  expect(older.summary).toContain(`Commit ${older.head.slice(0, 7)}`)
  expect(older.comment).toBe(newer.comment)
})
