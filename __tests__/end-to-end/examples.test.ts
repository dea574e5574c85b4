import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { worldWith } from '../support/fixtures.js'
import { ROOT } from '../support/world.js'

const readYaml = (...segments) => parse(readFileSync(path.join(ROOT, ...segments), 'utf8'))

it.each(['snippets', 'text-to-sql', 'extraction'])(
  'the references of the %s example pass its checks',
  async (name) => {
    const world = await worldWith()
    const config = path.join(ROOT, 'examples', name, 'dualgrade.yml')
    const { code, stderr, results } = await world.cli([
      'run',
      '--config',
      config,
      '--output-field',
      'expected',
    ])
    expect(stderr).not.toContain('Warning')
    expect([code, results.summary.syntax_rate]).toEqual([0, 1])
  },
)

it.each(readdirSync(path.join(ROOT, 'examples/workflows')))(
  '%s uses only inputs that the action has',
  (file) => {
    const step = readYaml('examples/workflows', file).jobs.dualgrade.steps.at(-1)
    expect(Object.keys(readYaml('action.yml').inputs)).toEqual(expect.arrayContaining(Object.keys(step.with)))
  },
)

it('the demo prints a comment, says that it is scripted, and leaves a report', async () => {
  const world = await worldWith()
  const { stdout } = await promisify(execFile)(process.execPath, ['scripts/demo.js', world.workspace], {
    cwd: ROOT,
  })
  expect(stdout).toMatch(/^### ❌ Dualgrade failed/)
  expect(stdout).toMatch(/Worse than the base.*\n\nChanged: prompt/)
  expect(stdout).toMatch(/^\+.*be friendly/m)
  expect(stdout).toContain('replies are scripted')
  expect(world.read('dual_grading_report.html')).toContain('The grades disagree on 3 cases')
})
