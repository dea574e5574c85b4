import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { asking, commandSuite, lightProgram } from '../support/programs.js'
import { ROOT } from '../support/world.js'

const IS_RIGHT = `checks:\n  command: 'grep -q right "$DUALGRADE_OUTPUT" || { echo "<script>no</script>"; exit 1; }'\n`

it('run, check and audit apply the checker, and audit compares the judge with it', async () => {
  const answers = ['"right"', '"right, but odd"', '"wrong, but sure"', '"wrong and odd"', '{']
  const cases = jsonCases(5, (index) => ({ answer: answers[index] }))
  const judge = (...seen) => (JSON.stringify(seen).includes('odd') ? 4 : 9)
  const world = await worldWith(suiteOf(cases, `output-field: answer\n${IS_RIGHT}`), { judge })

  const { results } = await world.cli(['run'])
  expect(results.results.map((row) => row.passed_execution)).toEqual([true, true, false, false, undefined])
  const report = world.read('dualgrade-results/dual_grading_report.html')
  expect(report).toContain('<pre class="text">&lt;script>no&lt;/script></pre>')

  const checked = await world.cli(['check'])
  expect(checked.stdout).toMatch(/case-2: check: The command check failed.*2 of 5 outputs valid/s)

  const { execution, spoiled } = JSON.parse((await world.cli(['audit', '--json'])).stdout)
  expect(execution).toMatchObject({ labelled: 4, agreed: 2, bad_passed: 1, good_failed: 1 })
  // The first and the last: the judge gave the third 9 too, but it failed when run.
  expect(spoiled).toBe(2)

  const calls = world.api.received.length
  const stored = await world.cli(['audit', 'dualgrade-results/results.json'])
  expect(stored.stdout).toMatch(
    /execution: 2 of 4 \(50%\).*case-2 +failed when run, scored 9.5.*case-1 +passed when run, scored 7/s,
  )
  expect([stored.code, world.api.received.length]).toEqual([0, calls])
})

it("a program's checker gets its steps, and no relay", async () => {
  const world = await worldWith(
    {
      ...commandSuite(
        'node app.mjs',
        1,
        `checks:\n  command: 'cat > seen.json; test -z "$ANTHROPIC_API_KEY$ANTHROPIC_BASE_URL"'`,
      ),
      'app.mjs': lightProgram(asking('Please')),
    },
    { model: () => '[1]', judge: () => 10 },
  )
  expect((await world.cli(['run'])).code).toBe(0)
  const { output, steps } = JSON.parse(world.read('seen.json'))
  expect([output, steps.at(-2).role, steps.at(-1).role, steps.at(-1).parts.at(-1).text]).toEqual([
    '[1]',
    'user',
    'assistant',
    '[1]',
  ])
})

const hasSandbox =
  spawnSync('bwrap', '--unshare-all --ro-bind / / /usr/bin/python3 -V'.split(' ')).status === 0

it.skipIf(!hasSandbox)(
  'the example runs tests with no network and none of the files of the job',
  async () => {
    const world = await worldWith()
    const { port } = new URL(world.api.origin)
    const answers = {
      wrong: 'x = 2',
      early: 'import sys\nsys.exit(0)',
      network: `import socket\nsocket.create_connection(("127.0.0.1", ${port}))\nx = 1`,
      files: `open(${JSON.stringify(path.join(ROOT, 'package.json'))})\nx = 1`,
    }
    const cases = Object.entries(answers).map(([id, expected]) => ({
      id,
      task: id,
      tests: 'assert x == 1',
      expected,
    }))
    world.write({ 'bad.json': cases })
    const example = path.join(ROOT, 'examples/unit-tests')
    const flags = ['--config', path.join(example, 'dualgrade.yml'), '--output-field', 'expected', '--json']
    const { stdout } = await world.cli(['check', path.join(example, 'cases.yml'), 'bad.json', ...flags])
    expect(JSON.parse(stdout).map(({ problem }) => problem?.printed.split('\n').at(-1))).toEqual([
      undefined,
      undefined,
      undefined,
      'AssertionError',
      'The output exited before the tests finished.',
      expect.stringContaining('ConnectionRefusedError'),
      expect.stringContaining('FileNotFoundError'),
    ])
  },
)
