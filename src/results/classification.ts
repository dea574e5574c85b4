import { foldCase } from '../engines/text.js'
import { FORMATS } from '../grade/syntax/formats.js'
import { acceptedAnswers, matchesReference, type Reference } from '../grade/syntax/reference.js'
import { groupBy } from '../input/group.js'
import { strip } from '../input/words.js'
import { NO_JUDGE } from '../settings/kinds.js'
import type { ResultRow, Results } from './format.js'

interface LabelResult {
  /** As the dataset first spells it. */
  label: string
  /** How many of this label's outputs gave each label, in order, and last how many gave none of them. */
  outputs: number[]
  /** Null when no output gave this label. */
  precision: number | null
  recall: number | null
}

/** How often the outputs equal their references. Each repeat counts. */
export interface Classification {
  correct: number
  total: number
  /** Empty unless the references are a few labels. */
  labels: LabelResult[]
}

const MAX_LABELS = 20
const MAX_LABEL_LENGTH = 60
// More references than this, of which no two are equal, are answers and not labels.
const MAX_LABELS_USED_ONCE = 5

export function classify({ models, results }: Results): Classification | undefined {
  if (models.judge !== NO_JUDGE) return undefined
  const compared = results.filter(({ expected, format }) => expected !== null && !FORMATS.has(format))
  const graded = compared.filter(({ score }) => score !== null)
  if (graded.length === 0) return undefined
  return {
    correct: graded.filter((row) => labelGiven(row) === labelWanted(row)).length,
    total: graded.length,
    labels: labelResults(compared),
  }
}

function referenceOf(row: ResultRow | undefined): Reference {
  return { reference: row?.expected ?? '', isOneText: row?.expected_is_text }
}

function asLabel(text: string): string {
  return foldCase(strip(text).code)
}

/** A list of accepted answers is one label, named by its first item. */
function labelName(row: ResultRow | undefined): string {
  return acceptedAnswers(referenceOf(row))[0]?.trim() ?? ''
}

function labelWanted(row: ResultRow): string {
  return asLabel(labelName(row))
}

function labelGiven(row: ResultRow): string | undefined {
  const { output, graded_part: part, problem } = row
  if (problem && problem.kind !== 'check') return undefined
  const given = (output ?? '').slice(part?.[0], part?.[1])
  return matchesReference(given, referenceOf(row)) ? labelWanted(row) : asLabel(given)
}

function labelResults(rows: ResultRow[]): LabelResult[] {
  const groups = [...groupBy(rows, (row) => [labelWanted(row)])].toSorted(([a], [b]) => (a < b ? -1 : 1))
  const labels = groups.map(([label]) => label)
  if (!areLabels(labels, new Set(rows.map(({ id }) => id)).size)) return []
  const columnsOf = (own: ResultRow[]): number[] =>
    own.filter(({ score }) => score !== null).map((row) => labels.indexOf(labelGiven(row) ?? ''))
  const allGiven = columnsOf(rows)
  return groups.map(([, own], index) => {
    const given = columnsOf(own)
    const outputs = [...labels.keys(), -1].map((column) => given.filter((at) => at === column).length)
    const shareOf = (total: number): number | null => (total > 0 ? (outputs[index] ?? 0) / total : null)
    const precision = shareOf(allGiven.filter((at) => at === index).length)
    return { label: labelName(own[0]), outputs, precision, recall: shareOf(given.length) }
  })
}

function areLabels(references: string[], cases: number): boolean {
  const limit = references.length < cases ? MAX_LABELS : MAX_LABELS_USED_ONCE
  return (
    references.length > 1 &&
    references.length <= limit &&
    references.every((text) => text.length <= MAX_LABEL_LENGTH && !text.includes('\n'))
  )
}
