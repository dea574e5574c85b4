// Which cases are compared, and how each side of a pair is graded.
import { describe, expect, it } from 'vitest'
import { sectionsOf } from '../support/anthropic.js'
import { CARELESS } from '../support/drop.js'
import { jsonCases, suiteOf } from '../support/fixtures.js'
import { grade, GREEN, isCareless, RED, rows, UNMEASURED } from '../support/verdicts.js'

describe('rows with no id', () => {
  it('pair by their values under any names, and an edited one does not', async () => {
    const before = rows(7, (index) => ({ ticket: `Ticket ${index}`, lang: 'en' }))
    const after = rows(7, (index) => ({ tongue: 'en', body: `Ticket ${index}${index ? '' : '!'}` }))
    const results = await grade(
      suiteOf(before, '', 'In {{lang}}: {{ticket}}'),
      suiteOf(after, '', 'Carelessly in {{tongue}}: {{body}}'),
    )
    expect(results).toMatchObject(RED)
    expect(results.comparison.cases).toHaveLength(6)
    expect(results.changes).toEqual(expect.arrayContaining(['1 new case', '1 removed case']))
    expect(results.note_kinds).toContain('partly-compared')
  })

  it('pair by their task, and the base keeps its own columns', async () => {
    const languages = ['en', 'de']
    const suite = (from, to) =>
      suiteOf(
        rows(6, (index) => ({
          task: `Task ${index}`,
          [to]: languages[1 - (index % 2)],
          [from]: languages[index % 2],
        })),
        '',
        `{{task}}: {{${from}}} to {{${to}}}`,
      )
    const results = await grade(suite('from', 'to'), suite('source', 'goal'))
    expect(results).toMatchObject(GREEN)
    expect(results.sent).toHaveLength(6)
  })

  it('do not pair when two of them match alike', async () => {
    const suite = (column, word) =>
      suiteOf(
        rows(6, (index) => ({ task: 'The same', [column]: `${column} ${index}` })),
        '',
        `${word} {{task}} {{${column}}}`,
      )
    expect(await grade(suite('ticket', 'Do'), suite('mail', 'Carelessly'))).toMatchObject(UNMEASURED)
  })

  it.each([
    ['ticket', 'body'],
    ['ticket', 'question'],
    ['question', 'ticket'],
  ])('pair stored outputs when %s is renamed to %s', async (before, after) => {
    const suite = (column, answer) =>
      suiteOf(
        rows(6, (index) => ({ [column]: `Ticket ${index}`, answer })),
        'output-field: answer',
        `{{${column}}}`,
      )
    expect(await grade(suite(before, '"good"'), suite(after, '"worse"'))).toMatchObject(RED)
  })

  it('pair stored outputs when another column changes their ids', async () => {
    const stored = (answer, latency) =>
      rows(6, (index) => ({ task: `Task ${index}`, answer, latency_ms: latency + index }))
    const results = await grade(
      { 'dualgrade.yml': 'dataset: a.json\noutput-field: answer', 'a.json': stored('"good"', 100) },
      { 'a.json': stored('"worse"', 200).toReversed() },
    )
    expect(results).toMatchObject({ ...RED, notes: [], changes: ['outputs'] })
    // The id that version 1.0 gave this row.
    expect(results.results[0].id).toBe('task-5-f5fe89')
  })
})

it('cases with ids pair when a column is renamed and most rows are deleted', async () => {
  const suite = (size, column, word) =>
    suiteOf(
      jsonCases(size, (index) => ({ [column]: `Note ${index}` })),
      '',
      `${word} {{${column}}}`,
    )
  expect(await grade(suite(30, 'note', 'Answer'), suite(6, 'hint', 'Carelessly'))).toMatchObject(RED)
})

it("the base is asked an edited case's new question", async () => {
  const edited = jsonCases(6, (index) => (index ? {} : { task: 'Edited' }))
  const results = await grade(suiteOf(jsonCases(6)), { 'cases.json': edited, ...CARELESS })
  expect(results).toMatchObject(RED)
  expect(results.sent).toContain('Write json for: Edited')
  expect(results.sent).not.toContain('Write json for: Task 0')
})

it('a new case that the base cannot render is named, and the others are compared', async () => {
  const withTone = jsonCases(6, () => ({ tone: 'dry' }))
  const results = await grade(suiteOf(withTone, '', 'In a {{tone}} tone: {{task}}'), {
    ...CARELESS,
    'cases.json': [...withTone, { id: 'toneless', task: 'New', format: 'json' }],
  })
  expect(results).toMatchObject(RED)
  expect(results.comparison.cases.map(({ id }) => id)).toEqual(withTone.map(({ id }) => id))
  expect(results.notes).toContainEqual(expect.stringContaining('cannot answer 1 case: toneless'))
})

it('the base keeps a shared variable that the pull request removed', async () => {
  const base = suiteOf(jsonCases(6), 'vars: {tone: dry}', 'In a {{tone}} tone: {{task}}')
  expect(await grade(base, { ...suiteOf(jsonCases(6)), ...CARELESS })).toMatchObject(RED)
})

it.each([
  ['with a task', '{{task}}', (index) => ({ task: 'Summarise', ticket: `Ticket ${index}` })],
  ['with no task', '{{topic}}', (index) => ({ topic: `Topic ${index}`, ticket: `Ticket ${index}` })],
])('the judge sees a variable that only the base uses, for cases %s', async (_kind, opening, row) => {
  const seesTicket = ({ variable = '', prompt = '' }) => /Ticket \d/.test(variable + prompt)
  const script = {
    model: (prompt) => `"About ${/Ticket \d/.exec(prompt)?.[0] ?? 'nothing'}"`,
    judge: (sections) => (seesTicket(sections) && !/Ticket/.test(sections.output) ? 7 : 10),
  }
  const results = await grade(
    suiteOf(rows(6, row), '', `${opening}: {{ticket}}`),
    { 'prompt.md': opening },
    { script },
  )
  expect(results).toMatchObject(RED)
  expect(results.api.servedTo('judge').map((request) => seesTicket(sectionsOf(request)))).toEqual(
    Array(12).fill(true),
  )
})

it('the same output is a difference of 0, although the judge scores it otherwise', async () => {
  const results = await grade(
    suiteOf(
      rows(25, (index) => ({ text: `Text ${index}` })),
      '',
      'Old {{text}}',
    ),
    { 'prompt.md': 'New {{text}}' },
    {
      script: { judge: ({ prompt }) => (prompt.includes('New') ? 7 : 10) },
    },
  )
  expect(results).toMatchObject({ ...GREEN, summary: { score: 8.5 } })
})

it.each([
  ['Kindly', false],
  ['Carelessly', true],
])('advice to settle a comparison needs a case that scored lower: %s', async (word, isAdvised) => {
  const { comparison, comment } = await grade(suiteOf(jsonCases(3), 'repeats: 1'), {
    'prompt.md': `${word} {{task}}`,
  })
  expect([comparison.verdict, comment.includes('To settle it')]).toEqual(['unclear', isAdvised])
})

it('identical cases are one piece of evidence', async () => {
  const results = await grade(
    suiteOf(
      jsonCases(6, () => ({ task: 'The same' })),
      'repeats: 1',
    ),
    CARELESS,
  )
  expect(results).toMatchObject({ status: 'passed', comparison: { delta: -1.5, p_value: 0.5 } })
  expect(results.warnings.join()).toContain('Identical to an earlier case')
})

describe('a check that only one side has', () => {
  const CHECK = 'checks: {contains: absent}'
  const suite = (settings, word) => suiteOf(jsonCases(25), settings, `${word} {{task}}`)
  const script = { model: (prompt) => (isCareless(prompt) ? '"worse"' : `"good, ${prompt}"`) }
  const options = { script, inputs: { minScore: 0 } }

  it.each([
    ['added', '', CHECK],
    ['removed', CHECK, ''],
  ])('is left out of the difference when it is %s', async (_how, before, after) => {
    expect(await grade(suite(before, 'Do'), suite(after, 'Kindly'), options)).toMatchObject(GREEN)
    expect(await grade(suite(before, 'Do'), suite(after, 'Carelessly'), options)).toMatchObject(RED)
  })

  it('still counts in the score', async () => {
    const results = await grade(suite('', 'Do'), suite(CHECK, 'Kindly'), { script })
    expect(results).toMatchObject({ status: 'failed', reason_kinds: ['min-score'], summary: { score: 5 } })
  })
})

it.each([
  ['Clear', { status: 'passed' }],
  ['Vague', { status: 'failed', comparison: { base_score: 10, delta: -10 } }],
])('a renamed tool is checked under its own name on each side: %s', async (wording, verdict) => {
  const suite = (name, key, description) => ({
    ...suiteOf(
      jsonCases(6, () => ({ checks: { calls: name, fields: { [key]: 1 } } })),
      'tools: tools.json\njudge-model: none',
    ),
    'tools.json': [{ name, description, input_schema: { type: 'object', required: [key] } }],
  })
  const model = (_, { tools: [{ name, description, input_schema: schema }] }) =>
    description === 'Vague' ? 'No call.' : { calls: [{ name, input: { [schema.required[0]]: 1 } }] }
  const results = await grade(suite('track', 'id', 'Clear'), suite('track_order', 'order', wording), {
    script: { model },
    inputs: { minScore: 0 },
  })
  expect(results).toMatchObject(verdict)
  expect(results.comparison.base_score).toBe(10)
})

it('a reworded case that needs a renamed tool is named, and left out', async () => {
  const suite = (name) => ({
    ...suiteOf(
      jsonCases(6, (index) =>
        index ? { checks: { calls: 'refund' } } : { task: `Use ${name}`, checks: { calls: name } },
      ),
      'tools: tools.json\njudge-model: none',
      '{{task}}',
    ),
    'tools.json': [name, 'refund'].map((own) => ({ name: own, input_schema: { type: 'object' } })),
  })
  const model = (task) => ({ calls: [{ name: /Use (.*)/.exec(task)?.[1] ?? 'refund', input: {} }] })
  const results = await grade(suite('track'), suite('track_order'), { script: { model } })
  expect(results).toMatchObject({ status: 'passed', comparison: { delta: 0 } })
  expect(results.notes).toContainEqual(expect.stringContaining('cannot answer 1 case: case-0'))
})

describe('extract', () => {
  const EXTRACT = 'extract: answer'
  const [PLAIN, TAGS] = ['{{task}}', 'In <answer> tags: {{task}}']
  function model(prompt) {
    const answer = isCareless(prompt) ? '"worse"' : '"good"'
    return prompt.includes('<answer>') ? `Let me think.\n<answer>${answer}</answer>` : answer
  }
  const script = { model, judge: ({ output }) => (output === '"good"' ? 10 : 7) }

  it.each([
    ['adds it with the tags', ['', PLAIN], [EXTRACT, TAGS], 10, 0],
    ['adds both, and is worse', ['', PLAIN], [EXTRACT, `Carelessly ${TAGS}`], 10, -1.5],
    ['removes both, and is worse', [EXTRACT, TAGS], ['', `Carelessly ${PLAIN}`], 10, -1.5],
    ['adds only the setting', ['', PLAIN], [EXTRACT, PLAIN], 10, -9.5],
    ['removes only the setting', [EXTRACT, TAGS], ['', TAGS], 10, -6.5],
    ['adds the setting that the base lacked', ['', TAGS], [EXTRACT, TAGS], 3.5, 6.5],
  ])("is each side's own, when a pull request %s", async (_what, before, after, baseScore, delta) => {
    const results = await grade(suiteOf(jsonCases(5), ...before), suiteOf(jsonCases(5), ...after), { script })
    expect(results.comparison).toMatchObject({ base_score: baseScore, delta })
  })

  it("comes from the base's own input, when the pull request removes that", async () => {
    const results = await grade(suiteOf(jsonCases(5), '', TAGS), CARELESS, {
      script,
      baseInputs: { extract: 'answer' },
    })
    expect(results).toMatchObject(RED)
  })
})

it('the base gets the more lenient allow-fences, so that turning it on hides no drop', async () => {
  const model = (prompt) => `\`\`\`json\n${isCareless(prompt) ? '"worse"' : '"good"'}\n\`\`\``
  const head = { ...suiteOf(jsonCases(6), 'allow-fences: true'), ...CARELESS }
  expect(
    await grade(suiteOf(jsonCases(6), 'allow-fences: false'), head, { script: { model } }),
  ).toMatchObject(RED)
})
