import type { ResultRow } from './format.js'
import { isBelow, meanOfKnown } from './statistics.js'

/** A case with its repeats averaged. If any repeat has an error, the case has no scores. */
export interface CaseResult {
  id: string
  rows: ResultRow[]
  /** The repeat to show: one with an error, or else the lowest score. */
  worst: ResultRow
  error: string | null
  score: number | null
  judgeScore: number | null
  syntaxScore: number | null
}

export function groupBy<T>(items: T[], keysOf: (item: T) => string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key)
      if (group) group.push(item)
      else groups.set(key, [item])
    }
  }
  return groups
}

export function caseResults(allRows: ResultRow[]): CaseResult[] {
  return [...groupBy(allRows, ({ id }) => [id])].map(([id, rows]) => {
    const worst = rows.reduce((lowest, row) => ((row.score ?? -1) < (lowest.score ?? -1) ? row : lowest))
    const average = (pick: (row: ResultRow) => number | null): number | null =>
      worst.error === null ? meanOfKnown(rows.map(pick)) : null
    return {
      id,
      rows,
      worst,
      error: worst.error,
      score: average((row) => row.score),
      judgeScore: average((row) => row.model_score),
      syntaxScore: average((row) => row.syntax_score),
    }
  })
}

/** Under the minimum, or with a syntax score of 0 on any repeat. */
export function fallsShort({ score, rows }: Pick<CaseResult, 'score' | 'rows'>, minScore: number): boolean {
  return score !== null && (isBelow(score, minScore) || rows.some((row) => row.syntax_score === 0))
}

export function rowFallsShort(row: ResultRow, minScore: number): boolean {
  return fallsShort({ score: row.score, rows: [row] }, minScore)
}

export function syntaxRate(cases: CaseResult[]): number | null {
  const graded = cases.filter(({ error }) => error === null).flatMap(({ rows }) => rows)
  return meanOfKnown(graded.map(({ syntax_score: score }) => (score === null ? null : score / 10)))
}
