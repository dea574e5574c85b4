// How long Chromium takes to open the report, and to search it.
import { statSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { openBrowser } from '../__tests__/support/browser.js'
import { startWorld } from '../__tests__/support/world.js'
import { describeMachine, median, printTable } from './figures.js'
import { MIXED, SCRIPT, suiteOfSize } from './suite.js'

const browser = await openBrowser()

async function visit(file) {
  const page = await browser.newPage()
  const untilPainted = async (action) => {
    const started = performance.now()
    await action()
    await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))')
    return (performance.now() - started) / 1000
  }
  const open = await untilPainted(() => page.goto(pathToFileURL(file).href))
  const search = await untilPainted(() => page.locator('#search').fill('record 77'))
  await page.close()
  return { open, search }
}

const rows = []
for (const size of [1000, 10_000]) {
  const world = await startWorld(suiteOfSize(size, MIXED), SCRIPT)
  const file = (await world.startAction()).outputs['report-path']
  const visits = [await visit(file), await visit(file), await visit(file)]
  const seconds = ['open', 'search'].map((key) => `${median(visits.map((times) => times[key])).toFixed(2)} s`)
  rows.push([size.toLocaleString('en'), `${(statSync(file).size / 1e6).toFixed(1)} MB`, ...seconds])
  await world.close()
}
console.log(`${describeMachine()}, Chromium ${browser.version()}. Medians of 3.\n`)
printTable(['Cases', 'File', 'Opens in', 'First search'], rows)
await browser.close()
