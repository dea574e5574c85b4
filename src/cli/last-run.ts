import { statSync } from 'node:fs'
import { InputError } from '../input/faults.js'
import { outcomesOf, type LastRun } from '../report/last-run.js'
import { rulesOf } from '../results/rules.js'
import type { Plan } from '../run/plan.js'
import { readResults } from './stored-results.js'
import { say } from './terminal.js'
import type { Suite } from '../suite/suite.js'

// Reading more would add much to the time and memory of a large run.
const MAX_COMPARED_BYTES = 20 * 1024 * 1024

export function runnableIds(suite: Suite): Set<string> {
  return new Set(suite.cases.flatMap(({ id, skip }) => (skip ? [] : [id])))
}

/** From the results that this run is about to replace. A partial run needs them whatever their size. */
export async function readLastRun(file: string, plan: Plan): Promise<LastRun> {
  const stats = statSync(file, { throwIfNoEntry: false })
  const isWhole = plan.cases.length === runnableIds(plan.suite).size
  if (!stats?.isFile() || (isWhole && stats.size > MAX_COMPARED_BYTES)) return { outcomes: [] }
  try {
    const results = await readResults(file)
    return { outcomes: outcomesOf(results), rules: rulesOf(results) }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    say(`${file} could not be read, so this run is not compared with the last.`)
    return { outcomes: [] }
  }
}
