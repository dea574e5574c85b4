import markdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { renderHtml, renderOutcomeHtml } from '../../src/report/html/page.js'
import { COMMENT_BYTES, renderMarkdown } from '../../src/report/markdown.js'
import { CHROMIUM } from '../support/browser.js'
import { suiteOf } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'
import { baselineOf, HOSTILE, resultsOf } from '../support/results.js'
import { refundAgent, said, stepsWith, times } from './examples.js'
import { useChromium } from './open-report.js'

const htmlOf = (results) => [...renderHtml(results)].join('')
const commentOf = (results) => renderMarkdown(results, { bytes: COMMENT_BYTES })
const pageOf = (results) =>
  htmlOf(results)
    .replace(/<(style|script)>.*?<\/\1>/gs, '')
    .replace(/(<[^>]+>|\s)+/g, ' ')
    .replaceAll('&quot;', '"')

async function against(baseSteps, row) {
  const results = await resultsOf([{ judge: 1, ...row }], { baseline: baselineOf([10]) })
  results.comparison.cases[0].base_steps = baseSteps
  return results
}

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

describe.runIf(CHROMIUM)('steps in Chromium', () => {
  const open = useChromium()
  const several = (results) =>
    renderOutcomeHtml({
      suites: ['a', 'b'].map((name) => ({ ...results, name })),
      removed: [],
      isSeveral: true,
    })

  it.each([
    ['a phone', 390, renderHtml],
    ['a report of several suites', 1280, several],
  ])('opens the failing repeat and leads to its failing step, on %s', async (_, width, render) => {
    const { page } = await open(await refundAgent(), { viewport: { width, height: 600 } }, '', render)
    const own = page.locator('.case').last()
    await own.locator('summary').first().click()
    expect(await own.locator('.steps[open] > summary').allInnerTexts()).toEqual(['4 steps of repeat 2'])
    expect(await own.locator('.steps:not([open]) > summary').allInnerTexts()).toEqual([
      '3 steps of repeats 1, 3',
    ])
    await own.getByText('It went wrong at').getByRole('link').click()
    const heading = own.getByRole('heading', { name: 'Step 2 of repeat 2 ✗ went wrong here' })
    await expect.poll(async () => (await heading.boundingBox()).y).toBeLessThan(100)
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width)
  })

  it('holds the results that 100 samples of 30 steps share once, and finds them', async () => {
    const document = (step) =>
      Array.from({ length: 150 }, (_, line) => `Line ${line} of paper${step}x says ${line * step}.`).join(
        '\n',
      )
    const rows = times(100, (index) => ({
      steps: times(30, (step) =>
        stepsWith([['read', { step }, step > 0 && index > 0 ? document(step) : `own${index}x`]]),
      ).flat(),
    }))
    const results = await resultsOf(rows)
    expect(htmlOf(results).split('Line 75 of paper9x')).toHaveLength(2)
    const { page, ids } = await open(results)
    await page.getByRole('searchbox').fill('own42x')
    expect(await ids()).toEqual([42])
    await page.getByRole('searchbox').fill('paper9x')
    expect(await page.locator('#shown').innerText()).toBe('99 of 100')
  })

  it('keeps hostile names, arguments and results as text, in the page and the comment', async () => {
    const steps = (text) => [
      said('system', text),
      said('user', text),
      ...stepsWith([[text, { [text]: text }, text]]),
      said('assistant', text),
    ]
    const problem = { kind: 'check', message: HOSTILE, step: 1, call: 1 }
    const results = await against(steps(`@octocat <b>#12</b> ${HOSTILE}`), { steps: steps(HOSTILE), problem })
    const { page, requests, errors, unfold } = await open(results, { bypassCSP: true })
    await unfold()
    const found = await page.evaluate('[window.hacked, document.images.length, document.scripts.length]')
    expect([...found, requests.length, errors]).toEqual([undefined, 0, 1, 1, []])
    expect(await page.locator('.step.failed .call-and-result pre').last().textContent()).toBe(
      HOSTILE.replace('\0', ''),
    )

    const line = markdownIt({ html: true, linkify: true }).render(/\*\*Calls.*/.exec(commentOf(results))[0])
    expect([...new Set(line.match(/<[\w!]+/g))]).toEqual(['<p', '<strong', '<br'])
    expect(line).toMatch(/octocat.*step 1, failed/)
    expect(line).not.toMatch(/@octocat|#12/)
  })
})
