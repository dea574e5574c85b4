// What a reader looks for: an error's line, a case, the cause of a drop, and the same on paper.
import { describe, expect, it } from 'vitest'
import { renderComparisonHtml } from '../../src/report/html/compare.js'
import { renderHtml, renderOutcomeHtml } from '../../src/report/html/page.js'
import { COMMENT_BYTES, renderMarkdown } from '../../src/report/markdown.js'
import { NO_PAINT } from '../../src/report/plain-text.js'
import { renderTerminal } from '../../src/report/terminal.js'
import { CHROMIUM } from '../support/browser.js'
import { baselineOf, resultsOf } from '../support/results.js'
import { times, typical } from './examples.js'
import { useChromium } from './open-report.js'

function classifier() {
  const rows = times(36, (index) => {
    const label = `billing_question_${index % 18}`
    return { format: 'text', output: label, expected: label }
  })
  return resultsOf(rows).then((results) => ({ ...results, models: { model: 'a', judge: 'none' } }))
}

it('marks the cases of a night that drifted, though each is above the minimum, and gives the cause', async () => {
  const facts = { against: 'history', ref: '2026-01-01', changed: [], prompts: null }
  const baseline = baselineOf(
    times(9, () => 10),
    '"old"',
    facts,
  )
  const rows = [...times(8, () => ({ judge: 7 })), { judge: 10 }]
  const results = await resultsOf(rows, { baseline, settings: { maxRegression: 0.5 } })
  const html = [...renderHtml(results)].join('')
  expect(html).toMatch(/Likely cause<\/h2><p>Drift in the model.*<b>8<\/b> above the minimum, but worse/)
  expect(html.match(/<b class="\w+">[✓▼]/g)).toEqual([
    ...times(8, () => '<b class="bad">▼'),
    '<b class="good">✓',
  ])
  expect(renderMarkdown(results, { bytes: COMMENT_BYTES }).match(/^\| 🔻/gm)).toHaveLength(8)
  expect(renderTerminal(results, { width: 100, paint: NO_PAINT }).match(/^▼/gm)).toHaveLength(8)
})

it("calls a classifier's rate accuracy in the table of groups", async () => {
  expect([...renderHtml(await classifier())].join('')).toMatch(/Cases<\/th><th class="number">Accuracy/)
})

describe.runIf(CHROMIUM)('reading in Chromium', () => {
  const open = useChromium()
  const phone = { viewport: { width: 390, height: 800 } }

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
    [
      'several',
      (results) =>
        renderOutcomeHtml({
          suites: ['a', 'b'].map((name) => ({ ...results, name })),
          removed: [],
          isSeveral: true,
        }),
    ],
  ])('goes back to where a link to a case was, in a report of %s', async (_, render) => {
    const { page } = await open(await typical(), { viewport: { width: 1280, height: 600 } }, '', render)
    const link = page.locator('.causes a').last()
    await link.scrollIntoViewIfNeeded()
    const before = await page.evaluate('scrollY')
    await link.click()
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(before + 300)
    await page.goBack()
    // Rows are laid out as they come into view, which moves the page by a few pixels.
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
