// What a reader sees: colours, positions and visible text.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { describe, expect, it } from 'vitest'
import { CHROMIUM } from '../support/browser.js'
import { worldWith } from '../support/fixtures.js'
import { baselineOf, resultsOf } from '../support/results.js'
import { ROOT } from '../support/world.js'
import { inRounds, threeGraded, times, typical } from './examples.js'
import { styleOf, useChromium } from './open-report.js'

async function scoreColour(page) {
  const [red, green] = (await styleOf(page, '.big', 'color')).match(/\d+/g).map(Number)
  return Math.abs(red - green) < 30 ? 'grey' : red > green ? 'red' : 'green'
}

async function bottomOf(locator) {
  const { y, height } = await locator.first().boundingBox()
  return y + height
}

/** Whether the word "Claude" has the words before it on its right, for each visible text that holds it. */
function readFromTheRight() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const found = []
  while (walker.nextNode()) {
    const node = walker.currentNode
    const leftOf = (index) => {
      const range = new Range()
      range.setStart(node, index)
      range.setEnd(node, index + 1)
      return range.getBoundingClientRect().left
    }
    const latin = node.data.indexOf('Claude')
    if (latin > 0 && node.parentElement.checkVisibility()) found.push(leftOf(0) > leftOf(latin))
  }
  return found
}

describe.runIf(CHROMIUM)('the look of the report in Chromium', () => {
  const open = useChromium()

  async function openChange(before, after) {
    const rows = [{ format: 'text', output: after }]
    const baseline = baselineOf([10], before, { prompts: null })
    const { page, unfold } = await open(await resultsOf(rows, { baseline }))
    await unfold('.case')
    const diff = page.locator('.case .diff')
    await diff.scrollIntoViewIfNeeded()
    return { page, diff, marked: await diff.locator('del, ins').allTextContents() }
  }

  describe('the score', () => {
    it.each(['outage', 'cost-cap'])(
      'is grey when 24 of 27 cases end in an error of kind %s',
      async (kind) => {
        const { page } = await open(await threeGraded({}, kind))
        expect(await scoreColour(page)).toBe('grey')
        expect(await page.locator('.big').innerText()).toMatch(/^10.0\s+of 3 graded$/)
        expect(await page.title()).not.toContain('meets the minimum')
      },
    )

    it.each([
      ['max-regression', {}, { maxRegression: 0.5 }, 'more than max-regression of 0.5'],
      ['a required case', { judge: 2, required: true }, {}, '1 required case failed: case-9'],
    ])('is red above the minimum when the run fails on %s', async (_rule, last, settings, reason) => {
      const rows = [...times(9, () => ({ judge: 8 })), last]
      const { page } = await open(
        await resultsOf(rows, { settings, baseline: baselineOf(times(10, () => 10)) }),
      )
      expect(await scoreColour(page)).toBe('red')
      expect(await page.getByText(reason).isVisible()).toBe(true)
    })

    it('is green when the run passes', async () => {
      expect(await scoreColour((await open(await resultsOf([{}]))).page)).toBe('green')
    })
  })

  describe('the first screen', () => {
    it("has the demo's reason, likely cause and change, before the charts", async () => {
      const world = await worldWith()
      await promisify(execFile)(process.execPath, ['scripts/demo.js', world.workspace], { cwd: ROOT })
      const { page } = await open(JSON.parse(world.read('results.json')), {
        viewport: { width: 1280, height: 800 },
      })
      const charts = await page.locator('.histogram').boundingBox()
      for (const text of [/be friendly/, /more than max-regression/, /The change to the prompt/])
        expect(await bottomOf(page.getByText(text))).toBeLessThan(Math.min(800, charts.y))
    })

    it('says what failed, why, and what changed on a phone', async () => {
      const { page } = await open(await typical(), { viewport: { width: 390, height: 664 } })
      for (const selector of ['.rules li', '.causes dl', '.changes ins'])
        expect(await bottomOf(page.locator(selector).last())).toBeLessThan(664)
    })
  })

  describe('a changed output', () => {
    it.each([
      ['Thanks for asking!', 'Hey there!'],
      ['Спасибо за вопрос', 'Спасибо за ответ'],
      ['شكرا على السؤال', 'شكرا على الجواب'],
    ])('shows %j and %j each whole', async (before, after) => {
      const text = await (await openChange(before, after)).diff.innerText()
      expect(text).toContain(before)
      expect(text).toContain(after)
    })

    it('marks a flag whole', async () => {
      expect((await openChange('In 🇩🇪 now', 'In 🇩🇰 now')).marked).toEqual(['🇩🇪', '🇩🇰'])
    })

    it('marks the one word that changed in a paragraph', async () => {
      const before = 'Dear Sam,\n\nYour order left on Monday, and should be with you soon.'
      expect((await openChange(before, before.replace('Monday', 'Friday'))).marked).toEqual([
        'Monday',
        'Friday',
      ])
    })

    it('folds the unchanged of 240 lines, and numbers the rest', async () => {
      const before = Array(240).fill('the same').with(119, 'a cat').join('\n')
      const { diff } = await openChange(before, before.replace('cat', 'cot'))
      expect((await diff.boundingBox()).height).toBeLessThan(250)
      expect(await diff.innerText()).toMatch(
        /^117 unchanged lines.*120 −\s+a cat\s+120 \+\s+a cot.*118 unchanged lines$/s,
      )
    })

    it('is short after 67 rounds', async () => {
      const { page } = await open(await inRounds(), {}, '#case-case-0')
      expect((await page.locator('.case').boundingBox()).height).toBeLessThan(900)
    })
  })

  it.each(['שלום Claude עולם', 'مرحبا Claude بالعالم'])('lays out %j from the right', async (text) => {
    const rows = [{ format: 'text', task: text, output: `${text}.`, why: text }]
    const baseline = baselineOf([10], `${text}!`, { prompts: null })
    const { page, unfold } = await open(await resultsOf(rows, { baseline }))
    await unfold()
    // The row's reason, the task, the output, the judge's three texts and the diff's two lines.
    await expect.poll(() => page.evaluate(readFromTheRight)).toEqual(times(8, () => true))
  })

  it("keeps the line breaks of a judge's reason", async () => {
    const { page } = await open(await typical(), {}, '#case-case-2')
    expect(await page.locator('#case-case-2 p', { hasText: 'First line' }).innerText()).toBe(
      'First line.\nSecond line.',
    )
  })

  describe('in print', () => {
    async function print(results, options) {
      const { page } = await open(results, options)
      await page.emulateMedia({ media: 'print' })
      return page
    }

    it('shows closed cases, also with JavaScript off', async () => {
      const page = await print(await typical(), { javaScriptEnabled: false })
      expect(await page.getByText('zebra').first().isVisible()).toBe(true)
    })

    it('says that a case has more outputs than it shows', async () => {
      const page = await print(await inRounds())
      expect(await page.getByText('2 more distinct outputs').isVisible()).toBe(true)
    })

    it('keeps the colours of diff marks and bars, on white', async () => {
      const page = await print(await typical(), { colorScheme: 'dark' })
      for (const selector of ['ins', 'del', '.bar i', '.histogram i'])
        expect(await styleOf(page, selector, 'printColorAdjust')).toBe('exact')
      expect(await styleOf(page, 'body', 'backgroundColor')).toBe('rgb(255, 255, 255)')
    })

    it('has all of 1,000 cases, and closes them afterwards', async () => {
      const { page } = await open(await resultsOf(times(1000)))
      const countsAfter = (event) =>
        page.evaluate((name) => {
          dispatchEvent(new Event(name))
          return ['.case', '.case[open]'].map((selector) => document.querySelectorAll(selector).length)
        }, event)
      expect(await countsAfter('beforeprint')).toEqual([1000, 1000])
      expect(await countsAfter('afterprint')).toEqual([200, 0])
    })
  })

  describe('on a phone', () => {
    const phone = { viewport: { width: 390, height: 800 } }

    it("keeps the size of the trend's labels", async () => {
      const { page } = await open(await typical(), phone)
      const heights = await page
        .locator('.trend text')
        .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().height))
      expect(heights.length).toBeGreaterThan(0)
      expect(Math.min(...heights)).toBeGreaterThanOrEqual(12)
    })

    it("shows a sentence of a case's reason whole in its row", async () => {
      const why = 'The calls check failed: expected track_order, but it called refund_order.'
      const { page } = await open(await resultsOf([{ why }]), phone)
      const cutOff = await page
        .locator('.why')
        .evaluate((row) => [row.scrollWidth - row.clientWidth, row.scrollHeight - row.clientHeight])
      expect(cutOff).toEqual([0, 0])
    })

    it('shows 15 tags with no scroll box', async () => {
      const { page } = await open(await resultsOf(times(15, (index) => ({ tags: [`tag-${index}`] }))), phone)
      const card = page.locator('section', { hasText: 'By format and tag' })
      expect(await bottomOf(card.getByRole('row', { name: 'tag-14' }))).toBeLessThan(await bottomOf(card))
    })
  })
})
