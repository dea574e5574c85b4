// Each folder here holds files as a release wrote them. They are never edited: every later release must open them.
import { cpSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { openCache } from '../../src/claude/cache.js'
import { Claude } from '../../src/claude/claude.js'
import { readOpenBatches } from '../../src/claude/open-batches.js'
import { buildRequest } from '../../src/claude/request.js'
import { suitesFile } from '../../src/results/outcome.js'
import { parseResults } from '../../src/results/read.js'
import { driftBaseline } from '../../src/results/drift.js'
import { changesSince, parseHistory } from '../../src/results/history.js'
import { renderHtml } from '../../src/report/html/page.js'
import { identityOf } from '../../src/run/summarise.js'
import { planOf, suiteOf, worldWith } from '../support/fixtures.js'

const stored = (file) => fileURLToPath(new URL(`v1/${file}`, import.meta.url))
const read = (file) => readFileSync(stored(file), 'utf8')

describe('version 1', () => {
  it('a list of suites opens whole', () => {
    const list = JSON.parse(read('suites.json'))
    expect(suitesFile.parse(list)).toEqual(list)
  })

  it('results open whole, and render', () => {
    const results = parseResults(read('results.json'), 'results.json')
    expect(results).toMatchObject(JSON.parse(read('results.json')))
    expect(results).toMatchObject({
      headline: '7.7/10 is below the minimum of 8',
      changes: ['prompt'],
      base_ref: results.comparison.ref,
      comparison: { verdict: 'not-worse' },
    })
    expect([...renderHtml(results)].join('')).toContain('Add two numbers')
  })

  it('history opens whole, and its ids and fingerprints still fit the suite that made it', async () => {
    const history = parseHistory(read('history.jsonl'))
    expect(history).toEqual([JSON.parse(read('history.jsonl'))])
    const plan = await planOf(
      suiteOf(
        [
          { task: 'Add two numbers', format: 'python', tags: ['maths'] },
          { id: 'limits', task: 'A limit of 2', format: 'json', checks: { fields: { a: 2 } } },
          { task: 'Say hello', format: 'text' },
        ],
        '',
        'Write {{format}} for: {{task}}',
      ),
    )
    const { recorded } = driftBaseline(history, plan.cases)
    expect(recorded.scores.map(({ id }) => id)).toEqual(plan.cases.map(({ testCase }) => testCase.id))
    expect(changesSince(recorded.run, identityOf(plan))).toEqual([])
  })

  it('the cache answers its request', async () => {
    const claude = new Claude({
      connection: { credentials: { apiKey: 'unused' }, secrets: new Set() },
      settings: { concurrency: 1 },
      cache: openCache(stored(''), (warning) => expect.unreachable(warning)),
    })
    // A miss then fails at once, and sends nothing.
    claude.stop('The request was not found in the cache.')
    const request = buildRequest([{ role: 'user', content: 'Hello' }], {
      model: 'claude-haiku-5-5',
      maxTokens: 8192,
    })
    expect(
      await claude.ask({ role: 'model', request, repeat: 0, read: ({ text }) => ({ value: text }) }),
    ).toBe('Stored.')
  })

  it('a run on the cache of that release makes no call for an unchanged request, and gives the same ids, scores and fingerprints', async () => {
    const world = await worldWith()
    cpSync(stored('run'), world.workspace, { recursive: true })
    const before = JSON.parse(read('run/results.json'))
    // The endpoint is part of each key. Nothing listens there, and max-cost stops any call before it is sent.
    const flags = ['--cache-dir', '.', '--base-url', 'http://127.0.0.1:47414', '--max-cost', '0']
    const { results } = await world.cli(['run', ...flags])
    expect(results.fingerprints).toMatchObject(before.fingerprints)
    expect(results.results.map(({ id }) => id)).toEqual(before.results.map(({ id }) => id))

    // That release left out this case's last turn, so only its request is new.
    const isGreeting = ({ id }) => id === 'greet-17985c'
    expect(JSON.stringify(results.results.find(isGreeting))).toContain('"content":"Again"')
    const unchanged = before.results.filter((row) => !isGreeting(row))
    const only = [...new Set(unchanged.map(({ id }) => id))].join(',')
    const again = (await world.cli(['run', ...flags, '--only', only])).results
    expect(again.results).toMatchObject(unchanged)
    expect(again.usage).toMatchObject({
      model: { calls: 0, saved_calls: 10 },
      judge: { calls: 0, saved_calls: 10 },
    })
  })

  it('open batches are found', () => {
    const { batches } = JSON.parse(read('open-batches.json'))
    vi.setSystemTime(batches[0].created)
    onTestFinished(() => vi.useRealTimers())
    expect(readOpenBatches(stored('open-batches.json'))).toEqual(batches)
  })
})

it('results of a later version are refused by name', () => {
  expect(() => parseResults('{"version": 2}', 'results.json')).toThrow('format version 2. Update Dualgrade')
})
