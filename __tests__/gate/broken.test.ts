import { describe, expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { CARELESS } from '../support/drop.js'
import { jsonCases, suiteOf } from '../support/fixtures.js'
import { breaking, INIT_FILE, INIT_INPUTS, linesBeforeTable, pullRequest } from '../support/pull-request.js'

const ids = (...numbers) => numbers.map((number) => `case-${number}`)
const upTo = (size) => [...Array(size).keys()]
const careless = (size, script, settings = INIT_FILE) =>
  pullRequest(suiteOf(jsonCases(size), settings), CARELESS, script)

describe("under init's settings", () => {
  it('1 of 40 cases that is never valid now is red, and a rerun makes no call', async () => {
    const { run, api } = await careless(40, breaking([0]))
    const results = await run(INIT_INPUTS)
    expect(results).toMatchObject({
      status: 'failed',
      reason_kinds: ['max-broken'],
      comparison: { verdict: 'worse', broken: ids(0) },
    })
    expect(results.comment).not.toContain('Not worse')
    const calls = api.served.length
    expect(await run(INIT_INPUTS)).toMatchObject({ status: 'failed', comparison: results.comparison })
    expect(api.served).toHaveLength(calls)
  })

  it('7 of 40 that break are red although 4 are mended and the mean is unclear, and the comment names both', async () => {
    const { run, api } = await careless(40, breaking(upTo(7), [20, 21, 22, 23]))
    const results = await run(INIT_INPUTS)
    expect(results).toMatchObject({
      status: 'failed',
      reason_kinds: ['max-broken'],
      comparison: {
        verdict: 'worse',
        regressed: false,
        broken: ids(...upTo(7)),
        mended: ids(20, 21, 22, 23),
      },
    })
    expect(results.comparison.rounds).toBeGreaterThan(1)
    expect(results.comment).not.toContain('Not worse')
    expect(linesBeforeTable(results.comment).slice(-2)).toEqual([
      '**Broken:** `case-0`, `case-1`, `case-2`, `case-3`, `case-4` and 2 more',
      '**Mended:** `case-20`, `case-21`, `case-22`, `case-23`',
    ])
    const calls = api.served.length
    expect((await run(INIT_INPUTS)).comparison).toEqual(results.comparison)
    expect(api.served).toHaveLength(calls)
  })

  it('a case that already failed blocks nothing', async () => {
    const results = await (await careless(25, breaking([0], [0]))).run(INIT_INPUTS)
    expect(results).toMatchObject({ status: 'passed', comparison: { verdict: 'not-worse', broken: [] } })
  })
})

describe("under init's gate", () => {
  it.each([
    ['deleted', (cases) => cases.slice(8)],
    ['skipped', (cases) => cases.map((own) => ({ ...own, skip: own.required }))],
    ['made optional', (cases) => cases.map((own) => ({ ...own, required: false }))],
  ])('8 required cases that are %s are broken', async (_how, edit) => {
    const cases = jsonCases(10, (index) => ({ required: index < 8 }))
    const { run } = await pullRequest(suiteOf(cases), { 'cases.json': edit(cases) })
    expect(await run(INIT_INPUTS)).toMatchObject({
      status: 'failed',
      comparison: { broken: ids(...upTo(8)) },
    })
  })

  it('a required case that loses the tag that selected it is broken', async () => {
    const cases = jsonCases(3, () => ({ required: true, tags: ['ci'] }))
    const { run } = await pullRequest(suiteOf(cases), {
      'cases.json': cases.with(0, { ...cases[0], tags: ['slow'] }),
    })
    expect(await run({ ...INIT_INPUTS, tags: ['ci'] })).toMatchObject({
      status: 'failed',
      comparison: { broken: ids(0) },
    })
  })

  it('a required case that only gets another id is not', async () => {
    const cases = jsonCases(3, () => ({ required: true }))
    const { run } = await pullRequest(suiteOf(cases), {
      'cases.json': cases.with(0, { ...cases[0], id: 'first' }),
    })
    expect((await run(INIT_INPUTS)).status).toBe('passed')
  })
})

describe('max-broken', () => {
  it('allows that many, and the run still does not say "Not worse"', async () => {
    const { run } = await careless(10, breaking([0, 1]), 'repeats: 1')
    const results = await run({ maxBroken: 2 })
    expect(results).toMatchObject({ status: 'passed', comparison: { broken: ids(0, 1) } })
    expect(results.comment).not.toContain('Not worse')
    expect((await run({ maxBroken: 1 })).headline).toBe('2 cases are broken, and the limit is 1')
  })

  it('draws pairs until the odds reach 50 for each case, and they count in no score', async () => {
    const { run, api } = await careless(10, breaking([0]), 'judge-model: none')
    const results = await run({ maxBroken: 0 })
    // 3^6 is the first power of 3 over 500.
    expect(api.served).toHaveLength(2 * 10 + 2 * 5)
    expect(results).toMatchObject({ repeats: 1, summary: { score: 9 } })
  })

  it('does not name a case that lost once by chance', async () => {
    let spoiled = 0
    const model = (prompt) => (/^Carelessly.* 0$/.test(prompt) && spoiled++ === 0 ? '{' : '{}')
    const { run, api } = await careless(10, { model }, 'judge-model: none')
    expect(await run({ maxBroken: 0 })).toMatchObject({ status: 'passed', comparison: { broken: [] } })
    expect(api.served).toHaveLength(2 * 10 + 2 * 2)
  })

  it('draws nothing more when it is unset and repeats is not auto', async () => {
    const { run, api } = await careless(20, breaking([0]), 'judge-model: none')
    expect((await run({ maxRegression: 0.5 })).status).toBe('passed')
    expect(api.served).toHaveLength(40)
  })

  it('makes the run incomplete when an error leaves a case undecided', async () => {
    const { run, api } = await careless(10, breaking([0]), 'judge-model: none')
    api.intercept = () => (api.served.length >= 20 ? Promise.reject(apiError(400)) : undefined)
    expect(await run({ maxBroken: 0 })).toMatchObject({
      status: 'incomplete',
      reason_kinds: ['undecided'],
      offer: undefined,
    })
  })

  it('takes one stored output that lost its valid syntax for broken', async () => {
    const rows = (first) => jsonCases(6, (index) => ({ answer: index === 0 ? first : '"good"' }))
    const base = { 'dualgrade.yml': 'dataset: a.json\noutput-field: answer', 'a.json': rows('"good"') }
    const statusWith = async (first) =>
      (await (await pullRequest(base, { 'a.json': rows(first) })).run({ maxBroken: 0 })).status
    expect([await statusWith('"good'), await statusWith('"worse"')]).toEqual(['failed', 'passed'])
  })

  it('overrides compare: false in the file', async () => {
    const { run, head } = await careless(6, breaking([0]), '')
    head['dualgrade.yml'] += 'compare: false'
    expect((await run({ maxBroken: 0 })).status).toBe('failed')
  })
})

describe('with repeats unset', () => {
  it('a drop of 2.0 on ten cases is sampled until it is proven', async () => {
    const { run } = await careless(10, breaking(upTo(4)), 'min-score: 0')
    expect(await run({ maxRegression: 0.5 })).toMatchObject({
      status: 'failed',
      in_rounds: true,
      comparison: { delta: -2, rounds: 3 },
    })
    expect(await run({ maxRegression: 0.5, repeats: 1 })).toMatchObject({ status: 'passed', repeats: 1 })
  })

  it('a drop within the limit costs one sample', async () => {
    const results = await (await careless(10, breaking([0]), 'min-score: 0')).run({ maxRegression: 0.5 })
    expect(results).toMatchObject({ status: 'passed', repeats: 1, in_rounds: undefined })
  })
})

describe('the comment', () => {
  it('has at most eight short lines before its table when red, and three when green', async () => {
    const { run, head } = await careless(25, breaking(upTo(9), [20]))
    head['cases.json'] = jsonCases(26, (index) => ({ required: index === 0 }))
    const red = linesBeforeTable((await run({ ...INIT_INPUTS, minScore: 9.9, minSyntaxRate: 1 })).comment)
    const green = linesBeforeTable(
      (await run({ minScore: 0, repeats: 1 }, { select: (cases) => cases.slice(1) })).comment,
    )
    expect([red.length <= 8, green.length <= 3, green[0]]).toEqual([
      true,
      true,
      expect.stringContaining('passed'),
    ])
    expect([...red, ...green].filter((line) => line.length > 140)).toEqual([])
  })

  it("calls a classifier's figure accuracy", async () => {
    const cases = jsonCases(10, (index) => ({
      format: 'text',
      expected: index % 2 ? 'yes' : 'no',
      tags: `t${index % 3}`,
    }))
    const { run } = await pullRequest(suiteOf(cases, 'judge-model: none'), {}, { model: () => 'yes' })
    const { comment } = await run({ minScore: 0, minSyntaxRate: 0.9 })
    expect(comment).toContain('failed: accuracy is 50%, and the minimum is 90%')
    expect(comment).not.toMatch(/valid syntax/i)
  })
})
