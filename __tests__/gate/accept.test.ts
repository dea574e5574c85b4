import { describe, expect, it } from 'vitest'
import { acceptanceLines, withAcceptance } from '../../src/settings/accepted.js'
import { CARELESS, dropScript, mergedWith } from '../support/drop.js'
import { jsonCases, refusalOf, suiteOf } from '../support/fixtures.js'
import { breaking, INIT_FILE, INIT_INPUTS, pullRequest } from '../support/pull-request.js'
import { Refusal } from '../support/server.js'

const FILE = 'dualgrade-accepted.yml'
// Six cases are enough to prove a drop, and take a quarter of the calls of a round.
const SUITE = suiteOf(jsonCases(6), 'repeats: 1')
const CASE_0 = '- reason: Meant.\n  cases: [case-0]\n'
const DROP = '- reason: Shorter answers.\n  drop: 1.2\n'

describe('the entry that a red run offers lets it pass:', () => {
  const longer = { 'prompt.md': `${'Think hard. '.repeat(400)}{{task}}` }
  const unknown = {
    invocation: { kind: 'step', given: {}, environment: {}, unknown: ['Unknown.'], unknownVariables: [] },
  }
  const both = {
    ...dropScript(),
    model: (prompt) => (/^Carelessly.* 0$/.test(prompt) ? '"good' : dropScript().model(prompt)),
  }
  it.each([
    ['a broken case', CARELESS, breaking([0]), {}, { cases: ['case-0'] }, 'the case case-0'],
    ['a drop', CARELESS, dropScript(), {}, { drop: 1.5 }, 'a drop of up to 1.5'],
    ['both', CARELESS, both, {}, { drop: 1.5, cases: ['case-0'] }, 'the case case-0 and a drop of up to 1.5'],
    [
      'a rise in cost',
      longer,
      breaking([]),
      {},
      { 'cost-increase': expect.any(Number) },
      'a rise in cost of',
    ],
    ['an unmeasured change', {}, breaking([]), unknown, { unmeasured: true }, 'an unmeasured change'],
  ])('%s', async (_what, changes, script, options, entry, words) => {
    const suite = changes === CARELESS ? suiteOf(jsonCases(25), INIT_FILE) : SUITE
    const { run, head } = await pullRequest(suite, changes, script)
    const inputs = { ...INIT_INPUTS, maxCostIncrease: 50 }
    const red = await run(inputs, options)
    expect(red.offer.entry).toEqual(entry)
    expect(red.comment.trimEnd()).toMatch(/```yaml\n- reason: # say why\n[^`]+\n```$/)
    head[FILE] = acceptanceLines({ reason: 'We mean it.', ...red.offer.entry })
    const green = await run(inputs, options)
    expect(green.status).toBe('passed')
    expect(green.comment.split('\n')[0]).toMatch(new RegExp(`passed: accepted ${words}.*: "We mean it."`))
    expect(green.comment).not.toContain('Not worse')
  })
})

describe('an entry does not count', () => {
  it('for the next pull request, however the file is laid out', async () => {
    const changes = { ...CARELESS, [FILE]: '# Old ones\n- {cases: case-0, reason: "Meant."}' }
    const { run, head } = await pullRequest({ ...SUITE, [FILE]: CASE_0 }, changes, breaking([0]))
    expect((await run(INIT_INPUTS)).status).toBe('failed')
    head[FILE] = CASE_0 + CASE_0
    expect((await run(INIT_INPUTS)).status).toBe('passed')
  })

  it.each([
    ['reason is reworded', '- {reason: Meant then., cases: [case-0]}'],
    ['terms are widened', '- {reason: Meant., cases: [case-0, case-1]}'],
  ])('again when its %s', async (_what, edited) => {
    const { run } = await pullRequest(
      { ...SUITE, [FILE]: CASE_0 },
      { ...CARELESS, [FILE]: edited },
      breaking([0]),
    )
    expect((await run(INIT_INPUTS)).status).toBe('failed')
  })

  it('for a suite of another settings file in the same folder', async () => {
    const files = { ...SUITE, 'other.yml': SUITE['dualgrade.yml'] }
    const { run, head } = await pullRequest(files, CARELESS)
    const other = { ...INIT_INPUTS, config: 'other.yml' }
    head[FILE] = acceptanceLines({ reason: 'Meant.', ...(await run(other)).offer.entry })
    expect([(await run(other)).status, (await run(INIT_INPUTS)).status]).toEqual(['passed', 'failed'])
  })

  it('again when it moves with the settings', async () => {
    const inFolder = (files) =>
      Object.fromEntries(Object.entries(files).map(([file, text]) => [`evals/${file}`, text]))
    const base = { ...SUITE, [FILE]: DROP }
    const { run } = await pullRequest(base, inFolder({ ...base, ...CARELESS }))
    expect(
      (await run({ ...INIT_INPUTS, config: 'evals/dualgrade.yml' }, { baseInputs: INIT_INPUTS })).status,
    ).toBe('failed')
  })

  it('for another case', async () => {
    const { run } = await pullRequest(SUITE, { ...CARELESS, [FILE]: CASE_0 }, breaking([0, 1]))
    expect(await run(INIT_INPUTS)).toMatchObject({ status: 'failed', comparison: { broken: ['case-1'] } })
  })

  it('for another suite', async () => {
    const { run } = await pullRequest(SUITE, { ...CARELESS, [FILE]: `${DROP}  suite: other\n` })
    expect((await run({ ...INIT_INPUTS, name: 'own' })).status).toBe('failed')
    expect((await run({ ...INIT_INPUTS, name: 'other' })).status).toBe('passed')
  })

  it.each([
    ['min-score', { minScore: 9.9 }, {}],
    ['min-syntax-rate', { minSyntaxRate: 1 }, {}],
    ['required', {}, { 'cases.json': jsonCases(6, () => ({ required: true })) }],
  ])('against %s, and none is offered', async (kind, inputs, files) => {
    const { run } = await pullRequest(
      { ...SUITE, ...files },
      { ...CARELESS, [FILE]: CASE_0 + DROP },
      breaking([0]),
    )
    const results = await run({ ...INIT_INPUTS, ...inputs })
    expect(results).toMatchObject({ status: 'failed', reason_kinds: [kind], offer: undefined })
  })
})

it("a deleted required case is accepted by the base's id, and an id of neither side is bad input", async () => {
  const cases = jsonCases(6, () => ({ required: true }))
  const { run, head } = await pullRequest(suiteOf(cases), { 'cases.json': cases.slice(1), [FILE]: CASE_0 })
  expect((await run(INIT_INPUTS)).status).toBe('passed')
  head[FILE] = '- reason: Meant.\n  cases: [case-00]'
  await expect(run(INIT_INPUTS)).rejects.toThrow(
    `${FILE}:1: neither this suite nor its base has a case "case-00". Did you mean`,
  )
})

it.each(['dualgrade-accepted.yml', '.github/dualgrade-accepted.yml', 'evals/dualgrade-accepted.yaml'])(
  'a red comment names %s, which the pull request adds and the suite does not read',
  async (stray) => {
    const base = {
      ...SUITE,
      'evals/dualgrade.yml': 'dataset: ../cases.json\nprompt: ../prompt.md\nrepeats: 1',
    }
    const commentOn = async (files, changes) =>
      (await (await pullRequest(files, changes)).run({ ...INIT_INPUTS, config: 'evals/dualgrade.yml' }))
        .comment
    expect(await commentOn(base, { ...CARELESS, [stray]: DROP })).toContain(
      `\`${stray}\` is not read. **If this is meant,** \`evals/${FILE}\`, from the workspace's root, needs these lines`,
    )
    expect(await commentOn({ ...base, [stray]: DROP }, CARELESS)).not.toContain('is not read')
  },
)

it('an old entry may name a case that is gone', async () => {
  const { run } = await pullRequest({ ...SUITE, [FILE]: '- reason: Long ago.\n  cases: [gone]' })
  expect((await run(INIT_INPUTS)).status).toBe('passed')
})

it.each([
  ['- drop: 1', '1: this entry has no reason'],
  ['- reason: # say why\n  drop: 1', '1: this entry has no reason'],
  [`${DROP}- reason: Why\n  drop: much`, '4: drop must be a number from 0 to 10, not "much"'],
  ['- reason: Why\n  drop: -1.2', '2: drop must be a number from 0 to 10'],
  ['- reason: Why\n  case: [a]', '2: "case" is not a key of an entry. Did you mean "cases"?'],
  ['- reason: Why', '1: this entry accepts nothing'],
  ['reason: Why\ndrop: 1', '1: this must be one list'],
])('the entry %j is bad input', async (text, message) => {
  expect(await refusalOf({ ...SUITE, [FILE]: text })).toContain(`${FILE}:${message}`)
})

it.each(['', '# None yet\n', '# None yet\n[]\n', '# Ours\n- reason: A # by us\n  cases: [a]\n# The end\n'])(
  'adding to %j keeps its comments',
  async (text) => {
    const added = withAcceptance(text, { reason: 'B: "b" #1', drop: 1 })
    expect(added.match(/# .*/g)).toEqual(text.match(/# .*/g))
    expect(added).toContain(acceptanceLines({ reason: 'B: "b" #1', drop: 1 }))
    expect(await refusalOf({ ...SUITE, [FILE]: added })).toBe('It was accepted.')
  },
)

describe('through the bundle', () => {
  const GATE = { 'max-regression': 0.5, 'max-broken': 0, 'allow-accept': true }
  const FORK = { repo: { full_name: 'someone/app' } }

  it('an entry passes its pull request and its merge group, but not a fork or a workflow without allow-accept', async () => {
    const world = await mergedWith(suiteOf(jsonCases(6)))
    world.write({ ...CARELESS, [FILE]: DROP })
    const statusOf = async (...parameters) => (await world.action(...parameters)).outputs.status
    expect([await statusOf(GATE), await statusOf(GATE, { event: 'merge_group' })]).toEqual([
      'passed',
      'passed',
    ])

    const unallowed = await world.action({ ...GATE, 'allow-accept': '' })
    expect(unallowed.outputs.status).toBe('failed')
    expect(unallowed.comment).toContain('does not set "allow-accept: true"')
    const fork = await world.action(GATE, { pull: { head: FORK } })
    expect(fork.results).toMatchObject({
      status: 'failed',
      offer: { obstacle: expect.stringContaining('fork') },
    })
    world.github.pullRequest.head = FORK
    expect(await statusOf(GATE, { event: 'merge_group' })).toBe('failed')
  })

  it('an entry does not count in a merge group whose pull request cannot be read', async () => {
    const world = await mergedWith(suiteOf(jsonCases(6)))
    world.write({ ...CARELESS, [FILE]: DROP })
    world.github.before = ({ url }) => {
      if (url.pathname.endsWith('/pulls/7')) throw new Refusal(404, { message: 'Not Found' })
    }
    expect((await world.action(GATE, { event: 'merge_group' })).outputs.status).toBe('failed')
  })

  it('dualgrade accept lets the last run pass, with no further call', async () => {
    const world = await mergedWith({ ...suiteOf(jsonCases(6)), [FILE]: `# Why scores dropped\n${CASE_0}` })
    world.commit()
    world.write(CARELESS)
    const run = () => world.cli(['run', '--base', 'HEAD', '--max-regression', '0.5'])
    const accept = () => world.cli(['accept', '--reason', 'Cheaper.'])
    expect([(await run()).code, (await accept()).code, (await accept()).code]).toEqual([1, 0, 2])
    expect(world.read(FILE)).toBe(`# Why scores dropped\n${CASE_0}- reason: Cheaper.\n  drop: 1.5\n`)
    const calls = world.api.served.length
    expect([(await run()).code, world.api.served.length]).toEqual([0, calls])
    expect((await accept()).stderr).toContain('that run passed')
  })
})
