import type { ErrorInfo } from '../input/run-error.js'
import { count, listOf } from '../input/words.js'
import { isMended, lostValidSyntax, MAX_PAIRS, stateOf } from '../results/broken.js'
import { caseResults } from '../results/case-results.js'
import { pair, samplePairs, type Pair } from '../results/comparison.js'
import type { Note } from '../results/gate.js'
import { isUngraded } from '../results/sample.js'
import { comparisonLooks } from './looks.js'
import type { Base } from './plan-base.js'
import type { Plan } from './plan.js'
import { sampleUntil, type Sampler } from './sampling.js'

export interface BrokenCases {
  broken: string[]
  mended: string[]
  notes: Note[]
}

/** Samples each case that lost, pair by pair, until it is clear. `pairs` are those of the first `drawn` rounds. */
export async function findBrokenCases(
  plan: Plan,
  base: Base,
  sides: [head: Sampler, base: Sampler],
  { pairs, drawn }: { pairs: Pair[]; drawn: number },
): Promise<BrokenCases> {
  const mended = pairs.flatMap((own) =>
    !base.newIds.has(own.id) && isMended(samplePairs(own)) ? [own.id] : [],
  )
  const suspects = pairs.filter(({ id }) => !plan.accepted?.cases.includes(id))
  if (plan.head.isFixed)
    return {
      broken: suspects.flatMap((own) => (samplePairs(own).some(lostValidSyntax) ? [own.id] : [])),
      mended,
      notes: [],
    }

  const broken = new Set<string>()
  const undecided = new Map<string, ErrorInfo>()
  const openAmong = (own: Pair[]): string[] =>
    own.flatMap((candidate) => {
      const state = stateOf(samplePairs(candidate), pairs.length)
      if (state === 'broken') broken.add(candidate.id)
      return state === 'open' ? [candidate.id] : []
    })
  const further = comparisonLooks(plan, base).searches ? Math.max(MAX_PAIRS - drawn, 0) : 0
  const looks = Array.from({ length: further }, (_, index) => drawn + index + 1)
  await sampleUntil(sides, openAmong(suspects), looks, ([onHead = [], onBase = []], rounds) => {
    for (const { caseId, repeat, error } of [...onHead, ...onBase].filter(isUngraded))
      if (repeat === rounds - 1) undecided.set(caseId, error)
    return openAmong(pair(caseResults(onHead, true), caseResults(onBase, true))).filter(
      (id) => !undecided.has(id),
    )
  })
  return {
    broken: pairs.flatMap(({ id }) => (broken.has(id) ? [id] : [])),
    mended,
    notes: unfinished(plan, undecided),
  }
}

function unfinished({ suite }: Plan, undecided: Map<string, ErrorInfo>): Note[] {
  const [error] = undecided.values()
  if (!error) return []
  const { maxBroken, maxErrors } = suite.config.settings
  const message = `The search for broken cases was not finished (${count(undecided.size, 'case')}): ${listOf([...undecided.keys()])}. ${error.message}`
  const isTolerated = maxBroken === undefined || (undecided.size <= maxErrors && error.kind !== 'cost-cap')
  return [{ kind: isTolerated ? 'caveat' : 'undecided', message }]
}
