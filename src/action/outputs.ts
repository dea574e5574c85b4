import * as core from '@actions/core'
import { formatNearThreshold } from '../results/figures.js'
import type { Results } from '../results/format.js'

/** Every output of the action. action.yml and the docs are generated from this table. */
export const OUTPUTS = {
  status: '`passed`, `failed`, `incomplete` or `skipped`. Bad input is `incomplete`.',
  passed: '`true` only when `status` is `passed`.',
  score: 'The run score, 0 to 10. Empty when no case was graded.',
  'model-score': 'The mean judge score. Empty with `judge-model: none`.',
  'syntax-rate': 'The share of syntax scores that are 10, from 0 to 1. Empty when there are none.',
  cost: 'The cost of this run in US dollars. Empty when a price is unknown.',
  delta: 'The change in score from the base or the last run that passed. Empty with no comparison.',
  'results-path': 'The path of `results.json`.',
  'report-path': 'The path of the HTML report.',
  'junit-path': 'The path of the JUnit XML.',
  'report-url':
    'The address of the uploaded report. Empty when the upload failed, or with `artifacts: none`.',
}

export type Outputs = Partial<Record<keyof typeof OUTPUTS, string | undefined>>

export function setOutputs(outputs: Outputs): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value ?? '')
}

export function outputsOf({ status, summary, gate, comparison }: Results): Outputs {
  const figure = (value: number | null | undefined, threshold = 0): string | undefined =>
    typeof value === 'number' ? String(Number(formatNearThreshold(value, threshold, 6))) : undefined
  return {
    status,
    passed: String(status === 'passed'),
    score: figure(summary.score, gate.min_score),
    'model-score': figure(summary.model_score),
    'syntax-rate': figure(summary.syntax_rate, gate.min_syntax_rate),
    cost: figure(summary.cost_usd),
    delta: figure(comparison?.delta, -(gate.max_regression ?? 0)),
  }
}
