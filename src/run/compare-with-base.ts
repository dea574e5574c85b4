import type { Answered } from '../candidate/candidate.js'
import { validateChecks } from '../grade/suite-rules.js'
import { faultsOf } from '../input/faults.js'
import { errorInfo } from '../input/run-error.js'
import { count, listOf } from '../input/words.js'
import { modelsOf } from '../program/relay/request-text.js'
import { caseResults } from '../results/case-results.js'
import { compare, pair } from '../results/comparison.js'
import type { Comparison } from '../results/format.js'
import { endsComparison, type Note } from '../results/gate.js'
import { LOSSES_TO_BREAK, MIN_LOSS } from '../results/looks.js'
import { isGraded, isUngraded, type Sample } from '../results/sample.js'
import { isBelow } from '../results/statistics.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { transcript } from '../suite/messages.js'
import { baseErrorNotes, sharedRefusal } from './base-errors.js'
import { observeChanges } from './observed-changes.js'
import { whyUnusable, type Base } from './plan-base.js'
import { usesRounds, type Plan } from './plan.js'
import { BASE, type Side } from './sample.js'
import { looksOf, sampleUntil, Sampler } from './sampling.js'
import type { Session } from './session.js'

export interface Compared {
  /** Undefined when `notes` say why there is none. */
  comparison?: Comparison | undefined
  /** What the samples show to have changed, in the user's terms. */
  changes?: string[]
  /** The models that the base called. */
  baseModel?: string | null
  notes: Note[]
}

/** The rounds after which the sides are compared, or undefined if more rounds could show nothing new. */
export function comparisonLooks(plan: Plan, { candidate, cases, unchangedIds }: Base): number[] | undefined {
  return usesRounds(plan) && !candidate.isFixed && unchangedIds.size < cases.length
    ? looksOf(plan, cases)
    : undefined
}

/** Draws both sides, look by look, until the comparison is clear. */
export async function compareWithBase(
  plan: Plan,
  base: Base,
  head: Sampler,
  session: Session,
): Promise<Compared & { sampler: Sampler }> {
  const { maxRegression, maxErrors } = plan.suite.config.settings
  const side = { name: BASE, candidate: base.candidate, cases: base.cases, activity: 'Grading the base' }
  const sampler = new Sampler(session, side, { sampler: head, ids: base.unchangedIds })
  const changed = base.cases.filter(({ testCase }) => !base.unchangedIds.has(testCase.id))
  try {
    if (changed.length > 0) await validateChecks(changed, base.suite, base.candidate, session.parsers)
  } catch (error) {
    faultsOf(error)
    return { sampler, notes: [whyUnusable(error)] }
  }

  const looks = comparisonLooks(plan, base)
  const once = usesRounds(plan) ? 1 : looksOf(plan)[0]
  let found: Compared = { notes: [] }
  await sampleUntil(
    [head, sampler],
    sampler.ids,
    looks ?? [once],
    async ([onHead = [], onBase = []], rounds) => {
      const [after, before] = [caseResults(onHead, usesRounds(plan)), caseResults(onBase, usesRounds(plan))]
      const { differing, changes, ...observed } = observeChanges(plan, base, onHead, onBase)
      const notes = baseErrorNotes(base, before, after, maxErrors)
      const isFirstLook = found.baseModel === undefined
      if (isFirstLook && !notes.some(endsComparison))
        notes.push(...(await checkCopy(session, head, base, differing)))
      const finding = compare(pair(after, before), {
        maxRegression,
        looks: looks?.length,
        newIds: base.newIds,
      })
      const asksTheSame = changed.length === 0 || observed.changed.length === 0
      const isSame = asksTheSame && finding?.cases.every(({ delta }) => delta === 0)
      const comparison: Comparison | undefined =
        finding && !notes.some(endsComparison)
          ? {
              against: 'base',
              ref: plan.baseRef ?? '',
              ...observed,
              ...finding,
              rounds: looks && rounds,
              ...(isSame && { verdict: 'not-worse' }),
            }
          : undefined
      const baseModel = base.candidate.model ?? modelsOf(onBase.flatMap(({ exchanges = [] }) => exchanges))
      found = { comparison, changes, baseModel, notes }
      return comparison?.verdict === 'unclear' && !head.hasFailed(maxErrors) ? sampler.ids : []
    },
  )

  const failure = await sharedRefusal(plan, sampler.all, head.all, session.claude)
  if (failure) return { sampler, notes: [{ kind: 'baseline', message: failure }] }
  const caveats = found.comparison?.prompts ? unequalInstructions(head.side, side, plan) : []
  return {
    ...found,
    sampler,
    notes: [...found.notes, ...caveats, ...(await reviewSamples(session, sampler))],
  }
}

/** What the candidate says that a reader should know about its samples. */
export async function reviewSamples(session: Session, sampler: Sampler): Promise<Note[]> {
  const { candidate } = sampler.side
  const samples = candidate.review && !session.claude.stopped ? firstAnswers(sampler) : []
  const messages = samples.length > 0 ? await candidate.review?.(samples, session) : undefined
  return (messages ?? []).map((message) => ({ kind: 'caveat', message }))
}

function firstAnswers({ side, all }: Sampler): Answered[] {
  const byId = new Map(side.cases.map((planned) => [planned.testCase.id, planned]))
  return all.filter(isGraded).flatMap((own) => {
    const planned = byId.get(own.caseId)
    return planned && own.repeat === 0 ? [{ ...own, planned }] : []
  })
}

/** When the sides differ, that may be because the base ran in a copy. */
async function checkCopy(
  session: Session,
  head: Sampler,
  base: Base,
  differing: Set<string>,
): Promise<Note[]> {
  if (!base.candidate.runsCode || base.suite.config.settings.setup !== undefined || differing.size === 0)
    return []
  const samples = firstAnswers(head).filter(({ planned }) => differing.has(planned.testCase.id))
  const message = await head.side.candidate
    .checkCopy?.(samples, session)
    .catch((error: unknown) => errorInfo(error).message)
  return message ? [{ kind: 'unmeasured', message }] : []
}

/** A warning, when one side could score higher than the other by asking for less. */
export function unequalInstructions(first: Side, second: Side, { suite }: Plan): Note[] {
  const others = new Map(second.cases.map(({ testCase }) => [testCase.id, testCase]))
  const differs = ({ testCase }: Side['cases'][number]): boolean => {
    const other = others.get(testCase.id)
    if (testCase.statesTask || !other) return false
    return transcript(first.candidate.messages(testCase)) !== transcript(second.candidate.messages(other))
  }
  if (suite.config.settings.judgeModel === NO_JUDGE || !first.cases.some(differs)) return []
  const message =
    'The two sides were judged against different instructions: a case with no task or criteria is judged against its prompt.'
  return [{ kind: 'caveat', message }]
}

/** The cases that lose three points or more in each of their first six pairs. A mean can hide a few of them. */
export async function findBrokenCases(
  head: Sampler,
  base: Sampler,
): Promise<{ broken: string[]; notes: Note[] }> {
  let broken: string[] = []
  const failed: Sample[] = []
  const looks = Array.from({ length: LOSSES_TO_BREAK }, (_, index) => index + 1)
  await sampleUntil([head, base], base.ids, looks, (sides, rounds) => {
    const [after = [], before = []] = sides.map((samples) =>
      samples.filter(({ repeat }) => repeat === rounds - 1),
    )
    failed.push(...after.filter(isUngraded), ...before.filter(isUngraded))
    broken = pair(caseResults(after), caseResults(before)).flatMap(({ id, delta }) =>
      isBelow(-delta, MIN_LOSS) ? [] : [id],
    )
    return broken
  })
  const ids = [...new Set(failed.map(({ caseId }) => caseId))]
  const message = `The search for broken cases was not finished (${count(ids.length, 'case')}): ${listOf(ids)}. ${failed.find(isUngraded)?.error.message}`
  return { broken, notes: ids.length > 0 ? [{ kind: 'caveat', message }] : [] }
}
