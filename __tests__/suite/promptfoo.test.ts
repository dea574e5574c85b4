import { describe, expect, it } from 'vitest'
import { runChecks } from '../../src/suite/checks.js'
import { planOf, promptsOf, refusalOf } from '../support/fixtures.js'

const suite = (content, name = 'tests.yml', settings = '') => ({
  'dualgrade.yml': `dataset: ${name}\nprompt: prompt.md\n${settings}`,
  'prompt.md': '{{text}}',
  [name]: content,
})
const oneTest = (assert, rest = {}) => suite([{ vars: { text: 'Hi', city: 'Oslo' }, assert, ...rest }])
const checksOf = ({ cases }) => cases.map(({ rules }) => rules.checks)
const contains = (value) => ({ type: 'contains', value })

describe('a promptfooconfig', () => {
  it.each(['a.yml', 'a.json'])('runs each test of a scenario for each config, in %s', async (name) => {
    const config = {
      defaultTest: { vars: { tone: 'dry' }, assert: [contains('.')] },
      scenarios: [
        {
          config: [
            { vars: { word: 'hei' } },
            { vars: { word: 'hola', tone: 'warm' }, assert: [contains('¡')] },
          ],
          tests: [{ vars: { text: 'Hello' }, assert: [contains('{{word}}')] }, { vars: { text: 'Bye' } }],
        },
      ],
      tests: [{ vars: { text: 'First' }, options: { disableDefaultAsserts: true } }],
    }
    const plan = await planOf({ ...suite(config, name), 'prompt.md': '{{text}} {{tone}}' })
    expect(promptsOf(plan)).toEqual(['First dry', 'Hello dry', 'Bye dry', 'Hello warm', 'Bye warm'])
    expect(checksOf(plan).map((checks) => checks.contains)).toEqual([
      undefined,
      ['.', 'hei'],
      ['.'],
      ['.', '¡', 'hola'],
      ['.', '¡'],
    ])
    expect(plan.warnings).toEqual([])
  })

  it('reads scenarios with no tests', async () => {
    const plan = await planOf(
      suite('scenarios:\n  - config:\n      - vars: {text: a}\n      - vars: {text: b}'),
    )
    expect(plan.cases.map(({ testCase }) => testCase.place.line)).toEqual([3, 4])
  })

  it("follows $ref, and leaves a schema's own", async () => {
    const schema = { $ref: '#/$defs/list', $defs: { list: { type: 'array' } } }
    const plan = await planOf(
      suite({
        shared: {
          'a/b': contains('x'),
          both: [{ $ref: '#/shared/a~1b' }, contains('y')],
          vars: { text: 'Hi' },
        },
        tests: [
          {
            vars: { $ref: '#/shared/vars' },
            assert: [{ $ref: '#/shared/both' }, { type: 'is-json', value: schema }],
          },
        ],
      }),
    )
    expect(promptsOf(plan)).toEqual(['Hi'])
    expect(checksOf(plan)).toEqual([{ contains: ['x', 'y'], schema: [JSON.stringify(schema)] }])
  })

  it.each([
    [{ a: { $ref: '#/a' }, tests: [{ $ref: '#/a' }] }, 'leads back to itself'],
    [{ tests: [{ $ref: '#/gone' }] }, 'the $ref to #/gone names nothing'],
    [{ scenarios: [{ config: [] }] }, 'has no "config"'],
  ])('refuses %j', async (config, message) => {
    expect(await refusalOf(suite(config, 'a.json'))).toContain(message)
  })

  it('takes several merge keys in one map', async () => {
    const text =
      'a: &a {text: Hi}\nb: &b {text: No, city: Oslo}\ntests:\n  - vars:\n      <<: *a\n      <<: *b'
    expect(promptsOf(await planOf({ ...suite(text), 'prompt.md': '{{text}} {{city}}' }))).toEqual(['Hi Oslo'])
  })

  it('names the keys that it does not apply, until the settings say the same', async () => {
    const config = {
      prompts: ['file://prompt.md'],
      providers: ['anthropic:messages:claude-haiku-4-5'],
      evaluateOptions: { repeat: 3 },
      tests: [{ vars: { text: 'Hi' } }],
    }
    const { warnings } = await planOf(suite({ ...config, prompts: ['a', 'b'], extensions: ['file://a.js'] }))
    expect(warnings.map((text) => /promptfoo's (\S+)/.exec(text)?.[1])).toEqual([
      'prompts',
      'providers',
      'evaluateOptions.repeat',
      'extensions',
    ])
    expect((await planOf(suite(config, 'a.yml', 'model: claude-haiku-4-5\nrepeats: 3'))).warnings).toEqual([])
  })
})

describe('an assertion', () => {
  it("is filled from the case, its files and the suite's vars", async () => {
    const assert = [
      { type: 'llm-rubric', value: 'Names {{ city | upper }} for {{brand}}' },
      { type: 'contains-all', value: '{{words}}' },
      { type: 'equals', value: '{{answer}}' },
    ]
    const vars = { text: 'Hi', city: 'Oslo', words: '["a, b", "c"]', answer: 'file://answer.txt' }
    const plan = await planOf({
      ...suite([{ vars, assert }], 'a.yml', 'vars: {brand: Acme}'),
      'answer.txt': 'Yes',
    })
    expect(plan.cases[0].criteria).toEqual(['Names OSLO for Acme'])
    expect([checksOf(plan), plan.warnings]).toEqual([[{ contains: ['a, b', 'c'], equals: ['Yes'] }], []])
  })

  it.each([
    [String.raw`contains-all:"1,200", left ,"say \"no\""`, { contains: ['1,200', 'left', 'say "no"'] }],
    ['contains-all: 27" wide,b,', { contains: ['27" wide', 'b'] }],
    ['icontains-any:"a,b",c', { 'icontains-any': ['["a,b","c"]'] }],
    ['not-contains-any:a,b', { excludes: ['a', 'b'] }],
  ])('is split at commas outside quotes: %s', async (cell, checks) => {
    const csv = `text,__expected\nHi,"${cell.replaceAll('"', '""')}"`
    expect(checksOf(await planOf(suite(csv, 'a.csv')))).toEqual([checks])
  })

  it('needs one text from each -any list', async () => {
    const { cases } = await planOf(
      oneTest([
        { type: 'contains-any', value: ['red', 'blue'] },
        { type: 'assert-set', assert: [{ type: 'contains-any', value: 'cat, dog' }] },
        { type: 'icontains-any', value: ['YES', 7] },
      ]),
    )
    const failure = async (output) =>
      (await runChecks('parsed', cases[0].rules.checks, { code: output }))?.message
    expect(await failure('yes, a blue cat')).toBeUndefined()
    expect(await failure('yes, a blue Cat')).toContain('the output has none of "cat", "dog"')
    expect(await failure('a red dog')).toContain('The icontains-any check failed')
  })
})

it.each([
  [[{ $ref: 'other.yml#/a' }], {}, '$ref to other.yml#/a'],
  [[contains('{{town}}')], {}, 'its value uses "town"'],
  [[contains('{% if %}')], {}, 'not valid Jinja'],
  [[{ type: 'equals', value: '' }], {}, 'equals with an empty value'],
  [[{ ...contains('a'), weight: 0 }], {}, 'contains with a weight of 0'],
  [[{ type: 'llm-rubric', value: 'a', threshold: 0.9 }], {}, 'threshold on llm-rubric'],
  [[{ type: 'assert-set', threshold: 0.5, assert: [contains('a')] }], {}, 'assert-set with a threshold'],
  [[{ type: 'python' }, { type: 'python' }], {}, 'python is not applied. (1 case)'],
  [[], { options: { prefix: 'Say: ' } }, 'options.prefix'],
  [[], { providerOutput: 'Hello' }, 'set output-field: providerOutput'],
  [[], { asserts: [contains('a')] }, 'rename it to "assert"'],
  [[], { providers: ['fast'] }, "promptfoo's providers"],
  [[], { vars: { text: 'About {{city}}', city: 'Oslo' } }, '{{city}} inside the variable "text"'],
  [[], { vars: { text: ['a', 'b'] } }, 'a test of each item in the list "text"'],
])('warns of what is not applied in %j %j', async (assert, rest, message) => {
  expect((await planOf(oneTest(assert, rest))).warnings).toEqual([expect.stringContaining(message)])
})

it.each([
  [{ providerOutput: 'Hello' }, { outputField: 'providerOutput' }],
  [{ vars: { text: ['a', 'b'] }, options: { disableVarExpansion: true } }, {}],
])('is quiet once the advice is followed: %j', async (rest, given) => {
  expect((await planOf(oneTest([], rest), given)).warnings).toEqual([])
})
