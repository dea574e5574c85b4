// The `rows` check. It runs in the worker, which the main thread ends when a step passes its time limit.
import { unpackCell } from '../../input/json.js'
import { asText } from '../../input/values.js'
import { shorten } from '../../input/words.js'
import { LoadError, LONG_LIMIT_MS, tell } from '../loading.js'
import { openDatabase, SqlError, type ReadOnlyDatabase } from './database.js'
import { describeDifference, type RowsDifference } from './difference.js'
import { FIXED_DAY, fixedInputs } from './fixed-inputs.js'
import { matches } from './match.js'
import { runReference, type Reference } from './reference.js'

function messageOfSql(error: unknown): string {
  if (error instanceof SqlError) return shorten(error.message, 200)
  throw error
}

function queriesIn(expected = ''): string[] {
  const list = unpackCell(expected)
  return (Array.isArray(list) ? list.map(asText) : [expected]).filter((query) => query.trim())
}

/** The time that it takes counts toward no query's limit. */
async function loadDatabase(digest: string): Promise<ReadOnlyDatabase> {
  await fixedInputs()
  tell({ type: 'loading' })
  return openDatabase(digest)
}

/** They ran before any call was made. If one fails now, that is an error, and not the output's score. */
function loadReferences(database: ReadOnlyDatabase, expected: string | undefined): Reference[] {
  tell({ type: 'loading' })
  try {
    return queriesIn(expected).map((query) => runReference(database, query))
  } catch (error) {
    throw new LoadError(`a query in "expected" failed: ${messageOfSql(error)}`)
  }
}

export async function databaseFault(digest: string): Promise<string | undefined> {
  await fixedInputs()
  tell({ type: 'running', step: 'building the database of checks.rows', limitMs: LONG_LIMIT_MS })
  try {
    await openDatabase(digest)
    return undefined
  } catch (error) {
    return `checks.rows is not a SQLite database, or a script that builds one: ${messageOfSql(error)}.`
  }
}

export async function tryReferences(
  digest: string,
  expected: string | undefined,
): Promise<{ fault?: string; warning?: string }> {
  const queries = queriesIn(expected)
  if (queries.length === 0)
    return { fault: 'checks.rows needs a reference query. Give this case one in "expected".' }
  const database = await loadDatabase(digest)
  let warning: string | undefined
  for (const [index, query] of queries.entries()) {
    const name = queries.length > 1 ? `query ${index + 1} in "expected"` : 'the query in "expected"'
    tell({ type: 'running', step: name })
    try {
      warning = warningOf(runReference(database, query)) ?? warning
    } catch (error) {
      return {
        fault: `${name} fails on the database of checks.rows: ${messageOfSql(error)}. Correct the query or the database.`,
      }
    }
  }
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
  const database = await loadDatabase(digest)
  const references = loadReferences(database, expected)
  try {
    tell({ type: 'running', step: 'The rows check failed: the query' })
    const actual = database.query(query)
    tell({ type: 'running', step: 'The rows check failed: comparing the rows', limitMs: LONG_LIMIT_MS })
    if (references.some((reference) => matches(actual, reference))) return undefined
    return describeDifference(actual, references)
  } catch (error) {
    return messageOfSql(error)
  } finally {
    tell({ type: 'running' })
  }
}
