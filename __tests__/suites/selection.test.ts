// A pull request that edits the suite input of its workflow.
import { describe, expect, it } from 'vitest'
import { stringify } from 'yaml'
import { baseInvocation } from '../../src/action/base-step.js'
import { Workflows } from '../../src/action/workflow.js'
import { COMMENT_BYTES, renderOutcomeMarkdown } from '../../src/report/markdown.js'
import { acceptanceLines } from '../../src/settings/accepted.js'
import { jsonCases } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'
import { GATE, GREEN, NOT_COMPARED, RED, SCRIPT, UNMEASURED } from '../support/verdicts.js'

const FILE = '.github/workflows/eval.yml'
const FILES = {
  'dualgrade.yml': 'suites: {a: {dataset: a.json, prompt: a.md}, b: b.yml}',
  'b.yml': 'dataset: b.json\nprompt: b.md',
  'a.json': jsonCases(6),
  'b.json': jsonCases(6, (index) => ({ task: `Other ${index}` })),
  'a.md': 'Write: {{task}}',
  'b.md': 'Write: {{task}}',
}
const WORSE = { 'b.md': 'Carelessly write: {{task}}' }

const job = (inputs = {}, rest = {}) => ({ ...rest, steps: [{ uses: 'acme/dualgrade@v1', with: inputs }] })
const workflow = (jobs, on = 'pull_request', file = FILE) => ({ [file]: stringify({ on, jobs }) })
const matrix = (suite) =>
  workflow({ eval: job({ suite: '${{ matrix.suite }}' }, { strategy: { matrix: { suite } } }) })
const ALL = workflow({ eval: job() })
const ONLY_A = workflow({ eval: job({ suite: 'a' }) })
const COMPUTED = workflow({ eval: job({ suite: '${{ needs.changed.outputs.suites }}' }) })
const split = (ofB = {}, over = {}, ofA = {}) =>
  workflow({ eval: job({ suite: 'a' }, ofA), b: { ...job({ suite: 'b' }, ofB), ...over } })
const onPaths = (...paths) => ({ pull_request: { paths } })
const apart = (filter) => ({
  ...ONLY_A,
  ...workflow({ b: job({ suite: 'b' }) }, { pull_request: filter }, '.github/workflows/b.yml'),
})

/** Runs the job `key` of the pull request's workflow, which selects suite a unless `inputs` say otherwise. */
async function runJob(before, after, changes = WORSE, inputs = {}, key = 'eval', tree = FILES, queueBranch) {
  const [base, head] = [before, after].map((files) => {
    const list = async () => Object.keys(files).map((path) => ({ path }))
    return new Workflows({ list, read: async ({ path }) => Buffer.from(files[path]) }, '/work')
  })
  const given = { ...GATE, allowAccept: true, suite: ['a'], ...inputs }
  const step = {
    file: FILE,
    job: key,
    id: '__acme_dualgrade',
    action: 'acme/dualgrade',
    matrix: { suite: given.suite?.[0] },
  }
  const history = { base, head, renames: async () => new Map() }
  const invocation = await baseInvocation(
    history,
    { step, workspace: '/work', defaultBranch: 'main', queueBranch },
    given,
  )
  return (await pullRequest(tree, changes, SCRIPT)).runAll(given, { invocation })
}

it.each([
  ['adds the input', ALL, ONLY_A],
  ['narrows it', workflow({ eval: job({ suite: 'a, b' }) }), ONLY_A],
  ['narrows its matrix', matrix(['a', 'b']), matrix(['a'])],
  ['deletes the other job', workflow({ eval: job({ suite: 'a' }), b: job({ suite: 'b' }) }), ONLY_A],
  ['starts to compute it', ALL, COMPUTED],
  ['stops computing it', COMPUTED, ONLY_A],
  [
    'leaves the suite to a schedule',
    ALL,
    { ...ONLY_A, ...workflow({ b: job({ suite: 'b' }) }, { schedule: [] }, '.github/workflows/night.yml') },
  ],
  ['leaves the suite to a job with a condition', ALL, split({ if: "github.event_name == 'schedule'" })],
  [
    'leaves the suite to a step with a condition',
    ALL,
    split({}, { steps: [{ ...job({ suite: 'b' }).steps[0], if: 'false' }] }),
  ],
  ['leaves the suite to a workflow for some paths', ALL, apart({ paths: ['docs/**'] })],
  ['leaves the suite to a workflow for labels', ALL, apart({ types: ['labeled'] })],
  ['leaves the suite to a workflow for another branch', ALL, apart({ branches: ['release'] })],
  [
    'leaves the suite to a job that needs one with a condition',
    ALL,
    workflow({
      eval: job({ suite: 'a' }),
      gate: { if: 'vars.B' },
      b: job({ suite: 'b' }, { needs: 'gate' }),
    }),
  ],
  ['leaves the suite to a workflow that ignores the base branch', ALL, apart({ 'branches-ignore': 'main' })],
  [
    "leaves the suite to another branch's workflow, which has a merge queue",
    ALL,
    {
      ...ONLY_A,
      ...workflow(
        { b: job({ suite: 'b' }) },
        { pull_request: { branches: ['v1'] }, merge_group: null },
        '.github/workflows/b.yml',
      ),
    },
  ],
  ['deletes the job with a condition', split({ if: 'vars.B' }), ONLY_A],
  [
    'has another job for other settings',
    ALL,
    workflow({ eval: job({ suite: 'a' }), x: job({ config: 'x.yml' }) }),
  ],
])('a suite is deselected, and so unmeasured, when a pull request %s', async (_what, before, after) => {
  const { status, suites, comment } = await runJob(before, after)
  expect([status, suites]).toMatchObject(['incomplete', [GREEN]])
  expect(comment.split('\n')[0]).toMatch(/b was deselected; 1 of 1 suite passed$/)
})

it('a deselected suite can be accepted', async () => {
  const [{ offer }] = (await runJob(ALL, ONLY_A)).removed
  const accepted = { 'dualgrade-accepted.yml': acceptanceLines({ reason: 'Too slow.', ...offer.entry }) }
  expect((await runJob(ALL, ONLY_A, accepted)).status).toBe('passed')
})

it('a suite that is removed is unmeasured, although the input does not name it', async () => {
  const changes = { 'dualgrade.yml': 'suites: {a: {dataset: a.json, prompt: a.md}}' }
  expect((await runJob(ALL, ONLY_A, changes)).comment.split('\n')[0]).toContain('incomplete: b was removed')
})

it.each([
  ['splits the job', ALL, split()],
  ['gives both jobs one condition', ALL, split({ if: '${{ !vars.OFF }}' }, {}, { if: '!vars.OFF' })],
  ['runs the other job on pull requests', ALL, split({ if: "github.event_name == 'pull_request'" })],
  ['moves the suite to a workflow for the base branch', ALL, apart({ branches: ['ma*'] })],
  [
    'splits the paths between two workflows',
    workflow({ eval: job() }, onPaths('*.md')),
    { ...apart({ paths: ['b.md'] }), ...workflow({ eval: job({ suite: 'a' }) }, onPaths('a.md')) },
  ],
  ['runs the other job always', ALL, split({ if: '${{ always() }}' })],
  ["edits the other workflow's paths", apart({ paths: ['b.md'] }), apart({ paths: ['b.*'] })],
  ['makes it a matrix', ALL, matrix(['a', 'b'])],
  [
    "gives a job the suite's own file",
    ALL,
    workflow({ eval: job({ suite: 'a' }), b: job({ config: './b.yml' }) }),
  ],
  [
    'moves the suite to another workflow',
    ALL,
    {
      ...ONLY_A,
      ...workflow({ b: job({ suite: 'b' }) }, ['push', 'pull_request'], '.github/workflows/b.yml'),
    },
  ],
  ['leaves a selection as it is', ONLY_A, ONLY_A],
  ['leaves a computed selection as it is', COMPUTED, COMPUTED],
])('no suite is deselected when a pull request %s', async (_what, before, after) => {
  expect(await runJob(before, after)).toMatchObject({ status: 'passed', removed: [], not_run: ['b'] })
})

it('a job that is split off under a name of its own keeps its comparison', async () => {
  const named = workflow({ eval: job({ suite: 'a' }), b: job({ suite: 'b', name: 'b' }) })
  const inputs = { suite: ['b'], name: 'b' }
  expect(await runJob(ALL, named, {}, inputs, 'b')).toMatchObject({ status: 'passed', suites: [GREEN] })
  expect(await runJob(ALL, named, WORSE, inputs, 'b')).toMatchObject({ status: 'failed', suites: [RED] })
})

it('a new job for a new suite is not compared', async () => {
  const jobs = (...names) =>
    workflow(Object.fromEntries(names.map((name) => [name, job({ suite: name, name })])))
  const changes = {
    'dualgrade.yml': FILES['dualgrade.yml'].replace('b.yml', 'b.yml, c: {dataset: b.json, prompt: a.md}'),
  }
  const outcome = await runJob(jobs('a', 'b'), jobs('a', 'b', 'c'), changes, { suite: ['c'], name: 'c' }, 'c')
  expect(outcome).toMatchObject({ status: 'passed', suites: [NOT_COMPARED] })
})

const [STRONG, WEAK] = [{ model: 'claude-opus-5' }, { model: 'claude-haiku-4-5' }]
const nightly = (inputs) => workflow({ night: job(inputs) }, { schedule: [] }, '.github/workflows/night.yml')
const selecting = (suite, inputs = {}) => job({ suite, ...inputs })

describe.each([
  ['nothing else', {}, GREEN],
  ['a worse prompt', WORSE, RED],
])('with %s, a suite is compared in', (_what, changes, verdict) => {
  const named = (suite) =>
    workflow({
      b: job(
        { suite: '${{ matrix.suite }}', name: '${{ matrix.suite }}' },
        { strategy: { matrix: { suite } } },
      ),
    })
  const beside = (inputs) => workflow({ eval: selecting('a'), b: job(inputs) })
  const nightlyB = workflow({ b: selecting('b') }, { schedule: [] }, '.github/workflows/night.yml')
  const B = { suite: ['b'], name: 'b' }
  it.each([
    ['its first job', ONLY_A, beside({ suite: 'b', name: 'b' }), B],
    ['its first matrix value', named(['a']), named(['a', 'b']), B],
    [
      'a job beside its nightly one',
      { ...ONLY_A, ...nightlyB },
      { ...beside({ suite: 'b', name: 'b' }), ...nightlyB },
      B,
    ],
    [
      "a job for the suite's own file",
      ALL,
      beside({ config: 'b.yml' }),
      { suite: undefined, config: 'b.yml' },
    ],
  ])('%s', async (_how, before, after, inputs) => {
    expect(await runJob(before, after, changes, inputs, 'b')).toMatchObject({
      suites: [verdict],
      removed: [],
    })
  })
})

it('a further job for a suite that keeps its own is compared under its own inputs', async () => {
  const inputs = { name: 'cheap', ...WEAK }
  const after = workflow({ eval: job(), cheap: selecting('a', inputs) })
  expect(await runJob(ALL, after, {}, inputs, 'cheap')).toMatchObject({ suites: [GREEN] })
})

describe('each suite of the base has the inputs of the job that ran it, when', () => {
  const before = workflow({ eval: selecting('a', WEAK), b: selecting('b', STRONG) })
  const BETTER = { status: 'passed', comparison: { delta: 1.5 } }

  it.each([
    ['one job takes over the other', 'eval', { suite: 'a, b' }, ['a', 'b']],
    ['one job loses its selection', 'eval', {}, undefined],
    ['a new job replaces both', 'both', {}, undefined],
  ])('%s', async (_what, key, inputs, suite) => {
    const join = (model) =>
      runJob(before, workflow({ [key]: job({ ...inputs, ...model }) }), {}, { suite, ...model }, key)
    expect(await join(WEAK)).toMatchObject({ status: 'failed', suites: [GREEN, RED], removed: [] })
    expect(await join(STRONG)).toMatchObject({ status: 'passed', suites: [BETTER, GREEN], removed: [] })
  })

  it('the models move into the settings file', async () => {
    const changes = {
      'dualgrade.yml': `model: ${WEAK.model}\n${FILES['dualgrade.yml']}`,
      'b.yml': `${FILES['b.yml']}\nmodel: ${STRONG.model}`,
    }
    const outcome = await runJob(before, ALL, changes, { suite: undefined })
    expect(outcome).toMatchObject({ status: 'passed', suites: [GREEN, GREEN] })
  })

  it('the job that had it is kept for a schedule', async () => {
    const scheduled = job({ suite: 'b', ...STRONG }, { if: "github.event_name == 'schedule'" })
    const after = workflow({ eval: job(WEAK), b: scheduled })
    const outcome = await runJob(before, after, {}, { suite: undefined, ...WEAK })
    expect(outcome).toMatchObject({ suites: [GREEN, RED], removed: [] })
  })

  it('two jobs swap their suites', async () => {
    const after = workflow({ eval: selecting('b', WEAK), b: selecting('a', STRONG) })
    expect(await runJob(before, after, {}, { suite: ['b'], ...WEAK })).toMatchObject({
      suites: [RED],
      removed: [],
    })
  })

  it('the suite is renamed as it moves', async () => {
    const changes = { 'dualgrade.yml': FILES['dualgrade.yml'].replace('b:', 'c:') }
    const outcome = await runJob(before, workflow({ eval: job(WEAK) }), changes, {
      suite: undefined,
      ...WEAK,
    })
    expect(outcome).toMatchObject({ suites: [GREEN, RED], removed: [] })
  })
})

it('a suite that two jobs ran with different inputs, and that moves to a third, is unmeasured', async () => {
  const before = workflow({
    eval: selecting('a'),
    low: selecting('b', { effort: 'low' }),
    high: selecting('b', { effort: 'high' }),
  })
  const outcome = await runJob(before, ALL, {}, { suite: undefined })
  expect(outcome).toMatchObject({ suites: [GREEN, UNMEASURED], removed: [] })
})

describe.each([
  ['nothing else', {}, GREEN],
  ['a worse prompt', WORSE, RED],
])('with %s, each job has its own comparison and removes nothing, when', (_what, worse, verdict) => {
  const OWN_FILES = { 'a.yml': 'dataset: a.json\nprompt: a.md', 'b.yml': FILES['b.yml'] }
  const INLINE = {
    ...FILES,
    'b.yml': undefined,
    'dualgrade.yml': 'suites: {a: {dataset: a.json, prompt: a.md}, b: {dataset: b.json, prompt: b.md}}',
  }
  const LONE = { ...FILES, 'b.yml': undefined, 'dualgrade.yml': FILES['b.yml'] }
  const withoutB = { ...OWN_FILES, 'dualgrade.yml': 'suites: {a: a.yml}' }
  const byFile = { ...OWN_FILES, 'dualgrade.yml': undefined }
  const [A, B] = [{ config: 'a.yml' }, { config: 'b.yml' }]

  it.each([
    ['a suite with its own file leaves `suites`', FILES, withoutB, { eval: {}, b: B }, GREEN],
    ['a suite leaves `suites` for a new file', INLINE, withoutB, { eval: {}, b: B }, GREEN],
    ['every suite leaves `suites`', INLINE, byFile, { a: A, b: B }, GREEN],
    ['the one suite gets a file of its own, beside a new suite', LONE, byFile, { a: A, b: B }, NOT_COMPARED],
  ])('%s', async (_how, tree, changes, jobs, other) => {
    const after = workflow(
      Object.fromEntries(Object.entries(jobs).map(([key, inputs]) => [key, job(inputs)])),
    )
    const outcomes = []
    for (const [key, inputs] of Object.entries(jobs))
      outcomes.push(
        await runJob(ALL, after, { ...changes, ...worse }, { suite: undefined, ...inputs }, key, tree),
      )
    expect(outcomes).toMatchObject([other, verdict].map((own) => ({ suites: [own], removed: [] })))
  })
})

it("a suite's first job is not compared under the inputs of another suite's", async () => {
  const before = workflow({ eval: selecting('a', STRONG) })
  const after = workflow({ eval: selecting('a', STRONG), b: selecting('b', WEAK) })
  expect(await runJob(before, after, {}, { suite: ['b'], ...WEAK }, 'b')).toMatchObject({ suites: [GREEN] })
})

it('jobs that call one workflow are told apart by their suite', async () => {
  const called = '.github/workflows/called.yml'
  const calling = (model) => ({
    ...workflow({
      a: { uses: `./${called}`, with: { suite: 'a', model: WEAK.model } },
      b: { uses: `./${called}`, with: { suite: 'b', model } },
    }),
    ...workflow(
      { eval: selecting('${{ inputs.suite }}', { model: '${{ inputs.model }}' }) },
      'workflow_call',
      called,
    ),
  })
  const run = (model) => runJob(calling(model), calling(WEAK.model), {}, { suite: ['b'], ...WEAK })
  expect(await run(WEAK.model)).toMatchObject({ suites: [GREEN], removed: [] })
  expect(await run(STRONG.model)).toMatchObject({ suites: [RED], removed: [] })
})

it('the offer for a deselected suite names an acceptance in the wrong place', async () => {
  const changes = { 'dualgrade-accepted.yaml': '- {reason: Too slow., suite: b, unmeasured: true}' }
  expect((await runJob(ALL, ONLY_A, changes)).comment).toContain('`dualgrade-accepted.yaml` is not read.')
})

it('the command for a terminal selects the suites that a passing job ran', async () => {
  const outcome = { ...(await runJob(ONLY_A, ONLY_A)), local_command: 'dualgrade run' }
  expect(renderOutcomeMarkdown(outcome, { bytes: COMMENT_BYTES })).toContain('dualgrade run --suite a')
})

it('a removed suite is unmeasured when the input is an expression that selects nothing', async () => {
  const changes = { 'dualgrade.yml': 'suites: {a: {dataset: a.json, prompt: a.md}}' }
  const { status, removed } = await runJob(COMPUTED, COMPUTED, changes, { suite: undefined })
  expect([status, removed]).toMatchObject(['incomplete', [{ name: 'b' }]])
})

describe('a renamed suite is compared as pull requests ran it, and not as a nightly job did', () => {
  const renamed = { 'dualgrade.yml': FILES['dualgrade.yml'].replace('b:', 'c:') }

  it('in the same job', async () => {
    const both = { ...ALL, ...nightly(WEAK) }
    const changes = { ...renamed, 'b.yml': `${FILES['b.yml']}\nmodel: ${WEAK.model}` }
    expect(await runJob(both, both, changes, { suite: undefined })).toMatchObject({ suites: [GREEN, RED] })
  })

  it('in another job', async () => {
    const [before, after] = [split(), ALL].map((own) => ({ ...own, ...nightly({ effort: 'high' }) }))
    expect(await runJob(before, after, renamed, { suite: undefined })).toMatchObject({
      suites: [GREEN, GREEN],
    })
  })
})

it('each of the named jobs that replace one is compared with it', async () => {
  const after = workflow({ x: job({ name: 'x', ...WEAK }), y: job({ name: 'y', ...STRONG }) })
  const outcome = await runJob(
    workflow({ eval: job(STRONG) }),
    after,
    {},
    { suite: undefined, name: 'x', ...WEAK },
    'x',
  )
  expect(outcome).toMatchObject({ suites: [RED, RED] })
})

describe('beside a nightly job, a new job', () => {
  it('that is split off is compared with the job for pull requests', async () => {
    const before = { ...workflow({ eval: job(STRONG) }), ...nightly(WEAK) }
    const after = { ...workflow({ eval: selecting('a', STRONG), b: selecting('b', WEAK) }), ...nightly(WEAK) }
    expect(await runJob(before, after, {}, { suite: ['b'], ...WEAK }, 'b')).toMatchObject({ suites: [RED] })
  })

  it.each([
    [{}, GREEN],
    [WORSE, RED],
  ])(
    'that is the first for pull requests has its own model on both sides, with %j',
    async (changes, verdict) => {
      const [inputs, before] = [
        { config: 'b.yml', model: 'claude-sonnet-5-6' },
        nightly({ config: 'b.yml', ...STRONG }),
      ]
      const after = { ...before, ...workflow({ eval: job(inputs) }) }
      const { suites } = await runJob(before, after, changes, { suite: undefined, ...inputs })
      expect(suites).toMatchObject([verdict])
      expect(suites[0].changes.join()).not.toContain('model')
    },
  )
})

it("in a merge queue, another job's branch filter is read against the queue's branch", async () => {
  const inQueue = async (branch) =>
    (await runJob(ALL, apart({ branches: ['v1'] }), {}, {}, 'eval', FILES, branch)).status
  expect([await inQueue('v1'), await inQueue('main')]).toEqual(['passed', 'incomplete'])
})

it('a nightly job in the same workflow is not the base of a new one', async () => {
  const night = job({ config: 'b.yml', ...STRONG }, { if: "github.event_name == 'schedule'" })
  const inputs = { config: 'b.yml', ...WEAK }
  const [before, after] = [workflow({ night }, 'schedule'), workflow({ night, eval: job(inputs) })]
  const { suites } = await runJob(before, after, {}, { suite: undefined, ...inputs })
  expect(suites).toMatchObject([GREEN])
})

it('a job that could have been either of two for pull requests is unmeasured', async () => {
  const using = (model) => job({ config: 'b.yml', model })
  const before = workflow({ first: using(STRONG.model), second: using('claude-sonnet-5-6') })
  const after = workflow({
    first: using(STRONG.model),
    eval: using(WEAK.model),
    more: using('claude-haiku-5-5'),
  })
  const { suites } = await runJob(before, after, {}, { suite: undefined, config: 'b.yml', ...WEAK })
  expect(suites).toMatchObject([UNMEASURED])
})

it('cases that move to a suite which no job runs are removed', async () => {
  const changes = {
    'dualgrade.yml': FILES['dualgrade.yml'].replace(
      'b.yml',
      'b.yml, slow: {dataset: slow.json, prompt: a.md}',
    ),
    'a.json': FILES['a.json'].slice(1),
    'slow.json': FILES['a.json'].slice(0, 1),
  }
  expect((await runJob(ONLY_A, ONLY_A, changes)).suites[0].changes).toEqual(['1 removed case'])
})
