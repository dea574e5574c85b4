import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'

const SCRIPT = {
  model: (prompt) => (prompt.includes('Carelessly') ? '"worse"' : '"good"'),
  judge: ({ output }) => (output === '"good"' ? 10 : 7),
}

const python = (manner) => ({
  'app/ask.py': `MANNER = "${manner}"

def ask(task):
    return client.messages.create(
        model="claude-haiku-4-5", max_tokens=300, system="Be brief.",
        messages=[{"role": "user", "content": f"{MANNER} write JSON for: {task}"}],
    )
`,
})

it('a change to the prompt in a source file turns the check red, in a git repository', async () => {
  const world = await worldWith({ 'cases.json': jsonCases(6), ...python('Carefully') }, SCRIPT)
  const git = (...parameters) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...parameters], {
      cwd: world.workspace,
    })
  git('init', '-q')
  await world.cli(['init', '--prompt', 'app/ask.py#ask', '--dataset', 'cases.json'])
  expect(world.read('dualgrade.yml')).toContain('prompt: app/ask.py#ask')
  git('add', '.')
  git('commit', '-qm', 'Add the application')

  world.write(python('Carelessly'))
  const run = await world.cli(['run', '--base', 'HEAD', '--max-regression', '0.5'])
  expect(run.code).toBe(1)
  expect(run.results.comparison).toMatchObject({ delta: -1.5, regressed: true, changed: ['prompt'] })
  expect(run.results.comparison.prompts.before).toBe(
    '[system]\nBe brief.\n\n[user]\nCarefully write JSON for: {task}',
  )
})

it("the action reads the base's source file and included files, and annotates the file itself", async () => {
  const inputs = { dataset: 'cases.json', prompt: 'app/ask.ts#PROMPT', 'max-regression': 0.5 }
  const world = await worldWith(
    {
      'cases.json': jsonCases(6),
      'app/ask.ts': `export const PROMPT: string = '{% include "manner.md" %} write JSON for: {{task}}'`,
      'app/manner.md': 'Carefully\n',
    },
    SCRIPT,
  )
  world.merge()
  world.write({ 'app/manner.md': 'Carelessly\n' })
  const run = await world.action(inputs)
  expect(run).toMatchObject({ code: 1, outputs: { delta: '-1.5' } })
  expect(run.results.comparison.prompts.before).toContain('[include manner.md]\nCarefully')

  world.write({ 'app/ask.ts': '\nconst PROMPT = "No placeholder"' })
  const { commands } = await world.action(inputs)
  expect(commands.map(({ properties }) => properties)).toContain('file=app/ask.ts,line=2')
})

it('the action includes no file from outside the workspace', async () => {
  const world = await worldWith(suiteOf(jsonCases(1), '', '{{task}}{% include "../outside.md" %}'))
  writeFileSync(path.join(world.home, 'outside.md'), 'Private')
  expect((await world.action()).errors).toContain('this path leads outside the workspace')
})
