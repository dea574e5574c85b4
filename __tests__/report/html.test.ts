import axe from 'axe-core'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { renderHtml } from '../../src/report/html/page.js'
import { CHROMIUM, openBrowser } from '../support/browser.js'
import { HOSTILE, hostileResults, resultsOf } from '../support/results.js'
import { inRounds, times, typical } from './examples.js'

const styleOf = (page, selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], property)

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
      page.locator('.case > .body').evaluateAll((cases) => cases.map(({ id }) => Number(id.split('-')[2])))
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
    expect(await ids()).toHaveLength(450)
  })

  it('opens a case whose link is followed twice, or under a filter', async () => {
    const { page } = await open(await typical())
    const link = page.locator('.causes').getByRole('link', { name: 'case-3' })
    await link.click()
    await page.locator('.case[open] > summary').click()
    await page.getByLabel('Show').selectOption('Passing')
    await link.click()
    expect(await page.locator('#case-case-3').isVisible()).toBe(true)
    expect(await page.locator('#shown').innerText()).toBe('5 of 5')
  })

  it('combines its filters', async () => {
    const { page, ids } = await open(await typical())
    await page.getByLabel('Show').selectOption('Failing')
    await page.getByLabel('Format', { exact: true }).selectOption('json')
    await page.getByLabel('Tag', { exact: true }).selectOption('easy')
    expect(await ids()).toEqual([2])
  })

  it("searches only the cases' own words, a page at a time, and prints them all", async () => {
    const prompt = [{ role: 'user', content: 'Give a link and a score.' }]
    const rows = times(410, (index) => ({ prompt, output: { 7: '"link"', 405: '"score"' }[index] ?? '{}' }))
    const { page, ids } = await open(await resultsOf(rows))
    for (const [word, id] of Object.entries({ link: 7, score: 405 })) {
      await page.locator('#search').fill(word)
      expect(await ids()).toEqual([id])
    }
    await page.locator('#search').fill('')
    await page.locator('#more').click()
    expect(await page.locator('#shown').innerText()).toBe('410 of 410, the first 400 shown')
    const opened = (event) =>
      page.evaluate(`dispatchEvent(new Event('${event}')), document.querySelectorAll('.case[open]').length`)
    expect([await opened('beforeprint'), await opened('afterprint')]).toEqual([410, 0])
  })

  it('prints closed cases and its colours, with JavaScript off', async () => {
    const { page } = await open(await typical(), { javaScriptEnabled: false, colorScheme: 'dark' })
    await page.emulateMedia({ media: 'print' })
    expect(await page.locator('#list').innerText()).toContain('zebra')
    expect(await styleOf(page, '.bar i', 'printColorAdjust')).toBe('exact')
    expect(await styleOf(page, 'body', 'backgroundColor')).toBe('rgb(255, 255, 255)')
  })

  it.each([
    [1280, 800],
    [390, 664],
  ])('says what failed, why, and what changed in the first %i by %i pixels', async (width, height) => {
    const { page } = await open(await typical(), { viewport: { width, height } })
    for (const selector of ['.rules li', '.causes dl', '.changes ins']) {
      const box = await page.locator(selector).last().boundingBox()
      expect(box.y + box.height).toBeLessThan(height)
    }
    expect(await page.locator('.verdict').innerText()).toMatch(/below min-score.*The change to the prompt/s)
  })

  it('keeps the trend and many tags readable on a phone', async () => {
    const { trend } = await typical()
    const results = { ...(await resultsOf(times(15, (index) => ({ tags: [`tag-${index}`] })))), trend }
    const { page } = await open(results, { viewport: { width: 390, height: 800 } })
    const [label, card, row] = await Promise.all(
      ['.trend text', '.breakdown', '.breakdown tr'].map((selector) =>
        page.locator(selector).last().boundingBox(),
      ),
    )
    expect(label.height).toBeGreaterThanOrEqual(12)
    expect(row.y).toBeLessThan(card.y + card.height)
  })

  it('gives text its own direction, and keeps its line breaks', async () => {
    const text = 'שלום Claude עולם\nשורה'
    const { page, unfold } = await open(
      await resultsOf([{ format: 'text', task: text, output: text, why: text }]),
    )
    await unfold()
    for (const selector of ['.task', '.sample pre', '.sample p', '.why'])
      expect(await styleOf(page, selector, 'direction')).toBe('rtl')
    expect(await page.locator('.sample p').innerText()).toBe(text)
  })

  it('keeps a case of 67 rounds short', async () => {
    const { page } = await open(await inRounds(), {}, '#case-case-0')
    expect((await page.locator('.case').boundingBox()).height).toBeLessThan(900)
  })

  it('can be read, and opens a linked case, with JavaScript off', async () => {
    const { page } = await open(await typical(), { javaScriptEnabled: false })
    expect(await page.getByRole('searchbox').isVisible()).toBe(false)
    await page.getByRole('link', { name: 'case-3' }).click()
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
