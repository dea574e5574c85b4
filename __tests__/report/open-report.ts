import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { renderHtml } from '../../src/report/html/page.js'
import { openBrowser } from '../support/browser.js'

/** Keeps Chromium open for a `describe` block, and gives the function that opens a report in it. */
export function useChromium() {
  let browser
  beforeAll(async () => {
    browser = await openBrowser()
  })
  afterAll(() => browser.close())

  return async function open(results, options = {}, fragment = '', render = renderHtml) {
    const page = await browser.newPage(options)
    onTestFinished(() => page.close())
    const [requests, errors] = [[], []]
    page.on('pageerror', (error) => errors.push(error))
    await page.route('**/*', (route) => {
      requests.push(route.request().url())
      return route.fulfill({ contentType: 'text/html', body: [...render(results)].join('') })
    })
    await page.goto(`http://report.localhost/${fragment}`)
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
