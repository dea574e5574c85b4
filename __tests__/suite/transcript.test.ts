import { expect, it } from 'vitest'
import { outputOfStored } from '../../src/grade/stored-output.js'
import { parseJson } from '../../src/input/json.js'
import { transcriptOf, withRelayedCalls } from '../../src/program/relay/calls.js'
import { readLog } from '../../src/suite/read-transcript.js'
import { stepsOf } from '../../src/suite/steps.js'

const ASK = { role: 'user', content: 'Q' }
const text = (words) => ({ type: 'text', text: words })
const use = (id) => ({ type: 'tool_use', id, name: 'find', input: { id } })
const result = (id, content = `found ${id}`) => ({ type: 'tool_result', tool_use_id: id, content })
const assistant = (...content) => ({ role: 'assistant', content })
const user = (...content) => ({ role: 'user', content })
const exchange = (messages, content?, stop = 'end_turn'): any => ({
  request: { messages },
  reply: content && { value: { content, stop_reason: stop } },
})
const partsIn = (transcript) => transcript.map(({ role, parts }) => ({ role, content: parts }))

const STEPS = [assistant(use('a'), use('b')), user(result('a'), result('b')), assistant(text('Done'))]
const ASKED = user(text('Q'))
const IDS = ['a', 'b']
const called = (id) => ({ name: 'find', arguments: JSON.stringify({ id }) })
const OPENAI = [
  {
    role: 'assistant',
    content: null,
    tool_calls: IDS.map((id) => ({ id, type: 'function', function: called(id) })),
  },
  ...IDS.map((id) => ({ role: 'tool', tool_call_id: id, content: `found ${id}` })),
  { role: 'assistant', content: 'Done' },
]

it.each(
  Object.entries({
    Anthropic: STEPS,
    'OpenAI chat': OPENAI,
    'OpenAI responses': [
      ...IDS.map((id) => ({ type: 'function_call', id: `fc_${id}`, call_id: id, ...called(id) })),
      ...IDS.map((id) => ({ type: 'function_call_output', call_id: id, output: `found ${id}` })),
      assistant({ type: 'output_text', text: 'Done' }),
    ],
    LangChain: [
      {
        type: 'ai',
        content: IDS.map(use),
        tool_calls: IDS.map((id) => ({ id, name: 'find', args: { id } })),
      },
      ...IDS.map((id) => ({ type: 'tool', id: `run_${id}`, tool_call_id: id, content: `found ${id}` })),
      { type: 'ai', content: 'Done' },
    ],
  }),
)('a log of %s gives the same transcript', (_name, items) => {
  expect(partsIn(readLog(parseJson(JSON.stringify([ASK, ...items]), '').value))).toEqual([ASKED, ...STEPS])
})

it('replies are counted, however many results lie between them', () => {
  const { calls } = outputOfStored(JSON.stringify([...OPENAI, assistant(use('c'))]), {
    checks: { calls: ['find'] },
  })
  expect(calls?.map(({ reply }) => reply)).toEqual([0, 0, 1])
})

it("a program's replies are each followed by their results", () => {
  const exchanges = [exchange([ASK], IDS.map(use)), exchange([ASK, ...STEPS.slice(0, 2)], [text('Done')])]
  expect(partsIn(transcriptOf(exchanges))).toEqual([ASKED, ...STEPS])
})

it('results find their calls when conversations overlap, and in a request that failed', () => {
  const exchanges = [
    exchange([ASK], [use('a')]),
    exchange([ASK], [use('b')]),
    exchange([user(result('example')), assistant(use('b')), user(result('b'))], [use('c')]),
    exchange([ASK, assistant(use('a')), user(result('a'))]),
  ]
  expect(partsIn(transcriptOf(exchanges))).toEqual([
    ASKED,
    ...IDS.flatMap((id) => [assistant(use(id)), user(result(id))]),
    user(result('example')),
    assistant(use('c')),
  ])
})

it('an id that comes again gets its own result', () => {
  const [first, second] = ['1', '2'].map((content) => [assistant(use('a')), user(result('a', content))])
  const exchanges = [
    exchange([ASK], [use('a')]),
    exchange(first, [use('a')]),
    exchange([first, second].flat()),
  ]
  expect(partsIn(transcriptOf(exchanges))).toEqual([ASKED, ...first, ...second])
})

it("a refused reply's calls are not among a program's", () => {
  const exchanges = [exchange([ASK], [use('a')], 'refusal'), exchange([ASK], [use('b')])]
  expect(withRelayedCalls({ text: '', stop: 'end' }, exchanges, transcriptOf(exchanges)).calls).toEqual([
    { name: 'find', input: { id: 'b' }, reply: 1 },
  ])
})

it("holds each message once, with a guard's reply, an example, and an answer that the user gave twice", () => {
  const [yes, marked] = [user(text('Yes')), user({ ...text('Yes'), cache_control: { type: 'ephemeral' } })]
  const start = [ASK, { role: 'assistant', content: 'Example' }]
  const exchanges = [
    exchange([user(text('Safe?'))], [text('Safe')]),
    exchange([...start, marked], [text('Sure?')]),
    exchange([...start, yes, { role: 'assistant', content: 'Sure?' }, marked], [text('Done')]),
  ]
  const said = stepsOf(transcriptOf(exchanges)).map(({ given, reply }) =>
    [...given, reply].map(({ parts }) => parts[0].text),
  )
  expect(said).toEqual([
    ['Safe?', 'Safe'],
    ['Q', 'Example', 'Yes', 'Sure?'],
    ['Yes', 'Done'],
  ])
})

it('a message that grows is held once', () => {
  const lines = Array.from({ length: 30 }, (_, n) =>
    Array.from({ length: 400 }, (_, k) => `${n}.${k}`).join(),
  )
  const exchanges = lines.map((_, n) =>
    exchange([user(text(lines.slice(0, n + 1).join('\n')))], [text('Go')]),
  )
  expect(JSON.stringify(transcriptOf(exchanges)).length).toBeLessThan(lines.join().length * 1.3)
})

it("the calls of the API's own tools have their results", () => {
  const parts = [
    { ...use('s'), type: 'server_tool_use' },
    { ...result('s'), type: 'web_search_tool_result' },
  ]
  expect(stepsOf(transcriptOf([exchange([ASK], parts)]))).toMatchObject([
    { calls: [{ id: 's', result: parts[1] }] },
  ])
})
