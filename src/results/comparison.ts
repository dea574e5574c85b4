import { withCalls } from '../grade/output.js'
import { groupBy } from '../input/group.js'
import type { CaseResult } from './case-results.js'
import { newlyUnmet, unmetShares, type UnmetShares } from './criteria.js'
import type { Comparison } from './format.js'
import type { Identity } from './history.js'
import { detectableDrop, isBelow, mean, signFlipPValue } from './statistics.js'

/** A case's score on one side of a comparison. */
export interface CaseScore {
  score: number
  /** Unknown for a run of the history, which keeps only scores. */
  output?: string | undefined
  input?: string
  unmet?: UnmetShares
}

/** The other side of a comparison: the base commit, or a recorded run. */
export interface Baseline extends Pick<Comparison, 'against' | 'ref' | 'changed' | 'prompts'> {
  cases: Map<string, CaseScore>
}

export interface Note {
  /** `not-compared` when there is nothing to compare with, and `partly-compared` when some cases were left out. */
  kind: 'not-compared' | 'partly-compared' | 'suite-changed' | 'caveat'
  message: string
}

/** What came of looking for a baseline. A `failure` is a fault; having none, as for a new prompt, is not. */
export interface BaselineSearch {
  baseline?: Baseline
  failure?: string
  /** The models that the base's command called. */
  baseModel?: string | null
  /** What the history says was run, when the baseline is from there. */
  recorded?: Identity
  notes: Note[]
}

export function notCompared(reason: string): BaselineSearch {
  return { notes: [{ kind: 'not-compared', message: `No comparison: ${reason}` }] }
}

export const SIGNIFICANCE = 0.05

export function scoresOf(cases: CaseResult[]): Map<string, CaseScore> {
  return new Map(
    cases.flatMap(({ id, score, worst, samples }) =>
      score === null
        ? []
        : [
            [
              id,
              {
                score,
                output: worst.output && withCalls(worst.output.text, worst.output.calls),
                input: worst.input,
                unmet: unmetShares(samples),
              },
            ],
          ],
    ),
  )
}

/** Pairs the cases that both sides graded. Repeats are already averaged: they are not extra cases. */
export function compare(
  cases: Map<string, CaseScore>,
  { cases: baseCases, ...baseline }: Baseline,
  maxRegression = 0,
): Comparison | null {
  const pairs = [...cases].flatMap(([id, after]) => {
    const before = baseCases.get(id)
    if (!before) return []
    const delta = isBelow(0, Math.abs(after.score - before.score)) ? after.score - before.score : 0
    return [{ id, before, after, delta }]
  })
  if (pairs.length === 0) return null

  // Identical cases share one output on each side, so together they are one piece of evidence.
  const groups = groupBy(pairs, ({ id, before, after }) => [`${after.input ?? id} ${before.input}`])
  const evidence = [...groups.values()].map((group) => mean(group.map((pair) => pair.delta)))
  const delta = mean(pairs.map((pair) => pair.delta))
  const [pValue, detectable] = [signFlipPValue(evidence), detectableDrop(evidence)]
  return {
    ...baseline,
    delta,
    regressed: isBelow(delta, -maxRegression) && pValue <= SIGNIFICANCE,
    base_score: mean(pairs.map(({ before }) => before.score)),
    p_value: pValue,
    detectable_drop: detectable === null ? null : Math.max(detectable, maxRegression),
    cases: pairs.map(({ id, before, after, delta: change }) => ({
      id,
      base_score: before.score,
      delta: change,
      base_output: before.output === after.output ? null : (before.output ?? null),
      newly_unmet: newlyUnmet(before.unmet, after.unmet),
    })),
  }
}
