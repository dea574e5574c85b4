import { describe, expect, it } from 'vitest'
import { planOf, promptsOf, refusalOf, requestsOf } from '../support/fixtures.js'

const CASE = {
  task: 'a <b> & {{c}}',
  user: { name: 'Zoë', tags: ['x', 'y'] },
  count: 3,
  empty: null,
  'First Name': 'Ada',
}

const suite = (prompt, name = 'prompt.md', settings = '') => ({
  'dualgrade.yml': `dataset: cases.json\nprompt: ${name}\n${settings}`,
  'cases.json': [CASE],
  [name]: prompt,
})

const rendered = async (...parameters: Parameters<typeof suite>) =>
  promptsOf(await planOf(suite(...parameters)))[0]

describe('a Jinja prompt', () => {
  it.each([
    ['{{task}}\n', 'a <b> & {{c}}\n'],
    ['{{ user.name }} {{ user["tags"][1] }} [{{ empty }}]', 'Zoë y []'],
    ['{{ First Name }} {{ first_name }}', 'Ada Ada'],
    ['{% for tag in user.tags %}{{ loop.index }}={{ tag }};{% endfor %}', '1=x;2=y;'],
    ['{% if count > 2 %}many{% else %}few{% endif %}', 'many'],
    ['{{ count }}{% if missing %}!{% endif %} {{ missing | default("none") }}', '3 none'],
    [
      '{{ user.name | upper }} {{ user | tojson }} {{ task | tojson }}',
      'ZOË {"name":"Zoë","tags":["x","y"]} "a <b> & {{c}}"',
    ],
    ['{% for key, value in user.items() %}{{ key }}:{{ value }} {% endfor %}', 'name:Zoë tags:["x","y"] '],
    ['{{count}} {"a": {other}} {% raw %}{{x}}{% endraw %}{# note #}', '3 {"a": {other}} {{x}}'],
    ['{% if count is not defined %}{% set count = 1 %}{% endif %}{{ count }} {{ user.name }}', '3 Zoë'],
    ['{{ count }}{% for count in user.tags %}{{ count }}{% endfor %}', '3xy'],
    ['{{count}}\n---\nOne prompt', '3\n---\nOne prompt'],
  ])('renders %j', async (prompt, expected) => {
    expect(await rendered(prompt)).toBe(expected)
  })

  it.each([
    [
      'Intro\n{{tsak}}',
      'cases.json:2: the prompt uses {{tsak}} (prompt.md:2), but this case has no "tsak". Its fields are: task, user',
    ],
    ['{{ user.nmae }}', 'this case has no "user.nmae"'],
    ['{{ tsak | upper }}', 'this case has no "tsak"'],
    ['{% for x in tsak %}{{ x }}{% endfor %}', 'this case has no "tsak"'],
    ['No placeholder', 'prompt.md:1: the prompt uses no field of the cases'],
    ['{{task}}\n{% if %}', 'prompt.md:2: syntax error'],
    ['{{task}}{% import "cases.json" as cases %}', 'prompt.md:1: the prompt cannot be rendered'],
    ['{{ task.constructor.constructor("return process")() }}', 'prompt.md:1'],
    [
      '{{task}}{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}',
      'too many steps',
    ],
  ])('refuses %j', async (prompt, message) => {
    expect(await refusalOf(suite(prompt))).toContain(message)
  })
})

it.each([
  ['cases.json', '[{"scores": [9.5, 10.0, 2.50], "off": 0.0, "user": {"name": "Zoë"}}]'],
  ['cases.csv', 'scores,off,user\n"[9.5, 10.0, 2.50]",0.0,"{""name"": ""Zoë""}"'],
])('a template computes with the numbers, lists and objects of %s', async (name, content) => {
  const prompt =
    '{{ scores | max }} {% for s in scores %}.{% endfor %} {{ off }}{% if off %}!{% endif %} {{ user.name }}'
  const plan = await planOf({ ...suite(prompt), [name]: content }, { dataset: name })
  expect(promptsOf(plan)).toEqual(['10.0 ... 0.0 Zoë'])
})

it.each([
  '{% for turn in user.tags %}\nuser:\n{{turn}}\n{% endfor %}',
  '{% for turn in user.tags %}\n{{turn.role}}:\nHello\n{% endfor %}',
])('refuses turns that come from a loop: %j', async (body) => {
  expect(await refusalOf(suite(`system:\nHelp.\n${body}\nuser:\n{{task}}`, 'a.prompty'))).toContain(
    'cannot make turns',
  )
})

describe('a prompt pasted from Python', () => {
  it('refuses an expression, but leaves example code alone', async () => {
    expect(await refusalOf(suite('{task}\n{json.dumps(user)}'))).toContain(
      'prompt.md:2: {json.dumps(user)} is Python code',
    )
    expect(await rendered('{count} if (a) { b } else {run()}')).toBe('3 if (a) { b } else {run()}')
  })

  it.each([
    ['{task}', 'a <b> & {{c}}'],
    [`{test_case["count"]} {test_case['user']['name']}`, '3 Zoë'],
    ['{count} {"a": {"b": 1}} \\d{3} \\p{L} {}', '3 {"a": {"b": 1}} \\d{3} \\p{L} {}'],
    ['{count} {{"a": {{"b": 1}}}}', '3 {"a": {"b": 1}}'],
  ])('renders %j', async (prompt, expected) => {
    expect(await rendered(prompt)).toBe(expected)
  })

  it('refuses a misspelt placeholder', async () => {
    expect(await refusalOf(suite('{count} {tsak}'))).toContain('the prompt uses {tsak} (prompt.md:1)')
  })

  it('follows the template setting where a file could be either', async () => {
    expect(await rendered('{count} {{count}}')).toBe('{count} 3')
    expect(await rendered('{count} {{count}}', 'prompt.md', 'template: python')).toBe('3 {count}')
  })
})

describe('a chat prompt', () => {
  const requestOf = async (files, given = {}) => {
    const plan = await planOf(files, given)
    return { ...requestsOf(plan)[0], warnings: plan.warnings.join('\n'), rules: plan.cases[0].rules }
  }

  const GITHUB = `model: anthropic/claude-sonnet-5-6
modelParameters: {maxTokens: 300, temperature: 0}
messages:
  - {role: system, content: Be brief.}
  - {role: user, content: Example}
  - {role: assistant, content: Reply}
  - {role: user, content: "Say {{word}}"}
  - {role: assistant, content: "{"}
testData:
  - word: hi
evaluators: [{name: similar}]`

  it("runs GitHub's format on its own test data, and says what it does not apply", async () => {
    const request = await requestOf({ 'a.prompt.yml': GITHUB }, { prompt: 'a.prompt.yml' })
    expect(request).toMatchObject({ model: 'claude-sonnet-5-6', max_tokens: 300, system: 'Be brief.' })
    expect(request.messages.map(({ content }) => content)).toEqual(['Example', 'Reply', 'Say hi'])
    expect(request.warnings).toMatch(
      /temperature is not applied.*evaluators are not applied.*closing assistant turn/s,
    )
  })

  it('lets a setting override the model that the file names', async () => {
    const request = await requestOf(
      { 'a.prompt.yml': GITHUB, 'dualgrade.yml': 'max-tokens: 99' },
      { prompt: 'a.prompt.yml', model: 'claude-opus-5' },
    )
    expect(request).toMatchObject({ model: 'claude-opus-5', max_tokens: 99 })
  })

  it("ignores another vendor's model and its limit", async () => {
    const request = await requestOf(
      { 'a.prompt.yml': GITHUB.replace(/anthropic\S+/, 'openai/gpt-4o') },
      { prompt: 'a.prompt.yml' },
    )
    expect(request).toMatchObject({
      model: 'claude-haiku-5-5',
      max_tokens: 8192,
      warnings: expect.stringContaining('openai/gpt-4o'),
    })
  })

  it('says that a model is retired', async () => {
    const files = { 'a.prompt.yml': GITHUB.replace('claude-sonnet-5-6', 'claude-3-5-haiku-latest') }
    expect(await refusalOf(files, { prompt: 'a.prompt.yml' })).toContain(
      'a.prompt.yml: the model claude-3-5-haiku-latest is retired',
    )
  })

  it('reads front matter and role lines, and sends and checks their output schema', async () => {
    const prompty =
      '---\r\nname: x\r\noutputs:\r\n  city: {kind: string}\r\n---\r\nsystem:\r\nExtract.\r\n\r\nuser:\r\n{{count}}\r\n'
    const request = await requestOf(suite(prompty, 'a.prompty'))
    expect(request).toMatchObject({ system: 'Extract.', messages: [{ role: 'user', content: '3' }] })
    expect(request.output_config.format.schema).toMatchObject({
      required: ['city'],
      additionalProperties: false,
    })
    expect(request.rules).toMatchObject({
      format: 'json',
      checks: { schema: [expect.stringContaining('city')] },
    })
  })

  it('renders the system prompt as a template, and adds nothing else', async () => {
    const plan = await planOf({
      ...suite('{{count}}', 'prompt.md', 'system: system.md'),
      'system.md': 'For {{user.name}}',
    })
    expect(requestsOf(plan)[0]).toEqual({
      model: 'claude-haiku-5-5',
      max_tokens: 8192,
      system: 'For Zoë',
      messages: [{ role: 'user', content: '3' }],
    })
  })
})
