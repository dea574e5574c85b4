import { existsSync, mkdirSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { withSession } from '../../src/run/session.js'
import { API_KEY } from '../support/anthropic.js'
import { jsonCases, planOf, suiteOf, worldWith } from '../support/fixtures.js'

it('is not green when the action cannot write its results, even with report-only', async () => {
  const world = await worldWith(suiteOf())
  mkdirSync(path.join(world.workspace, 'out', 'results.json'), { recursive: true })
  const run = await world.action({ 'output-dir': 'out', 'report-only': true, compare: false })
  expect(run.code).toBe(1)
  expect(run.outputs).toMatchObject({
    status: 'incomplete',
    passed: 'false',
    'results-path': '',
    score: '9.5',
  })
  expect(run.errors).toMatch(/out.results\.json could not be written/)
  expect(run.comment).toContain('incomplete: the results could not be written')
  expect(world.read(run.outputs['report-path'])).toContain('<title>Dualgrade incomplete')
})

it('leaves no artifact with another verdict when the report cannot be written', async () => {
  const world = await worldWith(suiteOf())
  mkdirSync(path.join(world.workspace, 'out', 'dual_grading_report.html'), { recursive: true })
  const run = await world.startAction({ 'output-dir': 'out', compare: false })
  expect(run.outputs).toMatchObject({ status: 'incomplete', 'report-url': '' })
  expect(run.warnings).toBe('')
  const uploaded = world.service.artifacts.map(({ name, blob }) => [name, JSON.parse(blob.data).status])
  expect(uploaded).toEqual([['results.json', 'incomplete']])
  expect(world.service.artifacts[0].id).toBe(2)
})

it.skipIf(process.platform === 'win32')('names the file and the cause when there is no room', async () => {
  // The limit, in blocks of 512 bytes, leaves room for all but the report.
  const world = await worldWith(suiteOf(jsonCases(1)))
  const run = await world.startCli(['run'], { shell: 'ulimit -f 12' })
  expect(run.code).toBe(3)
  expect(run.stdout).toContain('dual_grading_report.html could not be written: EFBIG: file too large')
  expect(run.stdout).not.toContain('Dualgrade passed')
  expect(run.results).toMatchObject({ status: 'incomplete', reason_kinds: ['not-written'] })
  expect(existsSync(path.join(world.workspace, 'dualgrade-results/dual_grading_report.html'))).toBe(false)
})

it('stores each prompt in full, and shows the text that they share once', async () => {
  const lease = Array.from({ length: 2000 }, (_, n) => `Clause ${n} binds both parties.`).join('\n')
  const world = await worldWith({
    ...suiteOf(jsonCases(5), 'vars: {lease: {file: lease.txt}}', '{{task}} in {{format}}\n{{lease}}\nEnd'),
    'lease.txt': `${API_KEY}\n${lease}`,
  })
  const { results } = await world.cli(['run'])
  expect(results.results.map(({ prompt }) => prompt)).toEqual(
    jsonCases(5).map(({ task }) => [{ role: 'user', content: `${task} in json\n***\n${lease}\nEnd` }]),
  )
  const report = world.read('dualgrade-results/dual_grading_report.html')
  expect(report.split('Clause 1234 binds')).toHaveLength(2)
  const again = await world.cli(['report', 'dualgrade-results/results.json', '--format', 'html'])
  expect(again.stdout === report).toBe(true)
})

it('sees a signal in the middle of work that never waits, as when all is cached', async () => {
  const { suite } = await planOf(suiteOf())
  const controller = new AbortController()
  const host = {
    connection: { credentials: { apiKey: API_KEY }, baseUrl: 'http://127.0.0.1:9', secrets: new Set() },
    interruption: controller.signal,
    showProgress() {},
  }
  const seen = await withSession(suite.config.settings, host, (session) => {
    setImmediate(() => controller.abort())
    return session.each('Grading', Array.from({ length: 2000 }), async () => controller.signal.aborted)
  })
  expect(seen.slice(1000)).not.toContain(false)
})
