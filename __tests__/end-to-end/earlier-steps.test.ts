// What the steps before Dualgrade's do to the checkout, which the base's commit cannot show.
import { describe, expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { ALLOWED, asking, commandSuite, commitBase, lightProgram } from '../support/programs.js'
import { GREEN, RED, SCRIPT, UNMEASURED } from '../support/verdicts.js'

const CASES = jsonCases(8)
const GATE = { 'max-regression': 0.5 }
const WORSE = { 'prompt.md': 'Carelessly write: {{task}}' }

/** The pull request commits `changes`, and a step then writes `edits`. */
async function checkoutOf(base, changes, edits) {
  const world = await worldWith(base, SCRIPT)
  commitBase(world)
  world.write(changes)
  world.commit()
  world.write(edits)
  return world
}

describe('a step that edits a tracked file', () => {
  const withVars = { ...suiteOf(CASES, 'vars: {a: {file: a.md}}', '{{a}} {{task}}'), 'a.md': 'Hi.' }
  const settings = (more) => ({ 'dualgrade.yml': suiteOf(CASES, more)['dualgrade.yml'] })

  it.each([
    ['prompt.md', suiteOf(CASES), { 'prompt.md': 'Filled in: {{task}}' }],
    ['a.md', withVars, { 'a.md': 'Filled in.' }],
    ['dualgrade.yml', suiteOf(CASES), settings('model: claude-opus-5-5')],
  ])('makes a change to %s unmeasured', async (file, suite, edits) => {
    const { results } = await (await checkoutOf(suite, {}, edits)).action(GATE)
    expect(results).toMatchObject(UNMEASURED)
    expect(results.reasons[0]).toContain(`An earlier step edits ${file}`)
  })

  it.each([
    ['another file', { 'notes.md': 'Edited.' }],
    ['the cases', { 'cases.json': jsonCases(9) }],
    ['the limits', settings('concurrency: 2')],
  ])('is no obstacle when it edits %s', async (_what, edits) => {
    const suite = { ...suiteOf(CASES), 'notes.md': 'Notes.' }
    expect((await (await checkoutOf(suite, {}, edits)).action(GATE)).results).toMatchObject(GREEN)
    expect((await (await checkoutOf(suite, WORSE, edits)).action(GATE)).results).toMatchObject(RED)
  })

  it.skipIf(process.platform === 'win32')(
    "is missed in a program's base, unless setup repeats it",
    async () => {
      // Unedited, both commits are careless. As shipped, only the pull request is.
      const app = (words) => ({ 'app.mjs': lightProgram(asking(words)) })
      const run = async (more) => {
        const base = { ...commandSuite('node app.mjs', 5, more), ...app('CARELESS_NAME') }
        const world = await checkoutOf(base, app('CARELESS_NAME, carelessly'), app('Acme, carelessly'))
        return (await world.action(ALLOWED)).results
      }
      expect(await run('')).toMatchObject(UNMEASURED)
      expect(
        await run('setup: sed s/CARELESS_NAME/Acme/ app.mjs > filled && mv filled app.mjs'),
      ).toMatchObject(RED)
    },
  )
})

it('a settings file that a step writes is unmeasured', async () => {
  const { 'dualgrade.yml': settings, ...rest } = suiteOf(CASES)
  const world = await worldWith(rest, SCRIPT)
  world.merge()
  world.write(WORSE)
  world.writeUntracked({ 'dualgrade.yml': settings })
  const { results } = await world.action(GATE)
  expect(results).toMatchObject(UNMEASURED)
  expect(results.reasons[0]).toContain('No commit has dualgrade.yml')
})

it.each([
  ['one suite', {}],
  [
    'several',
    { 'dualgrade.yml': 'prompt: prompt.md\nsuites: {a: {dataset: cases.json}, b: {dataset: cases.json}}' },
  ],
])('an input that a step computes is named, and is never "No change", with %s', async (_what, settings) => {
  const world = await worldWith({ ...suiteOf(CASES), ...settings }, SCRIPT)
  world.workflow({ with: { model: '${{ steps.read.outputs.model }}', ...GATE } })
  world.merge()
  const contexts = { steps: { read: { outputs: { model: 'claude-haiku-4-5' } } } }
  const { comment } = await world.action({}, { contexts })
  expect(comment).toContain("An earlier step or job gives model, so the base ran with this run's value.")
  expect(comment).not.toContain('No change')
})
