import type { Candidate } from '../candidate/candidate.js'
import type { PlannedCase } from '../grade/rubric.js'
import { errorInfo, RunError, type ErrorInfo } from '../input/run-error.js'
import { caseResults, fallsShort, type CaseResult } from '../results/case-results.js'
import { isBelow } from '../results/statistics.js'
import { sample } from '../run/sample.js'
import type { Session } from '../run/session.js'
import { changedFiles, type FileChange } from './draft.js'
import { REJECTIONS, type EditRejection } from './edit.js'
import type { Experiment } from './experiment.js'
import { HELD_OUT_REPEATS, meanScore, weighProof, type Proof } from './proof.js'
import { propose, type SearchState } from './propose.js'
import { editedVersion, type Version } from './version.js'
import { pair } from '../results/comparison.js'

export const MAX_PROPOSALS = 3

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
  const search = new Search(experiment, session)
  const outcome = await search
    .run()
    .catch((error: unknown): Outcome => ({ kind: 'incomplete', error: errorInfo(error) }))
  return { attempts: search.attempts, leftOut: search.leftOut, outcome }
}

class Search {
  readonly attempts: Attempt[] = []
  readonly leftOut = new Set<string>()
  private readonly tried: SearchState['tried'] = []

  constructor(
    private readonly experiment: Experiment,
    private readonly session: Session,
  ) {}

  async run(): Promise<Outcome> {
    const { plan, draft } = this.experiment
    const original = await this.train({ draft, candidate: plan.head })
    if (!this.hasFailures(original)) return { kind: 'nothing-short' }
    let best = original
    while (this.attempts.length < MAX_PROPOSALS && this.hasFailures(best)) best = await this.tryEdit(best)
    return best === original ? { kind: 'no-edit' } : this.test(original, best)
  }

  /** Gives the better of `best` and an edit of it. */
  private async tryEdit(best: Graded): Promise<Graded> {
    const state = { parts: best.draft.parts, results: best.results, tried: this.tried }
    const edits = await propose(this.session.claude, this.experiment, state, this.attempts.length)
    const version = await editedVersion(this.experiment, best.draft, edits)
    if (typeof version === 'string') {
      this.attempts.push({ kind: 'rejected', rejection: version })
      this.tried.push({ edits, reason: `Rejected: ${REJECTIONS[version]}.` })
      return best
    }
    const edited = await this.train(version)
    const pairs = pair(edited.results, best.results)
    const [before, after] = [meanScore(pairs, 'before'), meanScore(pairs, 'after')]
    const isBetter = isBelow(before, after)
    this.attempts.push({ kind: isBetter ? 'kept' : 'dropped', before, after })
    if (!isBetter) this.tried.push({ edits, reason: 'It did not score higher.' })
    return isBetter ? edited : best
  }

  private async test(original: Graded, finalist: Graded): Promise<Outcome> {
    const changes = changedFiles(original.draft, finalist.draft)
    const cases = this.experiment.split.heldOut.flat()
    if (cases.length === 0) return { kind: 'not-proven', changes }
    const before = await this.grade(original.candidate, cases, HELD_OUT_REPEATS)
    const pairs = pair(await this.grade(finalist.candidate, cases, HELD_OUT_REPEATS), before)
    if (pairs.length === 0) return { kind: 'not-proven', changes }
    const proof = weighProof(this.experiment, pairs, pair(finalist.results, original.results))
    return { kind: proof.objections.length === 0 ? 'proven' : 'not-proven', changes, proof }
  }

  private async train(version: Version): Promise<Graded> {
    return { ...version, results: await this.grade(version.candidate, this.experiment.split.training, 1) }
  }

  private hasFailures({ results }: Graded): boolean {
    return results.some((result) => fallsShort(result, this.experiment.plan.suite.config.settings.minScore))
  }

  /** The cases that were graded whole. Throws when the run was stopped, or max-errors does not excuse the rest. */
  private async grade(candidate: Candidate, cases: PlannedCase[], repeats: number): Promise<CaseResult[]> {
    const results = caseResults(await sample(this.session, { name: 'head', candidate, cases }, repeats))
    if (this.session.claude.stopped) throw this.session.claude.stopped
    const graded = results.filter(({ error }) => !error)
    for (const { id, error } of results) {
      if (!error) continue
      const isExcused =
        this.leftOut.add(id).size <= this.experiment.plan.suite.config.settings.maxErrors &&
        graded.length > 0 &&
        error.kind !== 'cost-cap' &&
        !cases.some(({ testCase }) => testCase.id === id && testCase.required)
      if (!isExcused) throw new RunError(error.kind, `${id} was not graded: ${error.message}`)
    }
    return graded
  }
}
