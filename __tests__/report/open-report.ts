import { afterAll } from 'vitest'
import { renderHtml } from '../../src/report/html/page.js'
import { openBrowser } from '../support/browser.js'

/** Gives the function that opens a report in Chromium. Tests share its tabs, as each takes a new process. */
export function useChromium() {
  const tabs = new Map()
  let browser
  let visits = 0
  afterAll(() => browser?.close())

  async function newTab(options) {
    browser ??= await openBrowser()
    const tab = { page: await browser.newPage(options) }
    tab.page.on('pageerror', (error) => tab.errors.push(error))
    await tab.page.route('**/*', (route) => {
      tab.requests.push(route.request().url())
      return route.fulfill({ contentType: 'text/html', body: tab.body })
    })
    return tab
  }

  return async function open(results, options = {}, fragment = '', render = renderHtml) {
    const { viewport = { width: 1280, height: 720 }, colorScheme = 'light', ...fixed } = options
    const key = JSON.stringify(fixed)
    if (!tabs.has(key)) tabs.set(key, await newTab(fixed))
    const visit = { body: [...render(results)].join(''), requests: [], errors: [] }
    const { page, requests, errors } = Object.assign(tabs.get(key), visit)
    await page.emulateMedia({ media: null, colorScheme })
    await page.setViewportSize(viewport)
    await page.goto(`http://report.localhost/${visits++}${fragment}`)
    const ids = async () =>
      (await page.locator('.case .task').allTextContents()).map((task) => Number(task.split(' ')[1]))
    const unfold = (selector = 'details') =>
      page.locator(selector).evaluateAll((all) => all.forEach((details) => (details.open = true)))
    return { page, requests, errors, ids, unfold }
  }
}

export const styleOf = (page, selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], property)
