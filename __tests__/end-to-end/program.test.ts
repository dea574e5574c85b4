import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { CARELESS } from '../support/drop.js'
import { suiteOf, jsonCases } from '../support/fixtures.js'
import {
  AGAINST_HEAD,
  ALLOWED,
  asking,
  commandSuite,
  commitBase,
  lightProgram,
  repositoryOf,
} from '../support/programs.js'

const app = (body) => ({ 'app.mjs': lightProgram(body) })
const SUITE = commandSuite('node app.mjs')

describe.skipIf(process.platform === 'win32')('a command against its base', () => {
  it("turns red on a change to the program's prompt, and reruns from the cache", async () => {
    const world = await repositoryOf({ ...SUITE, ...app(asking('Carefully')) })
    world.write(app(asking('Carelessly')))
    const run = await world.action(ALLOWED)
    expect(run).toMatchObject({ code: 1, outputs: { delta: '-1.5' } })
    expect(run.results.comparison.changed).toEqual(['prompt'])
    expect(run.results.notes).toEqual([])
    expect(run.results.results[0].prompt).toEqual([
      { role: 'user', content: 'Carelessly write JSON for: Task 0' },
    ])
    expect(run.comment).toContain('-Carefully write JSON for: Task 0\n+Carelessly write JSON for: Task 0')
    expect(run.comment).toMatch(/model claude-haiku-5-5: .*10 calls.*and the base \$/)

    const calls = world.api.received.length
    expect((await world.action(ALLOWED)).code).toBe(1)
    expect(world.api.received).toHaveLength(calls)
  })

  it('turns red on a change to post-processing without calling the model again, and removes the copy', async () => {
    const world = await repositoryOf({ ...SUITE, ...app(asking('Carefully')) })
    const options = { env: { TMPDIR: world.home } }
    const same = await world.cli(AGAINST_HEAD, options)
    expect([same.code, same.results.comparison.changed]).toEqual([0, []])
    expect(same.stdout).toContain('No change from the base')

    world.write(app(asking('Carefully').replace('input.task))', 'input.task) + ",")')))
    for (const run of [await world.cli(AGAINST_HEAD, options), await world.action(ALLOWED)]) {
      expect(run.code).toBe(1)
      expect(run.results.comparison).toMatchObject({ regressed: true, changed: ['outputs'], prompts: null })
    }
    // Five for the terminal's cache, and five for the action's.
    expect(world.api.servedTo('model')).toHaveLength(10)
    expect(readdirSync(world.home).filter((name) => name.startsWith('dualgrade-'))).toEqual([])
  })

  it('compares a prompt with a command, in both directions', async () => {
    const world = await repositoryOf(suiteOf(jsonCases(5)))
    world.write({ ...SUITE, ...app(asking('Carelessly')) })
    const { code, results } = await world.cli(AGAINST_HEAD)
    expect([code, results.comparison.delta]).toEqual([1, -1.5])
    expect(results.comparison.prompts.before).toContain('[user]\nWrite json for: Task 0')
    expect(results.changes).toContain('command')

    world.write(app(asking('Carefully')))
    commitBase(world)
    world.write({ ...suiteOf(jsonCases(5)), ...CARELESS })
    expect((await world.action(ALLOWED)).outputs.delta).toBe('-1.5')
    const unallowed = await world.action({ 'max-regression': 0.5 })
    expect(unallowed.results.reasons.join()).toMatch(/base could not be graded.*allow-command/)
  })

  it('names the cases that the base fails on, and says what to do when it fails on all', async () => {
    const script = (failing) => ({
      'app.sh': `grep -q '${failing}' && { echo No such kind >&2; exit 3; }; echo '"good"'`,
    })
    const world = await repositoryOf({ ...commandSuite('sh app.sh'), ...script('Task 2') })
    world.write(script('nothing'))
    expect((await world.cli(AGAINST_HEAD)).results.reason_kinds).toEqual(['unmeasured'])
    const some = await world.cli([...AGAINST_HEAD, '--max-errors', '1'])
    expect([some.code, some.results.comparison.cases.length]).toEqual([0, 4])
    expect(some.stdout).toContain('Not compared: case-2.')
    expect(some.stderr).toContain("The base's command failed on case-2. Its standard error:\n│ No such kind")

    world.write(script('Task'))
    commitBase(world)
    world.write(script('nothing'))
    const all = await world.cli(AGAINST_HEAD)
    expect([all.code, all.results.reasons[0]]).toEqual([
      3,
      expect.stringMatching(/with setup.*"unmeasured: true"/),
    ])

    const setup = await world.cli([...AGAINST_HEAD, '--setup', 'echo Cannot build; exit 2'])
    expect(setup.results.reasons[0]).toContain('setup exited with code 2')
    expect(setup.stderr).toContain('Cannot build')
  })

  it("says that a request holds the folder's path, and that a failing setup is the base's own", async () => {
    const files = (setup) => commandSuite('node app.mjs', 1, `setup: ${setup}`)
    const world = await repositoryOf({
      ...files('exit 1'),
      'app.mjs': lightProgram('console.log(await ask(process.cwd()))'),
    })
    world.write(files('exit 0'))
    expect((await world.cli(AGAINST_HEAD)).results.reasons[0]).toContain('The base runs its own')
    commitBase(world)
    expect((await world.cli(AGAINST_HEAD)).results.notes.join()).toContain('holds the absolute path')
  })

  it('takes a changed request for a change, and the same request for drift', async () => {
    const world = await repositoryOf({ ...SUITE, ...app(asking('Carefully')) })
    const job = { event: 'schedule', env: { GITHUB_SHA: world.base } }
    const night = () => world.action({ ...ALLOWED, 'badge-branch': 'badges' }, job)
    expect((await night()).code).toBe(0)
    world.api.model = () => '"worse"'
    expect((await night()).summary).toContain('this is drift')
    world.write({ 'cases.json': jsonCases(6) })
    expect((await night()).results.comparison.changed).toEqual(['dataset'])
    world.write({ ...SUITE, ...app(asking('Quickly')) })
    expect((await night()).results.comparison.changed).toEqual(['prompt'])
  })
})
