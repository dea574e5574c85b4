// A suite that reads a file which an earlier step of the job writes, and which no commit has.
import { describe, expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { GATE, grade, GREEN, NOT_COMPARED, RED, SCRIPT, UNMEASURED } from '../support/verdicts.js'

const CASES = jsonCases(8)
const WORSE = { 'prompt.md': 'Carelessly write: {{task}}' }

/** The base lacks `file`, and the checkout has it. */
function gradeWithout(suite, file, changes = {}, generated = [file]) {
  return grade({ ...suite, [file]: undefined }, { [file]: suite[file], ...changes }, { generated })
}

describe.each([
  ['a dataset', suiteOf(CASES), 'cases.json'],
  [
    'one file of a pattern',
    {
      ...suiteOf(CASES),
      'dualgrade.yml': 'dataset: "*.json"\nprompt: prompt.md',
      'more.json': [{ task: 'More', format: 'json' }],
    },
    'more.json',
  ],
])('both sides get %s that is generated', (_what, suite, file) => {
  it.each([
    [{}, GREEN],
    [WORSE, RED],
  ])('with %j', async (changes, verdict) => {
    expect(await gradeWithout(suite, file, changes)).toMatchObject({
      ...verdict,
      notes: [`A build or an earlier step writes ${file}, so both sides get this run's version.`],
    })
  })
})

it.each([
  ['prompt', suiteOf(CASES), 'prompt.md'],
  ['file of vars', { ...suiteOf(CASES, 'vars: {a: {file: a.md}}', '{{a}} {{task}}'), 'a.md': 'Hi.' }, 'a.md'],
])(
  'a generated %s is unmeasured, and one that the pull request commits is new',
  async (_what, suite, file) => {
    expect(await gradeWithout(suite, file)).toMatchObject(UNMEASURED)
    expect(await gradeWithout(suite, file, {}, [])).toMatchObject(NOT_COMPARED)
  },
)

it('generated outputs are not compared, as the base would get the very same', async () => {
  const outputs = jsonCases(8, () => ({ answer: '"good"' }))
  const suite = { 'dualgrade.yml': 'dataset: cases.json\noutput-field: answer', 'cases.json': outputs }
  expect(await gradeWithout(suite, 'cases.json')).toMatchObject(NOT_COMPARED)
})

it('a terminal takes a file that git ignores for generated', async () => {
  const world = await worldWith({ ...suiteOf(CASES), '.gitignore': 'cases.json' }, SCRIPT)
  const base = world.commit()
  world.write(WORSE)
  const { results } = await world.cli(['run', '--base', base, '--max-regression', String(GATE.maxRegression)])
  expect(results).toMatchObject(RED)
})
