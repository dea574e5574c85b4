import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { renderHtml } from '../../src/report/html/page.js'
import { FIREFOX, openFirefox } from '../support/browser.js'
import { typical } from './examples.js'

describe.runIf(FIREFOX)('the report in Firefox', () => {
  let browser, page, folder
  beforeAll(async () => {
    folder = mkdtempSync(path.join(tmpdir(), 'dualgrade-'))
    browser = await openFirefox()
    page = (await browser.pages())[0]
  }, 150_000)
  afterAll(async () => {
    await browser?.close()
    rmSync(folder, { recursive: true })
  })

  async function open(name, edit = (html) => html) {
    const file = path.join(folder, `${name}.html`)
    writeFileSync(file, edit([...renderHtml(await typical())].join('')))
    await page.goto(pathToFileURL(file).href)
  }
  const idsOf = (selector) => page.$$eval(`${selector} > .body`, (bodies) => bodies.map(({ id }) => id))

  it('has the change on its first screen, and does not scroll sideways, on a desktop and a phone', async () => {
    await open('layout')
    const unfold = (isOpen) =>
      page.$$eval('details', (all, open) => all.forEach((details) => (details.open = open)), isOpen)
    for (const [width, height] of [
      [1280, 800],
      [390, 664],
    ]) {
      await page.setViewport({ width, height })
      expect(await page.$eval('.changes ins', (mark) => mark.getBoundingClientRect().bottom)).toBeLessThan(
        height,
      )
      await unfold(true)
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width)
      await unfold(false)
    }
  })

  it('searches, and opens a linked case that the search hid', async () => {
    await open('search')
    await page.type('#search', 'zebra')
    expect(await idsOf('.case')).toEqual(['case-case-2'])
    await page.click('a[href="#case-case-3"]')
    expect(await idsOf('.case[open]')).toEqual(['case-case-3'])
  })

  it('opens a linked case with no script', async () => {
    await open('no-script', (html) => html.replace(/<script>.*<\/script>/s, ''))
    await page.click('a[href="#case-case-3"]')
    await expect.poll(() => idsOf('.case[open]')).toEqual(['case-case-3'])
  })
})
