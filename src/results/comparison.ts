import { isDeepStrictEqual } from 'node:util'
import { withCalls } from '../grade/output.js'
import { callsMade, isReply } from '../suite/steps.js'
import type { CaseResult } from './case-results.js'
import { newlyUnmet } from './criteria.js'
import type { Comparison } from './format.js'
import { isGraded, type GradedSample, type Sample } from './sample.js'
import { weigh, type Change, type Weighing } from './significance.js'
import { isBelow, mean } from './statistics.js'

/** A case on one side. A stored run may keep its score alone. */
export type Scored = CaseResult | Pick<CaseResult, 'id' | 'score'>

const sampled = (own: Scored): Partial<CaseResult> => ('worst' in own ? own : {})

/** A case's samples of one round. */
export type SamplePair = [base: GradedSample, head: GradedSample]

/** A case that both sides have a score for. */
export interface Pair<Before extends Scored = Scored, After extends Scored = Scored> extends Change {
  id: string
  before: Before & { score: number }
  after: After & { score: number }
  /** In order. Empty if a side kept its score alone. */
  samples: SamplePair[]
}

/** Only the rounds that both sides graded count, though one side may have been drawn further. */
export function pair<Before extends Scored, After extends Scored>(
  head: After[],
  base: Before[],
): Pair<Before, After>[] {
  const earlier = new Map(base.filter(hasScore).map((before) => [before.id, before]))
  return head.filter(hasScore).flatMap((after) => {
    const before = earlier.get(after.id)
    if (!before) return []
    const [was, is] = [sampled(before), sampled(after)]
    const samples = pairSamples(is.samples ?? [], was.samples ?? [])
    const rounds =
      was.samples && is.samples
        ? samples.map((own) => ({ repeat: own[1].repeat, delta: differenceOf(...own) }))
        : [{ repeat: 0, delta: after.score - before.score }]
    if (rounds.length === 0) return []
    const average = mean(rounds.map(({ delta }) => delta))
    const delta = isBelow(0, Math.abs(average)) ? average : 0
    const input = is.worst?.input ?? after.id
    const source = input === was.worst?.input ? input : `${input} ${was.worst?.input}`
    return [{ id: after.id, before, after, delta, source, rounds, samples }]
  })
}

function hasScore<T extends Scored>(result: T): result is T & { score: number } {
  return result.score !== null
}

/** The samples of each case and round that both sides graded, in the head's order. */
export function pairSamples(head: Sample[], base: Sample[]): SamplePair[] {
  if (head === base) return head.filter(isGraded).map((own) => [own, own])
  const earlier = new Map(base.filter(isGraded).map((own) => [`${own.repeat} ${own.caseId}`, own]))
  return head.filter(isGraded).flatMap((after): SamplePair[] => {
    const before = earlier.get(`${after.repeat} ${after.caseId}`)
    return before ? [[before, after]] : []
  })
}

export function comparedScore(sample: GradedSample): number {
  return sample.comparedScore ?? sample.score
}

/**
 * The same output cannot be worse, however the judge or an edited check scores it. The files can be, under
 * `fixture`, and so can the steps that a grader read.
 */
export function differenceOf(before: GradedSample, after: GradedSample): number {
  return before === after || (!after.fixture && gradedText(before) === gradedText(after))
    ? 0
    : comparedScore(after) - comparedScore(before)
}

function gradedText({ output, syntax, steps, stepsDigest }: GradedSample): string {
  const isMissing = syntax.problem?.kind === 'missing-answer'
  const text = output.text.slice(syntax.part?.[0], syntax.part?.[1]).trim()
  const replies = steps?.filter(isReply).length ?? 1
  const made = callsMade({ ...output, steps }).map(({ name, input, reply = 0 }) => [name, input, reply])
  return JSON.stringify([output.stop, isMissing, replies, text, made, output.earlier ?? [], stepsDigest])
}

export interface CompareOptions extends Weighing {
  /** The ids of the cases that the base does not have. */
  newIds?: Set<string> | undefined
  /** These cases are listed, but not weighed. */
  acceptedIds?: Set<string> | undefined
}

type Finding = Omit<Comparison, 'against' | 'ref' | 'changed' | 'prompts'>

const NOTHING_TO_WEIGH = {
  delta: 0,
  regressed: false,
  verdict: 'not-worse',
  p_value: 1,
  detectable_drop: null,
} as const

const SEVERITY = ['not-worse', 'unclear', 'worse']

/** A base that knows nothing of a new feature fails its cases. So that this gain hides no drop, the others are weighed alone too. */
export function compare(pairs: Pair[], { newIds, acceptedIds, ...weighing }: CompareOptions): Finding | null {
  if (pairs.length === 0) return null
  const findingOn = (own: Pair[]): Omit<Finding, 'cases'> => ({
    ...(own.length > 0 ? weigh(own, weighing) : NOTHING_TO_WEIGH),
    base_score: mean((own.length > 0 ? own : pairs).map(({ before }) => before.score)),
  })
  const weighed = pairs.filter(({ id }) => !acceptedIds?.has(id))
  const old = weighed.filter(({ id }) => !newIds?.has(id))
  const onAll = findingOn(weighed)
  const onOld = old.length > 0 && old.length < weighed.length ? findingOn(old) : onAll
  const severity = SEVERITY.indexOf(onOld.verdict) - SEVERITY.indexOf(onAll.verdict)
  const isHidden =
    severity > 0 || (severity === 0 && onOld.verdict === 'unclear' && onOld.delta < onAll.delta)
  return {
    ...(isHidden ? { ...onOld, without_new_cases: true } : onAll),
    cases: pairs.map((own) => ({ ...describePair(own), is_new: newIds?.has(own.id) || undefined })),
  }
}

function describePair({ id, before, after, delta }: Pair): Comparison['cases'][number] {
  const figures = { id, base_score: before.score, delta }
  if (before === after) return { ...figures, base_output: null }
  const [was, is] = [sampled(before), sampled(after)]
  const [baseOutput, output] = [was.worst?.output, is.worst?.output].map(
    (own) => own && withCalls(own.text, own.calls),
  )
  return {
    ...figures,
    base_output: baseOutput === output ? null : (baseOutput ?? null),
    base_steps: isDeepStrictEqual(was.worst?.steps, is.worst?.steps) ? undefined : was.worst?.steps,
    newly_unmet: newlyUnmet(was.samples, is.samples),
  }
}
