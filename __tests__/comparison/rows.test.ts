import { expect, it } from 'vitest'
import { renderHtml } from '../../src/report/html/page.js'
import { suiteOf } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'
import { GATE, grade } from '../support/verdicts.js'

const casesOn = (table, size = 6) =>
  Array.from({ length: size }, (_, n) => ({
    id: `q${n}`,
    task: `Add ${n}`,
    expected: `SELECT a + ${n} FROM ${table}`,
  }))
const suiteOn = (table, prompt = `Use ${table}. {{task}}`) => ({
  ...suiteOf(casesOn(table), 'format: sql\nchecks: {rows: shop.sql}', prompt),
  'shop.sql': `CREATE TABLE ${table} AS SELECT 1 AS a`,
})
const script = {
  model(prompt) {
    const [, table, n] = /Use (\w+).*(\d)/.exec(prompt)
    return `SELECT ${prompt.includes('Carelessly') ? '\'<b>\' AS "<i>"' : `1 + ${n}`} FROM ${table}`
  },
  judge: () => 10,
}

it('gives each side its own database and references when a table is renamed', async () => {
  expect(await grade(suiteOn('old'), suiteOn('new'), { script })).toMatchObject({
    status: 'passed',
    comparison: { base_score: 10, delta: 0 },
  })
})

it("still compares when a new case needs this pull request's database, and shows the rows as text", async () => {
  const changes = {
    ...suiteOn('old', 'Use old. Carelessly {{task}}'),
    'cases.json': [...casesOn('old'), { id: 'added', task: 'Add 7', expected: 'SELECT * FROM added' }],
    'shop.sql': 'CREATE TABLE old AS SELECT 1 AS a; CREATE TABLE added (a)',
  }
  const results = await grade(suiteOn('old'), changes, { script, gate: { ...GATE, minScore: 0 } })
  expect(results).toMatchObject({ status: 'failed', reason_kinds: ['max-regression'] })
  expect(results.results[0].passed_execution).toBe(false)
  expect(results.warnings).toEqual([expect.stringMatching(/no rows.*added/)])
  expect(JSON.stringify(results.results)).not.toContain('CREATE TABLE')
  expect([...renderHtml(results)].join('')).toMatch(/Expected: 1 row.*Returned: 1 row.*&lt;i>.*'&lt;b>'/s)
})

it('grades again after an edit to the database, which is no change of the prompt', async () => {
  const { api, head, run } = await pullRequest(suiteOn('old'), {}, script)
  expect((await run(GATE)).summary.syntax_rate).toBe(1)
  const calls = api.served.length

  head['shop.sql'] = 'CREATE TABLE old AS SELECT 2 AS a'
  expect(await run(GATE)).toMatchObject({
    summary: { syntax_rate: 0 },
    reason_kinds: ['min-score'],
    changes: ['checks'],
    comparison: { delta: 0, changed: [] },
  })
  expect(api.served).toHaveLength(calls)
})
