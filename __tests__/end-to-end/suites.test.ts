// Several suites in one step. Their settings and their pairing with the base are tested in ../suites.
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { WORKFLOW } from '../support/world.js'
import { GREETING, SHOP, SHOP_SCRIPT } from '../support/shop.js'
import { jsonCases, worldWith } from '../support/fixtures.js'
import { mergedWith } from '../support/drop.js'
import { SCRIPT } from '../support/verdicts.js'

const GATE = { 'min-score': 4, 'max-regression': 0.5, 'max-broken': 0, 'allow-accept': true }
const statusesIn = ({ suites }) => Object.fromEntries(suites.map(({ name, status }) => [name, status]))
const HURT = { routing: 'passed', replies: 'passed', orders: 'failed', search: 'failed' }

function pathsAskedOf({ github }) {
  const paths = []
  github.before = ({ url }) => void paths.push(url.pathname)
  return paths
}

it('a spoiled fragment gives one red comment that names exactly the suites that it hurt', async () => {
  const world = await mergedWith(SHOP, SHOP_SCRIPT)
  world.write(GREETING)
  const paths = pathsAskedOf(world)
  const run = await world.action(GATE)

  expect(run).toMatchObject({ code: 1, outputs: { status: 'failed', score: '5', 'junit-path': '' } })
  expect(world.github.comments).toHaveLength(1)
  expect(run.comment.split('\n')[0]).toBe(
    '### ❌ Dualgrade failed: orders, search failed; 2 of 4 suites passed',
  )
  expect(run.comment.match(/^#### .*/gm)).toEqual([
    '#### ❌ orders: 5 cases are broken',
    '#### ❌ search: 5 cases are broken',
  ])
  expect(run.comment).toMatch(/^\+.*greeting/m)
  expect(run.comment).toContain('included: house-rules.md')
  expect(run.comment).toContain('--suite orders,search')
  expect(path.basename(run.outputs['results-path'])).toBe('suites.json')
  expect(statusesIn(run.results)).toEqual(HURT)

  const beside = (file) => readFileSync(path.join(path.dirname(run.outputs['results-path']), file), 'utf8')
  const own = run.results.suites.map(({ results }) => JSON.parse(beside(results)))
  const costs = own.map(({ usage }) => usage.model.cost_usd + usage.judge.cost_usd)
  expect(Number(run.outputs.cost)).toBeCloseTo(
    costs.reduce((a, b) => a + b),
    5,
  )
  expect(own.reduce((calls, { usage }) => calls + usage.model.calls, 0)).toBe(
    world.api.servedTo('model').length,
  )
  expect(beside('junit-orders.xml')).toContain('<failure')
  expect(world.read(run.outputs['report-path'])).toContain('href="#search/"')

  expect(paths.filter((asked) => asked.endsWith('house-rules.md'))).toHaveLength(1)
  const calls = world.api.served.length
  await world.action(GATE)
  expect([world.api.served.length, world.github.comments.length]).toEqual([calls, 1])
})

it('suites that replace a matrix are compared with its jobs, and a job that is left out is removed', async () => {
  const names = ['a', 'b', 'c']
  const files = names.flatMap((name) => [
    [`${name}/dualgrade.yml`, 'dataset: cases.json\nprompt: prompt.md'],
    [`${name}/cases.json`, jsonCases(5, (index) => ({ task: `${name} ${index}` }))],
    [`${name}/prompt.md`, 'Write: {{task}}'],
  ])
  const world = await worldWith(Object.fromEntries(files), SCRIPT)
  const leg = { name: '${{ matrix.suite }}', config: '${{ matrix.suite }}/dualgrade.yml' }
  world.workflow({ matrix: { suite: names }, with: { ...GATE, ...leg } })
  world.merge()
  world.workflow({ with: GATE })
  world.write({
    'dualgrade.yml': 'suites: {a: a/dualgrade.yml, b: b/dualgrade.yml}',
    'b/prompt.md': 'Carelessly write: {{task}}',
  })
  const { results } = await world.action()
  expect(statusesIn(results)).toEqual({ a: 'passed', b: 'failed' })
  expect(results.removed).toMatchObject([{ name: 'c' }])
})

it('each suite has its badge and history, and one badge stands for all, in one commit', async () => {
  const world = await worldWith({ ...SHOP, ...GREETING }, SHOP_SCRIPT)
  const paths = pathsAskedOf(world)
  await world.action({ 'badge-branch': 'badges', 'min-score': 8 }, { event: 'schedule' })
  const files = world.github.filesOn('badges')
  const badges = ['routing/', 'orders/', ''].map((folder) => JSON.parse(files[`${folder}badge.json`]))
  expect(badges.map(({ message }) => message)).toEqual(['10.0/10', '5.0/10', '5.0/10'])
  expect(badges.map(({ color }) => color)).toEqual(['brightgreen', 'red', 'red'])
  expect(Object.keys(files).filter((file) => file.endsWith('history.jsonl'))).toHaveLength(4)
  expect(paths.filter((asked) => asked.endsWith('/git/commits'))).toHaveLength(1)
})

it('the commands work on all suites, or on those that --suite names', async () => {
  const world = await worldWith(SHOP, SHOP_SCRIPT)
  world.commit()
  world.write(GREETING)
  const run = (...flags) => world.cli(['run', '--base', 'HEAD', '--min-score', '4', ...flags])

  const dry = await run('--dry-run')
  expect(dry.stdout.match(/^══ \w+/gm)).toHaveLength(4)
  expect(dry.stdout.match(/^Dry run/gm)).toHaveLength(1)
  expect(world.api.served).toEqual([])

  expect((await run()).code).toBe(1)
  expect(statusesIn(JSON.parse(world.read('dualgrade-results/suites.json')))).toEqual(HURT)
  const report = await world.cli([
    'report',
    'dualgrade-results/suites.json',
    '--format',
    'markdown',
    '--suite',
    'search',
  ])
  expect(report.stdout).toMatch(/^### ❌ Dualgrade failed: search failed; 0 of 1 suite passed/)
  expect((await world.cli(['audit'])).stderr).toContain('--suite: routing, replies, orders, search')

  expect((await world.cli(['accept', '--reason', 'Meant.', '--suite', 'orders'])).code).toBe(0)
  expect(world.read('dualgrade-accepted.yml')).toMatch(/^- reason: Meant.\n {2}suite: orders\n/)
  expect((await run()).stdout).toContain('search failed; 3 of 4 suites passed; orders by an acceptance')

  world.write(SHOP)
  const again = await world.cli(['run', '--failed', '--suite', 'search'])
  expect([again.code, again.stderr]).toEqual([0, expect.stringContaining('Running 5 cases that fell short')])
  expect(again.stdout).toContain('1 of 1 suite passed; routing, replies, orders not run')
})

it("a program that crashes, or cannot be imported, leaves the other suites' verdicts", async () => {
  const world = await worldWith(
    {
      'dualgrade.yml': `dataset: cases.json
suites:
  crashes: { command: exit 7 }
  unloadable: { function: app.mjs#answer }
  bad: { prompt: bad.md }
  good: { prompt: good.md }`,
      'cases.json': jsonCases(12),
      'app.mjs': 'throw new Error("no database")\nexport const answer = (task) => task',
      'bad.md': 'Badly: {{task}}',
      'good.md': '{{task}}',
    },
    { model: (prompt) => (prompt.includes('Badly') ? '{' : '{}'), judge: () => 10 },
  )
  const run = await world.action({ 'allow-command': true })
  expect(statusesIn(run.results)).toEqual({
    crashes: 'incomplete',
    unloadable: 'incomplete',
    bad: 'failed',
    good: 'passed',
  })
  expect(run.outputs.status).toBe('incomplete')
  expect(run.comment).toContain('bad failed; crashes, unloadable gave no verdict')
  expect(run.comment).toContain('no database')
})

it('init --name adds a suite, keeps the comments, and writes no second workflow', async () => {
  const world = await worldWith()
  await world.cli(['init'])
  const [text, workflow] = ['dualgrade.yml', WORKFLOW].map(world.read)
  world.write({ 'dualgrade.yml': `${text}# Ours is slow.\nconcurrency: 2\nmodel: claude-opus-5 # Agreed.\n` })

  expect((await world.cli(['init', '--name', 'sql'])).stdout).toContain('under "suites" as main')
  await world.cli(['init', '--name', 'chat', '--command', 'node'])
  const written = world.read('dualgrade.yml')
  expect(parse(written)).toMatchObject({
    concurrency: 2,
    suites: {
      main: { ...parse(text), model: 'claude-opus-5' },
      sql: { dataset: 'evals/sql/cases.yml', prompt: 'evals/sql/prompt.md' },
      chat: { command: 'node evals/chat/answer.mjs' },
    },
  })
  expect(written).toMatch(/^# yaml-language-server[^]*# Ours is slow.\nconcurrency[^]*opus-5 # Agreed./)
  expect(readdirSync(path.join(world.workspace, '.github/workflows'))).toHaveLength(1)
  expect(world.read(WORKFLOW)).toBe(workflow)

  expect((await world.cli(['run', '--dry-run', '--suite', 'main,sql'])).code).toBe(0)
  expect((await world.cli(['init', '--name', 'SQL'])).stderr).toContain('is taken')
  expect(world.read('dualgrade.yml')).toBe(written)
})
