import { spawnSync } from 'node:child_process'
import { chmodSync, statSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'

function author() {
  let planned = 0
  return {
    planner: ({ wanted }) => ({
      scenarios: Array.from({ length: parseInt(wanted) }, () => `Scenario ${++planned}`),
    }),
    writer: ({ scenario, formats }) => ({
      format: formats.includes('regex') ? 'regex' : 'json',
      inputs: { task: `Digits, as in ${scenario}` },
      criteria: ['It is anchored.'],
      matches: ['123'],
      rejects: ['abc'],
      defines: [],
    }),
  }
}

describe('init', () => {
  it('starts an empty repository off, for generate and run to follow', async () => {
    const world = await worldWith({}, author())
    expect((await world.cli(['init'])).stdout).toContain('Next:')
    const starter = world.read('evals/cases.yml')
    expect((await world.cli(['generate', '--count', '30'])).stdout).toContain(
      'Added 30 cases to evals/cases.yml',
    )
    expect((await world.cli(['generate', '--adversarial', '--count', '10'])).code).toBe(0)

    expect(world.read('evals/cases.yml').startsWith(starter)).toBe(true)
    const cases = parse(world.read('evals/cases.yml'))
    expect(cases[3]).toMatchObject({
      tags: ['model-written'],
      checks: { matches: ['123'], rejects: ['abc'] },
    })
    expect(new Set(cases.slice(33).map(({ tags }) => tags[2])).size).toBe(6)
    const { code, results, stdout } = await world.cli(['run'])
    expect([code, results.summary.cases, results.summary.errors]).toEqual([0, 43, 0])
    expect(stdout).toMatch(/tag adversarial +10 /)
  })

  it.runIf(process.env.ACTIONLINT)('writes a workflow that actionlint accepts', async () => {
    const world = await worldWith()
    await world.cli(['init'])
    const linted = spawnSync(process.env.ACTIONLINT, ['.github/workflows/dualgrade.yml'], {
      cwd: world.workspace,
      encoding: 'utf8',
    })
    expect(linted).toMatchObject({ status: 0, stdout: '' })
  })

  it('puts the workflow of a subfolder at the root, where it runs that suite', async () => {
    const world = await worldWith({ 'apps/help desk/a.json': jsonCases(2) })
    world.commit()
    const { stdout } = await world.cli(['init', '--dataset', 'a.json'], { cwd: 'apps/help desk' })
    expect(stdout).toContain('Wrote ../../.github/workflows/dualgrade-apps-help-desk.yml')
    const { jobs } = parse(world.read('.github/workflows/dualgrade-apps-help-desk.yml'))
    const { config, name } = jobs['dualgrade-apps-help-desk'].steps.at(-1).with
    expect((await world.cli(['run', '--dry-run', '--config', config, '--name', name])).code).toBe(0)
  })

  it.each([
    ['run', '--config', 'a', '--config', 'b'],
    ['init', '--dataset', 'a', '--dataset', 'b'],
    ['generate', '--count', '1', '--count', '2'],
  ])('and other commands refuse a second value: %s %s', async (...words) => {
    const { code, stderr } = await (await worldWith()).cli(words)
    expect(stderr).toContain(`${words[1]} is given twice`)
    expect(code).toBe(2)
  })

  it("puts a dataset's inputs in the prompt, and not its answers", async () => {
    const world = await worldWith({ 'a.csv': 'task,input,answer,expected_output\nAdd,2 and 2,4,4' })
    expect((await world.cli(['init', '--dataset', 'a.csv'])).stderr).toContain('fields: {expected: answer}')
    expect(world.read('evals/prompt.md')).toBe('{{task}}\n\ninput: {{input}}\n')
  })

  it('sets a max-cost that covers the worst case of a large suite', async () => {
    const world = await worldWith({ 'dataset.json': jsonCases(300) })
    await world.cli(['init', '--dataset', 'dataset.json'])
    expect(parse(world.read('dualgrade.yml'))).toMatchObject({ repeats: 'auto', checklist: true })
    world.commit()
    world.write({ 'evals/prompt.md': 'Now {{task}}' })
    const [, worst] = /at worst \$([\d.]+)/.exec(
      (await world.cli(['run', '--dry-run', '--base', 'HEAD'])).stdout,
    )
    const inputs = parse(world.read('.github/workflows/dualgrade.yml')).jobs.dualgrade.steps.at(-1).with
    expect(inputs['max-regression']).toBe(0.5)
    expect(Number(worst)).toBeGreaterThan(10)
    expect(inputs['max-cost']).toBeGreaterThan(Number(worst))
  })

  it('adopts a dataset, and overwrites nothing', async () => {
    const world = await worldWith({ 'dataset.json': jsonCases(2), '.github/workflows/dualgrade.yml': 'mine' })
    await world.cli(['init', '--dataset', 'dataset.json'])
    expect(world.read('.github/workflows/dualgrade.yml')).toBe('mine')
    expect((await world.cli(['run'])).results.summary.cases).toBe(2)
  })
})

describe('generate', () => {
  it('writes to the last file of a list, also one that does not exist yet', async () => {
    const files = { 'a.csv': 'task,format\nOne,json', 'b.yml': '- {task: Two, format: json}' }
    const world = await worldWith(files, author())
    await world.cli(['init', '--dataset', 'b.yml'])
    expect(parse(world.read('dualgrade.yml')).dataset).toBe('b.yml')
    await world.cli(['generate', '--count', '1', '--dataset', 'a.csv\nnew.yml'])
    expect(parse(world.read('new.yml'))).toMatchObject([{ task: 'Digits, as in Scenario 1' }])
  })

  it.skipIf(process.platform === 'win32')('keeps the permissions of the dataset', async () => {
    const world = await worldWith(suiteOf([{ task: 'Old', format: 'json' }]), author())
    const dataset = path.join(world.workspace, 'cases.json')
    chmodSync(dataset, 0o666)
    expect((await world.cli(['generate', '--count', '1'])).stdout).toContain('Added 1 case')
    expect(statSync(dataset).mode & 0o777).toBe(0o666)
  })

  it.each(['{{task}}', '{{task}} {{dialect}}'])(
    'keeps the dialect of the cases, under the prompt %s',
    async (prompt) => {
      const { planner, writer } = author()
      const world = await worldWith(
        suiteOf([{ task: 'Old', format: 'sql', dialect: 'postgres' }], '', prompt),
        {
          planner,
          writer: (sections) => ({
            ...writer(sections),
            format: 'sql',
            inputs: Object.fromEntries(sections.variables.split(', ').map((name) => [name, 'postgres'])),
          }),
        },
      )
      await world.cli(['generate', '--count', '1'])
      expect(JSON.parse(world.read('cases.json'))[1].dialect).toBe('postgres')
    },
  )

  it('keeps a SQL case only if its reference runs and returns rows', async () => {
    const { planner, writer } = author()
    const queries = [
      'SELECT b FROM t',
      'SELECT a FROM t WHERE a > 1',
      '',
      'SELECT a FROM t',
      'SELECT -a FROM t',
    ]
    const cases = [{ task: 'Old', ideal: 'SELECT 1' }]
    const world = await worldWith(
      { ...suiteOf(cases, 'format: sql\nchecks: {rows: t.sql}'), 't.sql': 'CREATE TABLE t AS SELECT 1 AS a' },
      {
        planner,
        writer: (sections) => ({
          ...writer(sections),
          format: 'sql',
          reference_query: queries[/\d+/.exec(sections.scenario) - 1] ?? '',
        }),
      },
    )
    const { stdout } = await world.cli(['generate', '--count', '5'])
    expect(stdout).toContain('no such column: b')
    expect(JSON.parse(world.read('cases.json')).map(({ ideal }) => ideal)).toEqual([
      'SELECT 1',
      ...queries.slice(3),
    ])
  })

  it('drops duplicate and invalid cases, and says that fewer survived', async () => {
    const { planner, writer } = author()
    const world = await worldWith(suiteOf(), {
      planner,
      writer(sections) {
        const odd = { 'Scenario 1': { inputs: { task: 'New' } }, 'Scenario 2': { criteria: [] } }
        return { ...writer(sections), inputs: { task: ' task 0.' }, ...odd[sections.scenario] }
      },
    })
    const { stdout } = await world.cli(['generate', '--count', '3'])
    expect(stdout).toContain('Only 1 of the 3 asked for survived (5 duplicates and 1 invalid dropped).')
    expect(JSON.parse(world.read('cases.json')).map(({ task }) => task)).toEqual([
      'Task 0',
      'Task 1',
      'Task 2',
      'New',
    ])
  })

  it.each([
    ['an invalid case', 'writer', { criteria: [] }],
    ['a duplicate', 'writer', { inputs: { task: 'Task 0' } }],
    ['an empty plan', 'planner', { scenarios: [] }],
  ])('does not cache %s, so a rerun can mend it', async (_, role, fault) => {
    const sound = author()
    let isFaulty = true
    const world = await worldWith(suiteOf(), {
      ...sound,
      [role]: (sections) => ({ ...sound[role](sections), ...(isFaulty && fault) }),
    })
    expect((await world.cli(['generate', '--count', '1'])).stdout).toContain('Only 0 of the 1')
    isFaulty = false
    expect((await world.cli(['generate', '--count', '1'])).stdout).toContain('Added 1 case')
  })

  it.skipIf(process.platform === 'win32')('leaves the file whole when it is interrupted', async () => {
    const world = await worldWith(suiteOf(), author())
    const before = world.read('cases.json')
    const running = world.startCli(['generate', '--concurrency', '1'])
    world.api.intercept = () =>
      world.api.served.length > 4 && running.child.kill('SIGINT') ? new Promise(() => {}) : undefined
    expect((await running).code).toBe(3)
    expect(world.read('cases.json')).toBe(before)
  })
})

describe('audit', () => {
  const model = (prompt) => JSON.stringify({ answers: prompt.slice(-6) })
  const discerning = ({ task, output }) => (output === model(task) ? 9 : 2)

  it('condemns a judge that always says 8', async () => {
    const world = await worldWith(suiteOf(jsonCases(5)), { model, judge: () => 8 })
    const { code, stdout } = await world.cli(['audit'])
    expect(code).toBe(1)
    expect(stdout).toMatch(/Another case's answer +0 of 5 +0 of 5\nThe first half only +0 of 5 +5 of 5/)
    expect(stdout).toContain('The criteria of 5 cases are too weak.')
  })

  it('clears one that tells the spoiled answers apart, and names the case that it let through', async () => {
    const world = await worldWith(suiteOf(jsonCases(5)), {
      model,
      judge: (sections) => (sections.task === 'Task 3' ? 9 : discerning(sections)),
    })
    const { code, stdout } = await world.cli(['audit', '--json'])
    expect(code).toBe(0)
    expect(JSON.parse(stdout)).toMatchObject({
      weak_cases: [{ id: 'case-3' }],
      steadiness: { cases: 5, widest_range: 0 },
    })
  })

  it('reports agreement with labels that the judge never sees', async () => {
    const cases = jsonCases(4, (index) => ({
      out: index === 0 ? '{}' : model(`Task ${index}`),
      verdict: index > 1 ? 'passed' : 'failed',
    }))
    const world = await worldWith({ 'cases.json': cases }, { judge: discerning })
    const { stdout } = await world.cli([
      'audit',
      '--dataset',
      'cases.json',
      '--output-field',
      'out',
      '--labels',
      'verdict',
    ])
    expect(stdout).toContain(
      'Agreement with the labels: 3 of 4 (75%). Bad outputs passed: 1. Good outputs failed: 0.',
    )
    expect(stdout).toMatch(/case-1 +labelled bad, scored 9.5/)
    expect(world.api.served.map(({ messages }) => messages[0].content).join()).not.toMatch(/passed|failed/)
  })
})
