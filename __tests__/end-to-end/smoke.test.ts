// The few tests that also run on the oldest Node: each entry point, and each file that dist/ loads on demand.
import { expect, it } from 'vitest'
import { VALID } from '../support/anthropic.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { png } from '../support/media.js'

const SAMPLES = [
  { format: 'python', valid: 'x = 1', broken: 'x = = 1' },
  { format: 'json', valid: '{"a": 1}', broken: '{"a": 1,}' },
  { format: 'regex', valid: '^a+$', broken: 'ab(c' },
  { format: 'sql', dialect: 'postgres', valid: 'SELECT a FROM b', broken: 'SELECT a FROM WHERE' },
  { format: 'sql', dialect: 'mysql', valid: 'SELECT a FROM b', broken: 'SELECT a FROM WHERE' },
  { format: 'sql', dialect: 'sqlite', valid: 'SELECT a FROM b', broken: 'SELECT a FROM WHERE' },
  { format: 'yaml', valid: 'a: 1', broken: 'a: [1' },
  { format: 'toml', valid: 'a = 1', broken: 'a = = 1' },
  { format: 'xml', valid: '<a></a>', broken: '<a></b>' },
  { format: 'javascript', valid: 'const a = 1', broken: 'const = 1' },
  { format: 'typescript', valid: 'const a: number = 1', broken: 'const a: = 1' },
  { format: 'bash', valid: 'echo "$a"', broken: 'if true; then' },
]

it('the command runs the parsers from dist/ alone', async () => {
  const cases = SAMPLES.flatMap(({ valid, broken, ...rules }) =>
    [valid, broken].map((answer) => ({
      task: `Write ${rules.dialect ?? rules.format}: ${answer}`,
      answer,
      ...rules,
    })),
  )
  const world = await worldWith({ 'dualgrade.yml': 'dataset: cases.json', 'cases.json': cases })
  world.useCopyOfDist()
  const { results } = await world.startCli(['run', '--output-field', 'answer'])
  expect(results.results.map(({ syntax_score }) => syntax_score)).toEqual(SAMPLES.flatMap(() => [10, 0]))
})

it('the action comments, uploads a zip and restores its cache from dist/ alone', async () => {
  const world = await worldWith(suiteOf(jsonCases(2)))
  world.useCopyOfDist()
  world.merge()
  for (const artifacts of ['zipped', 'none']) {
    const { code, warnings, comment } = await world.startAction({ artifacts })
    expect([code, warnings, comment]).toEqual([0, '', expect.stringContaining('Dualgrade passed')])
  }
  expect(world.api.served).toHaveLength(4)
  expect(world.service.artifacts).toHaveLength(2)
})

it('each command runs from dist/ alone', async () => {
  const world = await worldWith(
    {
      'dualgrade.yml': 'dataset: "*.csv"\nprompt: app.py#PROMPT\nrepeats: 1',
      'app.py': 'PROMPT = "Write json for {task}: {photo}"',
      'cases.csv': 'task,format,photo\nA list,json,file://photo.png\nA map,json,none',
      'photo.png': png(2, 2),
    },
    { judge: ({ output }) => (output === VALID.json ? 10 : 1) },
  )
  world.useCopyOfDist()
  world.commit()
  world.write({ 'app.py': 'PROMPT = "Write short json for {task}: {photo}"' })
  for (const [command, printed] of [
    ['run --base HEAD', 'passed'],
    ['report dualgrade-results/results.json --format markdown', '+Write short json'],
    ['compare --model claude-haiku-5-5 --model claude-sonnet-5-6', 'claude-sonnet-5-6'],
    ['audit --json', '"spoiled"'],
    ['improve', 'Nothing falls short'],
    ['init --name second', 'second'],
  ])
    expect({ command, ...(await world.startCli(command.split(' '))) }).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(printed),
    })
})
