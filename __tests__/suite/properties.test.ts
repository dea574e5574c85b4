import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, it } from 'vitest'
import { stringify } from 'yaml'
import { judgeInputsOf, planOf, promptsOf } from '../support/fixtures.js'

const AWKWARD = [
  '{{task}}',
  '{% if %}',
  '{#',
  '{task}',
  '}}',
  '$&',
  '"',
  "'",
  '\\',
  ',',
  ';',
  '\t',
  '\n',
  ' ',
  '007',
  '1e3',
  'null',
  '- ',
  ': ',
  '#',
  '<b>',
  '&amp;',
  '[',
  '{',
  '😀',
  'é',
]

const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', minLength: 1, maxLength: 1 })),
})

it.each(['<{{task}}>', '<{task}>', '<{% if true %}{{ task | default("") }}{% endif %}>'])(
  'any text reaches the model unchanged through %s',
  async (prompt) => {
    await fc.assert(
      fc.asyncProperty(anyText, async (task) => {
        const files = { 'a.json': [{ task, solution_criteria: 'x' }], 'prompt.md': prompt }
        expect(promptsOf(await planOf(files, { dataset: 'a.json', prompt: 'prompt.md' }))).toEqual([
          `<${task}>`,
        ])
      }),
    )
  },
)

it('one dataset gives the same ids and requests in every format', async () => {
  // A file's line ends are read as \n, which a table cannot escape.
  const cell = anyText.map((text) => text.replaceAll('\r', ''))
  const row = fc.record(
    { task: cell.map((text) => `${text}.`), context: cell, format: fc.constantFrom('json', 'sql', 'text') },
    { noNullPrototype: true },
  )
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 4 }), async (rows) => {
      const saved = {
        'a.json': JSON.stringify(rows),
        'a.jsonl': rows.map((item) => JSON.stringify(item)).join('\n'),
        'a.yml': stringify(rows, {
          defaultStringType: 'QUOTE_DOUBLE',
          lineWidth: 0,
          doubleQuotedAsJSON: true,
        }),
        'a.csv': Papa.unparse(rows),
        'b.csv': Papa.unparse(rows, { delimiter: ';', newline: '\n' }),
        'a.tsv': Papa.unparse(rows, { delimiter: '\t' }),
      }
      const [first, ...others] = await Promise.all(
        Object.keys(saved).map(async (dataset) => {
          const plan = await planOf(
            { ...saved, 'prompt.md': '{{task}}|{{context}}|{{format}}' },
            { dataset, prompt: 'prompt.md' },
          )
          return [plan.cases.map(({ testCase, key }) => [testCase.id, key]), judgeInputsOf(plan)]
        }),
      )
      for (const other of others) expect(other).toEqual(first)
    }),
    { numRuns: 60 },
  )
})
