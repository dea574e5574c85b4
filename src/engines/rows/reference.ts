// What a reference query accepts: its rows, and which of them may change places.
import { count } from '../../input/words.js'
import { orderingOf, type Ordering } from './clauses.js'
import { MAX_ROWS, SqlError, type ReadOnlyDatabase, type Result, type Row } from './database.js'

/** The next `size` rows of an answer come from `rows`, in any order. There are more rows where LIMIT cuts a tie. */
export interface Tie {
  size: number
  rows: Row[]
}

export interface Reference extends Result {
  ties: Tie[]
}

export function runReference(database: ReadOnlyDatabase, query: string): Reference {
  const result = database.query(query)
  if (result.usesRandom) throw new SqlError('it uses random(), so it has no one right result')
  const { rows } = result
  const ordering = rows.length > 0 && orderingOf(query)
  return { ...result, ties: ordering ? findTies(database, ordering, result) : [{ size: rows.length, rows }] }
}

/** Sorts by every column after the reference's own terms, once ascending and once descending. */
function findTies(database: ReadOnlyDatabase, { unlimited, offset }: Ordering, result: Result): Tie[] {
  const sorted = (direction: string, limit: number): Row[] => {
    const terms = result.columns.map((_, index) => `${index + 1} COLLATE BINARY ${direction}`)
    return database.query(`${unlimited}, ${terms.join()} LIMIT ${limit}`).rows
  }
  const first = offset ? database.query(`${unlimited} LIMIT max(0, ${offset})`).rows.length : 0
  const end = first + result.rows.length
  // A tie can go on past the reference's LIMIT, so more is read until it ends.
  for (let limit = end; ; limit = Math.min(limit * 100, MAX_ROWS)) {
    const ascending = sorted('ASC', limit)
    const ties: Tie[] = []
    let start = 0
    for (const stop of endsOfTies(ascending, sorted('DESC', limit))) {
      const size = Math.min(stop, end) - Math.max(start, first)
      if (size > 0) ties.push({ size, rows: ascending.slice(start, stop) })
      if (stop >= end) return ties
      start = stop
    }
    // The runs gave other values, as a sum can in another order, so only the reference's own order is known to be right.
    if (ascending.length < limit) return result.rows.map((row) => ({ size: 1, rows: [row] }))
    if (limit >= MAX_ROWS)
      throw new SqlError(`the rows that tie at its LIMIT go on past ${count(MAX_ROWS, 'row')}`)
  }
}

/** A tie ends wherever the two orders have given the same rows so far. */
function* endsOfTies(ascending: Row[], descending: Row[]): Generator<number> {
  const surplus = new Map<string, number>()
  const tally = (row: Row, change: number): void => {
    const key = row.join()
    const total = (surplus.get(key) ?? 0) + change
    if (total === 0) surplus.delete(key)
    else surplus.set(key, total)
  }
  for (const [index, row] of ascending.entries()) {
    tally(row, 1)
    tally(descending[index] ?? [], -1)
    if (surplus.size === 0) yield index + 1
  }
}
