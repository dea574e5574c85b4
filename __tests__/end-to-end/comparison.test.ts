// Comparisons that need the workflow file, git or a real process. The rules are tested in ../comparison.
import { describe, expect, it } from 'vitest'
import { CARELESS, LIMIT, merged } from '../support/drop.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { Refusal } from '../support/server.js'
import { GREEN, RED, SCRIPT, UNMEASURED } from '../support/verdicts.js'

const GATE = { 'min-score': 8, ...LIMIT, 'max-cost': 10 }

describe('against the base of a pull request', () => {
  it('a proven drop fails and is the headline, although the score meets the minimum', async () => {
    const world = await merged(6)
    world.write(CARELESS)
    const run = await world.action(LIMIT)
    expect(run).toMatchObject({ code: 1, outputs: { score: '8.5', delta: '-1.5' } })
    expect(run.comment.split('\n')[0]).toContain('failed: the score dropped by 1.5, and the limit is 0.5')
    expect(run.results).toMatchObject({
      commit: run.head,
      comparison: { p_value: 1 / 64, changed: ['prompt'] },
    })
    expect(run.comment).toContain(run.head.slice(0, 7))
    expect(run.comment).toMatch(/Before[^]*"good"[^]*After[^]*"worse"/)
  })

  it('a base that cannot be read makes the run incomplete only under max-regression', async () => {
    const world = await merged(5)
    world.write(CARELESS)
    world.github.before = ({ url }) => {
      if (url.pathname.includes('/contents/')) throw new Refusal(403, { message: 'Resource not accessible' })
    }
    expect((await world.action()).outputs.status).toBe('passed')
    const unread = await world.action(LIMIT)
    expect(unread.outputs.status).toBe('incomplete')
    expect(unread.errors).toContain('contents: read')
  })
})

describe("the base's workflow", () => {
  async function mergedWorkflow(inputs) {
    const world = await worldWith(suiteOf(jsonCases(25)), SCRIPT)
    world.workflow({ with: { ...GATE, ...inputs } })
    world.merge()
    return world
  }

  it.each([
    ['claude-opus-5', GREEN],
    ['claude-haiku-4-5', RED],
  ])('gives the base its own model, when the input becomes %s', async (model, verdict) => {
    const world = await mergedWorkflow({ model: 'claude-sonnet-5' })
    world.workflow({ with: { ...GATE, model } })
    expect((await world.action()).results).toMatchObject({
      ...verdict,
      changes: [`model: claude-sonnet-5 → ${model}`],
    })
  })

  it('with an expression that has changed is unmeasured, until the input compare accepts that', async () => {
    const world = await mergedWorkflow({ model: '${{ vars.MODEL }}' })
    world.workflow({ with: { ...GATE, model: 'claude-haiku-4-5' } })
    expect((await world.action()).results).toMatchObject(UNMEASURED)
    expect((await world.action({ compare: false })).results).toMatchObject({
      status: 'passed',
      comparison: null,
    })
  })
})

it('--base compares with a commit in a terminal, and a run with no base says so', async () => {
  const world = await merged(6)
  world.commit()
  world.write(CARELESS)
  const run = await world.cli(['run', '--base', 'HEAD', '--max-regression', '0.5'])
  expect(run.code).toBe(1)
  expect(run.stdout).toContain('The score dropped by 1.5, more than max-regression of 0.5.')
  expect((await world.cli(['run', '--base', 'nowhere'])).code).toBe(2)
  expect((await world.cli(['run', '--max-regression', '0.5'])).stdout).toContain(
    'max-regression is not applied',
  )
})

describe('a run that is stopped', () => {
  it("in the base's calls does not advise max-errors", async () => {
    const world = await merged(6, 6, 'concurrency: 1\njudge-model: none')
    world.write(CARELESS)
    world.api.intercept = ({ messages }) => {
      if (!/^Write.*3$/.test(messages[0].content)) return undefined
      running.child.kill('SIGINT')
      return new Promise(() => {})
    }
    const running = world.startAction(LIMIT)
    const { reasons } = (await running).results
    expect(reasons.join()).toContain('The base could not be graded on 3 cases')
    expect(reasons.join()).not.toContain('set max-errors to 3')
  })

  it('before any case is graded has the cause in its headline', async () => {
    const { results } = await (await merged(6)).action({ 'max-cost': 0.0001 })
    expect(results).toMatchObject({ status: 'incomplete', headline: 'max-cost was reached' })
  })
})
