// Wherever the suite's files are, a drop either fails or ends the run incomplete.
import { hash } from 'node:crypto'
import { symlinkSync } from 'node:fs'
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

  it('after two suites with the same settings and ids were moved', async () => {
    const other = { ...suiteOf(jsonCases(6, (index) => ({ task: `Mail ${index}` }))), ...CARELESS }
    const world = await worldWith(
      { ...inFolder('old/billing', other), ...inFolder('old/support', SUITE) },
      dropScript(),
    )
    world.workflow({ with: { ...LIMIT, config: 'old/support/dualgrade.yml' } })
    world.merge()
    for (const file of Object.keys(SUITE)) world.remove(`old/billing/${file}`, `old/support/${file}`)
    world.write({ ...inFolder('payments', other), ...inFolder('billing-help', { ...SUITE, ...CARELESS }) })
    world.workflow({ with: { ...LIMIT, config: 'billing-help/dualgrade.yml' } })
    expect(await world.action()).toMatchObject(DROP)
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
  expect(run.errors).toMatch(/incomplete: the comparison could not be made\n.*access of github-token/)
})

it("names the flag that replaces the base's prompt", async () => {
  const world = await worldWith({ ...SUITE, 'other.md': CARELESS['prompt.md'] }, dropScript())
  world.commit()
  const { stdout, results } = await world.cli(['run', '--prompt', 'other.md', '--base', 'HEAD'])
  expect(stdout).not.toContain('No change from the base')
  expect(results.note_kinds).toEqual(['borrowed-inputs'])
  expect(stdout).toContain("it ran with this run's prompt")
})

it("base in the settings file does not replace the pull request's base", async () => {
  const world = await merged(6)
  const real = world.base
  world.write(CARELESS)
  world.write({ 'dualgrade.yml': `${SUITE['dualgrade.yml']}base: "${world.merge()}"` })
  world.base = real
  expect(await world.action(LIMIT)).toMatchObject(DROP)
})
