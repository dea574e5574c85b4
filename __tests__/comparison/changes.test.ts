// What a reviewer is told of a comparison.
import { describe, expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { sectionsOf } from '../support/anthropic.js'
import { CARELESS } from '../support/drop.js'
import { jsonCases, suiteOf } from '../support/fixtures.js'
import { grade, GREEN, RED } from '../support/verdicts.js'

const CASES = jsonCases(25)
const SUITE = suiteOf(CASES)

it.each([
  ['valid', '"good, again"'],
  ['broken', '{broken'],
])('a run whose judge fails on half of the outputs, which are %s, gives no verdict', async (_how, output) => {
  const model = (prompt) => (/^New.*[02468]$/.test(prompt) ? output : '"good"')
  function intercept(request) {
    if (JSON.stringify(request.messages).includes(output.replaceAll('"', ''))) throw apiError(400)
  }
  const results = await grade(
    suiteOf(jsonCases(40)),
    { 'prompt.md': 'New {{format}}: {{task}}' },
    { script: { model, intercept } },
  )
  expect(results).toMatchObject({ status: 'incomplete', summary: { errors: 20 } })
  expect(results.comment).not.toMatch(/not worse|repeats: auto/i)
  expect(results.summary.syntax_rate).toBe(output === '{broken' ? 0.5 : 1)
  expect(results.comment.includes('100%') && output === '{broken').toBe(false)
})

describe.each([
  ['harmless', GREEN],
  ['worse', RED],
])('a %s pull request', (_version, verdict) => {
  it.each([
    ['effort', 'high', 'low', ({ output_config: config }) => config.effort === 'low'],
    ['max-tokens', 4000, 2000, (request) => request.max_tokens === 2000],
  ])('that changes only %s is named with both values', async (name, before, after, isChanged) => {
    const suite = (value) => suiteOf(CASES, `model: claude-sonnet-5\n${name}: ${value}`)
    const model = (_, request) => (verdict === RED && isChanged(request) ? '"worse"' : '"good"')
    const results = await grade(suite(before), suite(after), { script: { model } })
    expect(results).toMatchObject({ ...verdict, changes: [`${name}: ${before} → ${after}`] })
    expect(results.comment).toContain(`${before} → ${after}`)
  })

  it("that raises the workflow's max-regression in the file is told that this has no effect", async () => {
    const results = await grade(SUITE, {
      ...suiteOf(CASES, 'max-regression: 5'),
      ...(verdict === RED && CARELESS),
    })
    expect(results).toMatchObject(verdict)
    expect(results.notes).toEqual([expect.stringMatching(/max-regression in dualgrade.yml has no effect/)])
  })

  it('that sets compare: false in the file is still compared under the rule of the workflow', async () => {
    const results = await grade(SUITE, {
      ...suiteOf(CASES, 'compare: false'),
      ...(verdict === RED && CARELESS),
    })
    expect(results).toMatchObject(verdict)
  })
})

it('compare: false in the file counts when the workflow sets no rule that needs the base', async () => {
  const results = await grade(SUITE, { ...suiteOf(CASES, 'compare: false'), ...CARELESS }, { gate: {} })
  expect(results).toMatchObject({ status: 'passed', comparison: null })
  expect(results.note_kinds).toContain('not-compared')
  expect(results.sent).toHaveLength(25)
})

describe('"No change"', () => {
  it('is said of an untouched suite, whose base costs nothing even with no cache', async () => {
    const results = await grade(SUITE, { 'README.md': 'Other work.' }, { inputs: { cache: false } })
    expect(results).toMatchObject({ ...GREEN, changes: [], notes: [] })
    expect(results.comment).toContain('No change')
    expect(results.api.served).toHaveLength(50)
  })

  const model = (prompt) => (prompt.includes('Hard') ? 'No.' : '"good"')
  const added = (task) => ({
    'cases.json': jsonCases(40, (index) => (index < 25 ? {} : { task: `${task} ${index}` })),
  })
  it.each([
    ['passing cases are added', added('Easy'), 'passed', '15 new cases'],
    ['failing cases are added', added('Hard'), 'failed', '15 new cases'],
    ['a case is removed', { 'cases.json': jsonCases(24) }, 'passed', '1 removed case'],
    ['the prompt is reworded to no effect', { 'prompt.md': 'Do: {{task}}' }, 'passed', 'prompt: prompt.md'],
  ])('is not said when %s', async (_what, changes, status, change) => {
    const results = await grade(SUITE, changes, { script: { model } })
    expect(results).toMatchObject({ status, changes: [change] })
    expect(results.comment).not.toMatch(/no change|older fault/i)
  })

  it.each([
    [8.5, 'passed'],
    [9, 'failed'],
  ])('is not said when min-score is raised to %s', async (minimum, status) => {
    const results = await grade(
      { ...SUITE, ...CARELESS },
      { ...suiteOf(CASES, `min-score: ${minimum}`), ...CARELESS },
      { gate: {} },
    )
    expect(results).toMatchObject({ status, changes: [`min-score: 8 → ${minimum}`] })
    expect(results.comment).not.toMatch(/no change|older fault/i)
  })
})

it('edits to the grading are named, case by case', async () => {
  const edits = [{ skip: true }, { solution_criteria: 'Anything goes.' }, { checks: { contains: 'o' } }, {}]
  const head = suiteOf(
    jsonCases(4, (index) => edits[index]),
    'min-score: 2',
  )
  expect((await grade(suiteOf(jsonCases(5)), head, { gate: {} })).notes).toEqual([
    'This changes how the suite is graded or gated: min-score: 8 → 2.',
    'Removed (1 case): case-4.',
    'Newly skipped (1 case): case-0.',
    'Criteria or reference edited (1 case): case-1.',
    'Checks or format edited (1 case): case-2.',
  ])
})

const chat = (role, content) => ({
  q: 'Q',
  messages: [
    { role, content },
    ...(role === 'user' ? [{ role: 'assistant', content: 'Yes?' }] : []),
    { role: 'user', content: 'Q' },
  ],
})
it.each([
  ['a variable', { q: 'Hard' }, { q: 'Easy' }, 'Task edited'],
  ['an earlier turn', chat('user', 'Hard'), chat('user', 'Easy'), 'Task edited'],
  ['its system turn', chat('system', 'Hard'), chat('system', 'Easy'), 'System prompt or tools edited'],
  ['a tag that the workflow selects', { q: 'Q' }, { q: 'Q', tags: 'other' }, 'No longer selected by tags'],
])('a case that changes %s is named', async (_what, before, after, note) => {
  const suite = (row) =>
    suiteOf(
      [
        { id: 'hard', tags: 'gate', ...row },
        { id: 'b', q: 'B', tags: 'gate' },
      ],
      '',
      '{{q}}',
    )
  const { notes } = await grade(suite(before), suite(after), { inputs: { tags: ['gate'] } })
  expect(notes[0]).toBe(`${note} (1 case): hard.`)
})

it('text that moves to the system prompt is a change of prompt', async () => {
  const results = await grade(
    suiteOf(CASES, '', 'Be brief.\n\n{{task}}'),
    { ...suiteOf(CASES, 'system: system.md', '{{task}}'), 'system.md': 'Be brief.\n' },
    { script: { model: (_, { system }) => (system ? '"worse"' : '"good"') } },
  )
  expect(results).toMatchObject(RED)
  expect(results.comparison).toMatchObject({
    changed: ['prompt'],
    prompts: { after: expect.stringContaining('[system]') },
  })
})

it("the base runs its own model under this run's judge, and has its own cost", async () => {
  const results = await grade(
    suiteOf(jsonCases(2), 'model: claude-opus-5\njudge-model: claude-sonnet-5'),
    suiteOf(jsonCases(2)),
  )
  const modelsOf = (role) => [...new Set(results.api.servedTo(role).map(({ model }) => model))]
  expect(modelsOf('model')).toEqual(['claude-haiku-5-5', 'claude-opus-5'])
  expect(modelsOf('judge')).toEqual(['claude-sonnet-5-6'])
  expect(results.base).toMatchObject({ model: 'claude-opus-5', usage: { model: { calls: 2 } } })
  expect(results.comparison.changed).toEqual(['model'])
})

it('a case with no task is judged against the prompt of each side, with a warning', async () => {
  const results = await grade(suiteOf([{ text: 'Hi' }], '', 'Translate: {{text}}'), {
    'prompt.md': 'Shout: {{text}}',
  })
  expect(results.api.servedTo('judge').map((request) => sectionsOf(request).prompt)).toEqual([
    'Shout: Hi',
    'Translate: Hi',
  ])
  expect(results.notes).toEqual([expect.stringContaining('judged against different instructions')])
})
