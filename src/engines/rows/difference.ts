// Says how a result differs from a reference that it does not match.
import { count, listOf, shorten, withCommas } from '../../input/words.js'
import { showInvisible } from '../text.js'
import type { Cell, Result, Row } from './database.js'
import { misplaced, pickColumns, unmatched } from './match.js'
import type { Reference } from './reference.js'

/** Some rows of a result, with each value as a SQL literal. Their numbers count from 1. */
export interface RowsExcerpt {
  columns: string[]
  total: number
  rows: { number: number; values: string[]; differs: boolean }[]
}

export interface RowsDifference {
  reason: string
  rows: { expected: RowsExcerpt; actual: RowsExcerpt }
}

const MAX_ROWS_SHOWN = 10
const MAX_COLUMNS_SHOWN = 12
const MAX_ROWS_IN_REASON = 2
const MAX_VALUE_LENGTH = 60

/** Compares with the reference that is nearest in its number of columns, and then in its values. */
export function describeDifference(actual: Result, references: Reference[]): RowsDifference {
  const values = new Set(actual.rows.flat().map(String))
  const widthGap = ({ columns }: Result): number => Math.abs(columns.length - actual.columns.length)
  const shared = ({ rows }: Result): number => rows.flat().filter((cell) => values.has(String(cell))).length
  const nearestFirst = references.toSorted((a, b) => widthGap(a) - widthGap(b) || shared(b) - shared(a))
  const reference = nearestFirst[0] as Reference
  const difference = (reason: string, lacking: number[], extra: number[]): RowsDifference => ({
    reason,
    rows: { expected: excerptOf(reference, lacking), actual: excerptOf(actual, extra) },
  })
  if (widthGap(reference) > 0) {
    const reason = `the query returns ${count(actual.columns.length, 'column')}, not ${reference.columns.length}`
    return difference(reason, [], [])
  }

  const rows = pickColumns(actual.rows, likelyColumns(actual, reference))
  const lacking = firstIndexes(unmatched(reference.rows, rows), reference.rows)
  const extra = firstIndexes(unmatched(rows, reference.rows), rows)
  if (lacking.length + extra.length === 0) {
    const moved = firstIndexes(misplaced(rows, reference.ties), rows)
    const [at = 0] = moved
    const reason = `the rows are in another order: row ${at + 1} is ${showRow(rows[at])}, not ${showRow(reference.rows[at])}`
    return difference(reason, moved, moved)
  }
  const some = (indexes: number[], all: Row[]): string => {
    const shown = indexes.slice(0, MAX_ROWS_IN_REASON).map((index) => showRow(all[index]))
    return listOf(shown) + (indexes.length > shown.length ? ' and more' : '')
  }
  const parts = [
    rows.length !== reference.rows.length &&
      `returns ${count(rows.length, 'row')}, not ${withCommas(reference.rows.length)}`,
    lacking.length > 0 && `lacks ${some(lacking, reference.rows)}`,
    extra.length > 0 && `wrongly has ${some(extra, rows)}`,
  ]
  return difference(`the query ${parts.filter(Boolean).join('; it ')}`, lacking, extra)
}

/** For each column of the reference, the result's that shares most values with it. The verdict does not use this. */
function likelyColumns(actual: Result, reference: Result): number[] {
  const indexes = [...reference.columns.keys()]
  const pairs = indexes.flatMap((wanted) => {
    const values = new Set(reference.rows.map((row) => String(row[wanted])))
    return indexes.map((own) => {
      const shared = actual.rows.filter((row) => values.has(String(row[own]))).length
      return { wanted, own, shared }
    })
  })
  const chosen = indexes.map(() => -1)
  const ranked = pairs.toSorted(
    (a, b) => b.shared - a.shared || Math.abs(a.own - a.wanted) - Math.abs(b.own - b.wanted),
  )
  for (const { wanted, own } of ranked)
    if (chosen[wanted] === -1 && !chosen.includes(own)) chosen[wanted] = own
  return chosen
}

function firstIndexes(found: Iterable<Row>, all: Row[]): number[] {
  const indexes: number[] = []
  for (const row of found) if (indexes.push(all.indexOf(row)) === MAX_ROWS_SHOWN) break
  return indexes.toSorted((a, b) => a - b)
}

/** The rows that differ, and as many of the first rows as there is room for. */
function excerptOf({ columns, rows }: Result, differing: number[]): RowsExcerpt {
  const wanted = new Set([...differing, ...rows.slice(0, MAX_ROWS_SHOWN).keys()])
  const indexes = [...wanted].slice(0, MAX_ROWS_SHOWN).toSorted((a, b) => a - b)
  const shown = indexes.map((index) => ({
    number: index + 1,
    values: showCells(rows[index]),
    differs: differing.includes(index),
  }))
  return { columns: showCells(columns), total: rows.length, rows: shown }
}

function showCells(cells: Cell[] = []): string[] {
  const shown = cells
    .slice(0, MAX_COLUMNS_SHOWN)
    .map((cell) => showInvisible(shorten(String(cell), MAX_VALUE_LENGTH)))
  return cells.length > shown.length ? [...shown, '…'] : shown
}

function showRow(row: Row | undefined): string {
  return `(${showCells(row).join(', ')})`
}
