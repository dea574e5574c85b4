import { expect, it } from 'vitest'
import { sectionsOf } from '../support/anthropic.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { ALLOWED, commandSuite, lightProgram, repositoryOf } from '../support/programs.js'

const EXTRACT = 'extract: answer'
const tagged = (answer) => `Let me think about it.\n<answer>${answer}</answer>`

it('both graders see only the part, and positions are those of the whole reply', async () => {
  const replies = [
    tagged('{"a": 1}'),
    tagged('{"a" 1}'),
    '{"a": 1}',
    { text: 'Hm. <answer>{"a"', stop_reason: 'max_tokens' },
  ]
  const world = await worldWith(suiteOf(jsonCases(4), EXTRACT), { model: (prompt) => replies[prompt.at(-1)] })
  const rows = (await world.cli(['run'])).results.results
  expect(rows.map(({ score }) => score)).toEqual([9.5, 4.5, 0.5, 0.5])
  expect(rows.map(({ problem }) => problem?.kind)).toEqual([
    undefined,
    'syntax',
    'missing-answer',
    'truncated',
  ])
  expect(rows[1]).toMatchObject({ output: replies[1], problem: { line: 2, column: 14 } })
  const judged = world.api.servedTo('judge').map((request) => sectionsOf(request).output)
  expect(new Set(judged)).toEqual(new Set(['{"a" 1}', '{"a": 1}']))
  expect(world.read('dualgrade-results/dual_grading_report.html')).toMatch(
    /class="ungraded">Let me think about it.\n&lt;answer><\/i><i class="graded"/,
  )
})

it('grades the part of stored outputs, with batches and repeats', async () => {
  const outputs = [tagged('{"a": 1}'), tagged('{"a" 1}'), '{"a": 1}']
  const cases = jsonCases(3, (index) => ({ out: outputs[index] }))
  const world = await worldWith(suiteOf(cases, `${EXTRACT}\noutput-field: out\nbatch: true\nrepeats: 2`))
  const { results } = await world.cli(['run'])
  expect(results.results.map(({ score }) => score)).toEqual([9.5, 9.5, 4.5, 4.5, 0.5, 0.5])
  expect([...world.api.batches.values()].map(({ role, results: own }) => [role, own.length])).toEqual([
    ['judge', 4],
  ])
  const judged = world.api.served.map((request) => sectionsOf(request).output)
  expect(new Set(judged)).toEqual(new Set(['{"a" 1}', '{"a": 1}']))
})

it('a run without the setting suggests it', async () => {
  const world = await worldWith(suiteOf(jsonCases(2)), { model: () => tagged('{}') })
  expect((await world.action()).comment).toMatch(/2 cases put the answer in .*set extract: answer\./)
})

it('check and audit use the part', async () => {
  const world = await worldWith(suiteOf(jsonCases(2), EXTRACT), {
    model: (prompt) => tagged(`"${prompt.slice(-6)}"`),
    judge: () => 9,
  })
  const input = '1. So:\n   ```json\n   {\n     "a" 1}\n   ```'
  const checked = await world.startCli(['check', '--format', 'json', '--extract', 'code-block'], { input })
  expect(checked.stdout).toContain('stdin:4:10: syntax')
  // This judge passes everything, which a spoiled answer that only lacked its tags would hide.
  const { kinds } = JSON.parse((await world.cli(['audit', '--json'])).stdout)
  expect(kinds.map(({ tried, marked_down: markedDown }) => [tried, markedDown])).toEqual(
    Array(4).fill([2, 0]),
  )
})

it.skipIf(process.platform === 'win32')(
  'a command that gains tags is compared fairly, with no judge',
  async () => {
    const world = await repositoryOf({
      ...commandSuite('node app.mjs', 2, 'judge-model: none'),
      'app.mjs': lightProgram(`console.log('{}')`),
    })
    world.write({
      'app.mjs': lightProgram(`console.log(input.task === 'Task 0' ? 'So: <answer>{}</answer>' : '{}')`),
    })
    world.write(commandSuite('node app.mjs', 2, `judge-model: none\nrepeats: 1\n${EXTRACT}`))
    const { results } = await world.action(ALLOWED)
    expect(results.comparison).toMatchObject({ base_score: 10, delta: -5 })
    expect(world.api.served).toEqual([])
  },
)
