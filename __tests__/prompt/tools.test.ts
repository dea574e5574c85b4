import { describe, expect, it } from 'vitest'
import { withBase64 } from '../../src/claude/attachments.js'
import { validate } from '../support/anthropic-rules.js'
import { planOf, refusalOf, requestsOf, suiteOf } from '../support/fixtures.js'
import { png } from '../support/media.js'

const SCHEMA = { type: 'object', properties: { id: { type: 'string' } } }
const TOOL = { name: 'find', description: 'Finds it.', input_schema: SCHEMA }
const MARK = { cache_control: { type: 'ephemeral' } }
const USE = { role: 'assistant', content: [{ type: 'tool_use', id: 'c1', name: 'find', input: {} }] }
const RESULT = {
  role: 'user',
  content: [{ type: 'tool_result', tool_use_id: 'c1', content: '{"a":{"b":1}}' }],
}
const ASK = { role: 'user', content: 'Q' }
const text = (words, rest) => ({ type: 'text', text: words, ...rest })

const withTools = (tools, cases = [{ task: 'T' }], settings = '') => ({
  ...suiteOf(cases, `tools: tools.json\n${settings}`, '{{task}}'),
  'tools.json': tools,
})
const withPrompt = (file, prompt, cases = [{ task: 'T' }]) => ({
  'dualgrade.yml': `dataset: cases.json\nprompt: ${file}`,
  'cases.json': cases,
  [file.split('#')[0]]: prompt,
})
const logged = (row, settings = '') => ({
  'dualgrade.yml': `dataset: cases.json\n${settings}`,
  'cases.json': [row],
})

/** The first case's request, which the stand-in must accept. */
async function sent(files, given) {
  const plan = await planOf(files, given)
  const request = await withBase64(requestsOf(plan)[0])
  validate(request)
  return { ...request, plan, warnings: plan.warnings.join('\n') }
}

describe('tools', () => {
  const { input_schema: _, ...named } = TOOL

  it.each([
    [[TOOL]],
    [TOOL],
    [{ tools: [{ type: 'function', function: { ...named, parameters: SCHEMA, strict: null } }] }],
    [[{ type: 'function', ...named, parameters: SCHEMA }]],
    [{ functions: [{ ...named, parameters: SCHEMA }] }],
    [[{ ...named, inputSchema: SCHEMA }]],
    [`\uFEFF${JSON.stringify([TOOL])}\r\n`],
  ])('are read from %j', async (tools) => {
    expect(await sent(withTools(tools))).toMatchObject({ tools: [TOOL], warnings: '' })
  })

  it('are forced only on a model that allows it', async () => {
    const files = withTools({
      tools: [TOOL],
      tool_choice: { function: { name: 'find' } },
      parallel_tool_calls: false,
    })
    const serial = { disable_parallel_tool_use: true }
    const older = await sent(files, { model: 'claude-haiku-4-5' })
    expect(older.tool_choice).toEqual({ type: 'tool', name: 'find', ...serial })
    const newer = await sent(files, { model: 'claude-sonnet-5-6' })
    expect(newer.tool_choice).toEqual({ type: 'auto', ...serial })
    expect(newer.warnings).toContain('cannot be forced')
  })

  it.each([
    [withTools([]), 'tools.json: this file has no tools'],
    [withTools([{ ...TOOL, name: 'a b' }]), `"a b" cannot be a tool's name`],
    [withTools([TOOL, TOOL]), 'two tools are named "find"'],
    [withTools([named]), 'needs an input_schema'],
    [withTools({ tools: [TOOL], tool_choice: { type: 'tool', name: 'x' } }), 'tool_choice names "x"'],
    [withTools([TOOL], [{ task: 'T', checks: { calls: 'fnd' } }]), 'Did you mean "find"?'],
    [withTools([TOOL], undefined, 'checks: {calls: x}'), 'dualgrade.yml:4: checks.calls names "x"'],
    [withTools([TOOL], [{ task: 'T', checks: { calls: ['none', 'find'] } }]), 'checks.calls must be'],
    [suiteOf([{ task: 'T', checks: { calls: 'find' } }], '', '{{task}}'), 'No tools are offered'],
    [logged({ messages: [ASK, USE, ASK] }), 'the tool call "c1" has no result'],
    [logged({ messages: [RESULT] }), 'answers no call'],
    [logged({ messages: [ASK, USE, RESULT, USE, RESULT] }), 'two earlier tool calls have the id'],
    [
      logged({ messages: [{ role: 'user', content: Array(5).fill(text('a', MARK)) }] }),
      '5 cache_control marks',
    ],
    [
      logged({ messages: [{ role: 'user', content: [{ type: 'input_audio' }] }] }),
      '"input_audio" cannot be sent',
    ],
  ])('bad input %#', async (files, message) => {
    expect(await refusalOf(files)).toContain(message)
  })

  it("in CSV, a case's calls replace the suite's", async () => {
    const csv =
      'task,checks.calls,checks.fields\nA,"find, find","{""id"":""1""}"\nB,"[""find""]",\nC,None,\nD,,'
    const files = { ...withTools([TOOL], [], 'checks: {calls: find}'), 'c.csv': csv }
    expect((await planOf(files, { dataset: 'c.csv' })).cases.map(({ rules }) => rules.checks)).toEqual([
      { calls: ['find', 'find'], fields: ['{"id":"1"}'] },
      { calls: ['find'] },
      { calls: ['none'] },
      { calls: ['find'] },
    ])
  })
})

describe('content blocks', () => {
  it('of a chat prompt are kept, and their placeholders filled', async () => {
    const system = [text('Rules', MARK)]
    const question = (task) => ({ role: 'user', content: [text('Long', MARK), text(task)] })
    const prompt = {
      system,
      tools: [TOOL],
      stop_sequences: ['x'],
      messages: [ASK, USE, RESULT, question('{{task}}')],
    }
    const { warnings, ...request } = await sent(withPrompt('p.json', prompt))
    expect(request).toMatchObject({ system, tools: [TOOL], messages: [ASK, USE, RESULT, question('T')] })
    expect(warnings).toContain('stop_sequences is not applied')
  })

  it('that are only text are sent as one string, as ever', async () => {
    const { messages } = await sent(logged({ messages: [{ role: 'user', content: [text('a'), text('b')] }] }))
    expect(messages).toEqual([{ role: 'user', content: 'a\nb' }])
  })

  it('of a call in source are kept, with its tools where they are written out', async () => {
    const code = (tools) => `TOOLS = ${JSON.stringify([TOOL])}
def ask(task):
    content = [{"type": "text", "text": "{kept}", "cache_control": {"type": "ephemeral"}}, {"type": "text", "text": f"Do {task}"}]
    return client.messages.create(tools=${tools}, messages=[{"role": "user", "content": content}])`
    const literal = await sent(withPrompt('a.py#ask', code('TOOLS')))
    expect(literal).toMatchObject({
      tools: [TOOL],
      messages: [{ content: [text('{kept}', MARK), text('Do T')] }],
    })
    expect(literal.plan.candidate.template.display).toContain('description: Finds it.')
    await expect(sent(withPrompt('a.py#ask', code('load()')))).rejects.toThrow('Set "tools"')
  })

  it('of a logged request are kept, with its system prompt and tools', async () => {
    const request = { system: [text('Rules', MARK)], tools: [TOOL], messages: [ASK, USE, RESULT], ...MARK }
    const { warnings, ...rest } = await sent(logged({ ...request, temperature: 0 }))
    expect(rest).toMatchObject(request)
    expect(warnings).toContain('not sent: temperature')

    const replaced = await sent({ ...logged(request, 'system: s.md'), 's.md': 'New' })
    expect(replaced.system).toBe('New')
    expect(replaced.warnings).toContain("in place of the case's")
  })

  it('are not looked for in a column that only names tools', async () => {
    const { tools, warnings } = await sent(logged({ messages: [ASK], tools: 'search, calculator' }))
    expect([tools, warnings]).toEqual([undefined, expect.stringContaining('not sent: tools')])
  })

  it('stay when a prompt words the last question', async () => {
    const data = png().toString('base64')
    const image = { type: 'image_url', image_url: { url: `data:image/png;base64,${data}`, detail: 'low' } }
    const cases = [{ messages: [{ role: 'user', content: [image, text('Q')] }, USE, RESULT] }]
    const { messages, warnings } = await sent(withPrompt('p.md', 'Answer: {{task}}', cases))
    expect(messages.slice(1)).toEqual([USE, RESULT])
    expect(messages[0].content).toEqual([
      { type: 'image', source: { type: 'base64', media_type: 'image/png', data } },
      text('Answer: Q'),
    ])
    expect(warnings).toContain('detail of an image is not sent')
  })
})

it.each([
  [{ tools: [{ ...TOOL, name: 'a.b' }] }, 'should match'],
  [{ tools: [{ name: 'a' }] }, 'input_schema'],
  [{ tools: [TOOL], tool_choice: { type: 'any' } }, 'not supported'],
  [{ messages: [ASK, USE, ASK] }, 'without `tool_result`'],
  [{ messages: [RESULT] }, 'unexpected `tool_use_id`'],
  [{ system: [text(' ')] }, 'non-whitespace'],
  [{ system: Array(5).fill(text('a', MARK)) }, 'maximum of 4'],
])('the stand-in refuses %j', async (parts, message) => {
  const request = { model: 'claude-sonnet-5-6', max_tokens: 1, messages: [ASK], ...parts }
  const refusal = await Promise.resolve(request)
    .then(validate)
    .catch(({ reply }) => reply.body.error.message)
  expect(refusal).toContain(message)
})
