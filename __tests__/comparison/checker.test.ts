import { expect, it } from 'vitest'
import { jsonCases, refusalOf, suiteOf } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'

const script = { model: (prompt) => (prompt.includes('Carelessly') ? '"wrong"' : '"right"'), judge: () => 10 }
const checks = (command) => `checks:\n  command: ${JSON.stringify(command)}\n`
const IS_RIGHT = 'grep -q right "$DUALGRADE_OUTPUT" || { echo "VERDICT <b>no</b>"; exit 1; }'
const CARELESS = 'Carelessly write {{format}} for: {{task}}'
const ALLOWED = { allowCommand: true, maxRegression: 0.5, minScore: 0 }

it('grades the base with a checker that the pull request adds, and never tells the judge', async () => {
  const cases = jsonCases(6)
  const { run, api } = await pullRequest(suiteOf(cases), suiteOf(cases, checks(IS_RIGHT), CARELESS), script)
  const { status, comparison, results, comment } = await run(ALLOWED)
  expect([status, comparison.delta]).toEqual(['failed', -5])
  expect(results[0]).toMatchObject({ model_score: 10, syntax_score: 0, passed_execution: false })
  expect(results[0].problem).toEqual({
    kind: 'check',
    message: 'The command check failed: it exited with code 1: VERDICT <b>no</b>.',
    printed: 'VERDICT <b>no</b>',
    failed_execution: true,
  })
  expect(comment).toContain('VERDICT &lt;b&gt;no')
  expect(JSON.stringify(api.servedTo('judge'))).toContain('wrong')
  expect(JSON.stringify(api.served)).not.toMatch(/VERDICT|grep/)
})

it("never runs the base's checker, and tells the checker of this run's case", async () => {
  const [before, after] = ['old', 'new'].map((tests) => jsonCases(2, () => ({ tests })))
  const base = suiteOf(before, checks('exit 127'))
  const edited = await pullRequest(base, suiteOf(after, checks(`grep -q '"new"'`), CARELESS), script)
  const removed = await pullRequest(base, suiteOf(before, '', CARELESS), script)
  for (const { comparison } of [await edited.run(ALLOWED), await removed.run({ minScore: 0 })])
    expect([comparison.delta, comparison.cases.length]).toEqual([0, 2])
})

it('tells the reviewer of an edit to a file that the checker names', async () => {
  const command = 'true ./check.py "$DUALGRADE_HEAD/tests.py" gone.py same.py'
  const scripts = { 'check.py': 'old', 'tests.py': 'old', 'gone.py': 'old', 'same.py': 'old' }
  const changes = { 'check.py': 'new', 'tests.py': 'new', 'gone.py': undefined }
  const { run } = await pullRequest(
    { ...suiteOf(jsonCases(1), checks(command)), ...scripts },
    changes,
    script,
  )
  const { comment } = await run(ALLOWED)
  expect(comment).toContain('graded or gated: checker: check.py, tests.py, gone.py.')
})

it('does not pass a change on a checker that fails every output of both sides', async () => {
  const base = suiteOf(jsonCases(2), checks('echo "No module named pytest"; exit 1'))
  const changed = await pullRequest(base, { 'prompt.md': CARELESS }, script)
  const { status, reason_kinds, reasons } = await changed.run(ALLOWED)
  expect([status, reason_kinds]).toEqual(['incomplete', ['unmeasured']])
  expect(reasons[0]).toContain('No module named pytest')
  const untouched = await pullRequest(base, {}, script)
  expect((await untouched.run(ALLOWED)).status).toBe('passed')
})

it('does not pass a change on a checker that saw no output, as rows failed first', async () => {
  const cases = [0, 1].map((n) => ({ id: `q${n}`, task: `Select ${n}`, expected: `SELECT ${n}` }))
  const settings = `format: sql\n${checks('echo "No module named pytest"; exit 1')}  rows: shop.sql`
  const base = { ...suiteOf(cases, settings), 'shop.sql': 'CREATE TABLE t (a)' }
  // The checker's own words are quoted if it ran at all.
  for (const [output, quoted] of [
    ['SELECT 7', 'The rows check failed'],
    ['SELECT 1', 'No module named pytest'],
  ]) {
    const { run } = await pullRequest(base, { 'prompt.md': CARELESS }, { ...script, model: () => output })
    const { status, reason_kinds, reasons } = await run(ALLOWED)
    expect([status, reason_kinds]).toEqual(['incomplete', ['unmeasured']])
    expect(reasons[0]).toContain(quoted)
  }
})

it('runs once for each output that parses, and again on a cached run', async () => {
  const model = (prompt) => (prompt.endsWith('0') ? '{' : '1')
  const files = suiteOf(jsonCases(2), checks('echo >> runs; grep -c "" runs; exit 1'))
  const { run } = await pullRequest(files, {}, { ...script, model })
  for (const runs of ['1', '2']) {
    const { results } = await run(ALLOWED)
    expect(results.map((row) => [row.problem.printed, row.passed_execution])).toEqual([
      [undefined, undefined],
      [runs, false],
    ])
  }
})

it('is incomplete when the checker is not found', async () => {
  const { run } = await pullRequest(suiteOf(jsonCases(1), checks('./absent')), {}, script)
  const { status, results } = await run(ALLOWED)
  expect([status, results[0].score, results[0].error_kind]).toEqual(['incomplete', null, 'checker'])
  expect(results[0].error).toMatch(/code 127.*absent/)
})

it.each([
  ['dualgrade.yml:3', suiteOf(jsonCases(1), checks('true'))],
  ['cases.json:2', suiteOf(jsonCases(1, () => ({ checks: { command: 'true' } })))],
  ['cases.json:2', suiteOf(jsonCases(1, () => ({ vars: { 'checks.command': 'true' } })))],
])('needs allow-command in a workflow, at %s', async (place, files) => {
  const { run, api } = await pullRequest(files, {}, script)
  await expect(run()).rejects.toThrow(new RegExp(`^${place}.*checks.command runs code.*allow-command: true`))
  expect(api.received).toEqual([])
})

it("refuses a list of words, and a placeholder that would put a case's text in the shell", async () => {
  expect(await refusalOf(suiteOf(undefined, checks(['python3', 'check.py'])))).toContain('one shell command')
  expect(await refusalOf(suiteOf(undefined, checks('test {{task}}')))).toContain('cannot have a placeholder')
})
