import { describe, expect, it } from 'vitest'
import { planOf, promptsOf, refusalOf, worldWith } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'

const suite = (name, content, settings = '', prompt = '{{task}}') => ({
  'dualgrade.yml': `dataset: ${name}\nprompt: prompt.md\n${settings}`,
  'prompt.md': prompt,
  [name]: content,
})
const warningsOf = async (...parameters: Parameters<typeof suite>) =>
  (await planOf(suite(...parameters))).warnings

describe('an unused column', () => {
  it.each([
    ['Expected Answer', { expected: 'lookup' }],
    ['target', { expected: 'lookup' }],
    ['groundTruth', { expected: 'lookup' }],
    ['Grading notes', { criteria: ['lookup'] }],
    ['expected_tools', { checks: { calls: ['lookup'] } }],
  ])('named %s gets a fields line that maps it', async (column, meaning) => {
    const csv = `ticket,${column}\nHi,lookup`
    const tools = { 'tools.json': [{ name: 'lookup', input_schema: { type: 'object' } }] }
    const planWith = (line) => planOf({ ...suite('a.csv', csv, `tools: tools.json\n${line}`), ...tools })
    const [warning] = (await planWith('fields: {task: ticket}')).warnings
    expect(warning).toContain(`a.csv:2: "${column}" looks like`)
    const { cases, warnings } = await planWith(/fields: \{.*\}/.exec(warning)?.[0])
    expect([cases[0].testCase, warnings]).toMatchObject([{ task: 'Hi', ...meaning }, []])
  })

  it.each([
    ['task,target\na,b', '', '{{task}} {{target}}'],
    ['task,target,expected\na,b,c', '', undefined],
    ['task,target_language,notes\na,b,c', '', undefined],
    ['task,answer,label\na,b,pass', 'output-field: answer', undefined],
    ['task,answer,__expected\na,b,{{answer}}', '', undefined],
  ])('is not named in %j', async (csv, settings, prompt) => {
    expect(await warningsOf('a.csv', csv, settings, prompt)).toEqual([])
  })
})

it.each([
  ['a.csv', 'task,cost\na,1\nb,2\nTotal,3', 'a.csv:4: "Total, 3" looks like a row of totals'],
  ['a.csv', 'task,cost\n(text),USD\na,1\nb,2', 'a.csv:2: "(text), USD" looks like a row of units'],
  ['a.csv', 'task,tags\n"One,x\nTwo,y\nA nail of 5",z', 'a.csv: a quoted cell on line 2 holds'],
  ['a.csv', 'task,,tags\na,lost,x', 'a.csv:2: "lost" is not read'],
  ['a.yml', '- task: Close ticket #81 today', 'a.yml:1: "#81 today" was read as a comment'],
  ['a.yml', '- task: a\n  expected: #fff', 'a.yml:2: "#fff" was read as a comment'],
  ['a.yml', '- task: Give the # of rows', '"# of rows" was read as a comment'],
  ['a.yml', '- {task: Hello, world}', '"world" was read as a key'],
  ['a.yml', '- task: !important means what', '"!important" was read as a tag'],
  ['a.yml', '- task: &nbsp means what', '"&nbsp" was read as an anchor'],
  ['a.yml', '- task: a\n  vars:\n    tone:\u00a0dry', 'no-break space after the colon'],
  ['a.yml', 'cases: [{task: a}]\nexamples: [{task: b}]', '"examples" is not read'],
])('warns of %s: %j', async (name, content, message) => {
  expect(await warningsOf(name, content)).toEqual([expect.stringContaining(message)])
})

it.each([
  ['a.csv', 'task,cost\nText me,1\nSum 2 and 3,2'],
  ['a.csv', ',task\n0,a\n1,b'],
  ['a.csv', 'task,tags\n"Dear team,\nhelp, please",x\n"name,age\nAda,36",y'],
  ['a.yml', '- task: Use C# here # slow\n  required: true #1\n- task: "Ticket #8" #9\n- task: &t b\n  x: *t'],
])('has no warning for %s: %j', async (name, content) => {
  expect(await warningsOf(name, content)).toEqual([])
})

it('warns of text that is lost from the settings', async () => {
  const warnings = await warningsOf('a.csv', 'task\na', 'effort: low #cheap\ncriteria: Names ticket #81')
  expect(warnings).toEqual([expect.stringContaining('dualgrade.yml:4: "#81" was read as a comment')])
})

it.each(['flase', 'none', '-'])('refuses skip: %s, which may mean false', async (skip) => {
  expect(await refusalOf(suite('a.json', [{ task: 'a', skip }]))).toContain('true, false or a reason')
})

it('takes an error for an input when the prompt uses it', async () => {
  const rows = [{ task: 'Explain', error: 'ENOENT', answer: '' }]
  const { cases } = await planOf(suite('a.json', rows, 'output-field: answer', '{{task}} {{error}}'))
  expect(cases[0].testCase.output).toBe('')
})

describe('several datasets', () => {
  const files = { 'e/prompt.md': '{{task}}', 'e/a.csv': 'task\nOne', 'e/b.yml': '- task: Two' }

  it('are read in order, each file once', async () => {
    const settings = { 'e/dualgrade.yml': 'prompt: prompt.md\ndataset: [b.yml, "*.csv", a.csv]' }
    const plan = await planOf({ ...files, ...settings }, { config: 'e/dualgrade.yml' })
    expect(promptsOf(plan)).toEqual(['Two', 'One'])
  })

  it('must all exist', async () => {
    const given = { prompt: 'e/prompt.md', dataset: ['e/a.csv', 'e/c.csv'] }
    expect(await refusalOf(files, given)).toContain('no file matches the dataset e/c.csv')
  })

  it('are known to the base by their earlier names, without any that is new', async () => {
    const { 'e/b.yml': moved, ...kept } = files
    const { run } = await pullRequest(
      { ...kept, 'old.yml': moved },
      { 'old.yml': undefined, 'e/b.yml': moved, 'e/new.csv': 'question\nOther' },
    )
    const given = { prompt: 'e/prompt.md', dataset: ['e/a.csv', 'e/b.yml', 'e/new.csv'] }
    const { plan } = await run(given, { invocation: { kind: 'no-step' }, renames: { 'e/b.yml': 'old.yml' } })
    expect(plan.base.suite.config.settings.dataset).toEqual(['e/a.csv', 'old.yml'])
  })
})

it('reports a stored error as an error, and the reason for a skip, from the two files of --dataset', async () => {
  const world = await worldWith({
    'a.jsonl': '{"id": "lost", "task": "a", "format": "json", "answer": "", "error": "HTTP 529"}',
    'b.csv': 'id,task,format,answer,skip\ngood,b,json,[1],\nlater,c,json,[2],Waits for the new schema',
  })
  const flags = ['--dataset', 'a.jsonl\nb.csv', '--output-field', 'answer']
  const { code, stdout, results } = await world.cli(['run', ...flags])
  expect(stdout).toMatch(/later +skipped +Waits for the new schema/)
  expect([code, results]).toMatchObject([
    3,
    {
      skip_reasons: { later: 'Waits for the new schema' },
      results: [{ error_kind: 'stored-error', score: null }, { error: null }],
    },
  ])
})
