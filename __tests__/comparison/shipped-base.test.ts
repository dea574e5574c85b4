// Ordinary pull requests, each in a harmless and a worse version. The base must run as it shipped.
import { describe, expect, it } from 'vitest'
import { apiError } from '../support/anthropic-rules.js'
import { jsonCases, suiteOf } from '../support/fixtures.js'
import { grade, GREEN, isCareless, RED, rows } from '../support/verdicts.js'

const CASES = jsonCases(25)
const SUITE = suiteOf(CASES)
const tickets = (columns) => rows(25, (index) => ({ ticket: `Ticket ${index}`, ...columns(index) }))

describe.each([
  ['harmless', 'Kindly', 'claude-opus-5', GREEN],
  ['worse', 'Carelessly', 'claude-haiku-4-5', RED],
])('a %s pull request', (_version, manner, model, verdict) => {
  it('edits a vars file', async () => {
    const base = suiteOf(CASES, 'vars: {guide: {file: guide.md}}', '{{guide}} {{task}}')
    const results = await grade({ ...base, 'guide.md': 'Answer.' }, { 'guide.md': `${manner} answer.` })
    expect(results).toMatchObject({ ...verdict, changes: ['vars: guide.md'] })
  })

  it('edits the system turn of a chat dataset', async () => {
    const chats = (system) => ({
      'dualgrade.yml': 'dataset: chats.json',
      'chats.json': rows(25, (index) => ({
        messages: [
          { role: 'system', content: system },
          { role: 'user', content: `Question ${index}` },
        ],
      })),
    })
    const results = await grade(chats('Answer.'), chats(`${manner} answer.`))
    expect(results).toMatchObject({ ...verdict, changes: ['25 edited cases'] })
  })

  it('renames a JSON key in the prompt and in its schema check', async () => {
    const suite = (key, word) =>
      suiteOf(CASES, `checks: {schema: {type: object, required: [${key}]}}`, `${word} give ${key}: {{task}}`)
    const answer = (prompt) =>
      JSON.stringify({ [/give (\w+)/.exec(prompt)[1]]: isCareless(prompt) ? 'worse' : 'good' })
    const results = await grade(suite('label', 'Now'), suite('category', manner), {
      script: { model: answer },
    })
    expect(results).toMatchObject(verdict)
    expect(results.comparison.base_score).toBe(10)
  })

  it('adds a feature with 5 cases that the base fails', async () => {
    const cases = jsonCases(30, (index) => (index < 25 ? {} : { task: `Refund ${index}` }))
    function answer(prompt) {
      if (prompt.includes('Refund')) return prompt.includes('refunds') ? '"good"' : 'I cannot.'
      return isCareless(prompt) ? '"worse"' : '"good"'
    }
    const results = await grade(SUITE, suiteOf(cases, '', `${manner}, also refunds: {{task}}`), {
      script: { model: answer },
    })
    expect(results).toMatchObject(verdict === RED ? RED : { status: 'passed' })
    expect(results.changes).toContain('5 new cases')
  })

  it.each([
    ['the prompt', '', 'dry'],
    ['vars, under a new name', 'vars: {style: dry}', '{{style}}'],
  ])('deletes a column and writes its value in %s', async (_where, settings, tone) => {
    const base = suiteOf(
      tickets(() => ({ tone: 'dry' })),
      '',
      'Be {{tone}}: {{ticket}}',
    )
    const results = await grade(
      base,
      suiteOf(
        tickets(() => ({})),
        settings,
        `${manner} be ${tone}: {{ticket}}`,
      ),
    )
    expect(results).toMatchObject(verdict)
    expect(results.comparison.cases).toHaveLength(25)
    expect(results.changes).toContain('columns: −tone')
  })

  it('drops a yes/no column, and adds an unrelated one', async () => {
    const suite = (column, isSet) =>
      suiteOf(
        tickets((index) => ({ [column]: isSet(index) ? 'yes' : 'no' })),
        '',
        `${column}={{${column}}} {{ticket}}`,
      )
    // Only in the worse version does the answer need the column.
    const answer = (prompt) => (verdict === GREEN || prompt.includes('vip=') ? '"good"' : '"worse"')
    const results = await grade(
      suite('vip', (index) => index % 2),
      suite('seen', (index) => index % 3),
      {
        script: { model: answer },
      },
    )
    expect(results).toMatchObject(verdict)
    expect(results.sent).toEqual(expect.arrayContaining(['vip=no Ticket 2', 'vip=yes Ticket 3']))
    expect(results.changes).toContain('columns: −vip, +seen')
  })

  it('replaces a column with one value in vars', async () => {
    const prompt = '{{tone}} {{ticket}}'
    const base = suiteOf(
      tickets((index) => ({ tone: `Tone ${index}` })),
      '',
      prompt,
    )
    const results = await grade(
      base,
      suiteOf(
        tickets(() => ({})),
        `vars: {tone: ${manner}}`,
        prompt,
      ),
    )
    expect(results).toMatchObject({ ...verdict, changes: ['vars: tone', 'columns: −tone'] })
  })

  it('repairs the one case whose request the API rejects at the base', async () => {
    function intercept({ messages }) {
      if (/^Write.*Task 0$/.test(messages[0].content)) throw apiError(400, 'prompt is too long')
    }
    const results = await grade(SUITE, { 'prompt.md': `${manner}: {{task}}` }, { script: { intercept } })
    expect(results).toMatchObject({ ...verdict, note_kinds: ['partly-compared'] })
    expect(results.notes[0]).toContain('case-0')
    expect(results.comparison.cases).toHaveLength(24)
  })

  it.each(['claude-opus-5', 'claude-sonnet-5'])(
    'moves the model %s from an input into the file',
    async (own) => {
      // The default model is weak here, so a base that ran on it would hide the drop.
      const answer = (prompt, request) =>
        request.model === own && !isCareless(prompt) ? '"good"' : '"worse"'
      const results = await grade(SUITE, suiteOf(CASES, `model: ${own}`, `${manner}: {{task}}`), {
        baseInputs: { model: own },
        script: { model: answer },
      })
      expect(results).toMatchObject({ ...verdict, changes: ['prompt: prompt.md'] })
    },
  )

  it('changes the model input', async () => {
    const results = await grade(SUITE, {}, { inputs: { model }, baseInputs: { model: 'claude-sonnet-5' } })
    expect(results).toMatchObject({ ...verdict, changes: [`model: claude-sonnet-5 → ${model}`] })
  })

  it.each(['prompt', 'system'])('points the %s input at another file', async (input) => {
    const end = input === 'prompt' ? ' {{task}}' : ''
    const base = { ...SUITE, 'a.md': `Answer.${end}`, 'b.md': `${manner} answer.${end}` }
    const results = await grade(base, {}, { inputs: { [input]: 'b.md' }, baseInputs: { [input]: 'a.md' } })
    expect(results).toMatchObject({ ...verdict, changes: [`${input}: a.md → b.md`] })
  })

  it('renames the constant that the prompt input names', async () => {
    const results = await grade(
      { ...SUITE, 'prompts.py': 'OLD = "Answer {task}"\n' },
      { 'prompts.py': `NEW = "${manner} answer {task}"\n` },
      { inputs: { prompt: 'prompts.py#NEW' }, baseInputs: { prompt: 'prompts.py#OLD' } },
    )
    expect(results).toMatchObject(verdict)
  })
})
