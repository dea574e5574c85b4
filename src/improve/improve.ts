import { costOf } from '../claude/prices.js'
import { BYTES_PER_TOKEN } from '../claude/tokens.js'
import type { PlannedCase } from '../grade/rubric.js'
import { errorInfo, RunError, type ErrorInfo } from '../input/run-error.js'
import { caseResults, fallsShort, type CaseResult } from '../results/case-results.js'
import { pair } from '../results/comparison.js'
import { isBelow } from '../results/statistics.js'
import { addBills, ASSUMED_REPLY_TOKENS, billOf, type Bill } from '../run/estimate.js'
import { Sampler } from '../run/sample.js'
import type { Session } from '../run/session.js'
import { changedFiles, wordingOf, type FileChange } from './draft.js'
import { editedVersion, REJECTIONS, type EditRejection, type Version } from './edit.js'
import type { Experiment } from './experiment.js'
import { HELD_OUT_REPEATS, meanScore, weighProof, type Proof } from './proof.js'
import { MAX_FAILURES_SHOWN, MAX_SUCCESSES_SHOWN, propose, type SearchState } from './propose.js'

const MAX_PROPOSALS = 3

/** A proposal, with the training half's score before and after it. */
export type Attempt =
  { kind: 'rejected'; rejection: EditRejection } | { kind: 'kept' | 'dropped'; before: number; after: number }

export type Outcome =
  | { kind: 'nothing-short' | 'no-edit' }
  /** There is no `proof` when no case could be held out. */
  | { kind: 'proven' | 'not-proven'; changes: FileChange[]; proof?: Proof }
  | { kind: 'incomplete'; error: ErrorInfo }

export interface Improvement {
  attempts: Attempt[]
  /** The cases that an error kept out of a comparison, as max-errors allows. */
  leftOut: Set<string>
  outcome: Outcome
}

type Graded = Version & { results: CaseResult[] }

/** Searches for an edit on the training half, and tests the one finalist once on the held-out half. */
export async function improvePrompt(experiment: Experiment, session: Session): Promise<Improvement> {
  const { plan, split } = experiment
  const { minScore, maxErrors } = plan.suite.config.settings
  const attempts: Attempt[] = []
  const tried: SearchState['tried'] = []
  const leftOut = new Set<string>()

  /** The cases that were graded whole. Throws when the run was stopped, or max-errors does not excuse the rest. */
  async function grade({ candidate }: Version, cases: PlannedCase[], repeats: number): Promise<CaseResult[]> {
    const results = caseResults(await new Sampler(session, { ...plan, candidate, cases }).upTo(repeats))
    if (session.claude.stopped) throw session.claude.stopped
    const graded = results.filter(({ error }) => !error)
    for (const { id, error } of results) {
      if (!error) continue
      leftOut.add(id)
      const isRequired = cases.some(({ testCase }) => testCase.id === id && testCase.required)
      if (isRequired || leftOut.size > maxErrors || graded.length === 0 || error.kind === 'cost-cap')
        throw new RunError(error.kind, `${id} was not graded: ${error.message}`)
    }
    return graded
  }

  /** Gives the better of `best` and an edit of it. */
  async function tryEdit(best: Graded): Promise<Graded> {
    const state = { parts: best.draft.parts, results: best.results, tried }
    const edits = await propose(session.claude, experiment, state, attempts.length)
    const version = await editedVersion(experiment, best.draft, edits)
    if (typeof version === 'string') {
      attempts.push({ kind: 'rejected', rejection: version })
      tried.push({ edits, reason: `Rejected: ${REJECTIONS[version]}.` })
      return best
    }
    const results = await grade(version, split.training, 1)
    const pairs = pair(results, best.results)
    const [before, after] = [meanScore(pairs, 'before'), meanScore(pairs, 'after')]
    const isBetter = isBelow(before, after)
    attempts.push({ kind: isBetter ? 'kept' : 'dropped', before, after })
    if (!isBetter) tried.push({ edits, reason: 'It did not score higher.' })
    return isBetter ? { ...version, results } : best
  }

  async function search(): Promise<Outcome> {
    const hasFailures = ({ results }: Graded): boolean => results.some((own) => fallsShort(own, minScore))
    const version = { draft: experiment.draft, candidate: plan.candidate }
    const original = { ...version, results: await grade(version, split.training, 1) }
    if (!hasFailures(original)) return { kind: 'nothing-short' }
    let best = original
    while (attempts.length < MAX_PROPOSALS && hasFailures(best)) best = await tryEdit(best)
    if (best === original) return { kind: 'no-edit' }

    const changes = changedFiles(original.draft, best.draft)
    const cases = split.heldOut.flat()
    if (cases.length === 0) return { kind: 'not-proven', changes }
    const before = await grade(original, cases, HELD_OUT_REPEATS)
    const pairs = pair(await grade(best, cases, HELD_OUT_REPEATS), before)
    if (pairs.length === 0) return { kind: 'not-proven', changes }
    const proof = weighProof(experiment, pairs, pair(best.results, original.results))
    return { kind: proof.objections.length === 0 ? 'proven' : 'not-proven', changes, proof }
  }

  const outcome = await search().catch((error): Outcome => ({ kind: 'incomplete', error: errorInfo(error) }))
  return { attempts, leftOut, outcome }
}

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
    billOf({ ...plan, cases: split.training }, 1 + MAX_PROPOSALS),
    billOf({ ...plan, cases: split.heldOut.flat() }, 2 * HELD_OUT_REPEATS),
    { calls: MAX_PROPOSALS, cost: proposal && proposal * MAX_PROPOSALS },
  ])
}
