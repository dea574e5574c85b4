import { afterAll, describe, expect, it } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { Parsers } from '../../src/grade/syntax/parsers.js'

const parsers = new Parsers(NO_CACHE)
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

const nestedSql = (dialect, depth) => ({
  name: `${dialect} nested ${depth} deep`,
  format: 'sql',
  code: `SELECT ${'('.repeat(depth)}1${')'.repeat(depth)}`,
  rules: { dialect },
})

// CPython takes a second to start, so the texts that leave it running come before the two that do not.
describe('a text that hangs or kills a parser costs its own syntax score, and the next is graded', () => {
  it.each([
    { name: 'an entity bomb', format: 'xml', code: ENTITY_BOMB },
    { name: 'nested regex', format: 'regex', code: nested('(', 'a', ')') },
    { name: 'nested TOML', format: 'toml', code: `a = ${nested('[', '', ']')}` },
    { name: 'a long sum', format: 'python', code: `x = 1${'+1'.repeat(100_000)}` },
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
    { name: 'nested YAML', format: 'yaml', code: nested('[', '', ']') },
    { name: 'nested JavaScript', format: 'javascript', code: `x = ${nested('[', '', ']')}` },
    { name: 'nested TypeScript', format: 'typescript', code: `x = ${nested('[', '', ']')}` },
    { name: 'nested Bash', format: 'bash', code: nested('( ', 'ls', ' )') },
    ...['postgres', 'sqlite', 'mysql'].map((dialect) => nestedSql(dialect, 100_000)),
    nestedSql('sqlite', 5000),
  ])('$name', async ({ name, format, code, rules }) => {
    const hangs = name.startsWith('backtracking')
    // A harmless text first, so that the short time limit goes to the backtracking and not to a start.
    if (hangs) await inspect(format, '1', rules)
    parsers.timeLimitMs = hangs ? 100 : 60_000
    const { problem } = await inspect(format, code, rules)
    parsers.timeLimitMs = 60_000
    expect([problem.kind, problem.message.includes('took over')]).toEqual(['unparsable', hangs])
    expect((await inspect('json', JSON.stringify(name))).problem).toBeUndefined()
  })
})
