import { expect, test } from 'vitest'
import { sectionsOf } from '../support/anthropic.js'
import { worldWith } from '../support/fixtures.js'

const APP = `import { readFileSync } from 'node:fs'
export async function reply({ question, messages }) {
  if (question === 'Menu') return 'Refund or track?'
  if (question === 'Key') return readFileSync('.env', 'utf8')
  const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key } = process.env
  const tools = [{ name: 'refund', input_schema: { type: 'object' } }]
  const body = JSON.stringify({ model: 'claude-haiku-5-5', max_tokens: 100, messages, tools })
  await fetch(url + '/v1/messages', { method: 'POST', headers: { 'x-api-key': key }, body })
  return question + ' ' + messages.length
}
export const forgetful = (question) => question
`

test('a function is called once for each turn, and the checks on calls see all of them', async () => {
  const world = await worldWith(
    {
      'dualgrade.yml': 'dataset: cases.json\nfunction: app.mjs#reply',
      'app.mjs': APP,
      'cases.json': [
        {
          question: 'Hi',
          user_turns: ['Refund'],
          simulated_user: 'You want a refund.',
          checks: { calls: 'refund', equals: 'Thanks 5' },
        },
      ],
    },
    {
      model: (text) => (text === 'Refund' ? { calls: [{ name: 'refund' }] } : 'Hello'),
      user: ({ user }) => ({ done: user === 'Thanks', message: 'Thanks' }),
    },
  )
  const refused = await world.cli(['run', '--function', 'app.mjs#forgetful'])
  expect(refused.stderr).toContain('Add a parameter "messages"')
  expect(world.api.served).toEqual([])

  const { code, stdout, stderr } = await world.cli(['run'])
  expect(code).toBe(0)
  expect(stdout + stderr).not.toContain('another request each time')
  const sent = world.api.servedTo('model').map(({ messages }) => messages.map(({ content }) => content))
  expect(sent).toEqual([['Hi'], ['Hi', 'Hi 1', 'Refund'], ['Hi', 'Hi 1', 'Refund', 'Refund 3', 'Thanks']])
  const [{ steps, tool_calls: calls }] = JSON.parse(world.read('dualgrade-results/results.json')).results
  const asked = steps.filter(({ role }) => role === 'user').map(({ parts }) => parts[0].text)
  expect(asked).toEqual(['Hi', 'Refund', 'Thanks'])
  expect(calls).toEqual([{ name: 'refund', input: {}, reply: 1 }])
})

test('the judge sees each call at its turn, a fixed reply is no step, and a fixture keeps its secrets', async () => {
  const secret = 'Qq81kQpL0vvT9zz'
  const world = await worldWith(
    {
      'dualgrade.yml': 'dataset: cases.json\nfunction: app.mjs#reply\nfixture: shop',
      'app.mjs': APP,
      'shop/.env': `DB_PASS=${secret}`,
      'cases.json': [
        { question: 'Refund', user_turns: ['Yes'] },
        { question: 'Menu', user_turns: ['Track', 'Key'], checks: { 'max-steps': 1 } },
      ],
    },
    { model: (text) => (text === 'Refund' ? { calls: [{ name: 'refund' }] } : 'Hello') },
  )
  world.commit()
  const { results } = await world.cli(['run'])

  const { output } = world.api
    .servedTo('judge')
    .map(sectionsOf)
    .find(({ task }) => task === 'Refund')
  const turns = [...output.matchAll(/^<(\w+)-\w{16}>\n(.*)/gm)].map(([, name, text]) => `${name}: ${text}`)
  expect.soft(turns).toEqual(['call: refund({})', 'assistant: Refund 1', 'user: Yes', 'assistant: Yes 3'])
  expect.soft(results.results[1]).toMatchObject({ output: 'DB_PASS=***', problem: null })
  expect.soft(JSON.stringify([results, world.api.served])).not.toContain(secret)
})
