import { groupBy } from '../input/group.js'
import { syntaxRate } from '../results/case-results.js'
import { meanOfKnown } from '../results/statistics.js'
import type { CaseView } from './view.js'

/** Its score and syntax rate are those of its graded cases. */
export interface Group {
  kind: 'format' | 'tag'
  name: string
  cases: number
  graded: number
  score: number | null
  syntaxRate: number | null
}

/** The score by format, then by tag, each with the lowest first. */
export function breakdown(cases: CaseView[]): Group[] {
  const groups = (kind: Group['kind'], keysOf: (view: CaseView) => string[]): Group[] =>
    [...groupBy(cases, keysOf)]
      .map(([name, members]) => {
        const graded = members.filter(({ score }) => score !== null)
        return {
          kind,
          name,
          cases: members.length,
          graded: graded.length,
          score: meanOfKnown(graded.map(({ score }) => score)),
          syntaxRate: syntaxRate(graded),
        }
      })
      .toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0))
  return [...groups('format', ({ worst }) => [worst.format]), ...groups('tag', ({ worst }) => worst.tags)]
}

/** "3 of 15 graded", or undefined when all were. */
export function gradedShare({ graded, cases }: Pick<Group, 'graded' | 'cases'>): string | undefined {
  return graded < cases ? `${graded} of ${cases} graded` : undefined
}
