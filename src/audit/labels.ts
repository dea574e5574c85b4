import { blend } from '../grade/grade.js'
import { FREE_TEXT } from '../grade/syntax/formats.js'
import { sampleFallsShort } from '../results/case-results.js'
import type { ResultRow } from '../results/format.js'
import { fromRow } from '../results/rows.js'
import type { Plan } from '../run/plan.js'
import { isGraded, type GradedSample } from '../results/sample.js'
import { isBelow, meanOfKnown } from '../results/statistics.js'
import { badInput, throwIfAny, type Fault } from '../input/faults.js'
import { asBoolean, asText, fieldKey } from '../input/values.js'
import { quote } from '../input/words.js'
import { describeFields } from '../suite/fields.js'

/** By case id: whether its output is known to be good. */
export type Labels = Map<string, boolean>

export interface Agreement {
  labelled: number
  agreed: number
  bad_passed: number
  good_failed: number
  mean_judge_score: { good: number | null; bad: number | null }
  /** The widest first. */
  disagreements: { id: string; label: 'good' | 'bad'; score: number; reason: string }[]
}

const GOOD = /^(pass(ed)?|good|correct)$/i
const BAD = /^(fail(ed)?|bad|incorrect)$/i

/** A case whose field is empty has no label. */
export function readLabels({ suite, candidate, cases }: Plan, field: string): Labels {
  if (suite.config.settings.outputField === undefined)
    throw badInput(
      'labels belong to outputs that are in the dataset. Set output-field to the field that holds them.',
    )
  if (candidate.variables.includes(fieldKey(field)))
    throw badInput(`the prompt uses "${field}", so the judge would see the label. Name another field.`)
  const labels: Labels = new Map()
  const faults: Fault[] = []
  for (const { testCase } of cases) {
    const text = asText(testCase.fields.get(fieldKey(field))).trim()
    const label = asBoolean(text.replace(GOOD, 'true').replace(BAD, 'false'))
    const message = `the label must be true, false, pass or fail, not ${quote(text)}.`
    if (label !== undefined) labels.set(testCase.id, label)
    else if (text) faults.push({ ...testCase.place, message })
  }
  throwIfAny(faults)
  if (labels.size > 0) return labels
  const { fields = new Map(), place } = cases[0]?.testCase ?? {}
  throw badInput(`no case has a label in "${field}". ${describeFields(fields)}`, place)
}

/** An output that is known to be good or bad, with the score that is held against that. */
interface Labelled {
  sample: GradedSample
  isGood: boolean
  score: number
  passes: boolean
}

/** How often a case passes the gate exactly when its label says that it is good. */
export function agreementWith(labels: Labels, samples: GradedSample[], minScore: number): Agreement {
  const labelled = samples.flatMap((sample) => {
    const isGood = labels.get(sample.caseId)
    const passes = !sampleFallsShort(sample, minScore)
    return isGood === undefined ? [] : [{ sample, isGood, score: sample.score, passes }]
  })
  return agreementOf(labelled)
}

/** How often an output would reach min-score without the checks that run it exactly when it passes them. */
export function agreementWithExecution(rows: ResultRow[], minScore: number): Agreement | null {
  const labelled = rows.flatMap((row) => {
    const [sample, isGood] = [fromRow(row), row.passed_execution]
    if (isGood === undefined || !isGraded(sample) || !sample.judgement) return []
    const score = blend(sample.judgement.score, row.format === FREE_TEXT ? null : 10)
    return [{ sample, isGood, score, passes: !isBelow(score, minScore) }]
  })
  return labelled.length > 0 ? agreementOf(labelled) : null
}

function agreementOf(labelled: Labelled[]): Agreement {
  const width = ({ isGood, score }: Labelled): number => (isGood ? 10 - score : score)
  const wrong = labelled.filter(({ isGood, passes }) => isGood !== passes).sort((a, b) => width(b) - width(a))
  const meanOf = (label: boolean): number | null =>
    meanOfKnown(labelled.map((own) => (own.isGood === label ? (own.sample.judgement?.score ?? null) : null)))
  return {
    labelled: labelled.length,
    agreed: labelled.length - wrong.length,
    bad_passed: wrong.filter(({ isGood }) => !isGood).length,
    good_failed: wrong.filter(({ isGood }) => isGood).length,
    mean_judge_score: { good: meanOf(true), bad: meanOf(false) },
    disagreements: wrong.map(({ sample: { caseId: id, syntax, judgement }, isGood, score }) => ({
      id,
      label: isGood ? 'good' : 'bad',
      score,
      reason: syntax.problem?.message ?? judgement?.justification ?? '',
    })),
  }
}
