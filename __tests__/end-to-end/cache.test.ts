import { readdirSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { jsonCases, suiteOf, worldWith } from '../support/fixtures.js'

/** A judge that never gives the same score twice running, as no real one can be relied on to. */
function restlessJudge() {
  let calls = 0
  return () => (calls++ % 7) + 4
}

async function callsMadeBy(world, run) {
  const before = world.api.served.length
  await run()
  return world.api.served.length - before
}

describe('in the action', () => {
  it('a failed commit gets the same scores again on a fresh runner, with no call', async () => {
    const world = await worldWith(suiteOf(jsonCases(4), 'repeats: 2'), { judge: restlessJudge() })
    const first = await world.action({ 'min-score': 10 })
    expect([first.code, world.api.served.length]).toEqual([1, 16])
    const second = await world.action({ 'min-score': 10 })
    expect(world.api.served).toHaveLength(16)
    expect(second.results.results).toEqual(first.results.results)
    expect(second.comment).toContain('The cache saved 16 calls. Latency of the model (8 calls): median ')
    expect(second.results.latency).toEqual(first.results.latency)
    expect(second.comment).toContain(`\ndualgrade run --min-score 10 --base ${world.base}\n`)
    expect(world.service.caches).toHaveLength(1)
  })

  it('editing one case calls the API for that case alone', async () => {
    const world = await worldWith(suiteOf())
    await world.action()
    world.write({ 'cases.json': jsonCases(3, (index) => (index === 1 ? { task: 'Edited' } : {})) })
    await world.action()
    expect(world.api.served.slice(6).map(({ messages }) => messages[0].content.includes('Edited'))).toEqual([
      true,
      true,
    ])
  })

  it("a pull request reads the default branch's replies, and a merge queue does not read the pull request's", async () => {
    const world = await worldWith(suiteOf())
    world.merge()
    expect(await callsMadeBy(world, () => world.action({}, { event: 'push' }))).toBe(6)
    expect(await callsMadeBy(world, () => world.action())).toBe(0)
    world.write({ 'prompt.md': 'Now write {{format}} for: {{task}}' })
    // The outputs do not change, so the judgements are known.
    expect(await callsMadeBy(world, () => world.action())).toBe(3)
    expect(await callsMadeBy(world, () => world.action({}, { event: 'merge_group' }))).toBe(3)
  })

  it("each leg of a matrix gets its own replies from the default branch, and not a sibling's", async () => {
    const world = await worldWith(suiteOf(jsonCases(2)))
    const leg = (only, event) => callsMadeBy(world, () => world.action({ only, compare: false }, { event }))
    // Only the first leg has an entry in the pull request.
    expect([await leg('case-0', 'pull_request'), await leg('case-1', 'push')]).toEqual([2, 2])
    expect(await leg('case-1', 'pull_request')).toBe(0)
  })

  it('a schedule neither reads nor saves replies', async () => {
    const world = await worldWith(suiteOf())
    await world.action({}, { event: 'push' })
    expect(await callsMadeBy(world, () => world.action({}, { event: 'schedule' }))).toBe(6)
    expect(world.service.caches).toHaveLength(1)
  })
})

describe('in a terminal', () => {
  it('a rerun cannot turn a cut-off, empty or refused output green', async () => {
    const replies = [
      { text: '{}', stop_reason: 'max_tokens' },
      { text: '' },
      { text: 'No.', stop_reason: 'refusal' },
    ]
    const world = await worldWith(suiteOf(), { model: (prompt) => replies[prompt.at(-1)] })
    await world.cli(['run'])
    world.api.model = () => '{}'
    const { code, results } = await world.cli(['run'])
    expect(code).toBe(1)
    expect(results.results.map(({ problem, refused }) => [problem.kind, refused])).toEqual([
      ['truncated', false],
      ['empty', false],
      ['not-only-code', true],
    ])
  })

  it('an invalid verdict is an error, and is asked for again next time', async () => {
    const world = await worldWith(suiteOf(jsonCases(1)), { judge: () => 42 })
    const first = await world.cli(['run'])
    expect(first.code).toBe(3)
    expect(first.results.results[0]).toMatchObject({
      score: null,
      model_score: null,
      error: expect.stringContaining('out of range'),
    })
    world.api.judge = () => 9
    expect(await callsMadeBy(world, () => world.cli(['run']))).toBe(1)
  })

  it('identical requests are sent once, even with no cache', async () => {
    const world = await worldWith(suiteOf(jsonCases(5, () => ({ task: 'The same' }))))
    expect(await callsMadeBy(world, () => world.cli(['run', '--no-cache']))).toBe(2)
  })

  it('after kill -9, only the calls that were in flight are paid for again', async () => {
    const world = await worldWith(suiteOf(jsonCases(40), 'concurrency: 4'), { latency: 5 })
    const killed = world.startCli(['run'])
    world.api.intercept = () => {
      if (world.api.served.length >= 40) killed.child.kill('SIGKILL')
    }
    await killed
    expect(world.api.served.length).toBeLessThan(80)
    world.api.intercept = () => {}
    expect((await world.cli(['run'])).code).toBe(0)
    expect(world.api.served.length).toBeLessThanOrEqual(80 + 4)
  })
})

it('a run from a subfolder of the repository shares its cache', async () => {
  const world = await worldWith({ ...suiteOf(), 'docs/a.md': '' })
  world.commit()
  await world.cli(['run'])
  expect((await world.cli(['run', '--config', '../dualgrade.yml'], { cwd: 'docs' })).code).toBe(0)
  expect(world.api.served).toHaveLength(6)
})

describe('a shared folder', () => {
  const CACHE = ['--cache-dir', 'cache']

  it('loses none of the 720 replies of three runs at once, though its file has a torn line', async () => {
    const cases = jsonCases(360, (index) => ({ tags: [`part-${index % 3}`] }))
    const world = await worldWith(suiteOf(cases), { latency: 10 })
    // A long line makes the rewrite slow, and the runs end at different times, so the others append during it.
    world.write({ 'cache/cache-v1.tsv': 'torn'.repeat(10e6) })
    const runs = [8, 4, 2].map((concurrency, part) =>
      world.startCli(
        `run --tags part-${part} --concurrency ${concurrency} --output-dir ${part}`.split(' ').concat(CACHE),
      ),
    )
    expect(await callsMadeBy(world, () => Promise.all(runs))).toBe(720)
    expect(await callsMadeBy(world, () => world.cli(['run', ...CACHE]))).toBe(0)
  })

  it('is cleared by the next run of what kill -9 left during a rewrite', async () => {
    const world = await worldWith({
      ...suiteOf(jsonCases(1)),
      'cache/cache-v1.tsv': 'torn',
      'kill.cjs': `
        const fs = require('node:fs'), { renameSync } = fs
        fs.renameSync = (from, to) => to.endsWith('.tsv') ? process.kill(process.pid, 'SIGKILL') : renameSync(from, to)`,
    })
    const names = () => readdirSync(path.join(world.workspace, 'cache'))
    await world.startCli(['run', ...CACHE], { env: { NODE_OPTIONS: '--require ./kill.cjs' } })
    expect(names()).toContainEqual(expect.stringMatching(/\.tmp$/))
    expect((await world.cli(['run', ...CACHE])).code).toBe(0)
    expect(names()).toEqual(['cache-v1.tsv'])
    expect(world.api.served).toHaveLength(2)
  })
})
