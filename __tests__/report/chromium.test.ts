// The report in a browser. These tests are in one file so that they share one Chromium.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import axe from 'axe-core'
import markdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { renderComparisonHtml } from '../../src/report/html/compare.js'
import { renderHtml, renderOutcomeHtml } from '../../src/report/html/page.js'
import { renderJunit } from '../../src/report/junit.js'
import { CHROMIUM } from '../support/browser.js'
import { worldWith } from '../support/fixtures.js'
import { baselineOf, HOSTILE, hostileResults, resultsOf } from '../support/results.js'
import { ROOT } from '../support/world.js'
import {
  against,
  classifier,
  commentOf,
  htmlOf,
  inRounds,
  refundAgent,
  said,
  stepsWith,
  threeGraded,
  times,
  typical,
} from './examples.js'
import { styleOf, useChromium } from './open-report.js'

const open = useChromium()
const phone = { viewport: { width: 390, height: 800 } }

const several = (results) =>
  renderOutcomeHtml({
    suites: ['a', 'b'].map((name) => ({ ...results, name })),
    removed: [],
    isSeveral: true,
  })

/** Rows are laid out as they come into view, which moves the page. */
const laidOut = (page) =>
  page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))')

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

describe.runIf(CHROMIUM)('the look', () => {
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

describe.runIf(CHROMIUM)('the controls', () => {
  it('passes axe in light, in dark and at 360 pixels, and does not scroll sideways', async () => {
    const [results, agent] = [await typical(), await refundAgent()]
    Object.assign(results.results[0], agent.results[1], { repeat: 0 })
    results.comparison.cases[0].base_steps = agent.comparison.cases[0].base_steps
    const { page, unfold } = await open(results)
    await unfold()
    await page.evaluate(axe.source)
    // Dark changes only the colours.
    for (const { colorScheme, width, runOnly } of [
      { colorScheme: 'light', width: 1280 },
      { colorScheme: 'dark', width: 1280, runOnly: ['color-contrast', 'link-in-text-block'] },
      { colorScheme: 'light', width: 360 },
    ]) {
      await page.emulateMedia({ colorScheme })
      await page.setViewportSize({ width, height: 4000 })
      await laidOut(page)
      const faults = await page.evaluate(
        async (options) => {
          const { violations } = await window.axe.run(options)
          return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
        },
        { runOnly, resultTypes: ['violations'], selectors: false },
      )
      expect(faults, `${colorScheme} at ${width}`).toEqual([])
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width)
    }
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

describe.runIf(CHROMIUM)('what a reader looks for', () => {
  it('shows an error on line 241 on the first screen of its case, with its number', async () => {
    const lines = times(300, (index) => `  "key ${index + 1}": "value",`).with(240, '  oops')
    const problem = { kind: 'syntax', message: 'Unexpected.', line: 241, column: 3 }
    const results = await resultsOf([{ syntax: 0, output: lines.join('\n'), problem }])
    const { page } = await open(results, {}, '#case-case-0')
    const top = async (selector) => (await page.locator(selector).boundingBox()).y
    expect((await top('mark')) - (await top('.case'))).toBeLessThan(500)
    expect(await page.locator('.line:has(mark)').innerText()).toMatch(/^241\s+oops$/)
    expect(await page.locator('.unchanged > summary').allInnerTexts()).toEqual([
      'Lines 1 to 235',
      'Lines 247 to 300',
    ])
    expect((await page.locator('.case code').allTextContents()).join('\n')).toBe(lines.join('\n'))
  })

  it.each([
    ['one suite', renderHtml],
    ['several', several],
  ])('goes back to where a link to a case was, in a report of %s', async (_, render) => {
    const { page } = await open(await typical(), { viewport: { width: 1280, height: 600 } }, '', render)
    const link = page.locator('.causes a').last()
    await link.scrollIntoViewIfNeeded()
    await laidOut(page)
    const before = await page.evaluate('scrollY')
    await link.click()
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(before + 300)
    await page.goBack()
    await expect.poll(() => page.evaluate('scrollY')).toBeCloseTo(before, -2)
  })

  it("searches the base's output, the reference, criteria and tags, without accents", async () => {
    const rows = [
      {},
      { expected: 'Zürich' },
      { criteria: ['Is polite'] },
      { tags: ['billing'] },
      { task: 'Task 4 cafe' },
    ]
    const { page, ids } = await open(await resultsOf(rows, { baseline: baselineOf([10], '"walrus"') }))
    for (const [id, word] of ['walrus', 'zurich', 'polite', 'billing', 'CAFÉ'].entries()) {
      await page.getByRole('searchbox').fill(word)
      expect(await ids()).toEqual([id])
    }
  })

  it('lays out JSON with Arabic text from the left in the output, the reference and the diff', async () => {
    const rows = [{ output: '{"مدينة": "دبي"}', expected: '{"مدينة": "جدة"}' }]
    const { page } = await open(await resultsOf(rows, { baseline: baselineOf([10], '{"مدينة": "عمان"}') }))
    const directions = await page
      .locator('.body :is(pre, .line > span)', { hasText: 'مدينة' })
      .evaluateAll((all) => all.map((own) => getComputedStyle(own).direction))
    expect(directions).toEqual(times(4, () => 'ltr'))
  })

  it('prints the reference, the criteria and all 18 labels, and says that the prompt is not printed', async () => {
    const results = await classifier()
    results.results[0].criteria = ['Is polite']
    const { page } = await open(results, { viewport: { width: 700, height: 800 } })
    await page.emulateMedia({ media: 'print' })
    const body = page.locator('#case-case-0')
    expect(await body.innerText()).toMatch(/Reference answer\s+billing_question_0.*Criteria\s+Is polite/s)
    const sign = await body
      .getByText('Prompt as sent')
      .evaluate((own) => getComputedStyle(own, '::after').content)
    expect(sign).toContain('not printed')
    const { x, width } = await page.getByRole('columnheader', { name: 'Recall' }).boundingBox()
    expect(x + width).toBeLessThan(700)
    // Paper is laid out in another way than an emulated page: columns that grew there made the matrix span pages.
    await page.locator('.report > :not(.matrix)').evaluateAll((all) => all.forEach((own) => own.remove()))
    expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(1)
  })

  it('shows the prompts, whose score is whose, and the verdict on the compare page, on a phone', async () => {
    const candidate = async (name, judge, difference) => ({
      name,
      model: 'a',
      prompt: name,
      template: `Be ${name.slice(0, -3)}.`,
      results: await resultsOf(times(5, () => ({ judge }))),
      difference,
      costPer1000: 1,
    })
    const worse = { verdict: 'worse', delta: -4, interval: [-5, -3] }
    const candidates = [await candidate('brief.md', 10), await candidate('kind.md', 2, worse)]
    const { page } = await open(candidates, phone, '', renderComparisonHtml)
    expect(await page.locator('.prompts').innerText()).toMatch(/brief.md.*kind.md.*Be brief\..*Be kind\./s)
    expect(await page.locator('.case:not([open])').first().textContent()).toMatch(
      /brief.md ✓ 10.0kind.md ✗ 6.0/,
    )
    const { x, width } = await page.locator('td', { hasText: 'worse' }).boundingBox()
    expect(x + width).toBeLessThan(390)
  })
})

describe.runIf(CHROMIUM)('steps', () => {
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
    const documents = times(30, (step) =>
      Array.from({ length: 150 }, (_, line) => `Line ${line} of paper${step}x says ${line * step}.`).join(
        '\n',
      ),
    )
    const rows = times(100, (index) => ({
      steps: times(30, (step) =>
        stepsWith([['read', { step }, step > 0 && index > 0 ? documents[step] : `own${index}x`]]),
      ).flat(),
    }))
    const html = htmlOf(await resultsOf(rows))
    expect(html.split('Line 75 of paper9x')).toHaveLength(2)
    const { page, ids } = await open([html], {}, '', (pieces) => pieces)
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

it.runIf(CHROMIUM)('parses junit.xml with hostile text in it', async () => {
  const results = await hostileResults()
  const { page } = await open(results)
  const counts = await page.evaluate(
    (xml) => {
      const parsed = new DOMParser().parseFromString(xml, 'application/xml')
      return ['parsererror', 'img', 'testcase'].map((tag) => parsed.querySelectorAll(tag).length)
    },
    [...renderJunit(results)].join(''),
  )
  expect(counts).toEqual([0, 0, 5])
})
