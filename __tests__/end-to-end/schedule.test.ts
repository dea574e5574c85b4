import { describe, expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'

const BADGE = { 'badge-branch': 'badges', 'max-regression': 0.5 }
const nightly = (world, inputs = {}) => world.action({ ...BADGE, ...inputs }, { event: 'schedule' })
const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

describe('the badge branch', () => {
  it('holds a trend and a badge after three nights', async () => {
    const world = await worldWith(suiteOf(jsonCases(6)))
    let run
    for (const score of [8, 10, 9]) {
      world.api.judge = () => score
      run = await nightly(world)
    }
    const files = world.github.filesOn('badges')
    expect(linesOf(files['history.jsonl']).map(({ version, score }) => [version, score])).toEqual([
      [1, 9],
      [1, 10],
      [1, 9.5],
    ])
    expect(files['trend.svg'].match(/<circle/g)).toHaveLength(3)
    expect(files['badge.svg']).toContain('evals: 9.5/10')
    expect(JSON.parse(files['badge.json'])).toEqual({
      schemaVersion: 1,
      label: 'evals',
      message: '9.5/10',
      color: 'brightgreen',
    })
    expect(run.summary).toContain('+0.5 over the last 3 runs.')
    expect(run.summary).toContain('![evals](http://github.localhost/octo/app/raw/badges/badge.svg)')
    expect(world.read(run.outputs['report-path'])).toContain('Score over the last 3 runs')
  })

  it.each([
    ['an incomplete run', { 'anthropic-api-key': 'sk-ant-wrong' }],
    ['bad input', { dataset: 'missing.json' }],
  ])('does not keep the last good score after %s', async (_what, inputs) => {
    const world = await worldWith(suiteOf())
    await nightly(world)
    await nightly(world, inputs)
    expect(JSON.parse(world.github.filesOn('badges')['badge.json']).message).toBe('incomplete')
  })

  it('loses nothing to eight jobs at once, and gives a named suite a folder', async () => {
    const world = await worldWith(suiteOf(jsonCases(1)))
    // All eight make their first commit before any is allowed to move the branch.
    let [arrived, openGate] = [0, undefined]
    const gate = new Promise((resolve) => (openGate = resolve))
    world.github.before = async ({ url }) => {
      if (!url.pathname.includes('/git/refs')) return
      if (++arrived === 8) openGate()
      await gate
    }
    await Promise.all(Array.from({ length: 8 }, () => world.startAction(BADGE, { event: 'schedule' })))
    await nightly(world, { name: 'sql' })
    const files = world.github.filesOn('badges')
    expect(new Set(linesOf(files['history.jsonl']).map(({ run }) => run)).size).toBe(8)
    expect(linesOf(files['sql/history.jsonl'])).toHaveLength(1)
  })

  it.each([
    ['a pull request', {}, { event: 'pull_request' }],
    ['pull_request_target', { 'max-regression': '' }, { event: 'pull_request_target' }],
    ['another branch', {}, { event: 'push', ref: 'refs/heads/topic' }],
    ['a part of the suite', { only: 'case-0' }, { event: 'push' }],
  ])('is left alone by %s', async (_what, inputs, job) => {
    const world = await worldWith(suiteOf())
    expect((await world.action({ ...BADGE, ...inputs }, job)).code).toBe(0)
    expect(world.github.branches.size).toBe(0)
  })

  it('is never the default branch, and a missing permission is a warning', async () => {
    const world = await worldWith(suiteOf())
    expect((await nightly(world, { 'badge-branch': 'main' })).errors).toContain(
      'badge-branch is the default branch',
    )
    world.github.permissions.contents = 'read'
    const run = await nightly(world)
    expect(run.code).toBe(0)
    expect(run.warnings).toContain('"contents: write"')
  })
})

describe('drift', () => {
  it('stays red until a manual run accepts it', async () => {
    const world = await worldWith(suiteOf(jsonCases(6)), { judge: () => 10 })
    await nightly(world)
    world.api.judge = () => 7
    const drifted = await nightly(world)
    expect(drifted).toMatchObject({ code: 1, outputs: { score: '8.5', delta: '-1.5' } })
    expect(drifted.summary).toContain('Nothing changed in the prompt, dataset or model, so this is drift')
    const push = await world.action(BADGE, { event: 'push' })
    expect(push.summary).toContain('The badge is left as it is: this run does not show')
    expect(push.results.trend.map(({ time }) => time)).toEqual(
      linesOf(world.github.filesOn('badges')['history.jsonl']).map(({ time }) => time),
    )
    expect((await nightly(world)).code).toBe(1)
    await world.action({ ...BADGE, cache: false }, { event: 'workflow_dispatch' })
    expect(await nightly(world)).toMatchObject({ code: 0, outputs: { delta: '0' } })
  })

  /** A push fills the cache at 10, and then the score drifts to 8.5. */
  async function drifted() {
    const world = await worldWith(suiteOf(jsonCases(6)), { judge: () => 10 })
    const push = () => world.action(BADGE, { event: 'push' })
    await push()
    world.api.judge = () => 7
    expect((await nightly(world)).code).toBe(1)
    return { world, push, badge: () => JSON.parse(world.github.filesOn('badges')['badge.json']) }
  }

  it('once accepted, is not undone by a push that replays older replies', async () => {
    const { world, push, badge } = await drifted()
    await world.action({ ...BADGE, cache: false }, { event: 'workflow_dispatch' })
    world.write({ 'README.md': 'Edited' })
    expect((await push()).code).toBe(0)
    const shown = badge().message
    expect([shown, (await nightly(world)).outputs.status]).toEqual(['8.5/10', 'passed'])
  })

  it('is not cleared by a push that adds a case, but is by a new prompt', async () => {
    const { world, push, badge } = await drifted()
    world.write(suiteOf(jsonCases(7)))
    await push()
    expect(badge().color).toBe('red')
    await world.action({ ...BADGE, cache: false }, { event: 'push' })
    expect(badge().color).toBe('red')
    world.write({ 'prompt.md': 'Please write {{format}} for: {{task}}' })
    await push()
    expect(badge()).toMatchObject({ color: 'brightgreen', message: '8.5/10' })
  })

  it('is not absorbed by a push that adds a case before the next night', async () => {
    const world = await worldWith(suiteOf(jsonCases(6)), { judge: () => 10 })
    await nightly(world)
    world.api.judge = () => 7
    world.write(suiteOf(jsonCases(7)))
    await world.action(BADGE, { event: 'push' })
    expect((await nightly(world)).outputs).toMatchObject({ status: 'failed', delta: '-1.5' })
  })

  it('is seen in cases whose ids changed', async () => {
    const world = await worldWith(suiteOf(jsonCases(6)), { judge: () => 10 })
    await nightly(world)
    world.api.judge = () => 7
    world.write(suiteOf(jsonCases(6, (index) => ({ id: `new-${index}` }))))
    expect((await nightly(world)).outputs).toMatchObject({ status: 'failed', delta: '-1.5' })
  })

  it('says what changed in between', async () => {
    const world = await worldWith(suiteOf(jsonCases(6)))
    await nightly(world)
    world.write(suiteOf(jsonCases(7), 'model: claude-opus-5', 'Please write {{format}} for: {{task}}'))
    expect((await nightly(world)).results.changes).toEqual([
      'prompt',
      'dataset',
      'model: claude-haiku-5-5 → claude-opus-5',
    ])
  })
})
