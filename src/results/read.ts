import * as z from 'zod/mini'
import { badInput } from '../input/faults.js'
import { jsonOrUndefined } from '../input/values.js'
import { caseResults } from './case-results.js'
import { storedResults, type Comparison, type Results, type StoredResults } from './format.js'
import { failuresIn, reasonsOf, verdictWith } from './gate.js'
import { fromRow } from './rows.js'
import { isBelow } from './statistics.js'

export function parseResults(text: string, file: string): Results {
  const data = jsonOrUndefined(text)
  if (data === undefined) throw badInput('this is not JSON. Name the results.json of a run.', { file })
  const version = z.object({ version: z.number() }).safeParse(data).data?.version
  if (version !== undefined && version > 1) {
    throw badInput(`these results have format version ${version}. Update Dualgrade to read them.`, { file })
  }
  const parsed = storedResults.safeParse(data)
  if (parsed.success) return migrate(parsed.data)
  const field = parsed.error.issues[0]?.path.join('.') || 'version'
  throw badInput(
    `these are not Dualgrade's results: "${field}" is missing or wrong. Name the results.json of a run.`,
    { file },
  )
}

/** Fills in what earlier releases did not store, so that no other code needs to know of them. */
function migrate(stored: StoredResults): Results {
  if (stored.changes) return stored as Results
  const comparison = stored.comparison && { ...stored.comparison, verdict: earlierVerdict(stored.comparison) }
  const results: Results = {
    ...stored,
    comparison,
    changes: comparison?.changed ?? [],
    base_ref: comparison?.against === 'base' ? comparison.ref : stored.base_ref,
  }
  const cases = caseResults(results.results.map(fromRow), results.in_rounds)
  const required = new Set(results.results.flatMap((row) => (row.required ? [row.id] : [])))
  const reasons =
    results.status === 'failed' ? failuresIn({ ...results, cases, required, broken: [] }) : reasonsOf(results)
  return { ...results, headline: verdictWith(results.status, reasons).headline }
}

function earlierVerdict(comparison: NonNullable<StoredResults['comparison']>): Comparison['verdict'] {
  const { verdict, regressed, delta, against, changed } = comparison
  if (against === 'base' && changed.length === 0) return 'not-worse'
  return verdict ?? (regressed ? 'worse' : isBelow(delta, 0) ? 'unclear' : 'not-worse')
}
