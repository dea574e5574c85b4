import { describe, expect, it } from 'vitest'
import { judgeInputsOf, requestsOf, planOf, promptsOf, refusalOf } from '../support/fixtures.js'

const suite = (name, content, prompt = '{{task}}', settings = '') => ({
  'dualgrade.yml': `dataset: "${name}"\nprompt: prompt.md\n${settings}`,
  'prompt.md': prompt,
  [name]: content,
})

const casesOf = async (...parameters: Parameters<typeof suite>) =>
  (await planOf(suite(...parameters))).cases.map(({ testCase }) => testCase)

describe('a dataset as people save it', () => {
  it.each([
    ['a.json', '[{"task": "One, two", "format": "json"}, {"task": "Three", "format": "regex"}]'],
    [
      'a.json',
      '\ufeff[\r\n// note\r\n{"Task": "One, two", " FORMAT ": "JSON"},\r\n{"task": "Three", "format": "regex"},\r\n]',
    ],
    ['a.json', '{"cases": [{"task": "One, two", "format": "json"}, {"task": "Three", "format": "regex"}]}'],
    ['a.json', '{"task": "One, two", "format": "json"}\n{"task": "Three", "format": "regex"}'],
    [
      'a.jsonl',
      '\n{"question": "One, two", "format": "json"}\r\n\r\n{"question": "Three", "format": "regexp"}',
    ],
    ['a.yml', '- task: One, two\n  format: json\n- task: Three\n  format: regex\n-\n'],
    ['a.yaml', 'task: One, two\nformat: json\n---\ntask: Three\nformat: regex'],
    ['a.csv', 'task,format\n"One, two",json\nThree,regex'],
    ['a.CSV', '\ufeffTask ; Format\r\nOne, two;json\r\n;\r\nThree;regex\r\n\r\n'],
    ['a.csv', 'sep=;\ntask;format\nOne, two;json\nThree;regex'],
    ['a.csv', 'Our cases,,\n,,\ntask,format,\n"One, two",json,\nThree,regex,'],
    ['a.csv', 'task,format\r"One, two",json\rtask,format\rThree,regex'],
    ['a.csv', 'id, task, format\n, "One, two", json\n2,Three,  regex'],
    ['a.tsv', 'task\tformat\nOne, two\tjson\nThree\tregex\n'],
  ])('reads %s: %j', async (name, content) => {
    const { cases } = await planOf(suite(name, content))
    expect(cases.map(({ testCase, rules }) => [testCase.task, rules.format])).toEqual([
      ['One, two', 'json'],
      ['Three', 'regex'],
    ])
  })

  it.each([
    ['a.json', '[\n  {"task": "a"},\n\n  {\n"task": "b"}]', [2, 4]],
    ['a.jsonl', '{"task": "a"}\n\n{"task": "b"}', [1, 3]],
    ['a.yml', '# cases\n- task: |\n    a\n    a\n- task: b', [2, 5]],
    ['a.csv', 'task\n"a\na"\n\nb', [2, 5]],
  ])('knows the line of each case in %s', async (name, content, lines) => {
    expect((await casesOf(name, content)).map(({ place }) => place.line)).toEqual(lines)
  })

  it.each([
    ['a.yml', '- {task: x, zip: 007, price: 1.50, big: 12345678901234567890, user: {b: 1, a: [true, null]}}'],
    [
      'a.json',
      '[{"task": "x", "zip": "007", "price": 1.50, "big": 12345678901234567890, "user": {"b": 1, "a": [true, null]}}]',
    ],
    ['a.csv', 'task,zip,price,big,user\nx,007,1.50,12345678901234567890,"{""b"":1,""a"":[true,null]}"'],
  ])('sends the values of %s as they were typed', async (name, content) => {
    const plan = await planOf(suite(name, content, '{{zip}} {{price}} {{big}} {{user}}'))
    expect(promptsOf(plan)).toEqual(['007 1.50 12345678901234567890 {"b":1,"a":[true,null]}'])
  })

  it('reads a cell of bare JSON', async () => {
    expect(await casesOf('a.csv', 'task,expected\nx,{"answer":""}')).toMatchObject([
      { expected: '{"answer":""}' },
    ])
  })

  it('reads undoubled quotes in a cell as text, with a warning, where the row still fits its columns', async () => {
    const plan = await planOf(suite('a.csv', 'task,format\n"Say "hi" to all, twice",json\nNext,json'))
    expect(promptsOf(plan)).toEqual(['Say "hi" to all, twice', 'Next'])
    expect(plan.warnings).toEqual([expect.stringContaining('not doubled on line 2')])
  })

  it('warns of a column that the prompt uses and no case fills', async () => {
    const { warnings } = await planOf(suite('a.csv', 'task,schema\na,\nb,', '{{task}} {{schema}}'))
    expect(warnings).toEqual(['prompt.md: no case has a value for schema, which the prompt names.'])
  })

  it('reads every file of a glob, in order', async () => {
    const files = { ...suite('evals/*', ''), 'evals/b.csv': 'task\nb', 'evals/a.yml': '- task: a' }
    delete files['evals/*']
    expect(promptsOf(await planOf(files))).toEqual(['a', 'b'])
  })
})

describe("other tools' fields", () => {
  it("reads the course's nested inputs and list of criteria", async () => {
    const row = {
      prompt_inputs: { height: '180', format: 'table' },
      scenario: 'Tall',
      task_description: 'Plan meals',
      solution_criteria: ['a', 'b'],
    }
    const plan = await planOf(suite('a.json', [row], '{prompt_inputs["height"]} cm'))
    expect(promptsOf(plan)).toEqual(['180 cm'])
    expect(plan.cases[0].rules.format).toBe('text')
    expect(judgeInputsOf(plan)).toMatchObject([
      { task: 'Plan meals', criteria: ['a', 'b'], variables: [['height', '180']] },
    ])
  })

  it('takes neither language for a format nor output for an output', async () => {
    expect(await casesOf('a.json', [{ task: 'x', language: 'French', output: 'y' }])).toMatchObject([
      { format: undefined, output: undefined },
    ])
  })

  it('renames fields as the settings say', async () => {
    const cases = await casesOf('a.csv', 'Ask,Gold\nx,y', '{{task}}', 'fields: {task: ask, expected: gold}')
    expect(cases).toMatchObject([{ task: 'x', expected: 'y' }])
  })

  it('sends the messages of a chat case, with no prompt', async () => {
    const input = [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: 'Hi {{x}}' },
    ]
    const plan = await planOf(
      { 'a.jsonl': JSON.stringify({ input, ideal: 'Hello' }) },
      { dataset: 'a.jsonl' },
    )
    expect(requestsOf(plan)).toMatchObject([{ system: 'Be brief.', messages: [input[1]] }])
    expect(judgeInputsOf(plan)[0].expected).toBe('Hello')
  })

  it("maps promptfoo's assertions, and names those that it does not apply", async () => {
    const assertions = [
      ['llm-rubric', 'Is polite'],
      ['is-json'],
      ['contains', 'a'],
      ['icontains', 'B'],
      ['not-contains', 'c'],
      ['regex', '\\d'],
      ['javascript', 'true'],
    ]
    const plan = await planOf(
      suite(
        'a.json',
        [{ vars: { text: 'Hi' }, assert: assertions.map(([type, value]) => ({ type, value })) }],
        '{{text}}',
      ),
    )
    expect(plan.cases[0].criteria).toEqual(['Is polite'])
    expect(plan.cases[0].rules).toMatchObject({
      format: 'json',
      checks: { contains: ['a'], icontains: ['B'], excludes: ['c'], pattern: ['\\d'] },
    })
    expect(plan.warnings).toEqual(["a.json:2: promptfoo's javascript is not applied. (1 case)"])
  })

  it.each(['a.json', 'a.yml'])('applies defaultTest in %s, and says what it cannot read', async (name) => {
    const tests = [{ vars: { task: 'file:///task.txt' }, assert: [{ type: 'equals', value: { a: 1 } }] }]
    const plan = await planOf(
      suite(name, { defaultTest: { assert: [{ type: 'contains', value: 'z' }] }, tests }),
    )
    expect(plan.cases[0].rules).toMatchObject({
      format: 'json',
      checks: { contains: ['z'], schema: ['{"const":{"a":1}}'] },
    })
    expect(plan.warnings).toEqual([expect.stringContaining('an absolute file:/// URL is sent as text')])
    expect(await refusalOf(suite(name, { defaultTest: 'file://all.yml', tests }))).toContain(
      '"defaultTest" names a file',
    )
  })

  it('does not take data with a role for a conversation', async () => {
    expect(await casesOf('a.json', [{ task: 'a', input: [{ role: 'admin' }] }])).toMatchObject([
      { messages: undefined },
    ])
  })

  it("warns of a Python list in a check's column", async () => {
    const { warnings } = await planOf(suite('a.csv', `task,checks.contains\na,"['x', 'y']"`))
    expect(warnings).toEqual([expect.stringContaining('checks.contains is read as one text')])
  })

  it('reads __expected as an assertion, not a reference', async () => {
    const cases = await casesOf('a.csv', 'text,__expected\nHi,Bonjour\nYo,llm-rubric: Is casual', '{{text}}')
    expect(cases).toMatchObject([
      { expected: undefined, checks: { equals: ['Bonjour'] } },
      { criteria: ['Is casual'] },
    ])
  })

  it('reads checks from columns', async () => {
    const cases = await casesOf(
      'a.csv',
      'task,format,checks.matches,checks.rejects\nx,regex,"[""1"",""2""]",a',
    )
    expect(cases[0].checks).toEqual({ matches: ['1', '2'], rejects: ['a'] })
  })

  it('gives every case the variables of the settings, from values and files', async () => {
    const files = {
      ...suite(
        'a.csv',
        'task,tone\nx,\ny,warm',
        '{{task}} {{tone}} {{ddl}}',
        'vars: {tone: dry, ddl: {file: s.sql}}',
      ),
      's.sql': 'CREATE',
    }
    expect(promptsOf(await planOf(files))).toEqual(['x dry CREATE', 'y warm CREATE'])
  })
})

describe('ids', () => {
  it('stay the same when cases are added or reordered, or their criteria edited', async () => {
    const [before] = await casesOf('a.json', [{ task: 'Parse an ARN', solution_criteria: 'a' }])
    const [, after] = await casesOf('a.json', [
      { task: 'New' },
      { solution_criteria: 'b', task: 'Parse an ARN', tags: ['t'] },
    ])
    expect(after.id).toBe(before.id)
  })

  it('differ for two outputs of one task, with no warning', async () => {
    const { cases, warnings } = await planOf(suite('a.csv', 'task,answer\na,1\na,2'), {
      outputField: 'answer',
    })
    expect([new Set(cases.map(({ testCase }) => testCase.id)).size, warnings]).toEqual([2, []])
  })

  it('differ for identical rows, with a warning', async () => {
    const { cases, warnings } = await planOf(suite('a.csv', 'task\nx\nx'))
    expect(new Set(cases.map(({ testCase }) => testCase.id)).size).toBe(2)
    expect(warnings[0]).toContain('Identical to an earlier case: a.csv:3')
  })
})

describe('bad input', () => {
  const bomb = [
    'a: &a0 [x, x, x, x, x, x, x, x, x]',
    ...Array.from({ length: 10 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(', ')}]`),
  ].join('\n')

  it.each(
    [
      [
        'a.jsonl',
        'version https://git-lfs.github.com/spec/v1\noid sha256:1\nsize 1',
        'a.jsonl:1: this is a Git LFS pointer',
      ],
      ['a.csv', Buffer.from('task\ncaf\xe9', 'latin1'), 'a.csv: the file is not UTF-8 text'],
      ['a.csv', Buffer.from('\ufefftask\nx', 'utf16le'), 'a.csv: the file is not UTF-8 text'],
      ['a.ods', Buffer.from([0x50, 0x4b, 3, 4, 0xff]), 'a.ods: this kind of spreadsheet is not read'],
      ['a.csv', 'task,format\n', 'a.csv:1: the file has no cases'],
      ['a.json', '[]', 'a.json:1: the file has no cases'],
      ['a.csv', 'task,format\nOne, two,json', 'a.csv:2: this row has 3 cells, but the header has 2 columns'],
      ['a.csv', 'task,format\n"One,json\nTwo,json', 'a.csv:2: a quoted cell is not closed'],
      ['a.csv', 'task,format\n"One" two,json\n"Three",json', 'a.csv:2: a quoted cell is not closed'],
      ['a.csv', '```csv\ntask\na\n```', 'a.csv:1: the file is in a Markdown fence'],
      ['a.yml', '- task: a\n\tformat: json', 'Indent with spaces, not tabs'],
      ['a.yml', '- id:\u00a0a\n  task: b', 'Replace the no-break space'],
      [
        'a.json',
        '[{"messages": [{"role": "user", "contnet": "a"}, {"role": "user", "content": "b"}]}]',
        'a.json:1: the content of a message must be text',
      ],
      ['a.csv', 'task,Task\na,b', 'a.csv:1: the column "Task" appears twice'],
      ['a.json', '[\n{"task": "\\d"}]', 'a.json:2: not valid JSON: invalid escape character'],
      ['a.json', '["x"]', 'a.json:1: a case must be an object'],
      ['a.json', '['.repeat(100_000), 'nested over 200 levels'],
      ['a.yml', '- task: a: b', 'a.yml:1: not valid YAML'],
      ['a.yml', bomb, 'an alias bomb'],
      ['a.csv', 'id,task\n1,a\n1,b', 'a.csv:3: the id "1" is also used at a.csv:2'],
      ['a.csv', 'task,required\na,maybe', 'a.csv:2: "required" must be true or false'],
      ['a.csv', 'task,checks.contain\na,b', 'a.csv:2: "contain" is not a check. Did you mean "contains"?'],
      [
        'a.csv',
        'task,format,checks.matches\na,json,b',
        'a.csv:2: checks.matches is for regex, but this case is json',
      ],
      ['a.csv', 'task,format,dialect\na,sql,oracle', 'a.csv:2: "oracle" is not a dialect of sql'],
      ['a.csv', `task\n${'x\n'.repeat(100_001)}`, 'over the limit of 100,000 cases'],
    ].map(([name, content, message]) => ({ name, content, message })),
  )('says "$message"', async ({ name, content, message }) => {
    expect(await refusalOf(suite(name, content))).toContain(message)
  })

  it('names an empty prompt, and not each case', async () => {
    expect(await refusalOf(suite('a.csv', 'task\na', '\n'))).toMatch(/^prompt.md:1: the prompt is empty/)
  })

  it("gives all of a file's faults at once", async () => {
    const message = await refusalOf(suite('a.jsonl', '{"task": "a"}\n{task: 1}\n{"task": "b"}\n{"task"}'))
    expect(message.split('\n').map((line) => line.split(' ')[0])).toEqual(['a.jsonl:2:', 'a.jsonl:4:'])
  })

  it('names a glob that matches nothing', async () => {
    expect(await refusalOf({ 'dualgrade.yml': 'dataset: evals/*.json' })).toContain(
      'dualgrade.yml:1: no file matches the dataset evals/*.json',
    )
  })
})
