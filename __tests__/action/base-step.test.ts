import { describe, expect, it } from 'vitest'
import { stringify } from 'yaml'
import { baseInvocation } from '../../src/action/base-step.js'
import { Workflows } from '../../src/action/workflow.js'

const FILE = '.github/workflows/eval.yml'
const OTHER = '.github/workflows/other.yml'

const step = (inputs = {}, rest = {}) => ({ uses: 'acme/dualgrade@v1', with: inputs, ...rest })
const job = (...steps) => ({ steps: [{ uses: 'actions/checkout@v7' }, { run: 'make' }, ...steps] })
const one = (inputs, ofJob = {}, ofWorkflow = {}) => ({
  [FILE]: { ...ofWorkflow, jobs: { eval: { ...job(step(inputs)), ...ofJob } } },
})
const several = (...steps) => ({ [FILE]: { jobs: { eval: job(...steps) } } })
const inMatrix = (inputs, matrix) => one(inputs, { strategy: { matrix } })

async function invoke(base, head, given, { renames = [], reads = [], ...running } = {}) {
  const commit = (files) => ({
    list: async () => Object.keys(files).map((path) => ({ path })),
    async read({ path }) {
      reads.push(path)
      return Buffer.from(typeof files[path] === 'object' ? stringify(files[path]) : files[path])
    },
  })
  const workflows = (files) => new Workflows(commit(files), '/work')
  const own = { file: FILE, job: 'eval', id: '__acme_dualgrade', action: 'acme/dualgrade', matrix: {} }
  const { allSteps: _, ...invocation } = await baseInvocation(
    { base: workflows(base), head: workflows(head), renames: async () => new Map(renames) },
    { step: { ...own, ...running }, workspace: '/work' },
    given,
  )
  return invocation
}

const known = (given, environment = {}) => ({
  kind: 'step',
  given,
  environment,
  unknown: [],
  unknownVariables: [],
})
const unknown = (words) =>
  expect.objectContaining({ kind: 'step', unknown: [expect.stringContaining(words)] })
const isNew = (given) => ({ ...known(given), kind: 'new-step' })
const AMBIGUOUS = { kind: 'new-step', ambiguity: expect.stringContaining('several Dualgrade steps') }
const SECOND = { id: '__acme_dualgrade_2' }

describe('an input at the base', () => {
  it('is its literal, or absent, and never an endpoint', async () => {
    const base = one({ Model: 'a', 'max-tokens': 100, 'allow-fences': true, 'min-score': 1, 'base-url': 'x' })
    const head = one({ model: 'b', system: 's.md', 'min-score': 9 })
    expect(await invoke(base, head, { model: 'b', system: 's.md', minScore: 9 })).toStrictEqual(
      known({ model: 'a', maxTokens: 100, allowFences: true, minScore: 1 }),
    )
  })

  it('has relative paths', async () => {
    const base = one({ prompt: '${{ github.workspace }}/p.py#A', dataset: './a.csv\nb/../c.csv\n' })
    expect(await invoke(base, one({}), {})).toEqual(known({ prompt: 'p.py#A', dataset: ['a.csv', 'c.csv'] }))
  })

  it('is bad input when it is not valid', async () => {
    await expect(invoke(one({ effort: 'most' }), one({}), {})).rejects.toThrow(`${FILE}: effort must be`)
  })

  it('reads the env of the step, the job and the workflow, in that order', async () => {
    const inputs = { model: '${{ env.M }}', prompt: "${{env.DIR}}/${{ env['P'] }}.md" }
    const side = (mark) => ({
      [FILE]: {
        env: { M: 'no', P: 'no', DIR: `dir${mark}`, SAME: 1 },
        jobs: { eval: { env: { M: 'no', P: `p${mark}` }, ...job(step(inputs, { env: { M: `m${mark}` } })) } },
      },
    })
    expect(await invoke(side(1), side(2), { model: 'm2', prompt: 'dir2/p2.md' })).toEqual(
      known({ model: 'm1', prompt: 'dir1/p1.md' }, { M: 'm1', P: 'p1', DIR: 'dir1' }),
    )
  })

  it('unsets a new variable, and gives no expression as a value', async () => {
    const base = one({}, { env: { GONE: 1, KEY: '${{ secrets.A }}' } })
    const head = one({}, { env: { NEW: 1, KEY: '${{ secrets.B }}' } })
    expect((await invoke(base, head, {})).environment).toStrictEqual({ GONE: '1', NEW: undefined })
  })

  it.each([
    ['${{ vars.M }}', undefined],
    ['${{ vars.M }}/steps.1', undefined],
    ["${{ inputs.model || 'a' }}", undefined],
    ['${{ env.SET_BY_A_STEP }}', ['model']],
    ["${{ format('claude-{0}', needs.plan.outputs.model) }}", ['model']],
  ])("is the head's value of the same expression, %s", async (model, computed) => {
    const spaced = model.replace('{{ ', '{{')
    expect(await invoke(one({ model: spaced }), one({ model }), { model: 'x' })).toEqual({
      ...known({ model: 'x' }),
      computed,
    })
  })

  it('names the variables that an earlier step or job gives', async () => {
    const env = { A: '${{ steps.a.outputs.a }}', B: '${{ vars.B }}' }
    const side = (...steps) => ({ [FILE]: { jobs: { eval: { env, steps } } } })
    const run = { run: 'cat .env.ci >> "$GITHUB_ENV"' }
    const namesIn = async (files) => (await invoke(files, files, {})).computedVariables
    expect(await namesIn(side(run, step()))).toEqual(['A', 'the variables in GITHUB_ENV'])
    expect(await namesIn(side(step(), run))).toEqual(['A'])
  })

  it('is unknown when the checkout has moved, as its paths then mean other files', async () => {
    const side = (...checkouts) => ({
      [FILE]: {
        jobs: {
          eval: { steps: [...checkouts.map((own) => ({ uses: 'actions/checkout@v7', with: own })), step()] },
        },
      },
    })
    const [root, folder, other] = [{}, { path: 'app' }, { repository: 'acme/data', path: '.' }]
    expect(await invoke(side(root), side(other, folder), {})).toEqual(unknown('moves the checkout'))
    expect(await invoke(side(folder), side(root), {})).toEqual(unknown('moves the checkout'))
    expect(await invoke(side(root), side(folder, root), {})).toEqual(known({}))
    expect(await invoke(side(folder), side({ path: '${{ github.workspace }}/app/' }), {})).toEqual(known({}))
  })

  it.each([
    ['another expression', one({ model: '${{ vars.A }}' }), one({ model: '${{ vars.B }}' })],
    ['an expression that became a literal', one({ model: '${{ vars.A }}' }), one({ model: 'x' })],
    [
      'another expression behind env',
      ...['A', 'B'].map((name) => one({ model: '${{ env.M }}' }, { env: { M: `\${{ vars.${name} }}` } })),
    ],
    [
      'a longer expression whose env changed',
      ...['a', 'x'].map((M) => one({ model: '${{ vars.M || env.M }}' }, { env: { M } })),
    ],
  ])('is unknown for %s', async (_what, base, head) => {
    expect(await invoke(base, head, { model: 'x' })).toEqual(unknown('The model input has changed'))
  })

  it('follows YAML anchors', async () => {
    const side = (model) => ({
      [FILE]: `env: {M: &m ${model}}\njobs:\n  eval:\n    steps:\n      - {uses: acme/dualgrade@v1, with: {model: *m}}`,
    })
    expect((await invoke(side('a'), side('b'), { model: 'b' })).given).toEqual({ model: 'a' })
  })
})

describe('a matrix', () => {
  const model = '${{ matrix.model }}'
  const named = { name: '${{ matrix.suite }}', model }
  const leg = (matrix) => ({ matrix })

  it('keeps a value that the base has, whatever else changed', async () => {
    const base = inMatrix({ model, prompt: 'old.md' }, { model: ['a', 'b'] })
    const head = inMatrix({ model, prompt: 'new.md' }, { os: ['x', 'y'], model: ['c', 'b', 'a'] })
    expect(await invoke(base, head, { model: 'b', prompt: 'new.md' }, leg({ os: 'y', model: 'b' }))).toEqual(
      known({ model: 'b', prompt: 'old.md' }),
    )
  })

  it.each([
    ['replaced', { model: ['a'] }, { model: ['c'] }],
    ['added', { model: ['a', 'b'] }, { model: ['a', 'b', 'c'] }],
    ['included', { model: ['a'] }, { model: ['a'], include: [{ model: 'c' }] }],
    ['no longer excluded', { model: ['a', 'c'], exclude: [{ model: 'c' }] }, { model: ['a', 'c'] }],
  ])('cannot measure a model that is %s', async (_what, before, after) => {
    const found = await invoke(
      inMatrix({ model }, before),
      inMatrix({ model }, after),
      { model: 'c' },
      leg({ model: 'c' }),
    )
    expect(found).toEqual(unknown('The model input comes from a matrix value that the base lacks'))
  })

  it.each(['name', 'config'])('has a new suite for a further %s', async (input) => {
    const side = (...suite) => inMatrix({ [input]: '${{ matrix.suite }}' }, { suite })
    const run = (suite) => invoke(side('a', 'b'), side('a', 'b', 'c'), { [input]: suite }, leg({ suite }))
    expect(await run('c')).toEqual(isNew({ [input]: 'c' }))
    expect(await run('b')).toEqual(known({ [input]: 'b' }))
  })

  it('compares a renamed leg with the one that is gone', async () => {
    const side = (...suite) => inMatrix({ name: '${{ matrix.suite }}' }, { suite })
    expect(await invoke(side('a', 'b'), side('a', 'c'), { name: 'c' }, leg({ suite: 'c' }))).toEqual(
      known({ name: 'b' }),
    )
  })

  it('gives a named leg its own values', async () => {
    const side = (last) =>
      inMatrix(named, { suite: ['a', 'b'], include: [{ model: 'm' }, { suite: 'b', model: last }] })
    expect(
      await invoke(side('old'), side('new'), { name: 'b', model: 'new' }, leg({ suite: 'b', model: 'new' })),
    ).toEqual(known({ name: 'b', model: 'old' }))
  })

  it('compares each leg with the literal that the matrix replaced', async () => {
    const head = inMatrix({ model: '${{ matrix.m.id }}' }, { m: [{ id: 'a' }, { id: 'b' }] })
    expect(await invoke(one({ model: 'a' }), head, { model: 'b' }, leg({ m: { id: 'b' } }))).toEqual(
      known({ model: 'a' }),
    )
  })

  it.each([
    ['whole', (name) => `\${{ fromJSON(vars.${name}) }}`],
    ['in one axis', (name) => ({ model: `\${{ fromJSON(vars.${name}) }}` })],
  ])('that is computed %s is known only while its text is the same', async (_what, matrix) => {
    const run = (name) =>
      invoke(
        inMatrix({ model }, matrix('A')),
        inMatrix({ model }, matrix(name)),
        { model: 'x' },
        leg({ model: 'x' }),
      )
    expect(await run('A')).toEqual(known({ model: 'x' }))
    expect(await run('B')).toEqual(unknown('The model input'))
  })
})

describe('the step at the base', () => {
  const [a, b] = [step({ name: 'a', model: 'ma' }), step({ name: 'b', model: 'mb' })]
  const B = { name: 'b', model: 'mb' }

  it('is found by its id before its name', async () => {
    const base = several({ ...a, id: 'x' }, { ...b, id: 'y' })
    const head = several({ ...a, id: 'y' }, { ...b, id: 'x' })
    expect(await invoke(base, head, { name: 'a', model: 'ma' }, { id: 'y' })).toEqual(known(B))
  })

  it.each(['name', 'config', 'dataset'])('is found by its %s, not its position', async (input) => {
    const of = (value, model) => step({ [input]: value, model })
    const found = await invoke(
      several(of('b', 'old'), of('a', 'other')),
      several(of('a', 'new'), of('b', 'new')),
      { [input]: 'b', model: 'new' },
      SECOND,
    )
    expect(found).toEqual(known({ [input]: 'b', model: 'old' }))
  })

  it('is found without reading other workflows, under another version of the action', async () => {
    const reads = []
    const base = { ...several({ ...b, uses: 'Acme/Dualgrade@v0' }), [OTHER]: {} }
    expect(await invoke(base, several(step({ name: 'b' })), { name: 'b' }, { reads })).toEqual(known(B))
    expect(reads).not.toContain(OTHER)
  })

  it.each([
    ['a renamed job', { [FILE]: { jobs: { old: job(b) } } }],
    ['another workflow', { [FILE]: { jobs: { eval: job() } }, [OTHER]: { jobs: { old: job(b) } } }],
  ])('is found in %s', async (_what, base) => {
    expect(await invoke(base, one({}), {})).toEqual(known(B))
  })

  it('is not the step that it replaced, when its own has moved here', async () => {
    const base = { ...several(a), [OTHER]: { jobs: { eval: job(b) } } }
    expect(await invoke(base, one({ name: 'b' }), { name: 'b' })).toEqual(known(B))
  })

  it('is in the file that git reports as renamed', async () => {
    const base = {
      [OTHER]: one({ model: 'a' })[FILE],
      '.github/workflows/gone.yml': one({ model: 'b' })[FILE],
    }
    expect(await invoke(base, one({}), {}, { renames: [[FILE, OTHER]] })).toEqual(known({ model: 'a' }))
    expect(await invoke(base, one({}), {})).toMatchObject(AMBIGUOUS)
  })

  it.each([
    ['pull_request', known({ model: 'a' })],
    ['schedule', isNew({ model: 'b' })],
  ])('in a new workflow is that of the same suite only if it checks pull requests: %s', async (on, found) => {
    const other = { [OTHER]: one({ model: 'a' }, {}, { on })[FILE] }
    expect(await invoke(other, { ...other, ...one({ model: 'b' }) }, { model: 'b' })).toEqual(found)
  })

  it('is none for a suite beside those that remain', async () => {
    expect(await invoke(several(a), several(a, b), B, SECOND)).toEqual(isNew(B))
  })

  it('is unknown when two steps are renamed at once', async () => {
    const head = several(step({ name: 'c' }), step({ name: 'd' }))
    expect(await invoke(several(a, b), head, { name: 'c' })).toMatchObject(AMBIGUOUS)
  })

  it('is a local action', async () => {
    const side = (model) => several(step({ model }, { uses: './' }))
    expect(await invoke(side('a'), side('b'), { model: 'b' }, { id: '__self', action: '' })).toEqual(
      known({ model: 'a' }),
    )
  })

  it('gets the inputs that its caller gave a reusable workflow', async () => {
    const side = (model, effort) => ({
      [FILE]: {
        jobs: {
          first: { uses: `./${OTHER}`, with: { suite: 'a', model: 'same' } },
          second: { uses: `./${OTHER}`, with: { suite: 'b', model } },
        },
      },
      [OTHER]: {
        on: { workflow_call: { inputs: { effort: { default: effort } } } },
        jobs: {
          eval: job(
            step({
              name: '${{ inputs.suite }}',
              model: '${{ inputs.model }}',
              effort: '${{ inputs.effort }}',
            }),
          ),
        },
      },
    })
    expect(
      await invoke(side('old', 'high'), side('new', 'low'), { name: 'b', model: 'new', effort: 'low' }),
    ).toEqual(known({ name: 'b', model: 'old', effort: 'high' }))
  })

  const wrapped = several(step({}, { uses: './wrapper', id: 'x' }))
  const remote = { [FILE]: { jobs: { eval: { uses: 'acme/shared/.github/workflows/x.yml@v1' } } } }
  it.each([
    ['no workflow of the base has the action', { [FILE]: { jobs: { eval: job() } } }, one({}), {}],
    ["the base's workflow is not valid YAML", { [FILE]: 'jobs: [' }, one({}), {}],
    ['the head has no such file', one({}), {}, {}],
    ['an action wraps it', wrapped, wrapped, { id: 'x' }],
    ['a local action wraps a local one', wrapped, wrapped, { id: 'x', action: '' }],
    ["it is in another repository's workflow", remote, remote, {}],
  ])('cannot be read when %s', async (_what, base, head, running) => {
    expect(await invoke(base, head, { model: 'b' }, running)).toEqual({ kind: 'no-step' })
  })
})
