import { describe, expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { CARELESS, merged } from '../support/drop.js'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'
import { Refusal } from '../support/server.js'

describe('against the base of a pull request', () => {
  it('a proven drop fails and is the headline, although the score meets the minimum', async () => {
    const world = await merged(6)
    world.write(CARELESS)
    const run = await world.action({ 'max-regression': 0.5 })
    expect(run).toMatchObject({ code: 1, outputs: { score: '8.5', delta: '-1.5' } })
    expect(run.comment.split('\n')[0]).toBe(
      '### ❌ Dualgrade failed: the score dropped by 1.5, and the limit is 0.5',
    )
    expect(run.results.comparison).toMatchObject({
      delta: -1.5,
      regressed: true,
      p_value: 1 / 64,
      changed: ['prompt'],
    })
    expect(run.comment).toContain('| **8.5** | −1.5 |')
    expect(run.comment).toMatch(/\*\*Before\*\*\s+```json\n"good"\n```\s+\*\*After\*\*\s+```json\n"worse"/)
  })

  it("dualgrade.yml cannot turn the workflow's max-regression off, and a run with no base says so", async () => {
    const world = await merged(6)
    world.write({ ...suiteOf(jsonCases(6), 'compare: false'), ...CARELESS })
    expect((await world.action({ 'max-regression': 0.5 })).outputs.status).toBe('failed')
    expect((await world.cli(['run', '--max-regression', '0.5'])).stdout).toContain(
      'max-regression is not applied',
    )
  })

  it('is the commit that was merged into, when the event names an older one', async () => {
    const world = await merged(6)
    const older = world.base
    world.write(CARELESS)
    const merge = world.github.commit({}, [world.merge(), 'head'])
    const run = await world.action({}, { pull: { base: { sha: older } }, env: { GITHUB_SHA: merge } })
    expect(run.results.comparison).toMatchObject({ ref: world.base, delta: 0 })
  })

  it.each([
    ['that the API no longer has', 'claude-opus-4-5', 'passed', 'no longer has'],
    ['with no price under max-cost', 'private-model', 'incomplete', 'give the price of private-model'],
  ])('a base model %s', async (_what, model, status, message) => {
    const world = await merged(5, 0, `model: ${model}`)
    world.write(suiteOf(jsonCases(5)))
    const run = await world.action({ 'max-regression': 0.5, 'max-cost': 10 })
    expect(run.outputs.status).toBe(status)
    expect(run.comment).toContain(message)
  })

  it('a drop that is not proven passes, and says what would settle it', async () => {
    const world = await merged(6, 3)
    world.write(CARELESS)
    const run = await world.action({ 'max-regression': 0.5 })
    expect(run.code).toBe(0)
    expect(run.comment).toMatch(/Cannot tell whether this is worse .* To settle it, set repeats: auto/)
  })

  it('an unchanged prompt costs nothing, even with no cache, and a tiny suite is warned', async () => {
    const world = await merged(3)
    const run = await world.action({ cache: false, 'max-regression': 0.5 })
    expect(world.api.served).toHaveLength(6)
    expect(run.outputs.delta).toBe('0')
    expect(run.warnings).toContain('max-regression can never fail a suite of 3 cases')
  })

  it("runs the base's model under today's judge", async () => {
    const world = await merged(1, 0, 'model: claude-opus-5\njudge-model: claude-sonnet-5')
    world.write(suiteOf(jsonCases(1)))
    const run = await world.action()
    expect(world.api.servedTo('model').map(({ model }) => model)).toEqual([
      'claude-haiku-5-5',
      'claude-opus-5',
    ])
    expect(world.api.servedTo('judge').map(({ model }) => model)).toEqual(['claude-sonnet-5-6'])
    expect(run.results.comparison.changed).toEqual(['model'])
  })

  it.each([
    ['is new', {}],
    ["cannot render today's cases", suiteOf('[]', '', '{{gone}}')],
  ])('a prompt that %s means no comparison', async (_why, base) => {
    const world = await worldWith(base)
    world.merge()
    world.write(suiteOf(jsonCases(5)))
    const run = await world.action({ 'max-regression': 0.5 })
    expect(run).toMatchObject({ code: 0, outputs: { delta: '' } })
    expect(run.comment).toContain('No comparison')
  })

  it('a base that cannot be graded or read makes the run incomplete only under max-regression', async () => {
    const world = await merged(5)
    world.write(CARELESS)
    world.api.intercept = ({ messages }) => {
      if (messages[0].content.startsWith('Write')) throw apiError(401)
    }
    expect((await world.action()).outputs.status).toBe('passed')
    expect((await world.action({ 'max-regression': 1 })).errors).toContain(
      'The base could not be graded on 5 cases',
    )
    world.github.before = ({ url }) => {
      if (url.pathname.includes('/contents/')) throw new Refusal(403, { message: 'Resource not accessible' })
    }
    const unread = await world.action({ 'max-regression': 1 })
    expect(unread.outputs.status).toBe('incomplete')
    expect(unread.errors).toContain('contents: read')
  })

  it('tells the reviewer how the grading changed', async () => {
    const world = await merged(5)
    const edits = [{ skip: true }, { solution_criteria: 'Anything goes.' }, { checks: { contains: 'o' } }, {}]
    world.write(
      suiteOf(
        jsonCases(4, (index) => edits[index]),
        'min-score: 2',
      ),
    )
    const { comment, results } = await world.action({ model: 'claude-haiku-5-5' })
    expect(results.notes).toEqual([
      'The settings file changes how the suite is graded or gated: min-score from 8 to 2.',
      'Removed or reworded (1 case): case-4.',
      'Newly skipped (1 case): case-0.',
      'Criteria or reference edited (1 case): case-1.',
      'Checks or format edited (1 case): case-2.',
      expect.stringContaining('The model comes from a workflow input'),
    ])
    expect(comment).toContain('- Newly skipped (1 case): case-0.')
  })
})

it('--base compares with a commit in a terminal', async () => {
  const world = await merged(6)
  world.commit()
  world.write(CARELESS)
  const run = await world.cli(['run', '--base', 'HEAD', '--max-regression', '0.5'])
  expect(run.code).toBe(1)
  expect(run.stdout).toContain('The score dropped by 1.5, more than max-regression of 0.5.')
  expect((await world.cli(['run', '--base', 'nowhere'])).code).toBe(2)
})
