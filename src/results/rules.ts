// The gate's thresholds, as results store them.
import type { Settings } from '../settings/schema.js'
import type { Results, Rules } from './format.js'

export function gateOf(settings: Settings): Results['gate'] {
  return {
    min_score: settings.minScore,
    min_syntax_rate: settings.minSyntaxRate,
    max_regression: settings.maxRegression ?? null,
    max_errors: settings.maxErrors,
    report_only: settings.reportOnly,
  }
}

/** The strictest value of each threshold. */
export function strictest(all: Rules[]): Rules {
  const limits = all.flatMap((rules) => rules.max_regression ?? [])
  return {
    min_score: Math.max(...all.map((rules) => rules.min_score)),
    min_syntax_rate: Math.max(...all.map((rules) => rules.min_syntax_rate)),
    max_regression: limits.length > 0 ? Math.min(...limits) : null,
    max_errors: Math.min(...all.map((rules) => rules.max_errors)),
  }
}

/** The strictest rules under which a case of these results fell short, and the base that they need. */
export function rulesOf({ gate, base_ref: ownBase, not_run_rules: earlier }: Results): Rules {
  return {
    ...strictest(earlier ? [gate, earlier] : [gate]),
    base_ref: earlier && earlier.max_regression !== null ? (earlier.base_ref ?? ownBase) : ownBase,
  }
}
