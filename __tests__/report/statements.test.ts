import { describe, expect, it } from 'vitest'
import { diffLines } from '../../src/report/diff.js'
import { NO_PAINT } from '../../src/report/plain-text.js'
import { renderTerminal } from '../../src/report/terminal.js'
import { renderTrendSvg } from '../../src/report/trend.js'
import { toRow } from '../../src/results/rows.js'
import { planOf, suiteOf } from '../support/fixtures.js'
import { pullRequest } from '../support/pull-request.js'
import { baselineOf, resultsOf } from '../support/results.js'
import { classifier, commentOf, htmlOf, inRounds, threeGraded, times, trendOf, typical } from './examples.js'

const pageOf = (results) =>
  htmlOf(results)
    .replace(/<(style|script|title)>.*?<\/\1>/gs, '')
    .replace(/(<[^>]+>|\s)+/g, ' ')
const terminalOf = (results) => renderTerminal(results, { width: 200, paint: NO_PAINT })

describe.each([
  ['the page', pageOf],
  ['the comment', commentOf],
  ['the terminal', terminalOf],
])('%s', (_where, textOf) => {
  it.each(['outage', 'cost-cap'])(
    'gives no verdict on 3 of 27 cases, after an error of kind %s',
    async (kind) => {
      const text = textOf(await threeGraded({}, kind))
      expect(text).not.toContain('meets the minimum')
      expect(text).toContain('Dualgrade incomplete')
      expect(text).toContain('10.0 of 3 graded')
      expect(text).toContain('100% of 3 outputs')
    },
  )

  it('says how many cases a pass under max-errors is of', async () => {
    expect(textOf(await threeGraded({ maxErrors: 24 }))).toMatch(/10.0 of 3 graded.*100% of 3 outputs/)
  })

  it.each([{}, { maxErrors: 24 }])('counts the graded cases of each group: %o', async (settings) => {
    const text = textOf(await threeGraded(settings))
    expect(text).toMatch(/json\D+3 of 15 graded/)
    expect(text).toMatch(/yaml\D+0 of 12 graded/)
  })

  it('states each failed rule, and report-only', async () => {
    const rows = [...times(9, () => ({ judge: 8 })), { syntax: 0, required: true }]
    const settings = { maxRegression: 0.5, minSyntaxRate: 1, reportOnly: true }
    const text = textOf(await resultsOf(rows, { settings, baseline: baselineOf(times(10, () => 10)) }))
    for (const rule of [
      'min-syntax-rate of 1',
      '1 required case failed',
      'max-regression of 0.5',
      'report only',
    ])
      expect(text).toContain(rule)
  })

  it.each([1, 0])('has a row for each of 25 skipped cases, with %i graded', async (graded) => {
    const ids = times(25, (index) => `later-${index}`)
    const results = await resultsOf(times(graded))
    const text = textOf({ ...results, skipped_cases: ids, skip_reasons: { 'later-24': 'Not ready' } })
    expect(text).not.toMatch(/all graded|and 5 more/)
    expect(text.match(/later-\d+/g)).toEqual(ids)
    expect(text.match(/later-\d+\W+_?skipped/g)).toHaveLength(25)
    expect(text).toContain('Not ready')
  })

  it('does not call a proven drop noise', async () => {
    const rows = times(8, (index) => (index % 2 ? { judge: 2, syntax: 0 } : { judge: 9 }))
    const text = textOf(await resultsOf(rows, { baseline: baselineOf(times(8, () => 10)) }))
    expect(text).toContain('5.3')
    expect(text).not.toContain('within noise')
    expect(text).toContain('Worse than the base')
  })

  it('names a broken case', async () => {
    const results = await resultsOf([{ judge: 1 }], { baseline: baselineOf([10]) })
    results.comparison.broken = ['case-0']
    expect(textOf(results)).toMatch(/Broken.{0,12}: ?\W*case-0/)
  })

  it('counts the runs that the trend chart has', async () => {
    const trend = trendOf(times(13, (day) => (day % 5 === 4 ? 'incomplete' : 'passed')))
    const text = textOf({ ...(await resultsOf([{}])), trend })
    expect(/last \d+ runs/.exec(text)[0]).toBe('last 13 runs')
    expect(text).toContain('runs, 2 of them incomplete. This run is not recorded.')
  })
})

it('draws nothing green for an incomplete run but its graded cases', async () => {
  const [overview] = htmlOf(await threeGraded()).split('<section class="cases">')
  expect(overview).not.toMatch(/class="[^"]*\b(good|passed)\b/)
})

it.each([13, 45])('has as many marks in the trend chart as its text has runs: %i', async (runs) => {
  const trend = trendOf(times(runs, (day) => (day % 5 === 4 ? 'incomplete' : 'passed')))
  const results = { ...(await resultsOf([{}])), trend }
  expect(htmlOf(results).match(/<title>2026-/g)).toHaveLength(runs)
  expect(/last \d+ runs/.exec(pageOf(results))[0]).toBe(`last ${runs} runs`)
})

it('draws an incomplete run below the scale, and says what the mark means', () => {
  const svg = renderTrendSvg(trendOf(['passed', 'incomplete', 'failed']), 8)
  const lowestLine = Math.max(...[...svg.matchAll(/y2="(\d+)"/g)].map(([, y]) => Number(y)))
  expect(svg.match(/<circle/g)).toHaveLength(2)
  expect(Number(/y="(\d+)"[^>]*>×<title>/.exec(svg)[1])).toBeGreaterThan(lowestLine + 15)
  expect(svg).toContain('</tspan> incomplete, no score')
})

it('shows the worst and the distinct outputs of many rounds, and names the one in the diff', async () => {
  const results = await inRounds()
  const page = pageOf(results)
  expect(page.match(/Output of round/g)).toHaveLength(5)
  expect(page).toMatch(/67 rounds.*?Output of round 42, the worst of 14 with this output: score 6.0/)
  expect(page).toContain('Output of round 1 and 13 other rounds: score 9.5')
  expect(page).toContain('2 more distinct outputs')
  expect(page).toContain("from the base's worst output to that of round 42")
  expect(commentOf(results)).toContain('**After** (round 42, the worst of 67)')
})

it('names the repeat that a diff is of', async () => {
  const rows = times(3, (repeat) => ({
    id: 'case-0',
    repeat,
    output: `${repeat}`,
    judge: repeat === 1 ? 2 : 9,
  }))
  const results = await resultsOf(rows, { settings: { repeats: 3 }, baseline: baselineOf([10]) })
  expect(/Change from the base.{40}/.exec(pageOf(results))[0]).toContain('repeat 2')
  expect(commentOf(results)).toContain('**After** (repeat 2, the worst of 3)')
})

it('calls no round the worst when all have the same output and score', async () => {
  const rows = times(5, (repeat) => ({ id: 'case-0', repeat }))
  expect(pageOf({ ...(await resultsOf(rows)), in_rounds: true })).toContain(
    'Output of every round: score 9.5',
  )
})

it("keeps the line breaks of a judge's reason in the comment", async () => {
  expect(commentOf(await typical())).toContain('First line.<br>Second line.')
})

it('titles a case with no task by its variables, in the page and the comment', async () => {
  const prompt = `${'Boilerplate. '.repeat(50)}{{city}}`
  const { run } = await pullRequest(
    suiteOf([{ city: 'Oslo' }, { city: 'Lima' }], '', prompt),
    {},
    { judge: () => 1 },
  )
  const { comment, ...results } = await run()
  expect(comment.match(/(?<=\*\*Task:\*\* ).*/g)).toEqual(['city: Oslo', 'city: Lima'])
  expect(pageOf(results)).toMatch(/city: Oslo.*city: Lima/)
})

it("stores the start of a case's own variables, and no others", async () => {
  const cases = [{ city: 'Oslo', notes: `${'word '.repeat(198)}sk-0123456789abcdef`, unused: 'x' }]
  const plan = await planOf(suiteOf(cases, 'vars: {policy: Shared}', '{{policy}} {{city}} {{notes}}'))
  const { vars } = toRow({ repeat: 0, error: { message: 'Down.' } }, plan.cases[0])
  expect(vars).toEqual({ city: 'Oslo', notes: `${'word '.repeat(198)}…` })
})

it('says what the output was when an equals check fails', async () => {
  const cases = [{ task: 'Agree.', checks: { equals: 'Yes' } }]
  const { run } = await pullRequest(suiteOf(cases, '', '{{task}}'), {}, { model: () => 'No' })
  const { comment, ...results } = await run()
  for (const text of [comment, pageOf(results).replaceAll('&quot;', '"')])
    expect(/The equals check failed.*?\./.exec(text)[0]).toBe(
      'The equals check failed: the output is "No", not "Yes".',
    )
})

it("names broken cases, newly failing criteria and a program's requests under what changed", async () => {
  const results = await resultsOf([{ judge: 1 }], { baseline: baselineOf([10]) })
  results.comparison.broken = ['case-0']
  results.comparison.cases[0].newly_unmet = ['Is polite']
  expect(pageOf({ ...results, source: 'command' })).toMatch(
    /What changed in the program's requests.*Broken.*?case-0.*?Newly fails &quot;Is polite&quot; case-0/,
  )
})

it('shows the latency, the cost of each side and the command that repeats the run', async () => {
  const results = await resultsOf([{}])
  const usage = { ...results.usage, model: { ...results.usage.model, cost_usd: 0.25 } }
  const page = pageOf({
    ...results,
    summary: { ...results.summary, cost_usd: 1 },
    base: { model: null, usage },
    latency: { measures: 'call', samples: 1, median_seconds: 1.5, p95_seconds: 2.5 },
    local_command: 'dualgrade run --min-score 7',
  })
  expect(page).toMatch(/this side \$0.75 base \$0.25 Latency 1.5.*?2.5.*?dualgrade run --min-score 7/)
})

it('gives the likely cause: the change, and the problem that cases share', async () => {
  const rows = times(3, () => ({ syntax: 0, why: 'A comma is missing.' }))
  const causeWith = async (score) =>
    pageOf(await resultsOf(rows, { baseline: baselineOf(times(3, () => score)) }))
  expect(await causeWith(10)).toMatch(
    /The change to the prompt: 3 of 3 failing.*3 with a syntax error.*In 3 cases: A comma is missing/,
  )
  expect(await causeWith(4.5)).toContain('Likely cause An older fault')
})

it('does not blame the change when no drop is proven and most failures are older', async () => {
  expect(/Likely cause.*?\./.exec(pageOf(await typical()))[0]).toBe(
    'Likely cause 1 of 3 failing cases scored higher at the base.',
  )
})

it('calls a fault older when the cases failed at the base too, and the score rose', async () => {
  const results = await resultsOf([{ judge: 1 }, { judge: 8 }], { baseline: baselineOf([6, 5]) })
  expect(pageOf(results)).toContain('Likely cause An older fault: every case that falls short was also below')
})

it('marks the cases of a night that drifted, though each is above the minimum, and gives the cause', async () => {
  const facts = { against: 'history', ref: '2026-01-01', changed: [], prompts: null }
  const baseline = baselineOf(
    times(9, () => 10),
    '"old"',
    facts,
  )
  const rows = [...times(8, () => ({ judge: 7 })), { judge: 10 }]
  const results = await resultsOf(rows, { baseline, settings: { maxRegression: 0.5 } })
  const html = htmlOf(results)
  expect(html).toMatch(/Likely cause<\/h2><p>Drift in the model.*<b>8<\/b> above the minimum, but worse/)
  expect(html.match(/<b class="\w+">[✓▼]/g)).toEqual([
    ...times(8, () => '<b class="bad">▼'),
    '<b class="good">✓',
  ])
  expect(commentOf(results).match(/^\| 🔻/gm)).toHaveLength(8)
  expect(terminalOf(results).match(/^▼/gm)).toHaveLength(8)
})

it("calls a classifier's rate accuracy in the table of groups", async () => {
  expect(htmlOf(await classifier())).toMatch(/Cases<\/th><th class="number">Accuracy/)
})

describe('a diff', () => {
  const marked = (before, after) =>
    diffLines(before, after, true).map(({ pieces }) =>
      pieces.map(({ text, isChanged }) => (isChanged ? `[${text}]` : text)).join(''),
    )

  it.each([
    ['Thanks for asking!', 'Hey there!', ['[Thanks for asking]!', '[Hey there]!']],
    ['Спасибо за вопрос', 'Спасибо за ответ', ['Спасибо за [вопрос]', 'Спасибо за [ответ]']],
    ['شكرا على السؤال', 'شكرا على الجواب', ['شكرا على [السؤال]', 'شكرا على [الجواب]']],
    ['In 🇩🇪 now', 'In 🇩🇰 now', ['In [🇩🇪] now', 'In [🇩🇰] now']],
    [
      'One.\nIt is red today.',
      'One.\nIt is blue today.',
      ['One.', 'It is [red] today.', 'It is [blue] today.'],
    ],
  ])('keeps %j and %j whole, and marks the words that differ', (before, after, lines) => {
    expect(marked(before, after)).toEqual(lines)
  })
})
