import * as core from '@actions/core'
import { formatNearThreshold } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { lowest, overallCost, overallStatus, type Outcome } from '../results/outcome.js'

/** Every output of the action. action.yml and the docs are generated from this table. */
export const OUTPUTS = {
  status: '`passed`, `failed`, `incomplete` or `skipped`. Bad input is `incomplete`.',
  passed: '`true` only when `status` is `passed`.',
  score: 'The run score, 0 to 10; of several suites, the lowest. Empty when no case was graded.',
  'model-score': 'The mean judge score. Empty with `judge-model: none`.',
  'syntax-rate': 'The share of syntax scores that are 10, from 0 to 1. Empty when there are none.',
  cost: 'The cost of this run in US dollars. Empty when a price is unknown.',
  delta: 'The change in score from the base or the last run that passed. Empty with no comparison.',
  'results-path': 'The path of `results.json`, or of `suites.json`.',
  'report-path': 'The path of the HTML report.',
  'junit-path': 'The path of the JUnit XML. Empty with `suites`, where each has its own.',
  'report-url':
    'The address of the uploaded report. Empty when the upload failed, or with `artifacts: none`.',
}

export type Outputs = Partial<Record<keyof typeof OUTPUTS, string | undefined>>

export function setOutputs(outputs: Outputs): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value ?? '')
}

/** Of several suites, each score is the lowest, and the cost is the sum. */
export function outputsOf(outcome: Outcome): Outputs {
  const shown = (value: number | null | undefined, threshold = 0): string | undefined =>
    typeof value === 'number' ? String(Number(formatNearThreshold(value, threshold, 6))) : undefined
  const worst = (valueOf: (results: Results) => number | null | undefined): Results | undefined =>
    lowest(outcome.suites, valueOf)
  const byScore = worst(({ summary }) => summary.score)
  const bySyntax = worst(({ summary }) => summary.syntax_rate)
  const byDelta = worst(({ comparison }) => comparison?.delta)
  const status = overallStatus(outcome)
  return {
    status,
    passed: String(status === 'passed'),
    score: shown(byScore?.summary.score, byScore?.gate.min_score),
    'model-score': shown(worst(({ summary }) => summary.model_score)?.summary.model_score),
    'syntax-rate': shown(bySyntax?.summary.syntax_rate, bySyntax?.gate.min_syntax_rate),
    cost: shown(overallCost(outcome)),
    delta: shown(byDelta?.comparison?.delta, -(byDelta?.gate.max_regression ?? 0)),
  }
}
