import axe from 'axe-core'
import { describe, expect, it } from 'vitest'
import { CHROMIUM } from '../support/browser.js'
import { HOSTILE, hostileResults, resultsOf } from '../support/results.js'
import { refundAgent, times, typical } from './examples.js'
import { useChromium } from './open-report.js'

describe.runIf(CHROMIUM)('the report in Chromium', () => {
  const open = useChromium()

  it.each([
    ['light', 1280],
    ['dark', 1280],
    ['light', 360],
  ])('passes axe in %s at %i pixels, and does not scroll sideways', async (colorScheme, width) => {
    const [results, agent] = [await typical(), await refundAgent()]
    Object.assign(results.results[0], agent.results[1], { repeat: 0 })
    results.comparison.cases[0].base_steps = agent.comparison.cases[0].base_steps
    const { page, unfold } = await open(results, { colorScheme, viewport: { width, height: 4000 } })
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

  describe("a case's link", () => {
    const follow = (page) => page.getByRole('link', { name: 'case-1' }).first().click()
    const isOpen = (page) => page.getByText('Task 1', { exact: true }).isVisible()

    it('opens it a second time', async () => {
      const { page } = await open(await typical())
      await follow(page)
      await page.locator('.case[open] > summary').click()
      expect(await isOpen(page)).toBe(false)
      await follow(page)
      expect(await isOpen(page)).toBe(true)
    })

    it('opens it under a filter that hid it, and the count is that of the rows', async () => {
      const { page, ids } = await open(await typical())
      await page.getByLabel('Show').selectOption('Passing')
      await follow(page)
      await expect.poll(() => isOpen(page)).toBe(true)
      expect(await page.locator('#shown').innerText()).toBe(`${(await ids()).length} of 5`)
    })

    it('opens it with JavaScript off', async () => {
      const { page } = await open(await typical(), { javaScriptEnabled: false })
      await follow(page)
      expect(await isOpen(page)).toBe(true)
    })
  })

  it('combines its filters', async () => {
    const { page, ids } = await open(await typical())
    const left = []
    for (const choice of [/^Failing$/, /json$/, /easy$/]) {
      const option = page.locator('option', { hasText: choice })
      await option.locator('..').selectOption(await option.getAttribute('value'))
      left.push(await ids())
    }
    expect(left).toEqual([[1, 3, 2], [3, 2], [2]])
  })

  it('searches only the own words of 1,000 cases, and shows them a page at a time', async () => {
    const prompt = [{ role: 'user', content: 'Give a link and a score.' }]
    const rows = times(1000, (index) => ({ prompt, output: { 7: '"link"', 905: '"score"' }[index] ?? '{}' }))
    const { page, ids } = await open(await resultsOf(rows))
    for (const [word, id] of Object.entries({ link: 7, score: 905 })) {
      await page.locator('#search').fill(word)
      expect(await page.locator('#shown').innerText()).toBe('1 of 1000')
      expect(await ids()).toEqual([id])
    }
    await page.locator('#search').fill('')
    await page.locator('#more').click()
    expect(await page.locator('#shown').innerText()).toBe('1000 of 1000, the first 400 shown')
  })

  it('can be read with JavaScript off, and hides its controls', async () => {
    const { page } = await open(await typical(), { javaScriptEnabled: false }, '#case-case-3')
    expect(await page.getByRole('searchbox').isVisible()).toBe(false)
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
    expect((await page.locator('#case-case-0 code').allTextContents()).join('\n')).toBe(
      HOSTILE.replace('\0', ''),
    )
    expect([requests.length, errors]).toEqual([1, []])
  })
})
