// The `rows` check. It runs in the worker, which the main thread ends when a step passes its time limit.
import { unpackCell } from '../../input/json.js'
import { asText } from '../../input/values.js'
import { shorten } from '../../input/words.js'
import { LoadError, LOADING, LONG_LIMIT_MS, tell } from '../loading.js'
import { messageOfSql } from '../sqlite.js'
import { FIXED_DAY, MAX_HEAP_MIB, openDatabase, type Result } from './database.js'
import { describeDifference, type RowsDifference } from './difference.js'
import { matches } from './match.js'
import { arbitraryChoice, referenceOf, type Reference } from './reference.js'

function reasonOf(error: unknown): string {
  const message = messageOfSql(error)
  return message === 'out of memory' ? `it needs over ${MAX_HEAP_MIB} MiB of memory` : shorten(message, 200)
}

function queriesIn(expected = ''): string[] {
  const list = unpackCell(expected)
  return (Array.isArray(list) ? list.map(asText) : [expected]).filter((query) => query.trim())
}

export function databaseFault(digest: string): Promise<string | undefined> {
  const step = 'building the database of checks.rows'
  return openDatabase(digest, { type: 'running', step, limitMs: LONG_LIMIT_MS }).then(
    () => undefined,
    (error) => `checks.rows is not a SQLite database, or a script that builds one: ${reasonOf(error)}.`,
  )
}

export async function tryReferences(
  digest: string,
  expected: string | undefined,
): Promise<{ fault?: string; warning?: string }> {
  const queries = queriesIn(expected)
  if (queries.length === 0)
    return { fault: 'checks.rows needs a reference query. Give this case one in "expected".' }
  const database = await openDatabase(digest, LOADING)
  const references: Reference[] = []
  const isAccepted = (result: Result): boolean => references.some((own) => matches(result, own))
  let name = ''
  const start = (index: number, limitMs?: number): void => {
    name = queries.length > 1 ? `query ${index + 1} in "expected"` : 'the query in "expected"'
    tell({ type: 'running', step: name, limitMs })
  }
  try {
    for (const [index, query] of queries.entries()) {
      start(index)
      references.push(referenceOf(database, query))
    }
    for (const [index, query] of queries.entries()) {
      start(index, LONG_LIMIT_MS)
      const cause = arbitraryChoice(database, query, isAccepted)
      const fault = `${name} ${cause}, so a right query could fail checks.rows. Add ORDER BY terms that leave no choice.`
      if (cause) return { fault }
    }
  } catch (error) {
    const fault = `${name} fails on the database of checks.rows: ${reasonOf(error)}. Correct the query or the database.`
    return { fault }
  }
  const warning = references.map(warningOf).findLast(Boolean)
  return warning ? { warning } : {}
}

function warningOf({ rows, usesOtherDay }: Reference): string | undefined {
  if (usesOtherDay)
    return `A query in "expected" reads the clock, which checks.rows fixes at ${FIXED_DAY}. Date the rows for that day, best in a script with values such as date('now', '-3 days')`
  // A sum or an average of no rows is one row of NULL.
  if (rows.length <= 1 && rows.flat().every((cell) => cell === 'NULL'))
    return 'A query in "expected" returns no rows, or only NULL, so a wrong query that finds none passes checks.rows'
  return undefined
}

export async function rowsFailure(
  digest: string,
  query: string,
  expected: string | undefined,
): Promise<string | RowsDifference | undefined> {
  const database = await openDatabase(digest, LOADING)
  let references: Reference[] | undefined
  try {
    references = queriesIn(expected).map((reference) => referenceOf(database, reference))
    tell({ type: 'running', step: 'The rows check failed: the query' })
    const actual = database.query(query)
    tell({ type: 'running', step: 'The rows check failed: comparing the rows', limitMs: LONG_LIMIT_MS })
    if (references.some((reference) => matches(actual, reference))) return undefined
    return describeDifference(actual, references)
  } catch (error) {
    if (references) return reasonOf(error)
    // They ran before any call was made. If one fails now, that is an error, and not the output's score.
    throw new LoadError(`a query in "expected" failed: ${reasonOf(error)}`)
  } finally {
    tell({ type: 'running' })
  }
}
