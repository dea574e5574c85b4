import { describe, expect, it } from 'vitest'
import { loadJinja } from '../../src/template/jinja/template.js'
import { parseJson } from '../../src/input/json.js'
import { judgeInputsOf, memoryFiles, planOf, promptsOf, refusalOf, requestsOf } from '../support/fixtures.js'
import { compareWithJinja2, generateExamples, rendererOf } from '../support/jinja.js'

const PYTHON = process.env.TEST_PYTHON

const YAML = `- task: Pack for a week away from home
  code: 007
  price: 2.50
  sizes: [10.0, 2.50, 9]
  bags: [tent, "", stove]
  steps: {zip: 1, "10": 2, air: null}
  order: {count: "12", __proto__: own}
  long: 12345678901234567890`
const CSV = `task,count,other,flag,bags,spare,blank,note,zero,area
Pack,10,9,FALSE,"[ ""tent"",  2.50 ]",[],,"['tent', 'stove']",0,020`

const suite = (prompt, dataset = 'cases.yml', name = 'prompt.md') => ({
  'dualgrade.yml': `dataset: ${dataset}\nprompt: ${name}`,
  'cases.yml': YAML,
  'cases.csv': CSV,
  'cases.json': [{ task: '[1, 2]' }],
  [name]: prompt,
})
const rendered = async (prompt, dataset?) => promptsOf(await planOf(suite(prompt, dataset)))[0]
const compiled = (source) => loadJinja(memoryFiles({}), source, { file: 'prompt.md', line: 1 })

it.skipIf(!PYTHON)('renders generated templates as Jinja2 does', async () => {
  const render = rendererOf({ loadJinja, parseJson })
  const groups = await compareWithJinja2(PYTHON, generateExamples(400, 7), render)
  expect([...groups.different, ...groups.onlyWeRefuse]).toEqual([])
  expect(groups.same.length).toBeGreaterThan(360)
})

it.each([
  [
    '{% for task in bags if task %}{{ loop.index }}/{{ loop.length }} {{ task }}, {% endfor %}{{ task[:4] }}',
    '1/2 tent, 2/2 stove, Pack',
  ],
  ['{% for b in bags %}{% if not b %}{% continue %}{% endif %}{{ b }}{% endfor %}', 'tentstove'],
  ['{% for b in bags %}{% if not b %}{% break %}{% endif %}{{ b }}{% endfor %}', 'tent'],
  ['{{ code }}{% if tone | trim %}!{% endif %} {{ tone | lower or "plain" }}', '007 plain'],
  [
    '{{ code }}{% if tries > 3 or steps.air >= 0 or "a" in tones or tries > limit %}!{% elif tries < 3 %} again{% endif %}',
    '007 again',
  ],
  ['{{ [order, steps] | selectattr("count", "gt", 1) | length }}', '1'],
  ['{{ [order, steps] | join("/", attribute="count") }}', '12/'],
  ['{% set n = 0 %}{% for b in bags %}{% set n = n + 1 %}{% endfor %}{{ n }}', '0'],
  ['{% for name, n in steps.items() %}{{ name }}={{ n }} {% endfor %}', 'zip=1 10=2 air= '],
  ['{{ task | truncate(14) }}|{{ task | wordwrap(16) }}', 'Pack for a...|Pack for a week\naway from home'],
  [
    '{{ task.split()[0].upper() }} {{ "%05.1f" | format(price) }} {{ price * 2 }} {{ price | round }}',
    'PACK 002.5 5.0 2.0',
  ],
  ['{% set p = price %}{{ p }} {{ code | default(1) }} {{ code ~ "" }} {{ code + 1 }}', '2.50 007 007 8'],
  ['{{ sizes | sort | join(" ") }} {{ sizes | min }} {{ sizes | sum }}', '2.50 9 10.0 2.50 21.5'],
  ['{{ long + 1 }} {{ code == "007" }} {{ code == 7 }}', '12345678901234567891 true true'],
  [
    '{{ steps | tojson }} {{ {"b": price, "a": none} | tojson }}',
    '{"zip":1,"10":2,"air":null} {"a":null,"b":2.50}',
  ],
  [
    '{{ order.count > 9 }} {{ order["__proto__"] | upper }} {{ order.constructor is defined }}',
    'true OWN false',
  ],
])('renders %j', async (prompt, expected) => {
  expect(await rendered(prompt)).toBe(expected)
})

describe('a template that version 1.0 rendered', () => {
  const data = {
    tags: ['b', 'a'],
    size: '12',
    note: null,
    user: { name: '<Bo>' },
    people: [
      { name: 'Bo', age: 30, team: 'x' },
      { name: 'Al', age: null },
      { name: 'Cy', age: 4, team: 'y' },
    ],
  }
  const render = rendererOf({ loadJinja, parseJson })
  const NAMES = 'map(attribute="name") | join'

  it.each([
    ['{{ tags | string }} {{ tags | safe }} {{ "" ~ tags }}', '["b", "a"] ["b", "a"] ["b", "a"]'],
    ['{{ tags | list }} {{ note }}|{{ note | trim }} {{ [1, note] | join }}', '["b","a"] |none 1none'],
    ['{{ {"b": [note], "a": "x"} | pprint }}', '{\n    "a": "x",\n    "b": [\n        none,\n    ],\n}'],
    ['{{ user | attr("name") }} {{ tags | chain([1], [2]) | join }}', '<Bo> ba12'],
    ['{{ (user | chain({"name": 1})).name }}', '1'],
    [
      '{{ 1 is int }} {{ "trim" is filter }} {{ "trim" is test }} {{ "é".isascii() }}',
      'true true false false',
    ],
    ['{{ note is odd }} {{ 0 is gt -1 }} {{ size | trim > 3 }}', 'false true true'],
    [
      `{{ people | sort(attribute="age") | ${NAMES} }} {{ people | sort(attribute="team") | ${NAMES} }}`,
      'AlCyBo AlBoCy',
    ],
    ['{{ people | map(attribute="age") | max }} {{ ["n/a", 2, 1] | sort | join }}', '30 12n/a'],
    [
      '{{ people | groupby("team") | length }} {{ people | unique(attribute="team") | list | length }}',
      '3 3',
    ],
    [`{{ people | selectattr("team", "startingwith", "x") | ${NAMES} }}`, 'Bo'],
    ['{% for p in people %}{{ p.team | upper }}{{ p.team ~ "," }}{% endfor %}', 'Xx,,Yy,'],
    ['{{ user.age | tojson }} {{ {"a": user.age} | tojson(ensure_ascii=false) }}', 'null {"a":null}'],
    ['{% set t = tone | trim %}[{{ t }}{{ tone | upper if tags }}]', '[]'],
    ['{{ range(4 / 2) | list }} {{ tags[2 / 2] }} {{ "abc"[:1.6 | round] }}', '[0,1] a ab'],
    ['{{ user.name | e | e }} {{ user.name | safe | e }} {{ "a" | e is escaped }}', '&lt;Bo&gt; <Bo> true'],
    ['{% autoescape true %}<{{ user.name }}{% endautoescape %}{{ "<" }}', '<&lt;Bo&gt;<'],
    ['{% macro m(a, b, name) %}{{ a }}{{ b }}{{ name }}{% endmacro %}{{ m(*tags, **user) }}', 'ba<Bo>'],
    ['{{+ size +}} {{ 0xf_f }} {% for a, in [[1]] %}{{ a }}{% endfor %}', '12 255 1'],
  ])('gives the same text: %j', async (template, expected) => {
    expect(await render({ template, data })).toBe(expected)
  })

  it('escapes once what a macro or a set block wrote under autoescape, as Jinja2 does', async () => {
    const template =
      '{% macro m(a) %}<{{ a }}{% endmacro %}{% autoescape true %}{% set b %}<{{ "&" }}{% endset %}{{ m("&") }} {{ b }}{{ ">" | safe }}{% endautoescape %}'
    expect(await render({ template, data })).toBe('<& <&amp;>')
  })
})

describe('a cell', () => {
  it.each([
    ['{{ count + other }} {{ count ~ other }} {{ task + count }}', '19 109 Pack10'],
    [
      '{{ count > other }} {{ count == 10 }} {{ [count, other] | max }} {{ count - other }}',
      'true true 10 1',
    ],
    ['{{ "on" if flag else "off" }} {{ flag | lower }} {{ count | tojson }}', 'off false "10"'],
    ['{{ bags | length }} {{ bags | last }} {{ bags[0] | upper }} {{ "ten" in bags }}', '2 2.50 TENT false'],
    [
      '{% set b = bags %}{{ bags }} {{ b }} {{ bags | tojson }}',
      '[ "tent",  2.50 ] [ "tent",  2.50 ] ["tent",2.50]',
    ],
    ['{{ zero or "unknown" }} {% set f = flag or "unknown" %}{{ f }} {{ blank or zero }}', '0 FALSE 0'],
    [
      '{{ count / (zero or 1) }} {{ 1 if zero or flag else 2 }} {{ 1 if zero or flag or task else 2 }}',
      '10.0 2 1',
    ],
    ['{{ blank > 3 }} {{ blank <= count }} {{ 0 < " " }} {{ blank < "a" }}', 'false false false true'],
    ['{{ area + count }}', '02010'],
    ['{% for b in blank %}!{% else %}empty{% endfor %}{% if spare %}!{% endif %}', 'empty'],
  ])('renders %j', async (prompt, expected) => {
    expect(await rendered(prompt, 'cases.csv')).toBe(expected)
  })

  it.each(['{% for b in note %}{{ b }}{% endfor %}', '{{ task | join(", ") }}'])(
    'of text is refused in %j',
    async (prompt) => {
      expect(await refusalOf(suite(`\n${prompt}`, 'cases.csv'))).toMatch(
        /^cases.csv:2: the prompt uses .* \(prompt.md:2\), but the text ".*" is not a JSON list/,
      )
    },
  )

  it('differs from a string of a JSON dataset, unless the template uses that as a list', async () => {
    expect(await rendered('{{ task | length }} {{ task | tojson }}', 'cases.json')).toBe('6 "[1, 2]"')
    expect(await rendered('{{ task | length }} {{ task | sum }} {{ task | trim }}', 'cases.json')).toBe(
      '2 3 [1, 2]',
    )
  })
})

describe('the variables of a template', () => {
  it.each([
    ['{% for a in b if a and c %}{{ a }}{{ loop.index }}{% endfor %}', ['b', 'c']],
    ['{% for a in b %}{% endfor %}{{ a }}', ['b', 'a']],
    ['{% set a = a | trim %}{% set b = 1 %}{{ a }}{{ b }}', ['a']],
    [
      '{% if a %}{% set b = 1 %}{% set c = 1 %}{% else %}{% set b = 2 %}{% endif %}{{ b }}{{ c }}',
      ['a', 'c'],
    ],
    ['{% macro m(a, b=c) %}{{ a }}{{ d }}{{ e }}{% endmacro %}{% set e = range(2) %}{{ m(1) }}', ['c', 'd']],
    ['{{ First Name }} {{ test_case["a"] }} {{ b | join(d=c) }}', ['first_name', 'a', 'b', 'c']],
  ])('%j uses %j', async (source, variables) => {
    expect((await compiled(source)).variables).toEqual(variables)
  })

  it('reach the judge, with no warning of one that the template sets', async () => {
    const prompt =
      '{{ task }}{% for code in bags %}{% endfor %}{% if code %}{% set x = 1 %}{% endif %}{{ x }}'
    const plan = await planOf(suite(prompt))
    expect(JSON.stringify(judgeInputsOf(plan))).toContain('007')
    expect(plan.warnings.join()).not.toContain('no case has a value')
  })
})

it.each([
  ['{{ task | urlize }}', 'the filter "urlize" is unknown or not supported'],
  ['{{ tone | upper }}', 'this case has no "tone"'],
  ['{{ [tone] | tojson }}', 'this case has no "tone"'],
  ['{{ order.note }}', 'this case has no "order.note"'],
  ['{{ task | constructor }}', 'the filter "constructor" is unknown'],
  ['{{ task.toString() }}', 'the method "toString" is unknown'],
  ['{{ task | truncate(size=3) }}', 'the arguments do not fit (length, killwords, end, leeway)'],
  ['{{ bags.append(1) }}', "a case's list or map cannot be changed"],
  ['{% if bags.length %}!{% endif %}', 'Write "| length"'],
  ['{% for name, n in steps %}{% endfor %}', 'add .items()'],
  ['{% if code %}{% elseif task %}{% endif %}', 'Write {% elif %}'],
  ['{{ task > 3 }}', 'cannot be compared with 3'],
  ['{{ (order.count + order.count) / 2 }}', 'the text "1212" is not a number'],
  ['{{ [order] | join(attribute="cuont") }}', 'this case has no "cuont"'],
  ['{% break %}', 'must be directly inside a loop'],
  ['{% if task %}', 'has no {% endif %}'],
  ['{% call task %}{% endcall %}', 'expected a call of a macro'],
  ['{% extends "base.md" %}', 'is not supported'],
  ['{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}', 'nests too deeply'],
  [`{{ ${'('.repeat(20_000)} }}`, 'nests too deeply'],
  ['{{ task * 999999999 }}', 'too much text'],
  ['{{ range(10 ** 9) }}', 'too many steps'],
  ['{{ 9 ** 999999999 }}', 'too large'],
  ['{% set a = [1] %}{% for b in a %}{% do a.append(b) %}{% endfor %}', 'too many steps'],
  [
    '{% set n = namespace(a="a") %}{% for b in range(99) %}{% set n.a = n.a ~ n.a %}{% endfor %}',
    'too much text',
  ],
])('refuses template %# with its line', async (prompt, message) => {
  const refusal = await refusalOf(suite(`{{ task }}\n${prompt}`))
  expect(refusal).toContain(message)
  expect(refusal).toContain('prompt.md:2')
})

it.each([
  ['{{#bags}}{{.}}{{/bags}}', '{% for item in bags %}'],
  ['{{task}}{{#if code}}!{{else}}?{{/if}}', '{% if code %}'],
  ['{{#each bags}}{{this}}{{/each}}', '{% for item in bags %}'],
  ['{{^code}}none{{/code}}', '{% if not code %}'],
  ['{{task}} {{> rules}}', '{% include "rules" %}'],
  ['{{task}} {{! note }}', '{# a comment #}'],
  ['{{{task}}}', '{{ task }}'],
  ['{{role "system"}}\n{{task}}', 'a line "system:"'],
])('names Handlebars in %j, with the Jinja for it', async (prompt, jinja) => {
  expect(await refusalOf(suite(prompt))).toContain(
    `is Handlebars or Mustache, and prompts are read as Jinja. Write `,
  )
  expect(await refusalOf(suite(prompt))).toContain(jinja)
})

describe('a chat in a text file', () => {
  const planFor = (prompt, name = 'prompt.txt') => planOf(suite(prompt, 'cases.csv', name))

  it.each([
    [
      '# A tutor\n- role: system\n  content: Be brief.\n- role: user\n  content: "{{ task }}"\n',
      'prompt.txt',
    ],
    ['[{"role": "system", "content": "Be brief."}, {"role": "user", "content": "{{task}}"}]', 'prompt.md'],
    ['name: a\nmessages:\n- {role: system, content: Be brief.}\n- {role: user, content: "{task}"}', 'a.j2'],
    ['system:\nBe brief.\n\nuser:\n{{task}}', 'a.prompty'],
  ])('is read from %j', async (prompt, name) => {
    const plan = await planFor(prompt, name)
    expect(requestsOf(plan)[0]).toMatchObject({ system: 'Be brief.', messages: [{ content: 'Pack' }] })
    expect(plan.warnings.join()).not.toContain('looks like')
  })

  it.each([
    ['system:\nBe brief.\n\nuser:\n{{task}}', '.prompty'],
    ['System: Be brief.\nUser: {{task}}', '.prompty'],
    ['\n\nHuman: {{task}}\n\nAssistant:', '.prompty'],
    ['## System\nBe brief.\n## User\n{{task}}', '.prompty'],
    ['<|im_start|>system\nBe brief.\n<|im_start|>user\n{{task}}', '.prompty'],
    ['=== SYSTEM ===\nBe brief.\n=== USER ===\n{{task}}', '.prompty'],
    ['<system>Be brief.</system>\n<user>{{task}}</user>', '.prompty'],
    ['<message role="system">Be brief.</message>\n<message role="user">{{task}}</message>', '.prompty'],
    ['{"role": "system", "content": "Be brief."}\n{"role": "user", "content": "{{task}}"}', '.prompty'],
    ['[{"role": "user", "content": {{ task | dump }} }]', '{{question}}'],
    ['- role: user\n  content: Do this: {{task}}', '.yaml'],
  ])('is warned about or refused in %j', async (prompt, advice) => {
    expect(await planFor(prompt).then(({ warnings }) => warnings.join(), String)).toContain(advice)
  })

  it.each([
    'Continue the dialogue.\nUser: Hello\nAssistant: Hi\nUser: {{task}}',
    'The roles are:\n- system\n- user\n{{task}}',
    'Translate these messages:\n- role: user\n  content: "{{task}}"',
  ])('is not seen in %j', async (prompt) => {
    const plan = await planFor(prompt)
    expect(promptsOf(plan)).toEqual([prompt.replace('{{task}}', 'Pack')])
    expect(plan.warnings.join()).not.toContain('looks like')
  })
})

it('refuses an image whose URL is a bare file name', async () => {
  const prompt = [{ role: 'user', content: [{ type: 'image_url', image_url: { url: '{{task}}.png' } }] }]
  expect(await refusalOf(suite(prompt, 'cases.csv', 'prompt.json'))).toMatch(
    /^cases.csv:2: .*"Pack.png".*file:\/\//,
  )
})

it('fields can name a part of a field by its path', async () => {
  const files = suite('{{ task }}')
  files['dualgrade.yml'] += '\nfields: {expected: order.count}'
  expect((await planOf(files)).cases[0].testCase.expected).toBe('12')
})

it('refuses a promptfoo assertion that joins plain text', async () => {
  const cases = [{ vars: { task: 'Pack' }, assert: [{ type: 'contains', value: '{{ task | join }}' }] }]
  const files = { ...suite('{{ task }}', 'cases.json'), 'cases.json': cases }
  expect(await planOf(files).then(({ warnings }) => warnings.join(), String)).toContain(
    'its value uses {{ task | join }}',
  )
})
