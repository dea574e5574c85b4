import { groupBy } from '../input/group.js'
import { count, listOf, oneLine } from '../input/words.js'
import { isUnmet } from '../results/criteria.js'
import type { ResultRow, Results } from '../results/format.js'

const MAX_CRITERIA = 3
const MAX_IDS = 5

export function quoteCriterion(criterion: string): string {
  return `"${oneLine(criterion, 90)}"`
}

export function isUnsure({ judge }: ResultRow): boolean {
  return Boolean(judge?.unsure || judge?.criteria?.some(({ verdict }) => verdict === 'unsure'))
}

export function doubtsReference({ judge }: ResultRow): boolean {
  return Boolean(judge?.doubts_reference)
}

/** Where the checklist judge asks for a second look. */
export function doubts(results: Results): (string | undefined)[] {
  const casesWhere = (test: (row: ResultRow) => boolean): string | undefined => {
    const ids = [...new Set(results.results.filter(test).map(({ id }) => id))]
    return ids.length > 0 ? `${count(ids.length, 'case')}: ${listOf(ids, MAX_IDS)}` : undefined
  }
  const [unsure, doubted] = [casesWhere(isUnsure), casesWhere(doubtsReference)]
  return [
    unsure && `The judge was unsure of ${unsure}. Check those outputs yourself.`,
    doubted && `The judge doubts the reference of ${doubted}.`,
  ]
}

/** The criteria that fail today and did not at the base, with the commonest first. */
export function newlyFailing({ comparison }: Results): { criterion: string; ids: string[] }[] {
  return [...groupBy(comparison?.cases ?? [], ({ newly_unmet: criteria = [] }) => criteria)]
    .map(([criterion, cases]) => ({ criterion, ids: cases.map(({ id }) => id) }))
    .toSorted((a, b) => b.ids.length - a.ids.length)
}

export function newlyFailingText(results: Results): string | undefined {
  const listed = newlyFailing(results).map(({ criterion, ids }) => {
    const names = ids.map((id) => oneLine(id, 30))
    return `${quoteCriterion(criterion)} (${listOf(names, 2)})`
  })
  return listed.length > 0
    ? `Criteria that newly fail against the base: ${listOf(listed, MAX_CRITERIA)}.`
    : undefined
}

export function mostFailedText({ results }: Results): string | undefined {
  const verdicts = results.flatMap(({ judge }) => judge?.criteria ?? [])
  const listed = [...groupBy(verdicts, ({ criterion }) => [criterion])]
    .map(([criterion, own]) => ({ criterion, unmet: own.filter(isUnmet).length, all: own.length }))
    .filter(({ unmet }) => unmet > 0)
    .toSorted((a, b) => b.unmet - a.unmet)
    .map(({ criterion, unmet, all }) => `${quoteCriterion(criterion)} (${unmet} of ${count(all, 'output')})`)
  return listed.length > 0 ? `Criteria that fail most: ${listOf(listed, MAX_CRITERIA)}.` : undefined
}
