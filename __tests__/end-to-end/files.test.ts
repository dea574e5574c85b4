import { rmSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { hash } from 'node:crypto'
import { expect, it } from 'vitest'
import { suiteOf, worldWith } from '../support/fixtures.js'
import { pdf, png } from '../support/media.js'

const [PHOTO, LARGE, SCAN] = [png(56, 28, 100), png(28, 28, 600_000), await pdf(2)]
const LEASE = 'The tenant pays 900 a month.\n'
const NAMES = ['photo.png', 'large.png', 'scan.pdf', 'lease.txt']
const suite = (settings = '', prompt = '{{task}}\n{{doc}}') => ({
  ...suiteOf(
    NAMES.map((name) => ({ id: name.split('.')[0], task: 'Describe it', doc: `file://${name}` })),
    settings,
    prompt,
  ),
  'photo.png': PHOTO,
  'large.png': LARGE,
  'scan.pdf': SCAN,
  'lease.txt': LEASE,
})
const holding = (requests, bytes) =>
  requests.filter((request) => JSON.stringify(request).includes(bytes.toString('base64')))

it('sends files to the model and the judge, stores none of them, and shows the small image', async () => {
  const world = await worldWith(suite('repeats: 2\nmax-cost: 0.5'))
  const run = () => world.cli(['run', '--cache-dir', 'cache'])
  const first = await run()
  expect(first.code).toBe(0)
  expect(first.stderr).toContain(`Read 4 files for the cases: ${NAMES.join(', ')}.`)
  for (const role of ['model', 'judge'])
    for (const bytes of [PHOTO, SCAN]) expect(holding(world.api.servedTo(role), bytes)).toHaveLength(2)
  expect(first.results.results[0].files).toMatchObject([{ name: 'photo.png', width: 56, height: 28 }])
  const stored = world.read('dualgrade-results/results.json') + world.read('cache/cache-v1.tsv')
  expect(stored).not.toMatch(/iVBOR|JVBER|tenant/)

  const report = world.read('dualgrade-results/dual_grading_report.html')
  for (const name of NAMES) expect(report).toContain(`<code>${name}</code>`)
  expect(report.match(/<img src="[^"]*"/g)).toEqual([
    `<img src="data:image/png;base64,${PHOTO.toString('base64')}"`,
  ])
  const rerender = async () =>
    (await world.cli(['report', 'dualgrade-results/results.json', '--format', 'html'])).stdout
  expect(await rerender()).toContain('<img')
  world.write({ 'photo.png': png(56, 28, 100) })
  expect(await rerender()).not.toContain('<img')

  const { usage } = (await run()).results
  expect([usage.model, usage.judge]).toMatchObject([{ calls: 2 }, { calls: 2 }])
})

it("gives both sides today's files in batches, and tells the reviewer which changed", async () => {
  const cases = NAMES.map((name) => ({ id: name, task: 'Describe it', doc: `file://${name}` }))
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${hash('sha256', LARGE)}\nsize ${LARGE.length}\n`
  const world = await worldWith({ ...suite(), 'cases.json': cases, 'large.png': pointer })
  world.merge()
  const edited = png(84, 28)
  world.write({
    'photo.png': edited,
    'large.png': LARGE,
    'lease.txt': LEASE.replace('\n', '\r\n'),
    'prompt.md': '{{task}}',
  })
  const run = await world.action({ batch: true })
  expect(run.errors).toBe('')
  expect(run.results.comparison.cases).toHaveLength(4)
  expect(holding(world.api.served, PHOTO)).toEqual([])
  expect(holding(world.api.servedTo('model'), edited)).toHaveLength(1)
  expect(holding(world.api.servedTo('judge'), edited)).toHaveLength(1)
  expect(run.results.notes.filter((note) => note.includes('both sides get'))).toEqual([
    "Not compared, as both sides get this run's version: photo.png.",
  ])
})

it('keeps the action inside the workspace, before any call', async () => {
  const docs = ['file://../outside.txt', 'file://link.txt', 'file://.git/config']
  const world = await worldWith({
    ...suiteOf(
      docs.map((doc) => ({ doc })),
      '',
      '{{doc}}',
    ),
    '.git/config': 'x',
  })
  writeFileSync(path.join(world.home, 'outside.txt'), 'Private')
  symlinkSync(path.join(world.home, 'outside.txt'), path.join(world.workspace, 'link.txt'))
  const run = await world.action()
  expect(run.summary.match(/leads outside the workspace/g)).toHaveLength(3)
  expect(world.api.received).toEqual([])
})

it('ends as incomplete when a file goes away during the run', async () => {
  const world = await worldWith(suite())
  world.api.intercept = async () => rmSync(path.join(world.workspace, 'scan.pdf'), { force: true })
  const { results } = await world.cli(['run', '--concurrency', '1'])
  expect(results.status).toBe('incomplete')
  expect(results.reasons.join()).toContain('scan.pdf changed or was removed during the run.')
})

it('shows the judge the files of stored outputs, in an audit too', async () => {
  const cases = [{ doc: 'file://photo.png', answer: 'A black box, twice as wide as it is high.' }]
  const world = await worldWith({ ...suite('output-field: answer', 'Describe {doc}'), 'cases.json': cases })
  await world.cli(['audit'])
  expect(world.api.served.length).toBeGreaterThan(2)
  expect(holding(world.api.servedTo('judge'), PHOTO)).toEqual(world.api.served)
})

it('gives a command text and data: URLs, and caps its calls by their pixels', async () => {
  const program = `
    const { doc } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'))
    const [, media_type, data] = /^data:(.*);base64,(.*)/.exec(doc) ?? []
    const type = media_type === 'application/pdf' ? 'document' : 'image'
    const content = data ? [{ type, source: { type: 'base64', media_type, data } }] : doc
    const body = JSON.stringify({ model: 'claude-sonnet-5-6', max_tokens: 100, messages: [{ role: 'user', content }] })
    const headers = { 'x-api-key': process.env.ANTHROPIC_API_KEY }
    fetch(process.env.ANTHROPIC_BASE_URL + '/v1/messages', { method: 'POST', headers, body })
      .then((response) => response.json())
      .then((message) => console.log(message.content.at(-1).text))`
  const settings = 'dataset: cases.json\ncommand: node app.cjs\nmax-cost: 0.5'
  const world = await worldWith({ ...suite(), 'dualgrade.yml': settings, 'app.cjs': program })
  const { results } = await world.cli(['run'])
  expect(results.status).toBe('passed')
  for (const role of ['model', 'judge'])
    for (const bytes of [LARGE, SCAN]) expect(holding(world.api.servedTo(role), bytes)).toHaveLength(1)
  expect(world.api.servedTo('model').map(({ messages }) => messages[0].content)).toContain(LEASE)
  expect(JSON.stringify(results)).not.toMatch(/iVBOR|JVBER|tenant/)
})

it('does not generate cases for images', async () => {
  const world = await worldWith(suite())
  expect((await world.cli(['generate'])).stderr).toContain('generate can only write text')
  expect(world.api.received).toEqual([])
})

it('shows generate the text of a file, and drops a new case that names a file', async () => {
  const tasks = ['file://.env', 'A new lease']
  const examples = []
  const world = await worldWith(
    { ...suiteOf([{ task: 'file://lease.txt' }], '', '{{task}}'), 'lease.txt': LEASE },
    {
      planner: (sections) => ({ scenarios: [`Scenario ${examples.push(sections.examples)}`] }),
      writer: () => ({
        inputs: { task: tasks.shift() },
        format: 'text',
        criteria: ['Right'],
        matches: [],
        rejects: [],
        defines: [],
      }),
    },
  )
  await world.cli(['generate', '--count', '1'])
  expect(examples[0]).toContain('The tenant pays')
  expect(JSON.parse(world.read('cases.json')).map(({ task }) => task)).toEqual([
    'file://lease.txt',
    'A new lease',
  ])
})
