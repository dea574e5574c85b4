import { statSync } from 'node:fs'
import path from 'node:path'
import { discardResults, prepareOutputFolder, writeOutcome } from '../host/disk.js'
import { badInput, ignoreBadInput } from '../input/faults.js'
import { renderDryRunCase, renderRehearsal } from '../report/dry-run.js'
import { renderRunEstimate } from '../report/estimates.js'
import { resultFileName } from '../report/files.js'
import { outcomesOf, sinceLastRun, withCasesNotRun, type LastRun } from '../report/last-run.js'
import { renderOutcomeInTerminal } from '../report/terminal.js'
import { loadPreviews } from '../report/previews.js'
import { needsAttention, viewCases } from '../report/view.js'
import { isRed, overallStatus } from '../results/outcome.js'
import { rulesOf } from '../results/rules.js'
import { attachmentReader, describeFilesRead } from '../run/case-files.js'
import { evaluateAll } from '../run/evaluate.js'
import { planSuites } from '../run/plan-suites.js'
import { makesCalls, usesRounds, type Plan } from '../run/plan.js'
import { chooseBase } from '../run/pull-request-rules.js'
import { selectSuites } from '../settings/project.js'
import { planReruns, runnableIds } from './failed.js'
import { baseFromGit } from './git.js'
import { terminalHost, withLauncher } from './host.js'
import { openSuites, outputFolder, validatePlans, type Flags } from './project.js'
import { readResults } from './stored-results.js'
import { EXIT_CODES, paint, print, say, terminalWidth, warn } from './terminal.js'

// Reading more would add much to the time and memory of a large run.
const MAX_COMPARED_BYTES = 20 * 1024 * 1024

export async function run(flags: Flags & { failed?: string | true }): Promise<number> {
  const { files, project } = await openSuites(flags)
  const { root } = project
  const folder = outputFolder(root.settings)
  const reruns = flags.failed === undefined ? undefined : await planReruns(flags.failed, project)
  const configs = reruns ? [...reruns.keys()] : selectSuites(project)
  if (configs.length === 0) return EXIT_CODES.passed
  const ref = configs.map((config) => chooseBase(config)).find(Boolean)
  if (root.given.compare && ref === undefined)
    throw badInput('--compare needs a commit to compare with. Add --base, such as --base main.')
  const base = ref === undefined ? undefined : baseFromGit(ref)
  const planned = await planSuites(files, project, configs, { base }, (config) => reruns?.get(config) ?? {})
  const { plans } = planned
  planned.warnings.forEach((message) => warn(message))
  if (flags.dryRun) return dryRun(plans)

  const host = await terminalHost(root, plans.some(makesCalls))
  await prepareOutputFolder(folder)
  if (plans.some(usesRounds)) host.log(renderRunEstimate(plans))
  const graded = await evaluateAll(plans, host).catch((error: unknown) =>
    discardResults(error, folder, { ...project, suites: configs }),
  )
  const runs = await Promise.all(
    graded.map(async ({ plan, results }) => {
      const last = await readLastRun(path.join(folder, resultFileName('results', results.name)), plan)
      return { last, results: withCasesNotRun(results, last, runnableIds(plan.suite)) }
    }),
  )
  const suites = runs.map(({ results }) => results)
  const previews = await loadPreviews(suites, attachmentReader(plans.flatMap(({ cases }) => cases)))
  const { outcome, paths } = await writeOutcome({ ...planned.outcome, suites }, folder, previews)

  const moves = new Map(runs.map(({ results, last }) => [results.name, sinceLastRun(results, last.outcomes)]))
  print(renderOutcomeInTerminal(outcome, { width: terminalWidth(), paint }, moves))
  if (paths.report) print(`\nReport: ${paths.report}`)
  if (reruns && suites.some((results) => results.comparison?.regressed && results.partial_of !== null))
    print('These cases were chosen for falling short, so their drop and p-value do not hold for the suite.')
  const failing = outcome.suites.filter(({ status }) => status !== 'passed')
  if (!reruns && failing.some((results) => viewCases(results).some(needsAttention)))
    print('To run only the cases that fell short, add --failed.')
  return isRed(outcome) ? EXIT_CODES[overallStatus(outcome)] : EXIT_CODES.passed
}

/** From the results that this run is about to replace. A partial run needs them whatever their size. */
async function readLastRun(file: string, plan: Plan): Promise<LastRun> {
  const stats = statSync(file, { throwIfNoEntry: false })
  const isWhole = plan.cases.length === runnableIds(plan.suite).size
  if (!stats?.isFile() || (isWhole && stats.size > MAX_COMPARED_BYTES)) return { outcomes: [] }
  const results = await readResults(file).catch(ignoreBadInput)
  if (!results) say(`${file} could not be read, so this run is not compared with the last.`)
  return results ? { outcomes: outcomesOf(results), rules: rulesOf(results) } : { outcomes: [] }
}

async function dryRun(plans: Plan[]): Promise<number> {
  await validatePlans(plans)
  for (const plan of plans) {
    if (plans.length > 1) print(`══ ${plan.suite.config.settings.name}`)
    await showRequests(plan)
  }
  print(`Dry run: nothing was sent. ${renderRunEstimate(plans, true)}`)
  return EXIT_CODES.passed
}

async function showRequests({ candidate, cases, suite }: Plan): Promise<void> {
  const filesRead = describeFilesRead(cases)
  if (filesRead) say(filesRead)
  await candidate.dryRun(cases, {
    withLauncher: (use) => withLauncher(suite.config.settings, use),
    showMessages: (planned, messages) => print(renderDryRunCase(planned, messages)),
    showRehearsal(planned, rehearsal) {
      print(renderRehearsal(planned, rehearsal))
      if (rehearsal.stderr) say(`Its standard error:\n${rehearsal.stderr}`)
      if (rehearsal.error) throw rehearsal.error
    },
  })
}
