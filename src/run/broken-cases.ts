// Finds the single cases that a change broke. A mean hides them.
import type { ErrorInfo } from '../input/run-error.js'
import { count, listOf } from '../input/words.js'
import { caseResults } from '../results/case-results.js'
import { comparedScore, differenceOf, pair, type Pair, type SamplePair } from '../results/comparison.js'
import type { Note } from '../results/gate.js'
import { isUngraded } from '../results/sample.js'
import { isBelow } from '../results/statistics.js'
import { comparisonLooks } from './looks.js'
import type { Base, Plan } from './plan.js'
import { sampleUntil, type Sampler } from './sample.js'

export const MAX_PAIRS = 20

/** Samples each case that lost, pair by pair, until it is clear. `pairs` are those of the first `drawn` rounds. */
export async function findBrokenCases(
  plan: Plan,
  base: Base,
  sides: Sampler[],
  { pairs, drawn }: { pairs: Pair[]; drawn: number },
): Promise<{ broken: string[]; mended: string[]; notes: Note[] }> {
  const mended = idsOf(pairs.filter(({ id, samples }) => !base.newIds.has(id) && samples.every(isMended)))
  const suspects = pairs.filter(({ id }) => !plan.accepted?.cases.includes(id))
  if (plan.candidate.mostRounds < MAX_PAIRS)
    return {
      broken: idsOf(suspects.filter(({ samples }) => samples.some(lostValidSyntax))),
      mended,
      notes: [],
    }

  const broken = new Set<string>()
  const undecided = new Map<string, ErrorInfo>()
  const openAmong = (cases: Pair[]): string[] =>
    cases.flatMap(({ id, samples }) => {
      const state = stateOf(samples, pairs.length)
      if (state === 'broken') broken.add(id)
      return state === 'open' && !undecided.has(id) ? [id] : []
    })
  const further = comparisonLooks(plan, base).searches ? Math.max(MAX_PAIRS - drawn, 0) : 0
  const looks = Array.from({ length: further }, (_, index) => drawn + index + 1)
  await sampleUntil(sides, openAmong(suspects), looks, ([onHead = [], onBase = []], rounds) => {
    for (const { caseId, repeat, error } of [...onHead, ...onBase].filter(isUngraded))
      if (repeat === rounds - 1) undecided.set(caseId, error)
    return openAmong(pair(caseResults(onHead, true), caseResults(onBase, true)))
  })
  return { broken: idsOf(pairs).filter((id) => broken.has(id)), mended, notes: unfinished(plan, undecided) }
}

const idsOf = (pairs: Pair[]): string[] => pairs.map(({ id }) => id)

/** The base passed, and the head fell short by two points or more. */
function isLoss([base, head]: SamplePair): boolean {
  return (
    !isBelow(comparedScore(base), 7) &&
    isBelow(comparedScore(head), 8) &&
    !isBelow(-differenceOf(base, head), 2)
  )
}

/**
 * Weighs "loses 9 times in 10" against "loses 3 times in 10", pair by pair. The odds must reach 50 for each case
 * of the suite, which allows for their number and for looking after every pair.
 */
function stateOf(pairs: SamplePair[], suiteSize: number): 'broken' | 'not-broken' | 'open' {
  let odds = 1
  for (const samples of pairs.slice(0, MAX_PAIRS)) {
    odds *= isLoss(samples) ? 3 : 1 / 7
    if (odds >= 50 * suiteSize) return 'broken'
    if (odds < 0.3) return 'not-broken'
  }
  return pairs.length < MAX_PAIRS ? 'open' : 'not-broken'
}

/** A stored output cannot be drawn again, so only the parser or a check can show that it is broken. */
function lostValidSyntax([base, head]: SamplePair): boolean {
  const failsBoth = head.syntax.score === 0 && comparedScore(head) === head.score
  return base.syntax.score !== 0 && failsBoth && differenceOf(base, head) !== 0
}

/** No further samples are drawn to prove this. */
function isMended([base, head]: SamplePair): boolean {
  return isLoss([head, base]) && !isBelow(head.score, 8)
}

function unfinished({ suite }: Plan, undecided: Map<string, ErrorInfo>): Note[] {
  const [error] = undecided.values()
  if (!error) return []
  const { maxBroken, maxErrors } = suite.config.settings
  const message = `The search for broken cases was not finished (${count(undecided.size, 'case')}): ${listOf([...undecided.keys()])}. ${error.message}`
  const isTolerated = maxBroken === undefined || (undecided.size <= maxErrors && error.kind !== 'cost-cap')
  return [{ kind: isTolerated ? 'caveat' : 'undecided', message }]
}
