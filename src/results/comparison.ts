import type { CaseResult } from './case-results.js'
import type { Comparison } from './format.js'
import { detectableDrop, isBelow, mean, signFlipPValue } from './statistics.js'

/** The other side of a comparison: the base commit's prompt, or a recorded run. */
export interface Baseline extends Pick<Comparison, 'against' | 'ref' | 'changed' | 'prompts'> {
  cases: Map<string, { score: number; output: string | null }>
}

/** What came of looking for a baseline. A `failure` is a fault; having none, as for a new prompt, is not. */
export interface BaselineSearch {
  baseline?: Baseline
  failure?: string
  notes: string[]
}

export const SIGNIFICANCE = 0.05

/** Pairs the cases that both sides graded. Repeats are already averaged: they are not extra cases. */
export function compare(
  cases: CaseResult[],
  { cases: baseCases, ...baseline }: Baseline,
  maxRegression = 0,
): Comparison | null {
  const pairs = cases.flatMap(({ id, score, worst }) => {
    const base = baseCases.get(id)
    if (!base || score === null) return []
    const delta = isBelow(0, Math.abs(score - base.score)) ? score - base.score : 0
    return [
      { id, base_score: base.score, delta, base_output: base.output === worst.output ? null : base.output },
    ]
  })
  if (pairs.length === 0) return null
  const changes = pairs.map(({ delta }) => delta)
  const [delta, pValue, detectable] = [mean(changes), signFlipPValue(changes), detectableDrop(changes)]
  return {
    ...baseline,
    delta,
    regressed: isBelow(delta, -maxRegression) && pValue <= SIGNIFICANCE,
    base_score: mean(pairs.map((pair) => pair.base_score)),
    p_value: pValue,
    detectable_drop: detectable === null ? null : Math.max(detectable, maxRegression),
    cases: pairs,
  }
}
