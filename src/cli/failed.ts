import { existsSync } from 'node:fs'
import { badInput, throwIfAny, type Fault } from '../input/faults.js'
import { count, listOf } from '../input/words.js'
import { idsOf, outcomesOf } from '../report/last-run.js'
import { logLine } from '../report/plain-text.js'
import type { CaseOutcome, Results } from '../results/format.js'
import { gateOf, hasBaseRule, rulesOf, strictest } from '../results/rules.js'
import type { PlanOptions } from '../run/plan.js'
import { flagsOf } from '../settings/command-line.js'
import type { Config, Layer } from '../settings/config.js'
import { AUTO } from '../settings/kinds.js'
import type { Settings } from '../settings/schema.js'
import { runnableIds } from './last-run.js'
import { readLatest, readOutcome } from './stored-results.js'
import { print, say, secrets, warn } from './terminal.js'
import type { Case } from '../suite/case.js'
import type { Suite } from '../suite/suite.js'
import { selectSuites, type Project } from '../settings/project.js'

/** The stored run that `--failed` takes its cases from. */
interface FailedRun {
  file: string
  results: Results
  /** Those of its settings that are used again, as if they were flags. */
  kept: Layer
}

/** The suites with a case that fell short, each under the settings that it had then, with what selects those cases. */
export async function planReruns(named: string | true, project: Project): Promise<Map<Config, PlanOptions>> {
  const remedy = 'Run without --failed first'
  if (named !== true && !existsSync(named))
    throw badInput(`there is no ${named}. ${remedy}, or name the results.json of a run.`)
  const { fileOf } =
    named === true ? await readLatest(project, remedy) : await readOutcome(named, project.root.settings.suite)
  const configs = selectSuites(project)
  const reruns = new Map<Config, PlanOptions>()
  const unexplained: Fault[] = []
  for (const [results, file] of fileOf) {
    const config = configs.find(({ settings }) => settings.name === results.name) ?? (configs[0] as Config)
    const { settings, given } = config
    if (results.results.length === 0)
      throw badInput('that run graded no case. Run without --failed.', { file })
    refuseOtherSuite(results, settings, file)
    const stricter = Object.entries(strictestOf(results, settings, given))
    const kept = Object.fromEntries(
      stricter.filter(([key, value]) => !(key in given) && value !== settings[key as keyof Settings]),
    )
    const options = rerunOptions({ file, results, kept })
    if (options)
      reruns.set({ ...config, given: { ...given, ...kept }, settings: { ...settings, ...kept } }, options)
    else if (results.status !== 'passed')
      unexplained.push({
        file,
        message: `no case fell short, but that run did not pass. ${results.reasons.join(' ')} Run without --failed.`,
      })
  }
  throwIfAny(unexplained)
  if (reruns.size === 0)
    print(logLine(`No case fell short in ${listOf([...fileOf.values()])}, so there is nothing to run again.`))
  return reruns
}

/** Two suites may use the same ids for different cases. */
function refuseOtherSuite({ name }: Results, settings: Settings, file: string): void {
  const own = settings.name ?? null
  if (name === own) return
  const [theirs, ours] = [name, own].map((text) => (text === null ? 'has no name' : `is named "${text}"`))
  throw badInput(
    `the suite of these results ${theirs}, and this one ${ours}. Use this suite's results, or the --config and --name of that run.`,
    { file },
  )
}

/** Under a looser gate or with fewer repeats, a case could pass with nothing changed. */
function strictestOf(results: Results, settings: Settings, given: Layer): Layer {
  const stored = rulesOf(results)
  const gate = strictest([stored, gateOf(settings)])
  const needsBase = hasBaseRule(stored) && given.compare !== false
  return {
    minScore: gate.min_score,
    minSyntaxRate: gate.min_syntax_rate,
    maxRegression: gate.max_regression ?? undefined,
    maxBroken: gate.max_broken,
    maxCostIncrease: gate.max_cost_increase,
    maxErrors: gate.max_errors,
    base: settings.base ?? (needsBase ? stored.base_ref : undefined),
    repeats: outcomesOf(results)
      .flatMap(({ fell_short: fellShort, repeats = 1 }) => (fellShort && repeats !== 1 ? [repeats] : []))
      .reduce<Settings['repeats']>(
        (most = 1, own) => (most === AUTO || own === AUTO ? AUTO : Math.max(most, own)),
        settings.repeats,
      ),
  }
}

/** Selects the cases that fell short in that run. Undefined when none did. */
function rerunOptions(failed: FailedRun): PlanOptions | undefined {
  const short = outcomesOf(failed.results).filter((outcome) => outcome.fell_short)
  const minSamples = new Map(short.map(({ id, samples = 1 }) => [id, samples]))
  return short.length > 0
    ? { minSamples, select: (cases, suite) => selectFailed(cases, suite, short, failed) }
    : undefined
}

function selectFailed(
  all: Case[],
  suite: Suite,
  short: CaseOutcome[],
  { file, results, kept }: FailedRun,
): Case[] {
  const known = new Set(outcomesOf(results).map(({ id }) => id))
  const unknown = all.filter(({ id }) => !known.has(id)).length
  if (unknown > 0)
    warn(`${file} has no result for ${count(unknown, 'case')} of this suite, which --failed leaves out.`)

  const runnable = runnableIds(suite)
  const gone = short.filter(({ id }) => !runnable.has(id))
  const missing = `${count(gone.length, 'case')} that fell short in ${file} cannot be run: ${idsOf(gone)}. Each is skipped or gone from the dataset; a case with no id of its own gets a new one when it is edited.`
  if (gone.length === short.length) throw badInput(`${missing} Run without --failed.`)
  if (gone.length > 0) warn(missing)

  const ids = new Set(short.map(({ id }) => id))
  const cases = all.filter(({ id }) => ids.has(id))
  if (cases.length === 0)
    throw badInput(`only and tags select none of the cases that fell short: ${idsOf(short)}.`)
  say(`Running ${count(cases.length, 'case')} that fell short in ${file}.`)
  const flags = flagsOf(kept, secrets)
  if (flags.length > 0) say(`Using ${flags.join(' ')}, as that run did.`)
  return cases
}
