import { noUsage, totalCost } from '../claude/cost-meter.js'
import { FORMATS } from '../grade/syntax/formats.js'
import { digest } from '../input/digest.js'
import { asJson } from '../input/values.js'
import { caseResults, syntaxRate, type CaseResult } from '../results/case-results.js'
import { compare, type BaselineSearch } from '../results/comparison.js'
import { decide } from '../results/gate.js'
import type { Plan } from './plan.js'
import type { ResultRow, Results } from '../results/format.js'
import { interval, meanOfKnown } from '../results/statistics.js'

export interface Findings {
  rows: ResultRow[]
  usage: Results['usage']
  search: BaselineSearch
  blockers: string[]
}

/** Puts a run's findings together, and passes them through the gate. */
export function summarise(plan: Plan, { rows, usage, search, blockers }: Findings): Results {
  const { config, prompt, cases: allCases } = plan.suite
  const { settings } = config
  const cases = caseResults(rows)
  const summary = summaryOf(cases, usage)
  const gate = {
    min_score: settings.minScore,
    min_syntax_rate: settings.minSyntaxRate,
    max_regression: settings.maxRegression ?? null,
    max_errors: settings.maxErrors,
    report_only: settings.reportOnly,
  }
  const comparison = search.baseline ? compare(cases, search.baseline, settings.maxRegression) : null
  const failure = search.failure === undefined ? [] : [search.failure]
  const needsBaseline = settings.maxRegression !== undefined
  const skipped = allCases.filter(({ skip }) => skip).map(({ id }) => id)
  const runnable = allCases.length - skipped.length
  return {
    version: 1,
    ...decide({
      cases,
      summary,
      gate,
      comparison,
      blockers: needsBaseline ? [...blockers, ...failure] : blockers,
    }),
    name: settings.name ?? null,
    time: new Date().toISOString(),
    summary,
    gate,
    models: modelsOf(plan),
    repeats: settings.repeats,
    usage,
    fingerprints: fingerprintsOf(plan),
    prompt_names_format: !settings.prompt || prompt.variables.includes('format') || namesEveryFormat(plan),
    partial_of: plan.cases.length < runnable ? runnable : null,
    skipped_cases: skipped,
    comparison,
    notes: needsBaseline ? search.notes : [...failure, ...search.notes],
    warnings: plan.warnings,
    trend: [],
    results: rows,
  }
}

/** The results of a run that was not made. */
export function skippedResults(plan: Plan, reason: string): Results {
  const results = summarise(plan, { rows: [], usage: noUsage(), search: { notes: [] }, blockers: [] })
  return { ...results, status: 'skipped', reasons: [reason] }
}

export function summaryOf(cases: CaseResult[], usage: Results['usage']): Results['summary'] {
  const scores = cases.map(({ score }) => score).filter((score) => score !== null)
  return {
    cases: cases.length,
    errors: cases.length - scores.length,
    score: meanOfKnown(scores),
    model_score: meanOfKnown(cases.map(({ judgeScore }) => judgeScore)),
    syntax_rate: syntaxRate(cases),
    cost_usd: totalCost(usage),
    interval: interval(scores),
  }
}

export function modelsOf({ suite: { config, prompt } }: Plan): Results['models'] {
  return {
    model: config.settings.outputField === undefined ? prompt.model : null,
    judge: config.settings.judgeModel,
  }
}

export function fingerprintsOf({ suite: { prompt, vars }, cases }: Plan): Results['fingerprints'] {
  const perCase = cases.map(({ testCase, judgeInput, rules }) =>
    digest([asJson(testCase.fields), judgeInput.criteria, rules]),
  )
  return {
    prompt: digest([prompt.source, prompt.maxTokens, prompt.effort]).slice(0, 12),
    dataset: digest([perCase.toSorted(), asJson(vars)]).slice(0, 12),
  }
}

/** A prompt for one format can name it in words. One for several needs {{format}}. */
function namesEveryFormat({ suite, cases }: Plan): boolean {
  const [format, ...others] = new Set(cases.flatMap(({ rules }) => FORMATS.get(rules.format) ?? []))
  const source = suite.prompt.source.toLowerCase()
  const names = format
    ? [format.label.toLowerCase(), ...format.spellings.filter((name) => name.length > 3)]
    : ['']
  return others.length === 0 && names.some((name) => source.includes(name))
}
