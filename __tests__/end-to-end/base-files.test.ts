// Wherever the suite's files are, a drop either fails or ends the run incomplete.
import { hash } from 'node:crypto'
import { rmSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { CARELESS, dropScript, LIMIT, merged, mergedWith } from '../support/drop.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { Refusal } from '../support/server.js'

const SUITE = suiteOf(jsonCases(6))
const { 'prompt.md': PROMPT } = SUITE
const CASES = JSON.stringify(jsonCases(6))
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([file, content]) => [`${folder}/${file}`, content]))
const DROP = { code: 1, outputs: { status: 'failed', delta: '-1.5' } }

describe('a drop fails', () => {
  it.each([true, false])('in a checkout under a path (with .git: %s)', async (hasGit) => {
    const world = await worldWith(inFolder('app', { ...SUITE, ...CARELESS }), dropScript())
    world.base = world.github.commit({ ...SUITE, 'cases.json': CASES, 'app/main.py': '' })
    if (hasGit) world.commit('app')
    expect(await world.action({ ...LIMIT, config: 'app/dualgrade.yml' })).toMatchObject(DROP)
  })

  it('in a repository too large to list at once', async () => {
    const world = await mergedWith({ ...inFolder('a', { x: '', y: '' }), ...inFolder('evals', SUITE) })
    world.github.maxTreeEntries = 3
    world.write(inFolder('evals', CARELESS))
    expect(await world.action({ ...LIMIT, config: 'evals/dualgrade.yml' })).toMatchObject(DROP)
  })

  it('in a linked folder, in the action and in a terminal', async () => {
    const world = await worldWith(inFolder('real', SUITE), dropScript())
    symlinkSync('real', path.join(world.workspace, 'evals'))
    world.commit()
    world.base = world.github.commit({
      ...inFolder('real', { ...SUITE, 'cases.json': CASES }),
      evals: { target: 'real' },
    })
    world.write(inFolder('real', CARELESS))
    expect(await world.action({ ...LIMIT, config: 'evals/dualgrade.yml' })).toMatchObject(DROP)
    const local = await world.cli(['run', '--config', 'evals/dualgrade.yml', '--base', 'HEAD'])
    expect(local.results.comparison.delta).toBe(-1.5)
  })

  it.each([
    ['with the same settings file', { prompt: 'new.txt' }],
    ['when only the content shows it', { prompt: 'new.txt', dataset: 'cases.json', config: 'none.yml' }],
  ])('after a rename of a prompt that is an input, %s', async (_how, inputs) => {
    const world = await mergedWith({ ...SUITE, 'none.yml': '' })
    rmSync(path.join(world.workspace, 'prompt.md'))
    world.write({ 'new.txt': CARELESS['prompt.md'] })
    expect(await world.action({ ...LIMIT, ...inputs })).toMatchObject(DROP)
  })

  it('after a dataset is added to a list that is an input', async () => {
    const world = await merged(6)
    world.write({ ...CARELESS, 'more.csv': 'task,format,skip\nAnother,json,Not ready' })
    expect(await world.action({ ...LIMIT, dataset: 'cases.json\nmore.csv\n' })).toMatchObject(DROP)
  })

  it('after the settings file was moved', async () => {
    const world = await merged(6)
    for (const file of Object.keys(SUITE)) rmSync(path.join(world.workspace, file))
    world.write(inFolder('evals', { ...SUITE, ...CARELESS }))
    expect(await world.action({ ...LIMIT, config: 'evals/dualgrade.yml' })).toMatchObject(DROP)
  })

  it('after the whole suite was moved to the default place', async () => {
    const world = await mergedWith(inFolder('evals', SUITE))
    rmSync(path.join(world.workspace, 'evals'), { recursive: true })
    world.write({ ...SUITE, ...CARELESS })
    expect(await world.action(LIMIT)).toMatchObject(DROP)
  })

  it('when the settings file moves to the default place and names another model', async () => {
    const world = await mergedWith(inFolder('evals', suiteOf(jsonCases(6), 'model: claude-opus-5')))
    world.api.model = (_, { model }) => (model === 'claude-opus-5' ? '"good"' : '"worse"')
    rmSync(path.join(world.workspace, 'evals/dualgrade.yml'))
    world.write({ 'dualgrade.yml': 'dataset: evals/cases.json\nprompt: evals/prompt.md' })
    expect(await world.action(LIMIT)).toMatchObject(DROP)
  })

  it('after two suites with the same settings and ids were moved', async () => {
    const other = { ...suiteOf(jsonCases(6, (index) => ({ task: `Mail ${index}` }))), ...CARELESS }
    const world = await mergedWith({ ...inFolder('old/billing', other), ...inFolder('old/support', SUITE) })
    rmSync(path.join(world.workspace, 'old'), { recursive: true })
    world.write({ ...inFolder('payments', other), ...inFolder('billing-help', { ...SUITE, ...CARELESS }) })
    expect(await world.action({ ...LIMIT, config: 'billing-help/dualgrade.yml' })).toMatchObject(DROP)
  })

  it('when the inputs move into a settings file, and their files into a folder', async () => {
    const world = await mergedWith({ 'cases.json': jsonCases(6), 'prompt.md': PROMPT })
    world.commit()
    for (const file of ['cases.json', 'prompt.md']) rmSync(path.join(world.workspace, file))
    world.write({
      ...inFolder('evals', { 'cases.json': jsonCases(6), ...CARELESS }),
      'dualgrade.yml': 'dataset: evals/cases.json\nprompt: evals/prompt.md',
    })
    expect(await world.action(LIMIT)).toMatchObject(DROP)
  })

  it('when the prompt moves from an input into the settings file', async () => {
    const world = await mergedWith({ 'cases.json': CASES, 'prompt.md': PROMPT })
    world.write({ ...SUITE, ...CARELESS })
    expect(await world.action(LIMIT)).toMatchObject(DROP)
  })

  it('when a system prompt is added as an input', async () => {
    const world = await merged(6)
    world.api.model = (_, { system }) => (system ? '"worse"' : '"good"')
    world.write({ 'system.md': 'Be careless.' })
    expect(await world.action({ ...LIMIT, system: 'system.md' })).toMatchObject(DROP)
  })
})

it('a prompt in a submodule is compared if git has its commit, and otherwise the run is incomplete', async () => {
  const settings = { 'dualgrade.yml': 'dataset: cases.json\nprompt: lib/prompt.md', 'cases.json': CASES }
  const world = await worldWith({ ...settings, 'lib/prompt.md': PROMPT }, dropScript())
  world.base = world.github.commit({ ...settings, lib: { submodule: world.commit('lib') } })
  world.write(inFolder('lib', CARELESS))
  const inputs = { ...LIMIT, config: 'dualgrade.yml' }
  expect(await world.action(inputs)).toMatchObject(DROP)

  world.base = world.github.commit({ ...settings, lib: { submodule: 'a'.repeat(40) } })
  const run = await world.action(inputs)
  expect(run.outputs.status).toBe('incomplete')
  expect(run.comment).toContain('fetch-depth: 0')
})

it('a prompt in Git LFS is compared if its content is here, and otherwise the run is incomplete', async () => {
  const oid = hash('sha256', PROMPT)
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${PROMPT.length}\n`
  const world = await mergedWith({ ...SUITE, 'prompt.md': pointer })
  world.write(CARELESS)
  const run = await world.action(LIMIT)
  expect(run.outputs.status).toBe('incomplete')
  expect(run.errors).toContain('git lfs fetch')

  world.write({ [`.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`]: PROMPT })
  expect(await world.action(LIMIT)).toMatchObject(DROP)
})

it.each(['/', '/contents/'])('a 404 for %s proves nothing, so the run is incomplete', async (part) => {
  const world = await merged(6)
  world.write(CARELESS)
  world.github.before = ({ url }) => {
    if (url.pathname.includes(part)) throw new Refusal(404, { message: 'Not Found' })
  }
  const run = await world.action(LIMIT)
  expect(run.outputs.status).toBe('incomplete')
  expect(run.results.reason_kinds).toEqual(['baseline'])
  expect(run.errors).toMatch(/incomplete: max-regression could not be applied\n.*access of github-token/)
})

it('a new prompt that resembles no removed file is not compared, and the headline says so', async () => {
  const world = await merged(6)
  world.write({ 'other.md': 'Carelessly {{task}}' })
  const run = await world.action({ ...LIMIT, prompt: 'other.md' })
  expect(run.code).toBe(0)
  expect(run.comment).toContain('passed: 8.5/10 meets the minimum of 8 (not compared)')
})

it("says that nothing was compared when a flag replaces the base's prompt", async () => {
  const world = await worldWith({ ...SUITE, 'other.md': CARELESS['prompt.md'] }, dropScript())
  world.commit()
  const { stdout } = await world.cli(['run', '--prompt', 'other.md', '--base', 'HEAD'])
  expect(stdout).not.toContain('No change from the base')
  expect(stdout).toContain('both sides used other.md from the prompt input or flag, so nothing was compared')
})

it("base in the settings file does not replace the pull request's base", async () => {
  const world = await merged(6)
  const real = world.base
  world.write(CARELESS)
  world.write({ 'dualgrade.yml': `${SUITE['dualgrade.yml']}base: "${world.merge()}"` })
  world.base = real
  expect(await world.action(LIMIT)).toMatchObject(DROP)
})

describe('a removed suite', () => {
  it.each([
    ['other cases', (index) => ({ id: `mail-${index}`, task: `Mail ${index}` })],
    ['the same ids', (index) => ({ task: `Mail ${index}` })],
    ['one of its cases', (index) => (index > 0 ? { task: `Mail ${index}` } : {})],
  ])('is not the base of a new one with %s', async (_what, fields) => {
    const world = await mergedWith(inFolder('sql', SUITE))
    rmSync(path.join(world.workspace, 'sql'), { recursive: true })
    world.write(inFolder('mail', { ...suiteOf(jsonCases(6, fields)), ...CARELESS }))
    const { results } = await world.action({ ...LIMIT, config: 'mail/dualgrade.yml' })
    expect(results).toMatchObject({ status: 'passed', note_kinds: ['not-compared'] })
  })

  it("does not take the place of the base's own prompt", async () => {
    const example = inFolder('example', { ...SUITE, ...CARELESS })
    const world = await mergedWith({ ...example, 'cases.json': CASES, 'prompt.md': PROMPT })
    rmSync(path.join(world.workspace, 'example'), { recursive: true })
    world.write({ 'dualgrade.yml': 'prompt: prompt.md', ...CARELESS })
    expect(await world.action({ ...LIMIT, dataset: 'cases.json' })).toMatchObject(DROP)
  })

  it('loses to one with more of the cases, whatever its name', async () => {
    const { 'dualgrade.yml': settings, ...files } = SUITE
    const world = await mergedWith({
      ...inFolder('old/smoke', { ...suiteOf(jsonCases(3)), ...CARELESS }),
      ...inFolder('old', { ...files, 'full.yml': settings }),
    })
    rmSync(path.join(world.workspace, 'old'), { recursive: true })
    world.write({ ...SUITE, ...CARELESS })
    const run = await world.action(LIMIT)
    expect(run).toMatchObject(DROP)
    expect(run.results.notes[0]).toBe('The settings file moved from old/full.yml to dualgrade.yml.')
  })
})

describe("what the base's workflow may have set", () => {
  const WEAKER = suiteOf(jsonCases(6), 'model: claude-haiku-4-5')

  it('is not compared when a first settings file names the model and nothing else differs', async () => {
    const world = await mergedWith({ 'cases.json': CASES, 'prompt.md': PROMPT })
    world.write(WEAKER)
    const { comment } = await world.action(LIMIT)
    expect(comment).toMatch(/\(not compared\).*a change of model cannot be seen/s)
    expect(comment).not.toContain('the prompt and model are the same')
  })

  it("is named when the base's settings have no model", async () => {
    const world = await merged(6)
    world.write(WEAKER)
    expect((await world.action(LIMIT)).results.notes).toEqual([
      expect.stringContaining('name no model, so it ran on claude-haiku-5-5. If a workflow input'),
    ])
  })

  it('is named when the base lacks the system prompt of an input', async () => {
    const world = await mergedWith({ ...SUITE, 'system.md': 'Careful.' })
    world.write({ 'system-v2.md': 'Careless.' })
    expect((await world.action({ ...LIMIT, system: 'system-v2.md' })).results.notes).toEqual([
      expect.stringContaining('The base has no system-v2.md, and ran without that'),
    ])
  })
})
