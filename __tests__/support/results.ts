import { fromRow } from '../../src/results/rows.js'
import { NO_CALLS, summarise } from '../../src/run/summarise.js'
import { blend } from '../../src/grade/grade.js'
import { planOf, suiteOf } from './fixtures.js'
import { caseResults } from '../../src/results/case-results.js'
import { compare, pair } from '../../src/results/comparison.js'

/** A row of results. `judge` and `syntax` are its two scores. */
export function rowOf({ judge = 9, syntax = 10, why = 'Fine.', ...fields }, index = 0) {
  const scores = fields.error
    ? { model_score: null, syntax_score: null, score: null, judge: null }
    : {
        model_score: judge,
        syntax_score: syntax,
        score: blend(judge, syntax),
        judge: { strengths: [why], weaknesses: [why], justification: why },
      }
  return {
    id: `case-${index}`,
    repeat: 0,
    task: `Task ${index}`,
    format: 'json',
    output: '{}',
    error: null,
    refused: false,
    problem: syntax === 0 ? { kind: 'syntax', message: why, line: 1, column: 2 } : null,
    label: null,
    file: 'cases.json',
    line: index + 1,
    tags: [],
    required: false,
    criteria: [],
    expected: null,
    prompt: [{ role: 'user', content: `Prompt ${index}` }],
    ...scores,
    ...fields,
  }
}

/** The results of these rows, through the product's own summary and gate. */
export async function resultsOf(rows, { settings = {}, baseline, prompt } = {}) {
  const plan = await planOf(suiteOf(undefined, '', prompt), settings)
  const stored = rows.map(rowOf)
  const required = stored
    .filter((row) => row.required)
    .map(({ id }) => ({ ...plan.cases[0], testCase: { ...plan.cases[0].testCase, id, required: true } }))
  const samples = stored.map(fromRow)
  const { maxRegression } = plan.suite.config.settings
  const finding =
    baseline && compare(pair(caseResults(samples), caseResults(baseline.samples)), { maxRegression })
  const comparison = finding && { ...baseline.facts, ...finding }
  const results = summarise(
    { ...plan, cases: [...plan.cases, ...required], notes: baseline ? [] : plan.notes },
    { samples, calls: NO_CALLS, comparison, changes: comparison?.changed, notes: [], blockers: [] },
  )
  return { ...results, results: stored }
}

/** A base whose cases had these scores. `facts` replace what is said of it. */
export const baselineOf = (scores, output = '"old"', facts = {}) => ({
  facts: {
    against: 'base',
    ref: 'main',
    changed: ['prompt'],
    prompts: { before: output, after: 'The new prompt' },
    ...facts,
  },
  samples: scores.map((score, index) => fromRow(rowOf({ score, output }, index))),
})

export const HOSTILE =
  '</td></pre></details></script><img src=x onerror="window.hacked=1"><script>window.hacked=1</script> @octocat #12 | [a](https://example.com) ![b](https://example.com/b.png) ]]> \0\n```\n# Heading\n<!-- dualgrade -->'

/** Results with hostile text wherever a dataset or a model can put text. */
export async function hostileResults() {
  const text = HOSTILE
  const everywhere = {
    why: text,
    task: text,
    output: text,
    file: text,
    tags: [text],
    criteria: [text],
    expected: text,
    prompt: [{ role: 'user', content: text }],
  }
  const rows = [
    { ...everywhere, syntax: 0 },
    { ...everywhere, id: text, format: text, judge: 2 },
    { ...everywhere, error: text },
  ]
  return {
    ...(await resultsOf(rows, { baseline: baselineOf([10], `${text}!`) })),
    notes: [text],
    warnings: [text],
    skipped_cases: [text],
  }
}
