import { existsSync, statSync } from 'node:fs'
import { badInput, InputError } from '../input/faults.js'
import { count } from '../input/words.js'
import { idsOf, outcomesOf } from '../report/last-run.js'
import { logLine } from '../report/plain-text.js'
import type { CaseOutcome } from '../results/format.js'
import type { Plan } from '../run/plan.js'
import { readResults } from './stored-results.js'
import { print, say, warn } from './terminal.js'

// Reading more would add much to the time and memory of a large run.
const MAX_COMPARED_BYTES = 20 * 1024 * 1024

export function runnableIds({ suite }: Plan): Set<string> {
  return new Set(suite.cases.flatMap(({ id, skip }) => (skip ? [] : [id])))
}

/** From the results that this run is about to replace. A partial run needs them whatever their size. */
export async function lastOutcomes(file: string, plan: Plan): Promise<CaseOutcome[]> {
  const stats = statSync(file, { throwIfNoEntry: false })
  const isWhole = plan.cases.length === runnableIds(plan).size
  if (!stats?.isFile() || (isWhole && stats.size > MAX_COMPARED_BYTES)) return []
  try {
    return outcomesOf(await readResults(file))
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    say(`${file} could not be read, so this run is not compared with the last.`)
    return []
  }
}

/** The plan with only the cases that fell short in a stored run, or undefined when none did. */
export async function onlyFailed(plan: Plan, file: string): Promise<Plan | undefined> {
  if (!existsSync(file))
    throw badInput(`there is no ${file}. Run without --failed first, or name the results.json of a run.`)
  const results = await readResults(file)
  if (results.results.length === 0) throw badInput('that run graded no case. Run without --failed.', { file })
  const short = outcomesOf(results).filter((outcome) => outcome.fell_short)
  if (short.length === 0) {
    const cause = results.status === 'passed' ? '' : ` That run did not pass: ${results.reasons.join(' ')}`
    print(logLine(`No case fell short in ${file}, so there is nothing to run again.${cause}`))
    return undefined
  }

  const runnable = runnableIds(plan)
  const gone = short.filter(({ id }) => !runnable.has(id))
  const missing = `${count(gone.length, 'case')} that fell short in ${file} cannot be run: ${idsOf(gone)}. Each is skipped or gone from the dataset; a case with no id of its own gets a new one when it is edited.`
  if (gone.length === short.length) throw badInput(`${missing} Run without --failed.`)
  if (gone.length > 0) warn(missing)

  const ids = new Set(short.map(({ id }) => id))
  const cases = plan.cases.filter(({ testCase }) => ids.has(testCase.id))
  if (cases.length === 0)
    throw badInput(`only and tags select none of the cases that fell short: ${idsOf(short)}.`)
  say(`Running ${count(cases.length, 'case')} that fell short in ${file}.`)
  return { ...plan, cases }
}
