import type { Answered } from '../candidate/candidate.js'
import type { PlannedCase } from '../grade/rubric.js'
import { validateChecks } from '../grade/suite-rules.js'
import { InputError } from '../input/faults.js'
import { errorInfo } from '../input/run-error.js'
import { listOf } from '../input/words.js'
import { modelsOf } from '../program/relay/request-text.js'
import type { Evidence } from '../results/acceptance.js'
import { caseResults } from '../results/case-results.js'
import { compare, pair } from '../results/comparison.js'
import type { Comparison } from '../results/format.js'
import { costLimit, dropLimit, endsComparison, unmeasured, type Note } from '../results/gate.js'
import { costOfSample, isOver, listPricing, weighRise } from '../results/rises.js'
import { isGraded, type Sample } from '../results/sample.js'
import { isBelow } from '../results/statistics.js'
import { NO_JUDGE } from '../settings/kinds.js'
import { messagesText } from '../suite/messages.js'
import { baseErrorNotes, sharedRefusal } from './base-errors.js'
import { whyUnusable } from './base-settings.js'
import { comparisonLooks } from './looks.js'
import { observeChanges } from './observed-changes.js'
import { usesRounds, type Base, type Plan, type Side } from './plan.js'
import { Sampler, sampleUntil } from './sample.js'
import { BASE } from './session.js'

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
): Promise<Compared & { sides: Sampler[] }> {
  const changed = { ...base, cases: base.changedCases }
  const other = new Sampler(head.session, changed, { name: BASE, activity: 'Grading the base', twin: head })
  const sides = [head, other]
  try {
    if (changed.cases.length > 0) await validateChecks(changed, head.session.parsers)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { sides, notes: [whyUnusable(error)] }
  }

  const { looks } = comparisonLooks(plan, base)
  const ids = base.cases.map(({ testCase }) => testCase.id)
  let found: Compared = { notes: [] }
  await sampleUntil(sides, ids, looks, async (samples, drawn) => {
    const { differing, ...look } = compareAtLook(plan, base, samples, drawn)
    const doubt = drawn === looks[0] && look.comparison && (await checkCopy(head, base, differing))
    found = doubt ? { ...look, comparison: undefined, notes: [unmeasured(doubt)] } : look
    return found.comparison && isOpen(plan, found.comparison) && !head.hasFailed ? ids : []
  })

  const refusal = await sharedRefusal(head, other)
  if (refusal) return { sides, notes: [refusal] }
  const caveats = found.comparison?.prompts ? unequalInstructions(plan, changed) : []
  return { ...found, sides, notes: [...found.notes, ...caveats, ...(await reviewSamples(other))] }
}

function compareAtLook(
  plan: Plan,
  base: Base,
  [onHead = [], onBase = []]: Sample[][],
  drawn: number,
): Compared & { differing: Set<string> } {
  const { settings } = plan.suite.config
  const { fixed, inRounds: looksInRounds } = comparisonLooks(plan, base)
  const looks = drawn === fixed ? undefined : looksInRounds
  const inRounds = looks !== undefined || usesRounds(plan)
  const after = caseResults(onHead, inRounds)
  // A base with no changed case has the head's own samples.
  const before = base.changedCases.length === 0 ? after : caseResults(onBase, inRounds)
  const { differing, changes, ...observed } = observeChanges(plan, base, onHead, onBase)
  const baseModel = base.candidate.model ?? modelsOf(onBase.flatMap(({ exchanges = [] }) => exchanges))
  const notes = baseErrorNotes(base, before, after, settings.maxErrors)
  if (plan.changes.length + changes.length > 0)
    notes.push(...checkerPassedNothing(plan.cases, [...onHead, ...onBase]))
  const pairs = pair(after, before)
  const maxRegression = dropLimit(plan) ?? undefined
  const options = { maxRegression, looks, newIds: base.newIds, acceptedIds: new Set(plan.accepted?.cases) }
  const finding = compare(pairs, options)
  if (!finding || notes.some(endsComparison)) return { differing, changes, baseModel, notes }

  const pricing = listPricing(settings.prices)
  const cost = weighRise(pairs, (own) => costOfSample(own, pricing), options)
  if (!cost && settings.maxCostIncrease !== undefined)
    notes.push(onHead.some(({ modelCalls }) => modelCalls) ? COST_UNKNOWN : STORED_HAS_NO_COST)
  const asksTheSame = base.changedCases.length === 0 || observed.changed.length === 0
  const isSame = asksTheSame && pairs.every(({ delta }) => delta === 0)
  const comparison: Comparison = {
    against: 'base',
    ref: plan.baseRef ?? '',
    ...observed,
    ...finding,
    ...(isSame && { verdict: 'not-worse' }),
    rounds: looks && drawn,
    cost,
    steps: weighRise(pairs, (own) => own.modelCalls?.length ?? null, options),
  }
  return { differing, changes, baseModel, notes, comparison, evidence: { pairs, options, drawn } }
}

const STORED_HAS_NO_COST: Note = {
  kind: 'caveat',
  message: 'max-cost-increase is not applied: stored outputs have no cost.',
}

const COST_UNKNOWN = unmeasured(
  "max-cost-increase cannot be applied, as the cost of a side's samples is not known. Give the price of each model in dualgrade.yml.",
)

/** A checker that lacks its script or a module exits as it does for a wrong output, and both sides then tie. */
function checkerPassedNothing(cases: PlannedCase[], samples: Sample[]): Note[] {
  const checked = new Set(cases.flatMap(({ testCase, rules }) => (rules.checks.command ? [testCase.id] : [])))
  const problems = samples
    .filter(isGraded)
    .flatMap(({ caseId, syntax }) => (checked.has(caseId) ? [syntax.problem] : []))
  // The checker is not run on an output that `rows` has failed, so that cannot vouch for it either.
  const failures = problems.filter((problem) => problem?.failed_execution)
  const failure = failures.find((problem) => problem?.printed) ?? failures[0]
  if (!failure || problems.includes(null)) return []
  const message = `checks.command passed no output of either side, so it could not show a drop. Check that it passes a correct output. ${failure.message}`
  return [unmeasured(message)]
}

/** Whether another look could change the verdict. After one sample, only a change over its limit is worth one. */
function isOpen(plan: Plan, { verdict, delta, rounds, cost }: Comparison): boolean {
  const [drop, rise] = [dropLimit(plan), costLimit(plan)]
  if (rise !== null && isOver(cost, rise) && !cost.is_proven && verdict !== 'worse') return true
  return verdict === 'unclear' && (rounds !== undefined || (drop !== null && isBelow(delta, -drop)))
}

/** What the candidate says that a reader should know about its samples. */
export async function reviewSamples(sampler: Sampler): Promise<Note[]> {
  const { session, side } = sampler
  const messages = session.claude.stopped ? [] : await side.candidate.review?.(firstAnswers(sampler), session)
  return (messages ?? []).map((message) => ({ kind: 'caveat', message }))
}

function firstAnswers({ cases, all }: Sampler): Answered[] {
  return all.filter(isGraded).flatMap((own) => {
    const planned = cases.get(own.caseId)
    return planned && own.repeat === 0 ? [{ ...own, planned }] : []
  })
}

/** When the sides differ, that may be because the base ran in a copy. Says why, if so. */
async function checkCopy(head: Sampler, base: Base, differing: Set<string>): Promise<string | undefined> {
  const { copy } = base.candidate
  const { stepEdits } = base
  if (!copy || differing.size === 0) return undefined
  // A setup is trusted to make what git ignores, but may not repeat a step's edit.
  if (copy.setup !== undefined && !stepEdits) return undefined
  const samples = firstAnswers(head).filter(({ planned }) => differing.has(planned.testCase.id))
  const doubt = head.side.candidate.checkCopy?.(samples, head.session, stepEdits?.commit)
  const context = stepEdits
    ? `An earlier step edits ${listOf(stepEdits.files)}. A second copy was to show whether that matters, and it failed. `
    : ''
  return doubt?.catch((error) => context + errorInfo(error).message)
}

/** A warning, when one side could score higher than the other by asking for less. */
export function unequalInstructions(first: Side, second: Side): Note[] {
  const others = new Map(second.cases.map(({ testCase }) => [testCase.id, testCase]))
  const differs = ({ testCase }: PlannedCase): boolean => {
    const other = others.get(testCase.id)
    if (testCase.statesTask || !other) return false
    return messagesText(first.candidate.messages(testCase)) !== messagesText(second.candidate.messages(other))
  }
  if (first.suite.config.settings.judgeModel === NO_JUDGE || !first.cases.some(differs)) return []
  const message =
    'The two sides were judged against different instructions: a case with no task or criteria is judged against its prompt.'
  return [{ kind: 'caveat', message }]
}
