import { execFileSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { jsonCases, worldWith } from '../support/fixtures.js'
import { ALLOWED, commitBase, repositoryOf } from '../support/programs.js'

const PYTHON = process.env.TEST_PYTHON

// The SDK would load for a second in each process. program/function.test.ts forks the real one.
const CLIENT = `import json, os, urllib.request as http

def ask(model, content):
    body = json.dumps({"model": model, "max_tokens": 99, "messages": [{"role": "user", "content": content}]})
    url, key = os.environ["ANTHROPIC_BASE_URL"], os.environ["ANTHROPIC_API_KEY"]
    return json.load(http.urlopen(http.Request(url + "/v1/messages", body.encode(), {"x-api-key": key})))
`
const sql = (name, parameter) => `from client import ask
from .settings import MANNER, MODEL

def ${name}(task, ${parameter}):
    return ask(MODEL, f"{MANNER} write JSON about {${parameter}} for: {task}")
`
const settings = (manner, model = 'claude-haiku-5-5') => `MANNER = "${manner}"\nMODEL = "${model}"\n`
const suite = (line) => `dataset: cases.json\n${line}\n`

describe.skipIf(!PYTHON)('a pull request on a Python function', () => {
  const APP = {
    '.gitignore': '.venv\n__pycache__\ndualgrade-results\n',
    'src/shop/__init__.py': '',
    'src/shop/settings.py': settings('Carefully'),
    'src/shop/sql.py': sql('write', 'topic'),
    'dualgrade.yml': suite('function: src/shop/sql.py#write'),
    'cases.json': jsonCases(5, () => ({ topic: 'sales' })),
  }

  /** Only the project's venv has the client. */
  async function shop(files = {}) {
    const world = await repositoryOf(
      { ...APP, ...files },
      {
        model: (prompt, { model }) => (/Carelessly|sonnet/.test(prompt + model) ? '"worse"' : '"good"'),
        judge: ({ output }) => (output === '"good"' ? 10 : 7),
      },
    )
    const venv = path.join(world.workspace, '.venv')
    execFileSync(PYTHON, ['-m', 'venv', '--without-pip', venv])
    const [version] = readdirSync(path.join(venv, 'lib'))
    writeFileSync(path.join(venv, 'lib', version, 'site-packages/client.py'), CLIENT)
    return world
  }

  it('is red when it changes only an imported prompt, or only an imported model', async () => {
    const world = await shop()
    const refused = await world.action()
    expect(refused.errors).toContain("function runs code with this job's rights")

    world.write({ 'src/shop/settings.py': settings('Carelessly') })
    const prompt = await world.action(ALLOWED)
    expect(prompt.results).toMatchObject({ status: 'failed', comparison: { delta: -1.5 } })
    expect(prompt.comment).toMatch(/-.*Carefully[^]*\+.*Carelessly/)

    world.write({ 'src/shop/settings.py': settings('Carefully', 'claude-sonnet-5-6') })
    const model = await world.action(ALLOWED)
    expect(model.results).toMatchObject({ status: 'failed', comparison: { delta: -1.5 } })
    expect(model.comment).toContain('claude-haiku-5-5 → claude-sonnet-5-6')
  })

  it('is compared with a base that had a prompt, or other names for the function and its parameter', async () => {
    const world = await shop({
      'dualgrade.yml': suite('prompt: prompt.md'),
      'prompt.md': 'Write JSON about {{topic}} for: {{task}}',
    })
    world.write({ ...APP, 'src/shop/settings.py': settings('Carelessly') })
    expect((await world.action(ALLOWED)).results).toMatchObject({
      status: 'failed',
      comparison: { delta: -1.5 },
    })

    world.write(APP)
    commitBase(world)
    world.write({
      'src/shop/settings.py': settings('Carelessly'),
      'src/shop/sql.py': sql('write_query', 'subject'),
      'dualgrade.yml': suite('function: src/shop/sql.py#write_query'),
    })
    const calls = world.api.received.length
    const unrenamed = await world.action(ALLOWED)
    expect(unrenamed.errors).toContain('the case has no field for subject')
    expect(world.api.received).toHaveLength(calls)

    world.write({ 'cases.json': jsonCases(5, () => ({ subject: 'sales' })) })
    expect((await world.action(ALLOWED)).results).toMatchObject({
      status: 'failed',
      comparison: { delta: -1.5 },
    })
  })
})

describe('a new suite for a function', () => {
  const APP = {
    'pnpm-lock.yaml': '',
    '.nvmrc': '22',
    'app/package.json': '{}',
    'app/prompt.mjs': 'export const RULE = "Write a query."',
    'app/sql.mjs': `import { RULE } from './prompt.mjs'
export async function writeQuery(question, { tableName, limit = 5 }) {
  const messages = [{ role: 'user', content: [RULE, question, tableName, limit].join(' ') }]
  const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key } = process.env
  const body = JSON.stringify({ model: 'claude-haiku-5-5', max_tokens: 99, messages })
  return (await fetch(url + '/v1/messages', { method: 'POST', headers: { 'x-api-key': key }, body })).json()
}`,
  }

  it('gets a first case and a workflow from init, shows its request with no key, and gets cases from generate', async () => {
    let shown
    const world = await worldWith(APP, {
      model: () => 'SELECT 1',
      planner: (sections) => ((shown = sections), { scenarios: ['Late orders'] }),
      writer: () => ({
        format: 'sql',
        inputs: { question: 'Which are late?', tablename: 'orders' },
        task_description: 'Write a query.',
        criteria: ['It filters.'],
        matches: [],
        rejects: [],
        defines: [],
      }),
    })
    const misspelt = await world.cli(['init', '--function', 'app/sql.mjs#write'])
    expect(misspelt).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Its functions are: writeQuery.'),
    })

    expect(await world.cli(['init', '--function', 'app/sql.mjs#writeQuery'])).toMatchObject({
      code: 0,
      stderr: '',
    })
    expect(world.read('dualgrade.yml')).toContain('judge-steps: true')
    expect(Object.keys(parse(world.read('evals/cases.yml'))[0])).toEqual([
      'id',
      'question',
      'tableName',
      'criteria',
    ])
    expect(parse(world.read('.github/workflows/dualgrade.yml')).jobs.dualgrade.steps.slice(1)).toMatchObject([
      { with: { 'node-version-file': '.nvmrc' } },
      { run: 'npx pnpm install --frozen-lockfile' },
      { with: { 'allow-command': true } },
    ])

    const { stdout, stderr } = await world.cli(['run', '--dry-run'], { env: { ANTHROPIC_API_KEY: '' } })
    expect(stdout).toMatch(/writeQuery is called with:\n.*"tableName"[^]*Write a query\. Replace this/)
    expect(stderr).toContain('evals/cases.yml:2: this case is still as init wrote it')
    expect(world.api.received).toEqual([])

    await world.cli(['generate', '--count', '1'])
    expect(shown.template).toMatch(/function writeQuery[^]*first sends:[^]*Write a query\./)
    expect(shown.examples).toBeUndefined()
    expect(parse(world.read('evals/cases.yml'))[1]).toMatchObject({ tableName: 'orders', format: 'sql' })
    expect((await world.cli(['run', '--repeats', '1'])).results.status).toBe('passed')
  })
})
