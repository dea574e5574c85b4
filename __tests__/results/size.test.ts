import fc from 'fast-check'
import { expect, it } from 'vitest'
import { redactAll } from '../../src/input/secrets.js'
import { TextPool } from '../../src/input/text-pool.js'
import { renderHtml } from '../../src/report/html/page.js'
import { SharedTexts } from '../../src/report/html/shared-texts.js'
import { parseResults } from '../../src/results/read.js'
import { fitToFile, serialiseResults } from '../../src/results/serialise.js'
import { resultsOf } from '../support/results.js'

const lines = (count, name) =>
  Array.from({ length: count }, (_, n) => `Clause ${n} of the ${name} binds both parties.`).join('\n')
const LEASE = lines(2000, 'lease')
const promptsWith = (text, count = 20) =>
  Array.from({ length: count }, (_, n) => `Question ${n}:\n${text}\nAnswer ${n * 7} in one line.`)
const rowsOf = (prompts) => prompts.map((content) => ({ prompt: [{ role: 'user', content }] }))
const textOf = (pieces) => [...pieces].join('')

it.each([
  ['lines', LEASE],
  [
    'lines that differ in one number',
    Array.from(
      { length: 1600 },
      (_, n) => `Rule ${n}: a record's level, code and message are kept as written.`,
    ).join('\n'),
  ],
  ['one line', LEASE.replaceAll('\n', ' ')],
  ['one sentence again and again', 'The tenant shall keep the garden tidy. '.repeat(2500)],
  ['one letter', 'x'.repeat(100_000)],
  ['emoji', '😀😁'.repeat(25_000)],
])('holds a shared text of %s once, and shows it once', async (_, text) => {
  const [pool, prompts] = [new TextPool(), promptsWith(text)]
  const sources = new Set(prompts.flatMap((prompt) => pool.split(prompt).map(({ source }) => source)))
  expect(textOf([...sources].map((source) => source.text)).length).toBeLessThan(text.length * 1.3)

  const html = textOf(renderHtml(await resultsOf(rowsOf(prompts))))
  expect(html.length).toBeLessThan(text.length * 2)
  expect(html.isWellFormed()).toBe(true)
  expect(html).toContain('Answer 133 in one line.')
})

it('gives back every text as it was', () => {
  const passages = [LEASE.slice(0, 30_000), lines(900, 'loan'), ' '.repeat(3000), '😀'.repeat(900)]
  const part = fc.oneof(
    fc.string(),
    fc.constantFrom(...passages),
    fc.tuple(fc.constantFrom(...passages), fc.nat(2000)).map(([text, start]) => text.slice(start)),
  )
  const property = fc.property(fc.array(fc.array(part).map(textOf), { minLength: 5 }), (texts) => {
    const [pool, shared] = [new TextPool(), new SharedTexts(texts)]
    const kept = texts.map((text) => pool.keep(text))
    const shown = texts.map((text) => textOf(shared.partsOf(text).map((own) => own.text ?? own)))
    return texts.every((text, index) => kept[index]() === text && shown[index] === text)
  })
  expect(fc.check(property, { seed: 1, numRuns: 20 }).failed).toBe(false)
})

it('shows a shared text once, escaped, in a title, the criteria and the reference too', async () => {
  const text = `<script>${LEASE}`
  const rows = rowsOf(promptsWith(text)).map((row) => ({
    ...row,
    task: null,
    criteria: [text],
    expected: text,
  }))
  const html = textOf(renderHtml(await resultsOf(rows)))
  expect(html.split('Clause 1234 of')).toHaveLength(2)
  expect(html).toContain('<pre class="text" dir="auto" id="shared-1">&lt;script>Clause 0')
  expect(html.split('href="#shared-1"')).toHaveLength(20 * 4 + 1)
})

it('leaves a short prompt whole in the report', async () => {
  const html = textOf(renderHtml(await resultsOf(rowsOf(promptsWith(lines(50, 'lease'), 10)))))
  expect(html.split('Clause 25 of')).toHaveLength(11)
})

it('leaves the prompts out of results.json only when it could not be parsed with them', async () => {
  const results = await resultsOf(rowsOf(promptsWith(lines(50, 'lease'))))
  const { length } = textOf(serialiseResults(results))
  expect(fitToFile(results, length)).toBe(results)

  const fitted = fitToFile(results, length - 1)
  const stored = parseResults(textOf(serialiseResults(fitted)), 'results.json')
  expect(stored.results).toEqual(results.results.map((row) => ({ ...row, prompt: undefined })))
  expect(stored.prompts_omitted).toBe(true)
  expect(stored.notes).toEqual([expect.stringContaining("leaves out each row's prompt")])
  expect(textOf(renderHtml(fitted))).toContain('Clause 25 of')
  expect(textOf(renderHtml(stored))).toContain('Task 19')
})

it('copies only the parts that it redacts', () => {
  const data = { clean: [{ text: 'Fine' }], leaked: ['It is sk-0123456789.'] }
  const redacted = redactAll(data, new Set(['sk-0123456789']))
  expect(redacted.leaked).toEqual(['It is ***.'])
  expect(redacted.clean).toBe(data.clean)
})

it('lists the worst 10,000 cases in the report, and says so', async () => {
  const rows = Array.from({ length: 10_001 }, (_, n) => ({ judge: n === 5 ? 10 : 9 }))
  const html = textOf(renderHtml(await resultsOf(rows)))
  expect(html.split('<details class="case')).toHaveLength(10_001)
  expect(html.includes('id="case-case-5"')).toBe(false)
  expect(html.includes('the worst 10,000 of 10,001 cases')).toBe(true)
})
