import { describe, expect, it } from 'vitest'
import { renderOutcomeHtml } from '../../src/report/html/page.js'
import { COMMENT_BYTES } from '../../src/report/markdown.js'
import { acceptanceLines } from '../../src/settings/accepted.js'
import { readProject, selectSuites } from '../../src/settings/project.js'
import { jsonCases, memoryFiles } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'
import { GATE, GREEN, NOT_COMPARED, RED, SCRIPT, UNMEASURED } from '../support/verdicts.js'

const FILES = {
  'a.json': jsonCases(6),
  'b.json': jsonCases(6, (index) => ({ task: `Other ${index}` })),
  'prompt.md': 'Write: {{task}}',
  'careless.md': 'Carelessly write: {{task}}',
}
const settings = (suites) => ({ 'dualgrade.yml': `prompt: prompt.md\nsuites: {${suites}}` })
const BOTH = [...FILES['a.json'], ...FILES['b.json'].map((own) => ({ ...own, id: `other-${own.id}` }))]
const TWO = { ...FILES, ...settings('a: {dataset: a.json}, b: {dataset: b.json}') }

describe('the settings', () => {
  const suitesOf = async (files, given = {}) => selectSuites(await readProject(memoryFiles(files), given))

  it("of a suite come from the inputs, then its own keys, then the defaults, with paths from each one's file", async () => {
    const files = {
      'dualgrade.yml': 'prompt: p.md\nmin-score: 6\nrepeats: 2\nsuites:\n  a: {min-score: 9}\n  b: app/b.yml',
      'app/b.yml': 'dataset: cases.csv\nrepeats: 4',
    }
    expect((await suitesOf(files, { repeats: 3 })).map((own) => own.settings)).toMatchObject([
      { name: 'a', prompt: 'p.md', minScore: 9, repeats: 3 },
      { name: 'b', prompt: 'p.md', minScore: 6, repeats: 3, dataset: 'app/cases.csv' },
    ])
  })

  it.each([
    ['no suite', 'suites: {}', {}, 'from 1 to 200 suites'],
    ['a name that is no file name', 'suites: {a/b: {}}', {}, "a suite's name must be"],
    ['names that differ in case', 'suites: {sql: {}, SQL: {}}', {}, 'differ only in letter case'],
    ['a cost cap of one suite', 'suites: {a: {max-cost: 1}}', {}, 'max-cost is one for all suites'],
    ['suites in a suite', 'suites: {a: {suites: {b: {}}}}', {}, 'suites is one for all suites'],
    ['a missing file', 'suites: {a: gone.yml}', {}, 'gone.yml'],
    ['a fault in a suite that is not selected', 'suites: {a: {}, b: {promt: x}}', { suite: ['a'] }, 'promt'],
    ['an unknown name', 'suites: {refunds: {}}', { suite: ['refund'] }, 'Did you mean "refunds"'],
    ['one dataset as an input for all', 'suites: {a: {}, b: {}}', { dataset: 'a.csv' }, 'every suite'],
  ])('refuse %s', async (_what, text, given, message) => {
    await expect(suitesOf({ 'dualgrade.yml': text }, given)).rejects.toThrow(message)
  })
})

it('bad input in every suite is reported together, before any call', async () => {
  const broken = settings(
    'a: {dataset: a.json}, b: {dataset: gone.json}, c: {dataset: a.json, prompt: gone.md}',
  )
  const { api, runAll } = await pullRequest(TWO, broken)
  await expect(runAll()).rejects.toThrow(/gone.json.*suite: b[^]*gone.md.*suite: c/)
  expect(api.served).toEqual([])
})

describe.each([
  ['prompt.md', GREEN],
  ['careless.md', RED],
])('with %s, a suite keeps its comparison when it', (prompt, verdict) => {
  it.each([
    ['is renamed', TWO, settings(`c: {dataset: a.json, prompt: ${prompt}}, b: {dataset: b.json}`)],
    [
      'moves under suites',
      { ...FILES, 'dualgrade.yml': 'dataset: a.json\nprompt: prompt.md' },
      settings(`a: {dataset: a.json, prompt: ${prompt}}`),
    ],
    [
      'moves under suites, beside a new one on its dataset',
      { ...FILES, 'dualgrade.yml': 'dataset: a.json\nprompt: prompt.md' },
      {
        ...settings('a: {dataset: a.json}, cheap: {dataset: a.json, prompt: cheap.md}'),
        'prompt.md': FILES[prompt],
        'cheap.md': FILES['careless.md'],
      },
    ],
    [
      'is renamed, as is another on its dataset',
      { ...FILES, ...settings('a: {dataset: a.json, model: claude-haiku-4-5}, b: {dataset: a.json}') },
      {
        ...settings('c: {dataset: a.json}, d: {dataset: a.json, model: claude-haiku-4-5}'),
        'prompt.md': FILES[prompt],
      },
    ],
    [
      'is split from another',
      { ...FILES, ...settings('a: {dataset: a.json}'), 'a.json': BOTH },
      {
        ...settings(`b: {dataset: b.json, prompt: ${prompt}}, a: {dataset: a.json}`),
        'a.json': FILES['a.json'],
      },
    ],
    [
      'is one of two that replace another',
      { ...FILES, 'dualgrade.yml': 'dataset: all.json\nprompt: prompt.md', 'all.json': BOTH },
      settings(`b: {dataset: b.json, prompt: ${prompt}}, a: {dataset: a.json}`),
    ],
    [
      'moves to a file of its own',
      TWO,
      { ...settings('a: own.yml, b: {dataset: b.json}'), 'own.yml': `dataset: a.json\nprompt: ${prompt}` },
    ],
    [
      'is the last one, and moves out of suites',
      { ...FILES, ...settings('a: {dataset: a.json}') },
      { 'dualgrade.yml': `dataset: a.json\nprompt: ${prompt}` },
    ],
  ])('%s', async (_what, base, changes) => {
    const { suites, removed } = await (await pullRequest(base, changes, SCRIPT)).runAll(GATE)
    expect([suites[0], removed]).toMatchObject([verdict, []])
  })
})

it('a required case that moves to a new suite is broken only if it becomes optional there', async () => {
  const all = BOTH.map((own) => ({ ...own, required: true }))
  const base = { ...FILES, ...settings('a: {dataset: a.json}'), 'a.json': all }
  const split = { ...TWO, 'a.json': all.slice(0, 6), 'b.json': all.slice(6) }
  const { runAll, head } = await pullRequest(base, split, SCRIPT)
  const inputs = { ...GATE, maxBroken: 0 }
  expect((await runAll(inputs)).suites).toMatchObject([GREEN, GREEN])
  head['b.json'] = BOTH.slice(6)
  expect((await runAll(inputs)).suites).toMatchObject([GREEN, { reason_kinds: ['max-broken'] }])
})

it('a new suite with cases from two others is unmeasured, and one with only their ids is new', async () => {
  const changes = {
    ...settings('a: {dataset: a.json}, b: {dataset: b.json}, c: {dataset: c.json}, d: {dataset: d.json}'),
    'a.json': FILES['a.json'].slice(1),
    'b.json': FILES['b.json'].slice(1),
    'c.json': [BOTH[0], BOTH[6]],
    'd.json': jsonCases(1, () => ({ task: 'Unrelated' })),
  }
  const { suites } = await (await pullRequest(TWO, changes, SCRIPT)).runAll(GATE)
  expect(suites).toMatchObject([GREEN, GREEN, UNMEASURED, NOT_COMPARED])
})

it('a suite that another job ran is compared under the inputs of that job', async () => {
  const step = (given) => ({ kind: 'step', given, environment: {}, unknown: [], unknownVariables: [] })
  const base = { ...FILES, 'dualgrade.yml': 'dataset: a.json\nprompt: prompt.md' }
  const changes = settings('a: {dataset: a.json}, b: {dataset: b.json, prompt: careless.md}')
  const [a, b] = [GATE, { ...GATE, dataset: 'b.json' }].map((given) => ({ ...step(given), coverage: 2 }))
  const invocation = { ...a, allSteps: async () => ({ base: [a, b], head: [{ ...a, isRunning: true }] }) }
  const outcome = await (await pullRequest(base, changes, SCRIPT)).runAll(GATE, { invocation })
  expect(outcome).toMatchObject({ suites: [GREEN, RED], removed: [] })
})

it('the one suite that is left is named in the comment', async () => {
  const lone = { 'dualgrade.yml': 'dataset: a.json\nprompt: prompt.md' }
  const { comment } = await (await pullRequest(TWO, lone, SCRIPT)).runAll(GATE)
  expect(comment).toContain('No change from the base: `unnamed`.')
})

it('a new suite is not compared, and the unchanged ones share a line', async () => {
  const more = settings('a: {dataset: a.json}, b: {dataset: b.json}, c: {dataset: a.json}')
  const { suites, comment } = await (await pullRequest(TWO, more, SCRIPT)).runAll(GATE)
  expect(suites).toMatchObject([GREEN, GREEN, NOT_COMPARED])
  expect(comment).toContain('No change from the base: `a`, `b`.')
})

it('a removed suite is an unmeasured change, until it is accepted', async () => {
  const { runAll, head } = await pullRequest(TWO, settings('a: {dataset: a.json}'), SCRIPT)
  const inputs = { ...GATE, allowAccept: true }
  const red = await runAll(inputs)
  expect([red.status, red.suites[0].status]).toEqual(['incomplete', 'passed'])
  expect(red.comment.split('\n')[0]).toContain('b was removed')
  head['dualgrade-accepted.yml'] = acceptanceLines({ reason: 'Retired.', ...red.removed[0].offer.entry })
  expect(await runAll(inputs)).toMatchObject({ status: 'passed', removed: [{ reason: 'Retired.' }] })
})

it('an acceptance counts for its own suite alone, and must name it', async () => {
  const { runAll, head } = await pullRequest(TWO, { 'prompt.md': FILES['careless.md'] }, SCRIPT)
  const inputs = { ...GATE, allowAccept: true }
  head['dualgrade-accepted.yml'] = '- {reason: Meant., suite: b, drop: 2}'
  expect((await runAll(inputs)).suites.map(({ status }) => status)).toEqual(['failed', 'passed'])
  head['dualgrade-accepted.yml'] = '- {reason: Meant., drop: 2}'
  await expect(runAll(inputs)).rejects.toThrow('must say which suite')
})

it("an acceptance beside a suite's own settings file is named as not read, unless it is old", async () => {
  const base = {
    ...FILES,
    ...settings('a: app/dualgrade.yml'),
    'app/dualgrade.yml': 'dataset: ../a.json',
    'app/dualgrade-accepted.yml': '- {reason: Long ago., drop: 1}\n',
  }
  const { runAll, head } = await pullRequest(base, { 'prompt.md': FILES['careless.md'] }, SCRIPT)
  expect((await runAll(GATE)).comment).not.toContain('is not read')
  head['app/dualgrade-accepted.yml'] += '- {reason: Meant., drop: 2}'
  expect(await runAll(GATE)).toMatchObject({
    status: 'failed',
    comment: expect.stringContaining('`app/dualgrade-accepted.yml` is not read.'),
  })
  head['dualgrade-accepted.yml'] = '- {reason: Meant., suite: a, drop: 2}'
  expect((await runAll(GATE)).status).toBe('passed')
})

it("a model that one suite cannot use leaves the others' verdicts", async () => {
  const changes = settings(
    'a: {dataset: a.json, model: claude-gone-1}, b: {dataset: b.json, prompt: careless.md}',
  )
  const { suites } = await (await pullRequest(TWO, changes, SCRIPT)).runAll({ ...GATE, maxCost: undefined })
  expect(suites).toMatchObject([{ status: 'incomplete' }, RED])
})

it('the comment of 50 suites fits, with every row and every failure, and the report has no id twice', async () => {
  const names = Array.from({ length: 50 }, (_, index) => `suite-${index}`)
  const entries = names.map((name, index) => `${name}: {prompt: ${index % 2 ? 'shared' : 'other'}.md}`)
  const base = {
    ...FILES,
    'dualgrade.yml': `dataset: a.json\nsuites: {${entries.join(', ')}}`,
    'shared.md': 'Write: {{task}}',
    'other.md': 'Do: {{task}}',
  }
  const changes = { 'shared.md': FILES['careless.md'], 'other.md': 'Please do: {{task}}' }
  const model = (...call) => SCRIPT.model(...call).replace(/"$/, `${' and more'.repeat(300)}"`)
  const outcome = await (await pullRequest(base, changes, { ...SCRIPT, model })).runAll(GATE)
  const { comment } = outcome
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(COMMENT_BYTES)
  expect(comment.match(/^\| [✅❌]&nbsp;`suite/gmu)).toHaveLength(50)
  expect(comment.match(/^#### ❌/gm)).toHaveLength(25)
  expect(comment.match(/^\| .*`case-\d`.*−1\.5/gm)).toHaveLength(25 * 6)

  const html = [...renderOutcomeHtml(outcome)].join('').replace(/<script.*?<\/script>/gs, '')
  const ids = [...html.matchAll(/ id="([^"]*)"/g)].map(([, id]) => id)
  const targets = [...html.matchAll(/ href="#([^"]*)"/g)].map(([, id]) => id)
  expect(new Set(ids).size).toBe(ids.length)
  expect(targets.filter((id) => !ids.includes(id))).toEqual([])
})
