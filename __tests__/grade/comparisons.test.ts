import { afterAll, describe, expect, it } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { gradeSyntax } from '../../src/grade/syntax/grade-syntax.js'
import { Parsers } from '../../src/grade/syntax/parsers.js'
import { planOf, refusalOf, suiteOf, worldWith } from '../support/fixtures.js'

const parsers = new Parsers(NO_CACHE)
afterAll(() => parsers.close())

const NO_JUDGE = 'judge-model: none'
const [COMPOSED, DECOMPOSED] = ['Z\u00fcrich', 'Zu\u0308rich']

/** The problem's message, or "passes". */
async function verdictIn(files, output) {
  const [{ rules }] = (await planOf(files)).cases
  const { problem } = await gradeSyntax({ text: '', stop: 'end', ...output }, rules, parsers)
  return problem?.message ?? 'passes'
}

const verdict = (fields, text) =>
  verdictIn(suiteOf([{ task: 'Say', ...fields }], NO_JUDGE, '{{task}}'), { text })

describe.each([
  [COMPOSED, DECOMPOSED],
  [DECOMPOSED, COMPOSED],
])('a check and an output in two normal forms', (wanted, given) => {
  it.each(['contains', 'icontains', 'contains-any', 'icontains-any', 'equals', 'pattern'])(
    '%s passes',
    async (name) => {
      expect(await verdict({ checks: { [name]: wanted } }, given)).toBe('passes')
    },
  )

  it('excludes fails', async () => {
    expect(await verdict({ checks: { excludes: wanted } }, `In ${given}.`)).toContain('the output has')
  })

  it('fields passes, for keys and for values in a list', async () => {
    const checks = { fields: { [wanted]: [wanted] } }
    expect(await verdict({ format: 'json', checks }, JSON.stringify({ [given]: [given] }))).toBe('passes')
  })
})

it.each([
  ['Straße', 'STRASSE', true],
  ['STRAẞE', 'strasse', true],
  ['iptal', 'İptal', true],
  ['ışık', 'IŞIK', true],
  ['ﬁle', 'FILE', true],
  ['οδοσ', 'ΟΔΟΣ', true],
  ['kır', 'kir', false],
  ['Zurich', DECOMPOSED, false],
])('%s and %s are the same in any letter case: %s', async (wanted, given, isSame) => {
  for (const fields of [{ expected: wanted }, { checks: { icontains: wanted } }])
    expect((await verdict(fields, given)) === 'passes').toBe(isSame)
})

it('finds a word that ends in a sigma inside a longer one', async () => {
  expect(await verdict({ checks: { icontains: 'ΟΔΟΣ' } }, 'ΟΔΟΣΤΡΩΜΑ')).toBe('passes')
})

it.each([
  [{ checks: { equals: '5 kg' } }, '5\u00a0kg', '"5\\u00a0kg", not "5 kg"'],
  [{ checks: { contains: '5\u202fkg' } }, '5 kg', 'lacks "5\\u202fkg"'],
  [{ expected: 'spam' }, 'spam\u200b', 'but got "spam\\u200b"'],
  [{ format: 'json', checks: { fields: { a: '5 kg' } } }, '{"a": "5\u00a0kg"}', 'a is "5\\u00a0kg"'],
])('the reason for %j shows an invisible character', async (fields, text, reason) => {
  expect(await verdict(fields, text)).toContain(reason)
})

describe('an expected that looks like a list', () => {
  it('is one text when the dataset gives a string', async () => {
    expect(await verdict({ expected: '[1, 2, 3]' }, '2')).toBe('Expected "[1, 2, 3]", but got "2".')
    expect(await verdict({ expected: '[1, 2, 3]' }, '[1, 2, 3]')).toBe('passes')
    expect(await verdict({ expected: [1, 2, 3] }, '2')).toBe('passes')
  })

  it.each([
    ['cases.yml', `- {task: Say, expected: '["a", "b"]'}`, false],
    ['cases.csv', 'task,expected\nSay,"[""a"", ""b""]"', true],
  ])('in %s', async (file, content, isList) => {
    const files = {
      [file]: content,
      'dualgrade.yml': `dataset: ${file}\nprompt: p.md\n${NO_JUDGE}`,
      'p.md': '{{task}}',
    }
    expect((await verdictIn(files, { text: 'b' })) === 'passes').toBe(isList)
  })

  it('is one text for the accuracy too', async () => {
    const cases = [
      { task: 'Sort', expected: '[1, 2, 3]', out: '2' },
      { task: 'Name', expected: 'Straße', out: 'STRASSE' },
      { task: 'Name it', expected: 'STRASSE', out: 'straße' },
    ]
    const world = await worldWith({ 'cases.json': cases })
    const { stdout } = await world.cli([
      'run',
      '--dataset',
      'cases.json',
      '--output-field',
      'out',
      '--judge-model',
      'none',
    ])
    expect(stdout).toContain('accuracy 67%')
  })
})

describe('with tools, and no checks.calls', () => {
  const tools = [{ name: 'refund', input_schema: { type: 'object' } }]
  const suiteWith = (checks) => ({
    ...suiteOf([{ task: 'Refund it', checks }], 'tools: tools.json', '{{task}}'),
    'tools.json': tools,
  })
  const calling = (input, reply) => ({ text: 'Done.', calls: [{ name: 'refund', input, reply }] })

  it.each([
    ['fields', { amount: 20 }],
    ['schema', { required: ['amount'] }],
  ])('%s on a text case reads the call', async (name, value) => {
    const files = suiteWith({ [name]: value })
    expect(await verdictIn(files, calling({ amount: 20 }))).toBe('passes')
    expect(await verdictIn(files, calling({ amount: 20 }, 0))).toBe('passes')
    expect(await verdictIn(files, calling({}))).toMatch(/^It called refund with the wrong input.*amount/)
    expect(await verdictIn(files, { text: 'No.' })).toBe(`The ${name} check failed: it called no tool.`)
  })

  it('fields is refused where no call can pass', async () => {
    const checks = { fields: { amount: 20 } }
    expect(await refusalOf(suiteWith({ ...checks, calls: 'none' }))).toContain('checks.fields is for')
    expect(await refusalOf(suiteOf([{ task: 'Say', checks }], '', '{{task}}'))).toContain(
      'checks.fields is for',
    )
  })
})
