// The few tests that also run on the oldest Node: each entry point, and each file that dist/ loads on demand.
import { expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'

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
  const { results } = await world.cli(['run', '--output-field', 'answer'])
  expect(results.results.map(({ syntax_score }) => syntax_score)).toEqual(SAMPLES.flatMap(() => [10, 0]))
})

it('the action comments, uploads a zip and restores its cache from dist/ alone', async () => {
  const world = await worldWith(suiteOf(jsonCases(2)))
  world.useCopyOfDist()
  world.merge()
  for (const artifacts of ['zipped', 'none']) {
    const { code, warnings, comment } = await world.action({ artifacts })
    expect([code, warnings, comment]).toEqual([0, '', expect.stringContaining('Dualgrade passed')])
  }
  expect(world.api.served).toHaveLength(4)
  expect(world.service.artifacts).toHaveLength(2)
})
