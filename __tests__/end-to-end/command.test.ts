import { readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { ROOT } from '../support/world.js'

const NO_KEY = { env: { ANTHROPIC_API_KEY: '' } }

it('has help and a version, and refuses an unknown flag', async () => {
  const world = await worldWith()
  const { version } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'))
  expect(await world.cli(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` })
  expect((await world.cli(['run', '--help'])).stdout).toContain('--min-score <number>')
  expect(await world.cli(['run', '--anthropic-api-key', 'x'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('unknown option'),
  })
})

describe('run', () => {
  it('sends the prompt as written, and prints a table and the verdict', async () => {
    const world = await worldWith(suiteOf(jsonCases(1)))
    const { code, stdout } = await world.cli(['run', '--name', 'one', '--output-dir', 'out'])
    expect(code).toBe(0)
    expect(world.api.servedTo('model')).toEqual([
      {
        model: 'claude-haiku-5-5',
        max_tokens: 8192,
        messages: [{ role: 'user', content: 'Write json for: Task 0' }],
      },
    ])
    expect(stdout).toMatch(/✓ case-0 +json +9 +10 +9.5 +Worth 9\./)
    expect(stdout).toContain('Dualgrade (one) passed: 9.5/10 meets the minimum of 8')
    expect(world.read('out/dual_grading_report-one.html')).toContain('Write json for: Task 0')
  })

  it('keeps to concurrency, and judges a case before the last output is asked for', async () => {
    const world = await worldWith(suiteOf(jsonCases(30), 'concurrency: 3'), { latency: 10 })
    await world.cli(['run'])
    expect(world.api.mostInFlight).toBe(3)
    expect(world.api.served.slice(0, 10).map(({ model }) => model)).toContain('claude-sonnet-5-6')
  })

  it('needs a key, but for a dry run', async () => {
    const world = await worldWith(suiteOf())
    expect(await world.cli(['run'], NO_KEY)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Set ANTHROPIC_API_KEY'),
    })
    const { code, stdout } = await world.cli(['run', '--dry-run'], NO_KEY)
    expect(code).toBe(0)
    expect(stdout).toContain('│ Write json for: Task 2')
    expect(stdout).toMatch(/3 cases\. Estimated cost: .*\$0\.0/)
    expect(world.api.received).toEqual([])
  })

  it('selects by tag and id, says that the run is partial, and lists what is skipped', async () => {
    const world = await worldWith(
      suiteOf(jsonCases(4, (index) => ({ tags: index < 3 ? ['Quick'] : [], skip: index === 2 }))),
    )
    const { stdout, results } = await world.cli(['run', '--tags', 'quick', '--only', 'case-1,case-2,case-3'])
    expect(results.results.map(({ id }) => id)).toEqual(['case-1'])
    expect(stdout).toContain('partial run, 1 of 3 cases')
    expect(stdout).toContain('1 case skipped: case-2.')
    expect(await world.cli(['run', '--tags', 'quik'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Did you mean "quick"?'),
    })
  })

  it('grades outputs that were made elsewhere, and generates nothing', async () => {
    const world = await worldWith({ 'cases.csv': 'task,format,answer\nA,json,{}\nB,json,{oops}\nC,,' })
    const { results } = await world.cli(['run', '--dataset', 'cases.csv', '--output-field', 'answer'])
    expect(results.results.map((row) => [row.model_score, row.syntax_score, row.score])).toEqual([
      [9, 10, 9.5],
      [9, 0, 4.5],
      [1, 0, 0.5],
    ])
    expect(world.api.served.map(({ model }) => model)).toEqual(['claude-sonnet-5-6', 'claude-sonnet-5-6'])
  })

  it('finds a broken check before any call', async () => {
    const world = await worldWith(suiteOf(jsonCases(1, () => ({ checks: { schema: { type: 'objekt' } } }))))
    expect(await world.cli(['run'])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^cases.json:2: checks.schema is not a usable/),
    })
    expect(world.api.received).toEqual([])
  })
})

describe('check', () => {
  it('gives the verdict on files, standard input and a dataset, with no key', async () => {
    const world = await worldWith({
      'good.yml': 'a: 1',
      'bad.json': '{\n  "a": }',
      'outputs.jsonl': '{"id": "q", "format": "postgres", "out": "SELEC 1"}',
    })
    expect(await world.cli(['check', 'good.yml', 'bad.json'], NO_KEY)).toMatchObject({
      code: 1,
      stdout: 'bad.json:2:8: syntax: value expected at }\n1 of 2 outputs valid.\n',
    })
    expect((await world.startCli(['check', '--format', 'js'], { ...NO_KEY, input: 'let a = 1' })).code).toBe(
      0,
    )
    const { stdout } = await world.cli(['check', 'outputs.jsonl', '--output-field', 'out', '--json'], NO_KEY)
    expect(JSON.parse(stdout)).toMatchObject([
      { id: 'q', line: 1, format: 'sql', syntax_score: 0, problem: { kind: 'syntax' } },
    ])
    expect((await world.startCli(['check'], { input: 'x' })).code).toBe(2)
  })
})

describe('report', () => {
  it('renders the files of a run again, byte for byte, with no call', async () => {
    const world = await worldWith(suiteOf())
    await world.cli(['run'])
    const results = 'dualgrade-results/results.json'
    for (const file of ['dual_grading_report.html', 'junit.xml', 'results.json']) {
      await world.cli(['report', results, '-o', file], NO_KEY)
      expect(world.read(file)).toBe(world.read(`dualgrade-results/${file}`))
    }
    expect((await world.cli(['report', results, '--format', 'markdown'])).stdout).toContain(
      '### ✅ Dualgrade passed',
    )
    expect((await world.cli(['report', results, '--format', 'badge'])).stdout).toContain('9.5/10')
    expect((await world.cli(['report', 'cases.json'])).code).toBe(2)
    expect(world.api.served).toHaveLength(6)
  })
})
