import type { Answered } from '../candidate/candidate.js'
import { validateChecks } from '../grade/suite-rules.js'
import { faultsOf } from '../input/faults.js'
import { errorInfo } from '../input/run-error.js'
import { modelsOf } from '../program/relay/request-text.js'
import { caseResults } from '../results/case-results.js'
import { compare, pair } from '../results/comparison.js'
import type { Comparison } from '../results/format.js'
import { costLimit, dropLimit, endsComparison, type Note } from '../results/gate.js'
import { isBelow } from '../results/statistics.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { transcript } from '../suite/messages.js'
import { baseErrorNotes, sharedRefusal } from './base-errors.js'
import { checkerPassedNothing } from './checker-changes.js'
import { observeChanges } from './observed-changes.js'
import { whyUnusable, type Base } from './plan-base.js'
import type { Side } from './sample.js'
import { sampleUntil, Sampler } from './sampling.js'
import { BASE, type Session } from './session.js'
import { isGraded, type Sample } from '../results/sample.js'
import type { Evidence } from '../results/acceptance.js'
import { costOfSample, isOver, listPricing, weighRise } from '../results/rises.js'
import { gateOf } from '../results/rules.js'
import { comparisonLooks } from './looks.js'
import { usesRounds, type Plan } from './plan.js'

export interface Compared {
  /** Undefined when `notes` say why there is none. */
  comparison?: Comparison | undefined
  /** What the samples show to have changed, in the user's terms. */
  changes?: string[]
  /** The models that the base called. */
  baseModel?: string | null
  evidence?: Evidence & { drawn: number }
  notes: Note[]
}

/** Draws both sides, look by look, until the comparison is clear. */
export async function compareWithBase(
  plan: Plan,
  base: Base,
  head: Sampler,
  session: Session,
): Promise<Compared & { sampler: Sampler }> {
  const { maxErrors } = plan.suite.config.settings
  const side = { name: BASE, candidate: base.candidate, cases: base.cases, activity: 'Grading the base' }
  const sampler = new Sampler(session, side, { sampler: head, ids: base.unchangedIds })
  const changed = base.cases.filter(({ testCase }) => !base.unchangedIds.has(testCase.id))
  try {
    if (changed.length > 0) await validateChecks(changed, base.suite, base.candidate, session.parsers)
  } catch (error) {
    faultsOf(error)
    return { sampler, notes: [whyUnusable(error)] }
  }

  const { fixed, rounds } = comparisonLooks(plan, base)
  const looks = fixed ? [fixed, ...rounds.filter((own) => own > fixed)] : rounds
  let found: Compared = { notes: [] }
  await sampleUntil([head, sampler], sampler.ids, looks, async ([onHead = [], onBase = []], drawn) => {
    const { differing, ...look } = compareAtLook(
      plan,
      base,
      onHead,
      onBase,
      drawn,
      drawn === fixed ? undefined : rounds.length,
    )
    const isCopyInDoubt = drawn === looks[0] && look.comparison !== undefined
    const notes = isCopyInDoubt ? await checkCopy(session, head, base, differing) : []
    found = notes.length > 0 ? { ...look, comparison: undefined, notes } : look
    return found.comparison && isOpen(plan, found.comparison) && !head.hasFailed(maxErrors) ? sampler.ids : []
  })

  const failure = await sharedRefusal(plan, sampler.all, head.all, session)
  if (failure) return { sampler, notes: [{ kind: 'baseline', message: failure }] }
  const caveats = found.comparison?.prompts ? unequalInstructions(head.side, side, plan) : []
  return {
    ...found,
    sampler,
    notes: [...found.notes, ...caveats, ...(await reviewSamples(session, sampler))],
  }
}

/** `looks` is given if this is one of several in rounds. */
function compareAtLook(
  plan: Plan,
  base: Base,
  onHead: Sample[],
  onBase: Sample[],
  drawn: number,
  looks: number | undefined,
): Compared & { differing: Set<string> } {
  const { settings } = plan.suite.config
  const inRounds = looks !== undefined || usesRounds(plan)
  const [after, before] = [caseResults(onHead, inRounds), caseResults(onBase, inRounds)]
  const { differing, changes, ...observed } = observeChanges(plan, base, onHead, onBase)
  const baseModel = base.candidate.model ?? modelsOf(onBase.flatMap(({ exchanges = [] }) => exchanges))
  const notes = baseErrorNotes(base, before, after, settings.maxErrors)
  if (plan.changes.length + changes.length > 0)
    notes.push(...checkerPassedNothing(plan.cases, [...onHead, ...onBase]))
  const pairs = pair(after, before)
  const maxRegression = dropLimit({ gate: gateOf(settings), accepted: plan.accepted }) ?? undefined
  const options = { maxRegression, looks, newIds: base.newIds, acceptedIds: new Set(plan.accepted?.cases) }
  const finding = compare(pairs, options)
  if (!finding || notes.some(endsComparison)) return { differing, changes, baseModel, notes }

  const pricing = listPricing(settings.prices)
  const cost = weighRise(pairs, (own) => costOfSample(own, pricing), options)
  if (!cost && settings.maxCostIncrease !== undefined)
    notes.push(plan.head.isFixed ? STORED_HAS_NO_COST : COST_UNKNOWN)
  const asksTheSame = base.unchangedIds.size === base.cases.length || observed.changed.length === 0
  const isSame = asksTheSame && pairs.every(({ delta }) => delta === 0)
  const comparison: Comparison = {
    against: 'base',
    ref: plan.baseRef ?? '',
    ...observed,
    ...finding,
    ...(isSame && { verdict: 'not-worse' }),
    rounds: looks && drawn,
    cost,
    steps: weighRise(pairs, (own) => own.calls?.length ?? null, options),
  }
  return { differing, changes, baseModel, notes, comparison, evidence: { pairs, options, drawn } }
}

const STORED_HAS_NO_COST: Note = {
  kind: 'caveat',
  message: 'max-cost-increase is not applied: stored outputs have no cost.',
}

const COST_UNKNOWN: Note = {
  kind: 'unmeasured',
  message:
    "max-cost-increase cannot be applied, as the cost of a side's samples is not known. Give the price of each model in dualgrade.yml.",
}

/** Whether another look could change the verdict. After one sample, only a change over its limit is worth one. */
function isOpen(plan: Plan, { verdict, delta, rounds, cost }: Comparison): boolean {
  const limits = { gate: gateOf(plan.suite.config.settings), accepted: plan.accepted }
  const [drop, rise] = [dropLimit(limits), costLimit(limits)]
  if (rise !== null && isOver(cost, rise) && !cost.is_proven && verdict !== 'worse') return true
  return verdict === 'unclear' && (rounds !== undefined || (drop !== null && isBelow(delta, -drop)))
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
