// Whatever the user wrote is sent, applied, or refused with its line.
import { describe, expect, it } from 'vitest'
import { judgeInputsOf, planOf, promptsOf, refusalOf, requestsOf, suiteOf } from '../support/fixtures.js'
import { png } from '../support/media.js'
import { pullRequest } from '../support/pull-request.js'

const user = (content) => ({ role: 'user', content })
const assistant = (content) => ({ role: 'assistant', content })
const HISTORY = [user('Who wrote Emma?'), assistant('Jane Austen.')]
const sent = async (files, given = {}) => requestsOf(await planOf(files, given))[0].messages
const checksOf = (plan) => plan.cases.map(({ rules }) => rules.checks)

describe('a conversation and a prompt', () => {
  it.each(['{{question}}', '{{task}}'])('sends the history, and then %s', async (prompt) => {
    const plan = await planOf(
      suiteOf([{ messages: HISTORY, question: 'When?', criteria: '1815' }], '', prompt),
    )
    expect(requestsOf(plan)[0].messages).toEqual([...HISTORY, user('When?')])
    expect(judgeInputsOf(plan)[0].task).toBe('When?')
    expect(judgeInputsOf(plan)[0].variables.at(-1)[1]).toContain('Jane Austen.')
    expect(plan.warnings).toEqual([])
    expect(plan.cases[0].testCase.id).toMatch(/^who-wrote-emma-/)
  })

  it('sends a last question that the prompt does not print', async () => {
    const files = suiteOf([{ messages: [HISTORY[0]], doc: 'A list' }], '', 'Use {{doc}}')
    expect(await sent(files)).toEqual([HISTORY[0], user('Use A list')])
  })

  it('adds the prompt to a last question that is only an image', async () => {
    const image = { type: 'image', source: { type: 'url', url: 'https://example.com/a.png' } }
    const files = suiteOf([{ messages: [user([image])], doc: 'A list' }], '', '{{doc}}')
    expect(await sent(files)).toEqual([user([image, { type: 'text', text: 'A list' }])])
  })

  it('keeps the question when only the system prompt has a variable', async () => {
    const files = suiteOf([{ messages: HISTORY, tone: 'dry' }], 'system: system.md', 'Be brief.')
    expect(await sent({ ...files, 'system.md': 'Be {{tone}}.' })).toEqual([user('Be brief.'), HISTORY[0]])
  })

  it.each(['{{task}}', '{{question}}'])('sends the last question once when %s prints it', async (name) => {
    const files = suiteOf([{ messages: HISTORY, question: 'Who wrote Emma?' }], '', `Q: ${name}`)
    expect(await sent(files)).toEqual([user('Q: Who wrote Emma?')])
  })
})

describe('a placeholder in the settings', () => {
  const cases = [
    { task: 'a', banned: 'refund', city: 'Oslo' },
    { task: 'b', banned: ['x', 'y'], city: 'Rome' },
    { task: 'c', banned: '', city: 'Bern' },
  ]

  it('is filled from the case, where a list gives several texts and a blank gives none', async () => {
    const settings = 'checks: {excludes: "{{banned}}"}\ncriteria: ["Names {{city}}", Is short]'
    const plan = await planOf(suiteOf(cases, settings, '{{task}}'))
    expect(checksOf(plan)).toEqual([{ excludes: ['refund'] }, { excludes: ['x', 'y'] }, {}])
    expect(judgeInputsOf(plan)[1].criteria).toEqual(['Names Rome', 'Is short'])
  })

  it('is filled for the base too, also in an edited case, a new one, or a column that it lacks', async () => {
    const checks = 'checks: {iexcludes: "{{banned}}"}\n'
    const row = (id, banned, more = {}) => ({ id, task: `Task ${id} ${banned}`, banned, ...more })
    const city = { city: 'Oslo' }
    const { run } = await pullRequest(
      suiteOf([row('a', 'x'), row('b', 'old')], checks, '{{task}}'),
      suiteOf(
        [row('a', 'x', city), row('b', 'new', city), row('c', 'z', city)],
        `${checks}criteria: In {{city}}`,
        'Now {{task}}',
      ),
    )
    const { plan } = await run()
    expect(checksOf(plan.base)).toEqual([{ iexcludes: ['x'] }, { iexcludes: ['new'] }, { iexcludes: ['z'] }])
    expect(plan.base.cases.map(({ criteria }) => criteria)).toEqual([['In Oslo'], ['In Oslo'], ['In Oslo']])
  })

  it('fails an output that has the text, in any letter case', async () => {
    const rows = ['refund', 'other'].map((banned) => ({ id: banned, banned, out: 'A REFUND' }))
    const settings =
      'dataset: a.json\noutput-field: out\njudge-model: none\nchecks: {iexcludes: "{{banned}}"}'
    const { run } = await pullRequest({ 'dualgrade.yml': settings, 'a.json': rows })
    expect((await run()).summary.score).toBe(5)
  })

  it('keeps a number, and applies only where the check fits', async () => {
    const rows = [
      { task: 'a', format: 'json', answer: 20 },
      { task: 'b', answer: 1 },
    ]
    const plan = await planOf(suiteOf(rows, 'checks: {fields: {total: "{{answer}}"}}', '{{task}}'))
    expect(checksOf(plan)).toEqual([{ fields: ['{"total":20}'] }, {}])
    expect(plan.warnings).toEqual([])
  })

  it("reads a table's cell as text, unless a filter says otherwise", async () => {
    const files = {
      'dualgrade.yml':
        'checks:\n  fields: {total: "{{total | int}}", code: "{{code}}"}\n  excludes: "{{Bad Words}}"',
      'a.csv': 'task,format,total,code,Bad Words\na,json,20,007,"[""x"", ""y""]"',
      'p.md': '{{task}}',
    }
    const plan = await planOf(files, { dataset: 'a.csv', prompt: 'p.md' })
    expect(checksOf(plan)).toEqual([{ fields: ['{"total":20,"code":"007"}'], excludes: ['x', 'y'] }])
  })

  it('can name the reference, or be written as text', async () => {
    const settings = 'checks: {contains: "{{expected}}", excludes: "{% raw %}{{name}}{% endraw %}"}'
    const plan = await planOf(suiteOf([{ task: 'a', ideal: '007' }], settings, '{{task}}'))
    expect(checksOf(plan)).toEqual([{ contains: ['007'], excludes: ['{{name}}'] }])
  })

  it.each([
    ['criteria: "Names {{town}}"', /^cases.json:2: the setting criteria .* "town"/],
    ['checks: {excludes: "{{town}}"}', /^cases.json:2: the setting checks .* "town"/],
    ['checks:\n  excludes: {{banned}}', /^dualgrade.yml:3: checks.excludes has a placeholder with no quotes/],
  ])('is refused in %j', async (settings, message) => {
    expect(await refusalOf(suiteOf(cases, settings, '{{task}}'))).toMatch(message)
  })
})

describe('placeholders of two styles', () => {
  const cases = [{ language: 'en', claim: 'Ice floats', id: 'a' }]

  it.each([
    ['', {}],
    ['vars: {claim: x}', { 'cases.json': [{ language: 'en' }] }],
  ])('are refused', async (settings, files) => {
    const suite = { ...suiteOf(cases, settings, 'In {{ language }}:\n{claim}'), ...files }
    expect(await refusalOf(suite)).toMatch(/^prompt.md:2: \{claim\} .* Python's .* Jinja's .* \{\{claim\}\}/)
  })

  it.each([
    ['', '{{language}} {{claim}} {claim}'],
    ['', '{{language}} /users/{id} {other}'],
    ['', '{{language}} {% raw %}{claim}{% endraw %}'],
    ['template: jinja', '{{language}} {claim}'],
  ])('are text with %j in %s', async (settings, prompt) => {
    expect(await refusalOf(suiteOf(cases, settings, prompt))).toBe('It was accepted.')
  })

  it.each(['{default:0}', '{margin:0px}', '{a:1,b:2}'])('leave %s in a code sample', async (code) => {
    const files = { ...suiteOf(cases, 'system: system.md', '{claim}'), 'system.md': `f(${code})` }
    const plan = await planOf(files)
    expect(JSON.stringify(requestsOf(plan)[0].system)).toContain(`f(${code})`)
    expect(plan.warnings).toEqual([])
  })

  it('do not hide a width on a real field', async () => {
    expect(await refusalOf(suiteOf(cases, '', '{language} {claim:20}'))).toContain('{claim:20} (prompt.md:1)')
  })
})

describe("another tool's grading", () => {
  const planFor = (cases) => planOf(suiteOf(cases, '', '{{q}}'))

  it('is applied under vars', async () => {
    const vars = { q: 'a', assert: [{ type: 'contains', value: 'x' }], checks: { excludes: 'z' } }
    const plan = await planFor([{ vars, assert: [{ type: 'contains', value: 'y' }] }])
    expect(checksOf(plan)).toEqual([{ contains: ['y', 'x'], excludes: ['z'] }])
  })

  it('includes g-eval and not-icontains', async () => {
    const assert = [
      { type: 'g-eval', value: ['Is kind', 'Is short'] },
      { type: 'not-icontains', value: 'Sorry' },
      { type: 'not-icontains-any', value: ['a', 'b'] },
    ]
    const plan = await planFor([{ vars: { q: 'a' }, assert }])
    expect(plan.cases[0].criteria).toEqual(['Is kind', 'Is short'])
    expect(checksOf(plan)).toEqual([{ iexcludes: ['Sorry', 'a', 'b'] }])
    expect(plan.warnings).toEqual([])
  })

  it("includes pydantic-evals' evaluators, of the case and of the file", async () => {
    const evaluators = [
      { LLMJudge: { rubric: 'Is kind' } },
      { Contains: { value: 'p', case_sensitive: false } },
    ]
    const plan = await planFor({
      cases: [{ q: 'a', expected_output: 'Paris', evaluators }],
      evaluators: ['EqualsExpected', { LLMJudge: 'Is short' }, { MaxDuration: 2 }],
    })
    expect(plan.cases[0].criteria).toEqual(['Is kind', 'Is short'])
    expect(checksOf(plan)).toEqual([{ icontains: ['p'], equals: ['Paris'] }])
    expect(plan.warnings).toEqual(['cases.json:3: the evaluator MaxDuration is not applied. (1 case)'])
  })

  it.each(['truth', 'Truth Value'])('is named in the column %s', async (name) => {
    expect((await planFor([{ q: 'a', [name]: 'b' }])).warnings[0]).toContain(
      `"${name}" looks like a reference`,
    )
  })

  it('is refused beside the list of cases', async () => {
    const files = suiteOf({ criteria: 'Is kind', cases: [{ q: 'a' }] }, '', '{{q}}')
    expect(await refusalOf(files)).toMatch(/^cases.json:2: "criteria" is beside the list/)
  })
})

describe('an image in a message', () => {
  const data = png().toString('base64')
  const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data } }
  const withBlock = (block) => ({ 'in/a.json': [{ messages: [user([block])] }], 'in/dot.png': png() })

  it.each([
    { type: 'image', image: 'dot.png' },
    { type: 'image', path: 'file://dot.png' },
    { type: 'image', source_type: 'base64', mime_type: 'image/jpeg', data },
    { type: 'image_url', image_url: { url: 'dot.png' } },
  ])('is read from a case (%#)', async (block) => {
    const plan = await planOf(withBlock(block), { dataset: 'in/a.json' })
    const { source } = requestsOf(plan)[0].messages[0].content[0]
    expect(source.media_type).toBe('image/png')
    expect(await source.data.read()).toEqual(png())
    expect(judgeInputsOf(plan)[0].attachments).toHaveLength(1)
  })

  it.each([
    [{ type: 'image', image: 'gone.png' }, 'in/a.json:2: there is no file in/gone.png'],
    [{ type: 'image' }, 'in/a.json:2: a block of type image has no "source"'],
  ])('is refused as %j', async (block, message) => {
    expect(await refusalOf(withBlock(block), { dataset: 'in/a.json' })).toContain(message)
  })

  it.each([
    { type: 'image', image: 'dot.png' },
    { type: 'image', image: '{{pic}}' },
    { type: 'image_url', image_url: { url: 'data:image/jpeg;base64,{{pic}}' } },
    { type: 'image', source: { type: 'base64', media_type: 'image/gif', data: '{{pic}}' } },
  ])('has the type of its bytes in a prompt with %j', async (block) => {
    const files = {
      'a.json': [{ task: 'a', pic: data }],
      'p/chat.json': [user([block, { type: 'text', text: '{{task}}' }])],
      'p/dot.png': png(),
    }
    expect((await sent(files, { dataset: 'a.json', prompt: 'p/chat.json' }))[0].content[0]).toEqual(image)
  })
})

describe("a skill's evals.json", () => {
  const dataset = 'skills/sum/evals/evals.json'
  const evals = [
    {
      id: 0,
      prompt: 'Add them',
      expected_output: 'A total',
      files: ['evals/n.csv'],
      expectations: ['Says 3'],
    },
    { id: 1, prompt: 'Add none', files: [], assertions: [{ text: 'Says 0' }] },
  ]
  const files = { [dataset]: { skill_name: 'sum', evals }, 'skills/sum/evals/n.csv': '1,2' }

  it('gives criteria, and the paths of its files to a command', async () => {
    const plan = await planOf(files, { dataset, command: 'true' })
    expect(plan.cases.map(({ testCase }) => [testCase.id, testCase.fields.get('files')])).toEqual([
      ['0', ['skills/sum/evals/n.csv']],
      ['1', []],
    ])
    expect(judgeInputsOf(plan)).toMatchObject([
      { task: 'Add them', criteria: ['A total', 'Says 3'], expected: undefined },
      { task: 'Add none', criteria: ['Says 0'] },
    ])
    expect(plan.warnings).toEqual([])
  })

  it("gives paths inside a fixture, and ids that differ from another skill's", async () => {
    const plan = await planOf(files, { dataset, command: 'true', fixture: 'skills' })
    const [{ testCase }] = plan.cases
    expect([testCase.id, testCase.fields.get('files')]).toEqual(['sum-0', ['sum/evals/n.csv']])
    expect(await refusalOf(files, { dataset, command: 'true', fixture: 'repo' })).toContain(
      'outside the fixture',
    )
    expect(await refusalOf(files, { dataset, fixture: 'repo' })).toContain('Set command or function')
  })

  it.each([
    ['skills/sum/t.json', { should_trigger: 'often' }, 'true', 'must be true or false'],
    ['skills/sum/t.json', { checks: { calls: 'Read' } }, 'true', 'which this case has too'],
    ['skills/sum/t.json', {}, undefined, 'needs an agent'],
    ['evals/t.json', {}, 'true', 'names no skill'],
  ])('refuses a should_trigger that it cannot apply (%#)', async (file, own, command, message) => {
    const rows = [{ query: 'Add them', should_trigger: true, ...own }]
    expect(await refusalOf({ [file]: rows }, { dataset: file, command })).toContain(message)
  })

  it('gives their content to a prompt, which must send it', async () => {
    const given = { dataset, prompt: 'p.md' }
    const refusal = await refusalOf({ ...files, 'p.md': '{{task}}' }, given)
    expect(refusal).toContain(`${dataset}:4: this case has "files"`)
    const plan = await planOf({ ...files, 'p.md': `{{task}}${refusal.split('Add to it:')[1]}` }, given)
    expect(promptsOf(plan)).toEqual(['Add them evals/n.csv: 1,2', 'Add none '])
  })
})

describe('a list of messages', () => {
  const line = JSON.stringify([user('Hi')])

  it.each([
    ['a.jsonl', `${line}\n${line}\n`, 2],
    ['a.json', `${line}\n${line}\n`, 2],
    ['a.json', `[${line},\n${line}]`, 2],
    ['a.jsonl', `${line}\n`, 1],
  ])('is a case in %s (%#)', async (dataset, text, size) => {
    expect(promptsOf(await planOf({ [dataset]: text }, { dataset }))).toEqual(Array(size).fill('Hi'))
  })
})

describe('a refusal names the cause of', () => {
  const loop = '{% for turn in history %}'

  it.each([
    ['p.json', `[\n${loop}\n{"role": "user", "content": "{{turn}}"},\n{% endfor %}\n]`, 'p.json:2: a loop'],
    ['p.yml', `- role: system\n  content: a\n${loop}\n- role: user\n{% endfor %}`, 'p.yml:3: a loop'],
    ['p.json', '[{"role": "user" "content": "{{task}}"}]', 'p.json:1: not valid JSON'],
    ['p.py:build', undefined, 'write p.py#build'],
    ['app/p.ts::build', undefined, 'write app/p.ts#build'],
  ])('%s (%#)', async (prompt, text, message) => {
    expect(await refusalOf({ ...suiteOf(), ...(text && { [prompt]: text }) }, { prompt })).toContain(message)
  })

  it('a logged row, and its advice works', async () => {
    const log = { 'a.json': [{ request: { system: 'Be dry.', messages: [user('Hi')] }, response: 'Hello' }] }
    const advice = 'fields: {messages: request.messages, system: request.system}'
    const given = { dataset: 'a.json' }
    expect(await refusalOf(log, given)).toContain(advice)
    expect(await refusalOf({ ...log, 'p.md': '{{task}}' }, { ...given, prompt: 'p.md' })).toContain(advice)
    const [request] = requestsOf(await planOf({ ...log, 'dualgrade.yml': advice }, given))
    expect(request).toMatchObject({ system: 'Be dry.', messages: [user('Hi')] })
    const partial = await planOf({ ...log, 'dualgrade.yml': 'fields: {messages: request.messages}' }, given)
    expect(partial.warnings.join()).toContain('request.system is not sent')
  })
})
