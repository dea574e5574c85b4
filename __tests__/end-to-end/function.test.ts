import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { jsonCases } from '../support/fixtures.js'
import { ALLOWED, commitBase, repositoryOf } from '../support/programs.js'

const PYTHON = process.env.TEST_PYTHON

const sql = (name, parameter) => `import anthropic
from .settings import MANNER, MODEL
client = anthropic.Anthropic()

def ${name}(task, ${parameter}):
    content = f"{MANNER} write JSON about {${parameter}} for: {task}"
    return client.messages.create(model=MODEL, max_tokens=99, messages=[{"role": "user", "content": content}])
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

  /** Only the project's venv has the SDK. */
  async function shop(files = {}) {
    const world = await repositoryOf(
      { ...APP, ...files },
      {
        model: (prompt, { model }) => (/Carelessly|sonnet/.test(prompt + model) ? '"worse"' : '"good"'),
        judge: ({ output }) => (output === '"good"' ? 10 : 7),
      },
    )
    const venv = path.join(world.workspace, '.venv')
    execFileSync(PYTHON, ['-m', 'venv', '--without-pip', '--system-site-packages', venv])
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
