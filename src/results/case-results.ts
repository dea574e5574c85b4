import { groupBy } from '../input/group.js'
import type { ErrorInfo } from '../input/run-error.js'
import { isGraded, isUngraded, type Sample } from './sample.js'
import { isBelow, meanOfKnown } from './statistics.js'

/** A case with its repeats averaged. */
export interface CaseResult<S extends Sample = Sample> {
  id: string
  samples: S[]
  /** The repeat to show: one with an error, or else the lowest score. */
  worst: S
  error: ErrorInfo | null
  score: number | null
  judgeScore: number | null
  syntaxScore: number | null
}

/** A case with an errored repeat has no scores. `inRounds`, it keeps those of its other samples. */
export function caseResults<S extends Sample>(allSamples: S[], inRounds = false): CaseResult<S>[] {
  const rank = (sample: Sample): number => (isGraded(sample) ? sample.score : -1)
  return [...groupBy(allSamples, ({ caseId }) => [caseId])].map(([id, samples]) => {
    const error = samples.find(isUngraded)?.error ?? null
    const graded = error && !inRounds ? [] : samples.filter(isGraded)
    return {
      id,
      samples,
      worst: samples.reduce((lowest, sample) => (rank(sample) < rank(lowest) ? sample : lowest)),
      error,
      score: meanOfKnown(graded.map(({ score }) => score)),
      judgeScore: meanOfKnown(graded.map(({ judgement }) => judgement?.score ?? null)),
      syntaxScore: meanOfKnown(graded.map(({ syntax }) => syntax.score)),
    }
  })
}

/** Under the minimum, or with a syntax score of 0 on any repeat. */
export function fallsShort(
  { score, samples }: Pick<CaseResult, 'score' | 'samples'>,
  minScore: number,
): boolean {
  return score !== null && (isBelow(score, minScore) || samples.some(({ syntax }) => syntax?.score === 0))
}

export function sampleFallsShort(sample: Sample, minScore: number): boolean {
  return isGraded(sample) && fallsShort({ score: sample.score, samples: [sample] }, minScore)
}

/** Every verdict of a parser or a check counts, also for a sample that the judge did not score. */
export function syntaxRate(cases: Pick<CaseResult, 'samples'>[]): number | null {
  const verdicts = cases.flatMap(({ samples }) => samples.map(({ syntax }) => syntax?.isValid))
  return meanOfKnown(verdicts.map((isValid) => (isValid === undefined ? null : Number(isValid))))
}
