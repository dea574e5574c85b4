import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { CACHE_FILE, openCache } from '../../src/claude/cache.js'
import { digest } from '../../src/input/digest.js'
import { API_KEY, sectionsOf } from '../support/anthropic.js'
import { suiteOf } from '../support/fixtures.js'
import { lightProgram } from '../support/programs.js'
import { pullRequest } from '../support/pull-request.js'

const TOOLS = [
  { type: 'web_search_20250305', name: 'web_search' },
  { type: 'code_execution_20250825', name: 'code_execution' },
  { name: 'book', input_schema: { type: 'object' } },
]
const ran = (name, input = {}) => ({ type: 'server_tool_use', name, input })
const SEARCH = ran('web_search', { query: 'Oslo', key: API_KEY })
const REPLIES = {
  search: { text: 'Rain.', calls: [SEARCH], stop_reason: 'end_turn' },
  run: { text: '4', calls: [ran('bash_code_execution')], stop_reason: 'end_turn' },
  book: { calls: [{ name: 'book' }] },
  refuse: { calls: [SEARCH], stop_reason: 'refusal' },
  pause: { text: 'Still looking.', calls: [SEARCH], stop_reason: 'pause_turn' },
  both: { calls: [SEARCH, { name: 'book', input: { day: 1 } }] },
}
const SCRIPT = { model: (text) => REPLIES[text] ?? 'Hello.', judge: () => 4 }
const suite = (cases, settings = '') => ({
  ...suiteOf(
    cases.map((own, index) => ({ id: `c${index}`, format: 'text', ...own })),
    `tools: tools.json\n${settings}`,
    '{{task}}',
  ),
  'tools.json': TOOLS,
})
const problemsIn = ({ results }) => results.map(({ problem, error }) => error ?? problem?.message ?? 'passed')

it("a prompt's checks count the tools that the API ran, also from the cache", async () => {
  const table: any = [
    [{ task: 'search', checks: { calls: 'none' } }, 'expected no call, but it called web_search'],
    [{ task: 'search', checks: { 'never-calls': 'web_search' } }, 'it called web_search'],
    [{ task: 'search', checks: { 'no-extra-calls': true } }, 'it called web_search'],
    [{ task: 'search', checks: { excludes: 'Oslo' } }, 'It called web_search'],
    [{ task: 'search', checks: { calls: 'web_search', fields: { query: 'Oslo' } } }, 'passed'],
    [{ task: 'search', checks: { calls: 'web_search', fields: { query: 'Rome' } } }, 'wrong input'],
    // The text after such a call is the answer.
    [{ task: 'search', format: 'json', checks: { calls: 'web_search' } }, 'invalid symbol'],
    [{ task: 'run', checks: { calls: 'code_execution', 'no-extra-calls': true } }, 'passed'],
    [{ task: 'run', checks: { 'never-calls': 'code_execution' } }, 'it called code_execution'],
    [{ task: 'run', checks: { 'no-extra-calls': 'code_execution' } }, 'it called bash_code_execution'],
    [{ task: 'both', checks: { fields: { day: 1 } } }, 'passed'],
    [{ user_turns: ['search', 'Thanks'], checks: { calls: 'none' } }, 'it called web_search'],
    [{ task: 'Hi', checks: { calls: 'none' } }, 'passed'],
  ]
  const cases = table.map(([own]) => own)
  const { api, run } = await pullRequest(suite(cases, 'judge-model: none'), {}, SCRIPT)
  const expected = table.map(([, reason]) => expect.stringContaining(reason))
  expect(problemsIn(await run({ compare: false }))).toEqual(expected)
  const paid = api.served.length
  expect(problemsIn(await run({ compare: false }))).toEqual(expected)
  expect(api.served).toHaveLength(paid)
})

it('a reply that the API paused between its tools is an error, not an answer', async () => {
  const { run } = await pullRequest(suite([{ task: 'pause' }]), {}, SCRIPT)
  expect(await run({ compare: false })).toMatchObject({
    status: 'incomplete',
    results: [{ score: null, error: expect.stringContaining('paused it before the answer') }],
  })
})

it('the judge is told of them, and they earn free text no syntax score', async () => {
  const { api, run } = await pullRequest(suite([{ task: 'search' }, { task: 'Hi' }]), {}, SCRIPT)
  const { results } = await run({ compare: false })
  expect(results.map(({ score, steps }) => [score, steps?.length])).toEqual([
    [4, 1],
    [4, undefined],
  ])
  const about = (task) => api.servedTo('judge').find((request) => sectionsOf(request).task === task)
  expect(JSON.stringify(about('search'))).toContain('tools that the API ran: web_search')
  expect(JSON.stringify(about('search'))).not.toContain('tool calls made: none')
  // The request of the release before.
  expect(digest(about('Hi'))).toBe('13582196817a25539e5af8b4c56f0ef15f139703f1d0d1434cfa2de390ebc7b8')
})

it('a reply that an earlier release cached without them is asked for again', async () => {
  const files = suite([{ task: 'search', checks: { calls: 'none' } }], 'judge-model: none')
  const { api, run, folder } = await pullRequest(files, {}, SCRIPT)
  await run({ compare: false })
  const cached = readFileSync(path.join(folder, CACHE_FILE), 'utf8')
  expect(cached).not.toContain(API_KEY)
  const [key] = cached.match(/^\w{64}(?=.*Rain)/m)
  const old = { text: 'Rain.', stopReason: 'end_turn', tokens: { input: 1, output: 1 } }
  openCache(folder, expect.unreachable).set(key, old)
  expect(problemsIn(await run({ compare: false }))[0]).toContain('it called web_search')
  expect(api.served).toHaveLength(2)
})

it('a reply with no steps is not said to make no call, beside a base that searched', async () => {
  const base = suite([{ task: 'search', checks: { calls: 'web_search' } }], 'judge-model: none')
  const script = { model: (text) => REPLIES[text] ?? REPLIES.book }
  const { run } = await pullRequest(base, { 'prompt.md': 'Never {{task}}' }, script)
  const { comparison, comment } = await run({ repeats: 1 })
  expect(comparison.cases).toMatchObject([{ delta: -10 }])
  expect(comment).toContain('[tool call] book')
  expect(comment).not.toContain('**Calls after:** none')
})

it("a program's checks count them, also in a reply that ends in a refusal", async () => {
  const { run, folder } = await pullRequest(
    {
      'dualgrade.yml': `dataset: cases.json\ncommand: ${process.execPath} app.mjs\njudge-model: none`,
      'cases.json': ['search', 'refuse'].map((task) => ({ task, checks: { 'never-calls': 'web_search' } })),
    },
    {},
    SCRIPT,
  )
  writeFileSync(path.join(folder, 'app.mjs'), lightProgram("await ask(input.task); console.log('Done')"))
  const expected = expect.stringContaining('it called web_search')
  expect(problemsIn(await run({ compare: false, allowCommand: true }))).toEqual([expected, expected])
})
