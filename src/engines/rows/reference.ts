// What a reference query accepts: its rows, and which of them may change places.
import { count, quote } from '../../input/words.js'
import { SqlError } from '../sqlite.js'
import { MAX_ROWS, type ReadOnlyDatabase, type Result, type Row } from './database.js'

/** The next `size` rows of an answer come from `rows`, in any order. There are more rows where LIMIT cuts a tie. */
export interface Tie {
  size: number
  rows: Row[]
}

export interface Reference extends Result {
  ties: Tie[]
}

interface Token {
  word: string
  start: number
  end: number
}

interface Clauses {
  isOrdered: boolean
  /** Empty if it has none. */
  limit: string
  /** The whole query up to this LIMIT. */
  unlimited: string
  /** The expression for the rows that it skips. */
  offset: string | undefined
}

const TOKEN = /--[^\n]*|\/\*.*?(?:\*\/|$)|'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|[\w$\u0080-\uffff]+|[^ \t-\r]/gs

/** For a query that SQLite has accepted: its outermost clauses, and then those inside each pair of parentheses. */
function clausesOf(query: string): [Clauses, ...Clauses[]] {
  const open: Token[][] = [[]]
  const inner: Clauses[] = []
  for (const { 0: text, index: start } of query.matchAll(TOKEN)) {
    if (text === ')') inner.push(readClauses(query, open.pop()))
    if (!/^(--|\/\*|;)/.test(text))
      open.at(-1)?.push({ word: text.toLowerCase(), start, end: start + text.length })
    if (text === '(') open.push([])
  }
  return [readClauses(query, open.pop()), ...inner]
}

function readClauses(query: string, tokens: Token[] = []): Clauses {
  const textOf = (part: Token[]): string => query.slice(part[0]?.start ?? 0, part.at(-1)?.end ?? 0)
  const limitAt = tokens.findIndex(({ word }) => word === 'limit')
  const limit = limitAt < 0 ? [] : tokens.splice(limitAt)
  // LIMIT 3 OFFSET 2 is also written LIMIT 2, 3.
  const at = limit.findIndex(({ word }) => word === 'offset' || word === ',')
  const offset = limit[at]?.word === ',' ? limit.slice(1, at) : limit.slice(at + 1)
  return {
    isOrdered: tokens.some(({ word }) => word === 'order'),
    limit: textOf(limit),
    unlimited: query.slice(0, tokens.at(-1)?.end),
    offset: at < 0 ? undefined : textOf(offset),
  }
}

// A reference takes up to five queries, and is needed before the run and again for each sample.
const kept = new WeakMap<ReadOnlyDatabase, { references: Map<string, Reference>; room: number }>()
const MAX_KEPT_LENGTH = 500_000

export function referenceOf(database: ReadOnlyDatabase, query: string): Reference {
  const own = kept.get(database) ?? { references: new Map<string, Reference>(), room: MAX_KEPT_LENGTH }
  kept.set(database, own)
  const known = own.references.get(query)
  if (known) return known
  const result = database.query(query)
  if (result.usesRandom) throw new SqlError('it uses random(), so it has no one right result')
  const { rows } = result
  const [clauses] = clausesOf(query)
  const hasOrder = clauses.isOrdered && rows.length > 0
  const ties = hasOrder ? findTies(database, clauses, result) : [{ size: rows.length, rows }]
  if (own.room > 0) own.room -= ties.flatMap((tie) => tie.rows).join().length
  if (own.room > 0) own.references.set(query, { ...result, ties })
  return { ...result, ties }
}

/** The cause, if SQLite was free to give a result that is not accepted. */
export function arbitraryChoice(
  database: ReadOnlyDatabase,
  query: string,
  isAccepted: (result: Result) => boolean,
): string | undefined {
  const { rows, isRecursive } = referenceOf(database, query)
  const [outer, ...inner] = clausesOf(query)
  const hasMoreThan = (size: number, columns: string): boolean =>
    database.query(`SELECT ${columns} FROM (${outer.unlimited}) LIMIT 1 OFFSET ${size}`).rows.length > 0
  const isCut = outer.limit && !outer.isOrdered && rows.length > 0 && hasMoreThan(rows.length, '1')
  if (isCut && hasMoreThan(1, 'DISTINCT *'))
    return 'has a LIMIT that drops rows, and no outermost ORDER BY to say which'

  for (const { isOrdered, limit, unlimited } of inner) {
    // A recursion may be endless, and so could not be sorted.
    if (!limit || (isRecursive && !isOrdered)) continue
    const sortedBy = (terms: string): string =>
      `${unlimited} ${isOrdered ? ',' : 'ORDER BY'} ${terms} ${query.slice(unlimited.length)}`
    // A subquery may not run alone, so its number of columns comes from this error. An unused one gives none.
    const width = Number(/between 1 and (\d+)/.exec(database.explain(sortedBy('9999'))?.message ?? '')?.[1])
    const variants = width ? ['ASC', 'DESC'].map((direction) => sortedBy(everyColumn(width, direction))) : []
    if (variants.some((variant) => !isAccepted(database.query(variant))))
      return `has a subquery whose ${quote(limit)} chooses between rows that tie or have no order`
  }
  if (isAccepted(database.queryInReverse(query))) return undefined
  return 'gives another result when its tables are read in reverse, as group_concat or a subquery of several rows can'
}

function everyColumn(width: number, direction: string): string {
  return Array.from({ length: width }, (_, index) => `${index + 1} COLLATE BINARY ${direction}`).join()
}

/** Sorts by every column after the reference's own terms, once ascending and once descending. */
function findTies(database: ReadOnlyDatabase, { unlimited, offset }: Clauses, result: Result): Tie[] {
  const sorted = (direction: string, limit: number): Row[] =>
    database.query(`${unlimited}, ${everyColumn(result.columns.length, direction)} LIMIT ${limit}`).rows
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
