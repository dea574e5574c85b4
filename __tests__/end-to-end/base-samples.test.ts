// How the two sides of a comparison are graded and paired.
import { expect, it } from 'vitest'
import { dollars } from '../../src/results/figures.js'
import { apiError } from '../support/anthropic-rules.js'
import { sectionsOf } from '../support/anthropic.js'
import { CARELESS, LIMIT, merged, mergedWith } from '../support/drop.js'
import { jsonCases, suiteOf } from '../support/fixtures.js'

it.each([
  ['with a task', (index) => ({ task: 'Summarise', ticket: `Ticket ${index}` })],
  ['with no task', (index) => ({ topic: `Topic ${index}`, ticket: `Ticket ${index}` })],
])('the judge sees a variable that the pull request deleted, for cases %s', async (_kind, row) => {
  const cases = Array.from({ length: 6 }, (_, index) => row(index))
  const opening = cases[0].task ? '{{task}}' : '{{topic}}'
  const world = await mergedWith(suiteOf(cases, '', `${opening}: {{ticket}}`), {
    model: (prompt) => `About ${/Ticket \d/.exec(prompt)?.[0] ?? 'nothing'}`,
    judge: ({ output, variable = '', prompt = '' }) =>
      /Ticket/.test(variable + prompt) && !/Ticket/.test(output) ? 8 : 10,
  })
  world.write({ 'prompt.md': opening })
  const run = await world.action(LIMIT)
  expect(run.outputs).toMatchObject({ status: 'failed', delta: '-2' })
  const sawTicket = world.api.servedTo('judge').map((request) => {
    const { variable = '', prompt = '' } = sectionsOf(request)
    return /Ticket \d/.test(variable + prompt)
  })
  expect(sawTicket).toEqual(Array(12).fill(true))
})

it('a case with no task is judged against the prompt of each side', async () => {
  const world = await mergedWith(suiteOf([{ text: 'Hi' }], '', 'Translate: {{text}}'))
  world.write({ 'prompt.md': 'Shout: {{text}}' })
  await world.action()
  expect(world.api.servedTo('judge').map((request) => sectionsOf(request).prompt)).toEqual([
    'Shout: Hi',
    'Translate: Hi',
  ])
})

it('a case that the base cannot render is named, and the others are compared', async () => {
  const withTone = jsonCases(6, () => ({ tone: 'dry' }))
  const world = await mergedWith(suiteOf(withTone, '', 'In a {{tone}} tone: {{task}}'))
  world.write({ ...CARELESS, 'cases.json': [...withTone, { id: 'toneless', task: 'New', format: 'json' }] })
  const run = await world.action(LIMIT)
  expect(run.outputs).toMatchObject({ status: 'failed', delta: '-1.5' })
  expect(run.results.comparison.cases.map(({ id }) => id)).toEqual(withTone.map(({ id }) => id))
  expect(run.comment).toContain('the base cannot answer them (1 case): toneless')
})

it('the base keeps a shared variable that the pull request removed', async () => {
  const world = await mergedWith(suiteOf(jsonCases(6), 'vars: {tone: dry}', 'In a {{tone}} tone: {{task}}'))
  world.write({ ...suiteOf(jsonCases(6)), ...CARELESS })
  expect((await world.action(LIMIT)).outputs.status).toBe('failed')
})

it('stored outputs are paired by what was asked, when another column changes their ids', async () => {
  const rows = (answer, latency) =>
    Array.from({ length: 6 }, (_, index) => ({
      task: `Task ${index}`,
      format: 'json',
      answer,
      latency_ms: latency + index,
    }))
  const world = await mergedWith({
    'dualgrade.yml': 'dataset: a.json\noutput-field: answer',
    'a.json': rows('"good"', 100),
  })
  world.write({ 'a.json': rows('"worse"', 200).toReversed() })
  const { results } = await world.action(LIMIT)
  // The id that version 1.0 gave this row.
  expect(results.results[0].id).toBe('task-5-f5fe89')
  expect(results).toMatchObject({
    status: 'failed',
    notes: [],
    comparison: { delta: -1.5, changed: ['outputs'] },
  })
})

it.each([
  ['a variable', { q: 'Hard' }, { q: 'Easy' }, 'Task edited (1 case): hard.'],
  [
    'an earlier turn of its messages',
    ...['Hard', 'Easy'].map((content) => ({
      q: 'Q',
      messages: [
        { role: 'user', content },
        { role: 'assistant', content: 'Yes?' },
        { role: 'user', content: 'Q' },
      ],
    })),
    'Task edited (1 case): hard.',
  ],
  [
    'its own system prompt',
    ...['Hard', 'Easy'].map((content) => ({
      q: 'Q',
      messages: [
        { role: 'system', content },
        { role: 'user', content: 'Q' },
      ],
    })),
    "A case's own system prompt or tools edited (1 case): hard. The comparison uses today's on both sides, so it does not measure this. To compare them, move them to the system and tools settings.",
  ],
  [
    'a tag that the workflow selects',
    { q: 'Q', tags: 'gate' },
    { q: 'Q', tags: 'other' },
    'No longer selected by tags (1 case): hard.',
  ],
])('the reviewer is told when a case changes %s', async (_what, before, after, note) => {
  const suite = (row) =>
    suiteOf(
      [
        { id: 'hard', tags: 'gate', ...row },
        { id: 'b', q: 'B', tags: 'gate' },
      ],
      '',
      '{{q}}',
    )
  const world = await mergedWith(suite(before))
  world.write(suite(after))
  const { comment, results } = await world.action({ tags: 'gate' })
  expect(comment).toContain(note)
  expect(results.notes).toEqual([note])
})

it('identical cases are one piece of evidence', async () => {
  const world = await mergedWith(suiteOf(jsonCases(6, () => ({ task: 'The same' }))))
  world.write(CARELESS)
  const run = await world.action(LIMIT)
  expect(run.results).toMatchObject({
    status: 'passed',
    comparison: { delta: -1.5, p_value: 0.5 },
    summary: { interval: null },
  })
  expect(run.warnings).toContain('Identical to an earlier case')
})

it('a base whose every request is rejected is not compared', async () => {
  const world = await merged(5, 0, 'max-tokens: 99999')
  world.api.intercept = ({ max_tokens: limit }) => {
    if (limit > 64_000) throw apiError(400, 'max_tokens: 99999 > 64000')
  }
  world.write(suiteOf(jsonCases(5)))
  const run = await world.action(LIMIT)
  expect(run.outputs).toMatchObject({ status: 'passed', delta: '' })
  expect(run.comment).toMatch(/\(not compared\).*99999 &gt; 64000|\(not compared\).*99999 \\?> 64000/s)
})

it('a base that is partly ungraded counts against max-errors', async () => {
  const world = await merged(7)
  world.write(CARELESS)
  world.api.intercept = ({ messages }) => {
    if (/^Write.*Task [01]$/.test(messages[0].content)) throw apiError(400)
  }
  expect((await world.action({ ...LIMIT, 'max-errors': 1 })).outputs.status).toBe('incomplete')
  const allowed = await world.action({ ...LIMIT, 'max-errors': 2 })
  expect(allowed.outputs.status).toBe('failed')
  expect(allowed.comment).toContain('Not compared: case-0, case-1')
})

it.each(['pull_request', 'schedule'])(
  'text that moves to the system prompt is a change of prompt, on %s',
  async (event) => {
    const world = await mergedWith(suiteOf(jsonCases(6), '', 'Be brief.\n\n{{task}}'))
    world.api.model = (_, { system }) => (system ? '"worse"' : '"good"')
    const run = () => world.action({ ...LIMIT, 'badge-branch': 'badges' }, { event })
    await run()
    world.write({ ...suiteOf(jsonCases(6), 'system: system.md', '{{task}}'), 'system.md': 'Be brief.\n' })
    const { summary, outputs } = await run()
    expect(outputs.status).toBe('failed')
    expect(summary).not.toContain('this is drift')
    expect(summary).toContain('Changed: prompt.')
    // The history keeps no prompt to show.
    expect(/```diff\n.*^\+ ?\[system\]/ms.test(summary)).toBe(event === 'pull_request')
  },
)

it('gives the cost of each side', async () => {
  const world = await merged(2, 0, 'model: claude-opus-5')
  world.write(suiteOf(jsonCases(2)))
  const { comment, results } = await world.action()
  // Each side's model, and the judge.
  expect(comment.match(/\d+ calls(?=,)/g)).toEqual(['2 calls', '2 calls', '2 calls'])
  expect(comment).toMatch(/model claude-haiku-5-5: .*base's model claude-opus-5: /)
  expect(results.base).toMatchObject({ model: 'claude-opus-5', usage: { model: { calls: 2 } } })
  const onBase = results.base.usage.model.cost_usd
  expect(comment).toContain(
    `This side cost ${dollars(results.summary.cost_usd - onBase)}, and the base ${dollars(onBase)}.`,
  )
})
