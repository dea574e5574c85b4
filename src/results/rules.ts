// The gate's thresholds, as results store them.
import type { Settings } from '../settings/schema.js'
import type { Results, Rules } from './format.js'

export function gateOf(settings: Settings): Results['gate'] {
  return {
    min_score: settings.minScore,
    min_syntax_rate: settings.minSyntaxRate,
    max_regression: settings.maxRegression ?? null,
    max_broken: settings.maxBroken,
    max_cost_increase: settings.maxCostIncrease,
    max_errors: settings.maxErrors,
    report_only: settings.reportOnly,
  }
}

/** The strictest value of each threshold. */
export function strictest(all: Rules[]): Rules {
  const lowest = (key: 'max_regression' | 'max_broken' | 'max_cost_increase'): number | undefined =>
    all.flatMap((rules) => rules[key] ?? []).toSorted((a, b) => a - b)[0]
  return {
    min_score: Math.max(...all.map((rules) => rules.min_score)),
    min_syntax_rate: Math.max(...all.map((rules) => rules.min_syntax_rate)),
    max_regression: lowest('max_regression') ?? null,
    max_broken: lowest('max_broken'),
    max_cost_increase: lowest('max_cost_increase'),
    max_errors: Math.min(...all.map((rules) => rules.max_errors)),
  }
}

/** The strictest rules under which a case of these results fell short, and the base that they need. */
export function rulesOf({ gate, base_ref: ownBase, not_run_rules: earlier }: Results): Rules {
  return {
    ...strictest(earlier ? [gate, earlier] : [gate]),
    base_ref: earlier && hasBaseRule(earlier) ? (earlier.base_ref ?? ownBase) : ownBase,
  }
}

/** Whether any of these rules needs a comparison. */
export function hasBaseRule(rules: Rules): boolean {
  return (rules.max_regression ?? rules.max_broken ?? rules.max_cost_increase) !== undefined
}
