// Whether a result has the rows of a reference, under some order of its columns.
import { groupBy } from '../../input/group.js'
import type { Cell, Result, Row } from './database.js'
import type { Reference, Tie } from './reference.js'

/** Rounding may move a number by a millionth of its size, between two limits. */
function toleranceAt(size: number): number {
  // What is left of a sum that should be 0, or the last digits of a large number.
  const least = Math.max(1e-9, size * 1e-14)
  // A millionth of a large amount is more than a cent, and of a julianday more than two days.
  const most = 1e-3
  return Math.max(least, Math.min(size * 1e-6, most))
}

/** Two integers are never rounded, so they must be equal: ids and timestamps differ by less than a millionth. */
function isSameCell(a: Cell, b: Cell | undefined): boolean {
  if (a === b) return true
  if (typeof a === 'string' || typeof b === 'string') return false
  if (typeof a === 'bigint' && typeof b === 'bigint') return false
  const [x, y] = [Number(a), Number(b)]
  return Number.isFinite(x - y) && Math.abs(x - y) <= toleranceAt(Math.max(Math.abs(x), Math.abs(y)))
}

/** Largest first. Rounding keeps the last digits of one column from deciding the order of the next. */
function byNumbers(a: Row, b: Row): number {
  for (const [index, cell] of a.entries()) {
    const difference = Math.fround(Number(b[index])) - Math.fround(Number(cell))
    if (difference) return difference
  }
  return 0
}

/** The rows that have no partner in `pool`, of which each row is used once. */
export function* unmatched(rows: Row[], pool: Row[]): Generator<Row, undefined> {
  const exact = groupBy(pool, (row) => [row.join()])
  const inexact = rows.filter((row) => !exact.get(row.join())?.pop())
  if (inexact.length === 0) return
  const texts = (row: Row): string => row.map((cell) => (typeof cell === 'string' ? cell : '')).join()
  const left = groupBy([...exact.values()].flat().toSorted(byNumbers), (row) => [texts(row)])
  for (const row of inexact.toSorted((a, b) => byNumbers(b, a))) {
    const candidates = left.get(texts(row)) ?? []
    const index = candidates.findLastIndex((other) => row.every((cell, at) => isSameCell(cell, other[at])))
    if (index < 0) yield row
    else candidates.splice(index, 1)
  }
}

/** The rows that do not belong where they stand. */
export function* misplaced(rows: Row[], ties: Tie[]): Generator<Row, undefined> {
  let start = 0
  for (const tie of ties) {
    yield* unmatched(rows.slice(start, start + tie.size), tie.rows)
    start += tie.size
  }
}

export function pickColumns(rows: Row[], columns: number[]): Row[] {
  return rows.map((row) => columns.map((index) => row[index] as Cell))
}

export function matches(actual: Result, { columns, rows, ties }: Reference): boolean {
  if (actual.columns.length !== columns.length || actual.rows.length !== rows.length) return false
  if (misplaced(actual.rows, ties).next().done) return true

  const indexes = [...columns.keys()]
  const contents = indexes.map((index) => actual.rows.map((row) => row[index]).join())
  /** `chosen` has the result's column for each of the reference's first columns. */
  const canComplete = (chosen: number[]): boolean => {
    if (chosen.length === columns.length) return true
    const firstColumns = indexes.slice(0, chosen.length + 1)
    const wanted = ties.map((tie) => ({ ...tie, rows: pickColumns(tie.rows, firstColumns) }))
    const unused = indexes.filter((index) => !chosen.includes(index))
    // Of columns with the same values only one is tried, or twelve columns of NULL would have 12! orders.
    const distinct = new Map(unused.map((index) => [contents[index], index]))
    return [...distinct.values()]
      .map((index) => [...chosen, index])
      .some((next) => misplaced(pickColumns(actual.rows, next), wanted).next().done && canComplete(next))
  }
  return canComplete([])
}
