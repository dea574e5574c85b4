import { describe, expect, it } from 'vitest'
import { suiteOf } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'
import { resultsOf } from '../support/results.js'
import { against, commentOf, htmlOf, refundAgent, said, stepsWith, times } from './examples.js'

const pageOf = (results) =>
  htmlOf(results)
    .replace(/<(style|script)>.*?<\/\1>/gs, '')
    .replace(/(<[^>]+>|\s)+/g, ' ')
    .replaceAll('&quot;', '"')

describe('the page', () => {
  it('ties results that came back in another order to their calls', async () => {
    expect(pageOf(await refundAgent())).toMatch(
      /Call get_order \S+ Its result {"total":20.*?Call get_policy {} Its result Refund/,
    )
  })

  it('shows a failing repeat beside one that passed, when there is no base', async () => {
    const page = pageOf({ ...(await refundAgent()), comparison: null })
    expect(page).toContain('It parts from passing repeat 1 at step 2')
    expect(page).toMatch(/Step 2 of repeat 2 ✗ went wrong here.*?2000.*?Step 2 of passing repeat 1/)
  })

  it("shows a conversation's user turns, and the steps that only the base took", async () => {
    const start = [said('user', 'Hello.'), said('assistant', 'Which order?'), said('user', 'Order 7.')]
    const results = await against(
      [...start, ...stepsWith([['get_order', {}, 'Found.']]), said('assistant', 'Sent.')],
      {
        steps: [...start, said('assistant', 'No idea.')],
      },
    )
    expect(pageOf(results)).toMatch(
      /Step 1 User Hello. Reply Which order\? Step 2 of this run User Order 7. Reply No idea. Step 2 of the base .* Step 3 of this run: none, it had ended. Step 3 of the base Reply Sent./,
    )
  })

  it("shows each turn of a prompt's scripted conversation, beside the base's", async () => {
    const files = suiteOf([{ user_turns: ['Hello.', 'Order 7.'] }], '', '{{task}}')
    const model = (text, { messages }) =>
      text !== 'Order 7.' ? 'Which order?' : JSON.stringify(messages).includes('Rudely') ? 'No.' : 'Sent.'
    const { run } = await pullRequest(files, { 'prompt.md': 'Rudely: {{task}}' }, { model })
    expect(pageOf(await run())).toMatch(
      /Step 1 User [^.]*Hello. Reply Which order\? Step 2 of this run User Order 7. Reply No. Step 2 of the base User Order 7. Reply Sent./,
    )
  })

  it('still shows the requests and calls that the last release stored, and says whose they are', async () => {
    const prompt = [
      { role: 'user', content: 'Refund it.' },
      { role: 'user', content: '[tool result] Found.' },
    ]
    const calls = [{ name: 'refund', input: {}, reply: 1 }]
    const page = pageOf({ ...(await resultsOf([{ prompt, tool_calls: calls }])), source: 'command' })
    expect(page).toMatch(/Tool call in step 2 refund.*requests in repeat 1.*\[tool result\] Found./)
  })
})

describe('the comment', () => {
  it('gives the calls before and after, with the arguments where they part', async () => {
    expect(/\*\*Calls.*/.exec(commentOf(await refundAgent()))[0]).toBe(
      '**Calls before:** `get_order` → `get_policy` → `refund` {"order":7,"amount":20}<br>' +
        '**Calls after:** `get_order` → `get_policy` → `refund` {"order":7,"amount":2000} **(step 2, failed)** → `close_account`',
    )
  })

  it('counts the calls that are far from the change', async () => {
    const calls = times(30, (index) => stepsWith([[`tool${index}`, {}, '']]))
    const results = await against(calls.flat(), {
      steps: calls.with(15, stepsWith([['other', {}, '']])).flat(),
    })
    expect(commentOf(results)).toContain(
      'after:** _13 calls_ → `tool13` → `tool14` → `other` {} → `tool16` → `tool17` → _9 calls_ →',
    )
  })
})
