import { chmodSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { jsonCases, worldWith } from '../support/fixtures.js'
import { AGAINST_HEAD, commandSuite, commitBase, lightProgram } from '../support/programs.js'

const SCRIPT = { model: () => '"done"', judge: () => 10 }

// It tells the model where it is and what it sees, as Claude Code does, and then changes the files.
const AGENT = lightProgram(`import { appendFileSync, readdirSync, statSync } from 'node:fs'
import { execSync } from 'node:child_process'
const seen = [process.cwd(), readdirSync('.'), readFileSync('notes/rules.md', 'utf8'), statSync('build.sh').mtimeMs]
const reply = await ask(JSON.stringify([input.task, ...seen]))
appendFileSync('notes/rules.md', 'edited')
execSync('./build.sh')
console.log(reply)`)

it('each side runs and is checked in a fresh copy of its own fixture, at one path', async () => {
  const settings = `fixture: repo\nrepeats: 2\njudge-model: none\nchecks:\n  command: sh "$DUALGRADE_HEAD/check.sh"\n`
  const world = await worldWith(
    {
      ...commandSuite('node "$DUALGRADE_ROOT/agent.mjs"', 1, settings),
      'agent.mjs': AGENT,
      'check.sh': 'test "$(cat built)" = good',
      'repo/build.sh': 'echo good >> built',
      'repo/unused.txt': 'one',
      'shared/rules.md': 'Be brief.',
    },
    SCRIPT,
  )
  chmodSync(path.join(world.workspace, 'repo/build.sh'), 0o755)
  symlinkSync('../shared', path.join(world.workspace, 'repo/notes'))
  commitBase(world)
  world.write({ 'repo/untracked.txt': 'x', 'repo/build.sh': 'echo bad >> built' })
  const temp = path.join(world.workspace, '../fixture-temp')
  mkdirSync(temp)
  const run = () => world.cli(AGAINST_HEAD, { env: { TMPDIR: temp } })

  const { results } = await run()
  // The sides sent the same requests and gave the same output, so only their files tell them apart.
  expect(world.api.served).toHaveLength(2)
  expect(results.comparison).toMatchObject({ base_score: 10, delta: -10 })
  expect(results.changes).toContain('fixture: build.sh')
  const seen = world.api.served.map(({ messages }) => JSON.parse(messages[0].content))
  expect(seen[0].slice(2, 4)).toEqual([['build.sh', 'notes', 'unused.txt'], 'Be brief.'])
  expect(seen[0][1]).not.toBe(seen[1][1])

  world.write({ 'repo/build.sh': 'echo good >> built', 'repo/unused.txt': 'two' })
  const rerun = await run()
  expect(world.api.served).toHaveLength(2)
  expect([rerun.code, rerun.results.changes]).toEqual([0, ['fixture: unused.txt']])
  expect(rerun.stdout).not.toContain('No change')

  expect(world.read('shared/rules.md')).toBe('Be brief.')
  expect(readdirSync(path.join(world.workspace, 'repo'))).not.toContain('built')
  expect(readdirSync(temp)).toEqual([])
})

it.each([
  [
    'app/agent.mjs',
    "import fs from 'node:fs'\nconst text = fs.readFileSync('data.json', 'utf8')\nexport const act = (task) => (fs.rmSync('data.json'), text)",
  ],
  [
    'app/agent.py',
    'import os\nfrom app.names import DATA\ntext = open(DATA).read()\ndef act(task):\n    os.remove(DATA)\n    return text',
  ],
])('%s is imported from the project, and runs in the copy', async (file, code) => {
  const world = await worldWith({
    'dualgrade.yml': `dataset: cases.json\nfunction: ${file}#act\nfixture: repo\njudge-model: none\nchecks:\n  command: test ! -e data.json\n`,
    'cases.json': jsonCases(2),
    [file]: code,
    'app/names.py': 'DATA = "data.json"',
    'repo/data.json': '[1]',
  })
  const untracked = await world.cli(['run'])
  expect(untracked.stderr).toContain('dualgrade.yml:3: Git tracks no file in the fixture repo')

  world.commit()
  const { results } = await world.cli(['run'])
  expect(results.results.map(({ output, score }) => [output, score])).toEqual([
    ['[1]', 10],
    ['[1]', 10],
  ])
  expect(world.read('repo/data.json')).toBe('[1]')
})

// In place of Claude Code: it sends the task, and notes its options in the folder that it runs in.
const CLAUDE = `#!/usr/bin/env node
const fs = require('node:fs')
const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key, CLAUDE_CONFIG_DIR: config } = process.env
fs.mkdirSync(config, { recursive: true })
fs.appendFileSync('turns', process.argv.includes('--continue') ? 'later' : 'first')
const messages = [{ role: 'user', content: fs.readFileSync(0, 'utf8') }]
const tools = [{ name: 'Skill', input_schema: { type: 'object' } }]
const body = JSON.stringify({ model: 'claude-haiku-5-5', max_tokens: 100, messages, tools })
fetch(url + '/v1/messages', { method: 'POST', headers: { 'x-api-key': key }, body }).then(() => console.log('Done.'))`

it("init --command claude-code writes a suite that runs a skill's cases, its triggers and a conversation", async () => {
  const evals = '.claude/skills/sum/evals'
  const skillFor = (task) => ({
    text: '',
    calls: [{ name: 'Skill', input: { skill: task.includes('Add') ? 'sum' : 'other' } }],
  })
  const world = await worldWith(
    {
      [`${evals}/evals.json`]: {
        skill_name: 'sum',
        evals: [{ id: 0, prompt: 'Add', files: ['evals/n.csv'] }],
      },
      [`${evals}/n.csv`]: '1,2',
      [`${evals}/triggers.json`]: [
        { id: 'missed', query: 'Total these', should_trigger: true },
        { id: 'unwanted', query: 'Add salt', should_trigger: false },
        { id: 'another', query: 'Sing', should_trigger: false },
      ],
      'bin/claude': CLAUDE,
    },
    { model: skillFor, judge: () => 10 },
  )
  chmodSync(path.join(world.workspace, 'bin/claude'), 0o755)
  await world.cli(['init', '--command', 'claude-code'])
  expect(world.read('.github/workflows/dualgrade.yml')).toContain(
    'install --global @anthropic-ai/claude-code@',
  )
  world.write({
    'dualgrade.yml': world
      .read('dualgrade.yml')
      .replace('evals.json', `evals.json\n  - ${evals}/triggers.json`),
    'evals/cases.yml': '- id: chat\n  user_turns: [Hi, Bye]\n  checks: { command: grep -x firstlater turns }',
  })
  world.commit()

  const env = { PATH: `${world.workspace}/bin${path.delimiter}${process.env.PATH}` }
  const { results } = await world.cli(['run', '--repeats', '1'], { env })
  expect(results.results.map(({ id, score, problem }) => [id, score, problem?.message])).toEqual([
    ['chat', 10, undefined],
    ['sum-0', 10, undefined],
    ['missed', 5, expect.stringContaining('skill is "other", not "sum"')],
    ['unwanted', 5, expect.stringContaining('The never-calls check failed')],
    ['another', 10, undefined],
  ])
  const tasks = world.api.servedTo('model').map(({ messages }) => messages[0].content)
  expect(tasks).toContain(`Add\n\nInput files: ${evals}/n.csv`)
})
