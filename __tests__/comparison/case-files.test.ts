// A pull request that edits a file which a case's field names.
import { describe, expect, it } from 'vitest'
import { jsonCases, suiteOf } from '../support/fixtures.js'
import { png } from '../support/media.js'
import { grade, GREEN, RED, rows } from '../support/verdicts.js'

const cases = (extra = (_index) => ({})) =>
  jsonCases(8, (index) => ({ doc: `file://${index < 7 ? 'guide' : 'own'}.md`, ...extra(index) }))
const SUITE = { ...suiteOf(cases(), '', '{{doc}} {{task}}'), 'guide.md': 'Be brief.', 'own.md': 'A lease.' }

it.each([
  ['Be short.', { status: 'passed', comparison: { delta: 0 } }],
  ['Be careless.', { ...RED, comparison: { delta: -1.3125 } }],
])('the base keeps its version of a file that cases share: %s', async (guide, verdict) => {
  const results = await grade(SUITE, { 'guide.md': guide })
  expect(results).toMatchObject({ ...verdict, changes: ['files: guide.md'], notes: [] })
  expect(results.sent).toEqual(expect.arrayContaining(['Be brief. Task 0', `${guide} Task 0`]))
})

it("both sides get one case's own file, and the comment says so", async () => {
  const results = await grade(SUITE, { 'own.md': 'A careless lease.' })
  expect(results).toMatchObject({
    ...GREEN,
    changes: ['files: own.md'],
    notes: ["Not compared, as both sides get this run's version: own.md."],
  })
  expect(results.sent).toHaveLength(8)
  expect(results.comment).not.toContain('No change')
})

it('a case whose answer is edited with a shared file gets the new file on both sides', async () => {
  const edited = cases((index) => (index ? {} : { criteria: 'Says 1300.' }))
  const results = await grade(SUITE, { 'cases.json': edited, 'guide.md': 'The rent is 1300.' })
  expect(results).toMatchObject({ status: 'passed', comparison: { delta: 0 } })
  expect(results.sent).toContain('Be brief. Task 1')
  expect(results.sent).not.toContain('Be brief. Task 0')
})

it('a shared file is compared when only one of its cases is selected', async () => {
  const results = await grade(
    SUITE,
    { 'guide.md': 'Be careless.' },
    { inputs: { only: ['case-0'], repeats: 1 } },
  )
  expect(results.comparison.delta).toBe(-1.5)
})

describe.each([
  ['Be short.', { status: 'passed', comparison: { delta: 0 } }],
  ['Be careless.', RED],
])('with "%s", the base keeps its shared file when the pull request', (text, verdict) => {
  const naming = (doc, extra = (_index) => ({})) =>
    jsonCases(8, (index) => ({ doc: typeof doc === 'function' ? doc(index) : doc, ...extra(index) }))
  const withDoc = (dataset, prompt = '{{doc}} {{task}}') => ({
    ...suiteOf(dataset, '', prompt),
    'guide.md': 'Be brief.',
  })
  const BASE = withDoc(naming('file://guide.md'))
  const moved = { 'guide.md': undefined, 'v2.md': text }
  const tickets = (doc) => rows(8, (index) => ({ doc, ticket: `Ticket ${index}`, criteria: 'Polite.' }))

  it.each([
    ['renames it', BASE, { 'cases.json': naming('file://v2.md'), ...moved }],
    [
      'puts it in a list',
      BASE,
      { ...suiteOf(naming(['file://guide.md']), '', '{{doc[0]}} {{task}}'), 'guide.md': text },
    ],
    ['puts another beside it', BASE, { 'cases.json': naming('file://v2.md'), 'v2.md': text }],
    ['writes its path another way', BASE, { 'cases.json': naming('file://./guide.md'), 'guide.md': text }],
    [
      'splits it',
      BASE,
      { 'cases.json': naming((index) => `file://v${2 + (index % 2)}.md`), ...moved, 'v3.md': text },
    ],
    [
      'adds another to a list',
      withDoc(naming(['file://guide.md'])),
      { 'cases.json': naming(['file://guide.md', 'file://v2.md']), 'v2.md': text },
    ],
    [
      'makes it from a text',
      withDoc(naming('Be brief.')),
      { 'cases.json': naming('file://v2.md'), ...moved },
    ],
    [
      'also ends the tasks with a line break',
      BASE,
      { 'cases.json': naming('file://guide.md', (index) => ({ task: `Task ${index}\n` })), 'guide.md': text },
    ],
    [
      'moves it to vars',
      BASE,
      { ...suiteOf(jsonCases(8), 'vars: {doc: {file: guide.md}}', '{{doc}} {{task}}'), 'guide.md': text },
    ],
    [
      'renames it in rows with no id or task',
      withDoc(tickets('file://guide.md'), '{{doc}} {{ticket}}'),
      { 'cases.json': tickets('file://v2.md'), ...moved },
    ],
  ])('%s', async (_how, base, changes) => {
    const results = await grade(base, changes)
    expect(results).toMatchObject(verdict)
    expect(results.changes).toContainEqual(expect.stringMatching(/^files: /))
    expect(results.notes).toEqual([])
  })
})

it('a case that is pointed at another of the shared files is edited, and gets it on both sides', async () => {
  const pointing = (first) =>
    jsonCases(8, (index) => ({ doc: `file://${index < first ? 'own' : 'guide'}.md` }))
  const base = { ...SUITE, 'cases.json': pointing(2), 'own.md': 'A careless lease.' }
  expect(await grade(base, { 'cases.json': pointing(4) })).toMatchObject({
    ...GREEN,
    changes: ['2 edited cases'],
  })
})

it('a shared file is compared when the criteria of the settings have a placeholder', async () => {
  const base = { ...SUITE, ...suiteOf(cases(), 'criteria: "Follows {{task}}."', '{{doc}} {{task}}') }
  expect((await grade(base, { 'guide.md': 'Be careless.' })).reason_kinds).toEqual(['max-regression'])
})

it('the comment counts the cases in which a shared file is not compared', async () => {
  const edited = cases((index) => (index < 6 ? { criteria: 'Reworded.' } : {}))
  const { notes } = await grade(SUITE, { 'cases.json': edited, 'guide.md': 'Be careless.' })
  expect(notes).toContain("Not compared, as both sides get this run's version: guide.md in 6 cases.")
})

it("a renamed shared file leaves the head's values beside it in the same field", async () => {
  const nested = (file, tone) => jsonCases(8, () => ({ data: { doc: `file://${file}`, tone } }))
  const base = {
    ...SUITE,
    ...suiteOf(nested('guide.md', 'Calm.'), '', '{{data.doc}} {{data.tone}} {{task}}'),
  }
  const changes = { 'cases.json': nested('v2.md', 'Careless.'), 'v2.md': 'Be brief.' }
  expect(await grade(base, changes)).toMatchObject(GREEN)
})

it('the base reads its own file when the pull request deletes it, and no longer prints it', async () => {
  const results = await grade(SUITE, { 'prompt.md': 'Carelessly: {{task}}', 'guide.md': undefined })
  expect(results).toMatchObject(RED)
})

it('the judge sees one version of a shared image that is replaced under a new name', async () => {
  const showing = (file) => jsonCases(8, () => ({ doc: `file://${file}` }))
  const base = { ...SUITE, 'cases.json': showing('old.png'), 'old.png': png(28, 28) }
  const { api } = await grade(base, { 'cases.json': showing('new.png'), 'new.png': png(56, 56) })
  const images = api
    .servedTo('judge')
    .map(({ messages }) => messages[0].content.filter(({ source }) => source))
  expect(new Set(images.map(({ length }) => length))).toEqual(new Set([1]))
})

it('a new question goes to the base with its new file, so it cannot hide a worse prompt', async () => {
  const asking = (word) => jsonCases(8, (index) => ({ task: `${word} ${index}`, doc: 'file://guide.md' }))
  const base = { ...SUITE, 'cases.json': asking('Rent'), 'guide.md': 'On rent.' }
  const refresh = { 'cases.json': asking('Tax'), 'guide.md': 'On tax.' }
  const model = (prompt) => (/careless|On rent. Tax/i.test(prompt) ? '"worse"' : '"good"')
  expect(await grade(base, refresh, { script: { model } })).toMatchObject(GREEN)
  const worse = { ...refresh, 'prompt.md': 'Careless: {{doc}} {{task}}' }
  expect(await grade(base, worse, { script: { model } })).toMatchObject(RED)
})

describe.each([
  ['Be brief.', { status: 'passed', comparison: { delta: 0 } }],
  ['Be careless.', { status: 'failed', comparison: { delta: -0.75 } }],
])('with "%s", rows that ask the same of two files, and have no id, keep their pairs', (text, verdict) => {
  const grid = (folder, column = 'doc') =>
    rows(12, (index) => ({
      task: `Task ${index % 6}`,
      [column]: `file://${folder}${index < 6 ? 'guide' : 'own'}.md`,
    }))
  const base = { ...SUITE, 'cases.json': grid('') }

  it('when git reports the files as renamed', async () => {
    const changes = {
      ...suiteOf(grid('docs/', 'text'), '', '{{text}} {{task}}'),
      'guide.md': undefined,
      'own.md': undefined,
      'docs/guide.md': text,
      'docs/own.md': SUITE['own.md'],
    }
    const renames = { 'docs/guide.md': 'guide.md', 'docs/own.md': 'own.md' }
    expect(await grade(base, changes, { renames })).toMatchObject(verdict)
  })

  it('when the dataset moves away from the files', async () => {
    const settings = 'dataset: data/cases.json\nprompt: prompt.md'
    const changes = { 'dualgrade.yml': settings, 'data/cases.json': grid('../'), 'guide.md': text }
    expect(await grade(base, changes)).toMatchObject(verdict)
  })
})

it.each([
  ['a column that the criteria of the settings read', (fee) => ({ fee })],
  ['its checks', (fee) => ({ checks: { excludes: fee } })],
])('a shared file goes to both sides for a case that also edits %s', async (_what, row) => {
  const charging = (fee) => jsonCases(8, () => ({ doc: 'file://guide.md', fee: 1, ...row(fee) }))
  const base = { ...SUITE, ...suiteOf(charging('10'), 'criteria: "Says {{fee}}."', '{{doc}} {{task}}') }
  const { sent } = await grade(base, { 'cases.json': charging('20'), 'guide.md': 'It is 20.' })
  expect(sent).not.toContain('Be brief. Task 0')
})

it('a file is not listed as changed when the prompt only stops printing it', async () => {
  expect((await grade(SUITE, { 'prompt.md': '{{task}}' })).changes).toEqual(['prompt: prompt.md'])
})

it('git is not asked for renames while every case has its pair', async () => {
  const renames = new Proxy({}, { ownKeys: () => expect.unreachable() })
  const changes = {
    'cases.json': cases((index) => (index < 7 ? {} : { doc: 'file://new.md' })),
    'new.md': 'A deed.',
  }
  expect(await grade(SUITE, changes, { renames })).toMatchObject(GREEN)
})
