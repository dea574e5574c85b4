import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { textOfBlocks } from '../../src/suite/transcript.js'
import { apiError } from '../support/anthropic-rules.js'
import { roleOf } from '../support/anthropic.js'
import { worldWith } from '../support/fixtures.js'
import { commandSuite, lightProgram, nodeProgram } from '../support/programs.js'

const PYTHON = process.env.TEST_PYTHON
const worldOf = (program, script = {}, settings = '') =>
  worldWith({ ...commandSuite('node app.mjs', 1, settings), 'app.mjs': program }, script)
const outputOf = ({ results }) => JSON.parse(results.results[0].output)
const forModel = (act) => async (request, headers) =>
  roleOf(request) === 'model' ? act(request, headers) : undefined

const TOOL_USE = { model: () => ({ text: 'Looking é.', calls: [{ name: 'find', input: { q: ['a', 1] } }] }) }
const BLOCKS = [
  { type: 'thinking', thinking: '', signature: 'x' },
  { type: 'text', text: 'Looking é.' },
  { type: 'tool_use', name: 'find', input: { q: ['a', 1] } },
]

describe.skipIf(process.platform === 'win32')('the relay', () => {
  it('serves plain, streamed, beta, long and counting calls of the Node SDK, and caches them', async () => {
    const betas = []
    const world = await worldOf(
      nodeProgram(`
        const plain = await client.messages.create({ ...request('a'), metadata: { user_id: String(Math.random()) } })
        const streamed = await client.messages.stream(request('b')).finalMessage()
        const beta = await client.beta.messages.stream({ ...request('b'), betas: ['one', 'two'] }).finalMessage()
        const long = await client.messages.create({ ...request('c'), max_tokens: 20000 })
        const { input_tokens: tokens } = await client.messages.countTokens({ ...request('a'), max_tokens: undefined })
        console.log(JSON.stringify({ plain, streamed, beta, long, tokens }))`),
      { ...TOOL_USE, intercept: forModel((_, headers) => void betas.push(headers['anthropic-beta'])) },
    )
    const run = await world.cli(['run'])
    const { plain, streamed, beta, long, tokens } = outputOf(run)
    for (const message of [plain, streamed, beta])
      expect(message).toMatchObject({ content: BLOCKS, stop_reason: 'tool_use' })
    expect(long.content.slice(-2)).toMatchObject(BLOCKS.slice(1))
    expect([tokens > 0, betas]).toEqual([true, [undefined, undefined, 'one,two', undefined]])
    expect(run.results).toMatchObject({
      notes: [],
      models: { model: 'claude-haiku-5-5' },
      usage: { model: { calls: 4 } },
    })

    const fresh = run.results.latency
    await world.api.close()
    const { usage, latency } = (await world.cli(['run'])).results
    expect(usage.model).toMatchObject({ calls: 0, saved_calls: 4 })
    expect(latency).toEqual({ ...fresh, measures: 'command', samples: 1 })
  })

  it.skipIf(!PYTHON)('serves a tool loop of the Python SDK, streamed and plain', async () => {
    const program = `import anthropic, json
client = anthropic.Anthropic()
options = dict(model="claude-haiku-5-5", max_tokens=100, tools=[{"name": "find", "input_schema": {"type": "object"}}])
messages = [{"role": "user", "content": "Find it"}]
with client.messages.stream(messages=messages, **options) as stream:
    blocks = [block.to_dict(exclude_none=True) for block in stream.get_final_message().content]
result = {"type": "tool_result", "tool_use_id": blocks[-1]["id"], "content": "Found"}
client.messages.create(messages=messages + [{"role": "assistant", "content": blocks}, {"role": "user", "content": [result]}], **options)
print(json.dumps(blocks, ensure_ascii=False))`
    const world = await worldWith({ ...commandSuite(`${PYTHON} app.py`, 1), 'app.py': program }, TOOL_USE)
    const run = await world.cli(['run'])
    expect(outputOf(run)).toMatchObject(BLOCKS)
    expect(run.results.results[0].steps.slice(0, -1).map(({ parts }) => textOfBlocks(parts))).toEqual([
      'Find it',
      'Looking é.\n[tool call] find({"q":["a",1]})',
      '[tool result] Found',
    ])
  })

  it('gives each vote and each repeat a fresh reply', async () => {
    let replies = 0
    const world = await worldOf(
      lightProgram(
        `console.log(JSON.stringify([await ask('a'), ...(await Promise.all([ask('a'), ask('a')]))]))`,
      ),
      { model: () => String(++replies) },
      'repeats: 2',
    )
    const { results } = await world.cli(['run'])
    expect(new Set(results.results.flatMap(({ output }) => JSON.parse(output))).size).toBe(6)
  })

  it("joins a client's retry to the call under way", async () => {
    const world = await worldOf(
      nodeProgram(
        `console.log((await client.messages.create(request('json'), { timeout: 1500, maxRetries: 5 })).content.at(-1).text)`,
      ),
      { intercept: forModel(() => sleep(2500)) },
    )
    expect([(await world.cli(['run'])).code, world.api.servedTo('model').length]).toEqual([0, 1])
  })

  it('does not count its own retries toward command-timeout', async () => {
    let attempts = 0
    const intercept = forModel(() => {
      if (++attempts === 1) throw apiError(429, 'Slow down', { headers: { 'retry-after-ms': '3500' } })
    })
    const world = await worldOf(
      lightProgram(`console.log(await ask('json'))`),
      { intercept },
      'command-timeout: 3',
    )
    const { code, results } = await world.cli(['run'])
    expect([code, attempts]).toEqual([0, 2])
    expect(results.latency.p95_seconds).toBeLessThan(3.5)
  })

  const catching = (change) =>
    lightProgram(`const { status, headers, error } = await post({ ...request('a'), ${change} })
      console.error('retry', headers['x-should-retry'])
      console.log(JSON.stringify([status, error?.message]))`)

  it.each([
    ['rejected', 'unheard_of: 1', ''],
    ['cost-cap', '', 'max-cost: 0'],
    ['unpriced', "model: 'private-model'", 'max-cost: 1'],
    ['unknown-model', "model: 'claude-nothing'", ''],
  ])('makes the sample an error after %s, whatever the program prints', async (kind, change, settings) => {
    const run = await (await worldOf(catching(change), {}, settings)).cli(['run'])
    expect([run.code, run.results.results[0]]).toMatchObject([3, { error_kind: kind, score: null }])
    expect(run.stderr).toContain('retry false')
  })

  it('grades a program that recovers from a rejected request, and finds a time in its later request', async () => {
    const world = await worldOf(
      lightProgram(`await ask('first')
        console.log(await ask('json at ' + Date.now()))
        const { status, error } = await post({ ...request('a'), unheard_of: 1 })
        await ask(status + error.message)`),
    )
    const { code, results } = await world.cli(['run'])
    expect([code, results.notes]).toEqual([
      0,
      [
        expect.stringMatching(/rejected on 1 case.*unheard_of/),
        expect.stringMatching(/json at \d+.*, then .*json at \d+/),
      ],
    ])
    expect(JSON.stringify(world.api.servedTo('model'))).toContain('400unheard_of: Extra inputs')
  })

  it('names a path that it refuses, and refuses another key and a broken body', async () => {
    const world = await worldOf(
      lightProgram(`const other = await fetch(url + '/v1/messages', { method: 'POST', headers: { 'x-api-key': 'other' } })
        console.error(JSON.stringify([(await post({}, '/v1/files?x=1')).status, (await post({})).status, other.status]))`),
    )
    const run = await world.cli(['run'])
    expect([run.code, run.results.results[0].error_kind]).toEqual([3, 'rejected'])
    expect(run.stderr).toContain('[404,400,401]')
    expect(run.stderr).toContain('refused a request: POST /v1/files.')
  })

  it('shows the text of a request that differs between runs, and points a banner to DUALGRADE_OUTPUT', async () => {
    const world = await worldOf(
      lightProgram(
        `console.log('Loaded 3 plugins\\n' + await ask('json at ' + new Date().toISOString().slice(0, 19)))`,
      ),
    )
    const { notes } = (await world.cli(['run'])).results
    expect(notes).toEqual([
      expect.stringContaining('DUALGRADE_OUTPUT'),
      expect.stringMatching(/json at \d{4}.*, then .*json at \d{4}.*can change on a rerun/),
    ])
    expect(world.api.servedTo('model')).toHaveLength(1)
  })
})
