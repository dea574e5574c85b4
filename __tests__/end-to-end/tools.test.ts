import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { sectionsOf } from '../support/anthropic.js'
import { suiteOf, worldWith } from '../support/fixtures.js'
import { lightProgram } from '../support/programs.js'
import { ROOT } from '../support/world.js'

const FOLDER = path.join(ROOT, 'examples/tool-calling')
const EXAMPLE = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [file, readFileSync(path.join(FOLDER, file), 'utf8')]),
)

/** Chooses between the example's tools by their descriptions. */
function shopAssistant(prompt, { tools }) {
  const orders = prompt.match(/A\d{4}/g)
  if (!orders) return prompt.includes('Tuesday') ? 'It is due on Tuesday.' : 'What is the order number?'
  const isLate = prompt.includes('late')
  const refunds = !isLate || tools[1].description.includes('late')
  const call = (id) =>
    refunds
      ? { name: 'refund_order', input: { order_id: id, reason: isLate ? 'lost' : 'damaged' } }
      : { name: 'track_order', input: { order_id: id } }
  return { calls: orders.map(call) }
}

it("a tool's description that makes the model pick the wrong tool turns the example red", async () => {
  const world = await worldWith(EXAMPLE, { model: shopAssistant })
  world.merge()
  const before = await world.action({}, { event: 'push' })
  expect(before).toMatchObject({ code: 0, warnings: '', outputs: { score: '9.5' } })

  const careless = 'Use it when an order is late or damaged.'
  world.write({ 'tools.json': EXAMPLE['tools.json'].replace(/Use it only when[^"]*/, careless) })
  const { code, comment, results } = await world.action()
  expect(code).toBe(1)
  expect(results.comparison).toMatchObject({ regressed: true, changed: ['prompt'] })
  expect(results.notes).toEqual([])
  expect(results.fingerprints.prompt).not.toBe(before.results.fingerprints.prompt)
  expect(results.fingerprints.dataset).toBe(before.results.fingerprints.dataset)
  expect(comment).toMatch(/\n-.*Use it only when the customer asks.*\n\+.*Use it when an order is late/)
  expect(comment).toMatch(
    /track_order\(\{"order_id":"A1001"\}\)[^]*After[^]*refund_order\(\{"order_id":"A1001"/,
  )
  expect(results.results[0]).toMatchObject({
    output: '',
    tool_calls: [{ name: 'refund_order', input: { order_id: 'A1001', reason: 'lost' } }],
    problem: { message: 'The calls check failed: expected track_order, but it called refund_order.' },
  })

  // The base's first rounds, calls included, came from the cache. No judge read a description.
  expect(results.base.usage.model.saved_calls).toBe(before.results.results.length)
  expect(JSON.stringify(world.api.servedTo('judge'))).not.toContain('Use it')
  expect(world.api.servedTo('judge').map((request) => sectionsOf(request).output)).toContain(
    '[tool call] track_order({"order_id":"A1001"})',
  )
})

it.each([
  ['in a batch', ['--batch', '--repeats', '2']],
  ['in a stream', ['--max-tokens', '64000']],
  ['with no judge', ['--judge-model', 'none']],
])('calls are graded %s, and the report shows them', async (_how, flags) => {
  const world = await worldWith(EXAMPLE, { model: shopAssistant })
  const { code, results } = await world.cli(['run', ...flags])
  expect([code, results.summary.syntax_rate]).toEqual([0, 1])
  expect(world.read('dualgrade-results/dual_grading_report.html')).toMatch(
    /Tool call<\/span> <b><code class="text">refund_order<\/code>/,
  )
})

it("the audit gives the judge another case's calls", async () => {
  const judge = ({ task, prompt, output }) => (output.includes(/A\d{4}/.exec(task ?? prompt)?.[0]) ? 9 : 2)
  const world = await worldWith(EXAMPLE, { model: shopAssistant, judge })
  const { code, stdout } = await world.cli(['audit', '--only', 'late-parcel,late-gift'])
  expect(code).toBe(0)
  expect(stdout).toMatch(/Another case's answer +2 of 2/)
})

const lookUp = (type) => [{ name: 'look_up', input_schema: { type: 'object', properties: { id: { type } } } }]

it('each side is held to its own schema, also when a flag names the tools', async () => {
  const model = (_, { tools }) => ({
    calls: [
      { name: 'look_up', input: { id: tools[0].input_schema.properties.id.type === 'string' ? '1' : 1 } },
    ],
  })
  const world = await worldWith(
    { ...suiteOf([{ task: 'Find 1' }], '', '{{task}}'), 't.json': lookUp('string') },
    { model },
  )
  world.commit()
  world.write({ 't.json': lookUp('integer') })
  const { results } = await world.cli(['run', '--base', 'HEAD', '--tools', 't.json'])
  expect(results.comparison).toMatchObject({ base_score: 9.5, delta: 0, changed: ['prompt'] })

  world.write({ 't.json': lookUp('whole') })
  const refused = await world.cli(['run', '--tools', 't.json'])
  expect(refused.stderr).toContain('t.json: the input_schema of look_up is not a usable JSON Schema')
  expect(world.api.servedTo('model')).toHaveLength(2)
})

it("a request that was logged in OpenAI's shape is one that the API accepts", async () => {
  const call = (id) => ({ id, type: 'function', function: { name: 'look_up', arguments: '{"id":"1"}' } })
  const logged = {
    tools: [{ type: 'function', function: { name: 'look_up' } }],
    tool_choice: 'required',
    messages: [
      {
        role: 'system',
        content: [{ type: 'text', text: 'Be brief.', cache_control: { type: 'ephemeral' } }],
      },
      { role: 'user', content: 'Find both.' },
      { role: 'assistant', content: '', tool_calls: [call('fn.look_up:0'), call('b')] },
      { role: 'tool', tool_call_id: 'fn.look_up:0', content: 'One' },
      { role: 'tool', tool_call_id: 'b', content: '' },
    ],
  }
  const world = await worldWith({ 'log.jsonl': JSON.stringify(logged) })
  const { code, stderr, results } = await world.cli(['run', '--dataset', 'log.jsonl'])
  expect([code, results.results[0].task]).toEqual([0, 'Find both.'])
  expect(stderr).not.toContain('tool_choice')
})

it('stored outputs are held to the tools', async () => {
  const reply = (id) => [{ type: 'tool_use', id: 'x', name: 'look_up', input: { id } }]
  const world = await worldWith({
    'dualgrade.yml':
      'dataset: cases.json\ntools: t.json\noutput-field: reply\njudge-model: none\nchecks: {calls: look_up}',
    't.json': lookUp('string'),
    'cases.json': [reply('1'), reply(1), 'No call.'].map((own, index) => ({ task: `T${index}`, reply: own })),
  })
  const { results } = await world.cli(['run'])
  expect(results.results.map(({ problem }) => problem?.kind)).toEqual([undefined, 'invalid-call', 'check'])
})

it("a command's calls are checked in the order of its replies", async () => {
  const loop = `const tools = ['find', 'refund'].map((name) => ({ name, input_schema: { type: 'object' } }))
const { messages } = input
for (;;) {
  const { content } = await post({ ...request(''), tools, messages })
  const call = content.find(({ type }) => type === 'tool_use')
  if (!call) break
  const result = { type: 'tool_result', tool_use_id: call.id, content: call.name }
  messages.push({ role: 'assistant', content }, { role: 'user', content: [result] })
}
console.log('Done.')`
  const model = (last) =>
    ({ Go: { calls: [{ name: 'find', input: { id: 1 } }] }, find: { calls: [{ name: 'refund' }] } })[last] ??
    'Done.'
  const content = [{ type: 'text', text: 'Go', cache_control: { type: 'ephemeral' } }]
  const checks = [
    { calls: ['find', 'refund'], fields: { id: 1 } },
    { calls: ['refund', 'find'] },
    { calls: 'fnd' },
  ]
  const world = await worldWith(
    {
      'dualgrade.yml': 'dataset: cases.json\ncommand: node app.mjs',
      'app.mjs': lightProgram(loop),
      'cases.json': checks.map((own) => ({ messages: [{ role: 'user', content }], checks: own })),
    },
    { model },
  )
  const { results } = await world.cli(['run'])
  expect(world.api.servedTo('model')[0].messages[0].content).toEqual(content)
  expect(results.results).toMatchObject([
    {
      syntax_score: 10,
      output: 'Done.',
      tool_calls: [
        { name: 'find', reply: 0 },
        { name: 'refund', reply: 1 },
      ],
    },
    { syntax_score: 0, problem: { message: expect.stringContaining('expected refund, find in that order') } },
    { syntax_score: 0, problem: { message: expect.stringContaining('No tool named fnd was offered') } },
  ])
})
