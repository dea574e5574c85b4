// What the steps before Dualgrade's do to the checkout, which the base's commit cannot show.
import { describe, expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { ALLOWED, asking, commandSuite, commitBase, lightProgram } from '../support/programs.js'
import { GREEN, NOT_COMPARED, RED, SCRIPT, UNMEASURED } from '../support/verdicts.js'

const CASES = jsonCases(8)
const VARS = 'vars: {a: {file: a.md}}'
const GATE = { 'max-regression': 0.5 }
const WORSE = { 'prompt.md': 'Carelessly write: {{task}}' }
const WITH_DOCUMENT = suiteOf(
  jsonCases(8, () => ({ doc: 'file://a.md' })),
  '',
  '{{doc}} {{task}}',
)
const withSystem = (system) => CASES.map((row) => ({ ...row, system }))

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
  const withVars = { ...suiteOf(CASES, VARS, '{{a}} {{task}}'), 'a.md': 'Hi.' }
  const settings = (more) => ({ 'dualgrade.yml': suiteOf(CASES, more)['dualgrade.yml'] })

  it.each([
    ['prompt.md', suiteOf(CASES), { 'prompt.md': 'Filled in: {{task}}' }],
    ['a.md', withVars, { 'a.md': 'Filled in.' }],
    ['dualgrade.yml', suiteOf(CASES), settings('model: claude-opus-5-5')],
    ['dualgrade.yml', { ...suiteOf(CASES), ...settings('concurrency: $N') }, settings('concurrency: 2')],
    ['cases.json', suiteOf([{ task: 'Old', format: 'json' }]), { 'cases.json': withSystem('Acme') }],
    [
      'dualgrade.yml',
      { ...suiteOf(CASES), 'dualgrade.yml': 'dataset: $SET\nprompt: prompt.md' },
      settings(''),
    ],
    ['a.md', { ...WITH_DOCUMENT, 'a.md': 'NAME' }, { 'a.md': 'Acme' }],
    ['cases.json', suiteOf(withSystem('NAME')), { 'cases.json': withSystem('Acme') }],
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

  it("is not blamed for the pull request's own edit of that file", async () => {
    const weak = 'model: claude-haiku-4-5'
    const world = await checkoutOf(suiteOf(CASES), settings(weak), settings(`${weak}\nconcurrency: 2`))
    expect((await world.action(GATE)).results).toMatchObject(RED)
  })

  it('is no obstacle when it stamps the source that the prompt is read from', async () => {
    const app = (version, words) => ({
      'app.js': `const VERSION = '${version}'\nconst PROMPT = '${words} {{task}}'`,
    })
    const suite = { 'dualgrade.yml': 'dataset: cases.json\nprompt: app.js#PROMPT', 'cases.json': CASES }
    const world = await checkoutOf(
      { ...suite, ...app('dev', 'Write') },
      app('dev', 'Careless'),
      app('1', 'Careless'),
    )
    expect((await world.action(GATE)).results).toMatchObject(RED)
  })

  it.each([{}, settings('')])('counts when only the base uses that file, with %j', async (changes) => {
    const world = await checkoutOf(withVars, { ...changes, ...WORSE }, { 'a.md': 'Filled in.' })
    expect((await world.action(GATE)).results).toMatchObject(UNMEASURED)
  })

  it('is no obstacle when it adds a case with the same system turn', async () => {
    const cases = withSystem('Be brief.')
    const world = await checkoutOf(suiteOf(cases.slice(1)), WORSE, { 'cases.json': cases })
    expect((await world.action(GATE)).results).toMatchObject(RED)
  })

  it("does not hide the pull request's edit of a checker", async () => {
    const suite = { ...suiteOf(CASES, 'checks: {command: node check.js}'), 'check.js': '// One' }
    const world = await checkoutOf(suite, { 'check.js': '// Two' }, { 'check.js': '// Three' })
    expect((await world.action(ALLOWED)).results.changes).toEqual(['checker: check.js'])
  })

  it.skipIf(process.platform === 'win32').each([
    ['package-lock.json', RED],
    ['notes.md', { ...UNMEASURED, reasons: [expect.stringMatching(/edits notes.md.*second copy/)] }],
  ])('beside a setup that can run only once, as %s', async (file, verdict) => {
    const app = (words) => ({ 'app.mjs': lightProgram(asking(words)) })
    const suite = commandSuite('node app.mjs', 5, 'setup: mkdir "$DUALGRADE_HEAD/../database"')
    const world = await checkoutOf({ ...suite, ...app('Now'), [file]: '{}' }, app('Carelessly'), {
      [file]: '[]',
    })
    expect((await world.action(ALLOWED)).results).toMatchObject(verdict)
  })

  it('leaves a new suite not compared', async () => {
    const world = await checkoutOf({ 'a.md': 'Hi.' }, suiteOf(CASES), { 'prompt.md': 'Filled in: {{task}}' })
    expect((await world.action(GATE)).results).toMatchObject(NOT_COMPARED)
  })

  it('is taken for the pull request when the base is checked out', async () => {
    const world = await worldWith(suiteOf(CASES), SCRIPT)
    commitBase(world)
    world.write(WORSE)
    expect((await world.action(GATE, { event: 'pull_request_target' })).results).toMatchObject(RED)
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
      expect(await run('setup: mkdir built')).toMatchObject(UNMEASURED)
      expect(
        await run('setup: sed s/CARELESS_NAME/Acme/ app.mjs > filled && mv filled app.mjs'),
      ).toMatchObject(RED)
    },
  )
})

/** A step writes `generated`, on the pull request that commits `changes`. */
async function generating(base, changes, generated) {
  const world = await worldWith(base, SCRIPT)
  world.merge()
  world.write(changes)
  world.writeUntracked(generated)
  return world.action(GATE)
}

describe('a file that a step generates', () => {
  const { 'dualgrade.yml': settings, ...rest } = suiteOf(CASES)
  const { 'cases.json': _, ...noCases } = suiteOf(CASES)

  it.each([
    ['dualgrade.yml', rest, {}, settings],
    ['b.yml', { ...rest, 'dualgrade.yml': 'suites: {b: b.yml}' }, {}, settings],
    ['cases.json', noCases, {}, withSystem('Be careless.')],
    ['moved.json', noCases, { 'dualgrade.yml': settings.replace('cases', 'moved') }, CASES],
  ])('is unmeasured as %s', async (file, base, changes, content) => {
    const { outputs, comment } = await generating(base, changes, { [file]: content })
    expect(outputs.status).toBe('incomplete')
    expect(comment).toMatch(new RegExp(`No commit has ${file.replace('.', '\\W+')}`))
  })

  it('is not one that the pull request adds, under pull_request_target', async () => {
    const world = await worldWith({ 'a.md': 'Hi.' }, SCRIPT)
    commitBase(world)
    world.write(suiteOf(CASES))
    expect((await world.action(GATE, { event: 'pull_request_target' })).results).toMatchObject(NOT_COMPARED)
  })

  it('does not block the repair of a base that is bad input', async () => {
    const broken = { ...noCases, 'dualgrade.yml': settings.replace('prompt.md', 'typo.md') }
    const { results } = await generating(broken, { 'dualgrade.yml': settings }, { 'cases.json': CASES })
    expect(results).toMatchObject(NOT_COMPARED)
  })

  it('stays with its side when the cases name another', async () => {
    const cases = { 'cases.json': jsonCases(8, () => ({ doc: 'file://b.md' })) }
    const { results } = await generating(WITH_DOCUMENT, cases, { 'a.md': 'Acme', 'b.md': 'Careless' })
    expect(results).toMatchObject(RED)
  })

  it('is never "No change"', async () => {
    const cases = CASES.map((row) => ({ ...row, tools: [] }))
    const { results, comment } = await generating(noCases, {}, { 'cases.json': cases })
    expect(results).toMatchObject(GREEN)
    expect(comment).not.toContain('No change')
  })
})

it('both sides get a shared document that a step generates, and the comment says so', async () => {
  const run = (changes) => generating(WITH_DOCUMENT, changes, { 'a.md': 'Acme' })
  const { results, comment } = await run({})
  expect(results).toMatchObject({ ...GREEN, notes: [expect.stringMatching(/a\.md.* both sides/)] })
  expect(comment).not.toContain('No change')
  expect((await run({ 'prompt.md': 'Carelessly {{doc}} {{task}}' })).results).toMatchObject(RED)
})

it('a computed input that names a file which the base lacks is unmeasured', async () => {
  const world = await worldWith(suiteOf(CASES), SCRIPT)
  world.workflow({ with: { prompt: '${{ steps.newest.outputs.file }}', ...GATE } })
  world.merge()
  world.write({ 'v2.md': WORSE['prompt.md'] })
  const contexts = { steps: { newest: { outputs: { file: 'v2.md' } } } }
  expect((await world.action({}, { contexts })).results).toMatchObject(UNMEASURED)
})

it.skipIf(process.platform === 'win32')(
  'a variable that a job gives a program is never "No change"',
  async () => {
    const world = await worldWith(
      { ...commandSuite('node app.mjs'), 'app.mjs': lightProgram(asking('Now')) },
      SCRIPT,
    )
    world.workflow({ with: ALLOWED, env: { MODEL: '${{ needs.plan.outputs.model }}' } })
    commitBase(world)
    const { comment } = await world.action()
    expect(comment).toContain('An earlier step or job gives MODEL')
    expect(comment).not.toContain('No change')
  },
)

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
