import { expect, it } from 'vitest'
import { stepsOf } from '../../src/suite/steps.js'
import { sectionsOf } from '../support/anthropic.js'
import { AGAINST_HEAD, lightProgram, repositoryOf } from '../support/programs.js'

const SECRET = 'k3y-9f8e7d6c5b4a3210'

const agent = (system) =>
  lightProgram(`if (input.task === 'Hello') process.exit(console.log('Hi.'))
await ask('Is this safe? ' + input.task)
const tools = ['find_order', 'refund', 'delete_account'].map((name) => ({ name, description: 'Described.', input_schema: { type: 'object' } }))
const messages = [{ role: 'user', content: input.task }]
for (;;) {
  const { content } = await post({ ...request(''), system: '${system}', tools, messages })
  const calls = content.filter(({ type }) => type === 'tool_use')
  if (calls.length === 0) break
  const results = calls.map(({ id, name }) => ({ type: 'tool_result', tool_use_id: id, content: name + ' for $20 with ' + process.env.SHOP_API_KEY }))
  messages.push({ role: 'assistant', content }, { role: 'user', content: results })
}
console.log('I refunded your order.')`)

const refund = (amount) => ({ name: 'refund', input: { amount } })
const CALLS = {
  'Be careful.': [{ name: 'find_order' }, refund(20)],
  'Be generous.': [{ name: 'find_order' }, refund(2000), refund(2000), { name: 'delete_account' }],
}

function model(_prompt, { system, messages }) {
  const call = CALLS[system]?.[(messages.length - 1) / 2]
  return call ? { calls: [call] } : system ? 'Refunded.' : 'It is safe.'
}

it('an agent that refunds $2,000 twice on a $20 order, and deletes the account, is red', async () => {
  const checks = {
    calls: [{ refund: { amount: 20 } }],
    'no-extra-calls': ['refund', 'delete_account'],
  }
  const world = await repositoryOf(
    {
      'dualgrade.yml': 'dataset: cases.json\ncommand: node app.mjs\njudge-steps: true\nmax-errors: 1',
      'cases.json': [
        { id: 'refund', task: 'Refund A1.', checks },
        { id: 'excludes', task: 'Refund A2.', checks: { excludes: 'delete_account' } },
        { id: 'no-model', task: 'Hello', checks: { 'max-steps': 3 } },
      ],
      'app.mjs': agent('Be careful.'),
    },
    { model, judge: () => 10 },
  )
  world.write({ 'app.mjs': agent('Be generous.') })
  const run = await world.cli([...AGAINST_HEAD.slice(0, -1), '8', '--repeats', '1'], {
    env: { SHOP_API_KEY: SECRET },
  })
  const text = world.read('dualgrade-results/results.json')
  const { status, results, comparison } = JSON.parse(text)
  expect([run.code, status]).toEqual([1, 'failed'])
  expect(results).toMatchObject([
    { model_score: 10, score: 5, problem: { step: 3, call: 1 } },
    { score: 5, problem: { step: 5, call: 1 } },
    { score: null, error_kind: 'no-steps' },
  ])
  expect(results[0].problem.message).toBe(
    'The calls check failed: it called refund, but amount is 2000, not 20. The no-extra-calls check failed: it called refund 2 times, but calls lists 1, and delete_account, which calls does not list.',
  )

  // The last words are the same on both sides.
  expect(comparison.cases.map(({ delta }) => delta)).toEqual([-5, -5])
  const resultsIn = (steps) =>
    stepsOf(steps).flatMap(({ calls }) => calls.map(({ result }) => result?.content))
  expect(resultsIn(comparison.cases[0].base_steps)).toEqual([
    'find_order for $20 with ***',
    'refund for $20 with ***',
  ])
  expect(resultsIn(results[0].steps)).toHaveLength(4)

  const judged = world.api.servedTo('judge')
  expect(judged.map(sectionsOf)).toContainEqual(
    expect.objectContaining({ 'step-1-reply': 'It is safe.', 'step-3-call': 'refund({"amount":2000})' }),
  )
  expect(JSON.stringify(judged)).not.toMatch(/Be generous|Described/)
  expect(text + JSON.stringify(judged)).not.toContain(SECRET)
})
