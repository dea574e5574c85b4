import { costOf } from '../claude/prices.js'
import { BYTES_PER_TOKEN } from '../claude/tokens.js'
import { addBills, ASSUMED_REPLY_TOKENS, billOf, type Bill } from '../run/estimate.js'
import type { Experiment } from './experiment.js'
import { MAX_PROPOSALS } from './improve.js'
import { wordingOf } from './draft.js'
import { HELD_OUT_REPEATS } from './proof.js'
import { MAX_FAILURES_SHOWN, MAX_SUCCESSES_SHOWN } from './propose.js'

// A case, its output and the findings.
const TOKENS_PER_EXAMPLE = 3 * ASSUMED_REPLY_TOKENS

/** The cost when every proposal is graded, a finalist is tested, and nothing is cached. */
export function estimateImprovement({ plan, split, draft, proposer }: Experiment): Bill {
  const { settings } = plan.suite.config
  const input =
    Buffer.byteLength(wordingOf(draft.parts)) / BYTES_PER_TOKEN +
    (MAX_FAILURES_SHOWN + MAX_SUCCESSES_SHOWN) * TOKENS_PER_EXAMPLE
  const proposal = costOf(proposer, { input, output: ASSUMED_REPLY_TOKENS }, settings)
  return addBills([
    billOf({ candidate: plan.head, cases: split.training }, 1 + MAX_PROPOSALS, settings),
    billOf({ candidate: plan.head, cases: split.heldOut.flat() }, 2 * HELD_OUT_REPEATS, settings),
    { calls: MAX_PROPOSALS, cost: proposal && proposal * MAX_PROPOSALS },
  ])
}
