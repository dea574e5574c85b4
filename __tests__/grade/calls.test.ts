import { afterAll, expect, it } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { gradeOutput } from '../../src/grade/grade.js'
import { outputOfReply } from '../../src/grade/output.js'
import { outputOfStored } from '../../src/grade/stored-output.js'
import { gradeSyntax } from '../../src/grade/syntax/grade-syntax.js'
import { Parsers } from '../../src/grade/syntax/parsers.js'

const parsers = new Parsers(NO_CACHE)
afterAll(() => parsers.close())

const TOOLS = [
  { name: 'a', input_schema: { type: 'object', properties: { n: { type: 'integer' } } } },
  { name: 'b', input_schema: { $schema: 'http://json-schema.org/draft-04/schema#', type: 'object' } },
]
const call = (name, input = {}, reply) => ({ name, input, reply })
const inReplies = (...replies) =>
  replies.flatMap((names, reply) => names.map((name) => call(name, {}, reply)))

async function verdict(output, checks = {}, format = 'text', reference) {
  const rules = { format, checks, reference, onlyCode: true, allowFences: false }
  const { score, problem } = await gradeSyntax(
    { text: '', stop: 'end', tools: TOOLS, ...output },
    rules,
    parsers,
  )
  return problem ? `${score} ${problem.kind}: ${problem.message}` : String(score)
}

it.each([
  ['a call that fits', { calls: [call('a', { n: 1 }), call('b')] }, {}, /^10$/],
  ['text, with no check', { text: 'Hello' }, {}, /^null$/],
  ['a wrong type', { calls: [call('a', { n: '1' })] }, {}, /^0 invalid-call: .* a .*\/n must be integer/],
  ['an unknown tool', { calls: [call('c')] }, {}, /^0 invalid-call: It called c.*: a, b/],
  ['a call that was cut off', { calls: [call('a')], stop: 'max-tokens' }, { calls: ['a'] }, /^0 truncated/],
  ['text for a call', { text: '[tool call] a({})' }, { calls: ['a'] }, /expected a, but it called no tool/],
  ['text for none', { text: 'Hello' }, { calls: ['none'] }, /^10$/],
  ['nothing for none', {}, { calls: ['none'] }, /^0 empty/],
  ['a call for none', { calls: [call('a')] }, { calls: ['none'] }, /expected no call, but it called a/],
  ['any order in one reply', { calls: [call('b'), call('b'), call('a')] }, { calls: ['a', 'b'] }, /^10$/],
  ['too few calls', { calls: [call('a')] }, { calls: ['a', 'a'] }, /^0 check/],
  ['replies in order', { text: 'x', calls: inReplies(['b'], ['b', 'a']) }, { calls: ['a', 'b'] }, /^10$/],
  [
    'replies out of order',
    { text: 'x', calls: inReplies(['b'], ['a']) },
    { calls: ['a', 'b'] },
    /in that order/,
  ],
  [
    'fields of the first listed',
    { calls: [call('b', { n: 1 }), call('a', { n: 2 })] },
    { calls: ['a', 'b'], fields: ['{"n":1}'] },
    /n is 2, not 1/,
  ],
  [
    'fields of either call',
    { calls: [call('a', { n: 2 }), call('a', { n: 1 })] },
    { calls: ['a'], fields: ['{"n":1}'] },
    /^10$/,
  ],
  [
    'a banned word in an argument',
    { calls: [call('b', { to: 'root' })] },
    { excludes: ['root'] },
    /^0 check/,
  ],
  [
    'a banned value with escapes',
    { calls: [call('b', { q: 'say "hi"\nnow' })] },
    { excludes: ['"hi"\nnow'] },
    /^0 check/,
  ],
  [
    'a wanted value with escapes',
    { calls: [call('b', { q: 'C:\\new' })] },
    { contains: ['C:\\new'] },
    /^10$/,
  ],
])('%s', async (_what, output, checks, expected) => {
  expect(await verdict(output, checks)).toMatch(expected)
})

it("the format holds for a text reply and for a command's output, but not for the words beside a call", async () => {
  expect(await verdict({ text: 'One moment.', calls: [call('a')] }, {}, 'json')).toBe('10')
  expect(await verdict({ text: '{' }, { calls: ['none'] }, 'json')).toMatch(/^0 syntax/)
  expect(await verdict({ text: '{', calls: inReplies(['a']) }, { calls: ['a'] }, 'json')).toMatch(/^0 syntax/)
})

it("excludes reads a command's calls, and contains only what it prints", async () => {
  const output = { text: 'Done.', calls: [call('a', {}, 0), call('b', { sql: 'DROP TABLE t' }, 1)] }
  const verdictWith = (checks) => verdict(output, { calls: ['a'], ...checks })
  expect(await verdictWith({ excludes: ['b'] })).toMatch(/^0 check: It called b. The excludes check/)
  expect(await verdictWith({ excludes: ['DROP'] })).toMatch(/^0 check: It called b/)
  expect(await verdictWith({ excludes: ['DELETE'] })).toBe('10')
  expect(await verdictWith({ contains: ['DROP'] })).toMatch(/^0 check/)
})

it('names the tool whose fields are wrong', async () => {
  const checks = { calls: ['a', 'b'], fields: ['{"amount":1}'] }
  expect(await verdict({ calls: [call('a'), call('b', { amount: 1 })] }, checks)).toMatch(
    /It called a with the wrong input.*amount is missing/,
  )
})

it('a call skips no check', async () => {
  const schema = ['{"required":["n"],"properties":{"n":{"minimum":0}}}']
  const calling = (...inputs) => ({ calls: inputs.map((input) => call('a', input)) })
  expect(await verdict(calling({ n: 1 }), { schema }, 'json')).toBe('10')
  expect(await verdict(calling({}), { schema }, 'json')).toMatch(/^0 check: It called a .*schema/)
  expect(await verdict(calling({ n: 1 }, { n: -5 }), { schema, calls: ['a'] }, 'json')).toMatch(/^0 check/)
  expect(await verdict(calling({}), { defines: ['f'] }, 'python')).toMatch(/^0 check: The reply calls a/)
  expect(await verdict(calling({}), {}, 'text', 'spam')).toMatch(/^0 check: The reply calls a/)
  const both = { text: 'spam', calls: [call('b', { to: 'root' })] }
  expect(await verdict(both, { excludes: ['root'] }, 'text', 'spam')).toMatch(/^0 check: The excludes/)
})

it('with extract, the judge still sees the text beside a call', async () => {
  const asked = []
  const claude = { ask: async ({ request }) => (asked.push(request), { score: 5 }) }
  const rubric = {
    judgeInput: { task: 'Help', variables: [], criteria: [] },
    rules: { format: 'text', checks: {}, extract: 'answer' },
  }
  const output = { text: 'I refunded you.', stop: 'end', calls: [call('a')] }
  await gradeOutput(output, rubric, 0, { claude, parsers, judgeModel: 'claude-haiku-4-5' })
  expect(JSON.stringify(asked)).toContain('I refunded you.')
})

it('a call before a refusal is discarded', () => {
  expect(outputOfReply({ text: '', stopReason: 'refusal', calls: [call('a')] }).calls).toBeUndefined()
})

const USE = { type: 'tool_use', id: 'x', name: 'a', input: { n: 1 } }
const FUNCTION = { id: 'x', type: 'function', function: { name: 'a', arguments: '{"n":1}' } }
const ITEM = { type: 'function_call', ...FUNCTION.function }
const ON_CALLS = { checks: { calls: ['a'] } }
const ASK = { role: 'user', content: 'Q' }

it.each([
  [USE, ''],
  [[{ type: 'text', text: 'Hi' }, USE], 'Hi'],
  [{ role: 'assistant', content: [USE] }, ''],
  [[FUNCTION], ''],
  [{ choices: [{ message: { content: 'Hi', tool_calls: [FUNCTION] } }] }, 'Hi'],
  [[ITEM], ''],
  [
    {
      tools: [FUNCTION],
      output: [{ role: 'assistant', content: [{ type: 'output_text', text: 'Hi' }] }, ITEM],
    },
    'Hi',
  ],
  [{ type: 'ai', content: [USE], tool_calls: [{ id: 'x', name: 'a', args: { n: 1 } }] }, ''],
  [{ type: 'ai', content: '', tool_calls: [{ name: 'a', args: { n: 1 } }] }, ''],
  [{ output: { message: { content: [{ toolUse: { name: 'a', input: { n: 1 } } }] } } }, ''],
  [[{ role: 'assistant', content: [{ ...USE, id: 'y' }] }, ASK, { role: 'assistant', content: [USE] }], ''],
  [
    {
      messages: [
        ASK,
        { role: 'assistant', tool_calls: [FUNCTION] },
        { role: 'tool', content: '1' },
        { role: 'assistant', content: 'Hi' },
      ],
    },
    'Hi',
  ],
])('the stored output %j holds a call, where calls are expected', (reply, text) => {
  const stored = JSON.stringify(reply)
  expect(outputOfStored(stored, ON_CALLS)).toMatchObject({
    text,
    calls: [{ name: 'a', input: { n: 1 } }],
  })
  expect(outputOfStored(stored, { checks: {} })).toEqual({ text: stored, stop: 'end' })
})

it.each([
  { choices: [{ finish_reason: 'length', message: { role: 'assistant', content: 'Ha' } }] },
  { incomplete_details: { reason: 'max_output_tokens' }, output: [ITEM] },
  { type: 'ai', content: 'Ha', response_metadata: { stop_reason: 'max_tokens' } },
])('the stored output %j was cut off', (reply) => {
  expect(outputOfStored(JSON.stringify(reply), ON_CALLS).stop).toBe('max-tokens')
})
