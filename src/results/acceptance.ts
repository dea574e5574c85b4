// The entry of dualgrade-accepted.yml that would let a red run pass.
import { compare, type CompareOptions, type Pair } from './comparison.js'
import type { Offer } from './format.js'
import { dropLimit, costLimit, failuresIn, type Reason, type Run } from './gate.js'
import { isOver, percentRise } from './rises.js'
import { isBelow } from './statistics.js'

const ACCEPTABLE: Reason['kind'][] = ['max-broken', 'max-regression', 'max-cost-increase', 'unmeasured']

/** The pairs of the deciding look, and how they were weighed. */
export interface Evidence {
  pairs: Pair[]
  options: CompareOptions
}

/** Undefined when the run has passed, or has a fault that nobody can accept. */
export function entryToAccept(
  run: Run,
  gaps: Reason[],
  evidence: Evidence | undefined,
): Offer['entry'] | undefined {
  const reasons = [...gaps, ...failuresIn(run)]
  const isAcceptable = reasons.length > 0 && reasons.every(({ kind }) => ACCEPTABLE.includes(kind))
  if (!isAcceptable || run.comparison?.against === 'history') return undefined
  return {
    drop: evidence && remainingDrop(run, evidence),
    cases: run.broken.length > 0 ? run.broken : undefined,
    'cost-increase': remainingRise(run),
    unmeasured: gaps.length > 0 || undefined,
  }
}

// Both add two standard errors, since a merge queue samples afresh.

function remainingDrop(run: Run, { pairs, options }: Evidence): number | undefined {
  const limit = dropLimit(run)
  const acceptedIds = new Set([...(options.acceptedIds ?? []), ...run.broken])
  const old = pairs.filter(({ id }) => !options.newIds?.has(id))
  const drops = [pairs, old]
    .flatMap((own) => compare(own, { ...options, newIds: undefined, acceptedIds }) ?? [])
    .filter(({ delta }) => limit !== null && isBelow(delta, -limit))
    .map(({ delta, standard_error: error = 0 }) => 2 * error - delta - (run.accepted?.drop ?? 0))
  return drops.length > 0 ? Math.min(Math.ceil(Math.max(...drops) * 10 - 1e-9) / 10, 10) : undefined
}

function remainingRise(run: Run): number | undefined {
  const [rise, limit] = [run.comparison?.cost, costLimit(run)]
  if (limit === null || !isOver(rise, limit)) return undefined
  const percent = percentRise({ before: rise.before, after: rise.after + 2 * rise.standard_error })
  return Math.ceil(percent - (run.accepted?.cost_increase ?? 0) - 1e-9)
}
