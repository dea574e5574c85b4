// A pull request that edits the suite input of its workflow.
import { expect, it } from 'vitest'
import { stringify } from 'yaml'
import { baseInvocation } from '../../src/action/base-step.js'
import { Workflows } from '../../src/action/workflow.js'
import { acceptanceLines } from '../../src/settings/accepted.js'
import { jsonCases } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'
import { GATE, GREEN, NOT_COMPARED, RED, SCRIPT } from '../support/verdicts.js'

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

/** Runs the job `key` of the pull request's workflow, which selects suite a unless `inputs` say otherwise. */
async function runJob(before, after, changes = WORSE, inputs = {}, key = 'eval') {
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
    matrix: { suite: 'a' },
  }
  const history = { base, head, renames: async () => new Map() }
  const invocation = await baseInvocation(history, { step, workspace: '/work' }, given)
  return (await pullRequest(FILES, changes, SCRIPT)).runAll(given, { invocation })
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
  ['splits the job', ALL, workflow({ eval: job({ suite: 'a' }), b: job({ suite: 'b' }) })],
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
  const split = workflow({ eval: job({ suite: 'a' }), b: job({ suite: 'b', name: 'b' }) })
  const inputs = { suite: ['b'], name: 'b' }
  expect(await runJob(ALL, split, {}, inputs, 'b')).toMatchObject({ status: 'passed', suites: [GREEN] })
  expect(await runJob(ALL, split, WORSE, inputs, 'b')).toMatchObject({ status: 'failed', suites: [RED] })
})

it('a new job for a new suite is not compared', async () => {
  const jobs = (...names) =>
    workflow(Object.fromEntries(names.map((name) => [name, job({ suite: name, name })])))
  const changes = { 'dualgrade.yml': FILES['dualgrade.yml'].replace('b.yml', 'b.yml, c: b.yml') }
  const outcome = await runJob(jobs('a', 'b'), jobs('a', 'b', 'c'), changes, { suite: ['c'], name: 'c' }, 'c')
  expect(outcome).toMatchObject({ status: 'passed', suites: [NOT_COMPARED] })
})

it('a further job for a suite that keeps its own is not compared with that', async () => {
  const inputs = { name: 'cheap', model: 'claude-haiku-4-5' }
  const after = workflow({ eval: job(), cheap: job({ ...inputs, suite: 'a' }) })
  expect(await runJob(ALL, after, {}, inputs, 'cheap')).toMatchObject({ suites: [NOT_COMPARED] })
})
