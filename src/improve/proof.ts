import { fallsShort, syntaxRate, type CaseResult } from '../results/case-results.js'
import { SIGNIFICANCE } from '../results/significance.js'
import { isBelow, mean, signFlipPValue } from '../results/statistics.js'
import type { Experiment } from './experiment.js'
import type { Pair } from '../results/comparison.js'

export const HELD_OUT_REPEATS = 3
export const MIN_HELD_OUT = 15
export const MIN_GAIN = 0.3

/** A case that was graded with both the original prompt and an edited one. */
type Edited = Pair<CaseResult, CaseResult>
type Side = 'before' | 'after'

export type Objection =
  'too-few' | 'small-gain' | 'chance' | 'syntax-fell' | 'suite-syntax-fell' | 'required-fell'

/** What the held-out half showed. Duplicates count as one case. */
export interface Proof {
  cases: number
  before: number
  after: number
  better: number
  worse: number
  pValue: number
  syntaxBefore: number | null
  syntaxAfter: number | null
  /** The ids of required cases, from either half. */
  requiredThatFell: string[]
  /** The edit is proven when there are none. */
  objections: Objection[]
}

export function meanScore(pairs: Edited[], side: Side): number {
  return mean(pairs.map((pair) => pair[side].score))
}

export function weighProof({ plan, split }: Experiment, heldOut: Edited[], training: Edited[]): Proof {
  const byId = new Map(heldOut.map((pair) => [pair.after.id, pair]))
  const groups = split.heldOut
    .map((group) => group.flatMap(({ testCase }) => byId.get(testCase.id) ?? []))
    .filter((group) => group.length > 0)
  const gains = groups.map((group) => mean(group.map(({ delta }) => delta)))
  const required = new Set(plan.cases.flatMap(({ testCase }) => (testCase.required ? testCase.id : [])))
  const all = [...training, ...heldOut]
  const suiteRate = (side: Side): number => mean(all.map((pair) => syntaxRate([pair[side]]) ?? 1))
  const proof = {
    cases: groups.length,
    before: mean(groups.map((group) => meanScore(group, 'before'))),
    after: mean(groups.map((group) => meanScore(group, 'after'))),
    better: gains.filter((gain) => isBelow(0, gain)).length,
    worse: gains.filter((gain) => isBelow(gain, 0)).length,
    // The test looks for a drop.
    pValue: signFlipPValue(gains.map((gain) => -gain)),
    syntaxBefore: syntaxRate(heldOut.map(({ before }) => before)),
    syntaxAfter: syntaxRate(heldOut.map(({ after }) => after)),
    requiredThatFell: all
      .filter((pair) => required.has(pair.after.id) && fell(pair, plan.suite.config.settings.minScore))
      .map(({ after }) => after.id),
  }
  const objections: Objection[] = []
  if (proof.cases < MIN_HELD_OUT) objections.push('too-few')
  if (isBelow(proof.after - proof.before, MIN_GAIN)) objections.push('small-gain')
  if (proof.pValue > SIGNIFICANCE) objections.push('chance')
  // Free text has no rate until an output is empty or cut off. The next run would count both halves.
  if (isBelow(proof.syntaxAfter ?? 1, proof.syntaxBefore ?? 1)) objections.push('syntax-fell')
  else if (isBelow(suiteRate('after'), suiteRate('before'))) objections.push('suite-syntax-fell')
  if (proof.requiredThatFell.length > 0) objections.push('required-fell')
  return { ...proof, objections }
}

/** It falls short with the edit, and did better without. */
function fell({ before, after }: Edited, minScore: number): boolean {
  if (!fallsShort(after, minScore)) return false
  return !fallsShort(before, minScore) || isBelow(after.score, before.score)
}
