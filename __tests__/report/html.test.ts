import axe from 'axe-core'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { renderHtml } from '../../src/report/html/page.js'
import { CHROMIUM, openBrowser } from '../support/browser.js'
import { baselineOf, HOSTILE, hostileResults, resultsOf } from '../support/results.js'

const ROWS = [
  { judge: 10, tags: ['easy'] },
  {
    syntax: 0,
    format: 'python',
    output: 'x = = 1\ny = (',
    problem: {
      kind: 'syntax',
      message: 'invalid syntax',
      line: 1,
      column: 5,
      further_errors: [{ line: 2, column: 5 }],
    },
  },
  { judge: 3, output: '{"animal": "zebra"}' },
  {
    syntax: 0,
    judge: 4,
    problem: { kind: 'check', message: 'A field differs.', differences: [{ field: 'total', expected: '3' }] },
  },
  { error: 'The API failed.' },
]
const trend = ['passed', 'incomplete', 'failed'].map((status, day) => ({
  time: `2026-01-0${day + 1}`,
  status,
  score: 9 - day,
}))
const typical = async () => ({
  ...(await resultsOf(ROWS, { baseline: baselineOf([9, 10, 6.5, 2]) })),
  trend,
  warnings: ['Mind this.'],
  notes: ['Note this.'],
})

describe.runIf(CHROMIUM)('the report in Chromium', () => {
  let browser
  beforeAll(async () => {
    browser = await openBrowser()
  })
  afterAll(() => browser.close())

  async function open(results, options = {}, fragment = '') {
    const page = await browser.newPage(options)
    onTestFinished(() => page.close())
    const [requests, errors] = [[], []]
    page.on('pageerror', (error) => errors.push(error))
    await page.route('**/*', (route) => {
      requests.push(route.request().url())
      return route.fulfill({ contentType: 'text/html', body: [...renderHtml(results)].join('') })
    })
    await page.goto(`http://report.localhost/${fragment}`)
    const ids = () =>
      page.locator('.case').evaluateAll((cases) => cases.map(({ id }) => Number(id.split('-')[2])))
    const unfold = () =>
      page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)))
    return { page, requests, errors, ids, unfold }
  }

  it.each([
    ['light', 1280],
    ['dark', 1280],
    ['light', 360],
  ])('passes axe in %s at %i pixels, and does not scroll sideways', async (colorScheme, width) => {
    const { page, unfold } = await open(await typical(), { colorScheme, viewport: { width, height: 4000 } })
    await unfold()
    await page.evaluate(axe.source)
    const { violations } = await page.evaluate('axe.run()')
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width)
  })

  it('searches, filters and sorts', async () => {
    const { page, ids } = await open(await typical())
    expect(await ids()).toEqual([4, 1, 3, 2, 0])
    await page.getByLabel('Sort').selectOption('Highest score')
    expect(await ids()).toEqual([0, 2, 1, 3, 4])
    await page.getByLabel('Show').selectOption('Grades disagree')
    expect(await ids()).toEqual([1])
    await page.getByLabel('Show').selectOption('All cases')
    await page.getByRole('searchbox').fill('ZEBRA')
    expect(await ids()).toEqual([2])
  })

  it('opens a case by keyboard, with each error marked in place', async () => {
    const { page } = await open(await typical())
    await page.getByLabel('Sort').focus()
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
    expect(await page.locator('.case[open] mark').allInnerTexts()).toEqual(['=', '('])
  })

  it('opens a linked case that is past the first page', async () => {
    const { page, ids } = await open(
      await resultsOf(Array.from({ length: 450 }, () => ({}))),
      {},
      '#case-case-420',
    )
    expect(await page.locator('.case[open] .task').innerText()).toBe('Task 420')
    await page.getByRole('button', { name: 'Show more' }).click()
    expect(await ids()).toHaveLength(400)
  })

  it('can be read with JavaScript off', async () => {
    const { page } = await open(await typical(), { javaScriptEnabled: false })
    expect(await page.getByRole('searchbox').isVisible()).toBe(false)
    await page.locator('#case-case-3 > summary').click()
    expect(await page.locator('#case-case-3').innerText()).toMatch(/total\s+3\s+missing/)
  })

  it('shows hostile text as text, even with its security policy off, and fetches nothing', async () => {
    const { page, requests, errors, unfold } = await open(await hostileResults(), { bypassCSP: true })
    await unfold()
    expect(await page.evaluate('[window.hacked, document.images.length, document.scripts.length]')).toEqual([
      undefined,
      0,
      1,
    ])
    expect(await page.locator('#case-case-0 code').textContent()).toBe(HOSTILE.replace('\0', ''))
    expect([requests.length, errors]).toEqual([1, []])
  })
})
