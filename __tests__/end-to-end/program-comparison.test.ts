// Pull requests to a program, whose base runs in a copy. Each has a harmless and a worse version.
import { mkdirSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { worldWith } from '../support/fixtures.js'
import { asking, commandSuite, commitBase, lightProgram } from '../support/programs.js'
import { RED, rows, SCRIPT, UNMEASURED } from '../support/verdicts.js'

const GATE = { 'allow-command': true, 'min-score': 8, 'max-regression': 0.5, 'max-cost': 10 }
// Five cases are too few for the verdict "not worse".
const GREEN = { status: 'passed', comparison: { delta: 0 } }
const SUITE = commandSuite('node app.mjs')
const app = (body) => ({ 'app.mjs': lightProgram(body) })

async function repository(files, { script, ...workflow } = {}) {
  const world = await worldWith(files, { ...SCRIPT, ...script })
  world.workflow({ with: GATE, ...workflow })
  commitBase(world)
  return world
}

const resultsOf = async (world, options) =>
  (await world.action({}, { env: { HOME: world.home }, ...options })).results

describe.skipIf(process.platform === 'win32')('a program', { timeout: 240_000 }, () => {
  describe.each([
    ['harmless', 'Kindly', GREEN],
    ['worse', 'Carelessly', RED],
  ])('in a %s pull request', (_version, manner, verdict) => {
    it('has a column renamed in its cases and its code', async () => {
      const files = (column, word) => ({
        ...SUITE,
        'cases.json': rows(5, (index) => ({ [column]: `Ticket ${index}`, criteria: 'It helps.' })),
        ...app(`console.log(await ask('${word} ' + input.${column}.trim()))`),
      })
      const world = await repository(files('ticket', 'Answer'))
      world.write(files('body', manner))
      expect(await resultsOf(world)).toMatchObject(verdict)
    })

    it('keeps its rules under ~/.cache', async () => {
      const world = await repository({
        ...SUITE,
        'rules.txt': 'Answer',
        ...app(`import fs from 'node:fs'
const kept = process.env.HOME + '/.cache/shop/rules'
if (!fs.existsSync(kept)) {
  fs.mkdirSync(process.env.HOME + '/.cache/shop', { recursive: true })
  fs.copyFileSync('rules.txt', kept + process.pid)
  fs.renameSync(kept + process.pid, kept)
}
console.log(await ask(fs.readFileSync(kept, 'utf8') + ' ' + input.task))`),
      })
      if (verdict === RED) mkdirSync(path.join(world.home, '.cache'))
      world.write({ 'rules.txt': manner })
      expect(await resultsOf(world)).toMatchObject({ ...verdict, changes: ["the program's requests"] })
    })

    it('carries on without a search index that git ignores', async () => {
      const searching = (word) =>
        app(`let found = 'nothing found'
try { found = readFileSync('search.index', 'utf8') } catch {}
console.log(await ask('${word} ' + found + ' ' + input.task))`)
      const model = (prompt) => (/Carelessly|nothing found/.test(prompt) ? '"worse"' : '"good"')
      const files = { ...SUITE, '.gitignore': 'search.index', ...searching('Answer') }
      const world = await repository(files, { script: { model } })
      world.write({ 'search.index': 'a passage', ...searching(manner) })
      expect(await resultsOf(world)).toMatchObject({
        ...UNMEASURED,
        reasons: [expect.stringMatching(/nothing found.*a passage.*setup/)],
      })

      world.write(commandSuite('node app.mjs', 5, 'setup: cp "$DUALGRADE_HEAD/search.index" .'))
      expect(await resultsOf(world)).toMatchObject(verdict)
    })

    it("reads a literal of the workflow's env", async () => {
      const files = { ...SUITE, ...app(`console.log(await ask(process.env.MANNER + ' ' + input.task))`) }
      const world = await repository(files, { env: { MANNER: 'Answer' } })
      world.workflow({ with: GATE, env: { MANNER: manner } })
      expect(await resultsOf(world)).toMatchObject({
        ...verdict,
        changes: ["the program's requests", 'env: MANNER'],
      })
    })
  })

  it('that crashes at the base is unmeasured', async () => {
    const world = await repository({ ...SUITE, ...app(`throw new Error('No such table')`) })
    world.write(app(asking('Carelessly')))
    expect(await resultsOf(world)).toMatchObject({
      ...UNMEASURED,
      reasons: [expect.stringContaining('exited with code 1')],
    })
  })

  it("is incomplete if the API begins to refuse part of the way through the base's cases", async () => {
    const files = (word) => ({
      ...commandSuite('node app.mjs', 2, 'judge-model: none\nconcurrency: 1'),
      ...app(`await post(request('${word} ' + input.task))\nconsole.log(1)`),
    })
    const world = await repository(files('Old'))
    world.write(files('New'))
    let hasBegun = false
    world.api.intercept = ({ messages }) => {
      hasBegun ||= messages[0].content === 'Old Task 1'
      if (hasBegun) throw apiError(400, 'Quota used up')
    }
    expect((await resultsOf(world)).status).toBe('incomplete')
  })

  it('whose post-processing gets worse is not called drift at night, and the push that repairs it is recorded', async () => {
    const processing = (step) => app(`console.log((await ask(input.task))${step})`)
    const world = await repository(
      { ...SUITE, ...processing('') },
      { with: { ...GATE, 'badge-branch': 'badges' } },
    )
    const badge = () => JSON.parse(world.github.filesOn('badges')['badge.json'])
    await world.action({}, { event: 'push' })
    world.write(processing('.trim()'))
    expect(await resultsOf(world, { event: 'schedule' })).toMatchObject(GREEN)

    world.write(processing(`.replace('good', 'worse')`))
    const night = await world.action({}, { event: 'schedule' })
    expect(night.results).toMatchObject({ ...RED, changes: [expect.stringContaining('the program')] })
    expect(night.summary).not.toMatch(/is drift|drift in/i)
    expect(badge().color).toBe('red')

    world.write(processing(''))
    await world.action({}, { event: 'push' })
    expect(badge()).toMatchObject({ color: 'brightgreen', message: '10.0/10' })
  })
})
