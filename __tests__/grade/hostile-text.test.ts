import { afterAll, describe, expect, it } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { Parsers } from '../../src/grade/syntax/parsers.js'

const parsers = new Parsers(NO_CACHE, 1500)
afterAll(() => parsers.close())

const inspect = (format, code, rules = {}) =>
  parsers.inspect(code, {
    format,
    dialect: undefined,
    checks: {},
    onlyCode: true,
    allowFences: false,
    ...rules,
  })

const nested = (open, inside, close) => open.repeat(100_000) + inside + close.repeat(100_000)
const LONG = `${'a'.repeat(60)}!`
const ENTITY_BOMB = `<!DOCTYPE a [<!ENTITY e0 "boom">${Array.from({ length: 12 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`).join('')}]><a>&e12;</a>`

describe('a text that hangs or kills a parser costs its own syntax score, and the next is graded', () => {
  it.each([
    {
      name: 'backtracking in Python',
      format: 'regex',
      code: '(a+)+$',
      rules: { checks: { matches: [LONG] } },
    },
    {
      name: 'backtracking in JavaScript',
      format: 'regex',
      code: '(a+)+$',
      rules: { dialect: 'javascript', checks: { rejects: [LONG] } },
    },
    {
      name: 'backtracking in a pattern check',
      format: 'text',
      code: LONG,
      rules: { checks: { pattern: ['(a+)+$'] } },
    },
    {
      name: 'backtracking in a schema',
      format: 'json',
      code: `"${LONG}"`,
      rules: { checks: { schema: ['{"pattern": "(a+)+$"}'] } },
    },
    { name: 'an entity bomb', format: 'xml', code: ENTITY_BOMB },
    { name: 'a long sum', format: 'python', code: `x = 1${'+1'.repeat(100_000)}` },
    { name: 'nested regex', format: 'regex', code: nested('(', 'a', ')') },
    { name: 'nested YAML', format: 'yaml', code: nested('[', '', ']') },
    { name: 'nested TOML', format: 'toml', code: `a = ${nested('[', '', ']')}` },
    { name: 'nested JavaScript', format: 'javascript', code: `x = ${nested('[', '', ']')}` },
    { name: 'nested TypeScript', format: 'typescript', code: `x = ${nested('[', '', ']')}` },
    { name: 'nested Bash', format: 'bash', code: nested('( ', 'ls', ' )') },
    ...['postgres', 'sqlite', 'mysql'].map((dialect) => ({
      name: `nested ${dialect}`,
      format: 'sql',
      code: `SELECT ${nested('(', '1', ')')}`,
      rules: { dialect },
    })),
  ])('$name', async ({ name, format, code, rules }) => {
    expect((await inspect(format, code, rules)).problem?.kind).toBe('unparsable')
    expect((await inspect('json', JSON.stringify(name))).problem).toBeUndefined()
  })

  it('and CPython starts again', async () => {
    expect((await inspect('python', 'x = 1')).problem).toBeUndefined()
  })
})
