import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { parse } from 'yaml'
import { exampleFields } from '../../src/init/starter.js'
import { installSteps } from '../../src/init/workflow.js'
import { asPlain } from '../../src/input/values.js'

it.each([
  [['uv.lock', 'api/pyproject.toml'], { run: 'pipx run uv sync --locked' }],
  [
    ['pyproject.toml', 'api/requirements.txt'],
    { run: 'pip install -r requirements.txt', 'working-directory': 'api' },
  ],
  [['package-lock.json'], undefined],
])('installs a Python project that has %s', (files, step) => {
  const root = mkdtempSync(path.join(tmpdir(), 'init-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  mkdirSync(path.join(root, 'api'))
  for (const file of files) writeFileSync(path.join(root, file), '')
  const [setup, install] = parse(installSteps(path.join(root, 'api/app.py'), true, root).join('\n'))
  expect([setup.with, install]).toEqual([{ 'python-version': '3.13' }, step])
})

it('gives the first case a value of each type, and none for an object', () => {
  const types = {
    text: 'str',
    rows: 'list[str]',
    limit: 'int',
    tone: "Literal['dry', 'warm']",
    client: '',
    user: 'User',
  }
  const parameters = Object.entries(types).map(([name, type]) => ({ name, type, isRequired: true }))
  expect(asPlain(exampleFields(parameters))).toEqual({
    text: 'Replace this with a real text.',
    rows: [],
    limit: 1,
    tone: 'dry',
  })
})
