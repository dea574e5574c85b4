import { existsSync, statSync } from 'node:fs'
import { badInput, InputError } from '../input/faults.js'
import { count } from '../input/words.js'
import { idsOf, outcomesOf } from '../report/last-run.js'
import { logLine } from '../report/plain-text.js'
import type { CaseOutcome, Results } from '../results/format.js'
import type { Plan } from '../run/plan.js'
import { AUTO } from '../settings/kinds.js'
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
export async function onlyFailed(
  plan: Plan,
  file: string,
  hasRepeatsFlag: boolean,
): Promise<Plan | undefined> {
  if (!existsSync(file))
    throw badInput(`there is no ${file}. Run without --failed first, or name the results.json of a run.`)
  const results = await readResults(file)
  if (results.results.length === 0) throw badInput('that run graded no case. Run without --failed.', { file })
  refuseOtherSuite(results, plan, file)
  const outcomes = outcomesOf(results)
  const known = new Set(outcomes.map(({ id }) => id))
  const unknown = plan.cases.filter(({ testCase }) => !known.has(testCase.id)).length
  if (unknown > 0)
    warn(`${file} has no result for ${count(unknown, 'case')} of this suite, which --failed leaves out.`)
  const short = outcomes.filter((outcome) => outcome.fell_short)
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
  return hasRepeatsFlag ? { ...plan, cases } : withRepeatsOf(short, { ...plan, cases })
}

/** Two suites may use the same ids for different cases. */
function refuseOtherSuite({ name }: Results, { suite }: Plan, file: string): void {
  const own = suite.config.settings.name ?? null
  if (name === own) return
  const [theirs, ours] = [name, own].map((text) => (text === null ? 'has no name' : `is named "${text}"`))
  throw badInput(
    `the suite of these results ${theirs}, and this one ${ours}. Use this suite's results, or the --config and --name of that run.`,
    { file },
  )
}

/** With fewer repeats, a case that fails only sometimes could pass with nothing changed. */
function withRepeatsOf(short: CaseOutcome[], plan: Plan): Plan {
  const { config } = plan.suite
  const repeats = short.reduce(
    (most, { repeats: own = 1 }) => (most === AUTO || own === AUTO ? AUTO : Math.max(most, own)),
    config.settings.repeats,
  )
  if (repeats === config.settings.repeats) return plan
  say(`Using --repeats ${repeats}, as that run did.`)
  return {
    ...plan,
    suite: { ...plan.suite, config: { ...config, settings: { ...config.settings, repeats } } },
  }
}
