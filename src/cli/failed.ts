import { badInput, throwIfAny, type Fault } from '../input/faults.js'
import { count, listOf } from '../input/words.js'
import { idsOf, outcomesOf } from '../report/last-run.js'
import { logLine } from '../report/plain-text.js'
import type { CaseOutcome, Rules } from '../results/format.js'
import { gateOf, hasBaseRule, rulesOf, strictest } from '../results/rules.js'
import type { PlanOptions } from '../run/plan.js'
import { flagsOf } from '../settings/command-line.js'
import type { Config, Layer } from '../settings/config.js'
import { AUTO } from '../settings/kinds.js'
import type { SettingKey } from '../settings/schema.js'
import { readStored } from './stored-results.js'
import { print, say, secrets, warn } from './terminal.js'
import type { Case } from '../suite/case.js'
import type { Suite } from '../suite/suite.js'
import { selectSuites, type Project } from '../settings/project.js'

export function runnableIds(suite: Suite): Set<string> {
  return new Set(suite.cases.flatMap(({ id, skip }) => (skip ? [] : [id])))
}

/** The suites with a case that fell short, each under the settings that it had then, with what selects those cases. */
export async function planReruns(named: string | true, project: Project): Promise<Map<Config, PlanOptions>> {
  const source = named === true ? undefined : named
  const { fileOf } = await readStored(project, source, 'Run without --failed first')
  const configs = selectSuites(project)
  const reruns = new Map<Config, PlanOptions>()
  const unexplained: Fault[] = []
  for (const [results, file] of fileOf) {
    const config = configs.find(({ settings }) => settings.name === results.name) ?? (configs[0] as Config)
    const { settings, given } = config
    if (results.results.length === 0)
      throw badInput('that run graded no case. Run without --failed.', { file })
    // Two suites may use the same ids for different cases.
    if (results.name !== (settings.name ?? null)) {
      const [theirs, ours] = [results.name, settings.name].map((own) => (own ? `named "${own}"` : 'unnamed'))
      throw badInput(`that suite is ${theirs}, and this one is ${ours}. Check --config and --name.`, { file })
    }
    const outcomes = outcomesOf(results)
    const short = outcomes.filter((outcome) => outcome.fell_short)
    if (short.length > 0) {
      const kept = stricterSettings(rulesOf(results), short, config)
      const stricter = { ...config, given: { ...given, ...kept }, settings: { ...settings, ...kept } }
      reruns.set(stricter, {
        minSamples: new Map(short.map(({ id, samples = 1 }) => [id, samples])),
        select: (cases, suite) => selectFailed(cases, suite, file, outcomes, kept),
      })
    } else if (results.status !== 'passed') {
      const message = `no case fell short, but that run did not pass. ${results.reasons.join(' ')}`
      unexplained.push({ file, message: `${message} Run without --failed.` })
    }
  }
  throwIfAny(unexplained)
  if (reruns.size === 0)
    print(logLine(`No case fell short in ${listOf([...fileOf.values()])}, so there is nothing to run again.`))
  return reruns
}

/** Under a looser gate or with fewer repeats, a case could pass with nothing changed. */
function stricterSettings(stored: Rules, short: CaseOutcome[], { settings, given }: Config): Layer {
  const gate = strictest([stored, gateOf(settings)])
  const needsBase = hasBaseRule(stored) && given.compare !== false
  const counts = short.flatMap(({ repeats }) => repeats ?? [])
  const repeats = [...new Set([...counts, settings.repeats ?? 1])]
  const most = repeats.includes(AUTO) ? AUTO : Math.max(...repeats.map(Number))
  const wanted = {
    minScore: gate.min_score,
    minSyntaxRate: gate.min_syntax_rate,
    maxRegression: gate.max_regression ?? undefined,
    maxBroken: gate.max_broken,
    maxCostIncrease: gate.max_cost_increase,
    maxErrors: gate.max_errors,
    base: settings.base ?? (needsBase ? stored.base_ref : undefined),
    repeats: most === 1 ? settings.repeats : most,
  }
  const isKept = (key: string, value: unknown): boolean =>
    !(key in given) && value !== settings[key as SettingKey]
  return Object.fromEntries(Object.entries(wanted).filter(([key, value]) => isKept(key, value)))
}

/** `kept` are the settings of that run that are used again, as if they were flags. */
function selectFailed(all: Case[], suite: Suite, file: string, outcomes: CaseOutcome[], kept: Layer): Case[] {
  const short = outcomes.filter((outcome) => outcome.fell_short)
  const known = new Set(outcomes.map(({ id }) => id))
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
