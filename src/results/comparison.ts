import { withCalls } from '../grade/output.js'
import type { CaseResult } from './case-results.js'
import { newlyUnmet, unmetShares, type UnmetShares } from './criteria.js'
import type { Comparison } from './format.js'
import type { Identity } from './history.js'
import { isGraded, type Sample } from './sample.js'
import { weighChanges, type Change } from './significance.js'
import { isBelow, mean } from './statistics.js'

/** A case's score on one side of a comparison. */
export interface CaseScore {
  score: number
  /** Unknown for a run of the history, which keeps only scores. */
  output?: string | undefined
  input?: string
  unmet?: UnmetShares | undefined
  samples?: Sample[]
}

/** The other side of a comparison: the base commit, or a recorded run. */
export interface Baseline extends Pick<Comparison, 'against' | 'ref' | 'changed' | 'prompts' | 'rounds'> {
  cases: Map<string, CaseScore>
  /** In rounds, how many looks the run may take. */
  looks?: number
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

export function scoresOf(cases: CaseResult[]): Map<string, CaseScore> {
  const scores = new Map<string, CaseScore>()
  for (const { id, score, worst, samples } of cases) {
    const output = worst.output && withCalls(worst.output.text, worst.output.calls)
    if (score !== null)
      scores.set(id, { score, output, input: worst.input, unmet: unmetShares(samples), samples })
  }
  return scores
}

type Scores = Map<string, CaseScore>

function pairsOf(
  cases: Scores,
  baseCases: Scores,
): { id: string; before: CaseScore; after: CaseScore; delta: number }[] {
  return [...cases].flatMap(([id, after]) => {
    const before = baseCases.get(id)
    if (!before) return []
    const delta = isBelow(0, Math.abs(after.score - before.score)) ? after.score - before.score : 0
    return [{ id, before, after, delta }]
  })
}

/** Fixed repeats are averaged first. In rounds, each round is a pair. */
export function changesBetween(cases: Scores, baseCases: Scores, inRounds: boolean): Change[] {
  return pairsOf(cases, baseCases).flatMap(({ id, before, after, delta }): Change[] => {
    const source = `${after.input ?? id} ${before.input}`
    const graded = after.samples?.filter(isGraded)
    if (!inRounds) return [{ delta, source, samples: graded?.length ?? 1 }]
    const earlier = new Map(before.samples?.filter(isGraded).map(({ repeat, score }) => [repeat, score]))
    return (graded ?? []).flatMap(({ repeat, score }) => {
      const baseScore = earlier.get(repeat)
      return baseScore === undefined
        ? []
        : [{ delta: score - baseScore, source: `${source} ${repeat}`, samples: 1 }]
    })
  })
}

/** Pairs the cases that both sides graded. */
export function compare(
  cases: Map<string, CaseScore>,
  { cases: baseCases, looks, ...baseline }: Baseline,
  maxRegression?: number,
): Comparison | null {
  const pairs = pairsOf(cases, baseCases)
  const changes = changesBetween(cases, baseCases, Boolean(looks))
  if (changes.length === 0) return null
  return {
    ...baseline,
    ...weighChanges(changes, maxRegression, looks),
    base_score: mean(pairs.map(({ before }) => before.score)),
    cases: pairs.map(({ id, before, after, delta: change }) => ({
      id,
      base_score: before.score,
      delta: change,
      base_output: before.output === after.output ? null : (before.output ?? null),
      newly_unmet: newlyUnmet(before.unmet, after.unmet),
    })),
  }
}
